"""The body of `POST /api/ai/chat` that has a `message`, and its answer: a blog's chat, in camelCase."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator
from pydantic.alias_generators import to_camel

from tertulia.content.keys import page_name
from tertulia.core.reply import IntentType, Reply, Source
from tertulia.core.request import MAX_HISTORY_MESSAGES, HistoryMessage, check_alternation
from tertulia.core.settings import MIN_WORDS, Personality
from tertulia.server.bodies import Input, Message, Page
from tertulia.server.caller import Caller
from tertulia.spanish.words import words


class _CamelCase(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)


class BlogContext(Input, _CamelCase):
    current_page: Page | None = None
    recent_posts: list[Page] | None = Field(default=None, max_length=20)
    user_intent: Literal["question", "chitchat", "help", "feedback"] | None = None


class BlogOptions(Input, _CamelCase):
    max_response_length: int | None = Field(default=None, ge=MIN_WORDS, le=100_000, description="In words.")
    cite_sources: bool | None = None
    personality: Personality | None = None


class BlogInput(Input, _CamelCase):
    """A `userId` is accepted and ignored: only a token says who is asking."""

    message: Message
    conversation_history: list[HistoryMessage] | None = None
    context: BlogContext | None = None
    options: BlogOptions | None = None

    @field_validator("conversation_history")
    @classmethod
    def _alternates(cls, history: list[HistoryMessage] | None) -> list[HistoryMessage] | None:
        check_alternation(history or [])
        return history


class BlogIntent(_CamelCase):
    type: IntentType
    confidence: float
    topic: str | None


class BlogSource(_CamelCase):
    post_id: str
    title: str
    slug: str
    url: str | None
    excerpt: str
    relevance_score: float


class BlogMetadata(_CamelCase):
    responded_at: datetime
    model: str
    tokens_used: int
    cost_usd: float | None = Field(serialization_alias="costUSD")
    duration_ms: int
    requires_human_review: bool


class BlogOutput(_CamelCase):
    """Each `[n]` in `response` leads to `sources[n - 1]`."""

    response: str
    intent: BlogIntent
    sources: list[BlogSource]
    suggestions: list[str]
    metadata: BlogMetadata


async def answer_blog(body: BlogInput, caller: Caller, session_id: str | None) -> BlogOutput:
    context, options = body.context or BlogContext(), body.options or BlogOptions()
    turn = caller.ask(
        body.message,
        session_id=session_id,
        history=[it.model_dump() for it in (body.conversation_history or [])[-MAX_HISTORY_MESSAGES:]],
        current_page=context.current_page,
        recent_posts=context.recent_posts,
        user_intent=context.user_intent,
        max_words=options.max_response_length,
        cite_sources=options.cite_sources,
        personality=options.personality,
    )
    return _output(await turn.reply())


def _output(reply: Reply) -> BlogOutput:
    return BlogOutput(
        response=reply.response,
        intent=BlogIntent(**reply.intent.model_dump()),
        sources=[_source(source) for source in reply.sources],
        suggestions=reply.suggestions,
        metadata=BlogMetadata(**reply.metadata.model_dump()),
    )


def _source(source: Source) -> BlogSource:
    slug = source.fields.get("slug") or page_name(source.url or "") or "-".join(words(source.title))
    return BlogSource(
        post_id=source.id,
        title=source.title,
        slug=str(slug),
        url=source.url,
        excerpt=" … ".join(quote.text for quote in source.quotes) or source.context or source.title,
        relevance_score=source.score,
    )
