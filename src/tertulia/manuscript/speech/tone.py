"""The attitude of a speaker or a doer towards the other person, from the words of `data/tone.yaml`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import prod

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import PERSON_NOUNS, is_vocative
from tertulia.manuscript.speech.clues import Cues
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Phrases, phrases, table, words
from tertulia.manuscript.text.tokens import Segment


def _scores(name: str) -> dict[str, float]:
    return {entry: float(score) for score, row in table(f"tone.{name}").items() for entry in row.split()}


_MANNER, _ADDRESS, _SAYINGS = (Phrases(_scores(name)) for name in ("manner", "address", "sayings"))
_JUDGEMENT = Phrases({entry: score for entry, score in _scores("address").items() if score < 0} | _scores("judgement"))
_SPEECH_VERBS = _scores("speech_verbs")
_SPOILERS = phrases("tone.spoilers")
_NEGATIONS = words("grammar.negations")
_INTENSIFIERS = words("grammar.intensifiers")
_LONG_SPEECH = 60
"""Words beyond which a passing courtesy or gibe no longer sets a speech's tone."""


@dataclass(frozen=True, slots=True)
class Sign:
    """Some words that show an attitude. A score of 0 is for those that deny one: "no te odio"."""

    words: str
    score: float


def combine(signs: Sequence[Sign]) -> float:
    """Return a score from -1 to 1. The strongest sign of each side counts in full, and the rest add to it less."""
    sides = []
    for side in (1, -1):
        scores = sorted(
            {sign.words: sign.score * side for sign in signs if sign.score * side > 0}.values(), reverse=True
        )
        sides.append(1 - prod(1 - score / (1 + rank) for rank, score in enumerate(scores)))
    warmth, coldness = sides
    # Courtesy beside an insult is sarcasm, not a draw.
    return float(-coldness if coldness >= 0.6 and warmth < 0.5 else warmth - coldness)


def manner_signs(clause: Clause) -> list[Sign]:
    """Return what the narrator says of how something is done."""
    segment = clause.segment
    said = segment.words[clause.first : clause.end]
    signs = []
    for start, end, score in _MANNER.find(said):
        index = clause.first + start
        is_hollow = 0 < score < 0.4 and _SPOILERS.occur_in(said[max(start - 2, 0) : end + 3])
        if not (is_hollow or _is_denied(segment, index) or _describes_a_thing(segment, index, clause)):
            is_amplified = segment.word(index - 1).startswith(tuple(words("tone.amplifiers")))
            signs.append(Sign(" ".join(said[start:end]), _amplify(score) if is_amplified else score))
    return signs


def _amplify(score: float) -> float:
    return score + (0.3 if score > 0 else -0.3) * (1 - abs(score))


def is_spoilt(clause: Clause) -> bool:
    """Whether a kind gesture is made bitterly, sadly or in mockery."""
    return _SPOILERS.occur_in(clause.after_verb)


def _is_denied(segment: Segment, index: int) -> bool:
    before = segment.words[max(index - 3, 0) : index]
    return before[-2:] != ["no", "sin"] and any(
        word in _NEGATIONS and "," not in before[place:] and "con" not in before[place:]
        for place, word in enumerate(before)
    )


def _describes_a_thing(segment: Segment, index: int, clause: Clause) -> bool:
    """Whether an adjective belongs to some object: "una hoja seca" says nothing of anyone's manner."""
    word = segment.words[index]
    if word.endswith("mente") or not word.startswith(tuple(words("tone.literal"))):
        return False
    near = segment.words[max(index - 2, 0) : index + 2]
    return index - 1 != clause.at and segment.word(index - 1) != "," and not words("tone.expression") & set(near)


def speech_signs(cues: Cues, mentions: dict[Segment, list[Mention]]) -> list[Sign]:
    """Return what a turn's own words and its verb of speech show."""
    length = sum(len(segment.words) for segment in cues.turn.speech)
    weight = 1 if length < _LONG_SPEECH else 0.8 if length < 3 * _LONG_SPEECH else 0.6
    signs = [
        Sign(" ".join(segment.words[start:end]), score * weight)
        for segment in cues.turn.speech
        for start, end, score in _spoken(segment, mentions[segment])
        if not segment.is_retold(start)
    ]
    if cues.source and cues.source.verb.lemma in _SPEECH_VERBS:
        signs.append(Sign(cues.source.segment.words[cues.source.at], _SPEECH_VERBS[cues.source.verb.lemma]))
    return signs


