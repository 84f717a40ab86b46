"""Lets a persona live in a game, and keeps the places that it knows."""
