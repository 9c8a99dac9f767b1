"""Take back a request that was made in this conversation."""

import re
from dataclasses import replace

from tertulia.content.keys import text_keys
from tertulia.dialogue.consent import consent
from tertulia.dialogue.message import aligned_fold
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.shop.contacts import note_contact
from tertulia.dialogue.shop.filing import filed, named, said, stated
from tertulia.dialogue.state import Errand
from tertulia.spanish.words import STOP_WORDS
from tertulia.tools.evidence import Remark, Statement


def cancellation(turn: Turn) -> Move | None:
    state, text = turn.state, aligned_fold(turn.message.text)
    if not turn.desk.persona or turn.request.is_staff:
        return None
    if state.proposal == "cancellation" and (move := _answer(turn, text)):
        return move
    if (asks := pattern("cancel").search(text)) and not pattern("pays").search(text):
        return _asked_outright(turn, text, asks)
    if "?" in text:
        return None
    if found := pattern("no_call").search(text):
        kind = "back_in_stock" if found["notice"] else "person"
        meant = [it for it in state.errands if it.kind == kind]
        return _cancel_one_of(turn, _by_name(meant, text) or meant) if meant else None
    if (found := pattern("unwants").search(text)) and (
        meant := _by_name(state.errands, text[found.end() :], whole=True)
    ):
        return _cancel_one_of(turn, meant)
    asks = pattern("reserve").search(text)
    if pattern("regrets").search(text) or (asks and pattern("refuses").search(text[: asks.start()])):
        meant = _by_name(state.errands, text) or [
            it for it in state.errands if it.record and it.record == state.selected
        ]
        return _cancel_one_of(turn, meant) if meant else None
    return None


def _asked_outright(turn: Turn, text: str, asks: re.Match[str]) -> Move | None:
    errands, before, after = turn.state.errands, text[: asks.start()], text[asks.end() :]
    noun, only_wonders = asks["named"] or asks["unwanted"], pattern("wonders").search(before)
    if pattern("keeps").search(before) and not asks["unwanted"]:
        return _kept(turn) if errands else None
    if not errands:
        if not noun or only_wonders:
            return None
        note_contact(turn)
        return filed(turn, Errand(kind="person"), [Statement(Remark("cannot_cancel"))])
    kind = "reservation" if noun and noun.startswith(("reserva", "apartado")) else "back_in_stock"
    of_kind = [it for it in errands if noun and it.kind == kind] or errands
    meant = _by_name(errands, after)
    if not meant and not only_wonders and pattern("everything").search(text[asks.start() :]):
        return cancel(turn, of_kind)
    # Words that name none of the requests may be about something else: "cancelá el envío".
    is_doubtful = only_wonders or (not meant and _keys(pattern("cancel_padding").sub(" ", after)))
    return _ask(turn, meant or of_kind) if is_doubtful else _cancel_one_of(turn, meant or of_kind)


def _answer(turn: Turn, text: str) -> Move | None:
    """Take the answer to our own question of what, or whether, to cancel."""
    answer, candidates = consent(text), turn.state.to_cancel
    if answer in ("no", "later"):
        return _kept(turn)
    if answer == "yes":
        return _cancel_one_of(turn, candidates)
    if "?" in text or pattern("asks_to_buy").search(text) or pattern("negates").search(text):
        return None
    if pattern("everything").search(text):
        return cancel(turn, candidates)
    places = {"the_first": candidates[:1], "the_second": candidates[1:2], "the_last": candidates[-1:]}
    meant = next((it for name, it in places.items() if pattern(name).search(text)), None)
    meant = meant or _by_name(candidates, text, whole=True)
    return _cancel_one_of(turn, meant) if meant else None


def _keys(text: str) -> set[str]:
    return set(text_keys(" ".join(it for it in re.findall(r"\w+", text) if it not in STOP_WORDS)))


def _by_name(errands: list[Errand], text: str, *, whole: bool = False) -> list[Errand]:
    """Return those whose title has most of the words. With `whole`, it must have them all."""
    keys = _keys(text)
    shared = [len(keys.intersection(text_keys(it.title or ""))) for it in errands]
    best = len(keys) if whole else max(shared, default=0)
    return [it for it, count in zip(errands, shared, strict=True) if count == best > 0]


def _kept(turn: Turn) -> Move:
    return replace(said(turn, [Statement(Remark("kept"))]), outcome="social")


def _ask(turn: Turn, errands: list[Errand]) -> Move:
    names = [named(turn, it) for it in errands]
    asks = (
        Remark("which_to_cancel", {"names": names}) if names[1:] else Remark("confirm_cancellation", {"name": names[0]})
    )
    move = said(turn, [Statement(asks)], proposal="cancellation")
    return replace(move, state=move.state.but(to_cancel=errands), outcome="clarifying")


def _cancel_one_of(turn: Turn, errands: list[Errand]) -> Move:
    return cancel(turn, errands) if len(errands) == 1 else _ask(turn, errands)


def cancel(turn: Turn, errands: list[Errand]) -> Move:
    turn = replace(turn, state=turn.state.but(to_cancel=[]))
    statements = [stated(turn, f"cancelled_{it.kind}", it) for it in errands]
    return said(turn, statements, [it.but(is_cancelled=True) for it in errands])
