"""Tells where a user in danger can find help."""

import os
import re
import sys
from dataclasses import dataclass
from functools import cache

import msgspec

from agent.language.detection import script_of
from assets import FOLDER
from ingest.common.languages import language_files, main_languages
from ingest.common.processes import run_program
from ingest.common.resources import reading, table_in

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


@dataclass(frozen=True, slots=True)
class _Country:
    name: str
    emergency: str
    lines: list[tuple[str, str]]  # each helpline's name and number


@dataclass(frozen=True, slots=True)
class _Directory:
    directory: str
    emergency: str
    countries: dict[str, _Country]


def help_for(chosen_region: str, language: str, written: str = "") -> Help:
    """Returns help for the chosen region, or else the computer's. `language` is the chat's, `written` the message."""
    if chosen := chosen_region.strip().upper():
        if (code := {"UK": "GB"}.get(chosen, chosen)) in countries():
            return help_lines("", code)
        if re.fullmatch("[A-Z]{2}", chosen):
            return help_lines("", "")  # the directory serves, where a guess would name another country's line
    if language in ("", "en"):
        by_script = main_languages().get(script_of(written), "")
        language = by_script if _homes(by_script) else "en"
    return help_lines(language, system_region())


def help_lines(language: str = "", region: str = "") -> Help:
    """Returns help for a language ("fa") or a locale ("pt_BR"), and the computer's region ("DE") if known.

    Many computers are set to a country that their owner is not in, so a language's home country is offered as well.
    """
    data = _data()
    spoken, *rest = re.split(r"[-_.@]", language.lower())
    region = (region or next((part for part in rest if len(part) == 2), "")).upper()
    homes, known = _homes(spoken), region in data.countries
    codes = [region] if region in homes else [region, *homes[: 1 if region else 2]]
    found = [data.countries[code] for code in codes if code in data.countries]
    if spoken == "en" and known:  # English says little about where someone lives
        found = found[:1]
    lines = tuple(HelpLine(name, number, each.name) for each in found for name, number in each.lines)
    if known and len({each.emergency for each in found}) == 1:
        return Help(lines, found[0].emergency, data.directory)
    numbers = [f"{each.emergency} ({each.name})" for each in found]
    return Help(lines, ", ".join(numbers if known else [*numbers, data.emergency]), data.directory)


def countries() -> dict[str, str]:
    """Returns each known country's code, and its name in its own language."""
    return {code: each.name for code, each in _data().countries.items()}


def system_region() -> str:
    """Returns the computer's country code, if it has one."""
    # Python's own locale is of no use: Windows spells the country out, and a Mac app is started without one.
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        try:
            locales = [run_program(["/usr/bin/defaults", "read", "-g", "AppleLocale"]).stdout.decode(errors="ignore")]
        except OSError:
            return ""
    else:
        locales = [os.environ.get(name, "") for name in ("LC_ALL", "LC_TELEPHONE", "LANG")]
    # On a Mac, "en_US@rg=gbzzzz" is American English in Britain.
    return next(("".join(found[-1]).upper() for each in locales if (found := _IN_LOCALE.findall(each))), "")


@cache
def _data() -> _Directory:
    path = FOLDER / "care" / "help_lines.toml"
    with reading(path):
        return msgspec.convert(table_in(path), _Directory)


def _homes(language: str) -> list[str]:
    path = language_files("helplines.toml").get(language)
    return table_in(path).get("countries", []) if path else []
