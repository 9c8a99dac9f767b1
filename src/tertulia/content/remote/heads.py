"""What a page says apart from its text: its links, its relatives and its orders to robots."""

import re

from tertulia.content.documents.html import Element
from tertulia.content.remote.addresses import absolute, page_key, site_of
from tertulia.content.remote.fetching import Answer

_LINK_HEADER = re.compile(r'<([^>]+)>;\s*rel="([^"]+)"')
_CURRENCY = re.compile(rb"""Shopify\.currency\s*=\s*\{\s*"active"\s*:\s*"([A-Z]{3})""")


class Head:
    """Only addresses on the page's own site are kept."""

    def __init__(self, root: Element, answer: Answer) -> None:
        self._root, self._answer, self._url = root, answer, answer.url
        bases = (absolute(base.get("href", ""), self._url) for base in root.iterfind("head/base"))
        self._base = next(bases, None) or self._url
        self._related = self._find_related()
        self.canonical = self._related.get("canonical", self._url)
        orders = [*self._meta("robots"), *self._meta("tertulia"), answer.headers.get("x-robots-tag", "").lower()]
        words = set(re.split(r"[\s,;]+", " ".join(orders)))
        self.may_index, self.may_follow = (words.isdisjoint({order, "none"}) for order in ("noindex", "nofollow"))

    def on_site(self, address: str) -> str | None:
        target = absolute(address, self._base) if address else None
        return target if target and site_of(target) == site_of(self._url) else None

    def targets(self) -> dict[Element, str]:
        """Return the elements that lead to a page, and where."""
        targets = {}
        for element in self._root.iter("a", "area", "frame", "iframe", "link", "meta"):
            rel = element.get("rel", "").lower()
            address = element.get("href") or element.get("src") or ""
            if element.get("http-equiv", "").lower() == "refresh":
                address = element.get("content", "").partition("=")[2].strip("'\" ")
            is_a_way = rel == "next" if element.tag == "link" else "nofollow" not in rel
            if is_a_way and (target := self.on_site(address)):
                targets[element] = target
        return targets

    def signs(self) -> dict[str, str]:
        """Return the site's `api`, `feed`, `generator` and `currency`, where it names them."""
        currency = _CURRENCY.search(self._answer.body)
        signs = {
            "api": self._related.get("https://api.w.org/"),
            "feed": self._related.get("application/rss+xml") or self._related.get("application/atom+xml"),
            "generator": " ".join(self._meta("generator")),
            "currency": currency[1].decode() if currency else None,
        }
        return {name: sign for name, sign in signs.items() if sign}

    def in_spanish(self) -> str | None:
        """Return the Spanish version of a page in another language."""
        if self._root.get("lang", "es").lower().startswith("es"):
            return None
        versions = (it for it in self._root.iter("link") if it.get("hreflang", "").lower().startswith("es"))
        targets = filter(None, (self.on_site(it.get("href", "")) for it in versions))
        return next((target for target in targets if page_key(target) != page_key(self._url)), None)

    def original(self) -> str | None:
        """Return the page that this one is a copy of, if it ends alike: some sites call their home every page's."""
        own, stated = (page_key(it).partition("?")[0].split("/")[1:] for it in (self._url, self.canonical))
        is_another = page_key(self.canonical) != page_key(self._url)
        return self.canonical if is_another and own and own[-1:] == stated[-1:] and "." not in own[-1] else None

    def _meta(self, name: str) -> list[str]:
        return [it.get("content", "").lower() for it in self._root.iter("meta") if it.get("name", "").lower() == name]

    def _find_related(self) -> dict[str, str]:
        """Return the addresses that the headers or the head give, by relation or by type."""
        stated = [(rel, link) for link, rel in _LINK_HEADER.findall(self._answer.headers.get("link", ""))]
        for link in self._root.iter("link"):
            rel = link.get("rel", "").lower()
            stated.append((link.get("type", "").lower() if rel == "alternate" else rel, link.get("href", "")))
        return {rel: target for rel, address in reversed(stated) if (target := self.on_site(address))}
