"""The words of `signs.toml`, and where a table's name or headers hold them."""

import re
from functools import lru_cache

from tertulia.content.tables.columns.header_words import main_words, numberless, tokens
from tertulia.content.tables.columns.vocabulary import CURRENCIES, MONTHS
from tertulia.core.datafiles import load_data, phrases
from tertulia.spanish.folding import fold

_PATH = re.compile(r"\w{2,}+(?:\.\w{2,}+)++")
_SIGNS = load_data("content/tables/privacy", "signs.toml")


def _keys(listed: str) -> frozenset[str]:
    return frozenset(" ".join(main_words(phrase)) for phrase in phrases(listed))


NAMES = {kind: _keys(listed) for kind, listed in _SIGNS["names"].items()}
PLACES = frozenset(map(numberless, NAMES["places"]))
_CHATS = tuple(phrases(_SIGNS["names"]["chats"]))
_PEOPLE = load_data("spanish", "names")
_SURNAMES = frozenset(_PEOPLE["surnames"].split())
_ONLY_GIVEN = _keys(_SIGNS["people"]["given_names"]).union(_PEOPLE["given"].split())
_GIVEN_NAMES = _ONLY_GIVEN | _keys(_SIGNS["people"]["also_words"])
_HEADERS = [
    (sign, phrase.startswith("*"), main_words(phrase))
    for sign, listed in (_SIGNS["headers"] | _SIGNS["faq"]).items()
    for phrase in phrases(listed)
]


@lru_cache(maxsize=4096)
def signs_of(header: str) -> frozenset[str]:
    """Return the lists that a header is in. Of a path such as `orders.customer.city`, each step may tell of a sale."""
    steps = header.split(".") if _PATH.fullmatch(header) else []
    of_steps = {sign for step in steps for sign in _listed(step) if sign.startswith(("order", "customer"))}
    return _listed(header) | of_steps


def _listed(header: str) -> frozenset[str]:
    words = [word for word in main_words(header) if word not in CURRENCIES]
    present = set(words)
    return frozenset(
        sign for sign, is_partial, phrase in _HEADERS if phrase == words or (is_partial and present.issuperset(phrase))
    )


def subject(name: str) -> str:
    """Return what a name says of its contents: `clientes` for `Copia de lista_clientes 2025 (1)`."""
    words = (word for word in main_words(name) if word.isalpha())
    return " ".join(word for word in words if word not in NAMES["noise"] and word not in MONTHS)


def is_private_paper(name: str) -> bool:
    """Whether a document's name, without its suffix, is that of a payroll, an invoice or a private conversation."""
    return subject(name) in NAMES["papers"] or fold(name).startswith(_CHATS)


def given_name(text: str) -> str | None:
    """Return `ana` for `Ana Gil` or `Gil, Ana`, and nothing for `Margarita blanca`."""
    words = tokens(text)
    is_sentence = text[:1].isupper() and text.split()[-1].islower()
    if is_sentence or not 2 <= len(words) <= 5 or not all(map(str.isalpha, words)):
        return None
    return next((word for word in words[:1] + tokens(text.partition(",")[2])[:1] if word in _GIVEN_NAMES), None)


def is_given_name(word: str) -> bool:
    return fold(word) in _GIVEN_NAMES


def is_only_a_name(word: str) -> bool:
    """Whether a word is a person's name or surname and little else, unlike `Rosa`."""
    return fold(word) in _ONLY_GIVEN or is_surname(word)


def is_surname(word: str) -> bool:
    return fold(word) in _SURNAMES
