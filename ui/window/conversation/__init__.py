"""Holds the middle column: the top bar, notices, the messages and the composer."""
