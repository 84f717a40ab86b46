"""Draws the persona's avatar."""

# ruff: noqa: F401
from ui.window.avatar.names import display_name
from ui.window.avatar.painting import avatar_pixmap, emotion_pixmap, paint_avatar
from ui.window.avatar.widget import AvatarWidget
