from typing import get_args

from tertulia.core.datafiles import load_data
from tertulia.core.records import Doubt


def test_the_owner_reads_what_is_held_back_and_where_prices_differ(serve):
    files = {
        "feria.csv": "Producto,Precio,Coef\nPala ancha,4500,1.7\n",
        "reparto.csv": "Nombre,Dirección\nPocha,Sur 12\n",
    }
    shop = serve(files=files)
    people, column = shop.read("/admin/content", "//*[@id='held']/li")
    assert "parece una lista de personas" in people and '[tables."reparto.csv"] holds = "catalogue"' in people
    assert "Columna «Coef»: su encabezado habla de compras" in column and "Coef = { private = false }" in column
    (conflict,) = shop.read("/admin/content", "//p[@class='note warn' and not(@lang)]")
    assert (
        "«precios.csv» y «feria.csv» dan precios distintos para 1 producto (Pala ancha). Se muestran los dos"
        in conflict
    )


def test_every_doubt_has_its_spanish():
    assert load_data("server/panel", "wording")["doubts"].keys() == set(get_args(Doubt))


def test_a_file_that_is_held_back_is_listed_with_its_reason_and_the_line_that_shows_it(shop):
    (shop.folder / "notas.txt").write_text("La clave de la alarma es 4471.", encoding="utf-8")
    shop.eventually(lambda: shop.read("/admin/content", "//*[@id='held']/li"))
    assert shop.read("/admin/content", "//*[@id='held']/li") == [
        'notas.txt Contiene una contraseña o un código de acceso. [content] include = ["*", "notas.txt"]'
    ]
