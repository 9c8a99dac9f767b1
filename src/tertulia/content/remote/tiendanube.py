"""What a Tiendanube product's page holds beyond schema.org: its variants, and its whole description."""

import json
from dataclasses import replace
from typing import Any

from tertulia.content.documents.html import Element, element_prose
from tertulia.content.remote.addresses import absolute
from tertulia.content.remote.products import WORDS, Product, Variant, amount, objects, plain

_OPTIONS = 3


def completed(product: Product, root: Element) -> Product:
    """Return the product as it is, unless the page is Tiendanube's."""
    holder = root.find(".//*[@id='single-product'][@data-variants]")
    try:
        stated = objects(json.loads(holder.get("data-variants", ""), strict=False)) if holder is not None else []
    except ValueError:
        stated = []
    if holder is None or not stated:
        return product
    names = [_option_name(holder, number) for number in range(_OPTIONS)]
    currency = next((variant.currency for variant in product.variants), "")
    variants = [_variant(it, names, currency, product.url) for it in stated if it.get("is_visible") is not False]
    texts = root.xpath("//*[starts-with(@data-store, 'product-description')] | //*[contains(@class, 'user-content')]")
    description = " ".join(block.text for text in texts[:1] for block in element_prose(text).blocks)
    return replace(product, variants=variants, description=description or product.description)


def _variant(stated: dict[str, Any], names: list[str], currency: str, url: str) -> Variant:
    options = {name: plain(stated.get(f"option{number}")) for number, name in enumerate(names)}
    image = plain(stated.get("image_url"))
    return Variant(
        price=None if stated.get("contact") else amount(stated.get("price_number")),
        list_price=amount(stated.get("compare_at_price_number")),
        currency=currency,
        availability="in" if stated.get("available") else "out",
        sku=plain(stated.get("sku")),
        image=(absolute(image, url) or "") if image else "",
        options={name: value for name, value in options.items() if value},
    )


def _option_name(holder: Element, number: int) -> str:
    """Some themes follow the name with the chosen value: `Color: Negro`."""
    selects = holder.xpath(".//select[@name=$name]/@id", name=f"variation[{number}]")
    labels = holder.xpath(".//label[@for=$id]", id=selects[0] if selects else f"variation_{number + 1}")
    name = plain("".join(labels[0].itertext())).partition(":")[0].strip() if labels else ""
    return name or WORDS["option"] + f" {number + 1}" * bool(number)
