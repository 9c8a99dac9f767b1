"""One record as a persona presents it: in a seller's sentence, or as a sheet of data for staff."""

from collections.abc import Sequence

from tertulia.answer import cards, values
from tertulia.answer.citations import Cite, Draft
from tertulia.answer.wording import Style
from tertulia.core.records import Collection
from tertulia.core.search import DESCRIPTION, PRICE, STOCK
from tertulia.tools.evidence import Shown

_FOR_STAFF = ("sku", "vin", "plate", "stock", "warehouse")
_SAY_LITTLE = ("category", "subcategory")


def present(shown: Shown, collection: Collection, asked: Sequence[str], style: Style, *, is_news: bool) -> Draft | None:
    """Return None where a card serves better. `is_news` says that the visitor has not seen the record yet."""
    if collection.preset not in ("shop", "cars"):
        return None
    if style.layout == "sheet" and DESCRIPTION not in asked:
        return _sheet(shown, collection, asked, style)
    if style.layout == "pitch" and shown.record.price and set(asked) <= {PRICE}:
        return _pitch(shown, collection, bool(asked), is_news, style)
    return None


def staff_fields(collection: Collection) -> list[str]:
    return [it.name for concept in _FOR_STAFF for it in collection.columns if it.concept == concept]


def _sheet(shown: Shown, collection: Collection, asked: Sequence[str], style: Style) -> Draft:
    record = shown.record
    lines = [(style.say("sheet_title_cars" if collection.preset == "cars" else "sheet_title"), cards.name(record))]
    usual = cards.card_fields(collection, None) if asked else cards.detail_fields(collection, [record])
    fields = dict.fromkeys([*staff_fields(collection), *asked, *usual])
    if any(it.meaning == "stock" and it.name in record.private for it in collection.columns):
        fields.pop(STOCK, None)
    for field in fields:
        if (text := values.value(record, collection, field, style)) or field in asked:
            label = values.label(collection, field, style)
            lines.append((label[:1].upper() + label[1:], text or style.say("not_stated")))
    text = "  \n".join(style.say("labelled", label=label, value=value) for label, value in lines)
    return [text, Cite(record, is_repeat=shown.is_repeat)]


def _pitch(shown: Shown, collection: Collection, only_price: bool, is_news: bool, style: Style) -> Draft:
    record = shown.record
    key = "pitch" if is_news and not only_price and record.availability != "out" else "costs"
    opening = style.say(key, name=cards.name(record), price=values.value(record, collection, PRICE, style))
    if only_price:
        return [opening, Cite(record, is_repeat=shown.is_repeat), "."]
    said = {PRICE, STOCK, *(it.name for it in collection.columns if it.concept in _SAY_LITTLE and record.summary)}
    fields = [it for it in cards.detail_fields(collection, [record]) if it not in said]
    details = cards.details(record, collection, fields, [], style)
    words, cite = cards.description(shown, whole=True, search=None)
    return [
        opening + (f" ({details})" if details else "") + (f". {words}" if words else ""),
        cite,
        "" if words else ".",
    ]
