"""The sentences that might answer a question, and what can be seen in each without a model."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import mul

from tertulia.core.datafiles import load_data
from tertulia.core.records import Part, Passage, Record
from tertulia.search.passages import Found
from tertulia.search.question import Question, Term
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import Span, sentences
from tertulia.spanish.words import stems, words

_DATA = load_data("search", "questions")
_ANSWERS = {kind: re.compile(pattern) for kind, pattern in _DATA["answers"].items()}
_HAS_PRICE = re.compile(_DATA["has_price"])
_LEANING = frozenset(_DATA["leaning"].split())
_NAME = re.compile(r"(?<=[^.!?] )[A-ZÁÉÍÓÚÑ]\w+")
_SHARED_PREFIX = 5
_CHATTY_TERMS = 9
_RERANKED_CHARACTERS = 420


@dataclass(slots=True)
class Candidate:
    """A sentence, list item or table row, with the list or code that it introduces; or code by itself."""

    found: Found
    record: Record
    part: Part
    span: Span
    previous: Span | None
    introduces: tuple[Part, ...]
    signs: dict[str, float] = field(default_factory=dict)
    """What speaks for or against it, by the names that `data/weights.yaml` weighs."""
    score: float = 0.0

    @property
    def passage(self) -> Passage:
        return self.found.stored.passage

    @property
    def text(self) -> str:
        return self.passage.text[self.span[0] : self.span[1]]

    @property
    def extent(self) -> Span:
        """The span, stretched over what it introduces."""
        return self.span[0], self.introduces[-1].end if self.introduces else self.span[1]

    @property
    def code(self) -> Part | None:
        return next((part for part in (self.part, *self.introduces) if part.kind == "code"), None)

    @property
    def leans(self) -> bool:
        """Whether it needs the sentence before it to be understood."""
        return self.previous is not None and next(iter(words(self.text[:30])), "") in _LEANING

    def for_reranker(self, question: Question) -> str:
        """Return the text with as much of its context as holds words of the question that it lacks."""
        text = " ".join(self.passage.text[slice(*self.extent)].split())[:_RERANKED_CHARACTERS]
        previous = self.passage.text[slice(*self.previous)][-_RERANKED_CHARACTERS // 2 :] if self.previous else ""
        for context in (previous, *self.passage.headings[:-3:-1], self.record.title):
            gain = coverage(question.terms, stems(f"{context} {text}")) - coverage(question.terms, stems(text))
            if gain > (0.1 if context is previous else 0.02):
                text = f"{context.rstrip('.')}. {text}"
        return text


def fits(terms: Sequence[Term], held: Collection[str]) -> list[float]:
    """Return how well the stems `held` stand for each term, from 0 to 1."""
    prefixes = {stem[:_SHARED_PREFIX] for stem in held}
    return [
        max((fit for stem, fit in term.stems.items() if stem in held), default=0.0)
        or 0.6 * (len(term.word) > _SHARED_PREFIX and term.word[:_SHARED_PREFIX] in prefixes)
        for term in terms
    ]


def coverage(terms: Sequence[Term], held: Iterable[str]) -> float:
    """Return the weighted share of the terms that the stems `held` stand for."""
    return _share([term.weight for term in terms], fits(terms, set(held)))


def _share(weights: Sequence[float], *rows: Sequence[float]) -> float:
    return sum(map(mul, weights, map(max, *rows) if len(rows) > 1 else rows[0])) / (sum(weights) or 1)


def candidates(question: Question, passages: Sequence[Found], records: Mapping[str, Record]) -> list[Candidate]:
    """Return the candidates of the passages, with their signs."""
    found = []
    for passage in passages:
        record = records[passage.stored.record_id]
        reader = _SignReader(question, passage, record, passages)
        for candidate in _units(passage, record):
            candidate.signs = reader.signs(candidate)
            found.append(candidate)
    return found


def _units(found: Found, record: Record) -> Iterator[Candidate]:
    passage = found.stored.passage
    previous: Span | None = None
    for position, part in enumerate(passage.parts):
        if part.kind == "code":
            if not position or passage.parts[position - 1].kind == "code":
                yield Candidate(found, record, part, (part.start, part.end), None, ())
            previous = None
            continue
        is_whole = part.kind != "paragraph" and part.end - part.start < 300
        spans = [(part.start, part.end)] if is_whole else sentences(passage.text, part.start, part.end)
        for span in spans:
            introduced = _introduced(passage, position) if span == spans[-1] else ()
            yield Candidate(found, record, part, span, previous, introduced)
            previous = span


def _introduced(passage: Passage, position: int) -> tuple[Part, ...]:
    part, following = passage.parts[position], passage.parts[position + 1 :]
    if following and following[0].kind == "code":
        return following[:1]
    if part.kind != "paragraph":
        return ()
    length = next((at for at, other in enumerate(following) if other.kind not in ("item", "row")), len(following))
    return following[:length] if length or passage.text[part.end - 1] != ":" else following[:1]


class _SignReader:
    """Reads the signs of the candidates of one passage."""

    def __init__(self, question: Question, found: Found, record: Record, rivals: Sequence[Found]) -> None:
        self._question = question
        terms, stored = question.terms, found.stored
        self._weights = [term.weight for term in terms]
        self._title = fits(terms, set(stems(record.title)))
        heading = stems(stored.passage.headings[-1]) if stored.passage.headings else []
        self._heading = fits(terms, set(heading))
        self._context = fits(terms, set(stored.context_stems))
        # Within a document, the words of its title tell nothing apart: the rest is what is asked of it.
        self._asked = [weight * (1 - 0.9 * fit) for weight, fit in zip(self._weights, self._title, strict=True)]
        self._own = [weight * (not term.is_carried) for weight, term in zip(self._asked, terms, strict=True)]
        siblings = [rival.stored for rival in rivals if rival.stored.record_id == record.id]
        in_document = fits(terms, {stem for it in siblings for stem in (*it.text_stems, *it.context_stems)})
        in_passage = fits(terms, set(stored.text_stems))
        names = [term.weight * term.is_name for term in terms]
        own_title = set(stems(record.title))
        asked_stems = {stem for term in terms for stem in term.stems}
        self._shared = {
            "passage_words": found.words,
            "passage_cosine": found.cosine,
            "passage_coverage": _share(self._weights, in_passage, self._context),
            "passage_mass": min(_share(self._weights, in_passage, self._context) * sum(self._weights), 3),
            "document_coverage": _share(self._weights, in_document),
            "title_coverage": _share(self._weights, self._title),
            "title_named": len(own_title & asked_stems) / (len(own_title) or 1),
            "heading_coverage": _share(self._asked, self._heading),
            "heading_named": len(set(heading) & asked_stems) / (len(set(heading)) or 1),
            "names_absent": 1 - _share(names, in_document) if any(names) else 0,
            "is_summary": stored.is_overview,
            "rare_in_document": (rare := min(sum(map(mul, question.rarities, in_document)), 2)),
            "rare_in_title": (titled := max(map(mul, question.rarities, self._title))),
            "story_in_document": question.tells_a_story * rare,
            "story_in_title": question.tells_a_story * titled,
            "own_coverage": _share([term.weight * (not term.is_carried) for term in terms], in_passage, self._context),
            "name_in_title": max(map(mul, names, self._title)),
            "name_in_passage": max(map(mul, names, in_passage)),
            "document_support": (support := len(siblings) / len(rivals)),
            # A chatty message has many words that no text repeats, so its meaning and its document count for more.
            "chatty": (chatty := len(terms) > _CHATTY_TERMS),
            "chatty_support": chatty * support,
            "chatty_title": chatty * max(map(mul, self._weights, self._context)),
            **_date_signs(question, record),
        }

    def signs(self, candidate: Candidate) -> dict[str, float]:
        question, passage = self._question, candidate.passage
        whole = passage.text[slice(*candidate.extent)][:1500]
        sequence = stems(candidate.text[:1500])
        own = fits(question.terms, set(sequence))
        extended = fits(question.terms, set(stems(whole))) if candidate.introduces else own
        before = (
            fits(question.terms, set(stems(passage.text[slice(*candidate.previous)]))) if candidate.previous else own
        )
        opens = candidate.span[0] == 0
        has_list = any(part.kind != "code" for part in candidate.introduces) or candidate.part.kind in ("item", "row")
        wants_steps = question.kind == "steps"
        return {
            **self._shared,
            "coverage": _share(self._weights, own),
            "own_asked": _share(self._own, extended),
            "asked_coverage": _share(self._asked, extended),
            "context_coverage": _share(self._weights, extended, self._context),
            "window_coverage": _share(self._weights, extended, self._context, before),
            "leaning_coverage": candidate.leans * (_share(self._weights, own, before) - _share(self._weights, own)),
            "word_pairs": _word_pairs(question.terms, sequence),
            "opens_named_section": opens * self._shared["heading_named"],
            "opens_passage": opens,
            "is_link": candidate.part.is_link,
            "is_question": candidate.text.endswith("?"),
            "is_short": len(whole.split()) < 6 and not candidate.code,
            "length": min(len(candidate.text.split()), 60) / 60,
            "code_wanted": wants_steps and candidate.code is not None,
            "code_unwanted": not wants_steps and candidate.code is not None,
            "list_wanted": question.kind in ("list", "steps") and has_list,
            **self._answer_signs(whole),
        }

    def _answer_signs(self, whole: str) -> dict[str, float]:
        """Whether the text holds the kind of thing that is asked for, beyond what the question itself says."""
        question, folded = self._question, fold(whole)
        asked = {term.word for term in question.terms}
        signs = {"kind_missing": 0.0, "defines": 0.0, "names_given": 0.0}
        if question.kind in ("date", "amount"):
            news = " ".join(word for word in folded.split() if word.strip(".,;()") not in asked)
            signs["kind_missing"] = not _ANSWERS[question.kind].search(news)
        elif question.kind in ("name", "which"):
            names = {fold(name) for name in _NAME.findall(whole)} - asked
            signs["kind_missing"] = question.kind == "name" and not names
            signs["names_given"] = min(len(names), 3) / 3
        elif question.kind == "definition" and (verb := _ANSWERS["definition"].search(folded)):
            subject = stems(folded[: verb.start()])[-6:]
            signs["defines"] = coverage(question.terms, subject)
        signs["price_missing"] = question.asks_price and question.kind == "amount" and not _HAS_PRICE.search(folded)
        return signs


def _word_pairs(terms: Sequence[Term], sequence: list[str]) -> float:
    """Return the share of the question's neighbouring terms that are also neighbours in the text."""
    near = {*pairwise(sequence), *zip(sequence, sequence[2:], strict=False)}
    held = [any((a, b) in near or (b, a) in near for a in one.stems for b in two.stems) for one, two in pairwise(terms)]
    return sum(held) / len(held) if held else 0.0


def _date_signs(question: Question, record: Record) -> dict[str, float]:
    """Whether the document was published in the year and month that the question names."""
    if not record.date or not (question.year or question.month):
        return {"dated_as_asked": 0}
    same_year = question.year is None or record.date.startswith(str(question.year))
    same_month = question.month is None or record.date[5:7] == f"{question.month:02}"
    return {"dated_as_asked": same_year and same_month}
