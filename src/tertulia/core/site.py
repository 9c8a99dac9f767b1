"""Where documents and products are published."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import quote

PLACEHOLDER = re.compile(r"\{(\w+)\}")
SHOP_PAGE = "/shop"
"""In a product's place, its path within the shop. No placeholder can have this name."""
CART = "/cart"
"""In a product's place, the shop's link to a cart with it, up to its id. A quantity and other products can follow."""


@dataclass(frozen=True, slots=True)
class Site:
    """A base URL and a pattern such as `/blog/{slug}`. Either may be unknown."""

    base_url: str | None = None
    url_pattern: str | None = None
    shop_url: str | None = None
    """Only ever what the owner states: a site that is inferred from its posts is no shop."""

    def address(self, place: Mapping[str, str]) -> str | None:
        """Return a document's address: relative while the base URL is unknown, None when there is no telling.

        A `permalink` in `place` is the document's own path, and wins over the pattern.
        """
        if SHOP_PAGE in place:
            return self.shop_url.rstrip("/") + place[SHOP_PAGE] if self.shop_url else None
        if CART in place:
            return None
        path = place.get("permalink")
        if path is None:
            if not self.url_pattern or not all(name in place for name in PLACEHOLDER.findall(self.url_pattern)):
                return None
            path = PLACEHOLDER.sub(lambda found: place[found[1]], self.url_pattern)
        return f"{(self.base_url or '').rstrip('/')}/{quote(path.lstrip('/'), safe='/%')}"
