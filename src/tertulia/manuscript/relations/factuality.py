"""Whether the narrator vouches for some words, or only reports a rumour, a belief, a wish or a dream."""

from collections.abc import Iterator

from tertulia.manuscript.cast.names import FUNCTION_WORDS
from tertulia.manuscript.text.clauses import Clause, beginning_in
from tertulia.manuscript.text.lexicon import Phrases, phrases, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb, participle_lemma

_DREAMS = words("factuality.dreaming")
_VERBS = words("factuality.verbs") | _DREAMS
_LEADS, _HEDGES, _IN_DREAM, _DENIALS, _AWAKENINGS = (
    phrases(f"factuality.{name}") for name in ("leads", "hedges", "in_dream", "denials", "awakenings")
)
_TURNS = words("factuality.turns")
_FOREGROUND = ("past", "present")
_REACH = 6
"""The most words from a verb to its "que"."""
_LONGEST_DREAM = 120
"""In words."""


def is_imagined(clauses: list[Clause], segment: Segment, sentence: range, index: int) -> bool:
    """Whether what is told at a position is only said, thought or dreamt. `clauses` are those of the segment."""
    stretch = _stretch(segment, sentence, index)
    if is_hedged(segment, sentence, index) or _is_taken_back(segment, sentence, index, _AWAKENINGS):
        return True
    own = beginning_in(clauses, sentence)
    end = next((min(clause.end, stretch.stop) for clause in own if index < clause.end), stretch.stop)
    for start, _, _ in _IN_DREAM.find(segment.words[stretch.start : end]):
        if not _resumes(own, stretch.start + start, index, skip=0 if own and own[0].at < stretch.start + start else 1):
            return True
    if any(not _resumes(own, at, index, skip=1) for at, _ in _frames(segment, stretch.start, index)):
        return True
    return _is_still_dreamt(clauses, segment, sentence, index)


def is_hedged(segment: Segment, sentence: range, index: int) -> bool:
    """Whether a statement comes with "según decían", "al parecer" or the like."""
    stretch = _stretch(segment, sentence, index)
    return _HEDGES.occur_in(segment.words[stretch.start : stretch.stop])


def is_denied(segment: Segment, sentence: range, index: int) -> bool:
    """Whether the narrator goes on to call a statement false: "…, pero era mentira"."""
    return _is_taken_back(segment, sentence, index, _DENIALS)


def _stretch(segment: Segment, sentence: range, index: int) -> range:
    """Return the part of a sentence around a position, up to a semicolon or a "pero" on each side."""
    turns = [at for at in sentence if segment.words[at] in _TURNS]
    first = max((at for at in turns if at < index), default=sentence.start)
    return range(first, min((at for at in turns if at > index), default=sentence.stop))


def _frames(segment: Segment, first: int, end: int) -> Iterator[tuple[int, str]]:
    """Yield each "que" that opens what somebody says, believes or dreams, with the verb before it."""
    for at in range(first, end):
        if segment.words[at] != "que":
            continue
        before = segment.words[max(at - _REACH, first) : at]
        if any(stop == len(before) for _, stop, _ in _LEADS.find(before)):
            yield at, ""
        for back in range(at - 1, at - len(before) - 1, -1):
            word = segment.words[back]
            verb = parse_verb(word)
            lemma = participle_lemma(word) or (verb.lemma if verb else "")
            if segment.is_boundary(back) or word in words("factuality.own_voice"):
                break
            if lemma in _VERBS and _is_aside(segment, back + 1, at) and not _is_noun(segment, back):
                yield at, lemma
                break


def _is_noun(segment: Segment, index: int) -> bool:
    """Tell "se dio cuenta de que" from "se cuenta que"."""
    return segment.word(index - 1) in words("factuality.before_nouns") or segment.word(index + 1) == "de"


def _is_aside(segment: Segment, first: int, end: int) -> bool:
    """Whether some words leave "que" to the verb before them. After a noun, it would be about that noun."""
    last = segment.words[end - 1]
    if last in words("factuality.other_uses"):
        return False
    is_setting = last in words("factuality.settings", "grammar.time_nouns") or last.endswith("mente")
    return first == end or is_setting or last in FUNCTION_WORDS or segment.capitals[end - 1]


def _resumes(clauses: list[Clause], start: int, index: int, *, skip: int) -> bool:
    """Whether the narration resumes between two positions, past `skip` verbs: "Pensó que era tarde y la besó"."""
    inside = [clause for clause in clauses if clause.at > start and clause.verb.is_finite]
    return any(
        clause.verb.tense in _FOREGROUND and "que" not in clause.segment.words[clause.first : clause.at]
        for clause in inside[skip:]
        if clause.first <= index
    )


def _is_still_dreamt(clauses: list[Clause], segment: Segment, sentence: range, index: int) -> bool:
    """A dream goes on in the imperfect, across sentences, until a verb in the preterite."""
    first = max(sentence.start - _LONGEST_DREAM, 0)
    openings = [at for at, lemma in _frames(segment, first, sentence.start) if lemma in _DREAMS]
    openings += [first + end for _, end, _ in _IN_DREAM.find(segment.words[first : sentence.start])]
    if not openings:
        return False
    since = [clause for clause in beginning_in(clauses, range(first, index + 1)) if clause.at > max(openings)]
    return all(clause.verb.tense not in _FOREGROUND for clause in since)


def _is_taken_back(segment: Segment, sentence: range, index: int, retractions: Phrases[bool]) -> bool:
    """Look for a retraction that opens a clause, in the rest of the sentence or at the start of the next."""
    after = segment.words[index + 1 : sentence.stop + _REACH + 2]
    return any(
        index + 1 + start <= sentence.stop + 2
        and (segment.is_boundary(index + start) or segment.words[index + start] in _TURNS)
        for start, _, _ in retractions.find(after)
    )
