"""What the review page and its chat say to an editor."""

from functools import reduce
from operator import getitem

from tertulia.core.datafiles import load_data


def word(path: str, **values: object) -> str:
    """Return the sentence of `data/editor.yaml` that a dotted path names. A `count` of 1 takes the part before `|`."""
    forms = str(reduce(getitem, path.split("."), load_data("manuscript", "editor"))).split("|")
    return forms[0 if values.get("count") == 1 else -1].format(**values)


class Notice(str):
    """A message in English, for the terminal and for programs, that also has its Spanish for the page."""

    spanish: str


def notice(key: str, **values: object) -> Notice:
    """Return an entry of `data/notices.yaml`, filled in."""
    english, spanish = load_data("manuscript", "notices")[key]
    message = Notice(english.format(**values))
    message.spanish = spanish.format(**values)
    return message
