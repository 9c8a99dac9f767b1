"""What the content holds as a whole: "¿qué venden?", "¿de qué va este blog?"."""

import re
from collections import Counter

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.records import DOCUMENTS, Collection, Column, fullest_first
from tertulia.core.search import Search
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.results import Asking, results, tallied
from tertulia.dialogue.context import catalogue_of
from tertulia.dialogue.move import Move, Turn
from tertulia.search.library import Library
from tertulia.search.vocabulary import Vocabulary
from tertulia.store.rows import Selection
from tertulia.tools.records import tally, tally_makes

_DATA = load_data("dialogue", "messages")
_ASKS = re.compile(one_line(_DATA["survey"]))
_DOCUMENTS_READ = 500


def survey(turn: Turn) -> Move | None:
    """Count the records by their kind or subject. Where nothing sorts them, list the first ones."""
    library = turn.library
    if not (found := _ASKS.fullmatch(turn.message.bare)) or (found["vague"] and turn.state.search):
        return None
    catalogue = None if found["writings"] and library.index.contents.documents else catalogue_of(turn)
    collection = catalogue or library.collection(DOCUMENTS)
    if not collection.size:
        return None
    asking, everything = Asking(turn, Vocabulary(collection, library), Edit()), Search(collection=collection.name)
    if column := _sorting_column(collection, library):
        return tallied(asking, tally(everything, column, turn.finder))
    if asking.vocabulary.leaves_to_titles("brand"):
        return tallied(asking, tally_makes(everything, turn.finder))
    return results(asking, everything)


def _sorting_column(collection: Collection, library: Library) -> Column | None:
    if collection.name == DOCUMENTS:
        newest = library.index.select(Selection(DOCUMENTS, order=(("first_day", True),)), _DOCUMENTS_READ)
        tags = Counter(tag for record in newest for tag in record.tags)
        return Column("tags", "tags", _DATA["tag_label"], values=dict(tags)) if len(tags) > 1 else None
    columns = [it for it in fullest_first(collection.columns) if not it.private and len(it.values) > 1]
    concepts = _DATA["sorted_by"][collection.preset].split()
    return next((column for concept in concepts for column in columns if column.concept == concept), None)
