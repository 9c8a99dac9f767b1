"""What the listings say of prices."""

import statistics
from datetime import date

from tertulia.core.records import Money, Record
from tertulia.core.search import DATE, Search
from tertulia.tools.evidence import Basis, Conditions, Remark, Statement
from tertulia.tools.registry import ToolContext, tool
from tertulia.tools.vehicles import FEWEST, prices, standing


@tool(signal="product_question")
def get_market_insights(
    context: ToolContext, search: Search, standing: str = "", trend: str = ""
) -> list[Statement] | None:
    """Give the median and range of a search's prices and their trend, or one listing's place among its like."""
    is_the_one_in_view = len(context.in_view) == 1 and context.finder.count(search, [context.in_view[0].id])
    if is_the_one_in_view and (standing or not (search.conditions or trend)):
        return _of_a_listing(context, context.in_view[0])
    if standing and not search.conditions and not context.current:
        return None
    if standing and len(named := context.finder.find(search, 2, [it.id for it in context.in_view])) == 1:
        return _of_a_listing(context, named[0])
    search = context.in_force(search)
    search = search.without(*(it for it in search.bounds if it.field != DATE)).but(order=None)
    found, currency = prices(context, search)
    conditions = Conditions(search, context.library.collection(search.collection))
    if len(found) < FEWEST:
        said = {"count": len(found), "conditions": conditions}
        if not found:
            return [Statement(Remark("market_none", said))]
        few = [it for it in context.finder.find(search, FEWEST) if it.price]
        basis = Basis(Remark("basis_prices", said), search, {"sample": len(found)})
        lines = [Statement(Remark("priced_at", {"name": it, "price": it.price}), [it], bullet=True) for it in few]
        return [Statement(Remark("market_too_few", said), [basis]), *lines]
    figures = {"median": round(statistics.median(found)), "low": found[0], "high": found[-1]}
    amounts = {name: Money(amount, currency) for name, amount in figures.items()}
    basis = Basis(
        Remark("basis_prices", {"count": len(found), "conditions": conditions}),
        search,
        {**figures, "sample": len(found)},
    )
    summary = Statement(Remark("market", {"count": len(found), "conditions": conditions, **amounts}), [basis])
    change = _trend(context, search, conditions)
    return [change, summary] if trend else [summary, change] if change.sources else [summary]


def _trend(context: ToolContext, search: Search, conditions: Conditions) -> Statement:
    """Compare each listing's first recorded price with its last, so that a change of stock is no trend."""
    ends: dict[str, list[float]] = {}
    changes = context.library.index.price_changes(context.finder.selection(search))
    for change in changes:
        ends.setdefault(change.record, [change.before, change.after])[1] = change.after
    shifts = [last / first - 1 for first, last in ends.values() if first != last]
    if not shifts:
        return Statement(Remark("trend_unknown"))
    shift = statistics.median(shifts)
    said = {
        "count": len(shifts),
        "percent": abs(round(100 * shift, 1)),
        "since": date.fromisoformat(changes[0].at[:10]),
    }
    basis = Basis(
        Remark("basis_changes", {"count": len(shifts), "conditions": conditions}),
        search,
        {"median_change": round(shift, 4), "sample": len(shifts)},
    )
    key = "trend_too_few" if len(shifts) < FEWEST else "trend_down" if shift < 0 else "trend_up"
    return Statement(Remark(key, said), [basis])


def _of_a_listing(context: ToolContext, record: Record) -> list[Statement]:
    if not record.price:
        return [Statement(Remark("unpriced", {"name": record}), [record])]
    price = Statement(Remark("priced_at", {"name": record, "price": record.price}), [record])
    if not (place := standing(context, record)):
        return [price, Statement(Remark("standing_unknown"))]
    conditions = Conditions(place.search, context.library.collection(record.collection))
    said = {
        "percent": abs(round(100 * place.gap)),
        "median": place.median,
        "count": len(place.others),
        "conditions": conditions,
        "dearer": sum(other > record.price.amount for other in place.others),
    }
    basis = Basis(
        Remark("basis_prices", said), place.search, {"median": place.median.amount, "sample": len(place.others)}
    )
    return [price, Statement(Remark(f"standing_{place.side}", said), [basis]), Statement(Remark("standing_caveat"))]
