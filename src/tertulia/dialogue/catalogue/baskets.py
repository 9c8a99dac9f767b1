"""A message that asks for several products: "precio del martillo y de la cinta métrica"."""

import re
from itertools import chain

from tertulia.core.datafiles import load_data
from tertulia.core.search import Search
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.reading import read_edit
from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.message import read_message
from tertulia.dialogue.move import Move
from tertulia.tools.evidence import Facts, Remark, Shown

_BETWEEN, _USES = (re.compile(load_data("dialogue", "edits")[name]) for name in ("between_products", "uses"))
_MOST_PRODUCTS, _MOST_SHOWN, _MOST_UNKNOWN = 4, 6, 2


def basket(asking: Asking) -> Move | None:
    """Show the first records of each product, and say which have more and which there is none of."""
    parts = _parts(asking)
    if len(parts) < 2:
        return None
    finder, each = asking.finder, _MOST_SHOWN // len(parts)
    found = [finder.find(search, each) if search else [] for _, search in parts]
    if not (records := list({it.id: it for it in chain(*found)}.values())):
        return None
    notes = []
    for (name, search), shown in zip(parts, found, strict=True):
        if not search or not shown:
            notes.append(Remark("basket_none", {"words": name}))
        elif (total := finder.count(search)) > len(shown):
            notes.append(Remark("basket_more", {"words": name, "count": total}))
    ids = [it.id for it in records]
    last = next(search for (_, search), shown in zip(parts[::-1], found[::-1], strict=True) if shown)
    selected = ids[0] if len(ids) == 1 else None
    state = asking.state.but(search=last, listed=ids, selected=selected, compared=[], paged=[], failed=None, offer=None)
    facts = Facts(asking.collection, [Shown(it) for it in records], asking.edit.asked, [*notes, Remark("basket")])
    return asking.move(facts, state, search=None)


def _parts(asking: Asking) -> list[tuple[str, Search | None]]:
    """Return each product's name and its search, if the shop has a word for it. Nothing, if a part names none."""
    message, edit = asking.turn.message, asking.edit
    cuts = [it.span() for it in _BETWEEN.finditer(message.folded)]
    is_plain = not (edit.acts - {"thanks"} or edit.order or edit.beyond or edit.dropped or message.business)
    if asking.collection.preset != "shop" or not is_plain or not 0 < len(cuts) < _MOST_PRODUCTS:
        return []
    if _USES.search(message.folded, 0, cuts[-1][0]):
        return []
    parts: list[tuple[str, Search | None]] = []
    for part in message.between(cuts):
        said = read_edit(read_message(part), asking.vocabulary, None, [], staff=False)
        name = " ".join([*(it.text for it in said.words), *said.missing])
        if not _names_a_product(said):
            return []
        search = Search(collection=asking.collection.name, words=tuple(said.words), bounds=tuple(said.bounds))
        parts.append((name, None if said.missing else search))
    return parts


def _names_a_product(said: Edit) -> bool:
    """A kind of thing does, and so does a brand with a word of the title. "La negra" does not."""
    if said.unapplied or len(said.missing) > _MOST_UNKNOWN or any(it.negated for it in said.words):
        return False
    is_branded = any(it.cells for it in said.words) and any(it.is_topic for it in said.words)
    return bool(said.missing) or is_branded or any(it.leads for it in said.words)
