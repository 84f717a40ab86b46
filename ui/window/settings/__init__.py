"""Holds the Settings sheet and its pages."""
