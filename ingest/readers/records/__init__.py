"""Reads the app's own exports back: records as JSON or CSV, and transcripts as text or Markdown."""
