"""The app's own exports, read back: records as JSON or CSV, and transcripts as text or Markdown."""
