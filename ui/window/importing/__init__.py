"""Bringing chats in: by drop, paste or picker, through one sheet."""
