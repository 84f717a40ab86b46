"""Exports a conversation, and analyses it."""
