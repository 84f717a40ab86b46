"""Colours, fonts, icons and dates, shared by every pane."""
