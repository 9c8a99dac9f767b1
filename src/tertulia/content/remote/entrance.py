"""The first request to a source, which tells a wrong address from one that can be read."""

import re
from collections.abc import Callable, Mapping
from contextlib import closing

from tertulia.content.remote.addresses import absolute, suffix_of
from tertulia.content.remote.downloads import format_of
from tertulia.content.remote.fetching import Answer, Exhausted, Fetcher
from tertulia.content.remote.guard import Guard
from tertulia.content.remote.pages import read_page
from tertulia.content.remote.sheets import UNPUBLISHED, sheet_download
from tertulia.content.tables import TABLE_SUFFIXES
from tertulia.core.errors import SourceError
from tertulia.core.settings.sources import SourceSettings, source_problem

_OF_A_REPOSITORY = re.compile(r"[/;]oai(?:2d?|\.pl|[-_]?pmh[\w-]*)?(?:/request)?/?$", re.IGNORECASE)


def check_address(typed: str) -> SourceSettings:
    """Return the setting for an address that was typed in the panel; raise `SourceError` if it cannot be read.

    Whoever types there may not own the machine, so neither this request nor a later one reaches a private address.
    """
    url = typed.strip() if re.match(r"\s*\w+://", typed) else f"https://{typed.strip()}"
    if problem := source_problem(url):
        raise SourceError("address", f"the address {problem}.")
    source = SourceSettings(url=url, public_only=True)
    with closing(Fetcher(Guard(source), longest_wait=0)) as fetcher:
        try:
            answer = enter(fetcher, url)
        except Exhausted as exhausted:
            raise exhausted.error from None
    if readable_format(answer, url) == ".html":
        page, _ = read_page(answer)
        leads_on = page.links or page.signs.keys() & {"api", "feed"}
        if page.problem == "login" or (page.problem and not leads_on):
            raise page.refusal()
    return source


def readable_format(answer: Answer, given: str) -> str:
    """Return the suffix of what a source's own address answered; raise `SourceError` if that cannot be content."""
    suffix = format_of(answer)
    if suffix is None:
        kind = answer.headers.get("content-type", "unnamed").partition(";")[0][:60]
        raise SourceError("format", f"its format ({kind}) is not read. Give a site, a feed, a table or a document.")
    if suffix == ".html" and suffix_of(given) in (*TABLE_SUFFIXES, ".pdf", ".docx") and suffix_of(given) != ".xls":
        raise SourceError(
            "login", "it gives a web page instead of the file. Give a link that downloads it with no login."
        )
    return suffix


def enter(fetcher: Fetcher, url: str, conditions: Callable[[str], Mapping[str, str]] = lambda url: {}) -> Answer:
    """Return what a source's own address answers. A table that the owner gave is downloaded, not crawled."""
    download = sheet_download(url)
    if not (address := absolute(download or url)):
        raise SourceError("address", "it is no web address. Check its spelling.")
    # Some repositories answer a request with no verb with an error status.
    if _OF_A_REPOSITORY.search(address.partition("?")[0]):
        address = f"{address.partition('?')[0]}?verb=Identify"
    try:
        is_a_table = download is not None or suffix_of(address) in TABLE_SUFFIXES
        answer = fetcher.get(address, conditions, obeys_robots=not is_a_table).check()
    except SourceError as error:
        if download and error.cause in ("login", "elsewhere", "missing"):
            raise SourceError("unpublished", UNPUBLISHED) from error
        raise
    if download and "html" in answer.headers.get("content-type", ""):
        raise SourceError("unpublished", UNPUBLISHED)
    return answer
