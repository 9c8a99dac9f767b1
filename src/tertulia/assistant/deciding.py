"""From a request to a move: read the message once, and let the policy choose."""

from dataclasses import replace
from functools import partial

from tertulia.content.keys import page_name
from tertulia.core.request import STAFF_ROLES, Request
from tertulia.dialogue.character import Character
from tertulia.dialogue.commands import Describe, Reading
from tertulia.dialogue.move import Move, Turn
from tertulia.dialogue.personas import Desk
from tertulia.dialogue.policy import decide
from tertulia.dialogue.state import State
from tertulia.search.library import Library
from tertulia.search.records import Finder
from tertulia.understanding.buttons import pressed
from tertulia.understanding.of_pages import describe
from tertulia.understanding.queries import read_query
from tertulia.understanding.reading import readings_of, tagged


def begin(state: State, library: Library, character: Character, role: str, user: str | None = None) -> Turn:
    finder, is_staff = Finder(library), role in STAFF_ROLES
    desk, read = Desk(character, state.current_mode, is_staff), partial(read_query, finder=finder, is_staff=is_staff)
    return Turn(state, finder, desk, state.visitor.model_copy(), role, user, read)


def turn_for(request: Request, state: State, library: Library, character: Character) -> Turn:
    open_page = _documents([request.current_page] if request.current_page else [], library)
    turn = begin(state, library, character, request.role, request.user)
    return replace(turn, open_page=open_page, recent_pages=_documents(request.recent_posts, library))


def _documents(pages: list[str], library: Library) -> list[str]:
    """A page is given by its address, its slug or its id."""
    named = [library.index.record_named(page_name(page)) for page in pages]
    return [*filter(None, named), *(record.id for record in library.index.records(pages))]


def readings_for(request: Request, turn: Turn, photo: str = "") -> list[Reading]:
    """`photo` is what the request's image shows, if a model could tell."""
    if command := pressed(request, turn):
        return [Reading((command,), is_given=True)]
    message = tagged(request.message, turn)
    if not request.image:
        return readings_of(message, request.user_intent)
    guide = turn.desk.character.guide
    heard = describe(f"{message.text}. {photo}", guide, message) if guide else Describe()
    return [Reading((heard.model_copy(update={"photo": "seen" if photo else "unseen"}),), is_given=True)]


def replayed(text: str, turn: Turn) -> Move:
    """Decide a message of a client's history. It runs none of the owner's tools."""
    turn = replace(turn, desk=turn.desk.replaying())
    return decide(turn, readings_of(tagged(text, turn)))
