"""Stores everything in SQLite, which is the source of truth. No other package holds SQL."""
