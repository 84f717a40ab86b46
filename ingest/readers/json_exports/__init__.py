"""The JSON exports of messengers other than Telegram Desktop: one module a format, and `thread` for what they share."""
