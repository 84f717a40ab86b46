"""Holds the profile's section and the sheets for learning a voice."""
