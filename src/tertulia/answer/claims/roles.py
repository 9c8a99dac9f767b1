"""Catch a claim in which the one who does a thing and the one it is done to have changed places."""

import re
from collections.abc import Iterator

from tertulia.answer.claims.evidence import Piece
from tertulia.answer.claims.matching import Matches
from tertulia.answer.claims.terms import Term

_PREPOSITIONS = frozenset(("a", "en", "con", "para", "por", "contra", "sobre", "ante", "que", "de"))
_BEING = frozenset(("es", "son", "fue", "fueron", "era", "eran", "sido", "ser", "sera", "seran", "esta", "estan"))
_PARTICIPLE = re.compile(r"(?:[ai]d|t|ch)[oa]s?$")
_OBJECT_PRONOUNS = frozenset(("lo", "la", "los", "las"))


def swapped(terms: list[Term], matches: Matches, pieces: list[Piece]) -> Term | None:
    """Return the claim's subject, if the evidence has it after the same verb, where the claim has someone else."""
    crossings = (_crossing(verb, terms, known, piece, matches) for verb, piece, known in _verbs(terms, matches, pieces))
    return next(filter(None, crossings), None)


def _verbs(terms: list[Term], matches: Matches, pieces: list[Piece]) -> Iterator[tuple[Term, Piece, Term]]:
    """Yield each word that may be a predicate, with where the evidence has it in a voice that can be compared."""
    for verb in filter(_may_be_a_predicate, terms):
        for piece, known in matches[verb]:
            voices = {_voice(verb), _voice(known)}
            if piece in pieces and "inverted" not in voices and (len(voices) == 1 or voices == {"active", "passive"}):
                yield verb, piece, known


def _may_be_a_predicate(term: Term) -> bool:
    is_in_a_phrase = term.preposition in _PREPOSITIONS - {"que"}
    return term.kind == "word" and term.place > 0 and not is_in_a_phrase


def _voice(verb: Term) -> str:
    """In "los paga el cliente" and "se venden pisos" the subject may come last. A noun's article reads the same."""
    if _OBJECT_PRONOUNS.intersection(verb.lead[-1:]) or (verb.lead[-1:] == ("se",) and verb.key.endswith("n")):
        return "inverted"
    if _BEING.intersection(verb.lead) and _PARTICIPLE.search(verb.key):
        return "passive"
    if {"me", "te", "nos"}.intersection(verb.lead):
        return "addressed"
    return "reflexive" if "se" in verb.lead else "active"


def _crossing(verb: Term, terms: list[Term], known: Term, piece: Piece, matches: Matches) -> Term | None:
    def places(term: Term) -> list[Term]:
        return [other for found, other in matches[term] if found is piece]

    subjects, known_subjects = _subject(verb, terms), _subject(known, piece.terms)
    objects, known_objects = _objects(verb, terms), _objects(known, piece.terms)
    if _voice(verb) != _voice(known):
        # The passive turns them round, so here it is a fault to leave them where they were.
        is_kept = any(set(places(term)) & set(known_subjects) for term in subjects)
        roles = {(role, known_objects.get(other)) for term, role in objects.items() for other in places(term)}
        return subjects[-1] if is_kept and roles & {("", "por"), ("por", "")} else None
    demoted = {role for term, role in objects.items() if places(term) and set(places(term)) <= set(known_subjects)}
    # The evidence may leave its subject unsaid: "persigue a los gatos".
    demoted |= {role for term, role in objects.items() if term.kind == "name" and term.role and not places(term)}
    for subject in subjects:
        was_an_object = places(subject) and all(other in known_objects for other in places(subject))
        if was_an_object and demoted & {known_objects[other] for other in places(subject)}:
            return subject
    return None


def _subject(verb: Term, terms: list[Term]) -> list[Term]:
    """Return the nearest phrase before a verb that no preposition opens, with its "de" and its asides."""
    phrase: list[Term] = []
    for term in reversed([term for term in terms if term.start < verb.start]):
        phrase.append(term)
        opens = not term.place or (term.lead and term.preposition != "de")
        if opens and term.preposition in _PREPOSITIONS - {"que"}:
            phrase = []
        elif opens and term.weight and term.lead != (",",):
            return phrase
    return phrase


def _objects(verb: Term, terms: list[Term]) -> dict[Term, str]:
    """Return the terms after a verb in its clause, each with the preposition that opens its phrase."""
    roles: dict[Term, str] = {}
    role = ""
    for term in terms:
        if term.start > verb.start and term.clause == verb.clause:
            if term.preposition in _PREPOSITIONS - {"de"}:
                role = term.preposition
            is_a_complement = term.preposition == "de" and (term.kind == "word" or not roles)
            if not is_a_complement:
                roles[term] = "" if role == "a" else role
    return roles
