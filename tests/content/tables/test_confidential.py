import pytest

from tertulia.core.settings import TableSettings

ORDERS = {
    "shopify": "Name,Email,Financial Status,Total,Lineitem name,Lineitem price,Billing Name,Shipping Address1\n"
    "#1001,a@x.example,paid,3000,Mate,1500,Ana Gil,Mitre 123",
    "woocommerce": "Order Number,Order Status,Order Date,First Name (Billing),Item Name,Item Cost\n"
    "7,completed,2025-01-02,Ana,Mate,1500",
    "woocommerce in spanish": "Número de pedido,Estado del pedido,Nombre (facturación),Nombre del artículo\n"
    "7,Completado,Ana,Mate",
    "tiendanube": "Número de orden;Email;Estado de la orden;Total;Nombre del comprador;Nombre del producto\n"
    "101;a@x.example;Abierta;3000;Ana Gil;Mate",
    "mercado libre": "# de venta,Fecha de venta,Unidades,Total (ARS),Título de la publicación,Comprador,Domicilio\n"
    "2000001,2025-01-02,1,1500,Mate,Ana Gil,Mitre 123",
    "by customer": "Fecha,Cliente,Producto,Cantidad,Precio\n2025-01-02,Gil,Mate,2,1500",
    "by name": "Fecha,Nombre,Producto,Precio,Dirección\n2025-01-02,Ana Gil,Mate,1500,Mitre 123",
    "with a total": "Producto,Precio,Total,Nombre\nMate,1500,3000,Ana Gil",
    "of cars": "Marca,Modelo,Km,Precio,Comprador,Fecha de venta\nFiat,Uno,90000,5000,Ana Gil,2025-01-02",
}
OTHERS = {
    "debtors": "Nombre,Apellido,Email,Teléfono,Dirección,Ciudad,Deuda\nAna,Gil,a@x.example,1155551111,Mitre 1,Salta,9",
    "contacts": "Nombre,Teléfono,Ciudad\nAna Gil,1155551111,Salta\nYésica Paz,1155551112,Lima",
    "addresses": "Apellido y nombre,DNI,Domicilio\nGil Ana,30111222,Mitre 123",
    "shopify": "First Name,Last Name,Email,Total Spent\nAna,Gil,a@x.example,10",
    "payroll": "Legajo,Empleado,Puesto,Sueldo\n1,Gil,Cajera,900000",
    "suppliers": "Proveedor,Rubro,CUIT,Teléfono\nAcme,Macetas,30-11122233-4,1155551111",
    "visits": "Fecha,Hora,Paciente,Teléfono,Servicio,Precio\n2025-01-02,10:00,Gil,1155551111,Limpieza,900",
    "members": "Nombre,Apellido,Email,Actividad,Precio\nAna,Gil,a@x.example,Yoga,900",
    "no header": "Ana,Gil,a@x.example,Salta\nLuis,Paz,l@x.example,Lima",
    "form": "Marca temporal,Nombre,Correo electrónico,Opinión\n2025-01-02,Yésica,y@x.example,Mal",
    "tabs": "Nombre,Debe\nPepe,500",
    "firms": "Razón social,CUIT,Dirección,Saldo\nAcme SA,30-11122233-4,Mitre 1,9000",
    "parcels": "Destinatario,Dirección,Teléfono\nAna Gil,Mitre 1,1155551111",
    "nicknames": "Nombre,Dirección,Teléfono\nLa Tana,Los Aromos 123,11 5555-0101\nCacho,Belgrano 456 2B,11 5555-0102",
    "a round": "Vecino,Domicilio,Detalle\nPocha,Sarmiento 12,tocar el timbre\nCacho,Belgrano 456,",
    "streets": "Para,Parada,Lleva\nChela,Lavalle 1432,tarta\nEl Ruso,Pasaje Tilos 88,guiso",
    "till": "Fecha,Concepto,Ingreso,Egreso\n2025-01-02,Pago a Gil,,300",
    "bank": "Fecha,Concepto,Débito,Crédito,Saldo\n2025-01-02,Pago a Gil,100,,900",
    "passwords": "Nombre,Usuario,Contraseña\nBanco,tienda,gato9876",
}
PUBLIC = [
    ("ventas.csv", "Título,Dirección,Ambientes,Precio,Fecha,Propietario,Teléfono\nCasa,Mitre 1,3,900,2025-01-02,Gil,1"),
    ("ventas.csv", "Producto,Precio,Cantidad\nMate,1500,3"),
    ("precios para clientes.csv", "Producto,Precio,Costo\nMate,1500,900"),
    ("cuidado personal.csv", "Producto,Marca\nJabón,Sol"),
    ("gastos de envío.csv", "Nombre,Plazo,Costo\nCentro,24 h,900"),
    ("t.csv", "Nombre,Dirección,Teléfono\nFarmacia del Sol,Mitre 123,1155551111"),
    ("t.csv", "Nombre,Dirección,Horario\nCentro,Mitre 123,lunes a viernes"),
    ("t.csv", "Título,Dónde\nPlano,Tomo 12\nCarta,Tomo 14"),
    ("t.csv", "Sucursal,Dirección,Teléfono\nNorte,Mitre 123,1155551111"),
    ("puntos de venta.csv", "Nombre,Dirección,Teléfono,Email\nEl Tornillo,Mitre 123,1155551111,t@x.example"),
    ("t.csv", "Nombre,Rubro,Dirección,Teléfono\nJuan Valdez,Café,Mitre 123,1155551111"),
    ("t.csv", "Nombre,Apellido,Especialidad,Teléfono\nAna,Gil,Pediatría,1155551111"),
    ("t.csv", "Nombre,Apellido,DNI,Domicilio,Fecha de desaparición\nAna,Gil,5111222,Mitre 123,1977-03-02"),
    ("empleados.csv", "Nombre,Apellido,Año,Sueldo\nAna,Gil,1921,90"),
    ("t.csv", "Título,Fecha,Vendedor,Comprador,Precio\nVenta de un solar,1821,Paz,Gil,90"),
    ("t.csv", "Producto,Precio,Cantidad,Cliente\nMate,1500,3,Gil\nPala,900,1,\nTaza,700,2,"),
    ("t.csv", "Proveedor,Producto,Precio,Teléfono\nAcme,Mate,1500,1155551111"),
    ("t.csv", "Curso,Nombre y apellido,Email,Fecha,Precio\nPoda,Ana Gil,a@x.example,2025-01-02,900"),
    ("t.csv", "Nombre,Especie,Teléfono\nJuan Carlos,Gato,1155551111"),
    ("t.csv", "Nombre,Precio,Cantidad,Teléfono proveedor\nRosa china,900,3,1155551111\nMargarita blanca,700,2,"),
    ("t.csv", "Título,Ciudad,Sueldo,Email\nCajero,Salta,900000,a@x.example"),
]
GOODS = [["Producto", "Precio"], ["Pala", 350]]


