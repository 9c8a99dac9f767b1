"""Scripted servers that follow the platforms' published formats."""

import json
from html import escape
from urllib.parse import parse_qs, urlsplit

import pytest
from websites import links, page

from tertulia import Assistant

WELCOME = "<p>Vendemos ropa y plantas.</p>"


def marked(title, data, body=""):
    text = data if isinstance(data, str) else json.dumps(data)
    return page(title, body, f'<script type="application/ld+json">{text}</script>')


def offer(price, availability="InStock", **more):
    stock = f"https://schema.org/{availability}"
    return {"@type": "Offer", "price": price, "priceCurrency": "ARS", "availability": stock, **more}


def product(name, offers, **more):
    return {"@context": "https://schema.org", "@type": "Product", "name": name, "offers": offers, **more}


def asked(path, name):
    return parse_qs(urlsplit(path).query).get(name, [""])[0]


def shopify(web, count=2):
    def item(number):
        sizes = (
            [("S", "9000.00", True), ("M", "9500.50", False)] if number == 0 else [("Default Title", "1200.00", True)]
        )
        return {
            "id": number,
            "title": ["Remera lisa", "Gorra"][number] if number < 2 else f"Maceta {number}",
            "handle": f"p{number}",
            "body_html": "<p>De <b>algodón</b>.</p>",
            "vendor": "Zorzal",
            "product_type": "Ropa",
            "tags": ["verano"],
            "options": [{"name": "Talle" if number == 0 else "Title"}],
            "images": [{"src": "https://cdn.example/a.jpg"}],
            "variants": [
                {"id": 100 * number + at, "option1": size, "price": price, "available": has, "sku": "X9"}
                for at, (size, price, has) in enumerate(sizes, 1)
            ],
        }

    items = list(map(item, range(count)))
    script = '<script>Shopify.currency = {"active":"ARS","rate":"1.0"};</script>'
    site = web.site(
        {
            "/": page(
                "Tienda", WELCOME + links("/products/p0", "/collections/ropa/products/p0", "/products/oculto"), script
            )
        }
    )
    site.pages["/products.json"] = lambda path: {"products": items[250 * (int(asked(path, "page") or 1) - 1) :][:250]}
    return site, items


def test_shopify_gives_variants_stock_currency_and_links(web):
    site, _ = shopify(web)
    with Assistant(site.url) as assistant:
        source, *_ = assistant.ask("precio de la remera lisa talle M").sources
    assert (source.price.amount, source.price.currency, source.availability) == (9500.5, "ARS", "out")
    assert (source.url, source.image) == (f"{site.url}/products/p0", "https://cdn.example/a.jpg")
    assert source.fields["Descripción"] == "De algodón." and "X9" not in source.model_dump_json()
    assert not [path for path in site.asked if path.endswith("/products/p0")]


def test_a_product_that_the_catalogue_leaves_out_is_not_taken_from_its_page(web, follow):
    site, _ = shopify(web)
    site.pages["/products/oculto"] = marked("Oculto", product("Oculto", offer(5)), "<p>Solo por enlace.</p>")
    followed = follow(site.url)
    assert followed.rows.keys() == {"Remera lisa", "Gorra"} and "Solo por enlace" not in followed.text


def test_an_order_links_to_shopifys_cart(web):
    site, _ = shopify(web)
    with Assistant(site.url) as assistant:
        basket = assistant.ask("2 gorras y una remera talle S")
        assert "cart" not in basket.model_dump_json()
        assert f"<{site.url}/cart/101:2,1:1>" in assistant.ask("sí", session_id=basket.session_id).response


def test_a_catalogue_that_fails_half_way_loses_nothing(web, follow):
    site, items = shopify(web, 260)
    followed = follow(site.url)
    before = {title: record.id for title, record in followed.rows.items()}
    items[1]["variants"][0]["price"] = "1300.00"
    del items[5]
    site.pages["/products.json?limit=250&page=2"] = (502, "", {})
    assert followed.refresh().rows.keys() == before.keys() and len(before) == 260
    assert followed.prices["Gorra"] == 1300
    del site.pages["/products.json?limit=250&page=2"], before["Maceta 5"]
    assert {title: record.id for title, record in followed.refresh().rows.items()} == before


