"""Lets two personas talk with each other, or one with itself."""
