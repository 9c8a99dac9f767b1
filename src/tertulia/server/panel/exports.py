"""The CSV files, in which no text becomes a formula."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias, get_args

from tertulia.answer.requests import spell_line
from tertulia.core.orders import When, totals
from tertulia.core.reply import IntentType
from tertulia.server.panel.figures import Figures
from tertulia.store import Store

Rows: TypeAlias = Iterator[Sequence[object]]

_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ \xa0\u3000"]*+[=+\-@＝＋－＠])|^(?=[\t\r\n])""")
"""Spreadsheets that expect semicolons ignore our quotes, and start a cell after each semicolon or line end."""
_ROWS_AT_ONCE = 500
_EVERYTHING = 1_000_000_000


def as_csv(rows: Rows) -> Iterator[str]:
    """Yield the file in pieces. Its byte order mark tells Excel that it is UTF-8."""
    yield "\ufeff"
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, batch))
        yield text.getvalue()


def _inert(row: Iterable[object]) -> list[object]:
    return [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row]


def _turns(store: Store) -> Rows:
    yield (
        *("at", "session", "turn", "role", "user", "message", "response", "outcome", "intent", "confidence", "persona"),
        *("sources", "duration_ms", "tokens", "cost_usd", "rating", "comment", "review", "withheld", "handled"),
    )
    for turn in store.inbox.every_turn():
        reply, facts, review = turn.reply, turn.reply.metadata, turn.review
        yield (
            *(facts.responded_at.isoformat(timespec="seconds"), turn.session, turn.number, turn.role, turn.user),
            *(turn.message, reply.response, reply.outcome, reply.intent.type, reply.intent.confidence, reply.persona),
            *(" | ".join(it.title for it in reply.sources), facts.duration_ms, facts.tokens_used, facts.cost_usd),
            *(turn.feedback[:2] if turn.feedback else ("", "")),
            " ".join(review.reasons) if review else "",
            " | ".join(it.text for it in review.withheld) if review else "",
            int(turn.is_handled) if review else "",
        )


def _messages(store: Store) -> Rows:
    yield "at", "session", "author", "by", "text"
    for session_id, it in store.conversations.every_message():
        yield it.at, session_id, it.author, it.by, it.text


def _requests(store: Store) -> Rows:
    yield (
        *("at", "kind", "status", "title", "contact", "user", "session", "name"),
        *("lines", "total", "currency", "day", "time", "looking_at", "sought"),
    )
    for it in store.requests():
        details, when = it.details, it.details.when or When()
        # A column that gets summed holds only what was asked for, and in one currency.
        sums = totals(details.lines) if it.is_a_purchase else []
        yield (
            *(it.at, it.kind, it.status, it.title, it.contact, it.user, it.session, it.name),
            " | ".join(map(spell_line, details.lines)),
            *((sums[0].amount, sums[0].currency) if len(sums) == 1 else ("", "")),
            *(when.day, when.time or when.part, " | ".join(details.looking_at), details.sought),
        )


def _questions(store: Store) -> Rows:
    yield "question", "times", "last_at"
    yield from ((it.message, it.times, it.at) for it in store.inbox.unanswered(_EVERYTHING))


def _answers(store: Store) -> Rows:
    with store.index() as index:
        answers = index.answers()
    yield "questions", "answer", "at", "author"
    yield from (("\n".join(it.questions), it.text, it.at, it.author) for it in answers)


def _metrics(store: Store) -> Rows:
    intents = get_args(IntentType)
    yield "day", "turns", *intents, "words", "with_sources", "declined", "up", "down", "duration_ms", "tokens", "usd"
    for day, it in sorted(Figures.since(store.inbox).by_day().items()):
        yield (
            *(day, it.turns, *(it.count(intent=intent) for intent in intents), it.words, it.with_sources),
            *(it.count(outcome="declined"), it.up, it.down, it.milliseconds, it.tokens, it.usd),
        )


EXPORTS: dict[str, Callable[[Store], Rows]] = {
    "turns": _turns,
    "messages": _messages,
    "requests": _requests,
    "questions": _questions,
    "answers": _answers,
    "metrics": _metrics,
}
