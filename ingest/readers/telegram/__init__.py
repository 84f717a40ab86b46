"""Reads what Telegram Desktop exports: JSON, which `json_chats.JsonReader` hands over, and HTML."""
