"""Saves personas to one file and restores them, keeps safety copies, and finds a persona's exports in raw/."""
