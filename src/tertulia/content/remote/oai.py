"""Harvesting a repository's Dublin Core records over OAI-PMH."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlencode

import httpx2
from lxml import etree
from oaipmh_scythe import NoRecordsMatch, OAIPMHException, OAIResponse, Scythe
from oaipmh_scythe.models import Header, Record

from tertulia.content.limits import MAX_FILE_BYTES, MEGABYTE
from tertulia.content.remote.downloads import is_a_repository
from tertulia.content.remote.visit import Visit
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError, SourceError

_START, _END = b'<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><ListRecords>', b"</ListRecords></OAI-PMH>"
_FIRST_RECORDS = 100


class _Record(Record):
    def get_metadata(self) -> dict[str, list[str | None]]:
        """The reader of archives takes it from the XML. Scythe fails on a `metadata` element that is empty."""
        return {}


class _Repository(Scythe):
    """Asks through the pass's fetcher, so that its guard and its limits hold. Scythe's own client is never made."""

    def __init__(self, visit: Visit, endpoint: str) -> None:
        super().__init__(endpoint, class_mapping={"ListRecords": _Record, "ListIdentifiers": Header})
        self._visit = visit
        self._asked: set[str] = set()

    def harvest(self, query: dict[str, str]) -> OAIResponse:
        """Scythe would take an answer that is cut short for the last page, so each is parsed strictly first."""
        url = f"{self.endpoint}?{urlencode(query)}"
        if url in self._asked:
            raise SourceError("failing", "the repository repeats its pages without end. Tell whoever runs it.")
        self._asked.add(url)
        self._visit.done += 1
        body = self._visit.fetcher.get(url).check().body
        try:
            root = parse_xml(body)
        except ContentError as error:
            raise SourceError("failing", "the repository's answer is not XML. Try again later.") from error
        if not is_a_repository(body):
            raise _refusal("not OAI-PMH")
        for token in root.iterfind("*/{*}resumptionToken"):
            token.text = (token.text or "").strip()
        response = OAIResponse(httpx2.Response(200, content=etree.tostring(root)), query)
        response.raise_for_oaipmh_error()
        return response


def harvest(visit: Visit, endpoint: str, subset: str | None) -> None:
    """Add all the records as one file, unless the repository can tell that none has changed since the last pass."""
    name, repository = visit.name_of("records"), _Repository(visit, endpoint)
    try:
        identity = repository.harvest({"verb": "Identify"}).xml
        since = _day_of(visit.old_body(name))
        reports_deletions = identity.findtext(".//{*}deletedRecord", "").strip() == "persistent"
        if since and reports_deletions and not _has_news(repository, subset, since):
            visit.keep_file(name)
        else:
            _add_records(visit, name, _records(repository, subset), identity.findtext("{*}responseDate", ""))
    except OAIPMHException as error:
        raise _refusal(type(error).__name__) from error


def _has_news(repository: Scythe, subset: str | None, since: str) -> bool:
    with suppress(NoRecordsMatch):
        return next(repository.list_identifiers(from_=since, set_=subset), None) is not None
    return False


def _records(repository: Scythe, subset: str | None) -> Iterator[Record]:
    with suppress(NoRecordsMatch):
        yield from (it for it in repository.list_records(set_=subset, ignore_deleted=True) if isinstance(it, Record))


def _add_records(visit: Visit, name: str, found: Iterator[Record], moment: str) -> None:
    records: dict[str | None, bytes] = {}
    size = 0
    for record in found:
        text = etree.tostring(record.xml, with_tail=False)
        if (size := size + len(text)) > MAX_FILE_BYTES - MEGABYTE:
            limit = f"{MAX_FILE_BYTES // MEGABYTE} MB"
            raise SourceError("limit", f"its records are over the limit of {limit}. Give each set, with ?set=NAME.")
        records[record.header.identifier] = text
        if len(records) == _FIRST_RECORDS and name not in visit.old:
            visit.add_file(name, b"".join([_START, *records.values(), _END]), is_composed=True)
    if records:
        day = moment.strip()[:10]
        stamp = f"<!--{day}-->".encode() if day.replace("-", "").isdecimal() and "--" not in day else b""
        visit.add_file(name, b"".join([_START, *records.values(), _END, stamp]), is_composed=True)


def _day_of(harvested: bytes | None) -> str:
    """A whole harvest ends in a comment with its day, by the repository's clock."""
    return (harvested or b"").rpartition(_END)[2].decode().removeprefix("<!--").removesuffix("-->")


def _refusal(reason: str) -> SourceError:
    return SourceError("failing", f"the repository refuses the harvest ({reason}). Check the address and its set.")
