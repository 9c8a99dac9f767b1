"""A request's details as plain text, for the panel, its exports and the owner's notices."""

from collections.abc import Sequence

from tertulia.answer.reports import plain
from tertulia.answer.values import money
from tertulia.answer.wording import Style
from tertulia.core.orders import Line, When, totals
from tertulia.core.records import Money
from tertulia.store.rows import StaffRequest
from tertulia.tools.visits import said_when

_STYLE = Style()


def spell_money(amount: Money | None) -> str:
    return money(amount.amount, amount.currency) if amount else _STYLE.say("no_price")


def spell_line(line: Line) -> str:
    return f"{line.count} × {line.title}: {spell_money(line.amount)}"


def spell_total(lines: Sequence[Line]) -> str:
    """Return nothing if no line has a price."""
    if not (text := " + ".join(map(spell_money, totals(lines)))):
        return ""
    if any(it.is_before_tax for it in lines):
        text = _STYLE.say("before_tax", price=text)
    return text if all(it.price for it in lines) else _STYLE.say("partial_total", total=text)


def spell_when(when: When | None) -> str:
    return plain(said_when(when or When()), _STYLE)


def spell_subject(request: StaffRequest) -> str:
    """Return what a request is for: its title and its day and time, which a visit is said to lack."""
    when = spell_when(request.details.when) if request.kind == "visit" or request.details.when else None
    return ", ".join(filter(None, [request.title, when]))
