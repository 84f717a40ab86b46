from contextlib import closing

import pytest

from agent.storage.personas import Personas
from ingest.common.errors import UserError


@pytest.fixture
def personas(tmp_path):
    with closing(Personas(tmp_path / "люди")) as personas:
        yield personas


def make(personas, name):
    with personas.creating(name, "Tom") as store:
        return store.id


def test_a_persona_is_found_by_id_name_or_first_name(personas):
    nora = make(personas, "Nora Vale")
    make(personas, "Анна")
    assert [personas.find(key).id for key in (nora, "nora vale", "Nora")] == [nora] * 3
    assert personas.find("анна").name == "Анна"


def test_an_unknown_or_shared_name_is_explained(personas):
    ids = [make(personas, "Ann"), make(personas, "Ann")]
    with pytest.raises(UserError, match=", ".join(sorted(ids))):
        personas.find("Ann")
    with pytest.raises(UserError, match="no persona"):
        personas.find("../elsewhere")


def test_a_failed_creation_leaves_nothing(personas):
    with pytest.raises(KeyError), personas.creating("Ann", "Tom"):
        raise KeyError
    assert list(personas.folder.iterdir()) == []


def test_one_damaged_persona_does_not_hide_the_others(personas):
    good, bad = make(personas, "Ann"), make(personas, "Bo")
    (personas.folder / bad / "chat.db").write_bytes(b"junk" * 999)
    problems = []
    assert [store.id for store in personas.all(problems)] == [good]
    assert bad in problems[0]
