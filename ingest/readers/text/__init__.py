"""Reads chats in plain text: copied from Telegram, exported by WhatsApp, or typed."""
