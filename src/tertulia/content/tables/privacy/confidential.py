"""Which tables are the owner's own as a whole: orders, lists of people, accounts. In doubt, one is left out."""

import re
from collections.abc import Callable
from itertools import islice
from pathlib import PurePosixPath

from tertulia.content.tables.columns.header_words import numberless, tokens
from tertulia.content.tables.columns.headers import EXACT, LOOSE, is_private, read_header
from tertulia.content.tables.grid import Grid, is_unknown, text_of
from tertulia.content.tables.privacy.columns import is_contact
from tertulia.content.tables.privacy.signs import NAMES, PLACES, given_name, signs_of, subject

_SAMPLE_ROWS = 200
_NAMED_SHARE = 0.3
_OLD_YEAR = re.compile(r"(?<!\d)1(?:[4-8]\d|9[0-8])\d(?!\d)")
_BIRTH = re.compile(r"nac|birth|cumple", re.IGNORECASE)
_PRICES = {"price", "list_price", "sale_price", "net_price"}
_NAMING = {"title", "model", "description"}
_OF_A_LISTING = {"mileage", "fuel", "transmission", "bedrooms", "bathrooms", "rooms", "area", "operation", "species"}
_OF_A_THING = {"description", "url", "image", "category", "brand", "model", "sku", "author", "location", "dealer"}
_OF_A_BUSINESS = {"url", "image", "category", "brand", "dealer", "rating", "features", "author", "coordinate"}
_OPENING_DAYS = re.compile(r"\b(?:lun|s[aá]b|dom|todos los d|l ?[-a] ?[vsd]\b)|\d.{0,8}(?: a |-) ?\d", re.IGNORECASE)
_STREET_AND_NUMBER = re.compile(r"([^\W\d][\w. ]{2,40}?),? (?:[#Nn][°º.o]? ?)?\d{1,5}\b")
_STREET = re.compile(
    r"(?:calle|c/|av(?:da|enida)?|pasaje|pje|paseo|camino|carrera|cra|jir[oó]n|jr|b[uo]+levard?)\b", re.I
)
_ADDRESS_SHARE = 0.6
_OF_AN_ARCHIVE = {"level", "fonds", "hierarchy", "extent", "repository", "subjects"}
_ONLY_OF_ORDERS = {"order_number", "order_state", "order_line", "order_address"}
_OF_A_SALE = {"order_date", "order_total", "order_payment"}


def why_confidential(grid: Grid, file: str, sheet: str) -> str | None:
    """Return why visitors should see nothing of a table, or None if it may be a catalogue."""
    table = _Traits(grid)
    if _lists_orders(table):
        return "its columns are those of a list of orders"
    if _lists_people(table) or _lists_homes(table, file, sheet):
        return "its columns are those of a list of people, with their contacts or affairs"
    if _keeps_accounts(table):
        return "its columns are those of accounts or passwords"
    return "its name says that it is private" if _is_named_private(table, file, sheet) else None


def has_private_name(file: str) -> bool:
    """Whether a file, or a folder that it is in, is named for something private and nothing else."""
    return not NAMES["private"].isdisjoint(_subjects(file))


def _subjects(file: str) -> list[str]:
    path = PurePosixPath(file)
    return [subject(name) for name in (path.stem, *path.parent.parts)]


