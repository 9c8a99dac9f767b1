"""Tell small talk that shares a word with a table from a search of it."""

from tertulia.dialogue.catalogue.results import Asking

_ABOUT_US = ("chitchat.personal", "chitchat.identity", "chitchat.joke", "help.capabilities")
_WEAK_ACTS = frozenset(["pointer", "count", "more", "thanks", "errand"])

_CERTAINLY_SOCIAL, _SURELY_SOCIAL, _PROBABLY_SOCIAL = 0.01, 0.04, 0.25
"""Chances of being a question, under which a message is small talk despite strong, weak or no signs of a search."""


def is_small_talk(asking: Asking) -> bool:
    """Whether a message sounds enough like small talk to outweigh what the table makes of it."""
    edit = asking.edit
    if (
        edit.acts - _WEAK_ACTS
        or ("thanks" in edit.acts and asking.state.search)
        or edit.positions
        or edit.order
        or edit.beyond
        or edit.dropped
        or edit.others
    ):
        return False
    # The classifier costs a third of a turn, and most searches are plain without it.
    bar = _bar(asking)
    return bar > 0 and asking.turn.guess.intent != "question" and asking.turn.guess.chance("question") < bar


def _bar(asking: Asking) -> float:
    """Return the chance of being a question under which the message is small talk. Zero means never."""
    edit, turn = asking.edit, asking.turn
    goes_on = turn.state.search is not None or turn.state.failed is not None
    unknown = len([*edit.missing, *edit.unapplied])
    in_titles = sum(asking.vocabulary.is_in_titles(it.phrases) for it in edit.words)
    is_named = in_titles > 1 + unknown / 2 or any(
        it.leads or it.cells or it.slot or (it.negated and goes_on) for it in edit.words
    )
    is_solid = is_named and (goes_on or not edit.mended)
    is_terse = len(turn.message.bare.split()) <= 3
    has_signs = is_solid or edit.bounds or edit.asks
    may_ask = "may_request" in edit.cues or (goes_on and "checks" in edit.cues and "?" in turn.message.core)
    if edit.mended and is_terse and not unknown:
        return _CERTAINLY_SOCIAL
    if (
        (not unknown and (has_signs or (edit.words and is_terse) or (goes_on and edit.acts - {"thanks"})))
        or "requests" in edit.cues
        or (is_solid and goes_on and not edit.mended and turn.guess.intent != "off-topic")
        or (may_ask and turn.guess.act not in _ABOUT_US)
    ):
        return 0
    if has_signs or edit.names_records or (goes_on and edit.cues & {"refine", "checks"}):
        return _CERTAINLY_SOCIAL
    return _SURELY_SOCIAL if edit.words or (is_terse and turn.guess.intent == "off-topic") else _PROBABLY_SOCIAL
