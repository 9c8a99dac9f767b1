import pytest

from tertulia.core.errors import SettingsError
from tertulia.core.records import Money

BIKES = """
    Placa,Marca,Línea,Modelo,Kilometraje,Valor,Estado
    ABC12D,Yamaha,FZ,2021,12.500 km,$ 8.900.000,Disponible
    ABC13D,Bajaj,Pulsar,2019,45 mil km,$ 7.500.000,Vendida
    ABC14D,AKT,NKD,2015,0,$ 4,Disponible
    ABC15D,AKT,TT,2015,900,$ 5.000.000,Borrador
"""


def test_vehicles(read, said):
    reading = read(BIKES)
    (table,) = reading.tables
    assert table.collection.preset == "cars"
    assert [(r.title, r.date, r.price, r.availability, r.fields.get("Kilometraje")) for r in table.records] == [
        ("Yamaha FZ 2021", "2021", Money(8900000, None), "in", 12500),
        ("Bajaj Pulsar 2019", "2019", Money(7500000, None), "out", 45000),
        ("AKT NKD 2015", "2015", None, "in", None),
    ]
    price = next(column for column in table.collection.columns if column.concept == "price")
    assert (price.low, price.high) == (7500000, 8900000)
    assert 'Column "Valor" is unknown on line 4' in said(reading)
    assert "Left out line 5" in said(reading)


def test_a_change_of_price_or_status_keeps_the_ids(records):
    changed = BIKES.replace("8.900.000", "8.100.000").replace("Vendida", "Disponible")
    assert [record.id for record in records(changed)] == [record.id for record in records(BIKES)]


@pytest.mark.parametrize(
    ("header", "cells", "concept"),
    [
        ("Estado", ["Nuevo", "Usado"], "condition"),
        ("Estado", ["Nuevo León", "Jalisco"], "region"),
        ("Estado", ["Disponible", "Reservado"], "status"),
        ("Ubicación", ["A3", "B1"], "warehouse"),
        ("Ubicación", ["Interior", "Exterior"], "location"),
        ("Disponible", ["12", "0"], "stock"),
        ("Disponible", ["sí", "no"], "in_stock"),
        ("Oferta", ["1", "0"], None),
        ("Bodega", ["Central", "Norte"], "warehouse"),
        ("Bodega,Cepa", ["Norton,Malbec", "Catena,Syrah"], "brand"),
    ],
)
def test_values_and_neighbours_settle_a_header(columns, header, cells, concept):
    found = columns(f"Nombre,Precio,{header}\nUno,100,{cells[0]}\nDos,200,{cells[1]}")
    assert found[header.split(",")[0]].concept == concept


def test_each_row_has_its_own_currency(records):
    flats = records("Tipo,Comuna,Dorm.,Arriendo,Moneda\nCasa,Ñuñoa,3,32,UF\nEstudio,Macul,0,300.000,CLP")
    assert [(r.title, r.price) for r in flats] == [
        ("Casa en Ñuñoa", Money(32, "CLF")),
        ("Estudio en Macul", Money(300000, "CLP")),
    ]
    mixed = records("Nombre,Precio\nA,U$S 280\nB,U$S 300\nC,$ 650.000")
    assert [record.price.currency for record in mixed] == ["USD", "USD", None]


def test_a_sale_counts_only_on_its_days(read):
    reading = read("""
        Name,Regular price,Sale price,Date sale price starts,Date sale price ends
        Past,20,15,,2001-01-01
        Now,20,15,2001-01-01,2099-01-01
        Later,20,15,2098-06-15,
    """)
    assert [record.price.amount for record in reading.tables[0].records] == [20, 15, 20]
    assert reading.read_again_at.year == 2098


def test_stock_gives_availability_and_zeros_say_nothing(records):
    table = "Nombre,Precio,Stock,Alto\n" + "".join(f"N{n},10,{n},0\n" for n in ("4", "3", "0", "-2", "", "agotado"))
    assert [record.availability for record in records(table)] == ["in", "low", "out", "out", "unknown", "out"]
    assert "Alto" not in records(table)[0].fields
    assert records("Nombre,Precio,Stock\nA,10,0\nB,10,0")[0].availability == "unknown"


def test_fields_are_typed(records):
    book, other = records("""
        ISBN,Título,Autor,Año,Págs.,PVP,Novedad,Etiquetas,Editorial,Enlace
        9780000000002,1984,"Paz, Ana",2019,352,"12,95 €",Sí,"novela, clásico",n/a,https://example.com/1
        9780000000019,Otro,Luis Rey,2007,96,"9 €",No,poesía,Sur,javascript:alert(1)
    """)
    assert book.fields == {
        **{"ISBN": "9780000000002", "Título": "1984", "Autor": "Paz, Ana", "Año": 2019, "Págs.": 352, "PVP": 12.95},
        **{"Novedad": True, "Etiquetas": ["novela", "clásico"], "Enlace": "https://example.com/1"},
    }
    assert (book.id, book.date, book.tags, other.url) == ("9780000000002", "2019", ["novela", "clásico"], None)


