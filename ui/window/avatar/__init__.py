"""The persona's face."""

from ui.window.avatar.names import emotion_name
from ui.window.avatar.painting import avatar_pixmap, paint_avatar
from ui.window.avatar.widget import AvatarWidget

__all__ = ["AvatarWidget", "avatar_pixmap", "emotion_name", "paint_avatar"]
