"""Every setting, declared once."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    model: str = ""
    mirror: str = ""
    proxy: str = ""
    models_folder: str = ""
