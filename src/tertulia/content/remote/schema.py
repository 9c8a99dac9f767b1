"""schema.org's Product, Vehicle and FAQPage, as rows of tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tertulia.content.documents.html import Element
from tertulia.content.remote import tiendanube
from tertulia.content.remote.addresses import absolute, page_key, product_key
from tertulia.content.remote.products import COLUMNS, WORDS, Product, Row, Variant, amount, plain, prose
from tertulia.content.remote.structured import Thing, Things, is_a, term
from tertulia.content.tables.columns.numbers import find_figure, to_number

_VEHICLES = ("Vehicle", "Car", "Motorcycle", "MotorizedBicycle", "BusOrCoach")
_PRODUCTS = ("Product", "ProductGroup", "IndividualProduct", *_VEHICLES)
_NOT_ON_OFFER = ("hasVariant", "itemReviewed", "isRelatedTo", "isSimilarTo", "isAccessoryOrSparePartFor", "model")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


class Marked:
    """What the page at `url` says in schema.org's terms. `aliases` are the keys of all its addresses."""

    def __init__(self, root: Element, url: str, aliases: set[str]) -> None:
        self._root, self._url, self._aliases = root, url, aliases
        self.things = Things(root)
        goods = self._goods()
        own = [thing for thing in goods if self._page_of(thing) is None]
        self.lists_goods = len(own) < len(goods)
        """Whether it shows products that have pages of their own."""
        self.is_about_one = len({self._text(thing, "name") for thing in own}) == 1
        self.tables: dict[str, dict[str, list[Row]]] = {}
        """The rows of each product, vehicle and question, by its key, for each table."""
        for thing in own:
            product = self._product(thing)
            kind = "vehicles" if is_a(thing, *_VEHICLES) else "products"
            # A product with no offer is only being written about. Of two descriptions, the fuller is believed.
            if kind == "vehicles" or product.variants:
                table = self.tables.setdefault(kind, {})
                table[product.key] = max(table.get(product.key, []), product.rows(), key=_fullness)
        self.is_about_one &= bool(self.tables)
        if questions := dict(self._questions()):
            self.tables["questions"] = questions

    def _goods(self) -> list[Thing]:
        things = self.things
        for offer in things.of_type("Offer"):
            for offered in things.within(offer, "itemOffered"):
                offered.setdefault("offers", offer)
        parts = {id(part) for thing in things.all for name in _NOT_ON_OFFER for part in things.within(thing, name)}
        return [thing for thing in things.of_type(*_PRODUCTS) if id(thing) not in parts and self._text(thing, "name")]

    def _page_of(self, thing: Thing) -> str | None:
        """Return the page that a product belongs to, if that is another. Shops mark up related products too."""
        holders = [thing, *self.things.within(thing, "offers")[:1]]
        stated = [
            value for it in holders for name in ("mainEntityOfPage", "url") for value in self.things.each(it, name)
        ]
        links = (it.get("@id") or it.get("url") if isinstance(it, dict) else it for it in stated)
        pages = [url for link in links if isinstance(link, str) and (url := absolute(link, self._url))]
        keys = {key for url in pages for key in (page_key(url), page_key(url).partition("?")[0])}
        return pages[0] if pages and self._aliases.isdisjoint(keys) else None

    def _product(self, thing: Thing) -> Product:
        name, key = self._text(thing, "name"), product_key(self._url)
        members = self.things.within(thing, "hasVariant")
        variants = self._members(members, name) if members else self._offers(thing, name)
        product = Product(
            key=key if self.is_about_one else f"{key}#{name}",
            name=name,
            url=self._url,
            variants=variants,
            description=prose(next(iter(self.things.each(thing, "description")), "")),
            image=self._image(thing),
            brand=self._text(thing, "brand") or self._text(thing, "manufacturer"),
            categories=[self._value(it) for it in self.things.each(thing, "category")] or self._trail(name),
            attributes=self._attributes(thing),
        )
        return tiendanube.completed(product, self._root) if self.is_about_one else product

    def _members(self, members: list[Thing], name: str) -> list[Variant]:
        described = [self._attributes(member) for member in members]
        varying = {key for own in described for key in own if len({it.get(key) for it in described}) > 1}
        variants = []
        for member, own in zip(members, described, strict=True):
            options = {key: value for key, value in own.items() if key in varying}
            options = options or _named(self._text(member, "name"), name)
            offers = self._offers(member, name)[:1]
            variants += [replace(offer, options=options, image=self._image(member)) for offer in offers]
        return variants

    def _offers(self, thing: Thing, name: str) -> list[Variant]:
        """Several offers are variants if they say of what. Otherwise the cheapest in stock stands for them."""
        stated = self.things.within(thing, "offers")
        offers = [offer for it in stated for offer in self.things.within(it, "offers") or [it]]
        variants = [self._variant(offer, thing, name) for offer in offers]
        if len(variants) > 1 and len({str(variant.options) for variant in variants}) == len(variants):
            return variants
        alike = [it for it in variants if it.currency == variants[0].currency]
        ranked = sorted(alike, key=lambda it: (it.availability == "out", it.price is None, it.price or 0))
        return [replace(it, options={}) for it in ranked[:1]]

    def _variant(self, offer: Thing, thing: Thing, name: str) -> Variant:
        specifications = self.things.within(offer, "priceSpecification")
        kinds = [(term(self._text(it, "priceType")), it) for it in specifications]
        former = [it for kind, it in kinds if kind in ("ListPrice", "StrikethroughPrice", "MSRP")]
        current = [offer, *(it for kind, it in kinds if kind in ("", "SalePrice"))]
        offered = next(iter(self.things.within(offer, "itemOffered")), {})
        return Variant(
            price=next(filter(None, map(self._price, current)), None),
            list_price=next(filter(None, map(self._price, former)), None),
            currency=next(filter(None, (self._text(it, "priceCurrency") for it in current)), "").upper(),
            availability=WORDS["stock"].get(term(self._text(offer, "availability")).lower(), ""),
            sku=self._text(offer, "sku") or self._text(thing, "sku"),
            options=_named(self._text(offer, "name") or self._text(offered, "name"), name),
        )

    def _price(self, holder: Thing) -> float | None:
        """The standard asks for `12990.5`, and themes also write `12.990` and `$ 12.990,50`."""
        stated = next(iter(self.things.each(holder, "price") or self.things.each(holder, "lowPrice")), "")
        is_for_people = isinstance(stated, str) and (_GROUPED.fullmatch(stated.strip()) or amount(stated) is None)
        if is_for_people and (figure := find_figure(plain(stated))):
            return amount(to_number(figure, None))
        return amount(stated)

    def _attributes(self, thing: Thing) -> dict[str, str]:
        attributes: dict[str, str] = {}
        for holder in (thing, *self.things.within(thing, "vehicleEngine"), *self.things.within(thing, "offers")[:1]):
            for key, label in WORDS["properties"].items():
                if text := self._text(holder, key):
                    attributes.setdefault(label, text[:4] if key.endswith("Date") else text)
        for extra in self.things.within(thing, "additionalProperty"):
            attributes.setdefault(self._text(extra, "name"), self._value({**extra, "name": None}))
        return attributes

    def _trail(self, name: str) -> list[str]:
        """Return the categories that the breadcrumbs give, between the home page and the product."""
        trails = self.things.of_type("BreadcrumbList")
        crumbs = self.things.within(trails[0], "itemListElement")[1:] if trails else []
        names = (self._text(crumb, "name") or self._text(crumb, "item") for crumb in crumbs)
        return [it for it in names if it and it != name and "://" not in it]

    def _questions(self) -> Iterator[tuple[str, list[Row]]]:
        """The questions on a product's page say "it", so they are given its name."""
        names = [rows[0][COLUMNS["name"]] for table in self.tables.values() for rows in table.values()]
        about = f" ({names[0]})" if self.is_about_one else ""
        for page in self.things.of_type("FAQPage"):
            for question in self.things.within(page, "mainEntity"):
                answers = self.things.within(question, "acceptedAnswer")
                answer = " ".join(prose(text) for it in answers for text in self.things.each(it, "text"))
                if (asked := prose(self._text(question, "name"))) and answer:
                    row = {COLUMNS["question"]: asked + about, COLUMNS["answer"]: answer, COLUMNS["url"]: self._url}
                    yield asked + about, [row]

    def _image(self, thing: Thing) -> str:
        image = next(iter(self.things.each(thing, "image")), "")
        link = image.get("url") or image.get("contentUrl") if isinstance(image, dict) else image
        return (absolute(link, self._url) or "") if link and isinstance(link, str) else ""

    def _text(self, thing: Thing, name: str) -> str:
        return self._value(next(iter(self.things.each(thing, name)), ""))

    def _value(self, value: Any) -> str:
        """Return a text, a named thing or a quantity as a cell."""
        if not isinstance(value, dict):
            text = plain(value)
            return str(WORDS["values"].get(term(text), text))
        own = {key: plain(next(iter(self.things.each(value, key)), "")) for key in value}
        unit = WORDS["units"].get(own.get("unitCode", "").upper()) or own.get("unitText", "")
        quantity = _spelled(own["value"], own.get("unitCode") in ("KMT", "SMI")) if own.get("value") else ""
        return f"{quantity} {unit}".strip() if quantity else own.get("name") or own.get("@value") or own.get("@id", "")


def _spelled(figure: str, is_whole: bool) -> str:
    """A weight of `1.250` would be read as over a thousand, which is what a mileage of `45.000` means."""
    number = amount(figure)
    if number is None or is_whole:
        return figure.removesuffix(".0")
    return f"{number:.4f}" if re.fullmatch(r"\d+\.\d{3}", f"{number:.12g}") else f"{number:.12g}"


def _named(own: str, product: str) -> dict[str, str]:
    rest = own.removeprefix(product).strip(" -–/:,()")
    return {WORDS["option"]: rest} if rest else {}


def _fullness(rows: list[Row]) -> int:
    return sum(map(len, rows))
