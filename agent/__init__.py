"""Holds all that the app knows and does. The names here are the public Python API: see docs/reference/api.md."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from agent.api import Data, Error, open_data

__all__ = ["Data", "Error", "open_data"]


def __getattr__(name: str) -> Any:
    """Loads the API on first use, so that importing one small module of this package stays quick."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from agent import api

    return getattr(api, name)
