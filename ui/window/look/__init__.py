"""Holds the colours, fonts, icons, dates and painting helpers that every pane shares."""
