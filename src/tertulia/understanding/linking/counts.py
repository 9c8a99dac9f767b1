"""Find the counted products of a list by the catalogue, where the tagger has missed them or run them together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold, fold_in_place
from tertulia.spanish.inflection import singular
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import Numeral, numerals
from tertulia.spanish.words import STOP_WORDS, word_key, words
from tertulia.understanding.linking.phrases import GRAMMAR
from tertulia.understanding.linking.portions import HOLDERS, OF, is_a_kind, is_named, portion_spans
from tertulia.understanding.linking.references import place_of
from tertulia.understanding.tagging.tags import Span, TaggedWord, Tagging

_JOINTS = frozenset(GRAMMAR["joints"].split())
_TRUSTED = ("not", "contact", "name", "question", "when", "down", "term")
_INSTEAD = re.compile(r"\ben (?:vez|lugar) del? (?:l[ao]s? )?$")
_ANOTHER = re.compile(r"(?:,| y) (otr[oa])\b")
_NO_NAMES = STOP_WORDS | {"otro", "otra", "otros", "otras"}
_LIMITS = ("max", "below", "min", "above", "range")
_MOST_UNITS, _NEAR = 20_000, 3


@dataclass(frozen=True, slots=True)
class _Count:
    """A `qty` or a size, and the first word of what it counts."""

    span: Span
    thing: TaggedWord | None


def with_counts(tagging: Tagging, vocabulary: Vocabulary) -> Tagging:
    """Mark each number that counts something which the catalogue names, and that thing."""
    measured = list(portion_spans(tagging.text, vocabulary))
    numbers = [it for one in _numerals(tagging.text) if (it := _count_at(tagging, one, vocabulary))]
    counts = [_Count(it, _thing_after(it, tagging, vocabulary)) for it in measured]
    counts += [it for it in numbers if not _under(it.span, measured)]
    counts = [it for it in counts if not any(_is_trusted(one, it, tagging) for one in _under(it.span, tagging.spans))]
    spans = [piece for span in tagging.spans for piece in _around(span, counts, tagging)]
    spans = [piece for span in spans for piece in _swapped(span, tagging, vocabulary)]
    spans += [it.span for it in counts]
    for count in counts:
        spans += _unmarked_name(count, spans, [it.span for it in counts], tagging, vocabulary)
    return replace(tagging, spans=tuple(sorted(spans, key=lambda it: it.start)))


def _swapped(span: Span, tagging: Tagging, vocabulary: Vocabulary) -> list[Span]:
    """Part "en vez de tomate cebolla" and "cambia la remera a blanca" at what comes in."""
    inside = tagging.words_in(span)
    if span.role in ("drop", "what") and _INSTEAD.search(fold(tagging.text[: span.start])):
        for last, word in pairwise(inside):
            if is_a_kind(word_key(word.text), vocabulary) and word_key(last.text) not in STOP_WORDS:
                return [_span("drop", tagging, span.start, last.end), _span("what", tagging, word.start, span.end)]
    if span.role == "drop" and "cambi" in fold(tagging.text[: span.start]):
        for last, joint, word in zip(inside, inside[1:], inside[2:], strict=False):
            if word_key(joint.text) in ("a", "por"):
                return [_span("drop", tagging, span.start, last.end), _span("what", tagging, word.start, span.end)]
    return [span]


def _is_trusted(span: Span, count: _Count, tagging: Tagging) -> bool:
    """Whether a span stands against a count within it."""
    is_a_use = span.role == "need" and "para" in words(tagging.text[: count.span.start])[-4:]
    return is_a_use or span.role in _TRUSTED or (count.span.role != "qty" and span.role in _LIMITS)


def _thing_after(span: Span, tagging: Tagging, vocabulary: Vocabulary) -> TaggedWord | None:
    following = [at for at, it in enumerate(tagging.words) if it.start >= span.end][:_NEAR]
    for at in following if span.role == "qty" else ():
        key = word_key(tagging.words[at].text)
        if _opens(tagging, at) and key != "mas":
            break
        if is_named(key, vocabulary) and singular(key) not in HOLDERS:
            return tagging.words[at]
    return None


def _unmarked_name(
    count: _Count, spans: Sequence[Span], counts: Sequence[Span], tagging: Tagging, vocabulary: Vocabulary
) -> list[Span]:
    """Return the words of a counted thing's name that no span has. It ends with its item, or at a word of chatter."""
    if not count.thing:
        return []
    first = tagging.words.index(count.thing)
    found: list[Span] = []
    for at, word in enumerate(tagging.words[first:], first):
        key, span = word_key(word.text), _span("what", tagging, word.start, word.end)
        if at > first and (_opens(tagging, at) or key in (*_JOINTS, "no") or _under(span, counts)):
            break
        if _under(span, spans) or key in STOP_WORDS:
            continue
        if at > first and not (key in UNITS or key[:1].isdecimal() or is_named(key, vocabulary)):
            break
        goes_on = found and not _under(_span("what", tagging, found[-1].end, word.end), spans)
        found.append(_span("what", tagging, found.pop().start, word.end) if goes_on else span)
    return found


