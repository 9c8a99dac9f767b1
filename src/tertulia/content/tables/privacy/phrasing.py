"""How a header is worded. An attribute of goods is named by a noun; an owner's own column often reads like a remark."""

import re

from tertulia.content.tables.columns.header_words import SUBJECTS, main_words, numberless, tokens
from tertulia.content.tables.columns.vocabulary import CONCEPTS, UNITS
from tertulia.core.datafiles import load_data, phrases
from tertulia.spanish.folding import fold
from tertulia.spanish.verbs import is_everyday, is_verb, may_be_verb
from tertulia.spanish.words import STOP_WORDS, stem

_LISTS = load_data("content/tables/privacy", "attributes.toml")["headers"]
_CLAUSE = re.compile(
    r"^\W*(?:(?:ya|no|si|se) )*(?:se|l[eo]s?) \w|\b(?:quien(?:es)?|donde|cuando|cuanto)\b|\w que (?:l[aeo]s?|se) "
)
_PAST = re.compile(r"\W*(?:(?:ya|no|l[aeo]s?) )*([a-zñ]{3,})(é|ó|ió)\b")
_USE = re.compile(r"se \w+ (?:en|con|por|para|como)\W*")
_COMPLEMENT = re.compile(r" (?:en|a|al|para|por) ")
_PLACE = re.compile(r"\W*en \w")
_FEWEST_LETTERS = 3


def key(text: str) -> str:
    return f" {' '.join(map(numberless, tokens(text)))} "


_HEADERS = {kind: [key(phrase) for phrase in phrases(listed)] for kind, listed in _LISTS.items()}
_CONCEPTS = [phrase for it in CONCEPTS.values() if not it.private for phrase in it.es + it.other + it.loose]
_SHOWN = [*_CONCEPTS, *SUBJECTS, _LISTS["attributes"], _LISTS["vague"], _LISTS["contents"]]
_SHOWN_WORDS = {numberless(word) for word in tokens(" ".join(_SHOWN))}
_DEALINGS = {stem(fold(word)) for word in phrases(_LISTS["dealings"]) if word.endswith(("é", "amos"))}


def says(header: str, kind: str) -> bool:
    """Whether a header holds a phrase of one of the lists of `attributes.toml`."""
    return any(phrase in key(header) for phrase in _HEADERS[kind])


def speaks_of_dealings(text: str) -> bool:
    """Whether it has a word for the owner's side of the trade, or any form of one of its verbs."""
    return says(text, "dealings") or not _DEALINGS.isdisjoint(map(stem, tokens(text)))


def names_an_attribute(header: str) -> bool:
    """Whether a header is something that is said of goods, as `alérgenos` is."""
    masculine = " ".join(re.sub("(?<=or)as?$", "", word) for word in tokens(header))
    head = _COMPLEMENT.split(fold(header))[0]
    return says(header, "attributes") or says(masculine, "attributes") or says(head, "vague")


def names_a_measure(header: str) -> bool:
    """Whether it explains a bare number. `Nivel` takes its meaning from the words beside it, which must be known."""
    return says(header, "attributes") or (says(header, "vague") and is_explained(header))


def is_explained(header: str) -> bool:
    """Whether every word of a header is one that catalogues show."""
    words = (word for word in main_words(header) if word.isalpha() and word not in STOP_WORDS and word not in UNITS)
    return all(numberless(word) in _SHOWN_WORDS for word in words)


def is_a_clause(header: str) -> bool:
    """As `Se vende`, `Lo trae` and `De quién es`. `Se usa en` is said of the goods."""
    return bool(_CLAUSE.search(fold(header))) and not _USE.fullmatch(fold(header))


def is_a_task_or_an_event(header: str) -> bool:
    """As `Reponer`, `Pedir a` and `¿Llegó?`, which keep track of work."""
    if past := _PAST.match(header.lower()):
        root = re.sub("gu$", "g", re.sub("qu$", "c", past[1]))
        is_a_noun = is_everyday(f"{past[1]}{past[2]}s")
        return not is_a_noun and any(is_verb(root + ending) for ending in ("ar", "er", "ir"))
    first = next(iter(tokens(header)), "")
    is_infinitive = len(first) > _FEWEST_LETTERS and re.search("[aei]r(?:l[aeo]s?)?$", first)
    return bool(is_infinitive) and not names_an_attribute(header) and may_be_verb(first)


def tells_where(header: str) -> bool:
    """As `En el galpón`, under which a weight or a length is stock."""
    return _PLACE.match(fold(header)) is not None
