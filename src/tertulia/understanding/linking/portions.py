"""Tell how much is wanted ("2 kilos de papa") from the size of what is wanted ("la bolsa de 2 kilos")."""

import re
from collections.abc import Iterator

from tertulia.content.keys import text_keys
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS
from tertulia.spanish.portions import MONEY, PAIRS, PIECES, SHARE, Portion, portions
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.tagging.tags import Span

SIZE = "size"
"""The role of a measure after a name, which only the catalogue can tell from an amount: "pan 2 kilos", "cinta 20 m"."""
HOLDERS = frozenset(GRAMMAR["containers"].split())
OF = ("de", "del")

_ITEM_END = re.compile(r"[,;:+•]|\.\s|\s-\s|\s[yei]\s", re.IGNORECASE)
_BEFORE_A_SIZE = frozenset([*OF, "x", "el", "la", "las", "al", "para", "en", "mi", "hasta", "con"])
_STAND_INS = frozenset([*HOLDERS, "el", "la", "los", "las", "un", "una", "uno"])
_GARMENTS = re.compile(r"(?:\d|[^\W\d]+) [gml]", re.IGNORECASE)
"""As likely two shirts as two metres: "2 M"."""


def is_named(key: str, vocabulary: Vocabulary) -> bool:
    return key.isalpha() and key not in STOP_WORDS and key not in UNITS and vocabulary.presence(key) == "named"


def is_a_kind(key: str, vocabulary: Vocabulary) -> bool:
    return bool(key) and key not in UNITS and any(it.in_lead for it in vocabulary.forms(key))


def portion_spans(text: str, vocabulary: Vocabulary) -> Iterator[Span]:
    """Yield a `qty` for each amount, and the sizes that a tagger would take apart or for an amount."""
    for portion in portions(text):
        before, after = (
            words(_ITEM_END.split(text[: portion.start])[-1]),
            words(_ITEM_END.split(text[portion.end :])[0]),
        )
        said = text[portion.start : portion.end]
        if role := _role(portion, said, before, after, vocabulary):
            yield Span(role, said, portion.start, portion.end)


def _role(portion: Portion, said: str, before: list[str], after: list[str], vocabulary: Vocabulary) -> str | None:
    base, last, following = portion.amount[0], "".join(before[-1:]), "".join(after[:1])
    is_of_something = any(it in OF for it in after[: 1 + (following == "mas")]) and len(after) > 1
    follows_a_name = any(is_named(it, vocabulary) and singular(it) not in HOLDERS for it in before)
    is_of_nothing = (
        last in (*OF, "con") and is_of_something and not follows_a_name and _STAND_INS.isdisjoint(map(singular, before))
    )
    if (last in _BEFORE_A_SIZE and not is_of_nothing) or singular(last) in HOLDERS:
        return "what" if base == SHARE and "/" in said else None
    if base == MONEY:
        return "qty" if is_of_something and not follows_a_name else None
    if base in (PIECES, PAIRS):
        return "qty"
    if base == SHARE and following and not is_of_something and _is_in_a_title(said, following, vocabulary):
        return None
    if follows_a_name and not is_of_something and not is_a_kind(following, vocabulary):
        return SIZE
    return None if _GARMENTS.fullmatch(said) and not is_of_something else "qty"


def _is_in_a_title(said: str, following: str, vocabulary: Vocabulary) -> bool:
    """Whether it opens a name: "media res", "cuarto trasero"."""
    keys = text_keys(f"{said.split()[-1]} {following}")
    return len(keys) == 2 and vocabulary.has_phrase(" ".join(keys))
