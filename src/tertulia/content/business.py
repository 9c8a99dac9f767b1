"""What the owner states in `[business]`, with the contact and the hours, as a document that replies can cite."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tertulia.content.reading import Block, Document
from tertulia.core.datafiles import load_data
from tertulia.core.records import Record
from tertulia.core.settings import Settings
from tertulia.core.settings.hours import HoursSettings

_WORDS = load_data("content", "business")
_SHORTEST_RANGE = 3


def business_documents(settings: Settings) -> list[Document]:
    """Return the document, if the settings have that section and something to say."""
    if settings.business is None:
        return []
    contact = settings.assistant.contact or ""
    contacts = {_kind_of(contact): contact, "whatsapp": settings.assistant.whatsapp}
    topics = {
        "hours": " ".join(_hours(settings.hours)),
        "contact": " ".join(_WORDS[kind].format(value) for kind, value in contacts.items() if value),
        **settings.business.model_dump(),
    }
    if address := (settings.business.address or "").strip():
        # A street and a number have no word in common with a question about them.
        topics["address"] = _WORDS["address"].format(address)
    blocks: list[Block] = []
    for topic, text in topics.items():
        if lines := [" ".join(line.split()) for line in (text or "").splitlines() if line.strip()]:
            blocks += [Block("heading", _WORDS["headings"][topic], 2), *(Block("paragraph", it) for it in lines)]
    return [Document(Record("#business", _WORDS["title"]), blocks)] if blocks else []


def _kind_of(contact: str) -> str:
    """Visitors ask for a telephone or a mail address by that name."""
    if re.fullmatch(r"[\d\s()+./-]+", contact):
        return "telephone"
    return "email" if re.fullmatch(r"[^\s@]+@\S+", contact) else "contact"


def _hours(hours: HoursSettings) -> Iterator[str]:
    days_with: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for day, spans in enumerate(hours.week):
        days_with[tuple(sorted(spans))].append(day)
    closed = days_with.pop((), [])
    if not days_with:
        return
    openings = [f"{_days(days)} {_listed([_span(it) for it in spans])}" for spans, days in days_with.items()]
    yield _WORDS["open"].format("; ".join(openings))
    if closed:
        yield _WORDS["closed"].format(_days(closed))


def _days(days: list[int]) -> str:
    names, is_a_range = _WORDS["days"], len(days) >= _SHORTEST_RANGE and days[-1] - days[0] == len(days) - 1
    if is_a_range:
        return str(_WORDS["range"].format(names[days[0]][0], names[days[-1]][0]))
    return str(_WORDS["on"].format(_listed([names[day][1] for day in days])))


def _span(span: str) -> str:
    return str(_WORDS["range"].format(*(time.removeprefix("0") for time in span.split("-"))))


def _listed(items: list[str]) -> str:
    return f" {_WORDS['and']} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