def _spoken(segment: Segment, mentions: list[Mention]) -> Iterator[tuple[int, int, float]]:
    return chain(_sayings(segment), _addresses(segment, mentions), _judgements(segment))


def _sayings(segment: Segment) -> Iterator[tuple[int, int, float]]:
    for start, end, score in _SAYINGS.find(segment.words):
        first, following, before = segment.words[start], segment.word(end), segment.word(start - 1)
        is_request = segment.words[end - 1] in ("quiero", "necesito") and following in words("tone.wanting")
        is_of_another = first in ("le", "la", "lo") and abs(score) > 0.5 and not _says_usted(segment, end)
        is_formula = (first, following) in (("gracias", "a"), ("basta", "con"), ("basta", "que"), ("basta", "para"))
        if is_request or is_of_another or is_formula or (first == "basta" and not segment.is_boundary(start - 1)):
            continue
        if before == "que" and segment.word(start - 2) in ("cómo", "dices"):
            continue
        if before in _NEGATIONS and before != "nadie":
            if score > 0.5 and first == "te":
                yield start - 1, end, -0.35
            elif score < -0.5:
                yield start - 1, end, 0
        elif before != "si":
            yield start, end, score


def _says_usted(segment: Segment, index: int) -> bool:
    return "usted" in segment.words[max(index - 25, 0) : index + 4]


def _addresses(segment: Segment, mentions: list[Mention]) -> Iterator[tuple[int, int, float]]:
    names = {edge: mention for mention in mentions if mention.kind == "name" for edge in (mention.first, mention.end)}
    for start, end, score in _ADDRESS.find(segment.words):
        first = names[start].first if start in names and names[start].end == start else start
        last = names[end].end if end in names and names[end].first == end else end
        # It may go with a noun: "hijo de mi alma", "querida tía", "viejo imbécil".
        first -= segment.word(first - 1) in PERSON_NOUNS or segment.word(first - 1) in ("maldito", "maldita")
        last += segment.word(last) in PERSON_NOUNS
        is_exclaimed = segment.word(first - 1) == "¡" and segment.words[start] in words("tone.exclamations")
        if is_vocative(segment, first, last) and not is_exclaimed:
            # On its own, "¡Canalla!" is as often about somebody absent.
            is_alone = (
                segment.word(first - 1) not in (",", "so") and segment.word(last) != "," and last - first == end - start
            )
            is_shouted = score < 0 and segment.word(last) == "!"
            yield start, end, score * 0.7 if is_alone else _amplify(score) if is_shouted else score
    for mention in mentions:
        is_formula = mention.role and mention.role[0] in words("tone.formulas")
        if mention.is_vocative and segment.word(mention.end) in ("mío", "mía") and not is_formula:
            yield mention.first, mention.end + 1, 0.6 if mention.kind == "name" else 0.4
        elif mention.is_vocative and segment.word(mention.end) == "de" and not is_formula:
            yield mention.first, mention.end + 3, 0.65


def _judgements(segment: Segment) -> Iterator[tuple[int, int, float]]:
    for start, end, score in _JUDGEMENT.find(segment.words):
        first = start
        while segment.word(first - 1) in _INTENSIFIERS or segment.word(first - 1) in PERSON_NOUNS:
            first -= 1
        around = segment.words[max(first - 2, 0) : end + 2]
        is_formal = "usted" in around and not {"es", "está"}.isdisjoint(around)
        follows = segment.word(first - 1) in words("grammar.other_copulas")
        precedes = segment.word(first) in ("qué", "tan") and segment.word(end) in words("grammar.other_copulas")
        is_denied = segment.word(first - 2) in _NEGATIONS or segment.word(first - 2) == "si"
        if follows or precedes or is_formal:
            yield start, end, 0 if is_denied else score
