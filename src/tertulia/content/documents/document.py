"""The last step of every one-document format: blocks and front matter become a record, or stay out."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import PurePosixPath

from tertulia.content.documents.blocks import collapse, web_address
from tertulia.content.documents.contact_lines import contact_lines
from tertulia.content.documents.dates import When, parse_date
from tertulia.content.documents.places import DATED_NAME, place_of
from tertulia.content.documents.publication import field_key, read_again, schedule, split_private, why_withheld
from tertulia.content.reading import Block, Document, Notice, Origin, Reading
from tertulia.core.records import Record, Value

# Keys as `field_key` gives them, the most telling first.
_TITLE = ("title", "titulo")
_SUMMARY = ("description", "summary", "excerpt", "descripcion", "resumen", "abstract", "subtitle", "subtitulo")
_TAGS = ("tags", "tag", "etiquetas", "categories", "category", "categorias", "categoria")
_URL = ("canonicalurl", "canonical", "permalink", "url")
_IMAGE = ("image", "coverimage", "cover", "heroimage", "featuredimage", "ogimage", "thumbnail", "imagen", "portada")
_DATE = (
    "date", "pubdate", "publishdate", "publisheddate", "datepublished", "publishedat", "pubdatetime", "published",
    "fecha", "fechapublicacion", "fechadepublicacion", "publicado", "created",
)  # fmt: skip
_EXPIRY = ("expirydate", "unpublishdate")
_OTHER_DATES = ("updated", "updateddate", "modified", "lastmod", "lastmodifiedat", "moddatetime", "actualizado")


def one_document(
    reading: Reading,
    origin: Origin,
    blocks: list[Block],
    values: Mapping[str, Value] | None = None,
    links: Sequence[str] = (),
    margins: Iterable[Block] = (),
) -> Reading:
    """Add to `reading` the document of a file, unless its front matter (`values`) or date keeps it out.

    `margins` is the text of its header and footer.
    """
    values, name, now = values or {}, origin.name, origin.now
    if reason := why_withheld(values.items()):
        reading.notices.append(Notice("info", f"left out: {reason}."))
        return reading
    fields, private = split_private(values)
    stated_date = str(fields.get("date", ""))
    dates = _dates(fields, now, reading.notices)
    when = next((dates[key] for key in _DATE if key in dates), None) or _date_in_name(name, now)
    if not _is_current(reading, when, dates, origin):
        return reading
    record = _record(name, fields, blocks, when)
    record.private = private
    if blocks and blocks[0].kind == "heading" and field_key(blocks[0].text) == field_key(record.title):
        blocks = blocks[1:] or ([] if values else [Block("paragraph", blocks[0].text, page=blocks[0].page)])
    if blocks or record.summary or any(field_key(key) in _TITLE for key in fields):
        reading.documents.append(
            Document(record, blocks, list(dict.fromkeys(links)), stated_date, contact_lines(margins))
        )
    else:
        reading.notices.append(Notice("warning", "it has no text. Write some, or exclude the file."))
    return reading


def is_public(reading: Reading, values: Mapping[str, Value], origin: Origin) -> bool:
    """Tell whether front matter that a page inherits lets it be public, and note in `reading` why not."""
    if reason := why_withheld(values.items()):
        reading.notices.append(Notice("info", f"left out by its section or its site's configuration: {reason}."))
        return False
    return _is_current(reading, None, _dates(dict(values), origin.now, []), origin)


def decides_publication(key: str, value: Value) -> bool:
    """Tell whether a value of front matter keeps its page out, or is a date that may."""
    is_a_date = field_key(key) in (*_DATE, *_EXPIRY) and not isinstance(value, bool)
    return is_a_date or why_withheld([(key, value)]) is not None


def _record(name: str, fields: dict[str, Value], blocks: list[Block], when: When | None) -> Record:
    known = {field_key(key): value for key, value in reversed(fields.items())}
    title = _text(known, _TITLE) or _first_heading(blocks) or _title_in_name(name)
    date = when.iso if when else None
    return Record(
        id="",
        title=title,
        url=next(filter(None, (web_address(known.get(key)) for key in _URL)), None),
        date=date,
        period=when.period if when else None,
        summary=_text(known, _SUMMARY),
        tags=_tags(known),
        image=next(filter(None, (_image(known.get(key)) for key in _IMAGE)), None),
        fields=fields,
        place=place_of(name, fields, date, title),
    )


def _dates(fields: dict[str, Value], now: datetime, notices: list[Notice]) -> dict[str, When]:
    """Return the dates among `fields` by plain key. In `fields` they become ISO, and impossible ones are removed."""
    dates = {}
    for key, value in list(fields.items()):
        plain = field_key(key)
        is_a_flag = plain in ("published", "publicado") and len(str(value)) < 8
        if plain not in (*_DATE, *_EXPIRY, *_OTHER_DATES) or is_a_flag or value == "":
            continue
        when = parse_date(str(value), now.tzinfo)
        if when is None:
            del fields[key]
            notices.append(Notice("warning", f'{key} "{str(value)[:60]}" is not a date. Write it as YYYY-MM-DD.'))
            continue
        if when.is_ambiguous:
            notices.append(Notice("warning", f'{key} "{value}" was read as {when.iso}. Write it as YYYY-MM-DD.'))
        dates[plain], fields[key] = when, when.iso
    return dates


def _is_current(reading: Reading, when: When | None, dates: Mapping[str, When], origin: Origin) -> bool:
    starts = [date.start for date in (when, *map(dates.get, _DATE)) if date]
    if starts and max(starts) > origin.now and not origin.shows_future:
        schedule(reading, max(starts))
        return False
    for expiry in filter(None, map(dates.get, _EXPIRY)):
        if expiry.start <= origin.now:
            reading.notices.append(Notice("info", f"left out: it expired on {expiry.iso}."))
            return False
        read_again(reading, expiry.start)
    return True


def _own_name(name: str) -> str:
    path = PurePosixPath(name)
    return (path.parent.name if path.stem in ("index", "_index") else "") or path.stem


def _date_in_name(name: str, now: datetime) -> When | None:
    """Only a page is scheduled by its name: `2031-05-01-agenda.pdf` is about that day, and public already."""
    dated = DATED_NAME.fullmatch(_own_name(name))
    when = parse_date(dated[1], now.tzinfo) if dated else None
    is_download = name.lower().endswith((".pdf", ".docx", ".txt"))
    return None if when and is_download and when.start > now else when


def _title_in_name(name: str) -> str:
    own = _own_name(name)
    dated = DATED_NAME.fullmatch(own)
    words = collapse((dated[2] if dated else own).replace("_", " ").replace("-", " ")) or own
    return words[:1].upper() + words[1:]


def _first_heading(blocks: list[Block]) -> str:
    """A lesser heading in the middle of the text names its section, not the document."""
    first = next((block for block in blocks if block.kind == "heading"), None)
    return first.text if first and (first is blocks[0] or first.level == 1) else ""


def _text(known: Mapping[str, Value], keys: Sequence[str]) -> str:
    values = (known[key] for key in keys if key in known)
    texts = (collapse(str(value)) for value in values if not isinstance(value, bool | list | dict))
    return next(filter(None, texts), "")


def _tags(known: Mapping[str, Value]) -> list[str]:
    taxonomies = known.get("taxonomies")
    tags: list[Value] = []
    for source in (known, taxonomies if isinstance(taxonomies, dict) else {}):
        for value in (source[key] for key in _TAGS if key in source):
            tags += (
                value if isinstance(value, list) else [*value.strip("[]").split(",")] if isinstance(value, str) else []
            )
    names = (collapse(str(tag)).strip("\"'") for tag in tags if not isinstance(tag, list | dict))
    return list(dict.fromkeys(filter(None, names)))


def _image(value: Value | None) -> str | None:
    if isinstance(value, dict):
        return next(filter(None, (web_address(value.get(key)) for key in ("src", "url", "image", "path"))), None)
    return web_address(value)
