"""Trains the built-in model on a person's messages, and keeps the adapter if it does better."""
