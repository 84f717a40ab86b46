"""One turn of the chat."""
