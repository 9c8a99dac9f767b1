import pytest

from tertulia.core.records import Money

RSS = '<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Tienda</title>{}</channel></rss>'
ATOM = '<feed xmlns="http://www.w3.org/2005/Atom" xmlns:g="http://base.google.com/ns/1.0">{}</feed>'
OFFER = """<title>Mate</title><g:shipping><g:price>5 ARS</g:price></g:shipping><g:price>1200.50 ARS</g:price>
<g:availability>out of stock</g:availability>"""


def rss(*items):
    return RSS.format("".join(f"<item>{item}</item>" for item in items))


@pytest.mark.parametrize(
    ("name", "feed"),
    [
        ("a.rss", rss(f"{OFFER}<link>https://a.example/m</link>")),
        ("a.xml", ATOM.format(f'<entry>{OFFER}<link href="https://a.example/m"/></entry>')),
    ],
)
def test_items_are_products(read_any, name, feed):
    (mate,) = read_any(name, feed).tables[0].records
    assert (mate.title, mate.price, mate.availability) == ("Mate", Money(1200.5, "ARS"), "out")
    assert mate.url == "https://a.example/m"


@pytest.mark.parametrize(("end", "price"), [("2001", 1200.5), ("2099", 900)])
def test_a_sale_holds_within_its_dates(read_any, end, price):
    dates = f"<g:sale_price_effective_date>2000-01-01T00:00Z/{end}-01-01T00:00Z</g:sale_price_effective_date>"
    feed = rss(f"{OFFER}<g:sale_price>900 ARS</g:sale_price>{dates}")
    assert read_any("a.xml", feed).tables[0].records[0].price.amount == price


def test_the_items_of_a_group_are_variants(read_any):
    feed = rss(*(f"{OFFER}<g:item_group_id>m</g:item_group_id><g:color>{it}</g:color>" for it in ("Rojo", "Azul")))
    red, blue = read_any("a.xml", feed).tables[0].records
    assert (red.context, blue.context) == ("Rojo", "Azul")
    assert red.group == blue.group is not None


def test_what_is_for_the_advertiser_is_left_out(read_any):
    feed = rss(f"{OFFER}<g:custom_label_0>rentable</g:custom_label_0><g:cost_of_goods_sold>777</g:cost_of_goods_sold>")
    records = repr(read_any("a.xml", feed).tables[0].records)
    assert "rentable" not in records
    assert "777" not in records
