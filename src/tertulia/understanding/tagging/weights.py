"""The files that `training/understanding` writes."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent / "data"


@cache
def load_weights(name: str) -> dict[str, NDArray[Any]]:
    """Return the arrays of one file, with half floats made whole. The result is shared: do not change it."""
    with np.load(FOLDER / f"{name}.npz") as file:
        return {key: it.astype(np.float32) if it.dtype == np.float16 else it for key, it in file.items()}
