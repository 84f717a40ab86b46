"""Decoding and playing a chat's pictures, animations and sound."""
