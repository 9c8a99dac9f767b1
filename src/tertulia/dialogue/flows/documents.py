"""Questions put to the pages and to the owner's answers, and requests for pages."""

import math
from collections.abc import Sequence
from dataclasses import replace

from tertulia.content.keys import authors_of
from tertulia.core.records import DOCUMENTS, Record
from tertulia.core.search import Search, Words
from tertulia.dialogue.commands import Ask, Browse, Handoff, OwnersAnswer, Read
from tertulia.dialogue.flows.catalogue.listing import results
from tertulia.dialogue.move import Move, Searched, Turn
from tertulia.dialogue.state import Offer
from tertulia.dialogue.suggestions import MOST_SUGGESTIONS, read_on, starters, suggest_documents
from tertulia.search.needs import titled
from tertulia.spanish.dates import spell_date
from tertulia.tools.answers import quotation_of
from tertulia.tools.consulting import Consultation, Enquiry, consult, listed_item, pages_about
from tertulia.tools.evidence import Excerpt, Link, Posts, Quotation, Remark, Report, Statement
from tertulia.tools.quoting import continuation, ending, example, opening

_LEAST_AT_A_COUNTER = 0.45
"""Where a person can be offered, a quotation that more likely than not misses the question is left out."""


def ask(turn: Turn, command: Ask) -> Move:
    state = turn.state
    is_about_a_product = turn.selected and turn.selected.collection != DOCUMENTS
    enquiry = Enquiry(
        command.question,
        command.background,
        earlier=state.question,
        at_hand=[*state.documents, *turn.open_page],
        recent=turn.recent_pages,
        subject=_subject(turn.selected, state.asked.fields) if turn.selected and is_about_a_product else "",
        ruled_out=command.ruled_out,
        read_to=state.read_to,
    )
    found = consult(enquiry, turn.library)
    signs = {"relevance": found.relevance, "has_pages": bool(turn.library.index.contents.documents)}
    is_too_doubtful = turn.catalogue is not None and found.confidence < _LEAST_AT_A_COUNTER
    if not found.evidence or is_too_doubtful or (found.is_of_another_case and _repeats_in_doubt(found.evidence, turn)):
        return replace(_decline(turn, found), signs=signs)
    if command.is_a_problem:
        turn.desk.signal("problem")
    odds = math.log(max(found.confidence, 0.01) / max(1 - found.confidence, 0.01))
    signs |= {"odds": odds / 3, "whole_page": isinstance(found.evidence, Posts)}
    signs["doubtful"] = isinstance(found.evidence, Quotation) and found.evidence.stance == "doubtful"
    signs["beside_a_record"] = bool(is_about_a_product) * (1 - found.confidence)
    if isinstance(found.evidence, Posts):
        return replace(_listed(turn, found.evidence), signs=signs)
    first = found.evidence.excerpts[0]
    goes_on = first.record.id in state.documents[:1] or bool(command.ruled_out)
    return Move(
        found.evidence,
        state.reading(first.record.id, ending(first)).but(question=found.standalone),
        topic=found.topic,
        follow_up=("refinement" if goes_on else "new_search") if state.documents else None,
        suggestions=[*read_on(first, turn.library), *suggest_documents(found.nearest)][:MOST_SUGGESTIONS],
        doubtful=found.evidence.stance == "doubtful",
        signs=signs,
    )


def _subject(record: Record, told: Sequence[str]) -> str:
    """Return a product's title and what has just been told of it, which "la dirección de ahí" may lean on."""
    return " ".join([record.title, *(str(record.fields[it]) for it in told if it in record.fields)])


def _repeats_in_doubt(evidence: Quotation | Posts, turn: Turn) -> bool:
    """Whether all there is for a follow-up is a guess at what the visitor has just read."""
    if not isinstance(evidence, Quotation) or evidence.stance != "doubtful":
        return False
    first = evidence.excerpts[0]
    return turn.state.documents[:1] == [first.record.id] and turn.state.read_to == ending(first)


def _decline(turn: Turn, found: Consultation) -> Move:
    """Say that the content has no answer. At a counter, offer a person."""
    library, persona = turn.library, turn.desk.persona
    said = Remark("unknown_topic", {"topic": found.lacking}) if found.lacking else Remark("unknown")
    if found.lacking and turn.state.read_to and (pages := library.index.records(turn.state.documents[:1])):
        said = Remark("unknown_case", {"topic": found.lacking, "title": pages[0].title})
    offers_a_person = persona is not None and not persona.staff
    if offers_a_person:
        said = Remark("unknown_terms")
    if not library.index.contents.documents and not library.collections:
        said = Remark("nothing_loaded")
    # What comes next may still be about the page that the question was about.
    moves_on = found.nearest and not found.lacking and not turn.catalogue and not turn.state.documents
    return Move(
        said,
        turn.state.but(documents=[found.nearest[0].id]) if moves_on else turn.state,
        "declined",
        topic=found.lacking,
        suggestions=suggest_documents(found.nearest) or starters(library),
        doubtful=True,
        asks=Offer(command=Handoff()) if offers_a_person else None,
    )


