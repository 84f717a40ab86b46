"""Helpers for text in any language."""
