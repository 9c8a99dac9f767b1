"""Read the words of one span as values of a collection, and tell which of them it lacks."""

import re
from dataclasses import dataclass, field, replace

from tertulia.content.keys import denial_key, plain_key
from tertulia.core.records import Column
from tertulia.core.search import SIZE, STOCK, Bound, Search, Words
from tertulia.search.qualities import is_adjective_like, is_quality
from tertulia.search.vocabulary import Vocabulary, keys_of
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular, undiminished
from tertulia.spanish.measures import dimensions, measure_key, measures
from tertulia.spanish.negation import NEGATORS, denied_words
from tertulia.spanish.quantities import write_figures
from tertulia.spanish.verbs import is_plainly_a_verb, is_verb
from tertulia.spanish.words import STOP_WORDS, WORD, word_key, words
from tertulia.store.rows import Match, Selection
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.matching import Matcher
from tertulia.understanding.linking.phrases import GRAMMAR, Phrase
from tertulia.understanding.linking.values import Matched

_CONTAINERS = frozenset(GRAMMAR["containers"].split())
_LEVELS = GRAMMAR["levels"].split()
_MOST_WORDS = 14
_AN_ACCOUNT = 5
_RARE, _COMMON, _EVERYDAY = 3.3, 4.0, 5.3
_HAVE_OR_NOT = ("parking", "sale_price", "list_price", "warranty", "discount")


@dataclass(frozen=True, slots=True)
class Stranger:
    """A word that the collection lacks."""

    typed: str
    opens: bool
    """Whether it is a noun that opens its span, where the thing sought stands."""
    is_a_name: bool
    """Whether no other record would make up for it: a brand, a model, a colour."""
    is_a_subject: bool
    """Whether it is a noun that says what a record is about. In "fotos viejas de Lota" the first two words are not."""


@dataclass(slots=True)
class Named:
    words: list[Words] = field(default_factory=list)
    bounds: list[Bound] = field(default_factory=list)
    strangers: list[Stranger] = field(default_factory=list)
    mended: dict[str, str] = field(default_factory=dict)
    names_records: bool = False


