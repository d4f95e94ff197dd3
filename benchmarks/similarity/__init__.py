"""How accurate and how fast the similarity check is. See docs/similarity.md."""
