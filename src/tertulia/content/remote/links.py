"""What an address says of its page before it is asked for, and which addresses a crawl takes next."""

import re
from collections import Counter, deque
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from tertulia.content.remote.addresses import page_key, site_of, suffix_of
from tertulia.core.datafiles import alternatives, load_data

WORDS = {
    kind: re.compile(alternatives(listed), re.IGNORECASE)
    for kind, listed in load_data("content/remote", "crawl").items()
    if isinstance(listed, str)
}
DOWNLOADS = (".pdf", ".docx", ".csv", ".tsv", ".xlsx", ".xls", ".ods")
MAX_DEPTH = 20
"""In links from the first page or the sitemap. The next page of a list that brought news is no deeper."""

_PAGE_SUFFIX = re.compile(r"|\.(?:[sx]?html?|php\d?|aspx?|jsp|cfm|cgi|do|.{6,}|.{0,4}[\d_-].{0,4})")
_MEDIA = (".mp3", ".mp4", ".m4a", ".m4v", ".woff2", ".7z", ".3gp", ".webmanifest")
_DATE = re.compile(r"(?<!\d)(?:19|2\d)\d\d(?:[-/]?\d\d?){0,2}$")
_REPEATS = 3
_FRUITLESS = 8
"""How many pages running may bring nothing before a key of their query is taken for a filter."""


def shape_of(url: str) -> str:
    """Return what the addresses of one series share: `agenda/0/0` for `agenda/2031/05`."""
    path, _, query = page_key(url).partition("?")
    return re.sub(r"\d+", "0", path) + _keys(query)


def is_an_archive(url: str) -> bool:
    steps = _steps(url)
    return _DATE.search(page_key(url)) is not None or _says(steps, "archives") or _says(steps, "paging")


def is_of_a_tag(url: str) -> bool:
    return _says(_steps(url)[:-1] or _filters(url), "labels")


def _ending(url: str) -> str:
    """A shop shows `products/gorra` under each of its collections and markets too."""
    steps = page_key(url).partition("?")[0].split("/")[1:]
    return "/".join(steps[-2:]) if len(steps) > 1 else page_key(url)


def _keys(query: str) -> str:
    return "".join(sorted({f"?{pair.partition('=')[0]}" for pair in query.split("&") if pair}))


def _filters(url: str) -> list[str]:
    """Return the keys of a query that do not turn a list's pages."""
    return [key for key in _keys(urlsplit(url).query).split("?")[1:] if not WORDS["paging"].fullmatch(key)]


def _steps(url: str) -> list[str]:
    path, _, query = page_key(url).partition("?")
    return [*path.split("/")[1:], *_keys(query).split("?")[1:]]


def _says(steps: Iterable[str], kind: str) -> bool:
    return any(map(WORDS[kind].fullmatch, steps))


def _is_of_a_calendar(url: str) -> bool:
    return _DATE.search(page_key(url)) is not None or _says((it.partition(".")[0] for it in _steps(url)), "calendars")


class Link(NamedTuple):
    url: str
    depth: int = 0
    series: str = ""
    """Its shape, if a page of that same shape led to it."""


class Frontier:
    """The addresses still to ask for, nearest first. `within` is the address of the part of the site that is read."""

    def __init__(self, within: str) -> None:
        self._site, self._within = site_of(within), page_key(within).partition("?")[0]
        self._queue: deque[Link] = deque()
        self._seen: set[str] = set()
        self._covered: set[str] = set()
        self._outlines: Counter[tuple[str, str]] = Counter()
        self._endless: set[str] = set()
        self._fruitless: Counter[str] = Counter()
        self.skips_archives = False
        """Whether the site has listed its pages some other way."""
        self.left_at: str | None = None
        """An address at which a series with no end was left."""

    def __len__(self) -> int:
        return len(self._queue)

    def is_within(self, url: str) -> bool:
        return f"{page_key(url).partition('?')[0]}/".startswith(f"{self._within}/")

    def is_wanted(self, url: str) -> bool:
        """Whether it may be a page or a document, and asking for it does nothing."""
        path, _, query = page_key(url).partition("?")
        suffix, steps = suffix_of(url), path.removeprefix(self._within).split("/")[1:]
        is_readable = suffix in DOWNLOADS or (suffix not in _MEDIA and _PAGE_SUFFIX.fullmatch(suffix) is not None)
        is_an_action = _says(steps[:1], "actions") or _says(_keys(query).split("?"), "action_keys")
        return is_readable and not is_an_action and steps[-1:] != ["feed"]

    def claim(self, url: str) -> None:
        """Note that an address needs no visit."""
        self._seen.add(page_key(url))

    def cover(self, url: str) -> None:
        """Note that a page was read from the site's API, and is not to be read again wherever a link ends at it."""
        self._covered.add(_ending(url))

    def may_read(self, url: str) -> bool:
        """Whether a page is the site's, and was not read from its API."""
        return site_of(url) == self._site and _ending(url) not in self._covered

    def add(self, url: str, depth: int = 1, series: str = "") -> bool:
        """Queue an address, and return whether it was new."""
        if page_key(url) in self._seen or not self.may_read(url) or not self.is_wanted(url):
            return False
        if self.skips_archives and is_an_archive(url):
            return False
        if depth > MAX_DEPTH:
            self.left_at = self.left_at or url
            return False
        self.claim(url)
        self._queue.append(Link(url, depth, series))
        return True

    def follow(self, link: Link, links: list[str], listed: list[str], outline: str, has_own: bool) -> None:
        """Queue what a page leads to. Outside the part that is read, only its documents and what it lists count."""
        if not self.is_within(link.url):
            return
        shape, path, shown = shape_of(link.url), urlsplit(link.url).path, set(listed)
        wanted = [it for it in links if self.is_within(it) or it in shown or suffix_of(it) in DOWNLOADS]
        added = [it for it in wanted if shape_of(it) != shape and self.add(it, link.depth + 1)]
        lists_news = any(it in shown and urlsplit(it).path != path for it in added)
        is_paging = bool(added) and _says(_steps(link.url), "paging")
        for url in wanted:
            self.add(url, link.depth + (not is_paging), shape)
        for key in _filters(link.url):
            self._fruitless[key] = 0 if has_own or lists_news else self._fruitless[key] + 1
        self._outlines[shape, outline] += 1
        if self._outlines[shape, outline] >= _REPEATS and _is_of_a_calendar(link.url):
            self._endless.add(shape)

    def pop(self) -> Link | None:
        """Return the next address, passing over a calendar that repeats itself and filters that show nothing new."""
        while self._queue:
            link = self._queue.popleft()
            if link.series in self._endless:
                self.left_at = self.left_at or link.url
            elif all(self._fruitless[key] < _FRUITLESS for key in _filters(link.url)):
                return link
        return None
