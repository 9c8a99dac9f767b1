"""A sync that writes only what changed must leave what a first index of the same files would."""

import csv
import random
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.content.sync import sync
from tertulia.core.records import DOCUMENTS
from tertulia.core.settings import load_settings
from tertulia.store import open_store
from tertulia.store.rows import Match, Range, Selection
from tertulia.store.sql import records as stored_records
from tertulia.store.sql.ledger import Ledger, compare

GOODS = ["Maceta", "Regadera", "Pala", "Tijera", "Abono", "Manguera"]
KINDS = ["de barro", "de 5 litros", "sin asa", "plegable", "x 2 kg"]
COLUMNS = ["Handle", "Title", "Option1 Name", "Option1 Value", "Variant Price", "Marca", "Stock", "Costo"]
SEARCHES = [
    {},
    {"each_variant": True},
    {"order": (("availability", False), ("price", True))},
    {"required": (Match(("maceta", "barro"), ("title",)),), "ranges": (Range("price", 300),)},
    {"excluded": (Match(("sol",), ("label",)),), "order": (("size", False),)},
    {"required": (Match(("no_asa", "50"), ("text", "private")),)},
]


class Shop:
    """Two tables, which may be merged, and some pages."""

    def __init__(self, folder, seed):
        self.folder, self.chance, self.numbers = folder, random.Random(seed), iter(range(10**6))
        self.tables = {"a.csv": [row for _ in range(25) for row in self.product()]}
        self.pages = {f"{number}.md": self.page() for number in range(4)}
        folder.mkdir()

    def product(self):
        chance, number = self.chance, next(self.numbers)
        title = f"{chance.choice(GOODS)} {chance.choice(KINDS)} {number}"
        colours = chance.sample(["Rojo", "Azul", "Verde"], chance.choice([1, 1, 3]))
        return [[f"p{number}", title, "Color", colour, *self.cells()] for colour in colours]

    def cells(self):
        chance = self.chance
        price = chance.choice([chance.randrange(100, 900)] * 8 + ["", 0])
        return [price, chance.choice(["Sol", "SOL", "Luna", ""]), chance.randrange(6), chance.randrange(45, 55)]

    def page(self):
        return f"# Consejo {next(self.numbers)}\n\nLa {self.chance.choice(GOODS)} {self.chance.choice(KINDS)} dura."

    def change(self):
        chance = self.chance
        rows = chance.choice(list(self.tables.values()))
        at = chance.choice([0, 1, len(rows) - 1, chance.randrange(len(rows))])
        match chance.choice(["cell"] * 4 + ["add", "add", "many", "remove", "move", "twin", "page", "table"]):
            case "cell":
                column = chance.randrange(1, 8)
                rows[at] = [*rows[at][:column], self.product()[0][column], *rows[at][column + 1 :]]
            case "add":
                rows[at + (after := chance.randrange(2)) : at + after] = self.product()
            case "many":
                rows[at:at] = [row for _ in range(6) for row in self.product()]
            case "remove":
                del rows[at]
            case "move":
                rows.insert(chance.randrange(len(rows)), rows.pop(at))
            case "twin":
                rows.append(rows[at])
            case "page":
                self.pages[f"{chance.randrange(6)}.md"] = self.page()
            case "table" if self.tables.pop("b.csv", None) is None:
                self.tables["b.csv"] = [*rows[:2], *(row for _ in range(9) for row in self.product())]

    def write(self):
        for file in self.folder.iterdir():
            file.unlink()
        for name, text in self.pages.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        for name, rows in self.tables.items():
            with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([COLUMNS, *rows])


def holdings(store):
    """Return all that a search can find. The order of pages is that in which they were read."""
    with store.index(staff=True) as index:
        collections = index.collections()
        pages = sorted(index.select(Selection(DOCUMENTS), 100), key=lambda it: it.id)
        found = {
            "collections": collections,
            "pages": [(it, [replace(p, key=0) for p in index.passages_of(it.id, 9)]) for it in pages],
            "stems": index.passage_counts(["macet", "dur", "pal"]),
            DOCUMENTS: [word.word for word in index.words_from(DOCUMENTS, "")],
        }
        for name in collections:
            selections = [Selection(name, **search) for search in SEARCHES]
            found[name] = [(index.count(it), index.select(it, 1_000), index.numbers(it, "price")) for it in selections]
            found[name].append(index.words_from(name, ""))
    return found


