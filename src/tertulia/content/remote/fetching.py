"""Asking for one address at a time: under the guard, by the site's robots.txt, and within limits."""

import ssl
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from urllib.parse import urljoin, urlsplit

import httpx2
from protego import Protego

from tertulia.content.limits import MAX_FILE_BYTES, MEGABYTE
from tertulia.content.remote.addresses import absolute
from tertulia.content.remote.guard import Guard, Route
from tertulia.core.errors import SourceError, TertuliaError

AGENT = "Tertulia"
MAX_REDIRECTS = 5
MAX_PAGE_BYTES = 10 * MEGABYTE
MAX_PASS_BYTES = 2_000 * MEGABYTE
SILENCE_SECONDS = 20
MAX_ANSWER_SECONDS = 120
MAX_PASS_SECONDS = 4 * 3_600
MAX_WAIT_SECONDS = 30
"""A site that asks for a longer wait is left until the next pass."""

_NO_CONNECTION = "accepts no connection"
_TRIES = 3
_LONGEST_PAUSE_SECONDS = 1
_ROBOTS_BYTES = 512_000


class Stopped(TertuliaError):
    """Ends a pass that is no longer wanted."""


class Exhausted(TertuliaError):
    """Nothing more may be asked of the site in this pass, so no page's failure stands for it. `error` says why."""

    def __init__(self, error: SourceError) -> None:
        super().__init__(str(error))
        self.error = error


def is_passing(error: SourceError) -> bool:
    """Whether a failure is the server's or the network's, and says nothing of what the address holds."""
    return error.cause in ("failing", "unreachable")


@dataclass(frozen=True, slots=True)
class Answer:
    url: str
    """Where it came from, after any redirects."""
    status: int
    headers: httpx2.Headers
    body: bytes

    @property
    def is_unchanged(self) -> bool:
        return self.status == HTTPStatus.NOT_MODIFIED

    def check(self) -> "Answer":
        """Return the answer, or raise `SourceError` if it is a refusal."""
        if self.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise _proxy_failure("asks for a password")
        if self.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            advice = f"Give a public address, or have the site's firewall let {AGENT} in."
            raise SourceError("login", f"it asks for a login or refuses robots ({self.status}). {advice}")
        if self.status >= HTTPStatus.INTERNAL_SERVER_ERROR or self.status == HTTPStatus.REQUEST_TIMEOUT:
            raise SourceError("failing", f"the site is failing ({self.status}). Check that it opens in a browser.")
        if self.status != HTTPStatus.OK and not self.is_unchanged:
            raise SourceError("missing", f"there is nothing at that address ({self.status}). Check its spelling.")
        return self


