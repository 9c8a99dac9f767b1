import pytest

from tertulia.content.tables.columns.headers import is_private, read_header
from tertulia.content.tables.columns.vocabulary import CONCEPTS, TRADES


@pytest.mark.parametrize(
    ("name", "concept", "label", "unit"),
    [
        ("Price [€]", "price", "precio", "EUR"),
        ("precioventa", "price", "precio de venta", None),
        ("valor_clp", "price", "valor", "CLP"),
        ("mileage_km", "mileage", "kilometraje", "km"),
        ("modelovehiculo", "model", "modelo", None),
        ("Nº de puertas", "doors", "puertas", None),
        ("specs.fuelType", "fuel", "combustible", None),
        ("dealer.name", "dealer", "concesionario", None),
        ("COMUNA", "district", "comuna", None),
        ("ANIO", "year", "año", None),
        ("Kilometrage", "mileage", "kilometraje", None),
        ("Costo de envío", "shipping", "costo de envío", None),
        ("tipoDePiel", None, "tipo de piel", None),
    ],
)
def test_a_header_gives_its_concept_label_and_unit(name, concept, label, unit):
    header = read_header(name)
    assert (header.concept, header.label, header.unit) == (concept, label, unit)


@pytest.mark.parametrize(
    "name",
    [
        *("Precio (costo)", "preciocompra", "P. COSTO", "% UTIL", "pricing.floorPrice", "Ref. proveedor", "EAN13"),
        *("Tel. dueño", "previousOwner.name", "internal.color", "unid_disp", "Stock sucursal norte", "Patente", "VIN"),
    ],
)
def test_private_headers(name):
    assert is_private(read_header(name))


@pytest.mark.parametrize("name", ["Precio", "PVP", "Alquiler", "Precio x kg", "Único dueño", "stockNumber", "ISBN"])
def test_public_headers(name):
    assert not is_private(read_header(name))


def test_the_word_lists_agree_with_each_other():
    assert {concept for words in TRADES.values() for concept in words.values()} <= {*CONCEPTS, "none"}
    assert all(set(concept.last) <= {*concept.es, *concept.other} for concept in CONCEPTS.values())
