"""What the readers of all formats build on: collecting messages, making ids, checking values, streaming JSON."""