def owners_answer(turn: Turn, command: OwnersAnswer) -> Move | None:
    if not (answer := next((it for it in turn.library.index.answers() if it.id == command.answer), None)):
        return None
    state = turn.state.but(documents=[], question="", read_to="")
    return Move(
        quotation_of(answer, command.is_sure), state, doubtful=not command.is_sure, signs={"sure": command.is_sure}
    )


def browse(turn: Turn, command: Browse) -> Move:
    signed = Search(collection=DOCUMENTS, words=(Words(text=command.topic, cells=(("author", command.topic),)),))
    if not command.is_an_interest and turn.finder.has_any(signed):
        return replace(results(turn, signed), signs={"by_author": True})
    if not (posts := pages_about(command.topic, turn.library, command.background)):
        said = Remark("unknown_topic", {"topic": command.topic})
        return Move(
            said, turn.state, "declined", topic=command.topic, suggestions=starters(turn.library), doubtful=True
        )
    if not command.is_an_interest:
        return replace(_listed(turn, posts), signs={"only_mentioned": posts.only_mentioned, "titled": posts.is_titled})
    return Move(
        Remark("chitchat.interest", {"topic": command.topic}),
        turn.state,
        "social",
        "chitchat",
        topic=command.topic,
        conversation_type="chat",
        suggestions=suggest_documents([excerpt.record for excerpt in posts.excerpts]),
    )


def _listed(turn: Turn, posts: Posts) -> Move:
    records = [excerpt.record for excerpt in posts.excerpts]
    ids = [record.id for record in records]
    state = turn.state.but(
        documents=ids, question=posts.topic, read_to=ending(posts.likeliest) if posts.likeliest else ""
    )
    if not turn.library.collections:
        listed = Search(collection=DOCUMENTS, words=(titled(records).model_copy(update={"text": posts.topic}),))
        state = state.but(search=listed, listed=ids, selected=None, paged=[], compared=[])
    return Move(
        posts,
        state,
        topic=posts.topic,
        searched=Searched(Search(collection=DOCUMENTS, words=(Words(text=posts.topic, leads=True),)), len(records)),
        suggestions=read_on(posts.excerpts[0], turn.library) if len(records) == 1 else suggest_documents(records),
        doubtful=posts.only_mentioned or posts.for_want_of_an_answer,
    )


def read(turn: Turn, command: Read) -> Move:
    """Answer for the page that is named, or else for the one under discussion or open in the browser."""
    state, library = turn.state, turn.library
    in_a_list = state.documents if state.documents == state.listed else state.documents[:1]
    at_hand = (turn.open_page or in_a_list) if command.part == "opening" else (in_a_list or turn.open_page)
    if not (records := library.index.records([command.page] if command.page else at_hand)):
        return Move(Remark("which_page"), state, "clarifying", suggestions=starters(library))
    if command.part in ("author", "date", "link"):
        return _byline(turn, records, command.part)
    record = records[0]
    if not (excerpt := _excerpt(turn, record, command)):
        said = Remark("no_example" if command.part == "example" else "nothing_further")
        return Move(said, state, "declined", suggestions=starters(library))
    is_new = command.part == "opening"
    return Move(
        Quotation([excerpt]),
        state.reading(record.id, state.read_to if command.part == "item" else ending(excerpt)).but(
            question=record.title if is_new else state.question
        ),
        topic=record.title,
        follow_up=None if is_new else "refinement",
        suggestions=read_on(excerpt, library) if is_new else [],
    )


def _excerpt(turn: Turn, record: Record, command: Read) -> Excerpt | None:
    library, read_to = turn.library, turn.state.read_to
    if command.part == "opening":
        return opening(record, library, command.heading)
    if command.part == "item":
        return listed_item(record, library, read_to, command.place)
    return (example if command.part == "example" else continuation)(record, library, read_to)


def _byline(turn: Turn, records: list[Record], asked: str) -> Move:
    known = [(record, value) for record in records if (value := _value(record, asked))]
    if not known:
        return Move(Remark(f"no_byline_{asked}"), turn.state, "declined", doubtful=True)
    statements = [
        Statement(Remark(f"byline_{asked}", {"name": record, "value": value}), [record], bullet=len(known) > 1)
        for record, value in known
    ]
    return Move(Report(statements), turn.state, topic=records[0].title, follow_up="refinement")


def _value(record: Record, asked: str) -> str | Link | None:
    if asked == "author":
        return ", ".join(authors_of(record))
    if asked == "date":
        return record.date and spell_date(record.date)
    return Link(record.url) if record.url else None
