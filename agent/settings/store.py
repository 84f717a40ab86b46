"""Finds each setting's value: in the environment, then a .env file, then what the Settings dialog saved."""

import json
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from agent.settings.files import read_env, read_text, set_aside, write_private
from agent.settings.keys import Keys
from agent.settings.values import DECLARED, Settings, Value, variable
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT, data_folder
from ingest.common.phrases import Phrase

_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)
_OF_THE_CHOSEN = {variable(n) for n, each in DECLARED.items() if each.per_provider or n in ("provider", "api_key")}
_SMALLEST = {"context_tokens": 1024}


@dataclass
class _Reading:
    settings: Settings = field(default_factory=Settings)
    locked: dict[str, Phrase] = field(default_factory=dict)
    warnings: list[Phrase] = field(default_factory=list)


class SettingsStore:
    """Reads its files at every call, so that all processes see a change at once. Reading never raises."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        self._path = folder / "settings.json"
        self._env_files = (folder / ".env", Path(os.environ.get("IMISSYOU_ENV_FILE") or PROJECT / ".env"))
        self._keys = Keys(folder)

    def load(self, provider: str | None = None) -> Settings:
        """With `provider`, the settings as they would be if it were chosen: its own model, address and key."""
        return self._read(provider).settings

    def locked(self, provider: str | None = None) -> dict[str, Phrase]:
        """The settings that the dialog can't change, each with a sentence that says where it is set."""
        return self._read(provider).locked

    def warnings(self) -> list[Phrase]:
        """The files and values that were passed over."""
        return self._read(None).warnings

    def save(self, settings: Settings) -> None:
        """Keeps every field that is not locked. A remote provider needs `settings.agreed()` to be used."""
        if not all(33 <= ord(character) < 127 for character in settings.api_key.strip()):
            raise UserError("The key holds a space or an unusual character; copy it again from the provider's site.")
        reading = self._read(settings.provider)
        warnings: list[Phrase] = []
        saved = self._saved(warnings)
        own = saved["providers"][settings.provider] = _table(saved["providers"].get(settings.provider))
        for name, declared in DECLARED.items():
            if name not in reading.locked and name != "api_key":
                (own if declared.per_provider else saved)[name] = getattr(settings, name)
        if "provider" not in reading.locked:
            own["consent"] = settings.consent
        try:
            if warnings:
                set_aside(self._path)
            address, receipts = settings.address, saved["keys"]
            before = receipts.get(address, "")
            if "api_key" not in reading.locked and address:
                self._save_key(settings, receipts)
            write_private(self._path, json.dumps(saved, indent=2))
            if receipts.get(address, "") != before:  # last, so that a save that fails loses no key
                self._keys.forget(address, str(before), receipts.get(address, ""))
        except OSError as error:
            raise UserError(
                "The settings can't be saved in {folder} ({reason}); mend that and try again.",
                folder=str(error.filename or self._path),
                reason=error.strerror,
            ) from error

    def _save_key(self, settings: Settings, receipts: dict[str, str]) -> None:
        address, key = settings.address, settings.api_key.strip()
        if key == self._keys.read(address, str(receipts.get(address, ""))):
            return  # also where a locked keyring hid the key: that is no wish to remove it
        if key:
            receipts[address] = self._keys.save(address, key)
        else:
            del receipts[address]

    def _read(self, provider: str | None) -> _Reading:
        reading = _Reading()
        given = self._given(reading.warnings)
        saved = self._saved(reading.warnings)
        chosen = given[variable("provider")][0].lower() if variable("provider") in given else _kept("provider", saved)
        if provider and provider != chosen:
            # The environment's key, address and consent belong to the chosen provider, and must reach no other.
            given = {name: value for name, value in given.items() if name not in _OF_THE_CHOSEN}
        values: dict[str, Any] = {}
        for name, declared in DECLARED.items():
            if variable(name) in given:
                text, source = given[variable(name)]
                if (value := _parse(name, text)) is not None:
                    values[name], reading.locked[name] = value, source
                    continue
                reading.warnings.append(
                    Phrase(
                        "{name} was ignored; give it a value like {default}.",
                        name=variable(name),
                        default=declared.default,
                    )
                )
            if name != "api_key":
                values[name] = _kept(name, _own(saved, values["provider"]) if declared.per_provider else saved)
            if name == "provider" and provider:
                values[name] = provider
        settings = Settings(**values, consent=str(_own(saved, values["provider"]).get("consent", "")))
        if "provider" in reading.locked:
            settings = settings.agreed()
        if not settings.api_key and settings.address:
            preset = settings.preset
            if preset.key_variable in given and preset.base_url in ("", settings.address):
                key, reading.locked["api_key"] = given[preset.key_variable]
            else:
                key = self._keys.read(settings.address, str(saved["keys"].get(settings.address, "")))
            settings = replace(settings, api_key=key)
        reading.settings = settings
        return reading

    def _given(self, warnings: list[Phrase]) -> dict[str, tuple[str, Phrase]]:
        """Variable to (value, where it is set). An empty variable counts as unset."""
        given = {}
        for path in reversed(self._env_files):
            faulty: list[int] = []
            try:
                for name, text in read_env(path, faulty).items():
                    given[name] = text, Phrase("Set by {name} in {path}.", name=name, path=str(path))
            except OSError:
                warnings.append(Phrase("{path} can't be read and was ignored; check its permissions.", path=str(path)))
            warnings += [
                Phrase("Line {number} of {path} was ignored; write it like NAME=value.", number=number, path=str(path))
                for number in faulty[:1]
            ]
        for name, text in os.environ.items():
            if text.strip() and (name.startswith("IMISSYOU_") or name.endswith("_API_KEY")):
                given[name] = text.strip(), Phrase("Set by the environment variable {name}.", name=name)
        return given

    def _saved(self, warnings: list[Phrase]) -> dict[str, Any]:
        try:
            saved = dict(**json.loads(read_text(self._path) or "{}"))
        except (OSError, ValueError, TypeError, RecursionError):
            warnings.append(Phrase("{path} can't be read; open Settings and save them again.", path=str(self._path)))
            saved = {}
        return saved | {"providers": _table(saved.get("providers")), "keys": _table(saved.get("keys"))}


def load_settings() -> Settings:
    """The settings of the usual data folder."""
    return SettingsStore().load()


def _table(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _own(saved: dict[str, Any], provider: str) -> dict[str, Any]:
    return _table(saved["providers"].get(provider))


def _kept(name: str, table: dict[str, Any]) -> Value:
    default = DECLARED[name].default
    value = _parse(name, str(table[name])) if type(table.get(name)) is type(default) else None
    return default if value is None else value


def _parse(name: str, text: str) -> Value | None:
    default, text = DECLARED[name].default, text.strip()
    if isinstance(default, bool):
        return _SWITCH.get(text.lower())
    if isinstance(default, int):
        return int(text) if text.isdecimal() and int(text) >= _SMALLEST.get(name, 0) else None
    return text.lower() if name == "provider" else text