@pytest.mark.parametrize(
    "table",
    [
        "id,parentId,title\n1,,Archivo\n2,1,Notarial\n3,2,Tomo 12\n4,3,Carpeta 1\n5,1,Judicial",
        'ruta,título\n"Archivo, Notarial, Tomo 12, Carpeta 1",Carpeta 1\n"Archivo, Judicial, Tomo 1",Tomo 1',
        "Fondo,Serie,Tomo,Título\nArchivo,Notarial,12,Carpeta 1\nArchivo,Judicial,1,Carpeta 2",
    ],
)
def test_an_archive_record_knows_its_place(records, table):
    assert {record.title: record.context for record in records(table)}["Carpeta 1"] == "Notarial › Tomo 12"


def test_the_period_is_the_thing_s_own(records):
    found = records("""
        Título,Fecha inicial,Fecha final,Fecha de ingreso
        Al revés,1850,1831,2020-01-01
        Abierto,ca. 1975,s.f,2020-01-01
        Sin fecha,0000,,2020-01-01
    """)
    assert [r.period for r in found] == [("1831-01-01", "1850-12-31"), ("1975-01-01", "1975-12-31"), None]
    assert [r.fields.get("Fecha inicial") for r in found] == [1850, "ca. 1975", None]


def test_the_settings_override_what_was_inferred(read):
    chosen = {
        "Apodo": {"meaning": "title"},
        "Importe X": {"concept": "price"},
        "Stock": {"private": False, "label": "quedan"},
        "Marca": {"private": True},
        "Activo": {"meaning": "ignore"},
    }
    table = "Nombre,Apodo,Importe X,Stock,Marca,Activo\nPala,La fiel,350,7,Sur,no"
    (record,) = read(table, columns=chosen, currency="ARS").tables[0].records
    assert (record.title, record.price, record.private) == ("La fiel", Money(350, "ARS"), {"Marca": "Sur"})
    assert record.fields["Stock"] == 7


def test_a_setting_for_no_column_gives_the_choices(read):
    with pytest.raises(SettingsError, match=r'Did you mean "Precio"\? The choices are Nombre, Precio'):
        read("Nombre,Precio\nPala,350", columns={"Prezio": {"unit": "EUR"}})


def test_a_work_is_not_credited_to_whoever_photographed_it(read):
    table = read("""
        Work Title,Work Agent,Work Type,Work Date,Creator,Date
        Marina,Ana Sol,acuarela [aat:300078925],1990,Luis Foto,2022-07-06
        Bodegón,Eva Mar,óleo [aat:300033799],1985,Luis Foto,2022-07-06
        """).tables[0]
    assert [it.name for it in table.collection.columns if it.concept == "author"] == ["Work Agent"]
    assert [(it.date, it.fields["Work Type"]) for it in table.records] == [("1990", "acuarela"), ("1985", "óleo")]


@pytest.mark.parametrize(
    ("cell", "title"),
    [
        ("Cable <USB> tipo C", "Cable <USB> tipo C"),
        ("Remera <S> <b>lisa</b>", "Remera <S> lisa"),
        ("Taza<br>grande &amp; <A4>", "Taza grande & <A4>"),
    ],
)
def test_a_word_in_angle_brackets_is_no_markup(records, cell, title):
    assert records(f"Producto,Precio\n{cell},1400")[0].title == title


def test_one_date_far_in_the_future_does_not_stretch_a_column(read, said):
    reading = read("Título,Fecha\nCarta,1992\nAfiche,1975\nFolleto,2099")
    (table,) = reading.tables
    assert [record.date for record in table.records] == ["1992", "1975", None]
    assert (table.collection.columns[1].low, table.collection.columns[1].high) == (1975, 1992)
    assert "line 4: 2099 is far in the future" in said(reading)


def test_a_column_of_names_under_an_unknown_header_beats_a_summary(read):
    (table,) = read("""
        Salida,Noches,Precio,Resumen
        Quebrada en otoño,4,498,"Cerros de colores, salinas y pueblos de adobe."
        Esteros en lancha,3,350,"Carpinchos y yacarés, con guía baqueano."
        Glaciares del sur,6,920,"Navegación entre témpanos y caminata sobre el hielo."
    """).tables
    assert (table.records[0].title, table.records[0].summary[:6]) == ("Quebrada en otoño", "Cerros")


def test_a_machine_keeps_the_name_that_says_its_model(read):
    (table,) = read("""
        equipo,marca,modelo,año,potencia_hp,traccion,precio
        Tractor viñatero Surco V40,Surco,V40,2021,40,4x4,21000
        Tractor Surco T90 con pala,Surco,T90,2019,90,4x4,38000
        Desmalezadora de arrastre,Pampa,,2023,,,4000
    """).tables
    assert [it.title for it in table.records][1:] == ["Tractor Surco T90 con pala", "Desmalezadora de arrastre"]
