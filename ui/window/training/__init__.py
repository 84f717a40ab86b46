"""Learning a voice: its section in the profile, and its sheet."""
