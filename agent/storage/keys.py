"""Declares the state keys that several layers share. Any other key lives in the module that owns its value."""

from agent.storage.put_away import Days
from agent.storage.state import Key

NAME = Key[str]("name", "")
USER_NAME = Key[str | None]("user_name", None)
FIRST_PARTNER = Key[str]("first_partner", "")  # the key of the member that the persona was made for
SWAPS = Key[int]("swaps", 0)  # how often the sides were swapped
COPY_OF = Key[str]("copy_of", "")  # the id of the persona that this one was restored beside
JOINED = Key[list[str]]("joined", [])  # the ids of the personas that were joined into this one
UNDONE_TAGS = Key[list[str]]("undone_tags", [])  # the `data` verb's tags of the imports that were undone
PURGED = Key[bool]("purged", False)  # nothing was deleted since the file was last rewritten
PUT_AWAY = Key[tuple[Days, ...]]("put_away", (), strict=True)
