from contextlib import closing

import pytest

from tertulia.assistant.resources import Resources
from tertulia.core.records import Money
from tertulia.core.search import PRICE, Order, Search
from tertulia.search.records import Finder
from tertulia.store.rows import Match, Selection

TOOLS = "Producto,Rubro,Marca,Precio\nMartillo,Golpe,Sur,12000\nPinza,Corte,Sur,18500\nTaladro,Eléctricas,Sol,90000\n"
GARDEN = "Nombre,Categoría,Marca,PVP\nPala,Cavar,Brumal,6000\nTijera,Corte,Brumal,900\n"


class Shop:
    def __init__(self, folder):
        self.folder = folder
        self.resources = Resources(folder, folder.with_name("index.db"))

    def sync(self, files):
        for name, text in files.items():
            (self.folder / name).unlink() if text is None else (self.folder / name).write_text(text, encoding="utf-8")
        return self.resources.sync()

    def collections(self):
        with self.resources.library() as library:
            return library.collections

    def records(self, *required, staff=False):
        with self.resources.library(staff=staff) as library:
            return library.index.select(Selection(library.catalogue.name, required, order=(("price", False),)), 99)

    def prices(self):
        return [(it.title, it.context, it.price.amount) for it in self.records()]


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "site").mkdir()
    with closing((shop := Shop(tmp_path / "site")).resources):
        yield shop


def test_tables_of_one_kind_are_searched_counted_and_sorted_as_one(shop):
    shop.sync({"herramientas.csv": TOOLS, "jardin.csv": GARDEN})
    (collection,) = shop.collections().values()
    assert (collection.size, [it.name for it in collection.columns]) == (5, ["Producto", "Rubro", "Marca", "Precio"])
    assert [it.title for it in shop.records()] == ["Tijera", "Pala", "Martillo", "Pinza", "Taladro"]
    assert [it.title for it in shop.records(Finder.cell("Rubro", "Corte"))] == ["Tijera", "Pinza"]
    assert [it.title for it in shop.records(Match(("jardin",), ("label",)))] == ["Tijera", "Pala"]


def test_a_source_has_its_own_files_names(site):
    (source, *_) = site({"a.csv": TOOLS, "b.csv": GARDEN}).ask("lo más barato").sources
    assert source.fields == {"Nombre": "Tijera", "Categoría": "Corte", "Marca": "Brumal", "PVP": 900}


def test_ids_and_stored_searches_outlast_merging_and_parting(shop):
    def cheapest(name):
        with shop.resources.library() as library:
            return Finder(library).find(Search(collection=name, order=Order(field=PRICE, descending=False)), 1)[0].title

    shop.sync({"herramientas.csv": TOOLS})
    ids = [record.id for record in shop.records()]
    shop.sync({"jardin.csv": GARDEN})
    (merged,) = shop.collections()
    assert ([record.id for record in shop.records()][2:], cheapest("herramientas.csv")) == (ids, "Tijera")
    assert shop.sync({}).read == []
    shop.sync({"jardin.csv": None})
    assert ([record.id for record in shop.records()], cheapest(merged)) == (ids, "Martillo")
    assert list(shop.collections()) == ["herramientas.csv"]


def test_each_file_keeps_its_settings_and_its_secrets(shop):
    shop.sync({"a.csv": TOOLS, "b.csv": GARDEN})
    shop.sync({"tertulia.toml": '[tables."b.csv"]\ncurrency = "USD"\ncolumns.Marca.private = true'})
    assert "Brumal" not in repr([shop.collections(), shop.records()])
    assert shop.records(Match(("brumal",), ("label", "private"))) == []
    assert (shop.records(staff=True)[0].private, shop.records()[0].price) == ({"Marca": "Brumal"}, Money(900, "USD"))
    assert (shop.records()[-1].fields["Marca"], shop.records()[-1].price) == ("Sol", Money(90000, None))


