"""`[server]`: how the assistant is put on a site."""

import ipaddress
import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from tertulia.core.validation import Strict

HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*(:\d{1,5})?", re.ASCII)
"""A host and perhaps a port, with nothing that could end a directive of a content security policy."""


def _origin(value: str) -> str:
    """Return an origin as browsers write it."""
    origin = re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", value.lower().removesuffix("/"))
    scheme, _, host = origin.partition("://")
    if origin != "*" and not (scheme in ("http", "https") and HOST.fullmatch(host)):
        raise ValueError('should be a scheme and a host with no path, as "https://tienda.example" is, or "*"')
    return origin


def _host(value: str) -> str:
    if not HOST.fullmatch(value.lower()):
        raise ValueError('should be a host with no scheme or path, as "cdn.tienda.example" is')
    return value.lower()


def _network(value: str) -> str:
    try:
        ipaddress.ip_network(value)
    except ValueError:
        raise ValueError('should be an address or a network, as "127.0.0.1" and "10.0.0.0/8" are') from None
    return value


def _colour(value: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        raise ValueError('should be a colour such as "#0f766e"')
    return value.lower()


class ServerSettings(Strict):
    """Who may call the server, how much, and how the page and the widget look. What is None is inferred."""

    allowed_origins: list[Annotated[str, AfterValidator(_origin)]] | None = None
    trusted_proxies: list[Annotated[str, AfterValidator(_network)]] = []
    requests_per_minute: int = Field(default=120, ge=0)
    capacity: int = Field(default=64, ge=1)
    image_hosts: list[Annotated[str, AfterValidator(_host)]] | None = None
    welcome: str | None = None
    suggestions: list[str] | None = None
    accent: Annotated[str, AfterValidator(_colour)] = "#0f766e"
    position: Literal["right", "left"] = "right"
    log_turns: bool = False
    log_messages: bool = False
