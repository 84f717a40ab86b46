"""Decodes and plays a chat's pictures, animations and sound."""
