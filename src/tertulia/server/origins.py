"""Which sites may call the API from a visitor's browser."""

import re

from starlette.datastructures import Headers

from tertulia.core.settings.server import HOST, ServerSettings

_LOCAL = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_HAS_NO_WWW = re.compile(r"(localhost|[\d.]+)(:\d+)?")
_ADDRESS = re.compile(r"(https?)://([^/?#]*)")


def host_of(address: str | None) -> str | None:
    """Return the host of a web address, with its port if it names one."""
    found = _ADDRESS.match((address or "").lower())
    return found[2] if found and HOST.fullmatch(found[2]) else None


def allowed_origins(settings: ServerSettings, base_url: str | None) -> list[str]:
    """Return the owner's list, or else the site where the content is published, with and without `www`."""
    return origins_of(base_url) if settings.allowed_origins is None else settings.allowed_origins


def origins_of(base_url: str | None) -> list[str]:
    """Return the origins at which a site is likely to be visited."""
    if not base_url or not (host := host_of(base_url)):
        return []
    schemes = dict.fromkeys([base_url.lower().partition(":")[0], "https"])
    prefixes = ("",) if _HAS_NO_WWW.fullmatch(host) else ("", "www.")
    return [f"{scheme}://{www}{host.removeprefix('www.')}" for scheme in schemes for www in prefixes]


def is_allowed(headers: Headers, settings: ServerSettings, base_url: str | None) -> bool:
    """Whether a request's `Origin` may call. Until the owner lists some, so may a page on the caller's own machine."""
    origin, allowed = headers["origin"], allowed_origins(settings, base_url)
    # A proxy may have rewritten `Host`, and then only the browser can tell that the page is ours.
    is_own_page = origin.partition("://")[2] == headers.get("host") or headers.get("sec-fetch-site") == "same-origin"
    is_local = settings.allowed_origins is None and bool(_LOCAL.fullmatch(origin))
    return is_own_page or is_local or origin in allowed or "*" in allowed
