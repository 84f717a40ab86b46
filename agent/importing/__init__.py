"""Imports chats as new personas or into existing ones, and undoes imports."""
