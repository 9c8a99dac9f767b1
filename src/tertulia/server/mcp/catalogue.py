"""A client's calls to the tools that list records, describe them and diagnose."""

from dataclasses import replace
from typing import Any

from tertulia.core.errors import InputError
from tertulia.core.records import Collection, Record
from tertulia.core.search import DESCRIPTION, PRICE, STOCK
from tertulia.dialogue.commands import Describe
from tertulia.dialogue.flows.diagnosis.diagnosing import updated
from tertulia.dialogue.flows.diagnosis.explaining import conclude, told
from tertulia.dialogue.move import Move, Searched, Turn
from tertulia.server.mcp.arguments import Comparison, Listed, Problem, Records
from tertulia.server.mcp.offers import records_with, reported
from tertulia.server.searching import Criteria, build_search
from tertulia.tools.diagnosis import Case, Verdict
from tertulia.tools.evidence import Facts, Listing, NoMatch, Remark, Statement
from tertulia.tools.products import Page
from tertulia.tools.records import show
from tertulia.tools.registry import Tool
from tertulia.understanding.linking.signs import Hearing

_MOST_CAUSES = 3
_SHORT = ("id", "quantity", "year", "date", "category", "tags", "flag")


def listed(turn: Turn, tool: Tool[..., Page], given: Listed) -> Move:
    criteria = Criteria(query=given.query or None, collection=given.collection, tags=given.tags)
    search = build_search(criteria, turn.finder, turn.is_staff)
    collection = turn.library.collection(search.collection)
    page = turn.desk.call(tool, turn.tool_context(), search, given.limit, given.exclude_ids)
    searched = Searched(search, page.total)
    if not page.records:
        return Move(Remark("no_more") if page.total else NoMatch(collection, search), turn.state, searched=searched)
    shown = show(page.records, search.words, [], turn.library)
    listing = Listing(collection, search, shown, page.total, undated=turn.finder.undated(search))
    if page.total == 1 and page.records[0].group:
        each = replace(turn.finder.selection(search), each_variant=True, without_ids=tuple(given.exclude_ids))
        variants = show(turn.library.index.select(each, given.limit), search.words, [], turn.library)
        listing = replace(listing, records=variants, kind="variants")
    return Move(listing, turn.state.but(search=search), searched=searched)


def described(turn: Turn, tool: Tool[..., Any], given: Records | Comparison) -> Move:
    ids = [it.id for it in records_with(given.ids, turn.library)]
    records = turn.desk.call(tool, turn.tool_context(), ids)
    if len({it.collection for it in records}) > 1:
        raise InputError("Those records are of different tables. Ask for those of one table at a time.")
    as_table = isinstance(given, Comparison)
    if as_table and len(records) < 2:
        raise InputError("A comparison takes two different ids or more.")
    collection = turn.library.collection(records[0].collection)
    shown = show(records, [], [], turn.library)
    return Move(
        Facts(collection, shown, [] if as_table else _known(records, collection), as_table=as_table), turn.state
    )


def _known(records: list[Record], collection: Collection) -> list[str]:
    """Return every field worth saying that the records have, where a conversation gives only the main ones."""
    columns = [
        column.name
        for column in collection.columns
        if any(column.name in it.private or (column.name in it.fields and column.meaning in _SHORT) for it in records)
    ]
    stock = [STOCK] * any(it.availability != "unknown" for it in records)
    description = [DESCRIPTION] * any(it.summary for it in records)
    return [*[PRICE] * any(it.price for it in records), *stock, *columns, *description]


def diagnosed(turn: Turn, tool: Tool[..., Verdict], given: Problem) -> Move:
    """Conclude if the symptoms allow it. Otherwise give the causes that fit, and what would tell them apart."""
    guide = turn.desk.character.guide
    assert guide, "The tool is offered only with a guide."
    hearing = Hearing(given.symptoms, guide)
    case = updated(Case(), Describe(signs=hearing.signs()), guide)
    verdict = turn.desk.call(tool, turn.tool_context(), guide, case)
    causes, question = verdict.causes[:_MOST_CAUSES], guide.question(verdict.question)
    if named := hearing.cause():
        return replace(conclude(turn, guide, named, case, [], "if_it_is"), state=turn.state)
    if len(causes) == 1 and (verdict.is_sure or not question):
        move = conclude(turn, guide, causes[0], case, [], "likely" if verdict.is_sure else "possible")
        return replace(move, state=turn.state)
    if not causes:
        return Move(Remark("describe_it"), turn.state)
    statements = [Statement(Remark("could_be_unsure", {"causes": [it.name for it in causes]}))]
    for cause in causes:
        line = Remark("cause", {"cause": cause.name, "words": cause.explanation})
        statements.append(Statement(line, told(guide, cause, cause.explanation).sources, bullet=True))
    return reported(turn, [*statements, *([Statement(question.ask)] if question else [])])
