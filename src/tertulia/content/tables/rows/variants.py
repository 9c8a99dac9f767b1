"""Shop exports that spread a product over several rows: Tiendanube, Shopify and WooCommerce."""

import re
from collections import defaultdict
from typing import TypeAlias

from tertulia.content.reading import Notice
from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.columns.vocabulary import OPTION_CONCEPTS
from tertulia.content.tables.grid import Cell, Grid, as_flag, check_size, keyword, text_of
from tertulia.content.tables.privacy.visibility import is_hidden
from tertulia.spanish.folding import fold

_Pair: TypeAlias = tuple[list[Cell], list[Cell]]
"""The cells of an option's two columns: its names and its values."""

_OPTION = re.compile(r"\b(?:propiedad|option|opcion|attribute|atributo|variante)\b")
_LIST_COMMA = re.compile(r"(?<!\\), ")
_OWN = {"sku", "barcode", "stock", "cost", "price", "sale_price", "list_price", "reference", "in_stock", "parent"}
"""What a variant never takes from its product."""


def unfold_variants(grid: Grid) -> list[Notice]:
    """Make each variant a whole row with its options as columns; drop the rows that are only a parent or a photo."""
    headed, unseen = _option_pairs(grid)
    pairs = list(headed.values())
    by_concept = {read_header(name).concept: name for name in reversed(grid.columns)}
    is_woo = "parent" in by_concept and any("variation" in text_of(cell) for cell in _type_cells(grid))
    if not pairs and not is_woo:
        _fill_dittos(grid, by_concept)
        return []
    notices = []
    options = _read_options(grid, pairs)
    grid.option_cells = {header: dict(zip(grid.lines, values, strict=True)) for header, (_, values) in headed.items()}
    if "handle" in by_concept:
        kept = _by_handle(grid, grid.columns[by_concept["handle"]], options, pairs)
    elif "parent" in by_concept:
        kept, orphans = _by_parent(grid, grid.columns[by_concept["parent"]], options)
        if orphans:
            notices.append(Notice("warning", f"Skipped {grid.where(orphans)}: variations of no product in the file."))
    else:
        kept = list(range(len(grid.lines)))
    _add_option_columns(grid, options)
    _add_unseen_columns(grid, unseen)
    grid.keep(kept)
    return notices


def _fill_dittos(grid: Grid, by_concept: dict[str | None, str]) -> None:
    """A price list may name a product once, and give only the size and price on the rows under it."""
    sizes = [grid.columns[by_concept[concept]] for concept in OPTION_CONCEPTS if concept in by_concept]
    if "title" not in by_concept or "price" not in by_concept or grid.products:
        return
    titles, prices = grid.columns[by_concept["title"]], grid.columns[by_concept["price"]]
    said_once = ("title", "brand", "category", "subcategory", "description")
    shared = [grid.columns[by_concept[concept]] for concept in said_once if concept in by_concept]
    for row in range(1, len(titles)):
        follows = titles[row] == "" != prices[row] and all(cells[row] in ("", cells[row - 1]) for cells in shared)
        if follows and any("" != cells[row] != cells[row - 1] for cells in sizes):
            for cells in shared:
                cells[row] = cells[row - 1]


def _type_cells(grid: Grid) -> list[Cell]:
    return next((cells for name, cells in grid.columns.items() if fold(name) in ("type", "tipo")), [])


def _option_pairs(grid: Grid) -> tuple[dict[str, _Pair], list[_Pair]]:
    """Take out the columns `Option1 Name` and `Option1 Value`, however worded. Return their cells by the latter.

    The attributes that the shop does not show are returned apart.
    """
    parts: dict[str, dict[str, str]] = defaultdict(dict)
    for name in grid.columns:
        words = tokens(name)
        number = next((word for word in words if word.isdigit()), None)
        if number and _OPTION.search(" ".join(words)):
            is_name, is_value = {"name", "nombre"} & set(words), {"value", "values", "valor", "valores"} & set(words)
            parts[number]["name" if is_name else "value" if is_value else name] = name
    pairs, unseen = {}, []
    for _, columns in sorted(parts.items()):
        if "name" in columns and "value" in columns:
            header = columns.pop("value")
            pairs[header] = grid.columns.pop(columns.pop("name")), grid.columns.pop(header)
            shown = [grid.columns[name] for name in columns.values() if "visible" in tokens(name)]
            unseen += [_take_unseen(pairs[header], flags) for flags in shown]
            _ignore(grid, *columns.values())
    return pairs, unseen


def _take_unseen(pair: _Pair, is_visible: list[Cell]) -> _Pair:
    names, values = pair
    taken: list[Cell] = [""] * len(values)
    for row, flag in enumerate(is_visible):
        if as_flag(flag) is False:
            taken[row], values[row] = values[row], ""
    return names, taken