def test_a_list_that_names_no_currency_is_in_that_of_the_others(shop):
    shop.sync({"a.csv": "Producto,Precio\nPala,20 €\n", "b.csv": "Producto,Precio\nPico,9\n"})
    assert [record.price for record in shop.records()] == [Money(9, "EUR"), Money(20, "EUR")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("lista 2025.csv", "lista 2026.csv"),
        ("precios_2026-03-01.csv", "precios_2026-11-15.csv"),
        ("precios diciembre.csv", "precios enero.csv"),
        ("tarifa marzo 2026.csv", "tarifa octubre 2026.csv"),
        ("lista vieja.csv", "lista.csv"),
    ],
)
def test_the_newer_list_wins_and_the_owner_is_told(shop, old, new):
    shop.sync({old: "Producto,Precio,URL\nMartillo,6000,https://t.example/m\nPala,9000,https://t.example/p\n"})
    former = shop.records()[0].id
    (problem,) = shop.sync({new: "Producto,Precio\nMARTILLO,12000\n"}).problems
    assert f'for 1 product (MARTILLO). Those of "{new}" are used' in problem
    assert shop.prices() == [("Pala", None, 9000), ("MARTILLO", None, 12000)]
    with shop.resources.library() as library:
        (record,) = library.index.records([former])
    assert (record.id, record.price.amount, record.url) == (former, 12000, "https://t.example/m")


def test_a_list_may_give_its_date_in_its_heading(shop):
    dated = "Precios vigentes desde el {}\n\nProducto,Precio\nMartillo,{}\n"
    shop.sync({"a.csv": dated.format("1/3/2025", 6000), "b.csv": dated.format("1/2/2026", 12000)})
    assert shop.prices() == [("Martillo", None, 12000)]


def test_with_no_newer_list_both_prices_are_shown_and_an_agreed_one_once(shop):
    lists = {"centro.csv": "Producto,Precio\nPala,100\nPico,50\n", "norte.csv": "Producto,Precio\nPala,120\nPico,50\n"}
    (problem,) = shop.sync(lists).problems
    assert "for 1 product (Pala). Both are shown" in problem
    assert shop.prices() == [("Pico", None, 50), ("Pala", "centro", 100), ("Pala", "norte", 120)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Producto,Marca,Precio\nPala,Sur,100\n", "Producto,Marca,Precio\nPala,Sol,120\n"),
        (
            "Marca,Modelo,Año,Km,Precio\nFiat,Uno,2010,90000,100\n",
            "Marca,Modelo,Año,Km,Precio\nFiat,Uno,2010,70000,120\n",
        ),
    ],
)
def test_namesakes_that_differ_are_no_conflict(shop, first, second):
    assert shop.sync({"a 2025.csv": first, "a 2026.csv": second}).problems == []
    assert [amount for _, _, amount in shop.prices()] == [100, 120]


def test_tables_of_other_kinds_stay_apart(shop):
    files = {
        "a.csv": TOOLS,
        "reparto.csv": "Zona,Precio\nCentro,500\n",
        "casas.csv": "Título,Dormitorios,Precio\nCasa,3,900\n",
        "cartas.csv": "Título,Fecha,Autor\nCarta,1920,Paz\n",
        "recetas.csv": "Nombre,Ingredientes,Dificultad\nPan,harina,baja\n",
    }
    shop.sync(files)
    assert shop.collections().keys() == files.keys()
    shop.sync({"fotos.csv": "Título,Fecha\nPuerto,1931\n"})
    assert [part.name for part in shop.collections()["archive"].parts] == ["cartas.csv", "fotos.csv"]


def test_a_refused_export_keeps_its_rows_while_the_other_tables_change(shop):
    shop.sync({"a.csv": TOOLS, "b.csv": GARDEN})
    before = shop.records()[:2]
    shop.sync({"b.csv": "", "a.csv": TOOLS.replace("12000", "13000")})
    assert (shop.records()[:2], shop.prices()[2]) == (before, ("Martillo", None, 13000))
    shop.sync({"a.csv": None})
    assert [record.title for record in shop.records()] == ["Tijera", "Pala"]
    shop.sync({"b.csv": GARDEN.replace("900", "950")})
    assert (list(shop.collections()), shop.prices()[0]) == (["b.csv"], ("Tijera", None, 950))
