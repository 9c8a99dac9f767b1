"""The pages that a site's sitemaps list."""

import zlib
from collections.abc import Iterator
from urllib.parse import urljoin

from tertulia.content.limits import MEGABYTE
from tertulia.content.remote.addresses import absolute, site_of
from tertulia.content.remote.fetching import Answer, is_passing
from tertulia.content.remote.visit import Visit
from tertulia.content.safe_xml import parse_xml
from tertulia.core.errors import ContentError, SourceError

_USUAL = ("sitemap.xml", "sitemap_index.xml", "wp-sitemap.xml")
_MOST_SITEMAPS = 200
_MOST_BYTES = 50 * MEGABYTE


def listed_pages(visit: Visit, within: str, given: str | None = None) -> Iterator[str]:
    """Yield the pages of the sitemaps that robots.txt names, or else of the first that has a usual name."""
    named = [*filter(None, [given]), *visit.fetcher.robots(within).sitemaps]
    usual = [urljoin(folder, name) for folder in dict.fromkeys([within, urljoin(within, "/")]) for name in _USUAL]
    seen: set[str] = set()
    for start in ([*named], *([address] for address in usual)):
        has_pages = False
        while start and len(seen) < _MOST_SITEMAPS:
            url = absolute(start.pop(0), within)
            if url and url not in seen and site_of(url) == site_of(within):
                seen.add(url)
                sitemap = _read(visit, url)
                start += sitemap["sitemaps"]
                has_pages |= bool(sitemap["pages"])
                yield from filter(None, (absolute(page, url) for page in sitemap["pages"]))
        if has_pages:
            return


def _read(visit: Visit, url: str) -> dict[str, list[str]]:
    """A sitemap that was there and now fails ends the pass. One that is garbled or refused counts as it last was."""
    try:
        return visit.read(url, _parse)
    except SourceError as error:
        if is_passing(error) and visit.remembered(url) is not None:
            raise
        is_gone = error.cause in ("missing", "robots")
        return (None if is_gone else visit.carry_over(url)) or {"sitemaps": [], "pages": []}


def _parse(answer: Answer) -> dict[str, list[str]]:
    try:
        is_packed = answer.body.startswith(b"\x1f\x8b")
        root = parse_xml(zlib.decompressobj(31).decompress(answer.body, _MOST_BYTES) if is_packed else answer.body)
    except (ContentError, zlib.error) as error:
        raise SourceError("format", f"{answer.url} is no sitemap. Check that it opens in a browser.") from error
    return {
        kind: [(loc.text or "").strip() for loc in root.iterfind(f"{{*}}{tag}/{{*}}loc")]
        for kind, tag in (("sitemaps", "sitemap"), ("pages", "url"))
    }
