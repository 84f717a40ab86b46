"""Finds the settings of each side's provider, which need not be the one chosen in Settings."""

from pathlib import Path

from agent.settings import PRESETS, Settings, SettingsStore
from ingest.common.errors import UserError


def check_providers(*names: str) -> None:
    """Refuses a misspelt name."""
    for name in names:
        if name and name not in PRESETS:
            raise UserError(
                "There is no provider called {name}; use one of {names}.", name=name, names=", ".join(PRESETS)
            )


def settings_of(folder: Path, provider: str) -> Settings:
    """Returns the settings for a provider. An empty name is the chosen one, and an unknown one is refused."""
    check_providers(provider)
    return SettingsStore(folder).load(provider or None)


def ready_providers(folder: Path) -> list[str]:
    """Returns those that need no setting up, and those that were set up and agreed to in Settings."""
    every = (settings_of(folder, name) for name in PRESETS)
    return [
        each.provider
        for each in every
        if not each.preset.is_server or (each.address and each.consented and (each.model or each.preset.model))
    ]
