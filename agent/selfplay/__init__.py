"""Conversations between two personas, or of one with itself."""
