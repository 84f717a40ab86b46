"""What the user can set, and where it is kept."""

from agent.settings.values import Settings

__all__ = ["Settings"]
