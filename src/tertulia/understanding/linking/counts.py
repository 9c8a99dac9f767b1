"""Find the counted products of a list by the catalogue, where the tagger has missed them or run them together."""

from dataclasses import replace

from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import CARDINALS
from tertulia.spanish.words import STOP_WORDS, word_key
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_NUMBERS = frozenset([*CARDINALS, "un", "una", "uno"])
_JOINTS = frozenset(GRAMMAR["joints"].split())
_KEPT = ("drop", "not", "contact", "name", "question", "when", "down", "term")
_LONGEST_COUNT = 3


def with_counts(tagging: Tagging, vocabulary: Vocabulary) -> Tagging:
    """Mark each number that stands before a word with which titles open, and that word."""
    spans = list(tagging.spans)
    for at, number in enumerate(tagging.words):
        if not _is_a_count(number) or not (thing := _counted(tagging, at, vocabulary)):
            continue
        under = [it for it in spans if it.start < thing.end and number.start < it.end]
        is_within_a_name = any(it.role == "what" and it.start < number.start for it in under) and not _opens(
            tagging, at
        )
        if is_within_a_name or any(it.role in _KEPT for it in under):
            continue
        end = max([thing.end, *(it.end for it in under if it.role == "what" and not _has_a_list(tagging, thing, it))])
        start = next((it.start for it in under if it.role == "qty"), number.start)
        spans = [it for it in spans if it not in under]
        spans += [_span("qty", tagging, start, number.end), _span("what", tagging, thing.start, end)]
    return replace(tagging, spans=tuple(sorted(spans, key=lambda it: it.start)))


def _counted(tagging: Tagging, at: int, vocabulary: Vocabulary) -> TaggedWord | None:
    """Return the kind that follows a number or, in a later item, what tells it from the last: "y 1 de coco"."""
    number, *following = tagging.words[at : at + 3]
    if not following or tagging.text[number.end : following[0].start] != " ":
        return None
    if _is_a_kind(following[0], vocabulary):
        return following[0]
    is_elliptical = at > 0 and _opens(tagging, at) and len(following) == 2 and word_key(following[0].text) == "de"
    key = word_key(following[-1].text)
    is_named = key.isalpha() and key not in STOP_WORDS and vocabulary.presence(key) == "named"
    return following[1] if is_elliptical and is_named else None


def _is_a_count(word: TaggedWord) -> bool:
    return fold(word.text) in _NUMBERS or (word.text.isdecimal() and len(word.text) <= _LONGEST_COUNT)


def _is_a_kind(word: TaggedWord, vocabulary: Vocabulary) -> bool:
    key = word_key(word.text)
    return key not in STOP_WORDS and key not in UNITS and any(it.in_lead for it in vocabulary.forms(key))


def _opens(tagging: Tagging, at: int) -> bool:
    """Whether a word comes first in an item of a list."""
    before = tagging.words[at - 1]
    return word_key(before.text) in _JOINTS or bool(tagging.text[before.end : tagging.words[at].start].strip())


def _has_a_list(tagging: Tagging, thing: TaggedWord, span: Span) -> bool:
    inside = [at for at, it in enumerate(tagging.words) if thing.end < it.start < span.end]
    return any(_is_a_count(tagging.words[at]) and _opens(tagging, at) for at in inside)


def _span(role: str, tagging: Tagging, start: int, end: int) -> Span:
    return Span(role, tagging.text[start:end], start, end)
