def colourGraph(n, edges, k):
    """Return a colour from 0 to k - 1 for each vertex, so that no edge joins equals; or None."""
    raise NotImplementedError
