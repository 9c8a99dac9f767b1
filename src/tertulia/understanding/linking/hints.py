"""The words of a message that no span claims, or that only tell of a need, as evidence to rank by."""

import math
from collections.abc import Iterator, Mapping

from tertulia.core.search import Words, either
from tertulia.dialogue.commands import Term
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import undiminished
from tertulia.spanish.negation import denied_words
from tertulia.spanish.verbs import adjectives_of
from tertulia.spanish.words import STOP_WORDS, word_key
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.matching import Matcher
from tertulia.understanding.linking.naming import presence_in
from tertulia.understanding.tagging.tags import TaggedWord, Tagging

WANTING: Mapping[str, float] = {"what": 1, "need": 1, "problem": 0.8, "question": 0.5}
"""How much a word's chance of each role counts."""
_CHATTER, _CHATTER_ALONE = 0.1, 0.4
"""What any word counts for beside the name of a thing, and where nothing is named: it is then one of them."""
_MOST_WORDS, _LEAST = 16, 0.1
_BESIDE_ITS_KIND = 1.6
_NAMES_ITS_KIND, _BESIDE_A_NAME = 0.8, 0.6
_UNHEARD_OF, _SHORT = 1.5, 5
_ONLY_DESCRIBED, _DENIED = 0.7, 0.5


def hints_of(
    tagging: Tagging, taken: set[int], vocabulary: Vocabulary, fields: Fields, *, has_subject: bool
) -> list[Term]:
    """Return a term for each word that the collection has, but for those that start at `taken` offsets."""
    denied, matcher = denied_words(tagging.text), Matcher(vocabulary)
    weights: dict[str, float] = {}
    for word in tagging.words:
        key = word_key(word.text)
        if word.start not in taken and key.isalpha() and len(key) > 2 and key not in STOP_WORDS:
            weight = (
                _chance(word, _CHATTER if has_subject else _CHATTER_ALONE)
                * _rarity(key)
                * (_DENIED if key in denied else 1)
            )
            weights[key] = max(weight, weights.get(key, 0))
    terms = []
    for key in sorted(weights, key=lambda key: -weights[key])[:_MOST_WORDS]:
        if not vocabulary.is_generic(undiminished(key)) and (
            found := list(_conditions(key, matcher, vocabulary, fields))
        ):
            words = either(found).model_copy(
                update={"text": found[0].text if found[0].slot else key, "leads": found[0].leads}
            )
            weight = weights[key] * (_ONLY_DESCRIBED if matcher.is_slight(words) else 1) * telling(words, vocabulary)
            # A kind of thing is worth as much under a common name as under a rare one.
            weight /= _rarity(key) ** 0.5 if words.leads or words.cells else 1
            # Few words of a story are, by chance, in the titles of the very kind of thing that it asks for.
            weight *= _BESIDE_ITS_KIND if has_subject and key not in denied and not matcher.is_slight(words) else 1
            terms.append(Term(words=words, weight=round(weight, 2), is_firm=False))
    return [it for it in terms if it.weight >= _LEAST]


def merged(spoken: list[Term], evoked: list[Term]) -> list[Term]:
    """Return both kinds of hint, with only the weightiest of those that speak of the same.

    A kind of thing that is spoken of outweighs what that brings to mind: "piedritas" are no litter tray.
    """
    if any(it.words.leads and it.weight >= _NAMES_ITS_KIND for it in spoken):
        evoked = [it.model_copy(update={"weight": it.weight * _BESIDE_A_NAME}) for it in evoked]
    kept: list[Term] = []
    for hint in sorted([*spoken, *evoked], key=lambda it: -it.weight):
        if not any(hint.words.overlaps(it.words) for it in kept):
            kept.append(hint)
    return kept


def _chance(word: TaggedWord, least: float) -> float:
    wanted = sum(share * word.chances.get(role, 0) for role, share in WANTING.items())
    return (least + (1 - least) * math.sqrt(min(wanted, 1))) * (1 - word.chances.get("not", 0))


def _rarity(key: str) -> float:
    """A word tells more the rarer it is in Spanish at large."""
    return min(max((6.2 - commonness(key)) / 2.2, 0.1), 1)


def telling(words: Words, vocabulary: Vocabulary) -> float:
    """Words tell more the fewer records have them."""
    having = sum(it.anywhere for it in map(vocabulary.word, words.phrases or words.spelt) if it)
    return 1 - min(having / max(vocabulary.rows, 1), 0.9)


def _conditions(key: str, matcher: Matcher, vocabulary: Vocabulary, fields: Fields) -> Iterator[Words]:
    for word in (undiminished(key), *adjectives_of(key)):
        if (column := fields.column(fields.named(word))) and (having := presence_in(column, negated=False)):
            yield having
            return
    found = matcher.exact([key]) or matcher.exact([undiminished(key)])
    found = found or (matcher.loose(key) if commonness(key) < _UNHEARD_OF and len(key) > _SHORT else None)
    if found and found.condition:
        yield found.condition
    if not (found and found.condition and found.condition.cells) and (relatives := vocabulary.relatives(key)):
        yield Words(text=key, phrases=tuple(it.word for it in relatives))
    if not found and (able := [it.word for word in adjectives_of(key) for it in vocabulary.forms(word)]):
        yield Words(text=able[0], phrases=tuple(able))
