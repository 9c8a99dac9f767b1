"""Every conversation, and the page on which staff take one over and write in it."""

import hashlib
import secrets
import time
from datetime import datetime
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Response

from tertulia.core.reply import Reply
from tertulia.server import takeover
from tertulia.server.channels.posting import is_window_closed, window_end
from tertulia.server.panel.access import Refusal, Staff, Visit
from tertulia.server.panel.pages import PageNumber, Paging, go_to, page
from tertulia.server.photos import KEPT_SECONDS, find_photo
from tertulia.store.messaging.rows import Author, Conversation, Listed, Message, Parcel, View

LONGEST_REPLY = 4_000

_TURNS_AT_FIRST, _MOST_TURNS = 30, 3_000
_MOST_FOUND = 50
_VIEWS: tuple[View, ...] = ("all", "waiting", "held", "undelivered")

router = APIRouter(prefix="/admin")


class Line(NamedTuple):
    """One thing that was said. `parcel` is the first of its parcels that has not been sent."""

    id: str
    at: datetime
    author: Author
    text: str
    by: str | None = None
    reply: Reply | None = None
    parcel: Parcel | None = None
    has_photo: bool = False


@router.get("/chats")
def chats(visit: Staff, view: View = "all", number: PageNumber = 1) -> Response:
    conversations = visit.service.store.conversations
    paging = Paging(number, conversations.count(view))
    return _list(visit, conversations.latest(view, paging.offset, paging.size), view=view, paging=paging, sought="")


@router.post("/chats")
def search(visit: Staff) -> Response:
    """The words are posted, to keep names and telephones out of addresses."""
    if not (words := visit.form["words"][:200]):
        return go_to("/admin/chats")
    found = visit.service.store.conversations.search(words, _MOST_FOUND)
    return _list(visit, found, view=None, paging=Paging(1, 0), sought=words)


def _list(visit: Visit, listed: list[Listed], **values: object) -> Response:
    counts = {view: visit.service.store.conversations.count(view) for view in _VIEWS}
    return page(visit, "chats", 200, listed=listed, counts=counts, failures=visit.service.channels.failures, **values)


@router.get("/chat")
def chat(
    visit: Staff,
    session: str = "",
    request: str = "",
    turns: Annotated[int, Query(ge=1, le=_MOST_TURNS)] = _TURNS_AT_FIRST,
) -> Response:
    store = visit.service.store
    if not (conversation := store.conversations.find(session)):
        with store.index() as index:
            kept = index.requests([request]).get(request)
        return page(visit, "erased", 200 if kept else 404, request=kept)
    return page(
        visit,
        "chat",
        conversation=conversation,
        lines=_lines(visit, conversation, turns),
        more_turns=conversation.turns > turns and min(4 * turns, _MOST_TURNS),
        requests=[it for it in store.dispatch.pending_in(session) if it.kind != "person"],
        window_end=window_end(conversation),
        is_closed=is_window_closed(conversation),
        longest=LONGEST_REPLY,
        form_id=secrets.token_hex(8),
    )


@router.post("/chat/reply")
def reply(visit: Staff) -> Response:
    conversation, text = _reachable(visit), visit.form["text"]
    if not 0 < len(text) <= LONGEST_REPLY:
        raise Refusal(422, "bad_reply")
    if is_window_closed(conversation):
        raise Refusal(409, "window_closed")
    # A form that is sent twice says its words once.
    sent = repr((conversation.id, visit.form["id"] or secrets.token_hex(), text))
    message = Message("staff", text, visit.identity.user, hashlib.sha256(sent.encode()).hexdigest()[:32])
    takeover.reply(visit.service.resources, conversation, message)
    return _back(conversation)


@router.post("/chat/take")
def take(visit: Staff) -> Response:
    conversation = _reachable(visit)
    takeover.take(visit.service.resources, conversation.id, visit.identity.user)
    visit.log("taken_over", "Someone took over a conversation.")
    return _back(conversation)


@router.post("/chat/release")
def release(visit: Staff) -> Response:
    conversation = _found(visit, visit.form["session"])
    takeover.hand_back(visit.service.resources, conversation.id)
    return _back(conversation)


@router.post("/chat/retry")
def retry(visit: Staff) -> Response:
    conversation = _found(visit, visit.form["session"])
    visit.service.store.mailbox.retry(conversation.id)
    return _back(conversation)


@router.post("/chat/dismiss")
def dismiss(visit: Staff) -> Response:
    conversation = _found(visit, visit.form["session"])
    visit.service.store.mailbox.dismiss(conversation.id)
    return _back(conversation)


@router.get("/chat/photo")
def photo(visit: Staff, message: str = "") -> Response:
    return Response(find_photo(visit.service.store, message), media_type="image/jpeg")


def _found(visit: Visit, session_id: str) -> Conversation:
    if not (conversation := visit.service.store.conversations.find(session_id)):
        raise Refusal(404, "no_conversation")
    return conversation


def _reachable(visit: Visit) -> Conversation:
    """A program that only asks and reads replies would get silence, and none of staff's words."""
    if not (conversation := _found(visit, visit.form["session"])).channel:
        raise Refusal(409, "unreachable")
    return conversation


def _back(conversation: Conversation) -> Response:
    return go_to("/admin/chat", session=conversation.id)


def _lines(visit: Visit, conversation: Conversation, most_turns: int) -> list[Line]:
    store, lines = visit.service.store, []
    unsent = {it.about: it for it in reversed(store.mailbox.parcels(conversation.id)) if it.state != "sent"}
    for text, said in store.turns(conversation.id, most_turns):
        at = said.metadata.responded_at
        lines.append(Line(f"to-{said.turn_id}", at, "customer", text))
        if said.response:
            lines.append(Line(said.turn_id, at, "assistant", "", reply=said, parcel=unsent.get(said.turn_id)))
    since = lines[0].at if lines and conversation.turns > most_turns else None
    for it in store.conversations.messages(conversation.id):
        at = datetime.fromisoformat(it.at)
        if not since or at >= since:
            has_photo = it.author == "customer" and store.photo(it.id, time.time() - KEPT_SECONDS) is not None
            lines.append(Line(it.id, at, it.author, it.text, it.by, parcel=unsent.get(it.id), has_photo=has_photo))
    return sorted(lines, key=lambda it: it.at)
