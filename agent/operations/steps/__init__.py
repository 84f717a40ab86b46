"""Holds the longer procedures of operations. Most are slow to import, so an operation imports them inside `run`."""
