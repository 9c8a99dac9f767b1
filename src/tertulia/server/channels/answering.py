"""Answer a burst of messages as one turn. Doing so twice, after a crash, stores and sends nothing twice."""

import hashlib
import logging
import textwrap
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tertulia.assistant.assistant import Assistant, resources_of
from tertulia.core.errors import InputError, StoreError, TooLargeError
from tertulia.core.reply import Reply
from tertulia.core.request import MAX_MESSAGE_CHARACTERS
from tertulia.dialogue.upgrade import stored_state
from tertulia.server.channels.formatting import Span, photo_of, styled
from tertulia.server.channels.layout import Choice, laid_out
from tertulia.server.channels.posting import SHAPES
from tertulia.server.channels.transport import Channel, ChannelError
from tertulia.server.channels.wording import WORDING, say
from tertulia.server.photos import keep_photo
from tertulia.spanish.fragments import as_one_message
from tertulia.store.messaging.rows import Arrival, Burst, Conversation, Message, Posting

_YES_AND_NO = {"yes": WORDING["choice_yes"], "no": WORDING["choice_no"]}
_REDRAWING = threading.Lock()
"""One photo at a time bounds the memory that they take."""

logger = logging.getLogger(__name__)


class Answer:
    """The work on one burst."""

    def __init__(self, assistant: Assistant, channel: Channel, conversation: Conversation, burst: Burst) -> None:
        self._assistant, self._channel, self._conversation, self._burst = assistant, channel, conversation, burst
        self._resources = resources_of(assistant)
        self._store = self._resources.store
        self._shape = SHAPES[conversation.channel or ""]
        self._needs_introduction = not conversation.is_introduced
        self._image: bytes | None = None
        self._unread: list[str] = []

    def give(self) -> None:
        words = as_one_message([self._read(it) for it in self._burst.arrivals])
        words = words or (WORDING["sends_photo"] if self._image else "")
        try:
            postings = [*self._replies(words)]
        except StoreError:
            raise
        # A message that breaks its turn would break it every time, and hold up all that follow.
        except Exception:
            logger.exception("A message from a channel could not be answered.")
            self._note(words, "failed")
            postings, self._unread = [*self._apology(WORDING["failed"])], []
        if self._unread:
            postings += self._apology(WORDING["cannot_read"][self._unread[-1]])
        self._store.mailbox.settle(self._burst, postings)

    def _read(self, arrival: Arrival) -> str:
        """Return the words of an arrival. Staff are shown what else it is."""
        if arrival.kind == "text":
            return arrival.text
        if arrival.kind == "choice" and (label := self._label(arrival.text)):
            return label
        if arrival.kind != "photo" or not self._take_photo(arrival):
            self._note(WORDING["unread"][arrival.kind], arrival.id)
            is_an_aside = arrival.kind == "sticker" and any(it.kind == "text" for it in self._burst.arrivals)
            self._unread += [] if is_an_aside else [arrival.kind]
        return "" if arrival.kind == "choice" else arrival.text

    def _label(self, choice_id: str) -> str | None:
        """A yes to an earlier question must not answer the latest one."""
        number, _, name = choice_id.partition(" ")
        if not (number.isascii() and number.isdigit() and len(number) < 9):
            return None
        if name in _YES_AND_NO:
            is_answered = self._store.reply_to(self._conversation.id, self._id("0"))
            return _YES_AND_NO[name] if is_answered or int(number) == self._conversation.turns else None
        turns = self._store.inbox.transcript(self._conversation.id, int(number) - 1, 1)
        return next((it for turn in turns for at, it in enumerate(turn.reply.suggestions) if str(at) == name), None)

    def _take_photo(self, arrival: Arrival) -> bool:
        photo_id = self._id(arrival.id)
        try:
            if not self._store.photo(photo_id, 0):
                upload = self._channel.download(arrival.file)
                with _REDRAWING:
                    keep_photo(self._store, upload, None, photo_id)
        except (ChannelError, InputError, TooLargeError):
            return False
        self._note(WORDING["photo_kept"], arrival.id)
        self._image = self._store.photo(photo_id, 0)
        return True

    def _replies(self, words: str) -> Iterator[Posting]:
        """What is too long for a turn takes several."""
        for place, text in enumerate(textwrap.wrap(words, MAX_MESSAGE_CHARACTERS, break_on_hyphens=False)):
            # It may be nothing but characters that cannot be seen.
            with suppress(InputError):
                image, request_id = None if place else self._image, self._id(str(place))
                reply = self._assistant.ask(text, session_id=self._conversation.id, request_id=request_id, image=image)
                if reply.response:
                    spans = styled(reply, has_links=self._shape.has_links)
                    yield self._posting(reply.turn_id, spans, photo_of(reply), self._choices(reply))

    def _posting(
        self, about: str, spans: list[Span], photo: str | None = None, choices: Sequence[Choice] = ()
    ) -> Posting:
        if self._needs_introduction:
            spans = [Span(say(self._resources, WORDING["automatic"]), "italic"), Span("\n\n"), *spans]
            self._needs_introduction = False
        return Posting(
            about, "assistant", [it.model_dump_json() for it in laid_out(spans, self._shape, photo, choices)]
        )

    def _choices(self, reply: Reply) -> list[Choice]:
        """A button's id is its turn's number and its own place, since a label may be too long for one."""
        if not (session := self._store.session(self._conversation.id)):
            return []
        labels = {str(at): it for at, it in enumerate(reply.suggestions) if it not in reply.suggestions[:at]}
        if not labels and stored_state(session.state).offered:
            labels = _YES_AND_NO
        return [Choice(f"{session.turns} {name}", label) for name, label in labels.items()]

    def _apology(self, phrase: str) -> Iterator[Posting]:
        if not self._conversation.is_held:
            message = Message("assistant", say(self._resources, phrase), id=self._id("apology"))
            self._store.conversations.post(self._conversation.id, message)
            yield self._posting(message.id, [Span(message.text)])

    def _note(self, text: str, name: str) -> None:
        self._store.conversations.post(self._conversation.id, Message("customer", text, id=self._id(name)))

    def _id(self, name: str) -> str:
        """Return an id that is the same each time that this burst is answered."""
        return hashlib.blake2b(f"{self._burst.id} {name}".encode(), key=self._store.id_key, digest_size=16).hexdigest()
