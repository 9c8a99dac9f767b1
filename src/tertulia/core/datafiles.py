"""Word lists and wording, which each package keeps in its `data/` folder."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

# The base loader leaves every scalar a string, so that the Spanish "no" is not read as false.
TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def load_data(package: str, name: str) -> Any:
    """Return `data/NAME.yaml` of a package such as `spanish`, or its own `NAME` if that ends in `.toml`.

    The result is shared: do not change it.
    """
    folder = files("tertulia").joinpath(package)
    if name.endswith(".toml"):
        return tomllib.loads(folder.joinpath(name).read_text(encoding="utf-8"))
    return yaml.load(folder.joinpath("data", f"{name}.yaml").read_bytes(), TextLoader)


def phrases(text: str) -> list[str]:
    """Split a comma-separated list, the way that data files write phrases."""
    return [phrase.strip() for phrase in text.split(",") if phrase.strip()]


def alternatives(text: str) -> str:
    """Return one regular expression for a comma-separated list of them."""
    return f"(?:{'|'.join(phrases(text))})"


def one_line(pattern: str) -> str:
    """Join a regular expression that a data file writes over several lines."""
    return pattern.replace("\n", "")


def any_of(options: Iterable[str]) -> str:
    """Return a regular expression for any of these words or phrases, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(options, key=len, reverse=True))) + ")"
