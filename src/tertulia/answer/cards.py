"""One record, in a line."""

from collections.abc import Sequence

from tertulia.answer import values
from tertulia.answer.citations import Cite, Draft
from tertulia.answer.markdown import inert
from tertulia.answer.quotations import quoted
from tertulia.answer.trimming import trim
from tertulia.answer.wording import Style
from tertulia.core.presets import profile
from tertulia.core.records import Collection, Column, Record, fullest_first
from tertulia.core.search import DATE, DESCRIPTION, PRICE, STOCK, Search
from tertulia.spanish.folding import fold
from tertulia.spanish.words import stem
from tertulia.tools.evidence import Shown

_SNIPPET_WORDS, _DESCRIPTION_WORDS = 22, 60
_MOST_DETAILS = 8
_SPEAK_FOR_THEMSELVES = frozenset(
    "transmission fuel city location district address brand author doc_type operation year body color".split()  # noqa: SIM905
)
_TOLD_BY_THEIR_UNIT = ("mileage", "power", "engine", "area", "volume", "weight", "size")
_NO_DETAIL = frozenset(
    [
        "coordinate",
        "row_number",
        "parent",
        "handle",
        "updated",
        "hierarchy",
        "currency",
        "status",
        "level",
        "published",
        "featured",
        "in_stock",
        "weight",
        "sold",
        "tracked",
        "hidden",
    ]
)


def name(record: Record) -> str:
    return f"**{inert(record.title)}**" + (f" ({inert(record.context)})" if record.context else "")


def card_fields(collection: Collection, search: Search | None, asked: Sequence[str] = ()) -> list[str]:
    """Return the fields to show in a list: those asked for, the usual ones, and those the search depends on."""
    fields = [*asked, PRICE if collection.preset != "archive" else DATE]
    public = [it for it in fullest_first(collection.columns) if not it.private]
    for concept in profile(collection.preset).card:
        names = [it.name for it in public if it.concept == concept]
        fields += names[-1:] if concept == "reference" else names[:1]
    if search:
        fields += [bound.field for bound in search.bounds] + ([search.order.field] if search.order else [])
        tags = [it.name for it in collection.columns if it.meaning == "tags" and collection.preset == "shop"]
        fields += [it.slot for it in search.words if it.cells and it.slot and not it.negated and it.slot not in tags]
    return _distinct([*fields, STOCK], collection)


def detail_fields(collection: Collection, records: Sequence[Record]) -> list[str]:
    """Return the fields worth showing of a record that is looked at by itself. Staff get the private ones too."""
    usual = card_fields(collection, None)
    known = [it for it in collection.columns if any(it.name in record.fields for record in records)]
    if len(records) > 1:
        # What records are compared on is whatever sets them apart, named or not.
        usual += [it.name for it in known if it.meaning == "quantity" and it.concept not in _NO_DETAIL]
    extra = [it.name for it in known if _is_a_detail(it) and it.name not in usual][: max(_MOST_DETAILS - len(usual), 3)]
    return _distinct([*usual, *extra, *(name for record in records for name in record.private)], collection)


def telling_apart(records: Sequence[Record], collection: Collection, fields: Sequence[str]) -> list[str]:
    """Return a column in which records of the same name differ, if there are such and no field shown is one."""
    names = [(it.title, it.context) for it in records]
    twins = [it for it in records if names.count((it.title, it.context)) > 1]
    differing = [
        it.name
        for it in collection.columns
        if it.meaning == "category" and len({str(twin.fields.get(it.name)) for twin in twins}) > 1
    ]
    return [] if set(differing) & set(fields) else differing[:1]


def _is_a_detail(column: Column) -> bool:
    is_short = column.meaning in ("quantity", "category", "flag") and (
        len(column.values) != 1 or column.concept == "access"
    )
    return is_short and column.concept is not None and column.concept not in _NO_DETAIL


def _distinct(fields: Sequence[str], collection: Collection) -> list[str]:
    has_year = any(it.concept == "year" and it.name in fields for it in collection.columns)
    return [field for field in dict.fromkeys(fields) if not (field == DATE and has_year)]


def card(
    shown: Shown,
    collection: Collection,
    fields: Sequence[str],
    asked: Sequence[str],
    search: Search | None,
    style: Style,
) -> Draft:
    """Return a record's name, its values and its marker. A field that was asked for is labelled, known or not."""
    parts = details(shown.record, collection, fields, asked, style)
    line = name(shown.record) + (f"{' — ' if asked else ': '}{parts}" if parts else "")
    if DESCRIPTION not in fields:
        return [line, Cite(shown.record, is_repeat=shown.is_repeat)]
    words, cite = description(shown, DESCRIPTION in asked, search)
    return [line + (f"{'.' if parts else ':'} {words}" if words else ""), cite]


def details(record: Record, collection: Collection, fields: Sequence[str], asked: Sequence[str], style: Style) -> str:
    parts = (_part(record, collection, field, field in asked, style) for field in fields)
    return " · ".join(dict.fromkeys(filter(None, parts)))


def description(shown: Shown, whole: bool, search: Search | None) -> tuple[str, Cite]:
    """Return a quotation of the record's description, if it adds to the title, and the marker for the record."""
    record, excerpt = shown.record, shown.excerpt
    if not excerpt or fold(excerpt.text) == fold(record.title):
        return "", Cite(record, is_repeat=shown.is_repeat)
    terms = [(frozenset(map(stem, words.phrases)), 1.0) for words in search.words] if search else []
    text = excerpt.passage.text
    span, words = ((0, len(text)), _DESCRIPTION_WORDS) if whole else (excerpt.span, _SNIPPET_WORDS)
    span = trim(text, span, words, terms)
    return quoted(text, span, excerpt.passage.parts[0]), Cite(record, 1.0, excerpt.passage, span, shown.is_repeat)


def _part(record: Record, collection: Collection, field: str, is_asked: bool, style: Style) -> str | None:
    if field == DESCRIPTION:
        return None
    text, label = values.value(record, collection, field, style), values.label(collection, field, style)
    if is_asked:
        return (
            text
            if text and field == STOCK
            else style.say("labelled", label=label, value=text or style.say("not_stated"))
        )
    column = values.column_named(collection, field)
    if text is None:
        is_priced = (
            field == PRICE
            and values.column_named(collection, field) is None
            and any(it.meaning == "money" and not it.private for it in collection.columns)
        )
        return (
            style.say("no_price")
            if is_priced
            else style.say("no_date")
            if field == DATE and any(it.meaning in ("date", "year") for it in collection.columns)
            else None
        )
    if column is None:
        return None if field == STOCK and record.availability == "in" else text
    if fold(text) in fold(f"{record.title} {record.context or ''}") and column.meaning in ("category", "text", "year"):
        return None
    needs_label = column.private or not _speaks_for_itself(text, label, column, collection)
    return style.say("labelled", label=label, value=text) if needs_label else text


def _speaks_for_itself(text: str, label: str, column: Column, collection: Collection) -> bool:
    """Whether a reader can tell what a value is of: `Diésel` and `90.000 km`, but not `0`, `sí` or `15 %`."""
    if column.meaning == "quantity":
        is_only_one = sum(it.unit == column.unit and not it.private for it in collection.columns) == 1
        return bool(column.unit) and column.concept in _TOLD_BY_THEIR_UNIT and is_only_one
    is_worded = column.meaning != "flag" and sum(map(str.isalpha, text)) > 1
    if column.concept in _SPEAK_FOR_THEMSELVES:
        return is_worded or column.meaning in ("year", "date")
    return column.meaning == "category" and fold(label) in fold(text).split()
