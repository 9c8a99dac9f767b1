"""The server's log: one JSON object a line, with nothing that a visitor wrote unless the owner asks for it."""

import json
import logging
import traceback
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from datetime import UTC, datetime

from tertulia.core.events import DoneEvent, Event
from tertulia.core.settings.server import ServerSettings

logger = logging.getLogger(__name__)


class JsonLines(logging.Formatter):
    """A record's `fields` become keys. An exception's own message may repeat a visitor's, so it counts as one."""

    def __init__(self, settings: Callable[[], ServerSettings]) -> None:
        super().__init__()
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if error := record.exc_info and record.exc_info[1]:
            line |= {"error": type(error).__name__, "traceback": "".join(traceback.format_tb(error.__traceback__))}
            if self._settings().log_messages:
                line["error_message"] = str(error)
            values = record.args if isinstance(record.args, tuple) else ()
            without = tuple("…" if value is error else value for value in values)
            line["message"] = (str(record.msg) % without if without else str(record.msg)).partition("\n")[0]
        return json.dumps(line)


def log_as_json(settings: Callable[[], ServerSettings]) -> None:
    """Write Tertulia's log, and its libraries' warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines(settings))
    logging.getLogger("tertulia").handlers = []
    logging.getLogger("tertulia").setLevel(logging.INFO)
    logging.getLogger().handlers = [handler]
    # The client is told of a malformed upload, and the owner need not be.
    logging.getLogger("python_multipart").setLevel(logging.ERROR)


def log_event(event: str, message: str, level: int = logging.INFO, /, **fields: object) -> None:
    """Log something that a program may want to count. `event` is stable; `message` is for people."""
    logger.log(level, "%s", message, extra={"fields": {"event": event, **fields}})


async def logged(events: AsyncGenerator[Event, None], message: str, with_text: bool) -> AsyncGenerator[Event, None]:
    """Pass on a turn's events, and log how it ended. The session's id is left out, as it continues a conversation."""
    async with aclosing(events):
        async for event in events:
            if isinstance(event, DoneEvent):
                reply = event.reply
                log_event(
                    "turn",
                    "A turn was answered.",
                    turn_id=reply.turn_id,
                    outcome=reply.outcome,
                    intent=reply.intent.type,
                    persona=reply.persona,
                    sources=len(reply.sources),
                    commands=reply.commands if with_text else [it.partition("(")[0] for it in reply.commands],
                    **reply.metadata.model_dump(exclude={"responded_at"}),
                    **({"asked": message, "response": reply.response} if with_text else {}),
                )
            yield event
