"""Places, and the link that lets a persona live in a game."""
