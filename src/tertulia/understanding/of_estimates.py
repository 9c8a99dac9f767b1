"""The monthly payment that a message may ask for, with its term and its down payment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tertulia.core.datafiles import any_of, phrases
from tertulia.dialogue.commands import Estimate, Ref
from tertulia.dialogue.flows.orders.filing import settings_of
from tertulia.dialogue.state import Choose
from tertulia.spanish.folding import fold
from tertulia.spanish.quantities import Amount, amounts, write_figures
from tertulia.spanish.words import words
from tertulia.understanding.choices import chosen
from tertulia.understanding.linking.phrases import FIGURES, GRAMMAR
from tertulia.understanding.message import Message
from tertulia.understanding.of_pages import ask_of
from tertulia.understanding.of_visits import subject
from tertulia.understanding.options import AWAITED, UNLIKELY, Option

_MOST_YEARS, _MOST_MONTHS, _LEAST_SUM = 40, 120, 500
_MAY_ASK, _BORNE_OUT = 0.1, 2.0
_YEARS = ("año", "años", "anos", "anios")
_DOWN = any_of(phrases(GRAMMAR["down_payments"]))
_PAYMENTS = any_of(GRAMMAR["payments"].split())
_NAMES_A_DOWN_PAYMENT, _NAMES_PAYMENTS = re.compile(rf"\b{_DOWN}\b"), re.compile(rf"\b{_PAYMENTS}\b")
_NO_DOWN_PAYMENT = re.compile(
    rf"\b(?:sin|nada|cero|0|no tengo)(?: \w+){{0,3}} {_DOWN}\b|\bsin (?:dar|poner|entregar) nada"
)
_BEFORE_A_DOWN_PAYMENT = re.compile(rf"\b{_DOWN}(?: de| es| seria| son|:)* ?$")
_AFTER_A_DOWN_PAYMENT = re.compile(rf"(?: \w+)?? (?:de|como|para)(?: el| la)? {_DOWN}\b")
_PERCENT = re.compile(r" ?(?:por|x) ?(?:ciento|cien|100)\b")
_BEFORE_A_LOAN = re.compile(
    r"\b(?:financi(?:ar|o|an|ando|arme|ame|en)|(?:credito|prestamo) (?:de|por)|faltan?|saldo de)"
    r"(?: solo| unos| el| un)? \W*$"
)
_MORE_OR_LESS = re.compile(r"(?: \w+)?? (mas|menos)(?: de| para|\W*$)")
_A_MONTH = re.compile(r"(?: \w+)?? (?:(?:al|por|x|cada) mes|mensual)")
_NO_DOWN_PAYMENT_FOLLOWS = re.compile(
    rf"\b(?:{_PAYMENTS}(?: \w+){{0,4}} de|(?:el|la|al) de|del|modelo|año|gano|sueldo de|vale|cuesta|sale|esta a) ?$"
)
_SHARES = {re.compile(rf"\b(?:{said})\b"): 100 / int(parts) for said, parts in GRAMMAR["shares"].items()}


@dataclass(frozen=True, slots=True)
class _Figure:
    amount: Amount
    before: str
    after: str

    @property
    def is_a_percentage(self) -> bool:
        lacks_its_sign = self.before.endswith("con el ") and self.amount.value < 100
        return self.after.lstrip().startswith("%") or lacks_its_sign

    @property
    def is_what_is_financed(self) -> bool:
        return bool(_BEFORE_A_LOAN.search(self.before))

    @property
    def is_a_term(self) -> bool:
        is_counted = self.amount.unit in _YEARS or bool(_NAMES_PAYMENTS.fullmatch(self.amount.unit))
        return is_counted and self.amount.value <= _MOST_MONTHS and not self.amount.currency

    @property
    def is_called_a_down_payment(self) -> bool:
        return bool(_AFTER_A_DOWN_PAYMENT.match(self.after) or _BEFORE_A_DOWN_PAYMENT.search(self.before))

    @property
    def is_something_else(self) -> bool:
        """Whether it is a term, a mileage, a price, or what they can pay each month."""
        is_monthly = _A_MONTH.match(self.after) or self.amount.unit in ("km", "kms", "kilometros")
        return self.is_a_term or bool(is_monthly or _NO_DOWN_PAYMENT_FOLLOWS.search(self.before))


def estimates(message: Message) -> Iterator[Option]:
    state, chance = message.turn.state, message.chance("instalments")
    waiting = state.pending.command if isinstance(state.pending, Choose) else None
    if isinstance(waiting, Estimate) and (choice := chosen(message) or message.ref) != Ref():
        yield waiting.model_copy(update={"ref": choice}), AWAITED * (1 - chance)
    if not settings_of(message.turn).financing:
        yield ask_of(message), chance * (1 - message.chance("total"))
        return
    said = write_figures(_PERCENT.sub("%", fold(message.text)))
    names_its_terms = bool(_NAMES_A_DOWN_PAYMENT.search(said) or _NAMES_PAYMENTS.search(said))
    if chance < UNLIKELY and not (names_its_terms or state.awaits("terms")):
        return
    figures = [_Figure(it, said[: it.start], said[it.end :]) for it in amounts(said)]
    down, months = _down_payment(message, said, figures), _months(message, figures)
    ref = subject(message, leaving_out_figures=bool(down))
    # With terms to go by, figures make it a sum, and no search or question for the pages.
    is_of_one_thing = ref != Ref() or bool(state.selected or state.basket)
    is_another_matter = message.chance("visit", "handoff", "give") > 0.5
    is_haggling = message.chance("haggle") > 0.5 and not months
    has_terms = bool(down or months) and not (is_another_matter or is_haggling)
    is_a_down_payment = bool(down and (months or _NAMES_A_DOWN_PAYMENT.search(said))) and is_of_one_thing
    goes_on = state.awaits("terms") and (message.goes_on or chance > _MAY_ASK or message.chance("find") < 0.5)
    is_likely = chance > _MAY_ASK and is_of_one_thing and (has_terms or names_its_terms)
    if is_likely or (has_terms and (goes_on or is_a_down_payment)):
        chance = _BORNE_OUT
    elif has_terms:
        chance = min(chance + message.chance("ask") * (chance > 2 * _MAY_ASK), 1)
    elif (
        state.awaits("terms") and message.goes_on and ref != Ref() and not message.having("field", "question", *FIGURES)
    ):
        chance = _BORNE_OUT
    yield Estimate(question=message.text, ref=ref, months=months).model_copy(update=down), chance


def _months(message: Message, figures: list[_Figure]) -> int | None:
    """Of two terms, the last corrects the first."""
    marked = {it.value for phrase in message.having("term") for it in amounts(write_figures(phrase.folded))}
    terms = [it for it in figures if it.is_a_term] or [it for it in figures if _may_be_months(it, marked, message)]
    said = " ".join(message.words)
    if not terms:
        return 18 if "año y medio" in said else 6 if "medio año" in said else 12 if "un año" in said else None
    term = terms[-1].amount
    is_in_years = term.unit in _YEARS and term.value <= _MOST_YEARS
    return round(12 * term.value + 6 * ("y medio" in terms[-1].after[:16]) if is_in_years else term.value) or None


def _may_be_months(figure: _Figure, marked: set[float], message: Message) -> bool:
    is_led_in = words(figure.before)[-1:] in (["a"], ["en"]) and (
        figure.amount.value % 6 == 0 or message.turn.state.awaits("terms")
    )
    is_a_sum = figure.is_a_percentage or figure.is_called_a_down_payment or figure.amount.currency
    return (figure.amount.value in marked or is_led_in) and figure.amount.value <= _MOST_MONTHS and not is_a_sum


def _down_payment(message: Message, said: str, figures: list[_Figure]) -> dict[str, object]:
    """Any sum that is nothing else is the down payment, whatever it is called."""
    marked = {it.value for phrase in message.having("down") for it in amounts(write_figures(phrase.folded))}
    called = [it for it in figures if it.is_called_a_down_payment and not it.is_a_term and not _is_a_name(it, message)]
    others = [it for it in figures if not it.is_something_else and _may_be_a_sum(it, marked, message)]
    if found := next(reversed(called or others), None):
        currency = None if found.amount.currency == "any" else found.amount.currency
        if found.is_a_percentage:
            return {
                "down_percent": max(100 - found.amount.figure, 0) if found.is_what_is_financed else found.amount.figure
            }
        if sign := _MORE_OR_LESS.match(found.after):
            return {"change": found.amount.value * (1 if sign[1] == "mas" else -1)}
        return {"financed" if found.is_what_is_financed else "down": found.amount.value, "currency": currency}
    if percent := next((percent for pattern, percent in _SHARES.items() if pattern.search(said)), None):
        return {"down_percent": percent}
    return {"down": 0} if _NO_DOWN_PAYMENT.search(said) else {}


def _may_be_a_sum(figure: _Figure, marked: set[float], message: Message) -> bool:
    amount = figure.amount
    if figure.is_a_percentage:
        return not {"interes", "tasa", "anual"} & {*words(figure.before)[-3:], *words(figure.after)[:3]}
    is_offered = message.turn.state.awaits("terms") and words(figure.before)[-1:] in (["con"], ["doy"], ["pongo"])
    is_a_sum = amount.value in marked or amount.currency or is_offered or amount.value >= _LEAST_SUM
    return bool(is_a_sum) and not _is_a_name(figure, message)


def _is_a_name(figure: _Figure, message: Message) -> bool:
    """Whether it is the 208 or the 2021 of a record."""
    digits = figure.amount.digits
    is_plain = digits.isdecimal() and figure.amount.multiplier == 1 and not figure.amount.currency
    is_offered = words(figure.before)[-1:] == ["con"] or _AFTER_A_DOWN_PAYMENT.match(figure.after)
    return is_plain and not is_offered and len(digits) > 2 and message.linker.vocabulary.presence(digits) == "named"
