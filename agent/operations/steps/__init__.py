"""The longer procedures behind operations. Most are slow to import, so an operation imports them inside `run`."""
