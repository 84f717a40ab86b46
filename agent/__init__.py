"""Everything the app knows and does."""
