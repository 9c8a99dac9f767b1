"""Tables that add to a catalogue and are not searched as one: dealerships, reviews, promotions and orders."""

from tertulia.content.tables.columns.header_words import tokens
from tertulia.content.tables.grid import Grid
from tertulia.core.records import Holding, Meaning
from tertulia.core.settings import ColumnSettings, TableSettings

_NAMES: dict[Holding, str] = {
    "dealerships": "concesionarios concesionarias agencias distribuidores automotoras dealers dealerships",
    "reviews": "resenas opiniones valoraciones reviews",
    "promotions": "promociones promos promotions",
    "orders": "pedidos ordenes compras ventas orders purchases",
}
_DEALER = "concesionario concesionaria agencia distribuidor automotora dealer dealership"
_CUSTOMER = "cliente usuario comprador customer user buyer"
_START, _END = "desde inicio start from", "hasta fin vence vencimiento vigencia end until expires"

# The columns that each kind needs: the words of their header, their meaning and their concept.
_COLUMNS: dict[Holding, list[tuple[str, Meaning, str]]] = {
    "dealerships": [(f"nombre name {_DEALER}", "title", "title"), ("direccion domicilio address", "text", "address")],
    "reviews": [
        (_DEALER, "title", "title"),
        ("comentario resena opinion texto comment review text", "text", "description"),
    ],
    "promotions": [
        ("promocion titulo nombre promotion title name", "title", "title"),
        (_DEALER, "category", "dealer"),
        (_START, "date", "start_date"),
        (_END, "date", "end_date"),
    ],
    "orders": [("producto articulo product item", "title", "title"), (_CUSTOMER, "text", "contact")],
}


def linked(grid: Grid, name: str, settings: TableSettings) -> tuple[Holding | None, TableSettings]:
    """Return what a table holds, by its setting or else its file's name, and the settings that read it as that."""
    named = (holds for holds, words in _NAMES.items() if set(tokens(name.rpartition("/")[2])) & set(words.split()))
    holds = settings.holds or next(named, None)
    if holds is None or holds == "catalogue":
        return None, settings
    found = [(_column(grid, words), meaning, concept) for words, meaning, concept in _COLUMNS[holds]]
    # "ventas.csv" may be a list of houses for sale, and "agencias.csv" a list of their cars.
    lists_goods = holds != "orders" and _column(grid, "precio price")
    if not settings.holds and (
        lists_goods or not all(column for column, _, _ in found[: 1 + (holds != "dealerships")])
    ):
        return None, settings
    columns = {
        it: ColumnSettings(meaning=meaning, concept=concept, private=False) for it, meaning, concept in found if it
    }
    return holds, settings.model_copy(update={"columns": {**columns, **settings.columns}, "preset": "archive"})


def _column(grid: Grid, words: str) -> str | None:
    return next((name for word in words.split() for name in grid.columns if word in tokens(name)), None)