@pytest.mark.parametrize("answer", [(403, "", {}), page("Comprobando tu navegador"), (503, "", {})])
def test_a_catalogue_that_stops_answering_keeps_its_products(web, follow, answer):
    site, _ = shopify(web)
    followed = follow(site.url)
    site.pages["/products.json"] = answer
    assert followed.refresh().rows.keys() == {"Remera lisa", "Gorra"} and followed.status.cause


def test_an_option_that_the_shop_adds_later_is_not_held_back(web, follow):
    site, items = shopify(web)
    followed = follow(f"{site.url}/products.json")
    items[1] |= {"options": [{"name": "Color"}], "variants": [{"option1": "Rojo", "price": "1200.00"}]}
    assert followed.refresh().rows["Gorra"].fields["Color"] == "Rojo"


@pytest.mark.parametrize("api", ["/wp-json/", "/?rest_route=/"])
def test_woocommerce_gives_what_the_shop_shows_in_whole_units(web, follow, api):
    def item(number, name, price, visibility="visible", **more):
        prices = {"price": price, "regular_price": "250000", "currency_code": "EUR", "currency_minor_unit": 2}
        own = {"id": number, "name": name, "permalink": f"{site.url}/producto/{number}/", "prices": prices}
        return {**own, "is_in_stock": True, "on_sale": False, "shown": visibility, **more}

    def answer(path):
        if "wc/store/v1/products" not in path:
            return home if path == "/" else (404, "", {})
        if asked(path, "type") == "variation":
            return [item(11, "Remera", "1990", is_in_stock=False), item(12, "Remera", "2190")]
        return [
            it for it in items if asked(path, "catalog_visibility") in ("", it["shown"]) or it["shown"] == "visible"
        ]

    site = web.site({"*": answer})
    home = page("Tienda", WELCOME, f'<link rel="https://api.w.org/" href="{site.url}{api}">')
    sizes = {"name": "Talla", "terms": [{"name": "Pequeña", "slug": "peq"}, {"name": "Grande", "slug": "gra"}]}
    choices = [{"id": id, "attributes": [{"name": "Talla", "value": it}]} for id, it in ((11, "peq"), (12, "gra"))]
    items = [
        item(1, "Remera", "1990", attributes=[sizes], variations=choices),
        item(2, "T&eacute; &#8211; verde", "1250", on_sale=True),
        item(3, "Secreto", "100", "hidden"),
        item(4, "Pala", "199900", "search", is_on_backorder=True),
    ]
    followed = follow(site.url)
    assert followed.prices == {"Remera": 19.9, "Té – verde": 12.5, "Pala": 1999}
    assert followed.rows["Remera"].fields["Talla"] == "Pequeña"
    assert followed.rows["Té – verde"].fields["Precio anterior"] == 2500
    cart = None if "?" in api else f"{site.url}/checkout-link/?products=11"
    assert followed.rows["Remera"].place.get("/cart") == cart
    assert followed.rows["Pala"].is_on_order and "Precio anterior" not in followed.rows["Pala"].fields


def test_tiendanube_gives_the_page_s_own_product_with_its_variants(web):
    site = web.site({"/": page("Tienda", WELCOME + links("/productos/buzo/"))})
    own = {"@type": "WebPage", "mainEntity": product("Buzo polar", offer("100"), description="Compra\nonline")}
    related = product("Gorra", offer("5"), mainEntityOfPage={"@type": "WebPage", "@id": f"{site.url}/productos/gorra/"})
    variants = [
        {"option0": it, "price_number": price, "available": True} for it, price in (("Negro", 74200), ("Rojo", 76000))
    ]
    body = f"""<div id="single-product" data-variants="{escape(json.dumps(variants))}">
        <label for="variation_1">Color: <b>Negro</b></label><select id="variation_1" name="variation[0]"></select>
        <div class="user-content"><p>Abriga mucho.</p></div></div>"""
    scripts = f"{json.dumps(own)}</script><script type='application/ld+json'>{json.dumps(related)}".replace("\\n", "\n")
    site.pages["/productos/buzo/"] = marked("Buzo polar", scripts, body)
    with Assistant(site.url) as assistant:
        (source,) = assistant.ask("buzo polar rojo").sources
        assert not assistant.ask("precio de la gorra").sources
    assert (source.price.amount, source.fields["Color"], source.fields["Descripción"]) == (
        76000,
        "Rojo",
        "Abriga mucho.",
    )


