"""The weights that `training/manuscripts/` fits, by the name of their feature."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

Weights = Mapping[str, NDArray[np.float64]]


@cache
def weights(model: str) -> Weights:
    path = files("tertulia.manuscript") / "data" / "weights" / f"{model}.json"
    return {name: np.array(row) for name, row in json.loads(path.read_text(encoding="utf-8")).items()}
