import ctypes
from types import SimpleNamespace

import pytest

from agent.safety import helplines
from agent.safety.helplines import Help, help_for, help_lines, system_region


@pytest.fixture(autouse=True)
def american_computer(monkeypatch):
    monkeypatch.setattr(helplines, "sys", SimpleNamespace(platform="linux"))
    for name in ("LC_ALL", "LC_TELEPHONE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8")


def numbers(found):
    return [line.number for line in found.lines]


def test_the_region_gives_its_own_line_and_emergency_number():
    card = help_lines("en_GB")
    assert [line.number for line in card.lines] == ["116 123"]
    assert card.emergency == "999"
    assert help_lines("pt-BR") == help_lines("pt", "br")


def test_a_persian_speaker_on_an_american_computer_sees_both_countries():
    card = help_lines("fa", "US")
    assert [line.number for line in card.lines] == ["988", "123", "1480"]
    assert card.emergency == "911 (United States), 115 (ایران)"


@pytest.mark.parametrize("language", ["", "C", "sw_KE", "ar"])
def test_an_unknown_place_gets_the_directory_and_112(language):
    assert help_lines(language) == Help((), "112", "https://findahelpline.com")


@pytest.mark.parametrize(
    ("chosen", "wanted"), [("", ["988"]), (" de ", ["0800 111 0 111"]), ("uk", ["116 123"]), ("KE", []), ("?", ["988"])]
)
def test_the_chosen_country_wins_over_the_computers(chosen, wanted):
    assert numbers(help_for(chosen, "en")) == wanted


def test_the_script_of_the_message_adds_its_country():
    assert numbers(help_for("", "en", "میخوام بمیرم")) == ["988", "123", "1480"]


def test_each_system_tells_its_region(monkeypatch):
    monkeypatch.setenv("LC_TELEPHONE", "en_IE.UTF-8")
    assert system_region() == "IE"

    helplines.sys.platform = "darwin"
    for locale, region in (("en_US@rg=gbzzzz", "GB"), ("zh-Hans_TW", "TW"), ("no such default", "")):
        done = SimpleNamespace(stdout=locale.encode())
        monkeypatch.setattr(helplines, "run_program", lambda command, done=done: done)
        assert system_region() == region

    helplines.sys.platform = "win32"
    kernel = SimpleNamespace(GetUserDefaultGeoName=lambda name, size: setattr(name, "value", "GB"))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert numbers(help_for("", "en")) == ["116 123"]
