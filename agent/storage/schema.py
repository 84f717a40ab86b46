"""Defines the tables of a persona's database, as the steps that build them."""

from agent.storage import keywords

# Real messages lie below this position and simulated ones from it on, so neither part ever moves the other.
SIMULATED_START = 1 << 48

_FIRST = (
    "CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # AUTOINCREMENT: a key is never reused, so a stale vector can't point at another message.
    """CREATE TABLE messages (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        position INTEGER NOT NULL,
        id TEXT NOT NULL UNIQUE,
        sender TEXT NOT NULL,
        mine INTEGER,
        text TEXT NOT NULL,
        timestamp TEXT,
        type TEXT NOT NULL,
        extra TEXT,
        sender_key TEXT NOT NULL
    )""",
    "CREATE INDEX messages_by_position ON messages (position)",
    "CREATE INDEX messages_by_time ON messages (timestamp)",
    # The vector index follows edits and deletions by reading this log.
    "CREATE TABLE revisions (number INTEGER PRIMARY KEY AUTOINCREMENT, message_key INTEGER NOT NULL)",
    """CREATE TABLE imports (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        source TEXT NOT NULL,
        format TEXT NOT NULL,
        finished INTEGER NOT NULL DEFAULT 0,
        details TEXT
    )""",
    # `replaced` is the message as it stood before this import improved it, for undo.
    """CREATE TABLE import_links (
        message_key INTEGER NOT NULL,
        import_key INTEGER NOT NULL,
        replaced TEXT,
        PRIMARY KEY (message_key, import_key)
    ) WITHOUT ROWID""",
    # A fact that the user deleted stays as a marker, so that it is not learned again.
    """CREATE TABLE facts (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        mine INTEGER NOT NULL,
        topic TEXT NOT NULL,
        text TEXT NOT NULL,
        timestamp TEXT,
        sources TEXT NOT NULL,
        origin TEXT NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE corrections (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        asked TEXT NOT NULL,
        replied TEXT NOT NULL,
        wanted TEXT NOT NULL
    )""",
    "CREATE TABLE moods (key INTEGER PRIMARY KEY AUTOINCREMENT, mood TEXT NOT NULL)",
    # `parent` is 0 for a world. `scene_name` is what a game calls the place, whatever the user renamed it to.
    """CREATE TABLE places (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        parent INTEGER NOT NULL,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        scene_name TEXT,
        position TEXT
    )""",
    """CREATE TABLE events (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        place TEXT NOT NULL,
        text TEXT NOT NULL
    )""",
    *keywords.SCHEMA,
)

_FORGET_FACTS = """BEGIN
    DELETE FROM facts WHERE NOT deleted AND key IN (SELECT fact_key FROM fact_sources WHERE message_key = old.key);
    DELETE FROM fact_sources WHERE message_key = old.key;
END"""

# A fact goes with the words behind it, whichever code deletes, undoes or rewrites them.
_FACT_SOURCES = (
    """CREATE TABLE fact_sources (
        message_key INTEGER NOT NULL,
        fact_key INTEGER NOT NULL,
        PRIMARY KEY (message_key, fact_key)
    ) WITHOUT ROWID""",
    f"CREATE TRIGGER source_deleted AFTER DELETE ON messages {_FORGET_FACTS}",
    f"""CREATE TRIGGER source_changed AFTER UPDATE OF text, mine ON messages
        WHEN old.text != new.text OR old.mine IS NOT new.mine {_FORGET_FACTS}""",
)

# What a message shares: its type, "link", or NULL for plain text. Only a query with these very words uses the index.
KIND = """CASE WHEN type != 'text' THEN type
    WHEN instr(text, '://') OR instr(text, 'www.') OR instr(extra, '"href"') THEN 'link' END"""
_KINDS = (f"CREATE INDEX messages_by_kind ON messages ({KIND}, position) WHERE {KIND} NOT NULL",)

# Step N takes a database from version N - 1 to N. Add steps; never change one that was released.
MIGRATIONS: tuple[tuple[str, ...], ...] = ((*_FIRST, *_FACT_SOURCES), _KINDS)
