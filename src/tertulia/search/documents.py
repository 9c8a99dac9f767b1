"""Which document a query is about, and then which of its sections."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tertulia.core.records import DOCUMENTS, Record
from tertulia.search.definitions import defines
from tertulia.search.library import Library
from tertulia.search.matching import Signs, best_of, mass, saturations, share
from tertulia.search.passages import Retrieved, retrieve
from tertulia.search.query import Query
from tertulia.search.question import Question
from tertulia.search.shelf import Leaf, Volume, volumes
from tertulia.search.units import Unit, offset_of
from tertulia.spanish.words import stems
from tertulia.store.rows import Selection

MOST_DOCUMENTS = 8
_MOST_AT_HAND = 4
_USUAL_COSINE = 0.15
"""What a passage is given while none has a vector."""


@dataclass(slots=True)
class Section:
    """A passage of a document that may be the one."""

    leaf: Leaf
    frequencies: list[float]
    """BM25's measure of each term of the question."""
    cosine: float
    signs: Signs = field(default_factory=dict)
    log_chance: float = 0.0
    """That it is the one, among the sections of its document."""
    quoted: Unit | None = None
    """Its unit in which the last quotation ended."""


@dataclass
class Document:
    volume: Volume
    sections: list[Section]
    signs: Signs = field(default_factory=dict)
    log_chance: float = 0.0

    @property
    def record(self) -> Record:
        return self.volume.record

    @property
    def naming(self) -> float:
        """How plainly the message names it."""
        return sum(self.signs[it] for it in ("title_rarity", "title_named", "story_in_title", "evoked_in_title"))

    @cached_property
    def quoted(self) -> frozenset[str]:
        """The stems of what was last quoted from it, less those of its title."""
        texts = [it.leaf.passage.text[slice(*it.quoted.span)] for it in self.sections if it.quoted]
        return frozenset(stems(" ".join(texts))) - self.volume.title.held


def find_documents(query: Query, library: Library, most: int = MOST_DOCUMENTS) -> list[Document]:
    """Return the documents that the searches favour and those at hand, with their signs and in no order."""
    retrieved = retrieve(query, library)
    ids = [*query.at_hand[:_MOST_AT_HAND], *_favoured(retrieved, most)]
    if library.index.contents.documents <= most:
        ids += library.remember(("few documents", str(most)), lambda: _first_ids(library, most))
    allowed = [it for it in volumes(list(dict.fromkeys(ids)), library) if query.unwanted.isdisjoint(it.affirmed)]
    documents = [Document(volume, _sections(query, volume, retrieved)) for volume in allowed]
    for document in documents:
        document.signs = _own_signs(query, document) | _context_signs(query, document)
    _compare(query, documents)
    return documents


def _first_ids(library: Library, most: int) -> list[str]:
    return [record.id for record in library.index.select(Selection(DOCUMENTS), most)]


def _favoured(retrieved: Retrieved, most: int) -> list[str]:
    """A document's best passage in each search speaks for it, and its other passages a little."""
    votes: dict[str, float] = {}
    for ranking in retrieved.rankings:
        seen = Counter[str]()
        for place, passage in enumerate(ranking):
            seen[passage.record_id] += 1
            votes[passage.record_id] = votes.get(passage.record_id, 0) + 1 / (place + 3) / seen[passage.record_id] ** 2
    return sorted(votes, key=lambda record_id: -votes[record_id])[:most]


def _sections(query: Query, volume: Volume, retrieved: Retrieved) -> list[Section]:
    leaves = dict(volume.leaves)
    for passage in (it for ranking in retrieved.rankings for it in ranking):
        if passage.record_id == volume.record.id and passage.key not in leaves:
            leaves[passage.key] = Leaf(passage, volume.record.title)
    furthest = min(retrieved.cosines.values(), default=_USUAL_COSINE)
    sections = [
        Section(leaf, saturations(query.terms, leaf.counts, leaf.damping), retrieved.cosines.get(key, furthest))
        for key, leaf in leaves.items()
    ]
    for section in sections if volume.record.id in query.at_hand[:1] else ():
        if offset := offset_of(query.read_to, section.leaf.passage):
            section.quoted = next((it for it, _ in reversed(section.leaf.units) if it.span[0] < offset), None)
    return sections


def _own_signs(query: Query, document: Document) -> Signs:
    """What the question itself says for a document."""
    terms, volume, matters = query.terms, document.volume, query.asking.matters
    weights, rarities = [term.weight for term in terms], [term.rarity for term in terms]
    best = max(document.sections, key=lambda section: mass(weights, section.frequencies))
    in_title, in_best = volume.labels.fits(terms), best.leaf.stems.fits(terms)
    anywhere = best_of(volume.stems.fits(terms), in_best)
    frequencies = saturations(terms, volume.counts, volume.damping)
    evoked = saturations(query.evoked, volume.counts, volume.damping)
    names = [term.weight * term.is_name for term in terms]
    leaves = [section.leaf for section in document.sections] if matters else []
    return {
        "title_coverage": share(weights, in_title),
        "title_named": volume.title.named_by([*terms, *query.told]),
        "title_rarity": min(mass(rarities, in_title), 2),
        "blurb_coverage": volume.blurb.coverage(terms),
        "outline_coverage": volume.outline.coverage(terms),
        "document_coverage": share(weights, anywhere),
        "document_rarity": min(mass(rarities, anywhere), 3),
        "document_frequency": share(weights, frequencies),
        "rare_frequency": mass(rarities, frequencies),
        "document_lacks_name": 1 - share(names, anywhere) if any(names) else 0,
        "best_frequency": mass(weights, best.frequencies),
        "best_rare_frequency": mass(rarities, best.frequencies),
        "is_long": math.log(len(document.sections)),
        "best_coverage": share(weights, in_best),
        "overview_cosine": document.sections[0].cosine,
        "best_cosine": max(section.cosine for section in document.sections),
        "document_names_matter": any(matters & leaf.matters_named for leaf in leaves),
        "document_tells_matter": any(matters & leaf.matters_told for leaf in leaves),
        "evoked_in_blurb": volume.blurb.mass(query.evoked),
        "evoked_in_document": mass((it.weight for it in query.evoked), evoked),
        "denies_unwanted": not query.unwanted.isdisjoint(volume.labels.held),
        "evoked_in_title": volume.labels.mass(query.evoked),
        "dated_as_asked": _is_dated_as_asked(query.question, volume.record),
    }


