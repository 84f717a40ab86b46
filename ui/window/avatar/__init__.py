"""The persona's avatar."""

from ui.window.avatar.names import emotion_name
from ui.window.avatar.painting import avatar_pixmap, emotion_pixmap, paint_avatar
from ui.window.avatar.widget import AvatarWidget

__all__ = ["AvatarWidget", "avatar_pixmap", "emotion_name", "emotion_pixmap", "paint_avatar"]
