"""`POST /api/ai/chat`: one address with two kinds of body, told apart by whether there are `messages`."""

from typing import Annotated

from fastapi import APIRouter, Body
from pydantic import Discriminator, Tag

from tertulia.server.caller import Caller, SessionHeader
from tertulia.server.routes.blog import BlogInput, BlogOutput, answer_blog
from tertulia.server.routes.citations import CitationsInput, CitationsOutput, answer_with_citations
from tertulia.server.streaming import STREAM, EventStream

router = APIRouter()


def _kind(body: object) -> str:
    return "[messages]" if isinstance(body, dict) and "messages" in body else "[message]"


_Either = Annotated[
    Annotated[BlogInput, Tag("[message]")] | Annotated[CitationsInput, Tag("[messages]")], Discriminator(_kind), Body()
]


@router.post("/api/ai/chat", response_model=BlogOutput | CitationsOutput, responses=STREAM)
async def ai_chat(
    body: _Either, caller: Caller, session_id: SessionHeader = None
) -> BlogOutput | CitationsOutput | EventStream:
    """Answer a client that keeps its own history.

    With `message`, as JSON in camelCase. With `messages`, as server-sent `source`, `citation` and `content` chunks and
    then `done`, or as `{content, citations}` if `stream` is false.
    """
    if isinstance(body, BlogInput):
        return await answer_blog(body, caller, session_id or None)
    return await answer_with_citations(body, caller, session_id or None)
