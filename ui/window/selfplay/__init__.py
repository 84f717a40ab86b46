"""Self-play in the window, with its templates, and character cards."""
