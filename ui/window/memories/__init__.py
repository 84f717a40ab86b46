"""Shows Memories: the real messages that are worth coming back to."""
