import pytest

from tertulia.core.site import Site

SHOP = Site(shop_url="https://tienda.example/")
TIENDANUBE = """Identificador de URL;Nombre;Nombre de propiedad 1;Valor de propiedad 1;Precio
remera-ñandú;Remera;Talle;S;10
remera-ñandú;;Talle;M;12
"""
SHOPIFY = "Handle,Title,Option1 Name,Option1 Value,Variant Price\ntaza,Taza,Title,Default Title,9\n"
WOOCOMMERCE = """ID,Tipo,Nombre,Publicado,Precio normal,Superior,Nombre del atributo 1,Valor(es) del atributo 1
5,simple,Borrador,-1,3,,,
7,variable,Cojín,1,,,Color,"Rojo, Azul"
8,variation,Cojín - Rojo,1,50,id:7,Color,Rojo
9,"simple, virtual",Curso,1,20,,,
"""


@pytest.mark.parametrize(
    ("export", "paths"),
    [
        (TIENDANUBE, ["productos/remera-%C3%B1and%C3%BA/"] * 2),
        (SHOPIFY, ["products/taza"]),
        (WOOCOMMERCE, ["?post_type=product&p=7", "?post_type=product&p=9"]),
    ],
)
def test_a_product_links_to_its_page(records, export, paths):
    assert [SHOP.address(it.place) for it in records(export)] == [f"https://tienda.example/{it}" for it in paths]


@pytest.mark.parametrize(
    "table", ["slug,Nombre,Precio\ntaza,Taza,9\n", "ID,Tipo,Nombre,Precio normal\n1,Loza,Taza,9\n"]
)
def test_a_table_of_no_known_platform_gets_no_link(records, table):
    assert records(table)[0].place == {}


def test_a_private_column_gives_no_link(records):
    assert records(SHOPIFY, columns={"Handle": {"private": True}})[0].place == {}


def test_a_site_that_was_only_inferred_is_not_the_shop(records):
    assert Site("https://blog.example", "/{slug}").address(records(SHOPIFY)[0].place) is None
