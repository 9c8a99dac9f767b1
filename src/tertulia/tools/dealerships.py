"""Dealerships, from the listings' dealer column and from the tables linked to it."""

import statistics
from dataclasses import replace
from datetime import date

from tertulia.core.records import Column, Money, Record
from tertulia.core.search import Search
from tertulia.tools.evidence import Basis, Conditions, Remark, Statement
from tertulia.tools.linked import cell, rows
from tertulia.tools.records import tally, whole_description
from tertulia.tools.registry import ToolContext, tool
from tertulia.tools.vehicles import FEWEST, column_of, having, prices, standing, vehicles

_MOST_LISTED, _MOST_COMPARED, _MOST_PROMOTIONS = 5, 30, 4


@tool(signal="product_question")
def search_dealerships(context: ToolContext, search: Search, best: str = "", more: str = "") -> list[Statement] | None:
    """List the dealerships that have vehicles for a search, those with most first, or with `best` the best rated."""
    collection = context.library.collection(search.collection)
    if not (column := column_of(collection, "dealer")):
        return None
    if best and not search.conditions and context.current:
        search = context.current.without(*(it for it in context.current.words if it.slot == column.name))
    search = search.but(order=None)
    conditions = Conditions(search, collection)
    counts = tally(search, column, context.finder, most=len(column.values)).counts
    if not counts:
        return [Statement(Remark("dealerships_none", {"conditions": conditions}))]
    said = {"count": len(counts), "conditions": conditions}
    basis = Basis(Remark("basis_dealerships", said), search, dict(counts))
    own = {name: search.needing(having(column, name)) for name in counts}
    ratings = {name: _rating(context, own[name], name)[0] for name in counts} if best else {}
    key = "dealerships" if not best else "dealerships_best" if any(ratings.values()) else "dealerships_unrated"
    heading = Statement(Remark("dealerships_one" if len(counts) == 1 else key, said), [basis])
    ranked = sorted(counts, key=lambda name: -ratings.get(name, 0))
    shown = context.visitor.dealerships if more else []
    rest = ranked[max((at + 1 for at, name in enumerate(ranked) if name in shown), default=0) :]
    if not rest:
        return [Statement(Remark("no_more"))]
    listed = context.visitor.dealerships = rest[:_MOST_LISTED]
    lines = [_line(context, own[name], name, counts[name]) for name in listed]
    return [heading, *lines, *[Statement(Remark("offer_more"), apart=True)] * (len(rest) > _MOST_LISTED)]


def _rating(context: ToolContext, own: Search, name: str) -> tuple[float, list[Record]]:
    """Return a dealership's rating, or 0, and where it is written: in its own row, or else in one of its listings."""
    found = rows(context.library, "dealerships", name)[:1] or context.finder.find(own, 1)
    rating = cell(context.library, found[0], "rating") if found else None
    return (rating, found) if isinstance(rating, int | float) else (0, [])


def _line(context: ToolContext, own: Search, name: str, count: int) -> Statement:
    rating, _ = _rating(context, own, name)
    said: dict[str, object] = {"name": name, "count": vehicles(count), "rating": rating}
    if not (found := rows(context.library, "dealerships", name)):
        basis = Basis(Remark("basis_stock", said), own, {"total": count, **({"rating": rating} if rating else {})})
        return Statement(Remark("dealership" + "_rated" * bool(rating), said), [basis], bullet=True)
    record = found[0]
    place = [str(it) for concept in ("address", "location", "city") if (it := cell(context.library, record, concept))]
    said |= {"place": ", ".join(place)}
    key = "dealership" + "_placed" * bool(place) + "_rated" * bool(rating)
    return Statement(Remark(key, said), [record], bullet=True)


@tool(signal="product_question")
def analyze_dealership(
    context: ToolContext,
    search: Search,
    promotions: str = "",
    details: str = "",
    reviews: str = "",
    prices: str = "",
    briefly: str = "",
) -> list[Statement] | None:
    """Report on one dealership: its stock, its prices against the market, its ratings, reviews and promotions."""
    column = column_of(context.library.collection(search.collection), "dealer")
    name = _dealership(context, search, column) if column else None
    if promotions and "promotions" in context.library.linked:
        among = [name] if name else None
        if column and search.words and not name:
            among = list(tally(search, column, context.finder, len(column.values)).counts)
        return _promotions(context, among) or [Statement(Remark("promotions_none"))]
    if column and not name and (reviews or details) and context.visitor.dealerships and not context.in_view:
        listed = context.visitor.dealerships
        return _details(context, listed) if details else [Statement(Remark("which_dealership", {"names": listed}))]
    if not column or not name or promotions:
        return None
    if details:
        return _details(context, [name])
    own = Search(collection=search.collection, words=(having(column, name),))
    if briefly:
        stock, *rest = [*_stock(context, own, name), *_ratings(context, own, name)[:1]]
        return [replace(stock, apart=True), *rest]
    if reviews or prices:
        return _ratings(context, own, name) if reviews else _stock(context, own, name)
    return [*_stock(context, own, name), *_ratings(context, own, name), *_promotions(context, [name])]


