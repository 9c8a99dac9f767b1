"""The numbered evidence: what a model is shown, and the way back from its words to a quote."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tertulia.answer import values
from tertulia.answer.citations import Cite, Draft
from tertulia.answer.wording import Style
from tertulia.answer.writing.markup import plain
from tertulia.core.records import DOCUMENTS, Collection, Part, Passage, Record
from tertulia.core.search import DATE, DESCRIPTION, PRICE, STOCK
from tertulia.search.library import Library
from tertulia.spanish.dates import spell_date
from tertulia.spanish.sentences import Span

if TYPE_CHECKING:
    from tertulia.answer.claims import Ground

_NOT_TO_BE_TOLD = ("url", "image", "title")


@dataclass(frozen=True, slots=True)
class Exhibit:
    """One source. The passage of `cite`, if it has one, is in the ground's text from `offset`."""

    ground: "Ground"
    cite: Cite
    offset: int = 0

    def cite_at(self, span: Span) -> Cite:
        """Return a marker for words of the ground. Fields and computed sentences are quoted as the model read them."""
        start, end = (place - self.offset for place in span)
        if (passage := self.cite.passage) and end > 0 and start < len(passage.text):
            return replace(self.cite, span=(max(start, 0), min(end, len(passage.text))))
        text = self.ground.text
        return replace(self.cite, passage=Passage(text, (Part("row", 0, len(text)),)), span=span)

    def within(self, characters: int) -> str:
        """Return the text, cut at white space: a record to its first fields, and prose around the words quoted."""
        text = self.ground.text
        if len(text) <= characters:
            return text
        first, last = self.cite.span if self.cite.passage and not self.offset else (0, 0)
        start = max(0, min(first - max(characters - (last - first), 0) // 2, len(text) - characters))
        start = start if start in (0, first) else text.find(" ", start, first) + 1 or first
        cut = text[start : start + characters + 1]
        return cut if start + characters >= len(text) else cut.rsplit(maxsplit=1)[0]


def claims_in(draft: Draft) -> list[tuple[str, Cite]]:
    """Return each marker with the engine's words before it."""
    found, text = [], ""
    for piece in draft:
        if isinstance(piece, str):
            text = piece
        else:
            found.append((text, piece))
    return found


def exhibits_of(draft: Draft, library: Library, style: Style, *, is_a_report: bool = False) -> list[Exhibit]:
    """Return what the draft cites, in its order: each row once, and each passage of a document once.

    What a tool's report says of a row may be in none of its fields, so it is evidence too.
    """
    found: dict[object, Exhibit] = {}
    for text, cite in claims_in(draft):
        record = cite.record
        if cite.is_computed:
            earlier = found[record.id].ground.text + "\n" if record.id in found else ""
            found[record.id] = Exhibit(_ground(record.title, earlier + plain(text)), cite)
        elif record.collection == DOCUMENTS and cite.passage:
            dated = f"\n{values.label(library.collection(DOCUMENTS), DATE, style).capitalize()}: "
            said = cite.passage.text + (dated + spell_date(record.date) if record.date else "")
            found.setdefault((record.id, cite.passage.text), Exhibit(_ground(record.title, said), cite))
        elif record.id not in found or (cite.passage and not found[record.id].cite.passage):
            reported = [plain(text)] if is_a_report and not cite.passage else []
            found[record.id] = _row(cite, reported, library.collection(record.collection), style)
    return [exhibit for exhibit in found.values() if exhibit.ground.text]


def _row(cite: Cite, reported: list[str], collection: Collection, style: Style) -> Exhibit:
    record, passage = cite.record, cite.passage
    text = "\n".join([*_lines(record, collection, passage.text if passage else "", style), *reported])
    if passage:
        text += f"\n{values.label(collection, DESCRIPTION, style)}: "
    title = f"{record.title} ({record.context})" if record.context else record.title
    return Exhibit(_ground(title, text + (passage.text if passage else "")), cite, len(text))


def _lines(record: Record, collection: Collection, described: str, style: Style) -> list[str]:
    """A record has private fields only if it was fetched for staff."""
    held = record.fields | record.private
    columns = [it for it in collection.columns if it.name in held and it.meaning not in _NOT_TO_BE_TOLD]
    has_dates = any(it.meaning in ("date", "year") for it in columns)
    fields = [PRICE, STOCK, *([] if has_dates else [DATE]), *(it.name for it in columns if held[it.name] != described)]
    written = ((values.label(collection, it, style), values.value(record, collection, it, style)) for it in fields)
    return list(dict.fromkeys(plain(f"{label}: {value}") for label, value in written if value))


def _ground(title: str, text: str) -> "Ground":
    """The checker is slow to import, and only a turn that an LLM words needs it."""
    from tertulia.answer.claims import Ground

    return Ground(title, text)
