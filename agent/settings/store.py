"""Finds each setting's value: in the environment, then a .env file, then what the Settings dialog saved."""

import json
import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from agent.settings.files import read_env, read_text, set_aside, write_private
from agent.settings.keys import Keys
from agent.settings.values import DECLARED, Settings, Value, variable
from ingest.common.errors import UserError
from ingest.common.folders import PROJECT, data_folder
from ingest.common.phrases import Phrase

_SWITCH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)
_PROVIDER_VARIABLES = {variable(n) for n, each in DECLARED.items() if each.per_provider or n in ("provider", "api_key")}
_SAVED = {name: each for name, each in DECLARED.items() if name != "api_key"}  # `Keys` keeps that one
_SMALLEST = {"context_tokens": 1024}


_Table = dict[str, Any]  # untyped, so that saving keeps what another version or the user put into the file


class _Resolved(NamedTuple):
    settings: Settings
    locked: dict[str, Phrase]
    warnings: list[Phrase]


class SettingsStore:
    """Reads its files at every call, so that all processes see a change at once. Reading never raises."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        self._path = folder / "settings.json"
        self._env_files = (folder / ".env", Path(os.environ.get("IMISSYOU_ENV_FILE") or PROJECT / ".env"))
        self._keys = Keys(folder)

    def load(self, provider: str | None = None) -> Settings:
        """Returns the settings. With `provider`, they are as if it were chosen, with its own model, address and key."""
        return self._read(provider).settings

    def locked(self, provider: str | None = None) -> dict[str, Phrase]:
        """Returns the settings that the dialog can't change, each with a sentence that says where it is set."""
        return self._read(provider).locked

    def warnings(self) -> list[Phrase]:
        """Returns a sentence for each file or value that was passed over."""
        return self._read(None).warnings

    def save(self, settings: Settings) -> None:
        """Keeps every field that is not locked. A remote provider needs `settings.agreed()` to be used."""
        if not all(33 <= ord(character) < 127 for character in settings.api_key.strip()):
            raise UserError("The key holds a space or an unusual character; copy it again from the provider's site.")
        locked = self.locked(settings.provider)
        warnings: list[Phrase] = []
        saved = self._saved(warnings)
        own = saved["providers"][settings.provider] = _provider_table(saved, settings.provider)
        for name, declared in _SAVED.items():
            if name not in locked:
                (own if declared.per_provider else saved)[name] = getattr(settings, name)
        if "provider" not in locked:
            own["consent"] = settings.consent
        try:
            if warnings:
                set_aside(self._path)
            address, receipts = settings.address, saved["keys"]
            before = receipts.get(address, "")
            if "api_key" not in locked and address:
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

    def _read(self, provider: str | None) -> _Resolved:
        warnings: list[Phrase] = []
        variables, saved = self._variables(warnings), self._saved(warnings)
        named = variables.get(variable("provider"))
        chosen = str(_parse("provider", named[0]) if named else _saved_value("provider", saved))
        provider = provider or chosen
        if provider != chosen:
            # The environment's key, address and consent belong to the chosen provider, and must reach no other.
            variables = {name: value for name, value in variables.items() if name not in _PROVIDER_VARIABLES}
        own = _provider_table(saved, provider)
        values: _Table = {
            name: _saved_value(name, own if each.per_provider else saved) for name, each in _SAVED.items()
        }
        values |= {"provider": provider, "consent": str(own.get("consent", ""))}
        locked = {}
        for name in (name for name in DECLARED if variable(name) in variables):
            text, source = variables[variable(name)]
            if (value := _parse(name, text)) is None:
                warnings.append(_ignored(name))
            else:
                values[name], locked[name] = value, source
        settings = Settings(**values).agreed() if "provider" in locked else Settings(**values)
        if not settings.api_key and settings.address:
            preset = settings.preset
            if preset.key_variable in variables and preset.base_url in ("", settings.address):
                key, locked["api_key"] = variables[preset.key_variable]
            else:
                key = self._keys.read(settings.address, str(saved["keys"].get(settings.address, "")))
            settings = replace(settings, api_key=key)
        return _Resolved(settings, locked, warnings)

    def _variables(self, warnings: list[Phrase]) -> dict[str, tuple[str, Phrase]]:
        """Returns each variable's value, and where it is set. An empty variable counts as unset."""
        variables = {}
        for path in reversed(self._env_files):
            faulty: list[int] = []
            try:
                for name, text in read_env(path, faulty).items():
                    variables[name] = text, Phrase("Set by {name} in {path}.", name=name, path=str(path))
            except OSError:
                warnings.append(Phrase("{path} can't be read and was ignored; check its permissions.", path=str(path)))
            warnings += [
                Phrase("Line {number} of {path} was ignored; write it like NAME=value.", number=number, path=str(path))
                for number in faulty[:1]
            ]
        for name, text in os.environ.items():
            if text.strip() and (name.startswith("IMISSYOU_") or name.endswith("_API_KEY")):
                variables[name] = text.strip(), Phrase("Set by the environment variable {name}.", name=name)
        return variables

    def _saved(self, warnings: list[Phrase]) -> _Table:
        try:
            saved = dict(**json.loads(read_text(self._path) or "{}"))
        except (OSError, ValueError, TypeError, RecursionError):
            warnings.append(Phrase("{path} can't be read; open Settings and save them again.", path=str(self._path)))
            saved = {}
        return saved | {"providers": _table(saved.get("providers")), "keys": _table(saved.get("keys"))}


def load_settings() -> Settings:
    """Returns the settings of the usual data folder."""
    return SettingsStore().load()


def _ignored(name: str) -> Phrase:
    default = DECLARED[name].default
    return Phrase("{name} was ignored; give it a value like {default}.", name=variable(name), default=default)


def _table(value: object) -> _Table:
    return value if isinstance(value, dict) else {}


def _provider_table(saved: _Table, provider: str) -> _Table:
    return _table(saved["providers"].get(provider))


def _saved_value(name: str, table: _Table) -> Value:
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
