"""What a collection holds as a whole: "¿qué venden?", "¿qué marcas tienen?", "¿de qué va este blog?"."""

from collections import Counter

from tertulia.core.presets import profile
from tertulia.core.records import DOCUMENTS, Collection, Column, fullest_first
from tertulia.core.search import LEAD, Search
from tertulia.dialogue.commands import Asked, Survey
from tertulia.dialogue.flows.catalogue.listing import results, tallied
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.suggestions import suggest_values
from tertulia.search.library import Library
from tertulia.search.vocabulary import Vocabulary
from tertulia.store.rows import Selection
from tertulia.tools.evidence import Remark
from tertulia.tools.records import tally, tally_makes

_DOCUMENTS_READ = 500


def survey(turn: Turn, command: Survey) -> Move:
    """Count the records by their kind or subject. Where nothing sorts them, list the first ones."""
    collection, everything = turn.library.collection(command.collection), Search(collection=command.collection)
    if not collection.size:
        return remark(turn, "nothing_loaded", "declined")
    if column := _sorting_column(collection, turn.library):
        return tallied(turn, tally(everything, column, turn.finder))
    if Vocabulary(collection, turn.library).leaves_to_titles("brand"):
        return tallied(turn, tally_makes(everything, turn.finder))
    return results(turn, everything)


def values(turn: Turn, search: Search, asked: Asked) -> Move | None:
    """Count a search's records by the column asked for. Return None if that is no column that sorts them."""
    if LEAD in asked.fields:
        return tallied(turn, tally_makes(search.without(*(it for it in search.words if it.is_topic)), turn.finder))
    columns = turn.library.collection(search.collection).columns
    if not (column := next((it for it in columns if it.name in asked.fields[:1] and it.values), None)):
        return None
    rest = search.without(*(it for it in search.words if it.slot == column.name))
    return None if turn.finder.count(rest) == 1 else tallied(turn, tally(rest, column, turn.finder))


def ask_what_kind(turn: Turn, collection: Collection) -> Move:
    """Answer a need that no record speaks of with one question, and buttons for the commonest kinds."""
    turn.desk.signal("product_question")
    column = _sorting_column(collection, turn.library)
    commonest = sorted(column.values, key=column.values.__getitem__, reverse=True) if column else []
    return Move(
        Remark("what_kind", {"hints": Remark(f"hints_{collection.preset}")}),
        turn.state,
        "clarifying",
        conversation_type="chat",
        suggestions=suggest_values(Search(collection=collection.name), column, commonest) if column else [],
    )


def _sorting_column(collection: Collection, library: Library) -> Column | None:
    about = profile(collection.preset)
    if collection.name == DOCUMENTS:
        newest = library.index.select(Selection(DOCUMENTS, order=(("first_day", True),)), _DOCUMENTS_READ)
        tags = Counter(tag for record in newest for tag in record.tags)
        return Column("tags", "tags", about.tag_label, values=dict(tags)) if len(tags) > 1 else None
    columns = [it for it in fullest_first(collection.columns) if not it.private and len(it.values) > 1]
    return next((column for concept in about.sorted_by for column in columns if column.concept == concept), None)
