"""Harvesting from oai-repo, a library that real repositories are served with."""

import re
from datetime import UTC, datetime
from urllib.parse import parse_qsl, urlsplit

import oai_repo
import pytest
from lxml import etree
from websites import PRIVATE, page, redirect


class Repository(oai_repo.DataInterface):
    """Its even records are in the set `cartas`, and one whose title is None has been deleted."""

    limit = 2

    def __init__(self, count):
        self.titles = {f"oai:a:{number}": f"Carta {number}" for number in range(count)}
        self.changed_at = datetime(2024, 1, 1, tzinfo=UTC)
        self.spoil = lambda body: body

    def __call__(self, path):
        body = bytes(oai_repo.OAIRepository(self).process(dict(parse_qsl(urlsplit(path).query))))
        for identifier in (it for it, title in self.titles.items() if title is None):
            # oai-repo does not write a header's status.
            body = re.sub(rf"<header>(?=\s*<identifier>{identifier}<)".encode(), b'<header status="deleted">', body)
        return self.spoil(body) if "resumptionToken" in path else body

    def get_identify(self):
        address, email = "https://archivo.example/oai", ["archivo@archivo.example"]
        return oai_repo.Identify("Archivo", address, email, "2024-01-01", "persistent", "YYYY-MM-DD")

    def get_metadata_formats(self, identifier=None):
        namespace = "http://www.openarchives.org/OAI/2.0/oai_dc/"
        return [oai_repo.MetadataFormat("oai_dc", "http://www.openarchives.org/OAI/2.0/oai_dc.xsd", namespace)]

    def list_identifiers(self, metadataprefix, filter_from=None, filter_until=None, filter_set=None, cursor=0):
        found = {None: list(self.titles), "cartas": list(self.titles)[::2]}.get(filter_set, [])
        found = [] if filter_from and filter_from.date() > self.changed_at.date() else found
        return found[cursor : cursor + self.limit], len(found), None

    def get_record_header(self, identifier):
        return oai_repo.RecordHeader(identifier, "2024-01-01")

    def get_record_metadata(self, identifier, metadataprefix):
        terms = f"<title>{self.titles[identifier]}</title><date>1975</date>"
        return etree.fromstring(f'<dc xmlns="http://purl.org/dc/elements/1.1/">{terms}</dc>')

    def get_record_abouts(self, identifier):
        return []


def test_a_repository_is_harvested_whole_and_again_only_when_it_has_changed(web, follow):
    site = web.site({"/oai": (repository := Repository(5))})
    followed = follow(f"{site.url}/oai")
    assert len(followed.rows) == 5
    site.answered.clear()
    assert followed.refresh().report.read == [] and not any("ListRecords" in path for path in site.asked)
    repository.titles["oai:a:3"], repository.changed_at = None, datetime.now(UTC)
    assert followed.refresh().rows.keys() == {"Carta 0", "Carta 1", "Carta 2", "Carta 4"}


def test_a_repository_is_found_from_its_home_page(web, follow):
    home = page("Archivo", "<p>Cartas del siglo pasado.</p>", '<meta name="Generator" content="DSpace 6.3">')
    assert len(follow(web.site({"/": home, "/oai/request": Repository(3)}).url).rows) == 3


def test_one_set_is_harvested(web, follow):
    site = web.site({"/oai": Repository(5)})
    assert follow(f"{site.url}/oai?set=cartas").rows.keys() == {"Carta 0", "Carta 2", "Carta 4"}


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda body: body[: body.index(b"</record>")], "not XML"),
        (lambda body: page("En obras"), "not XML"),
        (lambda body: body.replace(b"<ListRecords>", b'<error code="badResumptionToken"/><ListRecords>'), "Token"),
        (lambda body: body.replace(b"<ListRecords>", b"<ListRecords><resumptionToken>a</resumptionToken>"), "refuses"),
        (lambda body: (429, "", {"Retry-After": "3600"}), "fewer requests"),
    ],
)
def test_a_harvest_that_breaks_off_deletes_nothing(web, follow, spoil, said):
    site = web.site({"/oai": (repository := Repository(5))})
    followed = follow(f"{site.url}/oai")
    repository.spoil, repository.changed_at = spoil, datetime.now(UTC)
    assert len(followed.refresh().rows) == 5 and said in followed.status.error


def test_a_repository_that_repeats_its_pages_is_left(web, refusal):
    first = Repository(5)("/oai?verb=ListRecords&metadataPrefix=oai_dc")
    assert "without end" in str(refusal(web.site({"/oai": first}).url + "/oai"))


def test_a_harvest_is_under_the_guard(web, refusal):
    intranet, repository = web.site({"*": Repository(5)}, PRIVATE, PRIVATE), Repository(5)
    repository.spoil = lambda body: redirect(f"{intranet.url}/oai")
    assert refusal(web.site({"/oai": repository}).url + "/oai").cause == "elsewhere"
    assert intranet.asked == []
