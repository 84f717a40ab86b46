"""Defines what the app asks of an embedder."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]


class Embedder(Protocol):
    model_id: str  # an index built under another id is rebuilt

    def encode(self, texts: Sequence[str]) -> Vectors:
        """Returns one unit-length row for each text. It is safe to call from several threads."""