SPECIFIED = [{"price": 2000, "priceType": "https://schema.org/ListPrice"}, {"price": 1500, "priceCurrency": "ARS"}]


@pytest.mark.parametrize(
    ("data", "price", "availability"),
    [
        (product("Maceta", offer("1500.50", "SoldOut")), 1500.5, "out"),
        (product("Maceta", offer("12.990")), 12990, "in"),
        (product("Maceta", offer("$ 1.500,50", "LimitedAvailability")), 1500.5, "low"),
        (product("Maceta", [offer(900, "OutOfStock"), offer(1700), offer(1500)]), 1500, "in"),
        (product("Maceta", {"@type": "AggregateOffer", "lowPrice": 1500, "highPrice": 3000}), 1500, "unknown"),
        (product("Maceta", {"@type": "Offer", "priceSpecification": SPECIFIED}), 1500, "unknown"),
        (product("Maceta", offer(0)), None, "in"),
        ({"@graph": [product("Maceta", {"@id": "#o"}), {"@id": "#o", **offer(1500)}]}, 1500, "in"),
        ([{"@type": "Offer", **offer(1500), "itemOffered": {"@type": "Product", "name": "Maceta"}}], 1500, "in"),
        ({"@type": "ProductGroup", "name": "Maceta", "hasVariant": [product("Maceta roja", offer(1500))]}, 1500, "in"),
        (f"/* <![CDATA[ */ {json.dumps(product('Maceta', offer(1500)))[:-1]},}} /* ]]> */", 1500, "in"),
    ],
)
def test_offers_as_sites_write_them(web, follow, data, price, availability):
    site = web.site(
        {"/": page("Tienda", WELCOME + links("/maceta")), "/maceta": marked("Maceta", data, "<p>De barro.</p>")}
    )
    followed = follow(site.url)
    assert followed.prices == {"Maceta": price}
    assert (followed.rows["Maceta"].availability, followed.rows["Maceta"].url) == (availability, f"{site.url}/maceta")


def test_microdata_is_read_too(web, follow):
    body = """<div itemscope itemtype="http://schema.org/Product"><span itemprop="name">Maceta</span>
        <p itemprop="offers" itemscope itemtype="http://schema.org/Offer"><b itemprop="price" content="15.5">15,50 €</b>
        <meta itemprop="priceCurrency" content="EUR"><link itemprop="availability" href="http://schema.org/OutOfStock">"""
    record = follow(web.site({"/": page("Maceta", body)}).url).rows["Maceta"]
    assert (record.price.amount, record.price.currency, record.availability) == (15.5, "EUR", "out")


def test_a_review_of_a_product_stays_a_page(web, follow):
    review = {"@type": "Review", "itemReviewed": product("Tijera", offer(900))}
    followed = follow(web.site({"/": marked("Probamos la tijera", review, "<p>Corta muy bien.</p>")}).url)
    assert not followed.rows and "Corta muy bien" in followed.text


def test_vehicles_are_searched_by_their_figures(web):
    def car(brand, model, year, kilometres, price):
        mileage = {"@type": "QuantitativeValue", "value": kilometres, "unitCode": "KMT"}
        facts = {"brand": {"name": brand}, "model": model, "vehicleModelDate": year, "mileageFromOdometer": mileage}
        data = product(
            f"{brand} {model} {year}", offer(price), vehicleIdentificationNumber="8AFDR5AD3G6403871", **facts
        )
        return marked(model, data | {"@type": "Car", "itemCondition": "https://schema.org/UsedCondition"})

    cars = {"/a": car("Ford", "Ka", "2018", "85.000", 9e6), "/b": car("Ford", "Focus", "2020", 30000, 14e6)}
    with Assistant(web.site({"/": page("Autos", WELCOME + links(*cars)), **cars}).url) as assistant:
        reply = assistant.ask("ford con menos de 50000 km")
    (record,) = [source for source in reply.sources if source.kind == "record"]
    assert (record.fields["Kilometraje"], record.fields["Año"], record.fields["Condición"]) == (30000, 2020, "Usado")
    assert "8AFDR" not in reply.model_dump_json()
