"""A turn as a stream. Every interface is a view of these events, which their `type` tells apart."""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from tertulia.core.reply import Reply, Source


class StatusEvent(BaseModel):
    """What the assistant is doing, in words for the visitor."""

    type: Literal["status"] = "status"
    text: str


class SourceEvent(BaseModel):
    """A source, sent once, before its first citation. Later sentences may add quotes, and `done` has them all."""

    type: Literal["source"] = "source"
    source: Source


class TextEvent(BaseModel):
    """A piece of the response, with no marker in it."""

    type: Literal["text"] = "text"
    text: str


class CitationEvent(BaseModel):
    """The marker `[index]`, at this point of the response."""

    type: Literal["citation"] = "citation"
    index: int
    source_id: str


class DoneEvent(BaseModel):
    """The whole reply, already stored. It ends every turn."""

    type: Literal["done"] = "done"
    reply: Reply


Event: TypeAlias = StatusEvent | SourceEvent | TextEvent | CitationEvent | DoneEvent
