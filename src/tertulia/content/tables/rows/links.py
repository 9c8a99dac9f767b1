"""Where a shop shows and sells each product. Its export gives no address, but the platform makes one from a column."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from tertulia.content.tables.columns.series import Series
from tertulia.content.tables.grid import Cell, Grid, keyword, text_of
from tertulia.core.site import CART, SHOP_PAGE

CART_COLUMN = "Enlace al carrito"
"""Of a shop that is read by its address: each row's link to a cart, which ends in its id."""
WOOCOMMERCE_CART, SHOPIFY_CART = "/checkout-link/?products=", "/cart/"

_CART_LINK = re.compile(rf"(?:https?://[^\s<>]+)?(?:{re.escape(WOOCOMMERCE_CART)}|{SHOPIFY_CART})[0-9]+")
_SHOPIFY_SIGNS = {"variant price", "option1 name", "option1 value", "body (html", "body html"}
_WOOCOMMERCE_SIGNS = {"visibility in catalog", "visibilidad en el catalogo", "regular price", "precio normal"}
_WOOCOMMERCE_TYPES = {"simple", "variable", "variation", "grouped", "external"}


class ShopPages:
    """The path of each row's page. It is made before variants are unfolded, which drops their parents' rows."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._column, self._pattern, self._is_by_parent = _platform(grid)
        self._keys = list(grid.columns.get(self._column, ()))
        self._first_rows = {line: row for row, line in enumerate(grid.lines)} if self._is_by_parent else {}
        self._carts = dict(zip(grid.lines, grid.columns.pop(CART_COLUMN, ()), strict=False))

    def places(self, table: Sequence[Series]) -> dict[int, dict[str, str]]:
        """Return each row's page and its link to a cart, where it has them."""
        places = {row: {SHOP_PAGE: path} for row, path in self._paths(table).items()}
        carts = {row: text_of(self._carts.get(line, "")) for row, line in enumerate(self._grid.lines) if self._carts}
        if self._is_by_parent:
            own_ids = {row: text_of(self._keys[self._first_rows[self._grid.lines[row]]]) for row in places}
            carts = {row: WOOCOMMERCE_CART + it.removesuffix(".0") for row, it in own_ids.items()}
        for row, link in carts.items():
            if _CART_LINK.fullmatch(link):
                places.setdefault(row, {})[CART] = link
        return places

    def _paths(self, table: Sequence[Series]) -> dict[int, str]:
        """Return them by row. A column that is private or ignored gives none, since the address would show it."""
        public = [series for series in table if series.name == self._column and not series.column.private]
        if not public:
            return {}
        keys = self._of_parents() if self._is_by_parent else public[0].cells
        texts = enumerate(map(text_of, keys))
        return {row: self._pattern.format(quote(text, safe="%")) for row, text in texts if text and " " not in text}

    def _of_parents(self) -> list[Cell]:
        """A variation has an id of its own, and no page."""
        parents = self._grid.products or [None] * len(self._grid.lines)
        pairs = zip(parents, self._grid.lines, strict=True)
        ids = (self._keys[self._first_rows[line] if parent is None else parent] for parent, line in pairs)
        return [text_of(cell).removesuffix(".0") for cell in ids]


def _platform(grid: Grid) -> tuple[str, str, bool]:
    """Return the column that names the page, the pattern of its path, and whether a variant takes its parent's."""
    names = {keyword(name): name for name in grid.columns}
    if handle := names.get("identificador de url"):
        return handle, "/productos/{}/", False
    if (handle := names.get("handle") or names.get("url handle")) and names.keys() & _SHOPIFY_SIGNS:
        return handle, "/products/{}", False
    if "id" in names and names.keys() & _WOOCOMMERCE_SIGNS:
        types = set(grid.columns.get(names.get("type") or names.get("tipo", ""), ()))
        if any(keyword(cell).partition(",")[0] in _WOOCOMMERCE_TYPES for cell in types):
            # The export has no slug. WordPress redirects this to the product's page, whatever its permalinks.
            return names["id"], "/?post_type=product&p={}", True
    return "", "", False
