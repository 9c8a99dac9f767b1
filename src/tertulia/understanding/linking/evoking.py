"""What a message describes without naming it, as evidence to rank by: "se me cae el pelo" speaks for "anticaída"."""

import math
from collections.abc import Mapping

from tertulia.core.search import Words
from tertulia.dialogue.commands import Term, Wanted
from tertulia.models.retriever import encode
from tertulia.search import lore
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.frequency import commonness
from tertulia.spanish.negation import denied_words
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.words import STOP_WORDS, word_key, words
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.hints import telling
from tertulia.understanding.linking.matching import Matcher
from tertulia.understanding.linking.naming import presence_in
from tertulia.understanding.tagging.tags import Tagging

_CHATTER, _CHATTER_ALONE, _ALREADY_NAMED = 0.4, 0.6, 0.3
"""What a word counts for at least, beside the name of a thing and with none, and once the catalogue has it."""
_SURELY_UNWANTED, _IN_A_NEED = 0.4, 0.5
_HARDLY_WANTED, _TELLING, _A_STORY = 0.05, 4.2, 10
_WANTING = ("what", "need", "problem", "not", "diet")
_NOISE, _SLOPE, _RIVALRY = 0.4, 0.9, 2.0
"""The strength that chance gives, what each unit over it weighs, and how fast a rival of the strongest fades."""
_ENOUGH_WORDS = 0.4
"""What the words that name nothing must add to a concept, for it to count in full."""
_ONLY_DESCRIBED = 0.8
_MOST_HINTS = 5
_LEAST, _MOST = 0.1, 1.5


def evoked_hints(
    tagging: Tagging, wanted: Wanted, roles: Mapping[int, str], vocabulary: Vocabulary, fields: Fields
) -> list[Term]:
    """Return a term for each concept of the collection that the message evokes, other than those that it names.

    `roles` has the role of each word that is in a span, by the word's offset.
    """
    weights = _weights(tagging, wanted, roles, vocabulary)
    free = {word for word, weight in weights.items() if weight > _ALREADY_NAMED} - STOP_WORDS
    says_it_all = len(tagging.words) < _A_STORY and not {"need", "problem"} & set(roles.values())
    if not free or (says_it_all and wanted.names_a_kind and not (wanted.missing or wanted.unknown)):
        return []
    text, matcher = expand_chat(tagging.text), Matcher(vocabulary)
    excluded = [it for it in tagging.words if roles.get(it.start) == "not"]
    unwanted = {word_key(it.text) for it in excluded if it.chances.get("not", 1) > _SURELY_UNWANTED}
    denied, taken = denied_words(text) | unwanted, [*wanted.words, *wanted.conditions]
    terms: list[Term] = []
    strongest = 0.0
    for it in lore.evoked(text, weights, encode(text), unwanted):
        if free.isdisjoint(it.by) or len(terms) == _MOST_HINTS:
            continue
        condition = _flag(it.concept, fields, is_denied=it.by.keys() <= denied) or matcher.concept(it.concept)
        if not condition or any(map(condition.overlaps, taken)):
            continue
        strongest = max(strongest, it.strength)
        weight = _SLOPE * (it.strength - _NOISE) * math.exp(_RIVALRY * (it.strength - strongest))
        weight *= min(sum(amount for word, amount in it.by.items() if word in free) / _ENOUGH_WORDS, 1)
        weight *= telling(condition, vocabulary) * (_ONLY_DESCRIBED if matcher.is_slight(condition) else 1)
        terms.append(Term(words=condition, weight=round(min(weight, _MOST), 2), is_firm=False))
        taken.append(condition)
    return [it for it in terms if it.weight >= _LEAST]


def _weights(tagging: Tagging, wanted: Wanted, roles: Mapping[int, str], vocabulary: Vocabulary) -> dict[str, float]:
    """Return what each word counts for. Those of a figure or of another request count for nothing."""
    ruled_out = {word for it in wanted.conditions for word in words(" ".join([it.text, *it.phrases, *it.spelt]))}
    linked = {word for it in wanted.words for word in words(it.text)} | set(
        filter(vocabulary.forms, words(tagging.text))
    )
    least = _CHATTER if wanted.names_a_kind else _CHATTER_ALONE
    is_short = len(tagging.words) < _A_STORY
    weights: dict[str, float] = {}
    for word in (it for it in tagging.words if roles.get(it.start, "need") in _WANTING):
        role = roles.get(word.start)
        chance = min(sum(word.chances.get(it, 0) for it in _WANTING), 1)
        chance = max(chance, _IN_A_NEED) if role == "need" else chance
        for key in words(expand_chat(word.text)):
            is_named = (role == "what" and key in linked) or key in ruled_out or vocabulary.is_generic(key)
            is_filler = chance < _HARDLY_WANTED and is_short and commonness(key) > _TELLING
            weights[key] = _ALREADY_NAMED if is_named or is_filler else least + (1 - least) * math.sqrt(chance)
    return weights


def _flag(concept: lore.Concept, fields: Fields, *, is_denied: bool) -> Words | None:
    """Return the yes or the no of a column that has the concept's very name."""
    column = fields.labelled(concept.written)
    return presence_in(column, negated=is_denied) if column else None