class Namer:
    def __init__(self, vocabulary: Vocabulary, fields: Fields, search: Search | None, is_staff: bool) -> None:
        self._vocabulary, self._fields, self._search, self._is_staff = vocabulary, fields, search, is_staff
        self._matcher = Matcher(vocabulary)

    def read(self, phrase: Phrase) -> Named:
        if title := self.title(phrase.text):
            return Named([title])
        if " " not in phrase.text and (code := self._private(" ".join(keys_of(phrase.text)))) and code.condition:
            return Named([code.condition])
        named, typed = Named(), {word_key(word): word for word in WORD.findall(phrase.text)}
        is_spelt_so = phrase.folded.isalpha() and self._vocabulary.is_in_titles([phrase.folded])
        text = self._take_sizes(phrase.folded if is_spelt_so else write_figures(phrase.folded), named)
        says_without = phrase.role == "not" and (phrase.before[-1:] == ("sin",) or self._is_only_denied(keys_of(text)))
        if says_without and (lacking := self._without(["sin", *keys_of(text)])):
            return Named([lacking.condition] if lacking.condition else [])
        run, at, opens = list(keys_of(text))[:_MOST_WORDS], 0, True
        while at < len(run):
            key, previous = run[at], run[at - 1] if at else "".join(phrase.before[-1:])
            negated = phrase.role == "not" or (at > 0 and previous in NEGATORS)
            negated |= self._is_a_denied_flag(key, phrase)
            found = self._match(run[at:], previous, negated, named)
            if found and found.is_a_guess and opens and len(run) == 1 and self._asks_for_a_thing(phrase):
                # A speaker that is "portátil" is no laptop.
                found = None
            if found and found.condition:
                named.words.append(self._as_typed(found, typed, negated))
                named.mended |= {typed.get(key, key): named.words[-1].text} if found.mended else {}
            elif (
                found is None
                and not negated
                and (stranger := self._stranger(key, typed, previous, opens, bool(named.strangers)))
            ):
                is_a_carrier = not named.words and _is_followed_by_its_subject(phrase, stranger.typed)
                is_a_subject = stranger.is_a_subject and not is_a_carrier and not _only_qualifies(phrase, key, named)
                named.strangers.append(replace(stranger, is_a_subject=is_a_subject))
            opens &= bool(found and not found.condition and not self._vocabulary.is_generic(key))
            at += found.length if found else 1
        if phrase.role == "not" and len(named.words) > 1:
            # "Del fondo judicial" rules out that fonds, and not every fonds.
            named.words = [it for it in named.words if not it.text.lower().startswith(tuple(_LEVELS))] or named.words
        return named

    def _is_a_denied_flag(self, key: str, phrase: Phrase) -> bool:
        """Read "lo que no está digitalizado", however it is tagged."""
        column = self._fields.column(self._fields.named(key))
        return bool(column and column.meaning == "flag") and key in denied_words(
            " ".join([*phrase.before[-3:], phrase.text])
        )

    def _asks_for_a_thing(self, phrase: Phrase) -> bool:
        return (
            self._vocabulary.collection.preset == "shop" and not self._search and not is_adjective_like(phrase.folded)
        )

    def title(self, text: str) -> Words | None:
        """Return a title that would be misread word by word: "Cien años de soledad", "No oyes ladrar los perros"."""
        keys = keys_of(text)
        is_risky = any(key in STOP_WORDS or key in NEGATORS or write_figures(key) != key for key in keys)
        if len(keys) < 3 or not is_risky or not all(self._vocabulary.is_in_titles([key]) for key in keys):
            return None
        titled = Selection(self._vocabulary.collection.name, (Match((" ".join(keys),), ("title",)),))
        return Words(text=text, phrases=(" ".join(keys),)) if self._vocabulary.library.index.exists(titled) else None

    def is_a_whole_title(self, phrase: Phrase) -> bool:
        """Whether an article and one word are all that a record is called: "La vegetariana"."""
        if len(phrase.words) != 1 or not any(it.in_lead for it in self._vocabulary.forms(phrase.words[0])):
            return False
        opening = Selection(self._vocabulary.collection.name, (Match((phrase.words[0],), ("lead",)),))
        said = [*phrase.before[-1:], *phrase.words]
        return any(words(it.title) == said for it in self._vocabulary.library.index.select(opening, _MOST_WORDS))

    def _take_sizes(self, folded: str, named: Named) -> str:
        """Return the text less the sizes that are named with the thing: "manguera 25 m"."""
        for start, end, key in reversed(dimensions(folded)):
            if self._vocabulary.sizes("x") and not re.fullmatch(r"4x[24]", folded[start:end]):
                named.words.append(Words(text=folded[start:end], phrases=(key,), slot=SIZE))
                folded = f"{folded[:start]} {folded[end:]}"
        for size in reversed(measures(folded)):
            if self._vocabulary.sizes(size.base) and not self._vocabulary.cells_with(folded[size.start : size.end]):
                keys = (measure_key(size.base, size.value), *self._vocabulary.spans_holding(size.base, size.value))
                named.words.append(Words(text=folded[size.start : size.end], phrases=keys, slot=SIZE))
                folded = f"{folded[: size.start]} {folded[size.end :]}"
        return folded

    def _as_typed(self, found: Matched, typed: dict[str, str], negated: bool) -> Words:
        assert found.condition
        written = " ".join(typed.get(word, word) for word in found.condition.text.split(" "))
        says_it_itself = found.condition.text.lower().startswith(("sin ", "no ")) or found.is_settled
        return found.condition.model_copy(update={"negated": negated and not says_it_itself, "text": written})

    def _match(self, run: list[str], previous: str, negated: bool, named: Named) -> Matched | None:
        """Match the first words of a run. `Matched(1, None)` passes over a word that sets nothing."""
        key, matcher, vocabulary = run[0], self._matcher, self._vocabulary
        found = matcher.exact(run)
        is_long = found and found.length > 1 and (key not in STOP_WORDS or (found.condition and found.condition.cells))
        if is_long and key != "con":
            return found
        if key == "sin" and (without := self._without(run)):
            return without
        condition = found.condition if found else None
        # "Té" and "sobre" are things where titles open with them.
        says_something = condition and (condition.cells if len(key) == 1 else condition.leads and not named.words)
        if key in STOP_WORDS and not says_something:
            return Matched(1, None)
        if vocabulary.is_generic(undiminished(key)) and not matcher.is_a_value(key):
            named.names_records = True
            return Matched(1, None)
        if by_field := self._as_field(run, found, negated, named):
            # A fan "con luz" has a part, though a column is called so too.
            is_a_part = previous == "con" and len(run) == 1 and not by_field.condition and not named.bounds
            return found if found and is_a_part else by_field
        is_a_kind = condition and (condition.leads or condition.cells)
        # In "cerveza en lata" the container is what is asked for.
        is_asked_for = is_a_kind or (condition and len(run) == 1 and vocabulary.is_in_titles([key]))
        if singular(key) in _CONTAINERS and (not is_asked_for or self._leads_on(run)):
            return Matched(1, None)
        if key.isdecimal() and (again := self._numbered(key, previous)):
            return again
        if found:
            named.names_records |= found.names_all
            return found
        return self._private(key) or matcher.homophone(key) or matcher.loose(key)

    def _leads_on(self, run: list[str]) -> bool:
        """Whether the thing comes after its container, and no title has the two."""
        following = self._matcher.exact(run[1:]) if len(run) > 1 else None
        is_a_thing = following and following.condition and (following.condition.leads or following.condition.cells)
        return bool(is_a_thing) and not self._vocabulary.has_phrase(" ".join(run[:2]))

    def _stranger(
        self, key: str, typed: dict[str, str], previous: str, opens: bool, follows_a_stranger: bool
    ) -> Stranger | None:
        written, frequency = typed.get(key, key), commonness(key)
        # In "cinta de embalar" the verb is part of the thing's name.
        is_a_rare_verb = is_plainly_a_verb(key) and not follows_a_stranger
        is_a_verb = not written.istitle() and ((is_verb(key) and frequency > _RARE) or is_a_rare_verb)
        is_a_verb |= previous in ("que", "porque", "se") and key.isalpha() and not written.istitle()
        if is_a_verb or (key.isalpha() and (len(key) <= 2 or frequency > _EVERYDAY)):
            return None
        is_a_noun = (
            not is_adjective_like(key) and not is_adjective_like(undiminished(key)) and not key.endswith("isimo")
        )
        is_rare = (is_a_noun or opens) and commonness(undiminished(key)) < _RARE and frequency < _RARE
        is_a_name = is_quality(key) or not key.isalpha() or previous == "marca" or is_rare
        # With nothing before it, a plural such as "cortinas" is a thing, however it ends.
        is_a_thing = is_a_noun or (not self._search and key.endswith("s") and not is_quality(key))
        return Stranger(written, opens and is_a_thing, is_a_name, is_a_noun)

    def _is_only_denied(self, keys: tuple[str, ...]) -> bool:
        """Whether the records that have a word all deny it, so that ruling it out would rule out the very ones."""
        if len(keys) != 1 or not (forms := tuple(it.word for it in self._vocabulary.forms(keys[0]))):
            return False
        having, denying = (Match(it, ("title", "label", "text")) for it in (forms, tuple(map(denial_key, forms))))
        affirming = Selection(self._vocabulary.collection.name, (having,), excluded=(denying,))
        return not self._vocabulary.library.index.exists(affirming)

    def _without(self, run: list[str]) -> Matched | None:
        """ "Sin mango" is a phrase where the collection has it. Otherwise "sin" excludes."""
        column = self._fields.column(self._fields.named(run[1])) if len(run) > 1 else None
        if len(run) < 2 or (column and column.meaning == "flag"):
            return None
        forms = [it.word for it in self._vocabulary.forms(run[1])]
        phrases = tuple(phrase for form in forms if self._vocabulary.has_phrase(phrase := f"sin {form}"))
        return (
            Matched(2, Words(text=f"sin {run[1]}", phrases=phrases, slot=f"#{singular(run[1])}")) if phrases else None
        )

    def _numbered(self, key: str, previous: str) -> Matched | None:
        """Read a figure with the word before it ("mazda 3"). After "tomo 168", "el 170" is another tomo."""
        slots = [it.slot[1:] for it in self._search.words if it.slot and it.slot[0] == "#"] if self._search else []
        pairs = [(previous, key)] if previous and previous not in STOP_WORDS else []
        pairs += [pair for slot in slots for pair in ((slot, key), (key, slot))]
        found = next(filter(None, (self._matcher.pair(*pair) for pair in pairs)), None)
        return Matched(1, found) if found else None

    def _as_field(self, run: list[str], found: Matched | None, negated: bool, named: Named) -> Matched | None:
        """Read a word that names a column: it introduces its value, or wants it to be there."""
        name, concept = self._fields.named(undiminished(run[0])), self._fields.concept_named(run[0])
        column = self._fields.column(name)
        if name == STOCK or concept == "stock" or singular(run[0]).startswith(("disponibl", "agotad")):
            named.bounds.append(Bound(field=STOCK, negated=run[0].startswith("agotad") != negated))
            return Matched(1, None)
        if column and len(run) > 1 and (value := self._value_of(column, run[1:])):
            return Matched(2, value)
        is_a_thing = found and found.condition and (found.condition.leads or found.condition.cells)
        if is_a_thing and not (column and column.meaning == "flag"):
            return None
        if column and column.meaning in ("quantity", "money") and column.concept in _HAVE_OR_NOT:
            named.bounds.append(Bound(field=column.name, low=0, strict=True, negated=negated))
            return Matched(1, None)
        if column and (presence := presence_in(column, negated)):
            length = 1 + sum(1 for _ in filter(set(keys_of(column.label)).__contains__, run[1:3]))
            return Matched(length, presence, is_settled=True)
        return (
            Matched(1, None) if (name and (column or not found)) or (concept and not found and len(run) > 1) else None
        )

    def _value_of(self, column: Column, run: list[str]) -> Words | None:
        """Match "talle 42" or "color rojo" in that very column."""
        held = self._vocabulary.cells_with(plain_key(run[0]))
        cells = [it for it in held if it.column.name == column.name and it.keys == (run[0],)]
        if not cells or (len(run) > 1 and (longer := self._matcher.exact(run)) and longer.length > 1):
            return None
        return Words(text=cells[0].value, cells=tuple((column.name, it.value) for it in cells), slot=column.name)

    def _private(self, key: str) -> Matched | None:
        """Staff may look for a code in the private columns."""
        if not self._is_staff or not any(map(str.isdigit, key)):
            return None
        wanted = Selection(self._vocabulary.collection.name, (Match((key,), ("private",)),))
        condition = Words(text=key, phrases=(key,), private=True, leads=True)
        return Matched(1, condition) if self._vocabulary.library.index.exists(wanted) else None


