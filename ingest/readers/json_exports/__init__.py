"""Reads the JSON exports of messengers other than Telegram Desktop, with one module for each format."""
