"""Decides what may be said to the user, and notices a user in danger, for every front end."""
