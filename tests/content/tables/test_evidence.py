from datetime import UTC, datetime

import pytest

from tertulia.content.files import read_file
from tertulia.content.reading import Origin
from tertulia.content.stamps import Snapshot
from tertulia.content.tables.privacy.embedded import held_back
from tertulia.core.settings import Settings

GOODS = ["Martillo,12000", "Pala,18500", "Taladro,95000"]


def table(name, cells):
    rows = [f'{row},"{cell}"' for row, cell in zip(GOODS, cells.split("|"), strict=True)]
    return "\n".join([f"Producto,Precio,{name}", *rows])


@pytest.mark.parametrize(
    ("name", "cells", "doubt"),
    [
        ("FOB", "7.1|9.9|61", "dealings"),
        ("Se lo compro a", "Olmo|Lenga|Olmo", "dealings"),
        ("Fecha de compra", "2025-01-02|2025-03-04|2025-05-06", "dealings"),
        ("K", "1.69|1.87|1.56", "number"),
        ("Z", "x1,7|x1,9|x1,5", "number"),
        ("Recuento", "137|0|14", "number"),
        ("Rdto. %", "41|46|36", "percentage"),
        ("Sube", "69%|87%|56%", "percentage"),
        ("Viene de", "Aceros Brumal|Forjas Quintral|Aceros Brumal", "name"),
        ("Firma", "BRUMAL|QUINTRAL|BRUMAL", "name"),
        ("Tipo de cuenta", "ferrum s.a.|lenga srl|ferrum s.a.", "name"),
        ("Ojo", "acepta hasta un diez menos||", "remark"),
        ("Para mí", "lento|bien|bien", "dealings"),
        ("Plan", "liquidar||", "remark"),
        ("Plazo de pago", "30 días|60 días|15 días", "dealings"),
        ("Tipo de arreglo", "3|1|2", "number"),
        ("En el galpón", "120 kg|30 kg|8 kg", "number"),
        ("Meses parado", "8|2|14", "number"),
        ("Remito", "0001-00045|0001-00052|0002-00011", "number"),
        ("Alta en sistema", "04/02/2026|11/05/2026|30/08/2026", "tracking"),
        ("Puesto", "Kobayashi|Tanaka|Samsung", "name"),
        ("Cajón", "A-12|B-03|C-7", "number"),
        ("Dueña", "Marta|Yolanda|Gómez", "name"),
        ("Se vende", "poco|mucho|nada", "tracking"),
        ("Reponer", "sí|no|no", "tracking"),
        ("¿Lo pagué?", "sí|no|sí", "tracking"),
        ("Último pedido", "12/03/2026|01/04/2026|15/05/2026", "tracking"),
        ("Link Alibaba", "https://a.example/1|https://a.example/2|https://a.example/3", "link"),
        ("Pendiente", "no reponer|pedir más|", "remark"),
        ("Acogida", "mala|buena|regular", "unexplained"),
        ("Estancado", "sí|no|no", "unexplained"),
        ("Cifra", "MUR|CIE|LAG", "unexplained"),
        ("Qx", "uno|dos|tres", "unexplained"),
        ("Tulgreno", "sí|no|sí", "unexplained"),
        ("Venta", "Buena|Floja|Nula", "unexplained"),
        ("Descripción", "costo 700, lo trae Beto|me costó 9.000|Con maletín", "remark"),
        ("Categoría", "no reponer|se vende mal|no reponer", "remark"),
        ("Estado", "falta pagarle a Ruiz|reclamar a la fábrica|nuevo", "remark"),
        ("Origen", "Distribuidora Lenga|Brumal SRL|Brumal SRL", "name"),
        ("Peso en ventas", "grande|chico|grande", "unexplained"),
    ],
)
def test_what_nothing_explains_beside_a_price_is_held_back_until_released(read, columns, said, name, cells, doubt):
    text = table(name, cells)
    assert (columns(text)[name].doubt, list(read(text).tables[0].records[0].fields)) == (doubt, ["Producto", "Precio"])
    assert f'Column "{name}" is private' in said(read(text))
    assert name in read(text, columns={name: {"private": False}}).tables[0].records[0].fields


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Material", "Acero Forjado|Madera|Plástico"),
        ("Cepa", "Cabernet Sauvignon|Malbec|Carmenere"),
        ("Mango", "madera|fibra de vidrio|goma"),
        ("Empuñadura", "Recta|Curva|Recta"),
        ("Recorrido útil (mm)", "20|35|110"),
        ("Cable", "2 m|3 m|5 m"),
        ("Estuche", "12 puntas|3 puntas|40 puntas"),
        ("Velocidades", "1|2|12"),
        ("% de algodón", "100|80|60"),
        ("Encastre", "M8|M10|SDS"),
        ("Curación", "6 meses|12 meses|3 meses"),
        ("Instructora", "Lorena|Paula|Lorena"),
        ("Bebé", "sí|no|no"),
        ("Trae estuche", "sí|no|no"),
        ("Se usa en", "interior|exterior|interior"),
        ("Flor", "Rosa|Margarita|Azucena"),
        ("Nivel de dificultad", "3|1|5"),
        ("Próxima salida", "12/03/2027|01/04/2027|02/04/2027"),
        ("Manual", "https://a.example/1.pdf|https://a.example/2.pdf|https://a.example/3.pdf"),
        ("Amortiguación", "alta|media|baja"),
        ("Descripción", "No se dobla.|Para bajar y subir tierra.|Bajo costo de uso."),
        ("Estado", "con rayones|poco uso|le falta el cable"),
        ("Origen", "Valle de Uco|China|Hecho en Perú"),
        ("Factura", "Original|Refacturado|Original"),
        ("Peldaños", "3|5|7"),
        ("Plegable", "sí|no|no"),
        ("Lanzamiento", "2019|2021|2024"),
        ("Modo de uso", "Golpear con la cara plana.|Clavar y hacer palanca.|Apoyar antes de encender."),
        ("Sirve para", "clavos, tacos, chapa|tierra, arena|pared, madera"),
    ],
)
def test_a_plain_attribute_needs_no_setting(records, name, cells):
    assert name in records(table(name, cells))[0].fields


