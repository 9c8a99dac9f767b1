"""Decide which ground each part of a sentence speaks of."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from tertulia.answer.claims.alignment import Alignment, Fault, align
from tertulia.answer.claims.evidence import Evidence
from tertulia.answer.claims.grammar import opens_plural, owns
from tertulia.answer.claims.matching import find_matches
from tertulia.answer.claims.rivals import outdone_elsewhere
from tertulia.answer.claims.terms import NEGATION, Term
from tertulia.spanish.frequency import commonness

_UNCITED = 0.3
_ANOTHER_PART = 0.4
_FAULT = 1.0
"""What a plan pays, in missing words, for a ground that the model did not cite, for a cut and for a fault.

A fault has a price so that a ground which contradicts the sentence wins over one which hardly touches it.
"""
_MOST_CUTS = 16
_EVERYDAY = 4.0
"""A word this common that opens a title has its capital for that."""
_AUXILIARIES = frozenset(("es", "son", "fue", "fueron", "ha", "han", "se", "esta", "estan", "tiene", "tienen"))


@dataclass(frozen=True, slots=True)
class Plan:
    """The parts of a sentence, each laid over its ground."""

    parts: tuple[Alignment, ...]

    @property
    def fault(self) -> Fault | None:
        return next((part.fault for part in self.parts if part.fault), None)


class Attribution:
    """The ways to share one sentence's terms among the grounds."""

    def __init__(self, terms: list[Term], grounds: Sequence[Evidence], cited: Sequence[int]) -> None:
        self._terms = terms
        self._grounds = grounds
        self._cited = cited
        self._matches = [find_matches(terms, evidence) for evidence in grounds]
        self._records = [place for place, evidence in enumerate(grounds) if evidence.is_record]
        self._nearby = [self._in_other_prose(place) for place in range(len(grounds))]
        self._titled = [
            {term for term in terms if any(piece is evidence.title for piece, _ in matches[term]) and term.weight}
            for evidence, matches in zip(grounds, self._matches, strict=True)
        ]

    def best(self) -> Plan:
        """Return the plan that leaves least unsupported."""
        if shared := self._shared_predicate():
            return shared
        plans = [Plan((self._align(self._terms, place),)) for place in range(len(self._grounds))]
        best = min(plans, key=self._cost)
        if len(self._grounds) > 1 and self._cost(best) > _ANOTHER_PART and (split := self._split()):
            best = min(best, split, key=self._cost)
        if not best.fault and (figure := self._borrowed(best.parts[0])):
            best.parts[0].fault = Fault("is not the cited record's", figure)
        return Plan((*best.parts, *self._lenders(best)))

    def _lenders(self, plan: Plan) -> Iterator[Alignment]:
        """Yield the grounds of the names that a plan brings in from elsewhere, so that they are cited too."""
        brought = [term for part in plan.parts for term in part.terms if term.kind == "name" and not part.matches[term]]
        for place in sorted(range(len(self._grounds)), key=lambda place: place not in self._cited):
            matches = self._matches[place]
            if any(matches[term] for term in brought) and place not in self._records and not plan.fault:
                yield self._align(brought, place)
                brought = [term for term in brought if not matches[term]]

    def _borrowed(self, part: Alignment) -> Term | None:
        """Return the figure of a "cuesta $200" that cites a record with another price.

        The sentence is about the record that it cites, so moving its marker would hide a lie.
        """
        subjects = [term for term in part.terms if self._identifies(term, part.place)]
        if part.place in self._cited or len(subjects) > (not part.evidence.is_record):
            return None
        cited = [self._grounds[place] for place in self._records if place in self._cited]
        figures = (term for term in part.terms if term.value and any(it.first(term.value.kind) for it in cited))
        return next(figures, None)

    def _cost(self, plan: Plan) -> float:
        cost = sum(part.missing + _UNCITED * (part.place not in self._cited) for part in plan.parts)
        return cost + _ANOTHER_PART * (len(plan.parts) - 1) + _FAULT * (plan.fault is not None)

    def _align(self, terms: list[Term], place: int) -> Alignment:
        alignment = align(terms, place, self._grounds[place], self._matches[place], self._nearby[place])
        if not alignment.fault and (stray := self._of_another_record(alignment)):
            alignment.fault = Fault("belongs to another record", stray)
        if not alignment.fault and (figure := outdone_elsewhere(terms, place, self._grounds, self._matches)):
            alignment.fault = Fault("is not what the evidence gives for this", figure)
        return alignment

    def _in_other_prose(self, place: int) -> set[Term]:
        """Return the words and names that prose may take from other prose. A figure or a promise stays where it is."""
        if place in self._records:
            return set()
        prose = [matches for other, matches in enumerate(self._matches) if other not in (place, *self._records)]
        takes_names = not self._is_about_another(place)
        free = (term for term in self._terms if (term.kind == "name" and takes_names) or not term.is_exact)
        return {term for term in free if any(matches[term] for matches in prose)}

    def _is_about_another(self, place: int) -> bool:
        """Whether a ground's title names someone or something that the sentence does not."""
        title = self._grounds[place].title.terms
        names = {it.key for it in title if it.kind == "name" and (it.start or commonness(it.key) < _EVERYDAY)}
        return bool(names) and names <= self._unsaid_title(place)

    def _of_another_record(self, part: Alignment) -> Term | None:
        """Return a word that makes the part a claim about some other record than its own."""
        has_figure = any(term.value for term in part.terms)
        if not part.evidence.is_record and not has_figure:
            return None
        own = self._titled[part.place].intersection(part.terms)
        for other in self._records:
            named = self._titled[other].intersection(part.terms)
            for term in part.terms:
                is_its_value = part.evidence.is_record and self._is_value(term, other)
                if term.weight and not part.credit[term] and (term in named or is_its_value):
                    return term
            if named and part.evidence.is_record and self._fits_better(other, part, named, own, has_figure):
                return min(named, key=lambda term: term.place)
        return None

    def _fits_better(self, other: int, part: Alignment, named: set[Term], own: set[Term], has_figure: bool) -> bool:
        """Whether the part names `other`: "X2" is not "X2 Pro", nor the record whose description mentions it."""
        if named == own:
            return self._unsaid_title(other) < self._unsaid_title(part.place)
        extra = [term for term in named - own if term.kind != "figure" and not self._is_value(term, part.place)]
        return has_figure and named > own and any(term.kind != "word" or not own for term in extra)

    def _unsaid_title(self, place: int) -> set[str]:
        said = {known for matches in self._matches[place].values() for _, known in matches}
        return {term.key for term in self._grounds[place].title.terms if term not in said}

    def _is_value(self, term: Term, place: int) -> bool:
        return any(piece.is_field and known not in piece.label for piece, known in self._matches[place][term])

    def _identifies(self, term: Term, place: int) -> bool:
        if not self._grounds[place].is_record:
            return term.weight > 0 and not term.value and bool(self._matches[place][term])
        after_article = bool({"el", "la", "los", "las", "uno", "una", "otro", "otra"} & set(term.lead[-2:]))
        is_amount = term.value is not None and term.value.kind != "year"
        if term in self._titled[place] and not term.value:
            return True
        return after_article and (term in self._titled[place] or (self._is_value(term, place) and not is_amount))

    def _split(self) -> Plan | None:
        terms = self._terms
        cuts = [term.place for term in terms[1:] if self._may_open_a_part(term)][:_MOST_CUTS]

        @cache
        def rest(start: int, previous: int | None) -> Plan | None:
            plans = []
            for end in [*(cut for cut in cuts if cut > start), len(terms)]:
                for place in range(len(self._grounds)):
                    if place == previous or not self._may_stand_alone(terms[start:end], place, previous):
                        continue
                    part = aligned(start, end, place)
                    if not part.fault and (after := Plan(()) if end == len(terms) else rest(end, place)):
                        plans.append(Plan((part, *after.parts)))
            return min(plans, key=self._cost, default=None)

        @cache
        def aligned(start: int, end: int, place: int) -> Alignment:
            return self._align(terms[start:end], place)

        return rest(0, None)

    def _may_open_a_part(self, term: Term) -> bool:
        previous = self._terms[term.place - 1]
        if term.clause != previous.clause:
            return True
        if not self._records and _AUXILIARIES.intersection(term.lead):
            # The subject may come from one place, and what is said of it from another.
            return True
        is_linked = bool({"que", "como", "contra"} & set(term.lead)) or previous.key in ("frente", "debajo", "encima")
        return is_linked or (bool(term.lead) and any(term in self._titled[place] for place in self._records))

    def _may_stand_alone(self, terms: list[Term], place: int, previous: int | None) -> bool:
        """A part takes a ground of its own only by naming it, and only for the figures that go with the name."""
        matches = self._matches[place]
        own = [term for term in terms if term not in self._nearby[place]]
        if any(term.is_exact and not matches[term] and not term.is_negated for term in own):
            return False
        subject = next((term for term in terms if self._identifies(term, place)), None)
        if not subject:
            return False
        exact = [term for term in terms if term.is_exact]
        if not self._grounds[place].is_record:
            is_a_bare_predicate = previous is not None and bool(_AUXILIARIES.intersection(terms[0].lead[:1]))
            if is_a_bare_predicate and self._is_about_another(place):
                return False
            return all(term.clause >= subject.clause for term in exact)
        if previous is None:
            return True
        if self._titled[place] != self._titled[previous] and not any(
            (self._identifies(term, place) or term in self._titled[place]) and not self._matches[previous][term]
            for term in terms
        ):
            return False
        return owns(subject, exact, self._terms)

    def _shared_predicate(self) -> Plan | None:
        """Return the plan for "A y B son automáticos" or "ambos cuestan…", which must hold of each record."""
        verb = next((term for term in self._terms if opens_plural(term)), None)
        if not verb or len(self._records) < 2:
            return None
        predicate = self._terms[verb.place :]
        subjects = self._subjects(self._terms[: verb.place])
        if len(subjects) < 2 and {"ambos", "ambas"} & {word for term in self._terms for word in term.lead}:
            cited = [place for place in self._records if place in self._cited]
            subjects = [(place, self._terms[: verb.place]) for place in (cited if len(cited) > 1 else self._records)]
        if len(subjects) < 2:
            return None
        in_turn = [term for term in predicate if term.is_exact] if predicate[-1].key == "respectivamente" else []
        parts = []
        for number, (place, subject) in enumerate(subjects):
            others = set(in_turn) - set(in_turn[number :: len(subjects)])
            parts.append(self._align([*subject, *(term for term in predicate if term not in others)], place))
        return Plan(tuple(parts))

    def _subjects(self, terms: list[Term]) -> list[tuple[int, list[Term]]]:
        """Return the records that are listed in `terms`, each with the terms that name it."""
        groups: list[list[Term]] = []
        for term in terms:
            if not groups or {"y", "e", "como", ",", NEGATION} & set(term.lead):
                groups.append([])
            groups[-1].append(term)
        subjects = []
        for group in groups:
            if named := [place for place in self._records if any(self._identifies(term, place) for term in group)]:
                plans = (Plan((self._align(group, place),)) for place in named)
                subjects.append((min(plans, key=self._cost).parts[0].place, group))
            elif any(term.weight for term in group):
                return []
        return subjects if len({place for place, _ in subjects}) == len(subjects) else []
