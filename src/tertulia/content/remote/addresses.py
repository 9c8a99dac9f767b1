"""Web addresses: their one spelling, the site that they belong to, and the name of their copy."""

import hashlib
import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urljoin, urlsplit

import httpx2

from tertulia.core.settings.sources import source_problem

_TRACKING = re.compile(r"(?:utm_\w+|fbclid|gclid|mc_[ce]id|srsltid|_ga|phpsessid|jsessionid)(?:=|$)", re.IGNORECASE)
_UNFIT_FOR_A_NAME = re.compile(r"[^\w .,()+=@-]|^[. ]|[. ]$")
_LONGEST_ADDRESS = 2_000
_LONGEST_STEP, _MOST_STEPS = 60, 8


def absolute(link: str, base: str = "") -> str | None:
    """Return where a link leads, with no fragment or tracking, or None if that is no web address."""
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
    parts = urlsplit(url)
    path = re.sub(r"/index\.(?:html?|php)$", "", unquote(parts.path)).rstrip("/")
    return site_of(url) + path + f"?{parts.query}" * bool(parts.query)


def suffix_of(url: str) -> str:
    return PurePosixPath(unquote(urlsplit(url).path)).suffix.lower()


def file_name(url: str, suffix: str) -> str:
    """Return the name of an address's copy, such as `tienda.example/envios.html`. No two pages share one."""
    site, *steps = page_key(url).partition("?")[0].split("/") if "%3f" not in url.lower() else [site_of(url), "_"]
    *folders, own = steps or ["index"]
    is_marked = own.lower().endswith(suffix)
    wanted = [*folders, own[: -len(suffix)] if is_marked else own]
    fit = [_UNFIT_FOR_A_NAME.sub("_", step[:_LONGEST_STEP]) or "_" for step in wanted[-_MOST_STEPS:]]
    # A folder must not have the name of a file: `/lista.pdf/ver` may exist beside `/lista.pdf`.
    fit[:-1] = [folder.replace(".", "_") for folder in fit[:-1]]
    is_exact = fit == wanted and not urlsplit(url).query and "%3f" not in url.lower()
    mark = "" if is_exact else f"-{short_digest(page_key(url))}"
    return "/".join([site.replace(":", "_"), *fit]) + mark + suffix


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
