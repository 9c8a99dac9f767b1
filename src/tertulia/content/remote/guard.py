"""Where a source may lead: never off its site, and to a private address only if the owner named that address."""

import ipaddress
import socket
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from tertulia.content.remote.addresses import absolute, site_of
from tertulia.content.remote.sheets import is_download_of_a_sheet
from tertulia.core.errors import SourceError
from tertulia.core.settings import FILE_NAME
from tertulia.core.settings.sources import SourceSettings

_CARRYING_IPV4 = [ipaddress.ip_network(network) for network in ("::/96", "::ffff:0:0/96", "64:ff9b::/96")]


def resolve(host: str) -> list[str]:
    """Return the IP addresses of a host; raise `OSError` if it has none."""
    return list(dict.fromkeys(str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)))


def is_public(address: str) -> bool:
    """Whether an IP address is one of the internet's, as is any IPv4 address that it carries."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        carried = ipaddress.IPv4Address(ip.packed[-4:]) if any(ip in it for it in _CARRYING_IPV4) else ip.sixtofour
        if carried:
            return is_public(str(carried))
        if ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast


def _proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    proxy = getproxies().get(parts.scheme)
    if not proxy or proxy_bypass(parts.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


class Route(NamedTuple):
    hosts: list[str]
    """What to connect to: the IP addresses that were checked, or a name that needs no check."""
    proxy: str | None = None


class Guard:
    """Judges each address on the way to a source's content. `others` are the sources beside it in the settings."""

    def __init__(self, source: SourceSettings, others: Sequence[SourceSettings] = ()) -> None:
        self._url = absolute(source.url) or source.url
        named = [] if source.public_only else [absolute(it.url) for it in (source, *others) if not it.public_only]
        self._named = {urlsplit(url).netloc for url in named if url}

    def route(self, url: str) -> Route:
        """Return where to ask for `url`; raise `SourceError` if it may not be asked for.

        Connecting to an IP address leaves no second look-up that could give another answer. A proxy is given only
        the names that the owner gave, which may lead anywhere.
        """
        parts, proxy = urlsplit(url), _proxy_for(url)
        host = parts.hostname or ""
        is_named = parts.netloc in self._named
        if not (is_named or site_of(url) == site_of(self._url) or is_download_of_a_sheet(url, self._url)):
            other = f"{parts.scheme}://{parts.netloc}{parts.path}"
            raise SourceError("elsewhere", f"it redirects to another site. If that is yours, give {other} instead.")
        try:
            found = resolve(host)
        except (OSError, UnicodeError) as error:
            if proxy and is_named:
                return Route([host], proxy)
            advice = "Check the address's spelling, and this machine's connection."
            raise SourceError("unreachable", f"no site was found at {host}. {advice}") from error
        if not all(map(is_public, found)):
            if is_named:
                return Route(found)
            advice = f"To read it, name it on the command line, or in {FILE_NAME} without public_only."
            raise SourceError("private", f"{parts.netloc} is a private address. {advice}")
        if proxy and is_named:
            return Route([host], proxy)
        # A proxy can only be held to an IP address in a tunnel, which plain HTTP does not get.
        return Route(found, proxy if parts.scheme == "https" else None)
