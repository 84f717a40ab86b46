"""The vector index. Nothing outside this package knows Chroma's insides."""
