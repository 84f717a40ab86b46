"""The Settings sheet."""
