"""Backing up, restoring, and the question before a persona is erased."""
