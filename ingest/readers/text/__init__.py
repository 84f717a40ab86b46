"""Chats as plain text: copied from Telegram, exported by WhatsApp, or typed."""
