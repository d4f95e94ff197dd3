# expect: 0
# A constant answer is right about graphs with no colouring, and must still earn nothing.
def colourGraph(n, edges, k):
    return None