def _is_followed_by_its_subject(phrase: Phrase, word: str) -> bool:
    said = [*phrase.words, *phrase.after[:1]]
    following = said[said.index(word_key(word)) + 1 :][:2] if word_key(word) in said else []
    is_dated = any(map(str.isdecimal, phrase.after[:4])) and {"de", "del", "sobre"}.isdisjoint(phrase.words)
    return not {"de", "del", "sobre"}.isdisjoint(following) and not is_dated


def _only_qualifies(phrase: Phrase, key: str, named: Named) -> bool:
    """Whether a common word comes right after a kind of record ("fotos antiguas"), or is one of a long account."""
    if key not in phrase.words or commonness(key) < _COMMON:
        return False
    previous = phrase.words[: phrase.words.index(key)][-1:]
    follows_a_kind = bool(named.words and named.words[-1].slot) and STOP_WORDS.isdisjoint(previous)
    return follows_a_kind or len(phrase.words) >= _AN_ACCOUNT


def presence_in(column: Column, negated: bool) -> Words | None:
    """Read "con cochera" or "que se pueda financiar", if the column has a yes and a no."""
    if column.meaning == "flag":
        holds = not negated or column.label.startswith(("sin ", "libre "))
        text = column.label if holds else f"no {column.label}"
        return Words(text=text, cells=((column.name, str(holds)),), slot=column.name)
    if not (denials := [value for value in column.values if re.match(r"(?i)(?:sin|no)\b", value)]):
        return None
    values = denials if negated else [value for value in column.values if value not in denials]
    text = values[0] if len(values) == 1 else column.label
    return Words(text=text, cells=tuple((column.name, value) for value in values), slot=column.name)
