import json
import os
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest
from openpyxl import Workbook

from tertulia.content import sync as module
from tertulia.content.sync import sync
from tertulia.core.errors import ContentError, SettingsError
from tertulia.core.records import DOCUMENTS
from tertulia.core.settings import load_settings
from tertulia.store import open_store
from tertulia.store.rows import Selection

HIDE_BRAND = '[tables."shop.csv".columns]\nMarca = {private = true}'


def shop(rows, price=100, extra=""):
    lines = [f"Maceta modelo {row},Sol,{price + row}{extra and ',rojo'}" for row in range(rows)]
    return "\n".join([f"Producto,Marca,Precio{extra and ','}{extra}", *lines])


class Content:
    def __init__(self, root, store):
        self.root, self.store = root, store

    def change(self, files):
        """Write files, or delete those given as None."""
        for name, text in files.items():
            (self.root / name).parent.mkdir(exist_ok=True)
            (self.root / name).unlink() if text is None else (self.root / name).write_text(text, encoding="utf-8")

    def sync(self, files=None, **options):
        self.change(files or {})
        return sync(self.root, self.store, load_settings(self.root), **options)

    def records(self, collection="shop.csv"):
        with self.store.index(staff=True) as index:
            merged = [it.name for it in index.collections().values() if collection in (p.name for p in it.parts)]
            records = index.select(Selection(merged[0] if merged else collection), 10_000)
        return [record for record in records if record.table in ("", collection)]

    def titles(self):
        return sorted(record.title for record in self.records(DOCUMENTS))


@pytest.fixture
def content(tmp_path):
    (tmp_path / "site").mkdir()
    with closing(open_store(tmp_path, tmp_path / "index.db")) as store:
        yield Content(tmp_path / "site", store)


def test_only_changed_files_are_read(content):
    assert content.sync({"a.md": "# A\n\nUno.", "b.md": "# B\n\nDos.", "c.md": "# C\n\nTres."}).read
    os.utime(content.root / "a.md", (1e9, 1e9))
    assert content.sync().read == []
    report = content.sync({"b.md": "# D\n\nDos.", "c.md": None})
    assert (report.read, report.removed, content.titles()) == (["b.md"], ["c.md"], ["A", "D"])


def test_a_settled_file_is_not_even_opened(content, monkeypatch):
    content.change({"a.md": "# A\n\nUno."})
    os.utime(content.root / "a.md", (1e9, 1e9))
    content.sync()
    monkeypatch.delattr(module, "Snapshot")
    assert content.sync().read == []


def test_a_change_of_table_settings_reads_only_that_table(content):
    content.sync({"a.md": "# A\n\nUno.", "shop.csv": shop(4)})
    assert content.sync({"tertulia.toml": HIDE_BRAND}).read == ["shop.csv"]
    assert content.records()[0].fields.keys() == {"Producto", "Precio"}


def test_a_scheduled_post_appears_on_its_date(content):
    post = "---\ntitle: Pronto\ndate: 2031-05-10\n---\n\nYa llegó."
    content.sync({"a.md": post}, now=datetime(2031, 5, 1, tzinfo=UTC))
    assert (content.sync(now=datetime(2031, 5, 9, tzinfo=UTC)).read, content.titles()) == ([], [])
    content.sync(now=datetime(2031, 5, 10, 1, tzinfo=UTC), quick=True)
    assert content.titles() == ["Pronto"]


def test_include_and_exclude_apply_to_what_was_already_read(content):
    content.sync({"a.md": "# A\n\nUno.", "blog/b.md": "# B\n\nDos.", "blog/c.md": "# C\n\nTres."})
    content.sync({"tertulia.toml": '[content]\ninclude = ["blog/"]\nexclude = ["c.md"]'}, quick=True)
    assert content.titles() == ["B"]


