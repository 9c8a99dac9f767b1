"""A monthly payment, worked out only from the terms that the owner has set, and called an estimate."""

from dataclasses import replace

from tertulia.core.orders import totals
from tertulia.core.records import Money, Record
from tertulia.core.settings.financing import FinancingSettings
from tertulia.dialogue.commands import Ask, Estimate, Ref
from tertulia.dialogue.flows import documents
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.orders.checkout import asking_which, in_hand, lines_of
from tertulia.dialogue.flows.orders.filing import said, settings_of
from tertulia.dialogue.move import Move, Turn, remark
from tertulia.dialogue.state import Choose, Collect
from tertulia.tools.evidence import Basis, Remark, Statement
from tertulia.tools.orders import monthly_payment

_MOST_TERMS = 6
_TOO_SMALL_A_SHARE = 0.001


def estimate(turn: Turn, command: Estimate) -> Move | None:
    if not (terms := settings_of(turn).financing) or not turn.catalogue:
        return documents.ask(turn, Ask(question=command.question, is_to_the_owner=True))
    command = _continued(command, turn.state.estimated)
    order = turn.state.order
    lines = in_hand(turn).lines or (lines_of(turn, order) if order and order.kind == "order" else ())
    if command.ref == Ref() and len(sums := totals(lines)) == 1 and all(it.price for it in lines):
        return _estimated(turn, command, terms, sums[0], None)
    records = meant(turn, command.ref, turn.catalogue.name)
    if len(records) != 1:
        question, choose = [Statement(Remark("which_to_finance"))], Choose(command=command)
        return asking_which(turn, question, records, choose) if records else _ask_what(turn, command)
    if not (price := records[0].price):
        return _refused(turn, Remark("estimate_no_price", {"name": records[0]}), records[0])
    return _estimated(turn.but(selected=records[0].id), command, terms, price, records[0])


def _ask_what(turn: Turn, command: Estimate) -> Move:
    named = command.ref.named
    if named and named.missing:
        return remark(turn, "basket_none", "declined", words=" ".join(named.missing))
    return replace(remark(turn, "what_to_finance"), asks=Choose(command=command))


def _continued(command: Estimate, last: Estimate | None) -> Estimate:
    """What a follow-up leaves unsaid stays as it was."""
    if not last:
        return command
    has_a_down_payment = (command.down, command.down_percent, command.financed) != (None, None, None)
    kept = {} if has_a_down_payment else last.model_dump(include={"down", "down_percent", "financed", "currency"})
    return command.model_copy(update={**kept, "months": command.months or last.months})


def _refused(turn: Turn, why: Remark, record: Record | None) -> Move:
    return replace(said(turn, [Statement(why, [record] if record else [])]), outcome="declined")


def _estimated(turn: Turn, command: Estimate, terms: FinancingSettings, price: Money, record: Record | None) -> Move:
    def money(amount: float) -> Money:
        return Money(round(amount, 2), price.currency)

    name, notes = record or Remark("the_order"), []
    if price.amount < terms.min_price:
        return _refused(turn, Remark("estimate_too_small", {"least": money(terms.min_price)}), record)
    if command.currency and price.currency and command.currency != price.currency:
        return _refused(turn, Remark("estimate_other_currency", {"name": name, "price": price}), record)
    least = price.amount * terms.min_down_percent / 100
    offered = _offered(command, price.amount, least)
    if command.down and offered and offered != command.down and not command.change:
        notes.append(Statement(Remark("estimate_in_thousands", {"offered": money(offered)})))
    if offered is not None and offered >= price.amount:
        return _refused(turn, Remark("estimate_nothing_left", {"name": name, "price": price}), record)
    if least and round(offered or 0, 2) < round(least, 2):
        key = "estimate_least_down" if offered else "estimate_no_down"
        notes.append(Statement(Remark(key, {"percent": terms.min_down_percent, "offered": money(offered or 0)})))
    if command.months and command.months not in terms.terms:
        notes.append(Statement(Remark("estimate_no_such_term", {"months": command.months})))
    down = money(max(offered or 0, least))
    chosen = [command.months] if command.months in terms.terms else list(terms.terms)[-_MOST_TERMS:]
    values = {"name": name, "price": price, "down": down, "rest": money(price.amount - down.amount)}
    opening = Remark("estimate_with_down" if down.amount else "estimate_of", values)
    statements = [
        *notes,
        Statement(opening, [record] if record else []),
        *(_plan(price, down, months, terms.terms[months]) for months in chosen),
        *([Statement(Remark("order_before_tax"))] if record and record.is_before_tax else []),
        Statement(Remark("estimate_caveat")),
        *([Statement(terms.note)] if terms.note else []),
    ]
    kept = command.model_copy(update={"question": "", "ref": Ref(), "months": chosen[0] if len(chosen) == 1 else None})
    if command.change:
        kept = Estimate(months=kept.months, down=down.amount)
    return replace(said(turn.but(estimated=kept), statements, asks=Collect(what="terms")), is_a_sum=True)


def _offered(command: Estimate, price: float, least: float) -> float | None:
    """Return the down payment that they name, however they name it."""
    offered = command.down if command.down_percent is None else price * command.down_percent / 100
    if command.financed:
        offered = max(price - command.financed, 0)
    if command.down and command.down < price * _TOO_SMALL_A_SHARE:
        # "Doy 90" of a price of 350.000, and "doy 5" of one in millions.
        offered = next((command.down * it for it in (1_000_000, 1_000) if command.down * it < price), offered)
    return max(max(offered or 0, least) + command.change, 0) if command.change else offered


def _plan(price: Money, down: Money, months: int, rate: float) -> Statement:
    payment = Money(monthly_payment(price.amount - down.amount, months, rate), price.currency)
    total = Money(round(down.amount + months * payment.amount, 2), price.currency)
    values = {"months": months, "payment": payment, "rate": rate, "total": total}
    figures = {
        "Precio": price.amount,
        "Pago inicial": down.amount,
        "Meses": months,
        "Interés anual (%)": rate,
        "Cuota": payment.amount,
        "Total": total.amount,
    }
    basis = Basis(Remark("basis_estimate", values), figures=figures)
    return Statement(Remark("estimate_plan" if rate else "estimate_plan_free", values), [basis], bullet=True)
