"""A record's values, and a search's conditions, as a reply writes them."""

import re
from dataclasses import replace

from tertulia.answer.markdown import inert
from tertulia.answer.wording import Style
from tertulia.core.records import Collection, Column, Record, Value
from tertulia.core.search import DATE, PRICE, STOCK, Bound, Order, Search, Words
from tertulia.search.records import priced_in
from tertulia.spanish.dates import spell_date

_SIGNS = {"EUR": "{} €", "USD": "US${}", "PEN": "S/ {}", "CLF": "UF {}", "GBP": "£{}"}
_DOLLAR_SIGN = (None, "ARS", "CLP", "COP", "MXN", "UYU")
_COMMA_GROUPS = ("MXN", "PEN")
_LONGEST_VALUE = 160
_UNITS = {"m2": "m²", "cv": "CV", "hp": "HP"}


def figure(value: float, currency: str | None, decimals: int | None = None) -> str:
    """Write 1234.5 as 1.234,5, or as 1,234.5 where the currency's country does."""
    text = f"{value:,.{decimals}f}" if decimals is not None else f"{value:,.3f}".rstrip("0").rstrip(".")
    return text if currency in _COMMA_GROUPS else text.translate(str.maketrans(",.", ".,"))


def money(amount: float, currency: str | None) -> str:
    has_thousandths = amount < 10 and round(amount, 2) != round(amount, 3) == amount
    digits = figure(amount, currency, 0 if amount == int(amount) else 3 if has_thousandths else 2)
    return f"${digits}" if currency in _DOLLAR_SIGN else _SIGNS.get(currency or "", f"{{}} {currency}").format(digits)


def currency_of(collection: Collection) -> str | None:
    return next(iter(collection.currencies), None) or None


def column_named(collection: Collection, field: str) -> Column | None:
    return next((column for column in collection.columns if column.name == field), None)


def label(collection: Collection, field: str, style: Style) -> str:
    column = column_named(collection, field)
    return (
        inert(column.name if column.name.isupper() and column.name.lower() == column.label else column.label)
        if column
        else style.say(field)
        if field.startswith("@")
        else inert(field)
    )


def cell(value: Value, column: Column, style: Style) -> str:
    if isinstance(value, list):
        return ", ".join(cell(item, column, style) for item in value[:8])
    if isinstance(value, bool):
        return style.say(str(value).lower())
    if isinstance(value, int | float) and column.meaning == "money":
        return money(value, column.unit)
    if isinstance(value, int | float) and column.meaning == "stock" and not column.unit:
        return style.say("units_one" if value == 1 else "units", count=figure(value, style.currency))
    if isinstance(value, int | float) and column.meaning in ("quantity", "stock"):
        return " ".join(filter(None, [figure(value, style.currency), _UNITS.get(column.unit or "", column.unit)]))
    text = str(value)
    if column.meaning == "date" and re.fullmatch(r"\d{4}-\d\d(-\d\d)?", text):
        return spell_date(text)
    return inert(
        text
        if len(text) <= _LONGEST_VALUE or column.meaning == "url"
        else text[:_LONGEST_VALUE].rpartition(" ")[0] + "…"
    )


def dates(record: Record, collection: Collection) -> str | None:
    """Return a record's date, or the years that it covers."""
    if not record.period:
        return None
    written = (record.fields.get(it.name) for it in collection.columns if it.meaning == "date")
    if doubtful := next(
        (it for it in written if isinstance(it, str) and re.search(r"(?i)\bc(?:a|irca)?\b|\?", it)), None
    ):
        return inert(doubtful)
    first, last = (day[:4] for day in record.period)
    return f"{first}-{last}" if first != last else spell_date(record.date) if record.date else first


def price(record: Record, style: Style) -> str | None:
    """Return what a record costs, with whatever the amount alone would hide."""
    if not record.price:
        return None
    text = money(record.price.amount, record.price.currency)
    if record.is_before_tax:
        text = style.say("before_tax", price=text)
    if record.undiscounted:
        text = style.say("discounted", price=text, before=money(record.undiscounted, record.price.currency))
    return text


