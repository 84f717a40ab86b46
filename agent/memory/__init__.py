"""Searches a chat, by its words and by their meaning."""