def _numerals(text: str) -> list[Numeral]:
    """Return its numbers, and the "otra" of "una azul y otra gris"."""
    folded = fold_in_place(text)
    others = [Numeral(*it.span(1), 1, 1, False, ()) for it in _ANOTHER.finditer(folded)]
    return [*numerals(folded), *others]


def _count_at(tagging: Tagging, numeral: Numeral, vocabulary: Vocabulary) -> _Count | None:
    """Read "2 peines", "y 1 de coco", "mil ladrillos" or "3 cajas de té"."""
    at = next((at for at, it in enumerate(tagging.words) if it.start == numeral.start), None)
    rest = [it for it in tagging.words if it.start > numeral.end][:_NEAR]
    keys = [word_key(it.text) for it in rest]
    is_a_count = numeral.value == int(numeral.value) and numeral.value <= _MOST_UNITS and not numeral.is_money
    if at is None or not (rest and is_a_count) or tagging.text[numeral.end : rest[0].start] != " ":
        return None
    if at and word_key(tagging.words[at - 1].text) in (*OF, "x"):
        return None
    are_named = [is_named(it, vocabulary) for it in keys]
    is_a_holder = singular(keys[0]) in HOLDERS and not is_a_kind(keys[0], vocabulary)
    if is_a_holder and len(keys) == 3 and keys[1] in OF and are_named[2]:
        return _Count(_span("qty", tagging, numeral.start, rest[0].end), rest[2])
    count, opens = _span("qty", tagging, numeral.start, numeral.end), _opens(tagging, at)
    is_within_a_name = not opens and any(
        it.role == "what" and it.start < numeral.start for it in _under(count, tagging.spans)
    )
    if are_named[0] and not is_within_a_name and (opens or is_a_kind(keys[0], vocabulary)):
        return _Count(count, rest[0])
    if not opens:
        return None
    if at and len(keys[0]) == 1 and keys[0] in UNITS and vocabulary.presence(keys[0]) == "named":
        return _Count(count, rest[0])
    is_elliptical = len(keys) > 1 and keys[0] in OF and (are_named[1] or place_of(keys[1]) or keys[1].isdecimal())
    return _Count(count, rest[1]) if is_elliptical else None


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
    has_a_thing = any(it.thing and span.start <= it.thing.start < span.end for it in counts)
    if not _under(span, taken) and (not has_a_thing or span.role in ("what", "drop", "ref", "diet")):
        yield span
        return
    runs: list[list[TaggedWord]] = [[]]
    for word in tagging.words_in(span):
        if any(it.start <= word.start < it.end for it in taken):
            runs.append([])
        else:
            runs[-1].append(word)
    for run in runs:
        if telling := [it for it in run if word_key(it.text) not in _NO_NAMES]:
            yield _span("drop" if span.role == "drop" else "what", tagging, telling[0].start, telling[-1].end)


def _span(role: str, tagging: Tagging, start: int, end: int) -> Span:
    return Span(role, tagging.text[start:end], start, end)