def index(folder, store):
    return sync(folder, store, load_settings(folder), force=True)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_the_index_equals_a_fresh_one(database, tmp_path, monkeypatch, seed):
    monkeypatch.setattr("tertulia.store.postgres.packing.FEWEST_ROWS", 45)
    monkeypatch.setattr("tertulia.store.sql.draft._MOST_REVISED", 30)
    shop = Shop(tmp_path / "shop", seed)
    with closing(open_store(tmp_path, database)) as store:
        for step in range(20):
            shop.write()
            index(shop.folder, store)
            with closing(open_store(tmp_path, tmp_path / f"{step}.db")) as fresh:
                fresh.id_key = store.id_key
                index(shop.folder, fresh)
                assert holdings(store) == holdings(fresh), step
            for _ in range(shop.chance.randint(1, 3)):
                shop.change()


@pytest.fixture
def catalogue(database, tmp_path):
    """Yield a store of 300 rows, and what syncs it with one more change to their text."""
    file = tmp_path / "shop" / "a.csv"
    file.parent.mkdir()
    file.write_text("Producto,Precio\n" + "".join(f"Maceta {row},{1000 + row}\n" for row in range(300)))

    def change(old, new):
        file.write_text(file.read_text().replace(old, new))
        index(file.parent, store)

    with closing(open_store(tmp_path, database)) as store:
        index(file.parent, store)
        yield store, change


def test_only_the_changed_rows_are_written_and_their_prices_are_noted(catalogue, monkeypatch):
    (store, change), written, dump = catalogue, [], stored_records.dump_record
    monkeypatch.setattr(stored_records, "dump_record", lambda record: written.append(record.title) or dump(record))
    change("Maceta 7,1007\n", "Pala,800\nMaceta 7,1500\n")
    assert written == ["Pala", "Maceta 7"]
    with store.index() as current:
        assert [(it.before, it.after) for it in current.price_changes(Selection("a.csv"))] == [(1007, 1500)]


def test_a_turn_that_has_begun_keeps_the_old_rows_and_a_failed_switch_changes_none(catalogue, monkeypatch):
    (store, change), dearest = catalogue, Selection("a.csv", order=(("price", True),))
    with store.index() as begun:
        change(",1007", ",1500")
        assert begun.select(dearest, 1)[0].title == "Maceta 299"
    before = holdings(store)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("tertulia.store.sql.revision.recount_words", lambda *_: 1 / 0)
        change(",1008", ",1600")
    assert holdings(store) == before
    change("", "")
    with store.index() as current:
        assert [it.title for it in current.select(dearest, 2)] == ["Maceta 8", "Maceta 7"]


def test_a_sync_opens_each_changed_file_once(tmp_path, monkeypatch):
    files = {"a.csv": "Producto,Precio\nPala,9\n", "b.txt": "Abrimos a las 9.", "c.html": "<p>Cerramos a las 9.</p>"}
    (folder := tmp_path / "site").mkdir()
    opened, open_path = [], Path.open
    with closing(open_store(tmp_path, tmp_path / "index.db")) as store:
        for hour in "87":
            for name, text in files.items():
                (folder / name).write_text(text.replace("9", hour))
            with monkeypatch.context() as patch:
                patch.setattr(Path, "open", lambda it, *a, **k: opened.append(it.name) or open_path(it, *a, **k))
                index(folder, store)
    assert [name for name in opened if name in files] == [*files] * 2


@given(st.lists(st.lists(st.integers(0, 40), min_size=1, unique=True), min_size=2, max_size=6))
def test_keys_follow_the_order_of_the_rows_however_they_are_shuffled(versions):
    ledger = Ledger.first(1, np.array(versions[0]), np.arange(len(versions[0])))
    for marks in versions[1:]:
        if changes := compare(ledger, np.array(marks), np.arange(len(marks)), 100):
            stored = {key: mark for mark, key in zip(*ledger[:2], strict=True) if key not in changes.dropped}
            ledger = changes.ledger
            assert stored.keys().isdisjoint(ledger.keys[changes.added])
            stored |= {ledger.keys[place]: marks[place] for place in changes.added}
            assert [stored[key] for key in sorted(stored)] == marks
