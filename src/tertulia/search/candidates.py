"""The units that might answer a question, and what can be seen in each without a model."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tertulia.core.datafiles import load_data
from tertulia.core.records import Passage, Record
from tertulia.models.encoders import Text
from tertulia.search.definitions import defines
from tertulia.search.documents import Document, Section, asked_weights
from tertulia.search.matching import Signs, Stems, best_of, mass, share
from tertulia.search.query import Query
from tertulia.search.question import Question, Term
from tertulia.search.shelf import matters_told
from tertulia.search.units import Unit, parts_in
from tertulia.spanish.folding import fold
from tertulia.spanish.sentences import Span, sentences
from tertulia.spanish.words import stems, words

_DATA = load_data("search", "questions")
_ANSWERS = {kind: re.compile(pattern) for kind, pattern in _DATA["answers"].items()}
_HAS_PRICE = re.compile(_DATA["has_price"])
_LEANING = frozenset(_DATA["leaning"].split())
_NAME = re.compile(r"(?<=[^.!?] )[A-ZÁÉÍÓÚÑ]\w+")
_READ_CHARACTERS, _READ_CODE_CHARACTERS, _TITLE_WORDS = 520, 110, 12


@dataclass(slots=True)
class Candidate:
    """A unit in its place."""

    document: Document
    section: Section
    unit: Unit
    before: Unit | None
    """The prose just before it."""
    fits: list[float] = field(default_factory=list)
    """How well it stands for each term of the question, with its title, headings and lead."""
    signs: Signs = field(default_factory=dict)
    log_chance: float = 0.0
    answer: Span | None = None
    """The words that the reader takes for the answer."""

    @property
    def record(self) -> Record:
        return self.document.record

    @property
    def passage(self) -> Passage:
        return self.section.leaf.passage

    @property
    def text(self) -> str:
        return self.passage.text[slice(*self.unit.span)]

    @property
    def stems(self) -> Stems:
        """Those of its own words, its title and its headings."""
        return Stems([*stems(self.text), *self.section.leaf.context.held])

    @property
    def has_code(self) -> bool:
        return any(part.kind == "code" for part in parts_in(self.passage, self.unit.span))

    @property
    def leans(self) -> bool:
        """Whether it needs the sentence before it to be understood."""
        return self.before is not None and next(iter(words(self.text[:30])), "") in _LEANING

    def for_reader(self) -> Text:
        """Return its first words, after what they are about. A little of a block of code tells enough."""
        text, (start, end) = self.passage.text, self.unit.span
        context = [" ".join(self.record.title.split()[:_TITLE_WORDS]), *self.passage.headings[-1:]]
        if self.unit.lead:
            context.append(text[slice(*self.unit.lead)])
        elif self.before and (self.leans or self.signs["before_coverage"] > 0.1):
            context.append(text[slice(*sentences(text, *self.before.span)[-1])][-_READ_CHARACTERS // 3 :])
        last = parts_in(self.passage, self.unit.span)[-1]
        end = min(end, start + _READ_CHARACTERS, last.start + _READ_CODE_CHARACTERS if last.kind == "code" else end)
        return Text(" ".join(it if it.endswith((".", "?", ":")) else f"{it}." for it in context), text[start:end])


def candidates(query: Query, document: Document, section: Section) -> list[Candidate]:
    """Return the units of a section, with their signs."""
    found, leaf = [], section.leaf
    asked, context = asked_weights(query, document.volume), leaf.context.fits(query.terms)
    before: Unit | None = None
    in_before = [0.0] * len(asked)
    for unit, sequence in leaf.units:
        candidate = Candidate(document, section, unit, before if unit.kind != "item" else None)
        held = Stems([*sequence, *(stems(leaf.passage.text[slice(*unit.lead)]) if unit.lead else [])])
        own = held.fits(query.terms)
        candidate.fits = best_of(own, context)
        gained = share(asked, best_of(candidate.fits, in_before)) - share(asked, candidate.fits)
        candidate.signs = {
            "section": section.log_chance,
            "unit_among": -math.log(len(leaf.units)),
            "coverage": share([term.weight for term in query.terms], own),
            "asked_coverage": share(asked, own),
            "asked_mass": min(mass(asked, own), 3),
            "context_coverage": share(asked, candidate.fits),
            "before_coverage": gained,
            "leaning_coverage": candidate.leans * gained,
            "word_pairs": _word_pairs(query.terms, sequence),
            "just_quoted": unit is section.quoted,
            "quoted_in_unit": query.may_lean
            * (unit is not section.quoted)
            * math.log1p(len(held.held & document.quoted)),
            **_context_signs(query, held, share(asked, own)),
            **_shape_signs(query.asking, candidate),
            **_answer_signs(query.asking, candidate.text[:1500]),
        }
        found.append(candidate)
        before, in_before = (unit, own) if unit.kind == "prose" else (None, [0.0] * len(asked))
    return found


def _context_signs(query: Query, held: Stems, own_coverage: float) -> Signs:
    telling = [term.weight + term.rarity for term in query.told]
    earlier = held.coverage(query.carried)
    return {
        "story_in_unit": math.log1p(mass(telling, held.fits(query.told))),
        "evoked_in_unit": held.mass(query.evoked),
        "earlier_in_unit": earlier,
        "ellipsis_filled": query.is_elliptical * earlier * own_coverage,
    }


def _shape_signs(question: Question, candidate: Candidate) -> Signs:
    unit, text, section = candidate.unit, candidate.text, candidate.section.signs
    parts, size, wants_steps = parts_in(candidate.passage, unit.span), len(text.split()), question.kind == "steps"
    return {
        "opens_named_section": (parts[0].start == unit.span[0] == 0) * section["heading_named"],
        "is_link": sum(part.is_link for part in parts) / len(parts),
        "is_unfinished": text.endswith(("?", ":")) and not candidate.has_code,
        "is_fragment": size < 6 and not candidate.has_code and not candidate.passage.headings,
        "is_bare_code": unit.kind == "code" and not wants_steps,
        "is_whole_table": unit.kind == "list" and parts[-1].kind == "row",
        "length": min(size, 60) / 60,
        "code_wanted": wants_steps and candidate.has_code,
        "list_wanted": question.kind in ("list", "steps") and unit.kind == "list",
    }


def _answer_signs(question: Question, text: str) -> Signs:
    """Whether the text holds the kind of thing that is asked for, beyond what the question itself says."""
    folded, asked = fold(text), {term.word for term in question.terms}
    signs = {"lacks_kind": 0.0, "defines": 0.0, "names_given": 0.0}
    if question.kind in ("date", "amount"):
        news = " ".join(word for word in folded.split() if word.strip(".,;()") not in asked)
        signs["lacks_kind"] = not _ANSWERS[question.kind].search(news)
    elif question.kind in ("name", "which"):
        names = {fold(name) for name in _NAME.findall(text)} - asked
        signs["lacks_kind"] = question.kind == "name" and not names
        signs["names_given"] = min(len(names), 3) / 3
    elif question.kind == "definition":
        signs["defines"] = defines(text, question.terms)
    signs["lacks_price"] = question.asks_price and question.kind == "amount" and not _HAS_PRICE.search(folded)
    signs["tells_matter"] = bool(question.matters and question.matters & matters_told(text))
    return signs


def _word_pairs(terms: Sequence[Term], sequence: Sequence[str]) -> float:
    """Return the share of the question's neighbouring words that are neighbours in the text too."""
    near = {*pairwise(sequence), *zip(sequence, sequence[2:], strict=False)}
    held = [any((a, b) in near or (b, a) in near for a in one.stems for b in two.stems) for one, two in pairwise(terms)]
    return sum(held) / len(held) if held else 0.0
