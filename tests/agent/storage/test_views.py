from contextlib import closing

import pytest

from agent.storage.database import Database
from agent.storage.schema import MIGRATIONS
from agent.storage.store import DATABASE_FILE
from agent.storage.views import shared, shared_counts
from tests.agent.memory.helpers import add, new_store, said, small_talk
from tests.agent.storage.work import steps

LISTS = {
    "counts": shared_counts,
    "photos": lambda store: shared(store, "image", 12),
    "links": lambda store: shared(store, "link", 12),
    "types": lambda store: store.messages.of_types(["sticker", "image"], 2000),
}


@pytest.mark.parametrize("name", LISTS)
def test_listing_what_was_shared_does_not_read_the_plain_messages(tmp_path, name):
    with new_store(tmp_path) as store:
        add(store, said("", kind="image"), "see www.example.org", *small_talk(2000))
        assert LISTS[name](store)
        assert steps(store, lambda: LISTS[name](store)) < 500


def test_a_database_of_the_first_version_gains_the_index(tmp_path):
    with closing(Database(tmp_path / DATABASE_FILE, MIGRATIONS[:1])) as first:
        kinds = [("", "image"), ("https://example.org", "text"), *[("hello", "text")] * 1000]
        first.run_many(
            "INSERT INTO messages (position, id, sender, text, type, sender_key) VALUES (?1, ?1, 'Ann', ?2, ?3, '')",
            [(number, *kind) for number, kind in enumerate(kinds)],
        )
    with new_store(tmp_path) as store:
        assert store.messages.count() == 1002
        assert shared_counts(store) == {"image": 1, "link": 1}
        assert steps(store, lambda: shared_counts(store)) < 500
