"""Tools about the visitor: what to recommend, what they have searched for and what they prefer."""

from tertulia.core.records import Record
from tertulia.core.search import DATE, Order, Search
from tertulia.tools.evidence import Basis, Card, Conditions, Remark, Statement
from tertulia.tools.registry import ToolContext, tool
from tertulia.tools.vehicles import Standing, column_of, standing, vehicles

_WEIGHED, _RECOMMENDED, _SEARCHES_SHOWN = 30, 3, 8


@tool(signal="product_question")
def generate_recommendations(context: ToolContext, search: Search) -> list[Statement]:
    """Recommend, among the newest vehicles that fit, those priced best against their like, and say why."""
    asked = context.in_force(search)
    preferred = context.visitor.preferences
    search = preferred.updated(asked) if preferred and preferred.collection == search.collection else asked
    if not search.conditions:
        return [Statement(Remark("recommend_what"))]
    collection = context.library.collection(search.collection)
    conditions, total = Conditions(search, collection), context.finder.count(search)
    if not total:
        return [Statement(Remark("recommend_none", {"conditions": conditions}))]
    newest = context.finder.find(search.but(order=Order(field=DATE, descending=True)), _WEIGHED)
    weighed = [(record, standing(context, record)) for record in newest if record.availability != "out"]
    weighed.sort(key=lambda it: it[1].gap if it[1] else 1)
    said = {"count": vehicles(total), "conditions": conditions, "weighed": len(weighed)}
    basis = Basis(Remark("basis_recommended", said), search, {"total": total, "weighed": len(weighed)})
    heading = Statement(Remark("recommended_by_preferences" if preferred else "recommended", said), [basis])
    return [heading, *(_recommendation(context, record, place, newest) for record, place in weighed[:_RECOMMENDED])]


def _recommendation(context: ToolContext, record: Record, place: Standing | None, rivals: list[Record]) -> Statement:
    collection = context.library.collection(record.collection)
    reason = Remark("reason_unknown")
    if place:
        reason = Remark(f"reason_{place.side}", {"percent": abs(round(100 * place.gap)), "count": len(place.others)})
    mileage = column_of(collection, "mileage")
    driven = sorted(km for it in rivals if mileage and isinstance(km := it.fields.get(mileage.name), int | float))
    own = record.fields.get(mileage.name) if mileage else None
    is_little_driven = isinstance(own, int | float) and len(driven) > 3 and own < driven[len(driven) // 2]
    key = "recommendation_little_driven" if is_little_driven else "recommendation"
    return Statement(Remark(key, {"card": Card(record, collection), "reason": reason}), [record], bullet=True)


@tool()
def get_search_history(context: ToolContext) -> list[Statement]:
    """List the visitor's last searches, the newest first."""
    searches = [it for it in reversed(context.visitor.searches) if it.collection in context.library.collections][
        :_SEARCHES_SHOWN
    ]
    if not searches:
        return [Statement(Remark("history_none"))]
    basis = Basis(Remark("basis_history"), searches[0], {"total": len(searches)})
    lines = [
        Remark("history_line", {"conditions": Conditions(it, context.library.collection(it.collection), bare=True)})
        for it in searches
    ]
    return [Statement(Remark("history"), [basis]), *(Statement(line, bullet=True) for line in lines)]


@tool()
def save_user_preference(context: ToolContext, search: Search, show: str = "", forget: str = "") -> list[Statement]:
    """Remember the conditions of a message as preferences, show them, or forget them."""
    visitor = context.visitor
    if forget:
        visitor.preferences = visitor.city = None
        return [Statement(Remark("preferences_forgotten"))]
    if not show:
        if not search.conditions:
            return [Statement(Remark("preferences_unclear"))]
        visitor.preferences = visitor.preferences.updated(search) if visitor.preferences else search
    if not visitor.preferences:
        return [Statement(Remark("preferences_none"))]
    conditions = Conditions(visitor.preferences, context.library.collection(search.collection), bare=True)
    basis = Basis(Remark("basis_preferences", {"conditions": conditions}), visitor.preferences)
    said = Statement(Remark("preferences" if show else "preferences_saved", {"conditions": conditions}), [basis])
    return [said, Statement(Remark("preferences_kept" if context.user else "preferences_for_now"))]
