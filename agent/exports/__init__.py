"""Exports of a conversation, and its analysis."""