def test_broken_files_are_named_and_the_rest_loads(content):
    report = content.sync({"a.pdf": "no", "b.md": "# B\n\nDos.", "c.xml": "<a>", "d.csv": ""})
    assert [problem.partition(": ")[0] for problem in report.problems] == ["a.pdf", "c.xml", "d.csv"]
    assert (content.titles(), content.sync().read) == (["B"], [])


@pytest.mark.parametrize("value", ['"roto \\ud83d"', '"a\\u0000b"', "1" + "0" * 30, "1e999", "NaN"])
def test_odd_values_do_not_stop_a_sync(content, value):
    odd = f'{{"nombre": "Maceta", "precio": {value}, "descripcion": {value}, "proveedor": {value}}}'
    content.sync({"a.json": f"[{odd}, {json.dumps({'nombre': 'Pala', 'precio': 5})}]", "b.md": "# B\n\nDos."})
    assert content.titles() == ["B"]


def test_a_missing_folder_is_not_an_empty_one(content):
    content.sync({"a.md": "# A\n\nUno."})
    content.root.rename(content.root.with_name("moved"))
    with pytest.raises(ContentError, match="does not exist"):
        content.sync()
    assert content.titles() == ["A"]


def test_ids_are_opaque_and_survive_a_change_of_price_and_order(content):
    content.sync({"shop.csv": shop(4)})
    before = {record.title: record.id for record in content.records()}
    header, *rows = shop(4, price=900).splitlines()
    content.sync({"shop.csv": "\n".join([header, *reversed(rows)])})
    assert {record.title: record.id for record in content.records()} == before
    assert content.records()[0].price.amount == 903
    assert all(len(bytes.fromhex(record_id)) == 10 for record_id in before.values())


@pytest.mark.parametrize(("bad", "forced"), [(shop(4), 4), ("", 0), ("<html>Error 500</html>", 0)])
def test_a_bad_export_replaces_a_good_one_only_by_force(content, bad, forced):
    content.sync({"shop.csv": shop(10)})
    (problem,) = content.sync({"shop.csv": bad}).problems
    assert "previous version stays" in problem and "--force" in problem
    assert (content.sync().read, len(content.records())) == ([], 10)
    content.sync(force=True)
    assert len(content.records()) == forced


def test_a_good_export_after_a_bad_one_needs_no_force(content):
    for text in (shop(10), ""):
        content.sync({"shop.csv": text})
    assert (content.sync({"shop.csv": shop(5)}).problems, len(content.records())) == ([], 5)


def test_new_settings_neither_admit_a_bad_export_nor_keep_rows_they_would_hide(content):
    content.sync({"shop.csv": shop(10)})
    (problem,) = content.sync({"shop.csv": shop(2), "tertulia.toml": HIDE_BRAND}).problems
    assert "cut short" in problem and "stays" not in problem
    assert content.records() == []
    content.sync(force=True)
    assert [record.private for record in content.records()] == [{"Marca": "Sol"}] * 2


def test_settings_may_shrink_a_table(content):
    content.sync({"shop.csv": "Producto,Marca,Precio\n" + "".join(f"Maceta,Marca {n},100\n" for n in "ABCDEF")})
    assert len(content.records()) == 6
    assert (content.sync({"tertulia.toml": HIDE_BRAND}).problems, len(content.records())) == ([], 1)


def test_a_table_that_vanishes_is_not_served_and_comes_back_as_guarded_as_before(content):
    content.sync({"shop.csv": shop(10), "tertulia.toml": HIDE_BRAND})
    before = content.records()
    content.sync({"shop.csv": None})
    assert content.records() == []
    assert "cut short" in content.sync({"shop.csv": shop(2)}).problems[0]
    assert content.records() == []
    content.sync({"shop.csv": shop(10, extra="Color")})
    assert [(it.id, it.fields) for it in content.records()] == [(it.id, it.fields) for it in before]


