"""Find the counted products of a list by the catalogue, where the tagger has missed them or run them together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import CARDINALS
from tertulia.spanish.words import STOP_WORDS, word_key
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.linking.references import place_of
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_NUMBERS = frozenset([*CARDINALS, "un", "una", "uno", "medio", "media"])
_JOINTS = frozenset(GRAMMAR["joints"].split())
_HOLDERS = frozenset([*GRAMMAR["containers"].split(), "docena"])
_OF = ("de", "del")
_TRUSTED = ("not", "contact", "name", "question", "when", "down", "term", "need")
_LONGEST_COUNT = 3


@dataclass(frozen=True, slots=True)
class _Count:
    """A `qty`, or an `exact` weight, and the first word of what it counts."""

    span: Span
    thing: TaggedWord


def with_counts(tagging: Tagging, vocabulary: Vocabulary) -> Tagging:
    """Mark each number that counts something which the catalogue names, and that thing."""
    counts = [it for at in range(len(tagging.words)) if (it := _count_at(tagging, at, vocabulary))]
    counts = [it for it in counts if not any(one.role in _TRUSTED for one in _under(it.span, tagging.spans))]
    spans = [piece for span in tagging.spans for piece in _around(span, counts, tagging)]
    spans += [it.span for it in counts]
    for count in counts:
        spans += _unmarked_name(count, spans, [it.span for it in counts], tagging, vocabulary)
    return replace(tagging, spans=tuple(sorted(spans, key=lambda it: it.start)))


def _unmarked_name(
    count: _Count, spans: Sequence[Span], counts: Sequence[Span], tagging: Tagging, vocabulary: Vocabulary
) -> list[Span]:
    """Return the words of a counted thing's name that no span has. It ends with its item, or at a word of chatter."""
    first = tagging.words.index(count.thing)
    found: list[Span] = []
    for at, word in enumerate(tagging.words[first:], first):
        key, span = word_key(word.text), _span("what", tagging, word.start, word.end)
        if at > first and (_opens(tagging, at) or key in _JOINTS or _under(span, counts)):
            break
        if _under(span, spans) or key in STOP_WORDS:
            continue
        if at > first and not (key in UNITS or key[:1].isdecimal() or _is_named(key, vocabulary)):
            break
        goes_on = found and not _under(_span("what", tagging, found[-1].end, word.end), spans)
        found.append(_span("what", tagging, found.pop().start, word.end) if goes_on else span)
    return found


def _count_at(tagging: Tagging, at: int, vocabulary: Vocabulary) -> _Count | None:
    """Read "2 peines", "y 1 de coco", "3 cajas de té" or "medio kilo de queso"."""
    number, *rest = tagging.words[at : at + 4]
    keys = [word_key(it.text) for it in rest]
    if not (rest and _is_a_number(number)) or tagging.text[number.end : rest[0].start] != " ":
        return None
    if at and word_key(tagging.words[at - 1].text) in (*_OF, "x"):
        return None
    is_named = [_is_named(it, vocabulary) for it in keys]
    is_a_holder = keys[0] in UNITS or singular(keys[0]) in _HOLDERS
    if is_a_holder and len(keys) == 3 and keys[1] in _OF and is_named[2] and not _is_a_kind(keys[0], vocabulary):
        return _Count(_span("exact" if keys[0] in UNITS else "qty", tagging, number.start, rest[0].end), rest[2])
    count, opens = _span("qty", tagging, number.start, number.end), _opens(tagging, at)
    is_within_a_name = not opens and any(
        it.role == "what" and it.start < number.start for it in _under(count, tagging.spans)
    )
    if is_named[0] and not is_within_a_name and (opens or _is_a_kind(keys[0], vocabulary)):
        return _Count(count, rest[0])
    is_elliptical = at > 0 and opens and len(keys) > 1 and keys[0] in _OF
    return _Count(count, rest[1]) if is_elliptical and (is_named[1] or place_of(keys[1])) else None


def _is_a_number(word: TaggedWord) -> bool:
    return word_key(word.text) in _NUMBERS or (word.text.isdecimal() and len(word.text) <= _LONGEST_COUNT)


def _is_named(key: str, vocabulary: Vocabulary) -> bool:
    return key.isalpha() and key not in STOP_WORDS and key not in UNITS and vocabulary.presence(key) == "named"


def _is_a_kind(key: str, vocabulary: Vocabulary) -> bool:
    return key not in UNITS and any(it.in_lead for it in vocabulary.forms(key))


def _opens(tagging: Tagging, at: int) -> bool:
    """Whether a word comes first in an item of a list."""
    if not at:
        return True
    before = tagging.words[at - 1]
    return word_key(before.text) in _JOINTS or bool(tagging.text[before.end : tagging.words[at].start].strip())


def _under(span: Span, spans: Sequence[Span]) -> list[Span]:
    return [it for it in spans if it.start < span.end and span.start < it.end]


def _around(span: Span, counts: Sequence[_Count], tagging: Tagging) -> Iterator[Span]:
    """Yield a span or, if it has a count or a counted thing in it, the names that are left between the counts."""
    taken = [it.span for it in counts]
    has_a_thing = any(span.start <= it.thing.start < span.end for it in counts)
    if not _under(span, taken) and (not has_a_thing or span.role in ("what", "drop", "ref", "diet")):
        yield span
        return
    runs: list[list[TaggedWord]] = [[]]
    for word in (it for it in tagging.words if span.start <= it.start < span.end):
        if any(it.start <= word.start < it.end for it in taken):
            runs.append([])
        else:
            runs[-1].append(word)
    for run in runs:
        if telling := [it for it in run if word_key(it.text) not in STOP_WORDS]:
            yield _span("drop" if span.role == "drop" else "what", tagging, telling[0].start, telling[-1].end)


def _span(role: str, tagging: Tagging, start: int, end: int) -> Span:
    return Span(role, tagging.text[start:end], start, end)
