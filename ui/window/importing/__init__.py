"""Brings chats in by drop, paste or file picker, through one sheet."""
