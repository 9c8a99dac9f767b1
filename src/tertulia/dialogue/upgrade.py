"""Read a stored state. Format 1 kept what the last turn asked in six fields, where there is now one."""

from typing import Any

from tertulia.core.search import Search
from tertulia.dialogue.commands import Asked, Call, Cancel, Find, Handoff, Item, Open, Ref, Reserve, Show, Wanted
from tertulia.dialogue.state import Choose, Collect, Errand, Offer, Pending, State

_GONE = ("offer", "proposal", "to_cancel", "wanted", "awaits_record", "awaits_city")
_DEALERS = ("agencia", "concesionari", "lote", "distribuidor", "automotora")


def stored_state(stored: dict[str, Any]) -> State:
    state = {name: value for name, value in stored.items() if name not in _GONE}
    if isinstance(state.get("asked"), list):
        state["asked"] = Asked(fields=tuple(state["asked"]))
    if "groups" in (call := state.get("last_call") or {}):
        state["last_call"] = Call(tool=call["tool"], arguments=call["groups"], search=call["search"])
    if wanted := stored.get("wanted"):
        records = [wanted["record"]] if wanted.get("record") else stored.get("listed", [])
        state["spoken_of"] = Item(ref=Ref(ids=tuple(records)), count=wanted["count"])
    if pending := _pending(stored):
        state["pending"] = pending
    return State.model_validate(state)


def _pending(old: dict[str, Any]) -> Pending | None:
    collection = (old.get("search") or {}).get("collection", "")
    count = (old.get("wanted") or {}).get("count")
    match old.get("proposal"):
        case "reservation":
            return Offer(command=Reserve())
        case "back_in_stock":
            return Offer(command=Reserve(waits=True))
        case "details":
            return Offer(command=Show(collection=collection))
        case "person":
            return Offer(command=Handoff())
        case "choice":
            return Choose(command=Reserve(items=(Item(count=count),)))
        case "contact":
            return Collect(what="contact")
        case "cancellation":
            errands = [Errand.model_validate(it) for it in old.get("to_cancel", [])]
            command = Cancel(ref=Ref(ids=tuple(it.record or "" for it in errands)))
            return Offer(command=command) if len(errands) == 1 else Choose(command=Cancel())
    if message := old.get("awaits_city"):
        is_for_dealers = any(word in message.lower() for word in _DEALERS)
        find = Find(collection=collection, wanted=Wanted(), manner="refine")
        return Collect(what="city", command=Call(tool="search_dealerships") if is_for_dealers else find)
    if old.get("awaits_record"):
        return Choose(command=Show(collection=collection, asked=Asked(fields=tuple(old.get("asked", [])))))
    if offer := old.get("offer"):
        return Offer(command=Open(more=True) if offer == "more" else Open(search=Search.model_validate(offer)))
    return None
