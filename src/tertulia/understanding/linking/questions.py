"""Read what is asked of a record: a column, something that the table has no column for, or words to look for in it."""

from collections.abc import Iterator
from itertools import pairwise

from tertulia.core.search import DATE, DESCRIPTION, LEAD, PRICE, STOCK, Words
from tertulia.dialogue.commands import Asked
from tertulia.search import lore
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.measures import UNITS
from tertulia.spanish.verbs import is_verb, may_be_verb
from tertulia.spanish.words import STOP_WORDS
from tertulia.understanding.linking.fields import CONCEPTS, Fields
from tertulia.understanding.linking.matching import Matcher
from tertulia.understanding.linking.phrases import Phrase

_TELLING = 4.7
_NEARLY_AS_STRONG, _CLEAR = 0.9, 0.55
_MOST_WORDS_OF_A_VALUE = 3
_WE = frozenset(["nos", "nosotros", "nosotras"])
_PLAIN = ("price", "stock", "description")
_CONCEPTS = {"unit_price": "price", "link": "url", "code": "reference"}
"""The tagger's kinds of field that are not named as their concept is."""


def asked_in(phrases: list[Phrase], vocabulary: Vocabulary, fields: Fields) -> Asked:
    named, lacking, sought, questions = list[str](), list[str](), list[Words](), list[str]()
    for phrase in phrases:
        said = [word for word in phrase.words if word not in STOP_WORDS]
        concept = _CONCEPTS.get(phrase.span.field, phrase.span.field)
        if any(fields.concept_named(word) == "citation" for word in said):
            concept = "citation"
        by_word = [it for word in said for it in _fields_named(word, fields)]
        is_a_rate = concept == "other" and any(by == "por" and unit in UNITS for by, unit in pairwise(phrase.words))
        if is_a_rate or (phrase.role == "question" and len(said) >= _MOST_WORDS_OF_A_VALUE):
            # "¿Cuánto cobran por mandarlo a esa sucursal?" and "¿cuántos km da por galón?" only mention a column.
            by_word = []
        by_value = list(_values(said, vocabulary))
        is_ours = concept == "price" and not _WE.isdisjoint([*phrase.before[-3:], *phrase.words, *phrase.after[:3]])
        if is_ours and (cost := fields.of_concept("cost")):
            by_word = [cost]
        elif concept == "price" and not any(map(fields.concept_named, said)):
            # "¿Cuánto cuesta?" is no question about the column of costs.
            by_word = [it for it in by_word if not (column := fields.column(it)) or not column.private]
        is_specific = any(it not in (PRICE, DATE, STOCK, DESCRIPTION) for it in by_word)
        is_specific |= any(fields.concept_named(word) and not fields.named(word) for word in said) and not by_word
        learnt = list(fields.all_of_concept(concept)) if concept in CONCEPTS and not is_specific else []
        columns = [it.slot for it in by_value if it.cells and it.slot and len(said) <= _MOST_WORDS_OF_A_VALUE]
        if found := learnt or by_word:
            named += found
            # "El tamaño de la pantalla" may be in the description, and not in the column of sizes.
            questions += [phrase.text] * (concept not in _PLAIN and any(_is_unaccounted(it, fields) for it in said))
        elif phrase.role == "field" and (found := columns or _evoked_column(phrase, fields)):
            # The column is a guess, so the description may answer too.
            named += found
            questions += [phrase.text] * (len(said) > 1)
        elif "brand" in (concept, *map(fields.concept_named, said)) and vocabulary.leaves_to_titles("brand"):
            named.append(LEAD)
        else:
            concepts = [it for it in [*map(fields.concept_named, said), concept] if it in CONCEPTS]
            lacking += [CONCEPTS[it]["label"] for it in concepts[:1] if it]
            strangers = [
                it for it in said if commonness(it) < _TELLING and not vocabulary.relatives(it) and not is_verb(it)
            ]
            telling = [it for it in by_value if commonness(fold(it.text)) < _TELLING or len(said) == 1]
            sought += [
                *(telling if len(telling) > len(strangers) or not strangers else []),
                *(_sizes(it, vocabulary) for it in concepts[:1] if it and "units" in CONCEPTS[it]),
            ]
            questions.append(phrase.text)
    return Asked(
        fields=tuple(dict.fromkeys(named)),
        lacking=tuple(dict.fromkeys(lacking)),
        words=tuple(sought),
        question=" ".join(questions),
        each_value=bool(named or lacking) and any(map(_asks_for_values, phrases)),
    )


def _fields_named(word: str, fields: Fields) -> list[str]:
    field, concept = fields.named(word), fields.concept_named(word)
    if concept and field and fields.of_concept(concept) == field:
        return list(fields.all_of_concept(concept))
    return [field] if field else []


def _is_unaccounted(word: str, fields: Fields) -> bool:
    return commonness(word) < _TELLING and not (fields.named(word) or fields.concept_named(word) or may_be_verb(word))


def _evoked_column(phrase: Phrase, fields: Fields) -> list[str]:
    """Return the column that a question describes: "¿cuánta gente entra?" asks for that of guests."""
    evoked = lore.evoked(phrase.text, dict.fromkeys(phrase.words, 1.0))
    likeliest = [it for it in evoked if it.strength >= max(_NEARLY_AS_STRONG * evoked[0].strength, _CLEAR)]
    return [column.name for it in likeliest if (column := fields.labelled(it.concept.written))][:1]


def _values(said: list[str], vocabulary: Vocabulary) -> Iterator[Words]:
    """Yield the words of a question that the collection has: "¿es automático?" asks for the gearbox."""
    matcher = Matcher(vocabulary)
    for at in range(len(said)):
        if (found := matcher.exact(said[at:]) or matcher.loose(said[at])) and found.condition:
            yield found.condition
        elif relatives := vocabulary.relatives(said[at]):
            yield Words(text=said[at], phrases=tuple(it.word for it in relatives))


def _sizes(concept: str, vocabulary: Vocabulary) -> Words:
    """A title may give what has no column: "Taladro 750 W"."""
    keys = [key for unit in CONCEPTS[concept]["units"].split() for key in vocabulary.sizes(unit)]
    return Words(text=CONCEPTS[concept]["label"], phrases=tuple(keys))


def _asks_for_values(phrase: Phrase) -> bool:
    """Whether a plural follows "qué" or "cuáles": "¿qué marcas tienen?"."""
    said = [*phrase.before[-2:], *phrase.words]
    nouns = [at for at, word in enumerate(said) if word.endswith("s") and word not in STOP_WORDS and len(word) > 4]
    return any({"que", "cuales", "otros", "otras"} & set(said[max(at - 2, 0) : at]) for at in nouns)
