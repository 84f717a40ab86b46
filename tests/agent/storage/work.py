"""Counts the database's work, which unlike time is the same on every run."""


def steps(store, work):
    """How many instructions SQLite runs for `work`, to the nearest ten."""
    count = 0

    def tick():
        nonlocal count
        count += 10

    connection = store.database._connection
    connection.set_progress_handler(tick, 10)
    try:
        work()
    finally:
        connection.set_progress_handler(None, 0)
    return count
