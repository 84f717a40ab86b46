"""Holds the game link's part of the window: its switch, the places in a profile, and the scene from above."""
