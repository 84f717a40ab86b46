"""One reply: read the message, recall, write, check."""