def test_a_value_that_the_title_gives_anyway_is_public(records):
    assert records("Producto,Precio,R\nBici R 26,900,26\nBici R 29,990,29")[1].fields["R"] == 29


def test_a_grade_is_not_told_by_a_description_that_has_its_letter(records):
    found = records("Producto,Precio,Descripción,ABC\nPala,900,Hecha a mano,A\nPico,990,Forjado a fuego,A")
    assert found[0].private == {"ABC": "A"}


def test_the_column_that_names_the_rows_is_no_supplier(records):
    (first, _) = records("Excursión,Precio,Opera\nValle Encantado,900,Turismo Ñire\nCerro Negro,700,Turismo Ñire")
    assert (first.title, first.private) == ("Valle Encantado", {"Opera": "Turismo Ñire"})


def test_the_column_that_names_the_rows_is_kept_whatever_it_says(records):
    found = records("Descripción,Precio\nNo pagues más,900\nLa deuda del proveedor,700")
    assert [it.title for it in found] == ["No pagues más", "La deuda del proveedor"]


def test_an_archive_keeps_its_unlisted_columns(records):
    assert records("Título,Fecha,Tirada,Imprenta\nBando,1901,300,Casa Olmo")[0].private == {}


def test_odoo_counts_are_private_stock(records):
    found = records("Cantidad real,Cantidad pronosticada,Nombre,Precio de venta\n0,40,Sartén,29\n137,137,Olla,19")
    assert [(it.availability, list(it.fields)) for it in found] == [
        ("out", ["Nombre", "Precio de venta"]),
        ("in", ["Nombre", "Precio de venta"]),
    ]


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("Producto|Costo|Precio|Proveedor\nPala|$ 7.100|$ 12.000|Brumal", [1, 3]),
        ("Producto|Precio|Coef|Material\nPala|12000|1,7|Acero\nPico|9000", [2]),
        ("Producto|Costo|Proveedor\nPala|7100|Brumal", [1, 2]),
        ("Cliente|Dirección|Teléfono\nPocha|Sarmiento 12|11 5555-0104", [0, 1, 2]),
        ("Servicio|Costo|Plazo\nEnvío al centro|$ 900|24 h", []),
        ("Sucursal|Dirección|Teléfono\nCentro|Mitre 1|11 5555-0104", []),
        ("Proveedor|Precio|Memoria\nNube Sur|5 €|2 GB", []),
        ("Método|Tiempo|Error|Notas\nEuler|1,2|0,01|Es el más simple", []),
        ("|Básico|Completo\nPrecio|$ 5|$ 9", []),
    ],
)
def test_a_table_inside_a_text(text, held):
    header, *rows = (line.split("|") for line in text.splitlines())
    assert list(held_back(header, rows)) == held


def test_a_side_table_gets_the_same_rules(read_book):
    zones = [["Zona", "Precio", "K"], ["Centro", 4500, 1.7], ["Norte", 5200, 1.2]]
    reading = read_book({"Lista": [["Producto", "Precio"], ["Pala", 350]], "Reparto": zones})
    assert [block.text for block in reading.documents[0].blocks] == ["Centro: 4500", "Norte: 5200"]


def test_a_column_in_a_post_needs_no_sign_but_that_of_being_posted(tmp_path):
    def text(front):
        page = f"{front}{table('Ritmo de venta', 'lento|rápido|lento')}".replace('"', "").replace(",", "|")
        page = page.replace("de venta\n", "de venta\n-|-|-\n")
        origin = Origin("a.md", datetime.now(UTC))
        return read_file(Snapshot(tmp_path / "a.md", page.encode()), origin, Settings(), {}).documents[0].blocks[0].text

    assert "lento" in text("---\ntitle: Mi feria\ndate: 2024-03-05\n---\n")
    assert "lento" not in text("")
