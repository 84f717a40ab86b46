"""What Telegram Desktop exports: JSON and HTML."""
