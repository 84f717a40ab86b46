"""Holds the left column: the chat list, the search and the menu of a chat."""
