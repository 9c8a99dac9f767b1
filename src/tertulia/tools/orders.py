"""An order's lines and total as cited statements, the links that carry it elsewhere, and a loan's payment."""

from collections.abc import Mapping, Sequence
from string import digits

from tertulia.core.orders import Line, totals
from tertulia.core.records import Record, Value
from tertulia.core.site import CART, Site
from tertulia.tools.evidence import Basis, Link, Remark, Statement
from tertulia.tools.packs import line_of


def checked(lines: Sequence[Line], records: Mapping[str, Record]) -> tuple[tuple[Line, ...], list[Statement]]:
    """Return the lines as the catalogue has them now, and what has changed since the customer saw them."""
    kept, changes = [], []
    for line in lines:
        if not (record := records.get(line.record)):
            changes.append(Statement(Remark("line_gone", {"name": line.title})))
        elif record.availability == "out":
            changes.append(Statement(Remark("line_sold_out", {"name": record}), [record]))
        else:
            kept.append(line_of(record, line.quantity))
            if record.price != line.price:
                price = record.price or Remark("no_price")
                changes.append(Statement(Remark("line_repriced", {"name": record, "price": price}), [record]))
    return tuple(kept), changes


def bullets(lines: Sequence[Line], records: Mapping[str, Record]) -> list[Statement]:
    """A line cites its record only while that bears it out."""
    statements = []
    for line in lines:
        record = records.get(line.record)
        key = "line_unpriced" if not line.price else "line_of_one" if line.count == "1" else "line"
        values = {"count": line.count, "name": record or line.title, "price": line.price, "amount": line.amount}
        said = Remark(key, values)
        if record and record.is_on_order:
            said = Remark("line_on_order", {"line": said})
        statements.append(Statement(said, [record] if record and record.price == line.price else [], bullet=True))
    return statements


def total(lines: Sequence[Line], records: Mapping[str, Record]) -> list[Statement]:
    """Return the sum, and what it leaves out. Only availability is used, so quantities tell nothing of the stock."""
    statements = []
    if sums := totals(lines):
        figures: dict[str, Value] = {it.counted: it.amount.amount for it in lines if it.amount}
        figures |= {f"Total {it.currency or ''}".strip(): it.amount for it in sums}
        key = "order_total" if all(it.price for it in lines) else "order_total_partial"
        basis = Basis(Remark("basis_order", {"total": tuple(sums)}), figures=figures)
        statements.append(Statement(Remark(key, {"total": tuple(sums)}), [basis], apart=True))
    if any(it.is_before_tax for it in lines):
        statements.append(Statement(Remark("order_before_tax")))
    several = [records[it.record] for it in lines if it.quantity > 1 and it.record in records]
    if scarce := tuple(it for it in several if it.availability == "low"):
        statements.append(Statement(Remark("order_scarce", {"names": scarce}), scarce))
    return statements


def cart_link(lines: Sequence[Line], records: Mapping[str, Record], site: Site) -> str | None:
    """Return the shop's own cart with every line, if its platform has such a link and knows them all."""
    links = [records[it.record].place.get(CART, "") for it in lines]
    starts = {it.rstrip(digits) for it in links}
    if len(starts) != 1 or not all(it.is_whole for it in lines) or not (start := starts.pop()):
        return None
    products = ",".join(f"{link.removeprefix(start)}:{it.quantity:g}" for link, it in zip(links, lines, strict=True))
    if not start.startswith("/"):
        return start + products
    return site.shop_url.rstrip("/") + start + products if site.shop_url else None


def whatsapp_link(number: str, lines: Sequence[Line] = ()) -> Link:
    """With lines, the chat opens with the order written."""
    url = "https://wa.me/" + "".join(filter(str.isdigit, number))
    message = Remark("order_message", {"lines": tuple(f"{it.count} x {it.title}" for it in lines)})
    return Link(f"{url}?text=", message) if lines else Link(url)


def monthly_payment(principal: float, months: int, yearly_percent: float) -> float:
    """Return the equal payment that clears a loan, with a twelfth of the yearly interest charged each month."""
    rate = yearly_percent / 1200
    return round(principal * rate / (1 - (1 + rate) ** -months) if rate else principal / months, 2)
