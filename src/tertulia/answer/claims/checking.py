"""Check one sentence against the evidence."""

import unicodedata
from collections.abc import Iterator, Sequence

from tertulia.answer.claims import talk
from tertulia.answer.claims.alignment import Fault
from tertulia.answer.claims.attribution import Attribution, Plan
from tertulia.answer.claims.causes import invented_cause
from tertulia.answer.claims.comparisons import Comparison, find_comparisons, holds, without
from tertulia.answer.claims.evidence import Evidence, read_evidence
from tertulia.answer.claims.grammar import counts_the_records
from tertulia.answer.claims.qualifiers import dropped
from tertulia.answer.claims.reading import read_terms
from tertulia.answer.claims.scoring import score
from tertulia.answer.claims.stream import LONGEST_SENTENCE
from tertulia.answer.claims.terms import Term, shadow
from tertulia.answer.claims.verbatim import check_code, is_code, unquoted
from tertulia.answer.claims.verdict import Ground, Support, Verdict
from tertulia.answer.claims.wording import Wording, read_wording
from tertulia.models.encoders import Models

_MOST_TERMS = 90
_MOST_FACTS = 40
_STATED = 0.5
"""How much a claim must say of what a condition or a hedge limits, to have dropped it."""


def check(
    sentence: str, grounds: Sequence[Ground], cited: Sequence[int], models: Models | None, *, asked: str = ""
) -> Verdict:
    """Return whether `sentence`, which has no markers, may be shown, and the words of `grounds` that bear it out.

    `cited` are places in `grounds`, from 0. They are a hint, and may be missing, wrong or out of range. `asked` is the
    visitor's message, which is never evidence: it can only make the check stricter.
    """
    wording = examine(sentence, grounds, cited, asked)
    return wording if isinstance(wording, Verdict) else _decide(wording, models)


def examine(sentence: str, grounds: Sequence[Ground], cited: Sequence[int], asked: str = "") -> Verdict | Wording:
    """Return the verdict, if the rules settle it, or else the wording that is left to weigh."""
    if is_code(sentence):
        return check_code(sentence, grounds, cited)
    sentence = unicodedata.normalize("NFC", sentence).strip()
    if len(sentence) > LONGEST_SENTENCE:
        return _refuse("It is too long to check.")
    folded = shadow(sentence)
    if reason := talk.unfit(sentence, folded) or unquoted(sentence, grounds):
        return _refuse(reason)
    evidence = [read_evidence(ground) for ground in grounds]
    records = sum(it.is_record for it in evidence)
    comparisons = find_comparisons(folded, evidence)
    terms = read_terms(without(sentence, comparisons))
    terms = [term for term in terms if not counts_the_records(term, folded, records)]
    if talk.is_question(sentence, folded, terms):
        terms, comparisons = talk.taken_for_granted(terms), []
        if not terms:
            return Verdict(True, 1.0, "It is a question.", needs_source=False)
    elif not comparisons and talk.is_courtesy(folded, terms, asked):
        return Verdict(True, 1.0, "It is a courtesy.", needs_source=False)
    if not evidence or not any(term.weight for term in terms):
        return _refuse("Nothing in the evidence bears it out.")
    if len(terms) > _MOST_TERMS or sum(term.is_exact for term in terms) > _MOST_FACTS:
        return _refuse("It is too long to check.")
    for place, term in enumerate(terms):
        term.place = place
    attribution = Attribution(terms, evidence, [place for place in cited if 0 <= place < len(grounds)])
    return _judge(sentence, attribution.best(), comparisons, evidence)


def _judge(sentence: str, plan: Plan, comparisons: list[Comparison], evidence: list[Evidence]) -> Verdict | Wording:
    if plan.fault:
        return _refuse(_explain(plan.fault, sentence))
    if not all(holds(comparison, plan, evidence) for comparison in comparisons):
        return _refuse("The figures do not bear the comparison out.")
    wording = read_wording(sentence, plan)
    fault = _overstated(wording)
    return _refuse(_explain(fault, sentence)) if fault else wording


def _decide(wording: Wording, models: Models | None) -> Verdict:
    likeness = score(wording, models)
    supports = tuple(dict.fromkeys(_supports(wording.plan)))
    if likeness >= 0.5 and supports:
        return Verdict(True, likeness, "The evidence bears it out.", supports)
    lacking = (term for term in wording.terms if not wording.credit[term])
    words = ", ".join(dict.fromkeys(_quote(term, wording.sentence) for term in lacking))
    return Verdict(False, min(likeness, 0.49), f"The evidence lacks {words}." if words else "The evidence differs.")


def _overstated(wording: Wording) -> Fault | None:
    for left_out in dropped(wording):
        if left_out.share >= _STATED:
            return Fault(f"has a {left_out.qualifier.kind} in the evidence", left_out.term)
    if cause := invented_cause(wording):
        return Fault("is a cause that the evidence does not give", cause)
    return None


def _refuse(reason: str) -> Verdict:
    return Verdict(False, 0.0, reason)


def _explain(fault: Fault, sentence: str) -> str:
    return f"{_quote(fault.term, sentence)} {fault.problem}."


def _quote(term: Term, sentence: str) -> str:
    return f'"{sentence[term.start : term.end]}"'


def _supports(plan: Plan) -> Iterator[Support]:
    """A part that only repeats a title has no words of the text behind it, so the first line stands for them."""
    for part in plan.parts:
        spans = (piece.span for piece in part.pieces or part.evidence.pieces[:1])
        yield from (Support(part.place, span) for span in sorted(filter(None, spans)))