def _add_unseen_columns(grid: Grid, unseen: list[_Pair]) -> None:
    """Keep them for staff, but for one whose name is that of a column in sight."""
    for row, attributes in enumerate(_read_options(grid, unseen) if unseen else ()):
        for name, cell in attributes.items():
            if name not in grid.columns:
                check_size(len(grid.columns) + 1, len(grid.lines))
                grid.columns[name] = [""] * len(grid.lines)
                grid.hidden.add(name)
            if name in grid.hidden:
                grid.columns[name][row] = cell


def _ignore(grid: Grid, *names: str) -> None:
    for name in names:
        del grid.columns[name]
        grid.ignored.append(name)


def _read_options(grid: Grid, pairs: list[_Pair]) -> list[dict[str, Cell]]:
    return [
        {text_of(names[row]): values[row] for names, values in pairs if names[row] != "" and values[row] != ""}
        for row in range(len(grid.lines))
    ]


def _inherited(grid: Grid, own: set[str]) -> list[list[Cell]]:
    return [cells for name, cells in grid.columns.items() if read_header(name).concept not in own]


def _by_handle(grid: Grid, handles: list[Cell], options: list[dict[str, Cell]], pairs: list[_Pair]) -> list[int]:
    """The first row of a handle describes the product and is also its first variant."""
    shared = _inherited(grid, _OWN | {"weight", "tracked", "backorder"})
    prices = [cells for name, cells in grid.columns.items() if read_header(name).concept == "price"]
    firsts: dict[Cell, int] = {}
    kept = []
    grid.products = [None] * len(handles)
    for row, handle in enumerate(handles):
        first = firsts.setdefault(handle, row) if handle != "" else row
        named = {text_of(names[row] or names[first]): values[row] for names, values in pairs}
        options[row] = {name: cell for name, cell in named.items() if name and cell not in ("", "Default Title")}
        if row != first and not options[row] and all(cells[row] == "" for cells in prices):
            continue
        for cells in shared:
            cells[row] = cells[first] if cells[row] == "" else cells[row]
        grid.products[row] = first if options[row] else None
        kept.append(row)
    for name in [name for name in grid.columns if fold(name) == "vendor"]:
        grid.hints[name] = "brand"
    return kept


def _by_parent(grid: Grid, parents: list[Cell], options: list[dict[str, Cell]]) -> tuple[list[int], list[int]]:
    """WooCommerce gives the product a row of its own, which its variations point to. Return the rows kept and lost."""
    kinds = [keyword(cell) for cell in _type_cells(grid)] or [""] * len(parents)
    concepts = {name: read_header(name).concept for name in grid.columns}
    keys = [grid.columns[name] for name, concept in concepts.items() if concept in ("sku", "reference")]
    variable = {text_of(cells[row]): row for cells in keys for row, kind in enumerate(kinds) if "variable" in kind}
    grid.products, orphans, latest = [None] * len(parents), [], None
    for row, kind in enumerate(kinds):
        latest = row if "variable" in kind else latest
        if "variation" in kind:
            key = text_of(parents[row]).removeprefix("id:")
            parent = variable[key] if key and key in variable else _namesake(grid, concepts, row, latest)
            grid.products[row] = parent
            if parent is None:
                orphans.append(row)
            else:
                _inherit(grid, concepts, row, parent)
                options[row] = options[parent] | options[row]
    for own in options:
        own |= {
            name: tuple(_LIST_COMMA.split(cell)) for name, cell in own.items() if isinstance(cell, str) and ", " in cell
        }
    _ignore(grid, *(name for name in concepts if concepts[name] == "parent" or fold(name) in ("type", "tipo")))
    gone = {*orphans, *grid.products}
    return [row for row in range(len(parents)) if row not in gone], orphans


def _namesake(grid: Grid, concepts: dict[str, str | None], row: int, latest: int | None) -> int | None:
    """With no key to go by, a variation belongs to the product above it if it starts with its name."""
    titles = next((grid.columns[name] for name, concept in concepts.items() if concept == "title"), None)
    return (
        latest if titles and latest is not None and text_of(titles[row]).startswith(text_of(titles[latest])) else None
    )


def _inherit(grid: Grid, concepts: dict[str, str | None], row: int, parent: int) -> None:
    for name, concept in concepts.items():
        cells = grid.columns[name]
        if concept == "title" or cells[row] == "parent" or is_hidden(concept, cells[parent]):
            cells[row] = cells[parent]
        elif concept == "description" and "" != cells[row] != cells[parent]:
            cells[row] = f"{text_of(cells[parent])} {text_of(cells[row])}".strip()
        elif cells[row] == "" and concept not in _OWN:
            cells[row] = cells[parent]


def _add_option_columns(grid: Grid, options: list[dict[str, Cell]]) -> None:
    spelling = {keyword(name): name for name in grid.columns}
    for row, own in enumerate(options):
        for option, cell in own.items():
            name = spelling.setdefault(keyword(option), option)
            if name not in grid.options:
                grid.options.append(name)
            if name not in grid.columns:
                check_size(len(grid.columns) + 1, len(options))
                grid.columns[name] = [""] * len(options)
                grid.derived.add(name)
            grid.columns[name][row] = cell.replace("\\,", ",") if isinstance(cell, str) else cell
