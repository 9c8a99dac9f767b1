"""Web addresses: their one spelling, the site that they belong to, and the name of their copy."""

import hashlib
import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

from tertulia.core.settings.sources import source_problem

_TRACKING = re.compile(r"(?:utm_\w+|fbclid|gclid|mc_[ce]id|srsltid|_ga|phpsessid|jsessionid)(?:=|$)", re.IGNORECASE)
_UNFIT_FOR_A_NAME = re.compile(r"[^\w .,()+=@-]|^[. ]|[. ]$")
_LONGEST_ADDRESS = 1_500
_LONGEST_STEP, _MOST_STEPS = 100, 8


def absolute(link: str, base: str = "") -> str | None:
    """Return where a link leads, with no fragment or tracking, or None if that is no web address."""
    import httpx2

    try:
        joined = urljoin(base, link.strip())
        if source_problem(joined) or len(joined) > _LONGEST_ADDRESS:
            return None
        url = httpx2.URL(joined)
        path, _, query = url.raw_path.decode().partition("?")
        query = "&".join(pair for pair in query.split("&") if pair and not _TRACKING.match(pair))
        return f"{url.scheme}://{url.netloc.decode()}{path}" + f"?{query}" * bool(query)
    except (ValueError, httpx2.InvalidURL):
        return None


def site_of(url: str) -> str:
    """Return the host and any unusual port. A site is the same with `www.` or without, and with TLS or without."""
    return urlsplit(url).netloc.removeprefix("www.")


def page_key(url: str) -> str:
    """Return what the spellings of one page's address share."""
    query = urlsplit(url).query
    return site_of(url) + _path(url) + f"?{query}" * bool(query)


def suffix_of(url: str) -> str:
    return PurePosixPath(unquote(urlsplit(url).path)).suffix.lower()


def product_key(url: str) -> str:
    """Return what tells a product from the shop's others, whichever way it was found: its page's path."""
    return page_key(url).partition("/")[2] or page_key(url)


def folder_of(url: str) -> str:
    """Return the folder of a site's copies."""
    return site_of(url).lower().replace(":", "_")


def file_name(url: str, suffix: str) -> str:
    """Return the name of an address's copy, such as `tienda.example/envios.html`. No two pages share one."""
    parts = urlsplit(url)
    *folders, own = _path(url).split("/")[1:] or ["index"]
    wanted = [*folders, own[: -len(suffix)] if suffix and own.lower().endswith(suffix) else own]
    fit = [_UNFIT_FOR_A_NAME.sub("_", step[:_LONGEST_STEP]) or "_" for step in wanted[-_MOST_STEPS:]]
    mark = "" if fit == wanted and not parts.query else f"-{short_digest(page_key(url))}"
    return "/".join([folder_of(url), *fit]) + mark + suffix


def short_digest(text: str, length: int = 8) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def _path(url: str) -> str:
    path = unquote(urlsplit(url).path).replace("?", "%3F")
    return re.sub(r"/index\.(?:html?|php)$", "", path).rstrip("/")
