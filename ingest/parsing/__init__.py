"""Holds what all readers build on: collecting messages, making ids, reading dates and values, streaming JSON."""
