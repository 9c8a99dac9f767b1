import pytest

from tertulia.assistant.assistant import resources_of
from tertulia.core.search import Search, Words
from tertulia.search.records import Finder

ROWS = "".join(f"Maceta modelo {n},{5_000 + (n * 37) % 900},{20 * (n < 412)}\n" for n in range(900))
POTS = """Producto,Precio
Maceta 20 x 20 cm,1000
Maceta 20 x 30 cm,1500
Maceta 120 x 20 cm,4000
Abono líquido 500Ml,2000
Abono líquido 1L,3500
Abono líquido 5 L,9000
Tijera de podar,0
Tijera de injertar,7000
Guante de cuero,3000
"""


def test_counts_and_extremes_run_over_every_row(site):
    ask = site({"a.csv": f"Producto,Precio,Stock\n{ROWS}"}).ask
    assert ask("macetas").search.total == 900
    counted = ask("¿cuántos hay disponibles?")
    assert counted.search.total == 412 and "412" in counted.response
    assert [it.kind for it in counted.sources] == ["computed", *["record"] * 5]
    assert ask("la maceta más barata").sources[0].price.amount == 5_000
    assert ask("la maceta más cara").sources[0].price.amount == 5_899


def test_every_row_of_a_large_file_is_found(site):
    ask = site({"a.csv": "Producto,Precio\n" + "".join(f"Tornillo T{n},{100 + n}\n" for n in range(9_000))}).ask
    assert ask("¿cuántos tornillos hay?").search.total == 9_000
    assert [it.title for it in ask("tornillo T8999").sources] == ["Tornillo T8999"]


@pytest.mark.parametrize(
    ("message", "titles"),
    [
        ("macetas de 20 x 20 cm", ["Maceta 20 x 20 cm"]),
        ("maceta 20x30", ["Maceta 20 x 30 cm"]),
        ("maceta 30x20", []),
        ("macetas de 30 x 30", []),
        ("abono de medio litro", ["Abono líquido 500Ml"]),
        ("abono liquido de un litro", ["Abono líquido 1L"]),
        ("abono de 2 litros", []),
        ("el abono más grande", ["Abono líquido 5 L"]),
        ("la tijera más barata", ["Tijera de injertar"]),
        ("tijeras de menos de 8 lucas", ["Tijera de injertar"]),
        ("tienen guano?", []),
        ("masetas de más de 2 mil", ["Maceta 120 x 20 cm"]),
    ],
)
def test_a_list_holds_what_matches_and_nothing_else(site, message, titles):
    assert [it.title for it in site({"a.csv": POTS}).ask(message).sources if it.kind == "record"] == titles


def test_a_count_over_private_columns_is_not_kept_for_a_visitor(site):
    resources = resources_of(site({"a.csv": "Producto,Precio,Proveedor\nMaceta,1000,Zx9\nAbono,2000,Qk7\n"}))
    search = Search(collection="a.csv", words=(Words(text="zx9", phrases=("zx9",), private=True),))
    counts = []
    for staff in (True, False):
        with resources.library(staff=staff) as library:
            counts.append(Finder(library).count(search.but(collection=library.catalogue.name)))
    assert counts == [1, 0]
