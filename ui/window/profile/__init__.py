"""Holds the third column: who the persona is, how they feel, and what the app believes about them."""
