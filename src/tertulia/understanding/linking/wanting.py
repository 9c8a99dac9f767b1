"""Gather the spans of a message into what it wants of one collection."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tertulia.core.records import Record
from tertulia.core.search import DATE, LEAD, PRICE, SIZE, Bound, Search, Words, either
from tertulia.dialogue.commands import Asked, Term, Wanted
from tertulia.search.qualities import is_adjective_like, is_quality
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.measures import dimensions
from tertulia.spanish.negation import NEGATORS
from tertulia.spanish.words import STOP_WORDS
from tertulia.understanding.linking.diets import diet_of, known_diet, suiting
from tertulia.understanding.linking.fields import Fields
from tertulia.understanding.linking.figures import LACKING, Figures
from tertulia.understanding.linking.limits import joined, limit
from tertulia.understanding.linking.matching import Matcher
from tertulia.understanding.linking.naming import Named, Namer
from tertulia.understanding.linking.orders import order_of, places_of, unit_of
from tertulia.understanding.linking.phrases import FIGURES, ORDERS, Phrase
from tertulia.understanding.linking.questions import asked_in

_FIRM = 0.7
"""From this chance on, a span is a condition. Under it, it is given up when nothing has it."""
_MUCH_SURER, _EVERYDAY = 0.3, 4.9
_LEAST_LIMIT, _LEAST_MISSING = 0.3, 0.45
_HAVING = ("sin", "libre", "tenga", "llev", "conteng", "com", "tom", "alerg", "intoler")
"""Openings of the words that make an exclusion one of what a thing contains."""


class Linker:
    """Reads spans against one collection, given the search in force and the records in view."""

    def __init__(self, vocabulary: Vocabulary, search: Search | None, shown: Sequence[Record], is_staff: bool) -> None:
        self.vocabulary, self.search = vocabulary, search
        self.fields = Fields(vocabulary, is_staff)
        self.namer = Namer(vocabulary, self.fields, search, is_staff)
        self.figures = Figures(vocabulary, self.fields, search, shown)

    def wanted(self, phrases: Sequence[Phrase]) -> Wanted:
        gathering = _Gathering(self)
        for phrase in phrases:
            gathering.add(phrase)
        return gathering.result()

    def asked(self, phrases: Sequence[Phrase]) -> Asked:
        """Return what the `field` spans ask, and what figures and orders the table has no column for."""
        asked = asked_in([it for it in phrases if it.role == "field"], self.vocabulary, self.fields)
        figures = [figure for it in phrases if it.role in FIGURES for figure in self.figures.read(it)]
        unmeasured = [it for it in phrases if it.role in ORDERS and not order_of(it, self.fields)]
        lacking = [*asked.lacking, *(it.base for it in figures if it.field == LACKING)]
        lacking += asked_in(unmeasured, self.vocabulary, self.fields).lacking
        return asked.model_copy(update={"lacking": tuple(dict.fromkeys(lacking))})


class _Gathering:
    def __init__(self, linker: Linker) -> None:
        self._linker, self._vocabulary = linker, linker.vocabulary
        self._terms: list[Term] = []
        self._last: list[Term] = []
        """Those of the last `what` span, which "o" may offer alternatives to."""
        self._conditions: list[Words] = []
        self._bounds: list[Bound] = []
        self._missing: list[str] = []
        self._maybe_missing: list[str] = []
        """Those of doubtful spans, which count only if nothing else is named."""
        self._unknown: list[str] = []
        self._changes: dict[str, list[str | Words]] = {"drop": [], "other": [], "same": []}
        self._rest: dict[str, Any] = {}

    def add(self, phrase: Phrase) -> None:
        if diet := self._as_diet(phrase):
            self._conditions.append(diet)
        elif phrase.role in ("what", "not"):
            self._name(phrase)
        elif phrase.role in FIGURES and dimensions(phrase.folded) and self._vocabulary.sizes("x"):
            self._name_with_figure(phrase)
        elif phrase.role in FIGURES:
            for alternative in phrase.alternatives():
                self._limit(alternative)
        elif phrase.role in ORDERS and (order := order_of(phrase, self._linker.fields)):
            is_an_extreme = phrase.role in ("least", "most")
            self._rest |= {"order": order, "places": places_of(phrase)} if is_an_extreme else {"beyond": order}
            self._rest["unit"] = unit_of(phrase, self._linker.fields) if order.field == SIZE else ""
        elif phrase.role == "than":
            self._rest["than"] = tuple(Term(words=it) for it in self._linker.namer.read(phrase).words)
        elif phrase.role in self._changes:
            self._change(phrase)

    def result(self) -> Wanted:
        return Wanted(
            terms=tuple(self._terms),
            conditions=tuple({(it.text, it.negated): it for it in self._conditions}.values()),
            bounds=tuple(self._bounds),
            missing=tuple(
                dict.fromkeys(self._missing or ([] if self._terms or self._conditions else self._maybe_missing))
            ),
            unknown=tuple(dict.fromkeys(self._unknown)),
            dropped=tuple(self._changes["drop"]),
            others=tuple(it for it in self._changes["other"] if isinstance(it, str)),
            sames=tuple(it for it in self._changes["same"] if isinstance(it, str)),
            **self._rest,
        )

    def _as_diet(self, phrase: Phrase) -> Words | None:
        """A diet is one however it is tagged: "galletas sin gluten", "que no tenga lactosa", "apto celíacos"."""
        if self._vocabulary.collection.preset != "shop" or phrase.role not in ("diet", "not", "what", "need"):
            return None
        said = [*phrase.before[-3:], *phrase.words]
        if phrase.role == "what" and self._linker.namer.is_a_whole_title(phrase):
            return None
        is_of_the_thing = bool({"sin", "libre", "libres", "apto", "apta", "aptos", "aptas"} & set(said))
        if phrase.role == "diet":
            is_avoided = any(it.startswith((*_HAVING, "no")) for it in [*phrase.before[-5:], *phrase.words])
            if not known_diet(phrase.text) and not is_avoided:
                self._name(replace(phrase, span=replace(phrase.span, role="what", chance=_LEAST_LIMIT)))
                return None
            return suiting(diet_of(phrase.text), "thing" if is_of_the_thing else "visitor", self._vocabulary)
        opening = next((at for at, it in enumerate(phrase.words) if it in NEGATORS or it.startswith("libre")), None)
        is_of_contents = any(it.startswith(_HAVING) for it in phrase.before[-3:]) or "gluten" in phrase.words
        is_avoided = (phrase.role == "not" and is_of_contents) or opening is not None or phrase.before[-1:] == ("sin",)
        avoided = " ".join(phrase.words[opening or 0 :])
        if not (diet := known_diet(avoided, by_substance=is_avoided)):
            return None
        rest = [it for it in phrase.words[:opening] if not known_diet(it) and not it.startswith("apt")]
        if phrase.role == "what" and rest:
            self._name(replace(phrase, span=replace(phrase.span, text=" ".join(rest))))
        return suiting(diet, "thing", self._vocabulary)

    def _name(self, phrase: Phrase) -> None:
        named, chance = self._linker.namer.read(phrase), phrase.span.chance
        self._bounds += named.bounds
        self._conditions += [it for it in named.words if it.negated]
        self._rest["names_records"] = self._rest.get("names_records") or named.names_records
        self._rest["mended"] = (*self._rest.get("mended", ()), *named.mended.items())
        if phrase.role == "not":
            self._conditions += [it for it in named.words if not it.negated]
            return
        is_alternative = phrase.is_alternative and bool(self._last or self._missing)
        if phrase.is_alternative and not self._terms and not self._missing and phrase.gap.strip(" ,¿").startswith("o"):
            self._rest["is_alternative"] = True
        terms = self._as_terms([it for it in named.words if not it.negated], chance)
        if is_alternative and self._last:
            self._offer_instead(terms)
            return
        if is_alternative and terms:
            self._unknown, self._missing = [*self._unknown, *self._missing], []
        self._sort_strangers(_as_one(named, phrase), chance)
        self._last = terms
        for term in terms:
            self._add_term(term)

    def _as_terms(self, found: list[Words], chance: float) -> list[Term]:
        """The thing itself, a column's value and a size are conditions. Any other word may be given up."""
        terms, matcher = [], Matcher(self._vocabulary)
        has_head = any(it.words.is_topic for it in self._terms)
        for words in found:
            is_head = (
                words.is_topic and not has_head and not (matcher.is_slight(words) and any(it.leads for it in found))
            )
            is_exact = bool(words.slot) or any(is_quality(it) or not it.isalpha() for it in words.phrases[:1])
            # "Reloj de pared" is another thing than a watch, where the shop has other things that are so called.
            is_a_complement = has_head and words.is_topic and found[0].is_topic and _is_a_noun(words)
            is_exact |= is_a_complement and not matcher.is_slight(words)
            has_head |= is_head
            terms.append(Term(words=words, weight=round(chance, 3), is_firm=chance >= _FIRM and (is_head or is_exact)))
        return terms

    def _add_term(self, term: Term) -> None:
        """Two values of one column, or two makes, cannot both hold, and so are alternatives."""
        is_cars = self._vocabulary.collection.preset == "cars"
        for at, other in enumerate(self._terms):
            are_makes = is_cars and other.words.leads and term.words.leads
            is_rival = other.words.slot is not None and other.words.slot == term.words.slot
            if is_rival and min(term.weight, other.weight) < _FIRM and abs(term.weight - other.weight) > _MUCH_SURER:
                self._terms[at] = max(term, other, key=lambda it: it.weight)
                return
            if narrower := _narrower(term, other):
                self._terms[at] = narrower.model_copy(update={"is_firm": term.is_firm or other.is_firm})
                return
            if is_rival or are_makes or other.words.overlaps(term.words):
                self._terms[at] = other.model_copy(update={"words": either([other.words, term.words])})
                return
        self._terms.append(term)

    def _offer_instead(self, terms: list[Term]) -> None:
        """Pair each term of "A o B" with its like in A. What is left of B holds for both: "botas o zapatos de dama"."""
        unpaired = [it for it in self._last if it in self._terms]
        has_a_pair = False
        for term in sorted(terms, key=lambda it: it.words.slot == SIZE):
            like = [it for it in unpaired if (it.words.slot, it.words.leads) == (term.words.slot, term.words.leads)]
            if not (held := next(reversed(like or ([] if has_a_pair else unpaired)), None)):
                self._add_term(term)
                continue
            both = held.model_copy(update={"words": _either(held.words, term.words)})
            self._terms[self._terms.index(held)] = self._last[self._last.index(held)] = both
            unpaired.remove(held)
            has_a_pair = True

    def _sort_strangers(self, named: Named, chance: float) -> None:
        """Only the thing itself, or a name, means that nothing can match. Chatter is dropped without a word."""
        has_subject = any(it.words.is_topic for it in self._terms)
        is_an_archive = not self._vocabulary.profile.tiers
        lacks_the_thing = False
        for stranger in named.strangers:
            lacks_the_thing |= stranger.opens and not has_subject
            is_missing = lacks_the_thing or stranger.is_a_name
            if is_an_archive:
                is_missing = stranger.is_a_name or stranger.typed.istitle() or stranger.is_a_subject
            is_common = commonness(fold(stranger.typed)) > _EVERYDAY and stranger.typed.islower()
            # A plural that opens a request says what kind of document will do: "fotos", "papeles".
            is_the_subject = stranger.opens and chance >= _FIRM and not stranger.typed.endswith("s")
            is_everyday = is_an_archive and is_common and not is_the_subject
            if is_an_archive and (not is_missing or (is_everyday and (named.words or has_subject))):
                continue
            if chance >= _FIRM and not is_everyday:
                (self._missing if is_missing else self._unknown).append(stranger.typed)
            elif is_missing and chance > (_LEAST_MISSING if self._linker.search else _LEAST_LIMIT):
                self._maybe_missing.append(stranger.typed)

    def _limit(self, phrase: Phrase) -> None:
        """A figure filters only when it is tied to a column. Otherwise it may be part of a name."""
        figures = self._linker.figures.read(phrase)
        field = figures[0].field if figures else None
        if field == LACKING or phrase.span.chance < _LEAST_LIMIT:
            return
        if field == SIZE and not self._vocabulary.sizes(figures[0].base):
            field = None
        if not field:
            if "fecha" in phrase.words and "sin" in [*phrase.before[-1:], *phrase.words]:
                self._bounds.append(Bound(field=DATE, negated=True))
            elif phrase.role == "exact":
                self._name_with_figure(phrase)
            elif figures:
                self._unknown.append(phrase.text)
            return
        if field == PRICE and (currency := next((it.amount.currency for it in figures if it.amount), None)) != "any":
            self._rest["currency"] = currency
        condition = limit(phrase, figures, self._vocabulary, self._linker.fields)
        if isinstance(condition, Words):
            if condition.negated:
                self._conditions.append(condition)
            else:
                self._add_term(Term(words=condition, weight=phrase.span.chance, is_firm=phrase.span.chance >= _FIRM))
        elif self._bounds and phrase.is_alternative and (both := joined(self._bounds[-1], condition)):
            self._bounds[-1] = both
        else:
            self._bounds.append(condition)

    def _name_with_figure(self, phrase: Phrase) -> None:
        """Read "tomo 168" or "para 7 personas" as words. If no record has the figure, any match is only near."""
        named = self._linker.namer.read(phrase)
        counts_something = len([it for it in phrase.words if it.isalpha() and it not in STOP_WORDS]) > 0
        if counts_something and any(not it.typed.isalpha() for it in named.strangers):
            self._unknown.append(phrase.text)
        else:
            self._name(phrase.as_("what"))

    def _change(self, phrase: Phrase) -> None:
        """Read "olvida el precio", "de otra marca" and "del mismo autor"."""
        linker, fields = self._linker, self._linker.fields
        said = [word for word in phrase.words if word not in STOP_WORDS]
        meant: list[str | Words] = [it for word in said if (it := fields.named(word))]
        if self._vocabulary.leaves_to_titles("brand") and "brand" in map(fields.concept_named, said):
            meant.append(LEAD)
        if phrase.role == "drop" and linker.search:
            figures = linker.figures.read(phrase) if any(not word.isalpha() for word in said) else []
            named = linker.namer.read(phrase.as_("what"))
            meant += [it.field for it in figures if it.field] + [it.field for it in named.bounds]
            meant += [it for it in named.words if any(map(it.overlaps, linker.search.words))]
            meant += [it for it in linker.search.words if it.diet and known_diet(it.text) == known_diet(phrase.text)]
            meant += [DATE] * any(map(fields.is_year, filter(None, map(fields.named, said))))
        self._changes[phrase.role] += meant


def _is_a_noun(words: Words) -> bool:
    return not any(map(is_adjective_like, words.phrases[:1]))


def _as_one(named: Named, phrase: Phrase) -> Named:
    """A thing of which no word is known is missed under its whole name."""
    if len(named.strangers) < 2 or named.words or named.names_records:
        return named
    return replace(named, strangers=[replace(named.strangers[0], typed=phrase.text, opens=True)])


def _narrower(one: Term, other: Term) -> Term | None:
    """Of "camioneta de batea", return the term whose values are some of the other's."""
    cells, others = set(one.words.cells), set(other.words.cells)
    return one if cells and cells < others else other if others and others < cells else None


def _either(first: Words, second: Words) -> Words:
    """Values of two different columns are looked for wherever they stand."""
    both = either([first, second])
    return both if first.slot == second.slot else both.model_copy(update={"slot": None})
