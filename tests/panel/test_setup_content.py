"""The first two steps: uploads, and the switches."""

import io

import lxml.html
import openpyxl
import pytest
from websites import page as web_page

from tertulia.core.settings import load_settings

PRICES = "Producto,Precio,Color\n" + "".join(f"Farol {n},{n}00,verde\n" for n in range(1, 9))


def names(folder):
    return sorted(str(it.relative_to(folder)) for it in folder.rglob("*"))


def switches(shop):
    """Return the form of each switch and whether it is on, by its name."""
    buttons = shop.page("/admin/setup/review").xpath("//*[@role='switch']")
    return {
        it.get("aria-label").removeprefix("Mostrar "): (dict(it.getparent().fields), it.get("aria-checked") == "true")
        for it in buttons
    }


def turn(shop, name):
    form, was_on = switches(shop)[name]
    for _ in range(2):
        response = shop.submit("/admin/setup/review", **form)
        assert response.status_code == 303, (name, shop.alerts(response))
    assert switches(shop)[name][1] is not was_on


def test_an_upload_answers_at_once_and_a_new_version_replaces_it(shop):
    assert shop.upload({"C:\\fakepath\\an\u0303o #2.csv": PRICES}).status_code == 303
    assert "$300" in shop.say("precio del farol 3")["response"]
    shop.upload({"año #2.csv": PRICES.replace(",300,", ",350,")})
    assert "$350" in shop.say("precio del farol 3")["response"]
    turn(shop, "Color")
    shop.submit("/admin/setup/files/remove", name="año _2.csv")
    assert "Farol" not in shop.say("precio del farol 3")["response"]
    assert shop.upload({"año #2.csv": "Producto,Precio\nVela,10\n"}).status_code == 303
    assert "$10" in shop.say("precio de la vela")["response"]


def test_no_upload_is_settings_or_code_or_lands_elsewhere(serve, tmp_path):
    shop = serve('[assistant]\nwording = "Frases.json"', {"Frases.json": "{}", "sub.md/a.txt": "Hola."})
    (outside := tmp_path / "fuera.md").write_text("intacto")
    (shop.folder / "enlace.md").symlink_to(outside)
    before = names(shop.folder)
    refused = [
        *("tertulia.toml", "TERTULIA.toml.txt", "tertulia.txt", "tertulia (1).toml.txt", "../tertulia.toml"),
        *("frases.json", "stories.yaml", "mia.py", "a.js", "a.php.txt", "package.json", "hugo.json", "config.json"),
        *(".htaccess", ".oculto.md", "..", "sub.md", "enlace.md", "nul.txt", "ñ" * 120 + ".md", "a.md ."),
    ]
    response = shop.upload(dict.fromkeys(refused, '[assistant]\ntools = ["mia.py"]') | {"vacío.csv": ""})
    assert len(shop.alerts(response)) == len(refused) + 1 and names(shop.folder) == before
    for name in (*refused, "../fuera.md", "sub.md/a.txt"):
        assert shop.submit("/admin/setup/files/remove", name=name).status_code == 422
    shop.upload(dict.fromkeys(["../uno.md", f"{tmp_path}/dos.md", "..\\..\\tres.md"], "Un texto."))
    assert names(shop.folder) == sorted([*before, "uno.md", "dos.md", "tres.md"])
    assert (outside.read_text(), list(tmp_path.glob("*.md"))) == ("intacto", [outside])


def test_a_file_may_be_larger_than_other_bodies_and_a_bad_one_is_explained(shop):
    shop.upload({"manual.pdf": b"%PDF" + bytes(2_000_000)})
    assert "manual.pdf Está dañado, o no es un PDF. Expórtalo de nuevo." in shop.read("/admin/setup")[0]


@pytest.mark.parametrize("version", ["Producto,Precio,Color\nFarol 1,150,verde\n", "Producto,Precio\nFarol 1,150\n"])
def test_a_version_that_lost_rows_or_columns_waits_for_the_owner(shop, version):
    shop.upload({"faroles.csv": PRICES, "otros.csv": PRICES.replace("Farol", "Banco").replace("Color", "Tono")})
    turn(shop, "Color")
    shop.upload({"faroles.csv": version, "otros.csv": "Producto,Precio,Tono\nBanco 1,5,verde\n"})
    assert "$100" in shop.say("precio del farol 1")["response"]
    (row,) = shop.read("/admin/setup", "//li[.//span='faroles.csv']")
    assert "Se sigue usando la versión anterior" in row and "usar esta versión" in row
    assert shop.submit("/admin/setup/files/accept", name="faroles.csv").status_code == 303
    assert "$150" in shop.say("precio del farol 1")["response"]
    assert "$100" in shop.say("precio del banco 1")["response"]


