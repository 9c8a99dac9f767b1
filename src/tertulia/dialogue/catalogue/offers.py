"""A bare yes or no, as the answer to what was just offered."""

from dataclasses import replace

from tertulia.core.search import Search
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.consent import Consent, consent
from tertulia.dialogue.move import Move, Turn
from tertulia.search.vocabulary import Vocabulary

_ACCEPTS: dict[Consent | None, bool] = {"yes": True, "faint": True, "shows": True, "no": False}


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
    """Answer an offer to show something, for which a faint yes will do. Return None for any other message."""
    return _ACCEPTS.get(consent(turn.message.text))
