"""The game link in the window: its switch, the places in a profile, and the scene from above."""