def test_each_column_has_its_reason_and_a_switch_that_keeps_comments(serve):
    shop = serve("# Mis notas\n", {"feria.csv": "Producto,Precio,Coef\nBalde,4500,1.7\n"})
    (row,) = shop.read("/admin/setup/review", "//li[.//span='Coef']")
    assert row == "Coef 1.7 Su encabezado habla de compras o de ganancias. Oculto"
    assert "Zorzal" not in shop.read("/admin/setup/review", "//*[@class='samples']")[0]
    turn(shop, "Proveedor")
    assert "Zorzal" in str(shop.say("busco una maceta"))
    turn(shop, "Proveedor")
    assert "Zorzal" not in str(shop.say("busco una maceta"))
    assert "# Mis notas" in (shop.folder / "tertulia.toml").read_text()


def test_a_switch_that_would_spoil_a_file_is_put_back(serve):
    shop = serve(is_empty=True)
    shop.upload({"a.csv": "Producto,Precio\nBalde,4500\n"})
    (alert,) = shop.alerts(shop.submit("/admin/setup/review", **switches(shop)["Producto"][0]))
    assert "No se cambió nada. Hace falta una columna visible con el nombre" in alert
    assert "4.500" in shop.say("precio del balde")["response"]


@pytest.mark.parametrize("name", ["!notas [1].txt", "a/notas.txt"])
def test_a_file_in_doubt_is_released_alone_and_hidden_again(serve, name):
    shop = serve(files={name: "La clave de la alarma es 4471.", "b/notas.txt": "La clave de la alarma es 9902."})

    def published():
        with shop.store.index() as index:
            return {name for name, state in index.files().items() if state.documents} - {"pagos.md", "riego.md"}

    turn(shop, name)
    assert published() == {name}
    turn(shop, name)
    assert published() == set() and switches(shop)["riego.md"][1]
    turn(shop, name)


@pytest.mark.parametrize("settings", ['exclude = ["*.md"]', 'include = ["*.csv"]'])
def test_a_switch_overrules_a_programmers_pattern_for_one_file(serve, settings):
    shop = serve(f"[content]\n{settings}")
    turn(shop, "riego.md")
    assert not switches(shop)["pagos.md"][1]


def test_a_table_of_people_a_sheet_and_a_documents_column_have_switches(shop):
    book, file = openpyxl.Workbook(), io.BytesIO()
    people = book.create_sheet("Reparto")
    for sheet, rows in ((book.active, ["Producto,Precio", "Vela,10"]), (people, ["Nombre,Dirección", "Pocha,Sur 12"])):
        for row in rows:
            sheet.append(row.split(","))
    book.save(file)
    table = "# Abonos\n\n| Abono | Precio | Costo |\n| - | - | - |\n| Humus | $900 | $350 |\n"
    shop.upload({"libro.xlsx": file.getvalue(), "gente.csv": "Nombre,Dirección\nTito,Sur 1\n", "abonos.md": table})
    assert "Parece una lista de personas" in shop.read("/admin/setup/review", "//li[.//span='gente.csv']")[0]
    for name in ("libro.xlsx#Reparto", "gente.csv", "Costo"):
        assert not switches(shop)[name][1]
        turn(shop, name)
        turn(shop, name)


def test_settings_that_the_content_refuses_are_put_back(serve):
    written = '[content]\nexclude = ["/a.csv"]\n[tables."a.csv".columns]\nCosto = {private = true}\n'
    shop = serve(written, {"a.csv": PRICES})
    response = shop.submit("/admin/setup/review", **switches(shop)["a.csv"][0])
    assert "No se cambió nada. La configuración nombra la columna «Costo»" in shop.alerts(response)[0]
    assert (shop.folder / "tertulia.toml").read_text() == written


def test_a_files_text_stays_text(shop):
    odd = "<img src=x onerror=alert(1)>{0}"
    shop.upload({f"{odd}.csv": f"Producto,Precio,{odd}\n{odd},10,{odd}\n"})
    for path in ("/admin/setup", "/admin/setup/review", "/admin/content"):
        page = shop.page(path)
        assert "alert(1)" in lxml.html.tostring(page, encoding=str) and page.xpath("//img | //*[@onerror]") == []


def test_an_address_is_added_once_its_pages_have_switches_and_it_is_removed(serve, web):
    site = web.site({"/": web_page("Podas", "<p>Los rosales se podan en julio.</p>")})
    shop = serve(
        f'# Mía\n[[sources]]\nurl = "{web.site({"/": "<p>Hola.</p>"}, "otra.example").url}"  # la de siempre\n'
    )
    assert (
        "No hay nada en esa dirección" in shop.alerts(shop.submit("/admin/setup/address", address=f"{site.url}/no"))[0]
    )
    for _ in range(2):
        assert shop.submit("/admin/setup/address", address=site.url).status_code == 303
    assert [it.public_only for it in load_settings(shop.folder).sources] == [False, True]
    shop.eventually(lambda: not shop.get("/admin/setup/progress", headers=shop.staff).json()["is_reading"])
    for is_public in (True, False):
        assert ("en julio" in shop.say("¿cuándo se podan los rosales?")["response"]) is is_public
        turn(shop, f"{site.name}/index.html")
    shop.submit("/admin/setup/address/remove", url=site.url)
    assert "julio" not in shop.say("¿cuándo se podan los rosales?")["response"]
    assert "# la de siempre" in (shop.folder / "tertulia.toml").read_text()
