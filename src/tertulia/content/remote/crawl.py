"""Following a site's links and sitemap, page by page."""

from dataclasses import asdict
from functools import partial
from typing import Any

from tertulia.content.remote.addresses import file_name, page_key
from tertulia.content.remote.downloads import format_of, name_and_link
from tertulia.content.remote.fetching import Answer, is_passing
from tertulia.content.remote.links import DOWNLOADS, Frontier, Link
from tertulia.content.remote.pages import Page, read_page, sheet_digest
from tertulia.content.remote.visit import Visit, digest_of
from tertulia.core.errors import SourceError

_FAILURES_IN_A_ROW = 10


class Crawl:
    """`failed_before` are the pages that failed in the last pass."""

    def __init__(self, visit: Visit, failed_before: list[str]) -> None:
        self._visit, self._failed_before = visit, set(failed_before)
        self._sheets: dict[str, str] = {}
        self._digests: set[str] = set()
        self._template: set[str] | None = None
        self._taken: set[str] = set()
        self._newly_failed: list[str] = []
        self._blank: list[str] = []
        self.failed: dict[str, SourceError] = {}
        self.takes_products = True
        """Not where the shop has given its catalogue: a product with a page and no place in that is hidden."""

    def make_page(self, answer: Answer, *, is_first: bool = False) -> dict[str, Any]:
        """Return a `Page` as JSON values, having put its copy among the files unless it repeats another."""
        suffix, page, body, name, link = format_of(answer), Page(answer.url), None, "", answer.url
        if suffix == ".html":
            page, body = read_page(answer, self._sheet, None if is_first else self._template)
            name = file_name(answer.url, suffix)
        elif suffix in DOWNLOADS:
            body, (name, link) = answer.body, name_and_link(answer.url, suffix)
            page.digest = digest_of(body)
        if body is not None and page.digest not in self._digests and page_key(answer.url) not in self._taken:
            page.file = name
            self._visit.add_file(name, body, link)
        return asdict(page)

    def is_current(self, made: dict[str, Any]) -> bool:
        """Whether an unchanged page would be read as it was: its copy, its template and its style sheets stand."""
        page = Page(**made)
        has_copy = page.file in self._visit.old if page.file else not page.digest or page.digest in self._digests
        has_template = self._template is None or self._template.issuperset(page.template)
        return (
            has_copy
            and has_template
            and all(sheet_digest(self._sheet(url)) == digest for url, digest in page.sheets.items())
        )

    def take(self, link: Link, page: Page, frontier: Frontier) -> None:
        """Count a page as found, and queue what it leads to."""
        frontier.claim(page.url)
        if self._template is None:
            self._template = set(page.template if page.file else ())
        self._taken.add(page_key(page.url))
        if page.original:
            frontier.add(page.original, link.depth)
        if page.file:
            self._visit.keep_file(page.file)
            self._digests.add(page.digest)
        if page.problem == "scripts":
            self._blank.append(page.url)
        self._visit.add_rows(
            {kind: it for kind, it in page.tables.items() if kind != "products" or self.takes_products}
        )
        has_own = bool(page.file or page.tables)
        frontier.follow(link._replace(url=page.url), page.links, page.listed, page.outline, has_own)

    def run(self, frontier: Frontier) -> None:
        """Ask for all that is queued. Past the limit, the pages that were read before are still kept current."""
        visit, asked, left, failures = self._visit, 1, 0, 0
        while link := frontier.pop():
            visit.waiting = len(frontier)
            if asked >= visit.source.max_pages and visit.remembered(link.url) is None:
                left += 1
                continue
            asked += 1
            try:
                page, failures = Page(**visit.read(link.url, partial(self._make, frontier), self.is_current)), 0
            except SourceError as error:
                failures = failures + 1 if is_passing(error) else 0
                if failures >= _FAILURES_IN_A_ROW:
                    raise
                self._note_failure(link, error, frontier)
            else:
                self.take(link, page, frontier)
        visit.warnings += self._warnings(frontier, left)

    def check_whole(self) -> None:
        """Raise `SourceError` if a page that used to be read has just begun to fail: the site may be half down."""
        if self._newly_failed:
            url, error = self._newly_failed[0], self.failed[self._newly_failed[0]]
            raise SourceError(error.cause, f"pages that failed: {len(self._newly_failed):,}. At {url}, {error}")

    def _make(self, frontier: Frontier, answer: Answer) -> dict[str, Any]:
        return self.make_page(answer) if frontier.may_read(answer.url) else asdict(Page(answer.url))

    def _note_failure(self, link: Link, error: SourceError, frontier: Frontier) -> None:
        """A page that fails keeps its copy. One that refuses in two passes running has been made private."""
        is_new, is_known = link.url not in self._failed_before, self._visit.remembered(link.url) is not None
        may_be_a_firewall = error.cause == "login" and is_new and is_known
        if is_passing(error) or error.cause in ("limit", "format") or may_be_a_firewall:
            self.failed[link.url] = error
            if is_known:
                self._newly_failed += [link.url] * is_new
                self.take(link, Page(**self._visit.carry_over(link.url)), frontier)

    def _sheet(self, url: str) -> str:
        """A style sheet that fails counts as it last was, since without it hidden text would be read."""
        if url not in self._sheets:
            try:
                self._sheets[url] = self._visit.read(url, lambda answer: answer.body.decode("utf-8-sig", "replace"))
            except SourceError:
                self._sheets[url] = self._visit.carry_over(url) or ""
        return self._sheets[url]

    def _warnings(self, frontier: Frontier, left: int) -> list[str]:
        warnings = []
        if left:
            limit = f"{self._visit.source.max_pages:,} pages"
            warnings.append(f"it is over the limit of {limit}, and {left:,} were left. Raise its max_pages.")
        if frontier.left_at:
            advice = "Forbid it in robots.txt if it is a calendar, or else list its pages in a sitemap."
            warnings.append(f"a series of pages seems to have no end, and was left at {frontier.left_at}. {advice}")
        if self._blank and not self._visit.is_empty:
            advice = "Add what they should say as a file."
            warnings.append(f"pages that need JavaScript: {len(self._blank):,}, such as {self._blank[0]}. {advice}")
        if self.failed and not self._newly_failed:
            url, error = next(iter(self.failed.items()))
            warnings.append(f"pages that failed: {len(self.failed):,}. At {url}, {error}")
        return warnings