def test_a_later_column_stays_private_until_it_is_listed(content):
    content.sync({"shop.csv": shop(4)})
    assert "new since the first sync" in content.sync({"shop.csv": shop(4, extra="Color")}).problems[0]
    content.sync({"shop.csv": shop(5, extra="Color")}, force=True)
    assert content.records()[0].private == {"Color": "rojo"}
    content.sync({"tertulia.toml": '[tables."shop.csv".columns]\nColor = {private = false}'})
    assert content.records()[0].fields["Color"] == "rojo"


def save_workbook(content, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append(line.split(","))
    book.save(content.root / "shop.xlsx")
    return content.sync()


def test_a_second_sheet_does_not_make_a_new_column_public(content):
    save_workbook(content, Macetas=shop(4))
    save_workbook(content, Macetas=shop(4, extra="Color"), Palas=shop(4).replace("Maceta", "Pala"))
    assert content.records("shop.xlsx#Macetas")[0].private == {"Color": "rojo"}


def test_a_second_sheet_does_not_slip_out_of_the_settings(content):
    save_workbook(content, Macetas=shop(4))
    content.sync({"tertulia.toml": HIDE_BRAND.replace("csv", "xlsx")})
    (problem,) = save_workbook(content, Macetas=shop(4), Palas=shop(4)).problems
    assert 'names no table. Did you mean "shop.xlsx#' in problem
    assert content.records("shop.xlsx#Macetas") == []


def test_an_export_that_no_longer_fits_the_settings_holds_up_nothing_else(content):
    content.sync({"shop.csv": shop(4), "tertulia.toml": HIDE_BRAND})
    (problem,) = content.sync({"shop.csv": shop(5).replace("Marca", "Firma"), "a.md": "# A\n\nUno."}).problems
    assert "no such column" in problem
    assert (content.titles(), len(content.records())) == (["A"], 4)


@pytest.mark.parametrize("name", ["shops.csv", "shop", "shop.csv#Hoja1"])
def test_settings_for_a_table_that_does_not_exist_are_an_error(content, name):
    with pytest.raises(SettingsError, match=rf'\[tables."{name}"\] names no table. Did you mean "shop.csv"\?'):
        content.sync({"shop.csv": shop(4), "tertulia.toml": HIDE_BRAND.replace("shop.csv", name)})
    assert content.records() == []


def test_a_single_file_ignores_the_settings_of_its_neighbours(content):
    content.change({"shop.csv": shop(4), "other.csv": shop(3), "tertulia.toml": HIDE_BRAND})
    content.root /= "other.csv"
    assert content.sync().read == ["other.csv"]


def test_a_sync_that_raises_leaves_the_old_index(content):
    def fail_at_the_end(task, done, total):
        if (task, done) == ("Reading files", total):
            raise KeyboardInterrupt

    content.sync({"a.md": "# A\n\nUno.", "shop.csv": shop(4)})
    with pytest.raises(KeyboardInterrupt):
        content.sync({"a.md": "# B\n\nDos.", "shop.csv": shop(6)}, progress=fail_at_the_end)
    assert (content.titles(), len(content.records())) == (["A"], 4)
    content.sync()
    assert (content.titles(), len(content.records())) == (["B"], 6)


STALLING_SYNC = """
import sys
from pathlib import Path
from tertulia.assistant.resources import Resources

def stall(task, done, total):
    if (task, done) == ("Reading files", total):
        print("written", flush=True)
        sys.stdin.read()

Resources(Path(sys.argv[1]), sys.argv[2], stall).sync()
"""


def test_a_sync_that_is_killed_leaves_the_old_index_and_no_lock(content):
    content.sync({"a.md": "# A\n\nUno.", "shop.csv": shop(4)})
    content.change({"a.md": "# B\n\nDos.", "shop.csv": shop(2_100)})
    command = [sys.executable, "-c", STALLING_SYNC, content.root, content.root.with_name("index.db")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "written\n"
        process.kill()
    assert (content.titles(), len(content.records())) == (["A"], 4)
    content.sync()
    assert (content.titles(), len(content.records())) == (["B"], 2_100)


@pytest.mark.parametrize("name", ["shop (1).csv", "catálogo.csv"])
def test_a_private_column_survives_a_rename_until_the_settings_show_it(content, name):
    content.sync({"shop.csv": shop(4), "tertulia.toml": HIDE_BRAND})
    hidden, gone = content.sync({"shop.csv": None, name: shop(4)}).problems
    assert 'Column "Marca" is private: the settings hide it in "shop.csv"' in hidden
    assert "If it was renamed" in gone
    assert content.records(name)[0].private == {"Marca": "Sol"}
    assert content.sync().read == []
    content.sync({"tertulia.toml": f'{HIDE_BRAND}\n[tables."{name}".columns]\nMarca = {{private = false}}'})
    assert content.records(name)[0].fields["Marca"] == "Sol"


def test_a_copy_hides_what_the_original_does_and_another_table_does_not(content):
    content.sync({"shop.csv": shop(4), "Copia de shop.csv": shop(4), "tools.csv": shop(3).replace("Maceta", "Pala")})
    content.sync({"tertulia.toml": HIDE_BRAND})
    assert content.records("Copia de shop.csv")[0].private == {"Marca": "Sol"}
    assert content.records("tools.csv")[0].private == {}


def test_a_copy_of_the_orders_holds_orders(content):
    settings = '[tables."shop.csv"]\nholds = "orders"'
    content.sync({"shop.csv": shop(4), "shop (1).csv": shop(4), "tertulia.toml": settings})
    with content.store.index() as index:
        assert {table.holds for table in index.collections().values()} == {"orders"}


def test_a_table_that_is_left_out_may_have_settings(content):
    files = {"clientes/shop.csv": shop(4), "tertulia.toml": HIDE_BRAND.replace("shop", "clientes/shop")}
    (problem,) = content.sync(files).problems
    assert "its name says that it is private" in problem
    assert content.records("clientes/shop.csv") == []


@pytest.mark.parametrize(
    "name", ["Sueldos marzo 2025.txt", "clientes.txt", "Chat de WhatsApp con Ana.txt", "Mis contraseñas (1).txt"]
)
def test_a_document_with_a_private_name_is_read_only_if_included(content, name):
    assert content.sync({name: "Uno.", "pedidos.txt": "Dos.", "clientes.md": "Tres."}).read == [
        "clientes.md",
        "pedidos.txt",
    ]
    assert content.sync({"tertulia.toml": f'[content]\ninclude = ["*", "{name}"]'}).read == [name]


@pytest.mark.parametrize(
    ("whole", "cut"),
    [
        ("Producto,Precio,Stock\nMartillo,12000,9\nPala,18500,9\nTaladro,95000,9\n", len("00,9\n")),
        ("Producto,Precio\nMartillo,12000\nPala,18500\nTaladro,95000\n", len("00\n")),
        ("Producto,Precio\nMartillo,12.000\nPala,18.500\nTaladro,95.000", len("00")),
    ],
)
def test_an_export_caught_while_being_written_does_not_replace_the_whole_one(content, whole, cut):
    content.sync({"shop.csv": whole})
    (problem,) = content.sync({"shop.csv": whole[:-cut]}).problems
    assert "ends in the middle" in problem and "previous version stays" in problem
    assert [record.price.amount for record in content.records()] == [12000, 18500, 95000]
    assert content.sync({"shop.csv": whole.replace("95", "97").rstrip()}).problems == []
    assert content.records()[-1].price.amount == 97000


def test_a_stock_that_runs_down_to_zero_is_sold_out(content):
    for count, availability in ((0, "unknown"), (9, "in"), (0, "out")):
        content.sync({"shop.csv": f"Producto,Precio,Stock\nPala,100,{count}\n"})
        assert content.records()[0].availability == availability
