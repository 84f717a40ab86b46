"""Declares the state keys that several layers share. Any other key lives in the module that owns its value."""

from agent.storage.state import Key

NAME = Key[str]("name", "")
USER_NAME = Key[str | None]("user_name", None)
