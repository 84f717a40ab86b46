"""Makes one reply in four steps, each with a folder: read, recall, write, check. `responder` runs them."""
