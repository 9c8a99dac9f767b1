"""Choose who answers a message: a table, the documents, or nobody."""

import re

from tertulia.datafiles import load_data, one_line
from tertulia.dialogue.catalogue.conversation import answer_to_offer, read_against, respond
from tertulia.dialogue.catalogue.results import Asking
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.posts import ask_for_posts, posts_topic
from tertulia.dialogue.prose import ask_documents, decline
from tertulia.dialogue.social import courtesy, social
from tertulia.spanish.words import stems

_DATA = load_data("dialogue", "courtesies")
_ABOUT_THE_BUSINESS = re.compile(rf"\b(?:{one_line(_DATA['business'])})\b")
_WANTS_AN_EXPLANATION = re.compile(rf"\b(?:{one_line(_DATA['explanation'])})\b")
_ABOUT_US = ("chitchat.personal", "chitchat.identity", "chitchat.joke", "help.capabilities")
_SURELY_SOCIAL, _PROBABLY_SOCIAL = 0.04, 0.25


def decide(turn: Turn) -> Move:
    """Search before trusting the classifier: many a real question does not sound like one."""
    if move := answer_to_offer(turn) or courtesy(turn):
        return move
    if turn.library.collections:
        move = _ask_tables(turn)
    else:
        move = ask_for_posts(turn) or ask_documents(turn)
    if move:
        return move
    is_a_question = (
        turn.guess.intent == "question" or posts_topic(turn) or _ABOUT_THE_BUSINESS.search(turn.message.bare)
    )
    return decline(turn) if is_a_question else social(turn)


def _ask_tables(turn: Turn) -> Move | None:
    asking = max((read_against(turn, table) for table in turn.library.collections.values()), key=_grasp)
    edit, bare = asking.edit, turn.message.bare
    if _is_social(asking):
        return ask_documents(turn)
    strange = [*edit.missing, *edit.unapplied, *edit.mended]
    business = _ABOUT_THE_BUSINESS.search(bare)
    # What the pages mention and the table does not is likely asked of the pages.
    in_pages = any(
        turn.library.passage_count(root) for word in [*strange, business[0] if business else ""] for root in stems(word)
    )
    goes_on = bool(turn.state.documents) and "afresh" not in edit.cues and not edit.asks and not edit.positions
    is_about_a_record = bool(
        edit.asked and asking.in_view and not strange and not edit.words and not turn.state.asked == edit.asked
    )
    subject = _subject(asking)
    if is_about_a_record and (edit.positions or "pointer" in edit.acts or re.search(r"\b(?:lo|la) \w+$", bare)):
        return respond(asking)
    if business or _WANTS_AN_EXPLANATION.search(bare) or (goes_on and strange):
        if move := ask_documents(turn, is_likely=in_pages or bool(business), subject=subject):
            return move
        return (
            None
            if business and not (edit.asks or edit.bounds or any(it.leads or it.cells for it in edit.words))
            else respond(asking)
        )
    move = respond(asking)
    if move is None or (move.outcome != "answered" and (strange or edit.asks)):
        answer = ask_documents(turn, is_likely=in_pages and not edit.missing, subject=subject)
        return answer if answer and (move is None or in_pages or not answer.doubtful) else move
    return move


def _subject(asking: Asking) -> str:
    """Return what a question that names nothing is about: the product in view, or the place just given for it."""
    state, edit = asking.state, asking.edit
    if (
        not state.search
        or any(it.leads or it.cells for it in edit.words)
        or (_ABOUT_THE_BUSINESS.search(asking.turn.message.bare) and not state.asked)
    ):
        return ""
    given = [str(record.fields[it]) for record in asking.in_view[:1] for it in state.asked if it in record.fields]
    return " ".join(given) or state.search.topic or ""


def _grasp(asking: Asking) -> tuple[float, bool]:
    """How much of the message a table accounts for. A tie goes to the one under discussion."""
    edit = asking.edit
    understood = (
        sum(1 + it.leads for it in edit.words) + len(edit.bounds) / 2 + len(edit.asked) / 2 + len(edit.positions)
    )
    return understood - len(edit.missing) - len(edit.unapplied) / 2 - len(
        edit.mended
    ) / 2, asking.state.search is not None


def _is_social(asking: Asking) -> bool:
    """Whether a message sounds enough like small talk to outweigh what the table makes of it."""
    edit, turn = asking.edit, asking.turn
    in_conversation = turn.state.search is not None or turn.state.failed is not None
    if (
        edit.acts - {"pointer", "count", "more", "thanks"}
        or edit.positions
        or edit.order
        or edit.beyond
        or edit.dropped
        or edit.others
    ):
        return False
    is_all_known = not (edit.missing or edit.unapplied)
    is_titled = (
        sum(asking.vocabulary.is_in_titles(it.phrases) for it in edit.words)
        > 1 + len(edit.missing + edit.unapplied) / 2
    )
    is_solid = (is_titled or any(it.leads or it.cells or it.slot for it in edit.words)) and (
        in_conversation or not edit.mended
    )
    is_terse = len(turn.message.bare.split()) <= 3
    if is_all_known and (
        is_solid
        or edit.bounds
        or edit.asks
        or (edit.acts - {"thanks"} and in_conversation)
        or (edit.words and is_terse)
    ):
        return bool(edit.mended) and is_terse and turn.guess.chance("question") < _SURELY_SOCIAL / 4
    if is_solid and in_conversation and not edit.mended and turn.guess.intent != "off-topic":
        return False
    asks_about_it = in_conversation and "checks" in edit.cues and "?" in turn.message.core
    if (
        turn.guess.intent == "question"
        or "requests" in edit.cues
        or (turn.guess.act not in _ABOUT_US and ("may_request" in edit.cues or asks_about_it))
    ):
        return False
    has_signs = (
        is_solid
        or edit.bounds
        or edit.asks
        or edit.names_records
        or (in_conversation and edit.cues & {"refine", "checks"})
    )
    bar = (
        _SURELY_SOCIAL / 4
        if has_signs
        else _SURELY_SOCIAL
        if edit.words or (is_terse and turn.guess.intent == "off-topic")
        else _PROBABLY_SOCIAL
    )
    return turn.guess.chance("question") < bar
