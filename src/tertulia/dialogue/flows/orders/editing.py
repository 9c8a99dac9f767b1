"""Apply what a message adds, changes and takes out to a basket."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from tertulia.core.orders import Line
from tertulia.core.records import Record
from tertulia.dialogue.commands import Basket, Item, Ref, Reserve
from tertulia.dialogue.flows.orders.choosing import (
    Options,
    among,
    has_such_a_variant,
    is_of_its_kind,
    options_for,
    variants_like,
)
from tertulia.dialogue.move import Turn
from tertulia.dialogue.state import State
from tertulia.spanish.measures import UNITS
from tertulia.spanish.portions import PIECES, SOLD_BY
from tertulia.spanish.words import words
from tertulia.tools.evidence import Remark, Statement
from tertulia.tools.packs import is_measured_in, line_of, loose_unit, packs_to_offer, units_for

MOST_LINES = 30


@dataclass
class Editor:
    turn: Turn
    lines: dict[str, Line]
    undecided: list[Item]
    notes: list[Statement] = field(default_factory=list)
    """What could not be done, and what was taken out."""
    touched: list[str] = field(default_factory=list)
    sold_out: list[Record] = field(default_factory=list)
    doubtful_removal: Item | None = None
    """One that could be several lines, with their ids."""

    @classmethod
    def of(cls, turn: Turn, basket: Basket) -> "Editor":
        return cls(turn, {it.record: it for it in basket.lines}, list(basket.undecided))

    def apply(self, command: Reserve) -> None:
        before = dict(self.lines)
        removed = command.removed or ((self._replaced(command.items[-1]),) if command.replaces else ())
        gone = [line for item in removed for line in self._remove(item)]
        swapped = gone[0] if len(gone) == len(command.items) == 1 else None
        last = self._record(swapped.record) if swapped else None
        waiting = list(self.undecided)
        for place, item in enumerate(command.items if not self.doubtful_removal else ()):
            if swapped and item.count is None and not item.amount:
                item = _as_much_as(swapped, item)
            last = self._put(item, last, waiting, command.items) or last
            waiting += [
                it for it in self.undecided[-1:] if it not in waiting and self._is_split(it, command.items[place + 1 :])
            ]
        if swapped and not (self.touched or len(self.undecided) > len(waiting)):
            # What was to take its place is not to be had.
            self.lines = before
        elif gone:
            names = tuple(it.counted for it in gone)
            self.notes.insert(
                0, Statement(Remark("lines_removed" if command.is_clear else "lines_left_out", {"names": names}))
            )

    def _is_split(self, question: Item, following: Sequence[Item]) -> bool:
        """Whether the items after one say which its units are: "3 remeras, una M y dos L"."""
        parts = takewhile(lambda it: it.ref.named and among(self.turn, it.ref.named, question.ref.ids), following)
        counts = [it.count or 1 for it in parts]
        return len(counts) > 1 and sum(counts) == question.count

    def _replaced(self, item: Item) -> Item:
        """Return what a product takes the place of: the line of its kind, or else the one at hand."""
        records, named = self.turn.library.index.records(self.lines), item.ref.named
        akin = [it for it in records if named and is_of_its_kind(it, named)]
        akin = akin or [it for it in records if named and has_such_a_variant(self.turn, it, named)]
        return Item(ref=Ref(ids=tuple(it.id for it in akin)), count=item.count if item.adds else None)

    def _record(self, record_id: str) -> Record | None:
        return next(iter(self.turn.library.index.records([record_id])), None)

    def _remove(self, item: Item) -> list[Line]:
        """Return what was taken out."""
        ids = self._lines_meant(item.ref)
        if not ids and item.ref.named:
            left = [it for it in self.undecided if not among(self.turn, item.ref.named, it.ref.ids)]
            if len(left) == len(self.undecided):
                self.notes.append(Statement(Remark("not_in_order", {"words": words_of(item)})))
            self.undecided = left
        elif len(ids) > 1 and item.ref.every is None:
            self.doubtful_removal = Item(ref=Ref(ids=tuple(ids)), count=item.count)
            return []
        gone = []
        for line in [self.lines[it] for it in ids]:
            record = self._record(line.record)
            asked = units_for(record, item.amount) if record and item.amount else item.count
            if item.amount and not asked and item.count != 1:
                self.notes.append(Statement(Remark("not_removed_in_part", {"name": line.title})))
                continue
            count = min(asked or line.quantity, line.quantity)
            self._set(replace(line, quantity=round(line.quantity - count, 3)))
            gone.append(replace(line, quantity=count))
        return gone

    def _lines_meant(self, ref: Ref) -> list[str]:
        ids, selected = list(self.lines), self.turn.state.selected
        if ref.ids:
            return [it for it in ref.ids if it in ids]
        if ref.places:
            return list(dict.fromkeys(ids[at - (at > 0)] for at in ref.places if abs(at) <= len(ids)))
        if ref.named:
            return [it.id for it in among(self.turn, ref.named, ids)]
        return [selected] if selected in ids and ref.every is None else ids

    def _set(self, line: Line) -> None:
        if line.quantity:
            self.lines[line.record] = line
        else:
            self.lines.pop(line.record, None)

    def _put(self, item: Item, last: Record | None, waiting: Sequence[Item], others: Sequence[Item]) -> Record | None:
        """Return a record of the item's kind, for the next item to lean on."""
        options, settled = self._options(item, last, waiting)
        if settled:
            self.undecided = [it for it in self.undecided if it != settled]
            item = self._as_an_answer(item, settled, others)
        is_new = not any(it.id in self.lines for it in options.records)
        if is_new and not (item.count or item.amount) and options.records and all(map(loose_unit, options.records)):
            # What is sold loose has no amount that goes without saying.
            item = item.model_copy(update={"amount": (PIECES, 1)})
        options = _making_up(options, item)
        in_stock = [it for it in options.records if it.availability != "out"]
        is_each = item.ref.every is not None and item.ref.every in (0, len(options.records))
        if not options.records:
            key = "basket_none" if item.ref.named else "which_product"
            self.notes.append(Statement(Remark(key, {"words": words_of(item)})))
        elif not in_stock:
            self.sold_out.append(first := options.records[0])
            self.notes.append(Statement(Remark("not_added_sold_out", {"name": first}), [first]))
        elif (is_each or (len(options.records) == 1 and not options.is_near)) and _is_made_up(in_stock, item):
            for record in in_stock:
                self._count(record, item)
        else:
            ref = Ref(ids=tuple(it.id for it in in_stock), named=item.ref.named, is_other=options.is_near)
            self.undecided.insert(0 if settled else len(self.undecided), item.model_copy(update={"ref": ref}))
        return next(iter(options.records), None)

    def _as_an_answer(self, item: Item, question: Item, others: Sequence[Item]) -> Item:
        """An answer that gives no quantity keeps the question's, or takes the packs that were offered in its place."""
        counted = item if item.count or item.amount else question if self._answers(question, others) == 1 else Item()
        count, amount = counted.count, counted.amount
        if counted is question and (offered := packs_offered(self.turn, question)):
            count, amount = offered, None
        ref = item.ref if item.ref.named or item.ref.every is not None else question.ref
        return Item(ref=ref, count=count, amount=amount, adds=item.adds or question.adds)

    def _answers(self, question: Item, items: Sequence[Item]) -> int:
        """Return how many of a message's items answer one question: "de coco y de avena"."""
        return sum(self._options(it, None, [question])[1] is not None for it in items)

    def _options(self, item: Item, last: Record | None, waiting: Sequence[Item]) -> tuple[Options, Item | None]:
        """Return what an item may be, and the open question that it answers, if any."""
        turn, ref, index = self.turn, item.ref, self.turn.library.index
        is_exact = ref.named is not None and not ref.named.unknown
        for question in waiting:
            if ref.named:
                fitting = among(turn, ref.named, question.ref.ids)
            elif ref.ids or ref.places or ref.every is not None:
                fitting = [it for it in options_for(turn, item).records if it.id in question.ref.ids]
            else:
                fitting = index.records(question.ref.ids) if turn.state.checkout else []
            if fitting:
                return Options(fitting, is_near=bool(ref.named) and not is_exact), question
        if is_exact and item.adds and not last and (akin := variants_like(turn, item, index.records(self.lines))):
            return Options(akin), None
        is_of_a_line = is_exact or ref == Ref() or (ref.every is not None and bool(turn.state.checkout))
        is_of_the_view = ref == Ref() and turn.selected is not None
        if is_of_a_line and not (is_of_the_view or last) and (ids := self._lines_meant(ref)):
            return Options(index.records(ids)), None
        found = options_for(turn, item, last)
        if ours := [it for it in found.records if it.id in self.lines and it.id not in self.touched]:
            return replace(found, records=ours), None
        return found, None

    def _count(self, record: Record, item: Item) -> None:
        had = self.lines[record.id].quantity if record.id in self.lines else 0
        if not had and len(self.lines) >= MOST_LINES:
            full = Statement(Remark("order_full", {"count": MOST_LINES}))
            self.notes += [full] * (full not in self.notes)
            return
        asked = (units_for(record, item.amount) if item.amount else None) or item.count
        if asked is None:
            count = spoken_of(self.turn.state, record) or had or 1
        else:
            count = round(asked + had * (item.adds or record.id in self.touched), 3)
        self._set(line_of(record, count))
        self.touched += [record.id] * bool(count)


