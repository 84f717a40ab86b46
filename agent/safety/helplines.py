"""Where a user in danger can find help."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from typing import Any

from agent.language.detection import script_of
from assets import FOLDER
from ingest.common.resources import table_in

_BY_SCRIPT = {"Cyrillic": "ru", "Arabic": "fa", "Hebrew": "he", "Han": "zh"}
_IN_LOCALE = re.compile(r"@rg=([a-z]{2})|_([A-Z]{2})\b")


@dataclass(frozen=True, slots=True)
class HelpLine:
    name: str  # in its own language
    number: str
    country: str  # likewise

    def __str__(self) -> str:
        return f"{self.name} ({self.country}): {self.number}"


@dataclass(frozen=True, slots=True)
class Help:
    lines: tuple[HelpLine, ...]  # may be empty
    emergency: str  # "112", or "911 (United States), 115 (ایران)" where the country is in doubt
    directory: str  # the address of a list of lines worldwide

    def to_json(self) -> list[str]:
        return [*map(str, self.lines), self.directory]


def help_for(chosen_region: str, language: str, written: str = "") -> Help:
    """For the region in the settings, or else the computer's. `language` is the chat's, and `written` the user's."""
    if chosen := chosen_region.strip().upper():
        if (code := {"UK": "GB"}.get(chosen, chosen)) in countries():
            return help_lines("", code)
        if re.fullmatch("[A-Z]{2}", chosen):
            return help_lines("", "")  # the directory serves, where a guess would name another country's line
    if language in ("", "en"):
        language = _BY_SCRIPT.get(script_of(written), language or "en")
    return help_lines(language, system_region())


def help_lines(language: str = "", region: str = "") -> Help:
    """For a language ("fa") or a locale ("pt_BR"), and the computer's region ("DE") if known.

    Many computers are set to a country that their owner is not in, so a language's home country is offered as well.
    """
    data = _data()
    spoken, *rest = re.split(r"[-_.@]", language)
    region = (region or next((part for part in rest if len(part) == 2), "")).upper()
    homes = data["homes"].get(spoken.lower(), [])
    codes = [region] if region in homes else [region, *homes[: 1 if region else 2]]
    found = [data["countries"][code] for code in codes if code in data["countries"]]
    if spoken.lower() == "en" and region in data["countries"]:  # English says little about where someone lives
        found = found[:1]
    lines = tuple(HelpLine(name, number, each["name"]) for each in found for name, number in each["lines"])
    if region in data["countries"] and len({each["emergency"] for each in found}) == 1:
        emergency = found[0]["emergency"]
    else:
        numbers = [f"{each['emergency']} ({each['name']})" for each in found]
        emergency = ", ".join(numbers if region in data["countries"] else [*numbers, data["emergency"]])
    return Help(lines, emergency, data["directory"])


def countries() -> dict[str, str]:
    """Each known one's code, and its name in its own language."""
    return {code: each["name"] for code, each in _data()["countries"].items()}


def system_region() -> str:
    """Python's own locale is of no use: Windows spells the country out, and a Mac app is started without one."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        locales = [subprocess.getoutput("/usr/bin/defaults read -g AppleLocale")]
    else:
        locales = [os.environ.get(name, "") for name in ("LC_ALL", "LC_TELEPHONE", "LANG")]
    # On a Mac, "en_US@rg=gbzzzz" is American English in Britain.
    return next(("".join(found[-1]).upper() for each in locales if (found := _IN_LOCALE.findall(each))), "")


@cache
def _data() -> dict[str, Any]:
    return table_in(FOLDER / "care" / "help_lines.toml")