def _dealership(context: ToolContext, search: Search, column: Column) -> str | None:
    """Return the dealership that the message names or points at, or else the one under discussion."""
    if named := _named(search, column):
        return named
    listed, place = context.visitor.dealerships, context.place
    in_view = {str(it.fields[column.name]) for it in context.in_view if column.name in it.fields}
    if place and abs(place) <= len(listed) and not context.in_view:
        return listed[place - (place > 0)]
    if search.words:
        sellers = tally(search, column, context.finder).counts
        return next(iter(sellers)) if len(sellers) == 1 else None
    return in_view.pop() if len(in_view) == 1 else _named(context.current, column) if context.current else None


def _named(search: Search, column: Column) -> str | None:
    return next(
        (value for it in search.words if not it.negated for field, value in it.cells if field == column.name), None
    )


def _details(context: ToolContext, names: list[str]) -> list[Statement] | None:
    """Give the address, hours and whatever else the table of dealerships says in words."""
    table = context.library.linked.get("dealerships")
    columns = (
        [it.name for it in table.columns if it.meaning in ("text", "category") and it.concept != "brand"]
        if table
        else []
    )
    records = [it for name in names for it in rows(context.library, "dealerships", name)[:1]]
    said = [
        {"name": it.title, "details": " · ".join(str(it.fields[column]) for column in columns if column in it.fields)}
        for it in records
    ]
    return [
        Statement(Remark("dealer_details", values), [it], bullet=len(names) > 1)
        for it, values in zip(records, said, strict=True)
    ] or None


def _stock(context: ToolContext, own: Search, name: str) -> list[Statement]:
    total, (found, currency) = context.finder.count(own), prices(context, own)
    said: dict[str, object] = {"name": name, "count": vehicles(total)}
    if found:
        said |= {"low": Money(found[0], currency), "high": Money(found[-1], currency)}
    basis = Basis(Remark("basis_stock", said), own, {"total": total})
    stock = Statement(Remark("dealer_stock" if len(set(found)) > 1 else "dealer_stock_unpriced", said), [basis])
    gaps = [it.gap for record in context.finder.find(own, _MOST_COMPARED) if (it := standing(context, record))]
    if len(gaps) < FEWEST:
        return [stock, Statement(Remark("dealer_prices_unknown"))]
    percent = round(100 * statistics.median(gaps))
    said = {"name": name, "count": len(gaps), "percent": abs(percent)}
    basis = Basis(Remark("basis_dealer_prices", said), own, {"median_gap_percent": percent, "sample": len(gaps)})
    side = "at" if abs(percent) < 2 else "above" if percent > 0 else "below"
    return [stock, Statement(Remark(f"dealer_prices_{side}", said), [basis])]


def _ratings(context: ToolContext, own: Search, name: str) -> list[Statement]:
    """Give the rating, and quote the best and the worst review so that neither side is hidden."""
    library = context.library
    rating, rated = _rating(context, own, name)
    statements = [Statement(Remark("dealer_rating", {"name": name, "rating": rating}), rated)] if rating else []
    reviews = [
        (score, it)
        for it in rows(library, "reviews", name)
        if isinstance(score := cell(library, it, "rating"), int | float)
    ]
    if len(reviews) >= FEWEST:
        mean = round(statistics.mean(score for score, _ in reviews), 1)
        said = {"name": name, "count": len(reviews), "rating": mean}
        basis = Basis(Remark("basis_reviews", said), own, {"mean": mean, "sample": len(reviews)})
        statements.append(Statement(Remark("dealer_reviews", said), [basis]))
    else:
        statements.append(Statement(Remark("dealer_few_reviews" if reviews else "dealer_no_reviews")))
    ordered = sorted(reviews, key=lambda it: (it[0], it[1].date or ""))
    for score, review in {it.id: (score, it) for score, it in ordered[-1:] + ordered[:1]}.values():
        if excerpt := whole_description(review):
            statements.append(Statement(Remark("review", {"rating": score, "words": excerpt}), [excerpt], bullet=True))
    return statements


def _promotions(context: ToolContext, names: list[str] | None) -> list[Statement]:
    """Return the promotions in force today, of some dealerships or of all."""
    found = [it for name in ([None] if names is None else names) for it in rows(context.library, "promotions", name)]
    current = [it for it in found if _is_in_force(context, it)][:_MOST_PROMOTIONS]
    lines = [
        Statement(
            Remark(
                "promotion" if excerpt else "promotion_bare",
                {"name": it.title, "dealer": cell(context.library, it, "dealer") or "", "words": excerpt or ""},
            ),
            [excerpt or it],
            bullet=True,
        )
        for it in current
        for excerpt in [whole_description(it)]
    ]
    return [Statement(Remark("promotions")), *lines] if lines else []


def _is_in_force(context: ToolContext, promotion: Record) -> bool:
    first, last = (
        str(cell(context.library, promotion, *it) or "")
        for it in (("start_date", "sale_start"), ("end_date", "sale_end"))
    )
    today = date.today().isoformat()
    return first <= today and (not last or today[: len(last)] <= last)
