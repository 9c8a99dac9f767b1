"""Choose who answers a message: a table, the documents, or nobody."""

from tertulia.dialogue.catalogue.offers import answer_to_offer
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.posts import ask_for_posts, posts_topic
from tertulia.dialogue.prose import ask_documents, decline
from tertulia.dialogue.routing import ABOUT_THE_BUSINESS, ask_tables
from tertulia.dialogue.social import courtesy, social


def decide(turn: Turn) -> Move:
    """Search before trusting the classifier: many a real question does not sound like one."""
    if move := answer_to_offer(turn) or courtesy(turn) or _search(turn):
        return move
    is_a_question = turn.guess.intent == "question" or posts_topic(turn) or ABOUT_THE_BUSINESS.search(turn.message.bare)
    return decline(turn) if is_a_question else social(turn)


def _search(turn: Turn) -> Move | None:
    if turn.library.collections:
        return ask_tables(turn)
    return ask_for_posts(turn) or ask_documents(turn)
