"""The public catalogues of WooCommerce and Shopify."""

from collections.abc import Iterator, Mapping
from urllib.parse import quote

from tertulia.content.remote.addresses import absolute, product_key
from tertulia.content.remote.listings import Item, items_of
from tertulia.content.remote.products import Product, Variant, amount, first, objects, plain, prose
from tertulia.content.remote.visit import Visit
from tertulia.content.remote.wordpress import route
from tertulia.content.tables.rows.links import SHOPIFY_CART, WOOCOMMERCE_CART

_SHOPIFY_OPTIONS = 3


def woocommerce_products(visit: Visit, api: str) -> Iterator[Product]:
    """Yield what the catalogue or the shop's search shows. Unasked, the Store API gives hidden products too."""
    listed: dict[str, Item] = {}
    for visibility in ("catalog", "search"):
        address = route(api, "wc/store/v1/products", f"&catalog_visibility={visibility}")
        listed |= {str(item.get("id")): item for item in items_of(visit, address, "prices")}
        if not listed:
            return
    has_variations = any(item.get("variations") for item in listed.values())
    address = route(api, "wc/store/v1/products", "&type=variation")
    variations = {str(it.get("id")): it for it in (items_of(visit, address, "prices") if has_variations else ())}
    # With plain permalinks, WordPress has no such path.
    cart = api.partition("/wp-json")[0] + WOOCOMMERCE_CART if "?" not in api else ""
    for item in listed.values():
        if (url := absolute(plain(item.get("permalink")))) and not item.get("is_password_protected"):
            yield _woocommerce_product(item, url, variations, cart)


def _woocommerce_product(item: Item, url: str, variations: Mapping[str, Item], cart: str) -> Product:
    terms = {plain(it.get("name")): objects(it.get("terms")) for it in objects(item.get("attributes"))}
    variants = []
    for choice in objects(item.get("variations")):
        if variation := variations.get(str(choice.get("id"))):
            chosen = {plain(it.get("name")): plain(it.get("value")) for it in objects(choice.get("attributes"))}
            options = {name: _term(terms.get(name, []), slug) for name, slug in chosen.items()}
            variants.append(_woocommerce_variant(variation, options, cart if all(chosen.values()) else ""))
    texts = dict.fromkeys(prose(item.get(key)) for key in ("short_description", "description"))
    return Product(
        key=product_key(url),
        name=plain(item.get("name")),
        url=url,
        variants=variants or [_woocommerce_variant(item, {}, cart if item.get("type", "simple") == "simple" else "")],
        description=" ".join(texts).strip(),
        brand=plain(first(item.get("brands")).get("name")),
        categories=_names(item.get("categories")),
        tags=_names(item.get("tags")),
        image=plain(first(item.get("images")).get("src")),
        attributes={name: ", ".join(_names(listed)) for name, listed in terms.items()},
    )


def _term(terms: list[Item], slug: str) -> str:
    """A variation gives its option's slug, or nothing if it comes in any of them."""
    return ", ".join(_names([term for term in terms if slug in ("", plain(term.get("slug")))])) or slug


def _woocommerce_variant(item: Item, options: dict[str, str], cart: str) -> Variant:
    prices = first(item["prices"])
    decimals = int(min(amount(prices.get("currency_minor_unit")) or 0, 8))
    state = "on_order" if item.get("is_on_backorder") else "low" if item.get("low_stock_remaining") else "in"
    return Variant(
        price=amount(prices.get("price"), decimals),
        list_price=amount(prices.get("regular_price"), decimals) if item.get("on_sale") else None,
        currency=plain(prices.get("currency_code")),
        availability=state if item.get("is_in_stock") else "out",
        sku=plain(item.get("sku")),
        image=plain(first(item.get("images")).get("src")),
        cart=cart and cart + plain(item.get("id")),
        options={name: value for name, value in options.items() if value},
    )


def _names(listed: object) -> list[str]:
    return [name for it in objects(listed) if (name := plain(it.get("name")))]


def shopify_products(visit: Visit, home: str, currency: str) -> Iterator[Product]:
    """Yield the products of `products.json`, whose prices are in the `currency` that the home page names."""
    for item in items_of(visit, lambda number: f"{home}/products.json?limit=250&page={number}", "handle", "products"):
        url, tags = f"{home}/products/{quote(plain(item['handle']))}", item.get("tags") or []
        names = _names(item.get("options"))[:_SHOPIFY_OPTIONS]
        yield Product(
            key=product_key(url),
            name=plain(item.get("title")),
            url=url,
            variants=[_shopify_variant(it, names, currency, home) for it in objects(item.get("variants"))],
            description=prose(item.get("body_html")),
            image=plain(first(item.get("images")).get("src")),
            brand=plain(item.get("vendor")),
            categories=list(filter(None, [plain(item.get("product_type"))])),
            tags=[plain(tag) for tag in (tags if isinstance(tags, list) else str(tags).split(","))],
        )


def _shopify_variant(item: Item, names: list[str], currency: str, home: str) -> Variant:
    options = {name: plain(item.get(f"option{number}")) for number, name in enumerate(names, 1)}
    return Variant(
        price=amount(item.get("price")),
        list_price=amount(item.get("compare_at_price")),
        currency=currency,
        availability="" if "available" not in item else "in" if item["available"] else "out",
        sku=plain(item.get("sku")),
        image=plain(first(item.get("featured_image")).get("src")),
        cart=home + SHOPIFY_CART + plain(item.get("id")),
        options={name: value for name, value in options.items() if value not in ("", "Default Title")},
    )
