"""Holds the stored values of a persona: its profile, look and mood."""