class Fetcher:
    """The requests of one pass. Setting `stop` ends it at the next wait."""

    def __init__(self, guard: Guard, stop: threading.Event | None = None, longest_wait: int = MAX_WAIT_SECONDS) -> None:
        self._guard, self._stop, self._longest_wait = guard, stop or threading.Event(), longest_wait
        self._clients: dict[str, tuple[httpx2.Client, Route]] = {}
        self._robots: dict[str, Protego] = {}
        self._delay = self._rested_at = 0.0
        self._bytes = 0
        self._ends_at = time.monotonic() + MAX_PASS_SECONDS

    def get(
        self,
        url: str,
        conditions: Callable[[str], Mapping[str, str]] = lambda url: {},
        *,
        obeys_robots: bool = True,
    ) -> Answer:
        """Return the answer at the end of any redirects, whatever its status; raise `SourceError` if there is none.

        `conditions` gives the headers by which an address may answer that it has not changed.
        """
        for _ in range(MAX_REDIRECTS + 1):
            if obeys_robots and not self.allows(url):
                advice = f'Add "User-agent: {AGENT}" and "Allow: /" to that file.'
                raise SourceError("robots", f"the site's robots.txt forbids reading it. {advice}")
            answer = self._ask_patiently(url, conditions(url))
            if answer.status not in (301, 302, 303, 307, 308):
                return answer
            if not (target := absolute(answer.headers.get("location", "-:"), url)):
                raise SourceError("missing", "it redirects to something that is no web address. Give another.")
            url = target
        raise SourceError("limit", f"it redirects more than {MAX_REDIRECTS} times. Give the address where it ends.")

    def allows(self, url: str) -> bool:
        return self.robots(url).can_fetch(url, AGENT)

    def robots(self, url: str) -> Protego:
        """Return the rules of an address's host. Rules that fail to load forbid everything, and absent ones nothing."""
        address = urljoin(url, "/robots.txt")
        if address not in self._robots:
            self._robots[address] = Protego.parse(self._robots_text(address))
            self._delay = max(self._delay, min(self._robots[address].crawl_delay(AGENT) or 0, self._longest_wait))
        return self._robots[address]

    def _robots_text(self, address: str) -> str:
        try:
            answer = self.get(address, obeys_robots=False)
            return answer.check().body[:_ROBOTS_BYTES].decode("utf-8-sig", "replace")
        except SourceError as error:
            if is_passing(error):
                raise
            return ""

    def close(self) -> None:
        for client, _ in self._clients.values():
            client.close()

    def _ask_patiently(self, url: str, headers: Mapping[str, str]) -> Answer:
        for attempt in range(1, _TRIES + 1):
            self._rest()
            began = time.monotonic()
            answer = self._ask(url, headers)
            # Resting for as long as an answer took leaves a slow site at least half of its time.
            took = time.monotonic() - began
            self._rested_at = time.monotonic() + max(self._delay, min(took, _LONGEST_PAUSE_SECONDS))
            is_overloaded = answer.status == HTTPStatus.SERVICE_UNAVAILABLE and "retry-after" in answer.headers
            if answer.status != HTTPStatus.TOO_MANY_REQUESTS and not is_overloaded:
                return answer
            wait = _seconds_asked(answer.headers.get("retry-after", ""), otherwise=2**attempt)
            if wait > self._longest_wait:
                break
            self._delay = max(self._delay, min(wait, _LONGEST_PAUSE_SECONDS) / 2)
            self._rested_at = time.monotonic() + wait
        advice = f"Try again later, or have the site's firewall let {AGENT} in."
        raise Exhausted(SourceError("busy", f"the site asks for fewer requests ({answer.status}). {advice}", wait))

    def _rest(self) -> None:
        if self._stop.wait(max(0, self._rested_at - time.monotonic())):
            raise Stopped("The assistant has been closed.")
        if time.monotonic() > self._ends_at or self._bytes > MAX_PASS_BYTES:
            limits = f"{MAX_PASS_SECONDS // 3_600} hours or {MAX_PASS_BYTES // MEGABYTE:,} MB"
            advice = "Give a part of the site, or lower max_pages."
            raise Exhausted(SourceError("limit", f"reading it takes over {limits}. {advice}"))

    def _ask(self, url: str, headers: Mapping[str, str]) -> Answer:
        host, origin = urlsplit(url).netloc, urljoin(url, "/")
        if origin not in self._clients:
            route = self._guard.route(url)
            self._clients[origin] = _new_client(route.proxy), route
        client, (addresses, proxy) = self._clients[origin]
        # A connection that was kept open may have been closed meanwhile, so the last address is tried twice.
        for address in [*addresses, addresses[-1]]:
            try:
                answer = self._ask_at(client, address, url, headers)
            except (httpx2.HTTPError, OSError, UnicodeError) as error:
                failure = error
                if isinstance(error, httpx2.ReadTimeout):
                    break
            else:
                addresses.sort(key=lambda it: it != address)
                return answer
        if proxy and (isinstance(failure, httpx2.ProxyError) or _what_happened(failure) == _NO_CONNECTION):
            raise _proxy_failure(f"does not connect to {host}") from failure
        advice = "Check the address, and that the site opens in a browser."
        raise SourceError("unreachable", f"{host} {_what_happened(failure)}. {advice}") from failure

    def _ask_at(self, client: httpx2.Client, address: str, url: str, headers: Mapping[str, str]) -> Answer:
        wanted, ends_at = httpx2.URL(url), time.monotonic() + MAX_ANSWER_SECONDS
        pinned, name = wanted.copy_with(host=address), {"sni_hostname": wanted.raw_host.decode()}
        with client.stream("GET", pinned, headers={**headers, "Host": wanted.netloc.decode()}, extensions=name) as got:
            most = MAX_PAGE_BYTES if "html" in got.headers.get("content-type", "") else MAX_FILE_BYTES
            body = bytearray()
            for piece in got.iter_bytes():
                body += piece
                self._bytes += len(piece)
                if len(body) > most:
                    raise SourceError("limit", f"it is over the limit of {most // MEGABYTE} MB. Split it.")
                if time.monotonic() > ends_at or self._stop.is_set():
                    raise httpx2.ReadTimeout("")
            return Answer(url, got.status_code, got.headers, bytes(body))


def _new_client(proxy: str | None) -> httpx2.Client:
    """With a transport of its own it takes no other proxy from the environment."""
    try:
        transport = httpx2.HTTPTransport(verify=_tls(), proxy=proxy)
    except (ValueError, ImportError, httpx2.InvalidURL):
        raise _proxy_failure("is no http:// or https:// address") from None
    headers = {"User-Agent": f"{AGENT}/{version('tertulia')}", "Accept-Language": "es", "Accept-Encoding": "gzip"}
    return httpx2.Client(transport=transport, headers=headers, timeout=SILENCE_SECONDS)


def _proxy_failure(what: str) -> SourceError:
    """The proxy's address is not said, since it may hold a password."""
    advice = "Check HTTP_PROXY and HTTPS_PROXY, or list the site in NO_PROXY."
    return SourceError("unreachable", f"the proxy {what}. {advice}")


@cache
def _tls() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


def _what_happened(error: Exception) -> str:
    if isinstance(error, httpx2.TimeoutException):
        return "takes too long to answer"
    if "CERTIFICATE" in str(error).upper():
        return "has a certificate that cannot be trusted"
    if "SSL" in str(error):
        return "does not speak https"
    return _NO_CONNECTION if isinstance(error, httpx2.ConnectError) else "broke off its answer"


def _seconds_asked(retry_after: str, otherwise: float) -> float:
    if retry_after.isascii() and retry_after.isdigit():
        return float(retry_after[:9])
    try:
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return otherwise