def _context_signs(query: Query, document: Document) -> Signs:
    """What the story and the conversation say for it. Being at hand counts for as long as it has the words."""
    volume, told, carried = document.volume, query.told, query.carried
    record_id = volume.record.id
    at_hand = record_id in query.at_hand[:1]
    telling = [term.weight + term.rarity for term in told]
    lacked = mass(
        (term.rarity * bool(term.stems) for term in query.terms), (1 - it for it in volume.stems.fits(query.terms))
    )
    return {
        "story_in_blurb": math.log1p(mass(telling, volume.blurb.fits(told))),
        "story_in_document": math.log1p(mass(telling, saturations(told, volume.counts, volume.damping))),
        "earlier_in_document": query.is_elliptical * volume.stems.coverage(carried),
        "story_in_title": min(mass(telling, volume.labels.fits(told)), 3),
        "at_hand": at_hand,
        "was_at_hand": record_id in query.at_hand[1:],
        "at_hand_leant_on": at_hand * query.question.leans,
        "at_hand_unspecific": at_hand * math.exp(-sum(term.rarity for term in query.terms)),
        "at_hand_chatty": at_hand * math.log1p(len(query.terms)),
        "at_hand_has_words": at_hand * math.exp(-3 * lacked),
        "read_lately": record_id in query.recent,
    }


def _compare(query: Query, documents: Sequence[Document]) -> None:
    """Add the signs that a document has only beside its rivals."""
    best = max((it.signs["best_frequency"] for it in documents), default=0) or 1
    dates = sorted({it.record.date for it in documents if it.record.date})
    rival_named = max((it.naming for it in documents if not it.signs["at_hand"]), default=0)
    for document in documents:
        document.signs["at_hand_unrivalled"] = document.signs["at_hand"] * query.may_lean * math.exp(-2 * rival_named)
        date = document.record.date
        document.signs["beside_best"] = document.signs["best_frequency"] / best
        document.signs["latest_wanted"] = (
            query.question.asks_latest * (dates.index(date) + 1) / len(dates) if date else 0
        )


def _is_dated_as_asked(question: Question, record: Record) -> bool:
    """Whether the document was published in the year and month that the question names."""
    if not record.date or not (question.year or question.month):
        return False
    same_year = question.year is None or record.date.startswith(str(question.year))
    return same_year and (question.month is None or record.date[5:7] == f"{question.month:02}")


def asked_weights(query: Query, volume: Volume) -> list[float]:
    """Within a document, the words of its title tell nothing apart: the rest is what is asked of it."""
    return [
        term.weight * (1 - 0.8 * fit) for term, fit in zip(query.terms, volume.title.fits(query.terms), strict=True)
    ]


def quotable_sections(query: Query, document: Document) -> list[Section]:
    """Return the sections that have words to quote, with their signs."""
    asked, matters = asked_weights(query, document.volume), query.asking.matters
    told, carried = [term.weight + term.rarity for term in query.told], [term.weight for term in query.carried]
    sections = [section for section in document.sections if section.leaf.passage.parts]
    asks_what_it_is = query.asking.kind == "definition"
    for place, section in enumerate(sections):
        leaf = section.leaf
        section.signs = {
            "section_frequency": mass(asked, section.frequencies),
            "section_coverage": share(asked, leaf.stems.fits(query.terms)),
            "section_cosine": section.cosine,
            "heading_coverage": share(asked, leaf.heading.fits(query.terms)),
            "heading_named": leaf.heading.named_by(query.terms),
            "story_in_section": math.log1p(mass(told, saturations(query.told, leaf.counts, leaf.damping))),
            "earlier_in_section": share(carried, saturations(query.carried, leaf.counts, leaf.damping)),
            "evoked_in_section": leaf.stems.mass(query.evoked),
            "section_names_matter": bool(matters and matters & leaf.matters_named),
            "section_tells_matter": bool(matters and matters & leaf.matters_told),
            "section_has_code": query.asking.kind == "steps" and any(it.kind == "code" for it in leaf.passage.parts),
            "opening_defines": asks_what_it_is and place <= 1,
            "section_defines": asks_what_it_is and defines(leaf.passage.text, query.terms),
            "section_was_quoted": query.may_lean and section.quoted is not None,
            "is_summary": leaf.is_overview,
        }
    return sections