def value(record: Record, collection: Collection, field: str, style: Style) -> str | None:
    """Return what a record holds in a field, or None if it is not known."""
    if field == PRICE:
        return price(record, style)
    if field == DATE:
        return dates(record, collection)
    if field == STOCK and record.is_on_order:
        return style.say("availability_on_order")
    if field == STOCK:
        return None if record.availability == "unknown" else style.say(f"availability_{record.availability}")
    column = column_named(collection, field)
    held = record.fields.get(field, record.private.get(field))
    return cell(held, column, style) if column and held is not None else None


def conditions(search: Search, collection: Collection, style: Style) -> str:
    """Return ' de «tijera» (marca: Bellota, hasta 50 €)', or nothing for a search with no conditions."""
    collection = replace(collection, currencies=priced_in(search, collection) or collection.currencies)
    key = "with_topic" if collection.preset in ("shop", "cars") else "about_topic"
    topic = style.say(key, topic=inert(search.topic)) if search.topic else ""
    filters = [
        condition(it, collection, style) for it in search.conditions if not (isinstance(it, Words) and it.is_topic)
    ]
    return topic + (f" ({', '.join(filters)})" if filters else "")


def listed_conditions(search: Search, collection: Collection, style: Style) -> str:
    """Return 'tijera, Bellota, hasta 50 €'."""
    return ", ".join(condition(it, collection, style) for it in search.conditions)


def condition(held: Words | Bound, collection: Collection, style: Style) -> str:
    if isinstance(held, Words):
        return style.say("not", condition=inert(held.text)) if held.negated else inert(held.text)
    if held.field == STOCK:
        return style.say("availability_out" if held.negated else "in_stock")
    if held.low is None and held.high is None:
        return style.say("no_date")
    if held.low == 0 and held.high is None:
        name = label(collection, held.field, style)
        return style.say("not", condition=name) if held.negated else style.say("has", label=name)
    text = _range(held, collection, style)
    column = column_named(collection, held.field)
    text = style.say("labelled", label=inert(column.label), value=text) if column and not column.unit else text
    return style.say("outside", condition=text) if held.negated else text


def order_name(order: Order, collection: Collection, style: Style) -> str:
    if order.field == DATE:
        return style.say("newest" if order.descending else "oldest")
    name = label(collection, order.field, style)
    return style.say(("highest" if order.descending else "lowest") + "_plural" * name.endswith("s"), label=name)


def _range(bound: Bound, collection: Collection, style: Style) -> str:
    low, high = (None if end is None else _end(end, bound, collection, style) for end in (bound.low, bound.high))
    if low and high:
        return low if low == high else style.say("between", low=low, high=high)
    if bound.field == DATE and bound.strict:
        return style.say("after" if low else "before", value=low or high)
    key = ("above" if bound.strict else "at_least") if low else "below" if bound.strict else "at_most"
    return style.say(key, value=low or high)


def _end(end: float, bound: Bound, collection: Collection, style: Style) -> str:
    if bound.field == DATE:
        return spell_date(iso_day(end, bound))
    column = column_named(collection, bound.field)
    return (
        cell(end, column, style)
        if column
        else money(end, currency_of(collection))
        if bound.field == PRICE
        else figure(end, style.currency)
    )


def iso_day(end: float, bound: Bound) -> str:
    """Return one end of a date bound, no more precise than the bound is: `1973`, `1973-09` or `1973-09-11`."""
    day = f"{int(end):08}"
    low, high = (int(it) if it else None for it in (bound.low, bound.high))
    edges = (101, 1231) if not bound.strict else (1231, 101)
    if (low is None or low % 10_000 == edges[0]) and (high is None or high % 10_000 == edges[1]):
        return day[:4]
    is_whole_month = (low is None or low % 100 == 1) and (high is None or high % 100 == 31)
    return (
        f"{day[:4]}-{day[4:6]}" if is_whole_month or not 1 <= int(day[6:]) <= 31 else f"{day[:4]}-{day[4:6]}-{day[6:]}"
    )