def _as_much_as(line: Line, item: Item) -> Item:
    if not line.unit:
        return item.model_copy(update={"count": round(line.quantity), "adds": True})
    base, size = UNITS[line.unit]
    return item.model_copy(update={"amount": (base, line.quantity * size), "adds": True})


def _is_made_up(records: Sequence[Record], item: Item) -> bool:
    return not item.amount or all(units_for(it, item.amount) for it in records)


def packs_offered(turn: Turn, question: Item) -> int | None:
    """Return the packs that are proposed for an item of one product, whose amount no number of them makes up."""
    records = turn.library.index.records(question.ref.ids)
    if not question.amount or len(records) != 1 or _is_made_up(records, question):
        return None
    return packs_to_offer(records[0], question.amount)


def _making_up(options: Options, item: Item) -> Options:
    """An amount chooses among the sizes of one product, by the fewest packs. It never chooses between products."""
    if not item.amount:
        return options
    base, records = item.amount[0], [it for it in options.records if it.availability != "out"]
    if base in SOLD_BY:
        records = [it for it in records if is_measured_in(it, base)] or records
    counts = [(it, count) for it in records if (count := units_for(it, item.amount))]
    if not counts or len(set(map(_product, records))) > 1:
        return replace(options, records=records or options.records)
    if all(count == item.count for _, count in counts) and len(counts) == len(records):
        return options
    fewest = min(count for _, count in counts)
    return replace(options, records=[it for it, count in counts if count == fewest])


def _product(record: Record) -> tuple[str, ...]:
    """Return its name less its size."""
    return tuple(it for it in words(record.title) if it.isalpha() and it not in (*UNITS, "x", "unidades", "u"))


def spoken_of(state: State, record: Record) -> int | None:
    """Return how many units the visitor wanted when they searched for it."""
    return state.spoken_of.count if state.spoken_of and record.id in state.spoken_of.ref.ids else None


def words_of(item: Item) -> str:
    named = item.ref.named
    return " ".join([*(it.text for it in named.words), *named.missing, *named.unknown]) if named else ""
