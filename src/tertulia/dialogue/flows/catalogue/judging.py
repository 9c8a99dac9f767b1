"""What the scorer is told of how a search went."""

import math

from tertulia.core.records import Collection
from tertulia.core.search import Search
from tertulia.dialogue.commands import Find, Wanted
from tertulia.dialogue.flows.catalogue.fitting import Fit
from tertulia.dialogue.flows.catalogue.revising import is_a_name
from tertulia.dialogue.move import Move, Turn
from tertulia.search.needs import closeness
from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import words

_MANY = 100
_RARE = 4.0


def signs_of_a_find(turn: Turn, command: Find, before: Search | None, fitted: Fit, move: Move) -> dict[str, float]:
    wanted, collection = command.wanted, turn.library.collection(command.collection)
    is_by_meaning = move.searched is not None and bool(fitted.suggested or fitted.wished)
    is_unmeasured = bool(wanted.unit) and not fitted.search.wishes
    first_shown = turn.library.index.records(move.state.listed[:1]) if is_by_meaning else []
    asks_afresh = command.manner == "new" and wanted.names_a_kind and bool(wanted.bounds) and not command.asked
    signs: dict[str, float] = {
        "near": bool(fitted.given_up or wanted.unknown),
        "let_go": fitted.let_go,
        "suggested": bool(fitted.suggested),
        "suggested_weight": min(fitted.suggested, 1),
        "points_at_one": bool(command.ref.places and wanted.terms and not (wanted.beyond or wanted.sames)),
        "missing": bool(wanted.missing),
        "unchanged": fitted.search == before and not (is_unmeasured or command.more or command.counts or asks_afresh),
        "wished": fitted.wished,
        "near_by_a_wish": bool(wanted.unknown) * min(max(fitted.suggested, fitted.wished), 1.5),
        "missing_is_rare": max((_RARE - commonness(it) for it in words(" ".join(wanted.missing))), default=0) / 2,
        "names_nothing_known": bool(wanted.unknown) and not wanted.terms,
        "empty": wanted.is_empty and not (command.more or command.counts or wanted.names_records),
        "unmet_need": bool(wanted.need) and not (fitted.search.wishes or fitted.suggested),
        "many": math.log(min(move.searched.total, _MANY) + 1) / 4 if move.searched else 0,
        "closeness": min(closeness(first_shown, wanted.as_said, turn.library), 1),
        "lacking": bool(command.asked.lacking or command.asked.question or is_unmeasured),
    }
    if before:
        names_all = wanted.names_records and collection.preset == "shop"
        names_a_kind = names_all or wanted.names_a_kind
        signs[f"{command.manner}_subject"] = _has_new_subject(wanted, before, collection)
        signs["asks_of_one_in_view"] = bool(command.asked) and not set(move.state.listed).isdisjoint(turn.state.listed)
        restates = bool(wanted.terms) and all(any(map(it.overlaps, before.words)) for it in wanted.words)
        signs[f"{command.manner}_restates_a_value"] = restates and not names_a_kind
        signs[f"{command.manner}_finds_nothing"] = not fitted.is_found
        signs[f"{command.manner}_no_kind"] = not names_a_kind
        signs[f"{command.manner}_no_subject"] = not (names_all or has_subject(wanted, collection))
    return signs


def has_subject(wanted: Wanted, collection: Collection) -> bool:
    return bool(wanted.missing) or any(it.is_topic or is_a_name(it, collection) for it in wanted.words)


def _has_new_subject(wanted: Wanted, before: Search | None, collection: Collection) -> bool:
    """Whether it names a kind of thing that the search in force does not."""
    new = [it for it in wanted.words if not any(map(it.overlaps, before.words if before else ()))]
    return any(it.leads or (it.is_topic and collection.preset != "shop") for it in new)
