"""A visit or a test drive: staff have it at once, and it gets its record, day and time as they are given."""

from dataclasses import replace

from tertulia.core.orders import When, full_title
from tertulia.core.records import Record
from tertulia.dialogue.commands import Handoff, Ref
from tertulia.dialogue.flows.catalogue.pointing import meant
from tertulia.dialogue.flows.orders.checkout import asking_which
from tertulia.dialogue.flows.orders.filing import addressed, filed, named, new_alias, said, subject_of
from tertulia.dialogue.flows.orders.timing import now_at_the_shop, settled
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.state import Choose, Collect, Errand
from tertulia.tools.evidence import Remark, Statement
from tertulia.tools.visits import said_when

_WHEN = Collect(what="when")


def visit(turn: Turn, command: Handoff) -> Move:
    earlier = [it for it in turn.state.errands if it.kind == "visit" and not _is_over(turn, it)]
    goes_on = bool(earlier) and command.ref == Ref() and (turn.state.awaits("when") or not turn.selected)
    records = [] if goes_on or not turn.catalogue else meant(turn, command.ref, turn.catalogue.name)
    errand = _amended(turn, earlier, records, goes_on=goes_on or command.replaces)
    if len(records) > 1 and command.replaces:
        errand = errand.but(record=None, title=None)
    when, problem = settled(turn, errand.when or When(), command.when)
    if errand.status == "done" and when == errand.when and not problem and not command.replaces:
        return said(turn, [described(turn, "visit_done", errand)])
    errand = errand.but(when=when if when != When() else None, status="open")
    request = addressed(turn, errand)
    news = [described(turn, "visit_to_ask" if request.is_unsent else "visit_asked", errand)]
    if command.ref.named and command.ref.named.missing:
        news.insert(0, Statement(Remark("basket_none", {"words": " ".join(command.ref.named.missing)})))
    if len(records) == 1 and records[0].availability == "out":
        news.append(Statement(Remark("sold_out"), records))
    if len(records) > 1 and not errand.record and not isinstance(turn.state.pending, Choose):
        question = Statement(Remark("which_to_visit"))
        move = asking_which(turn, [*news, question], records, Choose(command=Handoff(reason="visit")))
        kept = said(replace(turn, state=move.state), [], [request])
        return replace(move, state=kept.state, requests=kept.requests, doubtful=kept.doubtful)
    turn = turn.but(selected=errand.record or turn.state.selected)
    if missing := _missing(when):
        return said(turn, [*news, *problem, Statement(Remark(missing))], [request], _WHEN)
    return filed(turn, errand, [*news, Statement(Remark("visit_terms"))])


def described(turn: Turn, key: str, errand: Errand) -> Statement:
    visit = named(turn, errand)
    if errand.when:
        visit = Remark("visit_when", {"visit": visit, "when": said_when(errand.when)})
    return Statement(Remark(key, {"visit": visit}), subject_of(turn, errand))


def _is_over(turn: Turn, errand: Errand) -> bool:
    if errand.status == "cancelled":
        return True
    day = errand.when.day if errand.when else None
    return day < now_at_the_shop(turn).date().isoformat() if day else not errand.is_recent


def _amended(turn: Turn, earlier: list[Errand], records: list[Record], *, goes_on: bool) -> Errand:
    """Return the visit that the message is about. One to another record is a new one."""
    record = records[0] if len(records) == 1 else None
    same = [it for it in earlier if goes_on or not it.record or (record and it.record == record.id)]
    errand = same[-1] if same else Errand(kind="visit", alias=new_alias(turn.state, "visit"))
    return errand.but(record=record.id, title=full_title(record)) if record else errand


def _missing(when: When) -> str | None:
    """Return the key of the question that is left."""
    has_a_time = bool(when.time or when.part)
    if when.day:
        return None if has_a_time else "ask_time"
    return "ask_day" if has_a_time else "ask_when"
