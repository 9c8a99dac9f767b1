"""Word statements, and the remarks in them."""

import hashlib
from datetime import date
from urllib.parse import quote

from tertulia.answer import cards, values
from tertulia.answer.citations import Cite, Draft
from tertulia.answer.markdown import inert
from tertulia.answer.wording import Style
from tertulia.core.records import DOCUMENTS, Money, Record
from tertulia.core.text import to_bytes
from tertulia.spanish.dates import spell_date
from tertulia.tools.evidence import Basis, Card, Conditions, Excerpt, Link, Remark, Report, Shown


def word_report(report: Report, style: Style) -> Draft:
    draft: Draft = []
    after_bullet = False
    for statement in report.statements:
        text = inert(statement.says) if isinstance(statement.says, str) else word_remark(statement.says, style)
        gap = (
            ("\n" if after_bullet else "\n\n") + "- "
            if statement.bullet
            else "\n\n"
            if after_bullet or statement.apart
            else " "
        )
        # The marker goes with its claim, before the mark that closes it.
        closing = text[-1] if statement.sources and text.endswith((".", ":")) else ""
        draft += [gap + text.removesuffix(closing), *(cite(source, style) for source in statement.sources), closing]
        after_bullet = statement.bullet
    return draft


def word_remark(remark: Remark, style: Style) -> str:
    return style.say(remark.key, **{name: _written(value, style) for name, value in remark.values.items()})


def cite(source: Record | Excerpt | Basis, style: Style) -> Cite:
    """Return a marker. A computed source is named for its basis, and links to its search."""
    if isinstance(source, Record):
        return Cite(source)
    if isinstance(source, Excerpt):
        return Cite(source.record, source.score, source.passage, source.span)
    title = plain(source.title, style)
    search = source.search
    digest = hashlib.blake2b(to_bytes(f"{title}\n{search!r}"), digest_size=10).hexdigest()
    url = source.url or (
        f"/?search={quote(search.model_dump_json(exclude_defaults=True), safe='')}" if search else None
    )
    record = Record(digest, title, search.collection if search else DOCUMENTS, url, fields=dict(source.figures))
    return Cite(record, is_computed=True)


def plain(words: str | Remark, style: Style) -> str:
    return (words if isinstance(words, str) else word_remark(words, style)).replace("\\", "")


def _written(value: object, style: Style) -> str:
    match value:
        case Remark():
            return word_remark(value, style)
        case Money():
            return values.money(value.amount, value.currency)
        case Record():
            return cards.name(value)
        case Excerpt():
            return inert(value.text)
        case date():
            return spell_date(value.isoformat())
        case Link(url, text):
            return f"<{url}{quote(plain(text, style), safe='') if text else ''}>"
        case Card(record, collection):
            return str(cards.card(Shown(record), collection, cards.card_fields(collection, None), [], None, style)[0])
        case Conditions(search, collection, bare):
            return (
                values.listed_conditions(search, collection, style)
                if bare
                else values.conditions(search, collection, style)
            )
        case int() | float():
            return values.figure(value, style.currency)
        case tuple():
            return style.listed([_written(item, style) for item in value])
        case list():
            return style.listed([_written(item, style) for item in value], "or")
    return inert(str(value))
