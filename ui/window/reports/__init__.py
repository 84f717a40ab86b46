"""Holds the export sheet and the analysis of a chat."""
