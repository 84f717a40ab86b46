"""Holds the live chat, its replies and its saved dialogues."""
