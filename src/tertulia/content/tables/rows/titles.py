"""What each row is called, and its main text."""

import textwrap

from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import EXACT
from tertulia.content.tables.columns.series import Alike, Series, first_texts, having
from tertulia.content.tables.grid import Cell, text_of
from tertulia.core.records import Preset
from tertulia.spanish.folding import fold

_LONGEST_TITLE = 120
_SAMPLE_ROWS = 200


class Titles:
    """Chooses the title column, and knows how to name a row that has nothing in it."""

    def __init__(self, table: list[Series], preset: Preset) -> None:
        public = [series for series in table if not series.column.private and series.values]
        self.columns = _title_columns(public, preset)
        for series in public:
            if series.column.meaning == "title" and series not in self.columns[:1]:
                is_repeated = len(series.counts) * 2 <= sum(series.counts.values())
                series.column.meaning, series.column.concept = "category" if is_repeated else "text", None
        for series in self.columns[:1]:
            series.column.meaning = "title"
            if series.column.concept in (None, "description"):
                series.column.concept, series.column.reason = "title", "no other column names the rows"
        texts = [series for series in having(public, "description") if series not in self.columns[:1]]
        long = [s for s in public if s.column.meaning == "text" and s.column.concept is None and _is_prose(s)]
        self._texts = texts + long[: not texts]
        self._parts = [found[0] for concept in _parts(public, preset) if (found := having(public, concept))]
        self._last_resorts = having(public, "doc_type", "level", "category")[:1] + having(public, "reference")[:1]
        self._is_archive = preset == "archive"

    def by_row(self, size: int) -> tuple[list[str], list[str]]:
        """Return the titles and the summaries. A row that has nothing to be called by gets an empty title."""
        titles, summaries = first_texts(self.columns, size), first_texts(self._texts, size)
        if not all(titles):
            composed = Alike.of(self._parts, size).map(lambda row: _compose(self._parts, row))
            titles = [it or composed[row] or self._last_resort(row, summaries[row]) for row, it in enumerate(titles)]
        return titles, summaries

    def _last_resort(self, row: int, summary: str) -> str:
        if title := textwrap.shorten(summary[:400], _LONGEST_TITLE, placeholder="…"):
            return title
        return _compose(self._last_resorts, row) if self._is_archive or not self.columns else ""


def _title_columns(table: list[Series], preset: Preset) -> list[Series]:
    """Return the columns that hold names, the best first; none if names are to be composed."""
    parts = _parts(table, preset)
    named = [series for series in having(table, "title") if not _is_slogan(series, table)]
    if named:
        return sorted(named, key=lambda series: _standing(series, is_shop=preset != "archive"))
    names = [series for series in table if _holds_names(series)][:1]
    if (preset == "cars" and having(table, "model", "version")) or "address" in parts:
        return [series for series in names if _says_the_model(series, table)]
    descriptions = [series for series in having(table, "description") if series.share(_is_short) >= 0.9]
    if names and descriptions and _is_prose(descriptions[0]) and not parts:
        return names
    if descriptions and not (parts and _is_prose(descriptions[0])):
        return descriptions[:1]
    if parts or (preset == "archive" and having(table, "description")):
        return []
    words = [s for s in table if s.column.meaning in ("text", "category") and not _is_sparse(s) and not _is_prose(s)]
    most = max((len(series.counts) for series in words), default=0)
    varied = [series for series in words if len(series.counts) >= most * 0.6]
    return sorted(varied, key=lambda series: series.column.concept not in (None, "species"))[:1]


def _standing(series: Series, is_shop: bool) -> tuple[bool, bool, int, bool, int]:
    """Beside a product's name, its `Título` is the advert's."""
    is_advert = is_shop and bool({"titulo", "title"} & {*tokens(series.name)})
    return series.chosen.meaning != "title", _is_sparse(series), series.rank, is_advert, -len(series.counts)


def _is_slogan(series: Series, table: list[Series]) -> bool:
    """Whether it is a headline that seldom says which model it sells: `¡Impecable, único dueño!`."""
    if not having(table, "model") or series.rank <= EXACT or not having(table, "mileage"):
        return False
    return not _says_the_model(series, table)


def _says_the_model(series: Series, table: list[Series]) -> bool:
    rows = range(min(len(series.cells), _SAMPLE_ROWS))
    return any(
        sum(fold(models.text_at(row)) in fold(series.text_at(row)) for row in rows) * 2 >= len(rows)
        for models in having(table, "model")[:1]
    )


def _holds_names(series: Series) -> bool:
    """Whether it has a short text of its own for most rows, under a header that says nothing to us: `Programa`."""
    is_unknown_text = series.column.meaning in ("text", "category") and series.column.concept is None
    return is_unknown_text and len(series.counts) * 2 > len(series.cells) and not _is_prose(series)


def _is_short(cell: Cell) -> bool:
    return len(text_of(cell)) <= _LONGEST_TITLE


def _parts(table: list[Series], preset: Preset) -> list[str]:
    """Return the concepts that a title is composed of in this table."""
    if preset == "cars":
        return ["brand", "model", "version", "year"] if having(table, "brand", "model") else []
    if having(table, "bedrooms", "rooms", "bathrooms"):
        return ["category", "address", "district" if having(table, "district") else "city"]
    if having(table, "model"):
        return ["brand", "model", "version"]
    return ["brand", "grape", "year"] if having(table, "brand") and having(table, "grape") else []


def _compose(parts: list[Series], row: int) -> str:
    """Join the parts, leaving out one that another already says: `Mazda` and `Mazda 3`."""
    texts = [text for series in parts if (text := series.text_at(row))]
    is_place = any(series.column.concept in ("address", "district", "city") for series in parts)
    if is_place and len(texts) > 1:
        has_type = any(series.column.concept == "category" and series.text_at(row) for series in parts)
        return f"{texts[0]} en {', '.join(texts[1:])}" if has_type else ", ".join(texts)
    title = ""
    for text in texts:
        if (fold(text).startswith(fold(title)) and not text[len(title) :][:1].isalpha()) or not title:
            title = text
        elif fold(f" {text} ") not in fold(f" {title} "):
            title = f"{title} {text}".strip()
    return title


def _is_sparse(series: Series) -> bool:
    return sum(series.counts.values()) * 2 < len(series.cells)


def _is_prose(series: Series) -> bool:
    return (
        series.share(lambda cell: len(text := text_of(cell)) > _LONGEST_TITLE or (len(text) > 30 and text[-1] == "."))
        > 0.3
    )
