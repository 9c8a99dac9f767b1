"""Questions on a shop's terms, whose answer may share no word with them, and whose words any page may have."""

import re

from tertulia.core.datafiles import load_data
from tertulia.core.records import DOCUMENTS
from tertulia.dialogue.move import Move, Turn
from tertulia.search.library import Library
from tertulia.spanish.folding import fold
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Quotation
from tertulia.tools.quoting import ending, opening

_DATA = load_data("dialogue", "messages")
_TERMS = [(re.compile(it["asks"]), re.compile(it["heading"])) for it in _DATA["terms"]]
_MOST_PAGES, _MOST_PASSAGES, _LONGEST_HEADING = 30, 100, 4


def terms_of_sale(turn: Turn) -> Move | None:
    """Quote the opening of the section that is named for what is asked: "Dónde estamos", for the address."""
    library = turn.library
    wanted = next((heading for asks, heading in _TERMS if asks.search(turn.message.business)), None)
    if not wanted:
        return None
    sections = library.remember(("sections",), lambda: _sections(library))
    for record_id, heading in (it for it in sections if wanted.search(fold(it[1]))):
        for record in library.index.records([record_id]):
            if excerpt := opening(record, library, heading):
                state = turn.state.but(documents=[record.id], read_to=ending(excerpt), question=turn.message.core)
                return Move(Quotation([excerpt]), state.but(offer=None, failed=None), topic=heading)
    return None


def is_beside_the_point(turn: Turn, answer: Move) -> bool:
    """Whether a quotation lacks the words that any answer to this question would have."""
    if not isinstance(answer.evidence, Quotation):
        return False
    quoted = fold(" ".join(text for it in answer.evidence.excerpts for text in (*it.passage.headings[-1:], it.text)))
    return any(
        re.search(it["asks"], turn.message.bare) and not re.search(it["says"], quoted) for it in _DATA["must_say"]
    )


def _sections(library: Library) -> list[tuple[str, str]]:
    """Return each short heading, after its page's id. On a large site a heading alone says too little."""
    if library.index.contents.documents > _MOST_PAGES:
        return []
    return [
        (page.id, heading)
        for page in library.index.select(Selection(DOCUMENTS), _MOST_PAGES)
        for it in library.index.passages_of(page.id, _MOST_PASSAGES)
        for heading in it.passage.headings[-1:]
        if len(heading.split()) <= _LONGEST_HEADING
    ]
