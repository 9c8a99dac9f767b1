"""Harvesting a repository's Dublin Core records over OAI-PMH."""

from collections.abc import Iterator
from urllib.parse import urlencode

from lxml import etree

from tertulia.content.documents.html import Element
from tertulia.content.limits import MAX_FILE_BYTES, MEGABYTE
from tertulia.content.remote.visit import Visit
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError, SourceError

_START, _END = b'<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><ListRecords>', b"</ListRecords></OAI-PMH>"
_FIRST_RECORDS = 100


def is_a_repository(body: bytes) -> bool:
    return b"<OAI-PMH" in body[:2_000] or b":OAI-PMH" in body[:2_000]


def harvest(visit: Visit, endpoint: str, subset: str = "") -> None:
    """Add all the records as one file, unless the repository can tell that none has changed since the last pass."""
    name = visit.name_of("records")
    wanted = {"metadataPrefix": "oai_dc", **({"set": subset} if subset else {})}
    identity = _ask(visit, endpoint, verb="Identify")
    day = identity.findtext("{*}responseDate", "").strip()[:10]
    since = _day_of(visit.old_body(name))
    reports_deletions = identity.findtext(".//{*}deletedRecord", "").strip() == "persistent"
    if since and reports_deletions:
        news = _ask(visit, endpoint, verb="ListIdentifiers", **wanted, **{"from": since})
        if news.find(".//{*}header") is None:
            visit.keep_file(name)
            return
    records: dict[str, bytes] = {}
    size = 0
    for record in _records(visit, endpoint, wanted):
        key, text = record.findtext("{*}header/{*}identifier", ""), etree.tostring(record, with_tail=False)
        if (size := size + len(text)) > MAX_FILE_BYTES - MEGABYTE:
            limit = f"{MAX_FILE_BYTES // MEGABYTE} MB"
            raise SourceError("limit", f"its records are over the limit of {limit}. Give each set, with ?set=NAME.")
        records[key] = text
        if len(records) == _FIRST_RECORDS and name not in visit.old:
            visit.add_file(name, b"".join([_START, *records.values(), _END]), is_composed=True)
    if records:
        stamp = f"<!--{day}-->".encode() if day.replace("-", "").isdecimal() and "--" not in day else b""
        visit.add_file(name, b"".join([_START, *records.values(), _END, stamp]), is_composed=True)


def _day_of(harvested: bytes | None) -> str:
    """A whole harvest ends in a comment with its day, by the repository's clock."""
    return (harvested or b"").rpartition(_END)[2].decode().removeprefix("<!--").removesuffix("-->")


def _records(visit: Visit, endpoint: str, wanted: dict[str, str]) -> Iterator[Element]:
    tokens: set[str] = set()
    while True:
        root = _ask(visit, endpoint, verb="ListRecords", **wanted)
        yield from root.xpath("*/*[local-name()='record'][not(*[local-name()='header'][@status='deleted'])]")
        if not (token := root.findtext(".//{*}resumptionToken", "").strip()):
            return
        if token in tokens:
            raise SourceError("failing", "the repository repeats its pages without end. Tell whoever runs it.")
        tokens.add(token)
        wanted = {"resumptionToken": token}


def _ask(visit: Visit, endpoint: str, **arguments: str) -> Element:
    """Errors come with status 200. That no record matches is none."""
    visit.done += 1
    answer = visit.fetcher.get(f"{endpoint}?{urlencode(arguments)}").check()
    try:
        root = parse_xml(answer.body)
    except ContentError as error:
        raise SourceError("failing", "the repository's answer is not XML. Try again later.") from error
    codes = [error.get("code") for error in root.iterfind("{*}error")]
    if not is_a_repository(answer.body) or set(codes) - {"noRecordsMatch"}:
        code = codes[0] if codes else "not OAI-PMH"
        raise SourceError("failing", f"the repository refuses the harvest ({code}). Check the address and its set.")
    return root
