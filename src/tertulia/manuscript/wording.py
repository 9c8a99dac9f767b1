"""What the review page and its chat say to an editor."""

from functools import reduce
from operator import getitem

from tertulia.core.datafiles import load_data


def word(path: str, **values: object) -> str:
    """Return the sentence of `data/editor.yaml` that a dotted path names. A `count` of 1 takes the part before `|`."""
    forms = str(reduce(getitem, path.split("."), load_data("manuscript", "editor"))).split("|")
    return forms[0 if values.get("count") == 1 else -1].format(**values)
