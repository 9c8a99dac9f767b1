"""Requests for documents rather than for an answer: "¿tenés algo sobre X?", "el último", "solo los de 2025"."""

import re
from dataclasses import replace

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.records import DOCUMENTS
from tertulia.core.reply import SearchSummary
from tertulia.dialogue.catalogue.conversation import read_against, respond
from tertulia.dialogue.catalogue.results import Asking, results
from tertulia.dialogue.catalogue.revising import revise
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.suggestions import read_on, suggest_documents
from tertulia.search.question import read_question
from tertulia.search.ranking import Hints
from tertulia.spanish.folding import fold
from tertulia.spanish.words import stems, words
from tertulia.tools.evidence import Posts, Quotation
from tertulia.tools.posts import find_posts

_DATA = load_data("dialogue", "messages")
_REQUESTS = [re.compile(one_line(pattern)) for pattern in _DATA["posts"]]
_LONGEST_REQUEST = 12


def posts_topic(turn: Turn) -> str | None:
    """Return X of "¿tenés algo sobre X?"."""
    bare = re.sub(_DATA["posts_tail"], "", turn.message.bare)
    found = next(filter(None, (pattern.match(bare) for pattern in _REQUESTS)), None)
    return turn.message.as_typed(found[1]) if found else None


def ask_for_posts(turn: Turn) -> Move | None:
    """List documents by their titles, tags and dates. Failing that, by what their text is about."""
    length = len(words(turn.message.core))
    topic = posts_topic(turn)
    if not turn.library.index.contents.documents or (length > _LONGEST_REQUEST and not topic):
        return None
    asking = read_against(turn, turn.library.collection(DOCUMENTS))
    if move := _as_a_list(asking, is_request=topic is not None):
        return move
    is_bare = length <= 3 and "?" not in turn.message.core and not turn.state.documents
    question = read_question(topic or turn.message.core, turn.library)
    if not topic and not (is_bare and question.terms and not question.kind and turn.guess.chance("question") > 0.1):
        return None
    posts = find_posts(question, topic or turn.message.core.strip("¡!. "), turn.library, Hints())
    return _listed(turn, posts) if posts and (topic or not posts.only_mentioned) else None


def posts_beside_tables(turn: Turn) -> Move | None:
    """Answer "¿qué hay sobre X?" from the documents. "¿Tienen algo para X?" asks for a product, and is not for them."""
    move = ask_for_posts(turn) if re.search(_DATA["to_read"], turn.message.bare) and posts_topic(turn) else None
    return move if move and move.outcome == "answered" and not move.doubtful else None


def posts_to_define(turn: Turn, quoted: Move | None) -> Move | None:
    """Answer "¿qué es X?" with the documents about X, when no sentence says what it is."""
    question = read_question(turn.message.core, turn.library)
    names = [term for term in question.terms if term.is_name]
    if question.kind != "definition" or not names or len(question.terms) > len(names) + 1:
        return None
    topic = " ".join(term.written for term in names)
    if quoted and not _only_in_the_title(topic, quoted):
        return None
    posts = find_posts(read_question(topic, turn.library), topic, turn.library, Hints())
    if not posts or posts.only_mentioned:
        return None
    return replace(_listed(turn, replace(posts, for_want_of_an_answer=True)), doubtful=True)


def _only_in_the_title(topic: str, move: Move) -> bool:
    """Whether a quotation neither names the topic nor goes on from a title that does, as "Es un…" would."""
    if not isinstance(move.evidence, Quotation):
        return False
    said = " ".join(text for it in move.evidence.excerpts for text in (*it.passage.headings, it.text))
    return not set(stems(topic)) & set(stems(said)) and not re.search(_DATA["defines"], fold(said))


def _listed(turn: Turn, posts: Posts) -> Move:
    records = [excerpt.record for excerpt in posts.excerpts]
    ids = [record.id for record in records]
    return Move(
        posts,
        turn.state.but(documents=ids, question=posts.topic, search=None, listed=ids, selected=None, offer=None),
        topic=posts.topic,
        search=SearchSummary(topic=posts.topic, total=len(records)),
        suggestions=read_on(posts.excerpts[0], turn.library) if len(records) == 1 else suggest_documents(records),
        doubtful=posts.only_mentioned,
    )


def _as_a_list(asking: Asking, is_request: bool) -> Move | None:
    """Answer as a catalogue would, if every word of the message is accounted for."""
    edit, state, turn = asking.edit, asking.state, asking.turn
    if edit.missing or edit.unapplied or edit.lacking:
        return None
    is_a_question = read_question(turn.message.core, turn.library).kind is not None
    if (
        not edit.words
        and not edit.asks
        and (
            edit.positions
            or edit.acts & {"undo", "complaint"}
            or ("more" in edit.acts and state.paged and not edit.searches)
        )
    ):
        return respond(asking)
    is_about_posts = edit.names_records and (edit.order or edit.bounds or "count" in edit.acts)
    is_listing = state.documents == state.listed or state.selected in state.documents
    has_a_list = not state.selected or bool(edit.cues & {"refine"} or edit.acts & {"more", "complaint"} or edit.bounds)
    refines = (
        state.search is not None and is_listing and has_a_list and not is_a_question and edit.searches and not edit.asks
    )
    if not (is_request or is_about_posts or refines):
        return None
    for before in [state.search if refines and not is_request else None, None]:
        search = revise(before, edit, DOCUMENTS, asking.in_view, asking.finder)
        if asking.finder.count(search):
            more = bool(edit.acts & {"more", "complaint"}) and search == state.search
            return results(replace(asking, edit=replace(edit, asked=[])), search, more=more)
        if not edit.words:
            return results(asking, search)
        if not is_request:
            break
    return None
