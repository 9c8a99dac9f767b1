"""A bare yes or no, as the answer to what was just offered."""

from dataclasses import replace

from tertulia.datafiles import load_data
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.catalogue.tokens import read_tokens
from tertulia.dialogue.message import aligned_fold
from tertulia.dialogue.move import Move, Turn
from tertulia.query import Search
from tertulia.search.vocabulary import Vocabulary

_YES, _NO = (frozenset(load_data("dialogue", "edits")[name].split()) for name in ("yes", "no"))
_LONGEST_ANSWER = 7


def answer_to_offer(turn: Turn) -> Move | None:
    offer = turn.state.offer
    search = offer if isinstance(offer, Search) else turn.state.search
    if not offer or not search or (answer := accepts(turn)) is None:
        return None
    library = turn.library
    asking = Asking(turn, Vocabulary(library.collection(search.collection), library), Edit())
    if answer:
        return results(asking, search, more=offer == "more")
    return replace(asking.remark("offer_declined", "social"), intent="feedback")


def accepts(turn: Turn) -> bool | None:
    """Return None unless the message is a yes or a no, with nothing but small talk around it."""
    tokens = read_tokens(aligned_fold(turn.message.text))
    said = [token.key for token in tokens]
    is_bare = all(it.key in _YES or it.key in _NO or it.is_small_talk or it.is_verb for it in tokens)
    if not said or not is_bare or len(said) > _LONGEST_ANSWER or {"sirve", "sirven", "cuantos", "cuantas"} & set(said):
        return None
    if _NO & set(said[:2]):
        return False if set(said) <= _NO | _YES | {"gracias", "asi", "esta", "ahora", "por", "mejor"} else None
    # "Dale, gracias" takes leave; "sí, gracias" accepts.
    takes_leave = "gracias" in said and (said[0] != "si" or len(said) > 3)
    return True if _YES & set(said[:2]) and not takes_leave and "?" not in turn.message.text else None