@pytest.mark.parametrize("name", ["pedidos.csv", "orders.csv", "ventas.csv", "datos.csv"])
@pytest.mark.parametrize("kind", ORDERS)
def test_orders_are_never_a_catalogue_nor_prose(read, kind, name):
    reading = read(f"Entregar a Gil antes del lunes.\n\n{ORDERS[kind]}", name)
    assert {table.collection.holds for table in reading.tables} <= {"orders"}
    assert reading.documents == []


@pytest.mark.parametrize("kind", OTHERS)
def test_people_and_accounts_are_left_out_whatever_the_name(read, said, kind):
    reading = read(OTHERS[kind])
    assert (reading.tables, reading.documents) == ([], [])
    assert 'set holds = "catalogue" under [tables."t.csv"]' in said(reading)


def test_nested_orders_are_left_out(read):
    order = {"id": 1, "billing": {"first_name": "Ana"}, "line_items": [{"name": "Mate", "price": 9}], "total": 9}
    assert read({"orders": [order, order | {"id": 2}]}).tables == []


@pytest.mark.parametrize(
    "name", ["clientes.csv", "Lista de Proveedores (2).csv", "sueldos_marzo_2025.csv", "Copia de COSTOS.csv"]
)
def test_a_private_name_is_enough_until_the_settings_say_otherwise(read, said, name):
    text = "Nombre,Precio\nPala,350"
    assert read(text, name).tables == []
    assert "its name says that it is private" in said(read(text, name))
    assert read(text, name, holds="catalogue").tables[0].records[0].title == "Pala"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ventas.csv", "Fecha,Producto,Precio\n2025-01-02,Mate,1500"),
        ("clientes mayoristas.csv", "Nombre,Dirección,Teléfono\nEl Tornillo,Mitre 123,1155551111"),
        ("gastos del local.csv", "Fecha,Detalle,Monto\n2025-01-02,Luz,300"),
    ],
)
def test_a_doubtful_name_is_settled_by_the_columns(read, name, text):
    assert read(text, name).tables == []


@pytest.mark.parametrize(("name", "text"), PUBLIC)
def test_what_only_resembles_them_is_read(read, name, text):
    (table,) = read(text, name).tables
    assert table.records and table.collection.holds is None


def test_a_sheet_of_people_needs_its_own_setting_and_renames_nothing(read_book, said):
    sheets = {"Lista": GOODS, "Hoja2": [line.split(",") for line in OTHERS["debtors"].splitlines()]}
    reading = read_book(sheets, settings={"t.xlsx": TableSettings(holds="catalogue")})
    assert ([table.collection.name for table in reading.tables], reading.documents) == (["t.xlsx"], [])
    assert '[tables."t.xlsx#Hoja2"]' in said(reading)
    reading = read_book(sheets, settings={"t.xlsx#Hoja2": TableSettings(holds="catalogue")})
    assert [table.collection.name for table in reading.tables] == ["t.xlsx", "t.xlsx#Hoja2"]


def test_a_private_sheet_is_not_read_for_being_the_last_one_left(read_book):
    people = [line.split(",") for line in OTHERS["debtors"].splitlines()]
    assert read_book({"Costos": GOODS, "Hoja2": people}).tables == []
