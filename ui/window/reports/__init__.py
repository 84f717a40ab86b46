"""Exporting a chat, and its analysis."""
