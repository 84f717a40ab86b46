"""Holds the sheets for backing up, restoring, and erasing a persona."""
