import json

import pytest

from agent.session import Session
from agent.storage.data_dir import DataDir
from tests.agent.profile.people import add_real, lines, new_persona
from ui.cli.run import run


@pytest.fixture(autouse=True)
def ann(monkeypatch):
    monkeypatch.setenv("IMISSYOU_PROVIDER", "quotes")
    monkeypatch.setattr(Session, "embedder", lambda self: None)
    persona = new_persona(DataDir().personas / "ann")
    add_real(persona, lines("> hello", "I live in Leeds", "I hate olives", "Thank you, dear"))
    persona.store.close()


@pytest.fixture
def profile(capsys):
    def call(*flags):
        assert run(["profile", "Ann", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return call


def test_it_learns_and_shows_the_beliefs(profile, capsys):
    shown = profile()
    assert (len(shown["emotions"]), len(shown["personality"]), shown["style"]["messages"]) == (6, 5, 3)
    assert shown["personality_method"] == "habits" and 0 <= shown["trust"] <= 10
    assert [fact["sources"] for fact in shown["facts"]] == [["msg_3"], ["msg_2"]]
    assert run(["profile", "Ann"]) == 0
    assert "Ann: I live in Leeds" in capsys.readouterr().out


def test_facts_can_be_added_corrected_and_deleted(profile):
    olives, home = (str(fact["id"]) for fact in profile()["facts"])
    shown = profile("--delete-fact", olives, "--correct-fact", home, "In York", "--add-fact", "Sings", "--about-me")
    assert [(fact["text"], fact["mine"]) for fact in shown["facts"]] == [("Sings", True), ("In York", False)]


def test_answers_are_kept_and_can_be_cleared(profile):
    profile("--as-of", "2020-01-01", "--status", "died", "--avoid", "hospital", "--factor", "openness=0.9")
    shown = profile("--relation", "my aunt", "--background", "A baker.")
    assert shown["care"] == {
        "relation": "my aunt",
        "status": "died",
        "avoid": ["hospital"],
        "real_words": False,
        "real_media": True,
    }
    assert (shown["facts"], shown["personality"]["openness"], shown["background"]) == ([], 0.9, "A baker.")
    shown = profile("--as-of", "none", "--avoid", "none", "--factor", "openness=auto")
    assert (shown["as_of"], shown["care"]["avoid"], shown["personality_edited"]) == (None, [], [])


def test_times_are_put_away_merged_and_brought_back(profile, capsys):
    before = profile()
    assert profile("--put-away", "2022-03-01")["facts"] == []
    shown = profile("--put-away", "2022-02-20..2022-03-04", "--put-away", "2021-01-01")
    assert shown["put_away"] == [["2021-01-01", "2021-01-01"], ["2022-02-20", "2022-03-04"]]
    assert shown["style"]["messages"] == 0
    assert run(["profile", "Ann"]) == 0
    assert "Put away: 2021-01-01, 2022-02-20..2022-03-04" in capsys.readouterr().out
    assert profile("--put-away", "none") == before


@pytest.mark.parametrize("days", ["2022-03-09..2022-03-01", "2022-02-30", "March", "2022-03-01..", "..", ""])
def test_bad_days_are_named_and_change_nothing(profile, shell, days):
    code, _, error = shell.call("profile", "Ann", "--put-away", "2022-03-01", "--put-away", days)
    assert code and f"“{days}”" in error
    assert profile()["put_away"] == []


def test_real_words_stay_until_switched_off(profile):
    profile("--real-words", "on")
    assert profile("--relation", "my aunt")["care"]["real_words"] is True
    assert profile("--real-words", "off")["care"]["real_words"] is False


def test_a_made_up_persona_has_no_real_words(capsys):
    new_persona(DataDir().personas / "made").store.close()
    assert run(["profile", "made", "--real-words", "on"]) == 1
    assert "no real words" in capsys.readouterr().err


def test_a_bad_change_changes_nothing(profile, capsys):
    assert run(["profile", "Ann", "--relation", "aunt", "--delete-fact", "99"]) == 1
    assert "no longer there" in capsys.readouterr().err
    assert profile()["care"]["relation"] == ""


def test_it_only_reads_while_the_window_is_open(profile):
    window = DataDir()
    window.own()
    assert profile()["facts"] == []
    assert run(["profile", "Ann", "--add-fact", "Sings"]) == 1
    window.release()


def test_bytes_that_are_no_text_are_not_stored(demo):
    flags = (word for flag in ("--background", "--place", "--relation", "--avoid") for word in (flag, "caf\udce9"))
    told = demo.json("profile", "Jojo", *flags)
    assert {told["background"], told["place"], told["care"]["relation"], *told["care"]["avoid"]} == {"caf?"}


def test_a_topic_is_added_to_those_that_are_avoided(profile):
    profile("--avoid", "hospital")
    assert profile("--avoid", "money, debts")["care"]["avoid"] == ["hospital", "money", "debts"]
    assert profile("--avoid", "none", "--avoid", "war")["care"]["avoid"] == ["war"]
