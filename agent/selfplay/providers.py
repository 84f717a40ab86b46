"""The provider of each side, which need not be the one chosen in Settings."""

from pathlib import Path

from agent.settings import PRESETS, Settings, SettingsStore
from agent.settings.values import DECLARED, variable
from ingest.errors import UserError
from ingest.phrase import Phrase

_OF_THE_CHOSEN = {variable(name) for name, each in DECLARED.items() if each.per_provider} | {
    variable("provider"),
    variable("api_key"),
}


class _AsSaved(SettingsStore):
    """The environment's key, address and consent belong to the chosen provider, and must reach no other."""

    def _given(self, warnings: list[Phrase]) -> dict[str, tuple[str, Phrase]]:
        return {name: given for name, given in super()._given(warnings).items() if name not in _OF_THE_CHOSEN}


def settings_of(folder: Path, provider: str) -> Settings:
    """An empty `provider` is the chosen one."""
    if provider and provider not in PRESETS:
        raise UserError(
            "There is no provider called {name}; use one of {names}.", name=provider, names=", ".join(PRESETS)
        )
    chosen = SettingsStore(folder).load()
    return chosen if provider in ("", chosen.provider) else _AsSaved(folder).load(provider)


def ready_providers(folder: Path) -> list[str]:
    """Those that need no setting up, and those that were set up and agreed to in Settings."""
    every = (settings_of(folder, name) for name in PRESETS)
    return [
        each.provider
        for each in every
        if not each.preset.is_server or (each.address and each.consented and (each.model or each.preset.model))
    ]
