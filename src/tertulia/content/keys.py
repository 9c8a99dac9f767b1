"""The keys under which a record is found. The sync writes them, and searches look them up."""

import hashlib
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, filterfalse
from urllib.parse import unquote

from tertulia.core.records import Availability, Collection, Record, Value
from tertulia.spanish.folding import fold
from tertulia.spanish.measures import dimensions, measures, spans_of_sizes
from tertulia.spanish.spelling import sound
from tertulia.spanish.words import compounds, words
from tertulia.store.rows import NUMBER_FACETS

AVAILABILITY: dict[Availability, int] = {"in": 0, "low": 0, "unknown": 0, "out": 1}
"""The `availability` facet, which puts what is sold out last."""

UNIT_PRICE_FACET = NUMBER_FACETS[-1]

LINKING_WORDS = frozenset(["de", "del", "el", "la", "los", "las", "para", "y", "en", "un", "una", "al"])
"""Left out of phrases, so that "tijera de podar" finds "Tijera Podar"."""

BETWEEN_CELLS = " _ "
"""Keeps a phrase from running from one cell into the next."""

_DENIED = "no_"
_AUTHOR_KEYS = ("author", "authors", "autor", "autora", "autores")
_WITH_OR_WITHOUT = re.compile(r"(?<![\w/])([cCsS])/ ?(?=[^\W\d]{2})")
_INCHES = re.compile(r"(?<=\d)(?:\"|''|”|″)")
_CODE = re.compile(r"([A-Za-z]*+)([0-9]++)")
"""A figure, or a code such as `V0412`. It holds no size, and a large table has one in every row."""
_PIECES = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")


def plain_key(word: str) -> str:
    """Return a folded word as it is indexed: "Tomo 014" is "tomo 14"."""
    return (word.lstrip("0") or "0") if word.isdigit() else word


def pieces(word: str) -> list[str]:
    """Return the runs of letters and of digits in a folded word such as `rav4`."""
    return [plain_key(piece) for piece in _PIECES.findall(word)]


@lru_cache(maxsize=20_000)
def text_keys(text: str) -> tuple[str, ...]:
    """Return the words of `text` in order, and after them its codes joined and split, and its sizes."""
    if code := _CODE.fullmatch(text):
        letters, number = code[1].lower(), plain_key(code[2])
        return (text.lower(), "_", letters, number) if letters else (number,)
    text = _WITH_OR_WITHOUT.sub(lambda found: "sin " if found[1] in "sS" else "con ", text) if "/" in text else text
    tokens = text.split()
    keys = list(chain.from_iterable(map(_token_keys, tokens)))
    extra = list(compounds(" ".join(filterfalse(str.isalpha, tokens)))) if "-" in text or "." in text else []
    if figures := list(filterfalse(str.isalpha, keys)):
        folded = _INCHES.sub(" pulgadas ", fold(text))
        extra += [piece for key in figures if not key.isdigit() and len(split := pieces(key)) > 1 for piece in split]
        sizes = measures(folded)
        extra += [measure.key for measure in sizes] + [key for _, _, key in dimensions(folded)]
        extra += spans_of_sizes(folded, sizes)
    return (*keys, "_", *extra) if extra else tuple(keys)


@lru_cache(maxsize=50_000)
def _token_keys(token: str) -> tuple[str, ...]:
    return tuple(plain_key(word) for word in words(token) if word not in LINKING_WORDS)


def keys_of(texts: Iterable[str]) -> str:
    """Return the keys of several cells, as one zone holds them."""
    return BETWEEN_CELLS.join(map(_spaced_keys, texts))


@lru_cache(maxsize=20_000)
def _spaced_keys(text: str) -> str:
    return " ".join(text_keys(text))


def phrase_key(text: str) -> str:
    """Return the phrase that finds a text's words in their order."""
    return " ".join(text_keys(text)).partition(" _ ")[0]


@lru_cache(maxsize=20_000)
def cell_key(column: str, value: str | bool) -> str:
    """Return the key of one whole value of a category, tags or yes/no column, whatever its case and accents."""
    return "c" + hashlib.blake2b(f"{column}\n{fold(str(value))}".encode(), digest_size=6).hexdigest()


def denial_key(word: str) -> str:
    """Return the key of a word that a record denies: "no es sumergible"."""
    return _DENIED + word


def is_denial(key: str) -> bool:
    return key.startswith(_DENIED)


def cell_values(value: Value) -> list[str]:
    """Return what a category or tags cell holds. A path such as `Perros > Alimento` also counts level by level."""
    cells = [str(cell) for cell in (value if isinstance(value, list) else [value])]
    return [*cells, *(level.strip() for cell in cells if ">" in cell for level in cell.split(">"))]


def sound_key(key: str) -> str:
    """Return the key by which a word is found for typo repair. Codes and sizes are kept apart, under `#`."""
    return sound(key) if key.isalpha() else f"#{key}"


def number_facets(collection: Collection) -> dict[str, str]:
    """Return the facet of each public numeric column."""
    numeric = (c.name for c in collection.columns if c.meaning in ("money", "quantity", "year") and not c.private)
    return dict(zip(numeric, NUMBER_FACETS[:-1], strict=False))


def common_facets(record: Record) -> dict[str, float]:
    facets: dict[str, float] = {
        "availability": AVAILABILITY[record.availability],
        "title_length": record.title.count(" "),
    }
    if record.price:
        facets["price"] = float(record.price.amount)
    if record.period:
        facets["first_day"], facets["last_day"] = map(day_number, record.period)
    return facets


@lru_cache(maxsize=20_000)
def day_number(date: str) -> int:
    """Return a full ISO date as the `first_day` and `last_day` facets hold it."""
    return int(date[:10].replace("-", ""))


def page_name(page: str) -> str:
    """Return the last step of a page's address, or its slug, as documents are looked up by it."""
    path = re.sub(r"(/index)?(\.html?|\.mdx?)?/*$", "", re.split(r"[?#]", page)[0].rstrip("/"), count=1)
    return fold(unquote(path.rpartition("/")[2]))


def title_name(title: str) -> str:
    """Return a title as documents are looked up by it."""
    return f"title {' '.join(words(title))}"


def authors_of(record: Record) -> list[str]:
    """Return the names that sign a document, under whichever key its front matter has them."""
    values = [value for key, value in record.fields.items() if fold(key) in _AUTHOR_KEYS]
    people = [it for value in values for it in (value if isinstance(value, list) else [value])]
    names = [it.get("name") if isinstance(it, dict) else it for it in people]
    return [name for name in names if isinstance(name, str) and name]


def size_of(record: Record) -> float | None:
    """Return the first size in a record's variant or title, or else in a cell that is only one, in its base unit."""
    cells = [it for it in record.fields.values() if isinstance(it, str) and len(it) < 12 and it[:1].isdigit()]
    sizes = measures(fold(" ; ".join([record.context or "" if record.group else "", record.title, *cells])))
    return next((size.value for size in sizes if size.base not in ("age", "min")), None)
