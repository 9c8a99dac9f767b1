"""Choose who answers a message: a service, the guide, a tool, a table, the documents, or nobody."""

from dataclasses import replace

from tertulia.dialogue.answers.quoting import with_owners_answers
from tertulia.dialogue.bylines import byline, written_by
from tertulia.dialogue.catalogue.buttons import pressed
from tertulia.dialogue.catalogue.offers import answer_to_offer
from tertulia.dialogue.desk import ToolUnavailable
from tertulia.dialogue.guide.diagnosing import diagnosis, resumed
from tertulia.dialogue.intents import plain
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.patterns import pattern
from tertulia.dialogue.posts import ask_for_posts, posts_beside_tables, posts_to_define, posts_topic
from tertulia.dialogue.prose import ask_documents, asks_about_a_name, decline
from tertulia.dialogue.routing import ask_tables, names_what_pages_lack
from tertulia.dialogue.shop.advising import advise
from tertulia.dialogue.shop.errands import errand
from tertulia.dialogue.shop.nearby import located
from tertulia.dialogue.shop.selling import sell
from tertulia.dialogue.shop.switching import switch
from tertulia.dialogue.shop.tact import tactful
from tertulia.dialogue.social import courtesy, social
from tertulia.dialogue.survey import survey
from tertulia.dialogue.tool_calls import call_tool
from tertulia.search.question import read_question
from tertulia.tools.evidence import NoMatch, Quotation, Remark, Tally


def decide(turn: Turn) -> Move:
    """Return what is said, who says it, and the state that it leaves."""
    desk = turn.desk
    try:
        placed = located(turn)
        move = placed if isinstance(placed, Move) else with_owners_answers(placed, _answer)
        if move.conversation_type == "greeting":
            desk.signal("greeting")
        move = sell(turn, move)
    except ToolUnavailable as error:
        move = Move(Remark(error.key), turn.state, "declined", conversation_type="chat", doubtful=True)
    speaker = desk.mode
    if move.proposal == "details":
        desk.signal("needs_product")
    if move.state.search and move.state.search != turn.state.search:
        turn.visitor.note(move.state.search)
    state = move.state.but(current_mode=desk.mode, visitor=turn.visitor, proposal=move.proposal, last_call=move.call)
    return replace(move, state=state, persona=speaker)


def _answer(turn: Turn) -> Move:
    if move := pressed(turn) or errand(turn) or switch(turn):
        return move
    if advice := advise(turn):
        return resumed(turn, advice)
    if move := diagnosis(turn):
        return move
    move = answer_to_offer(turn) or courtesy(turn) or call_tool(turn) or _about_the_content(turn) or _search(turn)
    return resumed(turn, tactful(turn, move or _no_answer(turn)))


def _about_the_content(turn: Turn) -> Move | None:
    return survey(turn) or byline(turn) or written_by(turn)


def _search(turn: Turn) -> Move | None:
    """Search before trusting the classifier: many a real question does not sound like one."""
    desk, speaker = turn.desk, turn.desk.mode
    if not turn.library.collections:
        turn.library.expect(plain(turn.judged), read_question(turn.message.core, turn.library).text)
        if posts := ask_for_posts(turn):
            return posts
        quoted = ask_documents(turn)
        return posts_to_define(turn, quoted) or quoted
    if (
        desk.persona
        and not desk.character.guide
        and pattern("problem").search(turn.message.folded)
        and not names_what_pages_lack(turn)
        and (move := ask_documents(turn))
    ):
        desk.signal("problem")
        return move
    move = ask_tables(turn)
    if (not move or move.outcome == "declined") and (posts := posts_beside_tables(turn)):
        desk.mode = speaker
        return posts
    if not move or isinstance(move.evidence, Quotation):
        # The table may have been tried first, and that was no question about a product after all.
        desk.mode = speaker
    elif isinstance(move.evidence, NoMatch | Tally):
        desk.signal("product_question")
    return move


def _no_answer(turn: Turn) -> Move:
    if turn.state.selected and "?" in turn.message.core and pattern("points").search(turn.message.bare):
        return Move(Remark("cannot_tell"), turn.state, "declined", doubtful=True)
    is_a_question = turn.guess.intent == "question" or posts_topic(turn) or turn.message.business
    return decline(turn) if is_a_question or asks_about_a_name(turn) else social(turn)