class _Traits:
    """What a table's headers and first rows show."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._headers = {name: read_header(name) for name in grid.columns}
        self.signs = {sign for name in grid.columns for sign in signs_of(name)}
        self.concepts = {header.concept for header in self._headers.values()}
        self.is_priced = any((it.concept in _PRICES and it.rank <= EXACT) for it in self._headers.values())
        self.is_listing = bool(self.concepts & _OF_A_LISTING)
        self.is_described = bool(self.signs & {"directory", "hours"}) or any(
            it.concept in _OF_A_THING and it.rank < LOOSE for it in self._headers.values()
        )
        self.is_directory = "directory" in self.signs or any(
            it.concept in _OF_A_BUSINESS and it.rank < LOOSE for it in self._headers.values()
        )
        self.is_historic = bool(self.concepts & _OF_AN_ARCHIVE) or "history" in self.signs or self._has_old_dates()
        self.lacks_header = any(map(is_contact, grid.columns))
        self.can_reach = "reach" in self.signs or any(
            self._mostly(name, is_contact) for name, header in self._headers.items() if header.concept is None
        )
        self.persons = [name for name in grid.columns if self._names_persons(name)]
        self.goods = [
            it for it, header in self._headers.items() if header.concept in _NAMING and it not in self.persons
        ]

    def count(self, sign: str) -> int:
        return sum(sign in signs_of(name) for name in self._grid.columns)

    def filled(self, sign: str) -> list[str]:
        """A catalogue may note the buyer of the few things that were sold, so a column counts if most rows use it."""
        least = min(len(self._grid.lines), _SAMPLE_ROWS) / 2
        return [name for name in self._grid.columns if sign in signs_of(name) and len(self._sample(name)) > least]

    def is_about(self, columns: list[str]) -> bool:
        """Whether one of these comes before any column that names a thing."""
        return next((name in columns for name in self._grid.columns if name in (*columns, *self.goods)), False)

    def has_addresses(self) -> bool:
        """By a header, or by cells that name many streets, each with a number. `Tomo 12` begins every cell alike."""
        for name, header in self._headers.items():
            cells = self._sample(name) if header.concept in (None, "location") else []
            streets = [found[1] for cell in cells if (found := _STREET_AND_NUMBER.match(cell))]
            is_shaped = len(streets) >= len(cells) * _ADDRESS_SHARE and len(set(streets)) > max(1, len(streets) / 5)
            if is_shaped and (self.can_reach or "whereabouts" in signs_of(name) or any(map(_STREET.match, streets))):
                return True
        return "address" in self.concepts

    def names_places(self) -> bool:
        """Whether a header, or most cells of a column, call its rows shops or the like: `Farmacia del Sol`."""
        names = [name for name, header in self._headers.items() if header.concept != "address"]
        has_opening_hours = any(self._mostly(name, _OPENING_DAYS.search) for name in self.filled("hours"))
        return has_opening_hours or any(_is_place(name) or self._mostly(name, _is_place) for name in names)

    def _sample(self, name: str) -> list[str]:
        return [text_of(cell) for cell in islice(self._grid.columns[name], _SAMPLE_ROWS) if not is_unknown(cell)]

    def _mostly(self, name: str, test: Callable[[str], object]) -> bool:
        cells = self._sample(name)
        return bool(cells) and sum(bool(test(cell)) for cell in cells) >= len(cells) / 2

    def _has_old_dates(self) -> bool:
        dates = (name for name, header in self._headers.items() if header.concept in ("date", "year"))
        return any(self._mostly(name, _OLD_YEAR.search) for name in dates if not _BIRTH.search(name))

    def _names_persons(self, name: str) -> bool:
        signs = signs_of(name)
        if "name" not in signs:
            return "surname" in signs
        if "surname" in self.signs:
            return True
        cells = set(self._sample(name))
        given = [found for cell in cells if (found := given_name(cell))]
        # A nursery's roses all begin with the same one.
        return len(given) >= _NAMED_SHARE * len(cells) > 0 and len(set(given)) >= min(3, len(cells) / 2)


def _is_place(text: str) -> bool:
    return any(numberless(word) in PLACES for word in tokens(text[:60])[:2])


def _lists_orders(table: _Traits) -> bool:
    sure, usual = len(table.signs & _ONLY_OF_ORDERS), len(table.signs & _OF_A_SALE)
    if sure >= 2:
        return True
    if table.is_listing or table.is_historic:
        return bool(table.filled("customer") and table.filled("order_date")) and not table.is_historic
    is_dated = "date" in table.concepts
    has_buyer = bool(table.filled("customer") or (table.persons and table.goods))
    if sure:
        return has_buyer or bool(usual) or table.can_reach or (is_dated and "quantity" in table.signs)
    is_charged = bool(table.concepts & _PRICES)
    is_sale = usual or "quantity" in table.signs or (is_charged and (is_dated or "address" in table.concepts))
    # A course has a teacher, a date and a price, but the teacher does not come first.
    is_bought = table.filled("customer") or table.is_about(table.persons) or "order_total" in table.signs
    return has_buyer and bool(is_sale and is_bought)


def _lists_people(table: _Traits) -> bool:
    if table.lacks_header:
        return True
    if table.is_listing and (table.is_priced or not table.filled("customer")):
        return False
    has_affairs = "affairs" in table.signs
    is_located = not table.is_historic and ("identity" in table.signs or "address" in table.concepts)
    if table.is_about(table.filled("customer")) or (table.filled("customer") and not table.is_priced):
        return table.can_reach or is_located or (has_affairs and not table.is_historic)
    if table.is_about(table.filled("supplier")) and not table.goods:
        return table.can_reach or is_located or has_affairs
    is_bare = table.is_about(table.filled("name")) and not (table.is_priced or table.is_historic or table.is_described)
    if is_bare and (has_affairs or (table.can_reach and "address" not in table.concepts)):
        return True
    if not table.persons or (table.is_priced and not table.is_about(table.persons)):
        return False
    if has_affairs and (table.can_reach or not table.is_historic):
        return True
    return "directory" not in table.signs and (table.can_reach or is_located)


def _lists_homes(table: _Traits, file: str, sheet: str) -> bool:
    """Names with addresses are those of people, however they are called, unless something says that they are places."""
    if table.is_priced or table.is_listing or table.is_historic or not table.has_addresses():
        return False
    words = {numberless(word) for name in (*_subjects(file), subject(sheet)) for word in name.split()}
    is_of_places = not words.isdisjoint(PLACES) or table.names_places()
    return not (is_of_places or table.is_directory)


def _keeps_accounts(table: _Traits) -> bool:
    if table.is_priced or table.is_historic:
        return False
    return bool(table.filled("password")) or ("date" in table.concepts and table.count("ledger") >= 2)


def _is_named_private(table: _Traits, file: str, sheet: str) -> bool:
    if table.is_historic and not (table.can_reach or table.is_listing):
        return False
    if has_private_name(file):
        return True
    if table.is_listing:
        return False
    # `costos de envío` is what delivery costs the buyer.
    names = [name for name in (*_subjects(file), subject(sheet)) if not _is_public_concept(name)]
    if not (NAMES["doubtful"] | NAMES["private"]).isdisjoint(names):
        is_log = table.signs & {*_ONLY_OF_ORDERS, *_OF_A_SALE, "customer"} or table.persons or "date" in table.concepts
        if is_log or (subject(sheet) in NAMES["private"] and not table.is_priced):
            return True
    words = {word for name in names for word in name.split()}
    if words & NAMES["doubtful"] and "date" in table.concepts and table.signs & {"quantity", "order_total"}:
        return True
    is_telling = table.can_reach or "cost" in table.concepts or table.signs & {"identity", "affairs", "order_total"}
    has_payments = "date" in table.concepts and table.concepts & _PRICES
    return bool((is_telling or has_payments) and words & NAMES["private"]) and not table.is_priced


def _is_public_concept(name: str) -> bool:
    header = read_header(name)
    return " " in name and header.rank <= EXACT and not is_private(header)
