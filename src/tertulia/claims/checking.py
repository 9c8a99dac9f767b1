"""Check one sentence against the evidence."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from tertulia.claims import talk
from tertulia.claims.alignment import Alignment, Fault
from tertulia.claims.attribution import Attribution, Plan
from tertulia.claims.comparisons import find_comparisons, holds
from tertulia.claims.evidence import Evidence, read_evidence
from tertulia.claims.scoring import score
from tertulia.claims.stream import LONGEST_SENTENCE
from tertulia.claims.terms import Term, read_terms, shadow
from tertulia.claims.verbatim import check_code, is_code, unquoted
from tertulia.claims.verdict import Ground, Support, Verdict
from tertulia.encoders import Models

_THESE_FEW = re.compile(
    r"\b(?:(?:estas|estos|las|los) (?:dos|tres|cuatro|cinco)|(?:dos|tres|[23])(?= (?:opciones|alternativas)))\b"
)
_COUNTS = {"dos": 2, "2": 2, "tres": 3, "3": 3, "cuatro": 4, "cinco": 5}


def check(
    sentence: str, grounds: Sequence[Ground], cited: Sequence[int], models: Models | None, *, asked: str = ""
) -> Verdict:
    """Return whether `sentence`, which has no markers, may be shown, and the words of `grounds` that bear it out.

    `cited` are places in `grounds`, from 0. They are a hint, and may be missing, wrong or out of range. `asked` is the
    visitor's message, which is never evidence: it can only make the check stricter.
    """
    if is_code(sentence):
        return check_code(sentence, grounds, cited)
    sentence = unicodedata.normalize("NFC", sentence).strip()
    if len(sentence) > LONGEST_SENTENCE:
        return _refuse("It is too long to check.")
    folded = shadow(sentence)
    if reason := talk.unfit(sentence, folded) or unquoted(sentence, grounds):
        return _refuse(reason)
    if (offer := talk.offer(folded)) and not any(offer in shadow(ground.text) for ground in grounds):
        offer_is_free = offer.startswith("sin ") and any("gratis" in it.text or "gratuit" in it.text for it in grounds)
        if not offer_is_free:
            return _refuse(f'"{offer}" is not in the evidence.')
    evidence = [read_evidence(ground) for ground in grounds]
    terms = _without_counts(read_terms(sentence), folded, evidence)
    is_question = talk.is_question(sentence, folded, terms)
    if not offer and (talk.is_courtesy(folded, terms, asked) or (is_question and not any(it.is_exact for it in terms))):
        return Verdict(True, 1.0, "It is a question or a courtesy.", needs_source=False)
    if is_question:
        terms = _what_it_takes_for_granted(terms)
    if not evidence or not any(term.weight for term in terms):
        return _refuse("Nothing in the evidence bears it out.")
    return _check_claim(sentence, terms, evidence, [place for place in cited if 0 <= place < len(grounds)], models)


def _check_claim(
    sentence: str, terms: list[Term], evidence: list[Evidence], cited: list[int], models: Models | None
) -> Verdict:
    comparisons = find_comparisons(shadow(sentence), evidence)
    terms = _renumbered([term for term in terms if not any(it.covers(term) for it in comparisons)])
    if not terms:
        return _refuse("It does not say what it compares.")
    attribution = Attribution(terms, evidence, cited)
    plan = attribution.best()
    if fault := plan.fault or _borrowed(plan, attribution, [evidence[place] for place in cited]):
        return _refuse(f'"{sentence[fault.term.start : fault.term.end]}" {fault.problem}.')
    if not all(holds(comparison, plan, evidence) for comparison in comparisons):
        return _refuse("The figures do not bear the comparison out.")
    likeness = score(sentence, plan, models)
    supports = tuple(dict.fromkeys(support for part in plan.parts for support in _supports(part)))
    if likeness < 0.5 or not supports:
        lacking = [
            sentence[it.start : it.end] for part in plan.parts for it in part.terms if it.weight and not part.credit[it]
        ]
        detail = f": it lacks {', '.join(dict.fromkeys(lacking))}" if lacking else ""
        return Verdict(False, min(likeness, 0.49), f"The evidence does not say this{detail}.")
    return Verdict(True, likeness, "The evidence bears it out.", supports)


def _refuse(reason: str) -> Verdict:
    return Verdict(False, 0.0, reason)


def _without_counts(terms: list[Term], folded: str, evidence: list[Evidence]) -> list[Term]:
    """In "estas dos opciones" the model counts the records that it was given, which no ground states."""
    records = sum(it.is_record for it in evidence)
    ends = {
        found.end()
        for found in _THESE_FEW.finditer(folded)
        if _COUNTS[found[0].split()[-1]] <= records
        and re.match(r" (?:opciones|alternativas|son|tienen|estan)\b|\W*$|,", folded[found.end() :])
    }
    return _renumbered([term for term in terms if term.end not in ends])


def _what_it_takes_for_granted(terms: list[Term]) -> list[Term]:
    """Of a question, only the figures, names and promises are claims, with whatever a figure is said of."""
    clauses = {term.clause for term in terms if term.is_exact and term.kind != "name"}
    return [term for term in terms if term.is_exact or (term.clause in clauses and not talk.is_chat(term))]


def _renumbered(terms: list[Term]) -> list[Term]:
    for place, term in enumerate(terms):
        term.place = place
    return terms


def _borrowed(plan: Plan, attribution: Attribution, cited: list[Evidence]) -> Fault | None:
    """ "Cuesta $200 [1]" is about the cited record. If that has another price, moving the marker would hide a lie."""
    part = plan.parts[0]
    if not cited or part.evidence in cited or (part.evidence.is_record and attribution.names_a_subject(part)):
        return None
    if not part.evidence.is_record and sum(term.weight > 0 and not term.value for term in part.terms) > 1:
        return None
    for term in part.terms:
        if term.value and any(it.is_record and it.first(term.value.kind) is not None for it in cited):
            return Fault("is not the cited record's", term)
    return None


def _supports(part: Alignment) -> Iterator[Support]:
    """A part that only repeats a title has no words of the text behind it, so the first line stands for them."""
    for piece in sorted(part.pieces or part.evidence.pieces[:1], key=lambda piece: piece.span or (0, 0)):
        if piece.span:
            yield Support(part.place, piece.span)
