def offers(records):
    return [(r.title, r.context, r.price and r.price.amount, r.availability) for r in records]


def test_tiendanube(read, said):
    header = "Identificador de URL;Nombre;Categorías;Nombre de propiedad 1;Valor de propiedad 1;Precio"
    reading = read(f"""
        {header};Precio promocional;Stock;Mostrar en tienda;Título para SEO
        adulto;Adulto;Perros > Alimento, Ofertas;Peso;3 kg;21,500.00;19,900.00;5;SI;Comprá ya
        adulto;;;Peso;15 kg;89,000.00;;-;;
        viejo;Viejo;Perros;Talle;S;900.00;;2;NO;
        viejo;;;Talle;M;900.00;;2;;
    """)
    (table,) = reading.tables
    assert offers(table.records) == [("Adulto", "3 kg", 19900, "in"), ("Adulto", "15 kg", 89000, "unknown")]
    assert ({record.group for record in table.records}, table.collection.size) == ({"adulto"}, 1)
    columns = {column.name: column for column in table.collection.columns}
    assert (columns["Peso"].meaning, columns["Peso"].values) == ("category", {"3 kg": 1, "15 kg": 1})
    assert set(columns["Categorías"].values) == {"Perros > Alimento", "Perros", "Alimento", "Ofertas"}
    assert "Ignored columns: Título para SEO" in said(reading)


def test_shopify(records):
    header = "Handle,Title,Body (HTML),Vendor,Option1 Name,Option1 Value,Option2 Name,Option2 Value"
    found = records(f"""
        {header},Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src,Status
        tee,Remera,<p>De <b>algodón</b></p>,Sur,Color,Rojo,Talle,M,shopify,2,20,,active
        tee,,,,,Azul,,L,shopify,0,22,,
        tee,,,,,,,,,,,https://example.com/2.jpg,
        cap,Gorra,,Sur,Title,Default Title,,,,0,9,,active
        mug,Taza,,Sur,Title,Default Title,,,,0,9,,draft
    """)
    assert offers(found) == [
        ("Remera", "Rojo / M", 20, "low"),
        ("Remera", "Azul / L", 22, "out"),
        ("Gorra", None, 9, "unknown"),
    ]
    assert (found[1].summary, found[1].fields["Vendor"], found[2].group) == ("De algodón", "Sur", None)


def test_woocommerce(records):
    header = "ID,Tipo,SKU,Nombre,Publicado,¿Existencias?,Inventario,Precio normal,Superior"
    found = records(f"""
        {header},Nombre del atributo 1,Valor(es) del atributo 1
        10,variable,MON,Monstera,1,1,,,,Maceta,"12 cm, 17 cm"
        11,variation,M12,Monstera - 12 cm,1,1,,12,MON,Maceta,12 cm
        12,variation,M17,Monstera - 17 cm,1,0,,24,id:10,Maceta,17 cm
        13,variable,FIC,Ficus,-1,1,,,,Maceta,12 cm
        14,variation,F12,Ficus - 12 cm,1,1,,12,FIC,Maceta,12 cm
    """)
    assert offers(found) == [("Monstera", "12 cm", 12, "in"), ("Monstera", "17 cm", 24, "out")]


def test_a_price_for_each_pack(records):
    found = records("Vino,Precio,Precio caja x 6,Precio x litro\nMalbec,100,550,133\nSyrah,90,,120")
    assert [offer[1:3] for offer in offers(found)] == [("Unidad", 100), ("Caja x 6", 550), (None, 90)]
    assert found[0].group == found[1].group
    assert (found[1].fields["Presentación"], found[1].fields["Precio x litro"]) == ("Caja x 6", 133)


def test_a_lone_price_by_the_kilo_is_the_price(records):
    assert offers(records("Producto,Precio x kg\nNueces,$12.000")) == [("Nueces", None, 12000, "unknown")]


def test_a_product_named_once_for_several_sizes(records):
    found = records("Producto,Tamaño,Precio\nYerba,500 g,12\n,1 kg,22")
    assert [offer[:3] for offer in offers(found)] == [("Yerba", "500 g", 12), ("Yerba", "1 kg", 22)]


def test_woocommerce_products_awaiting_review_and_attributes_out_of_sight(records):
    (blanket,) = records("""
        Name,Published,Regular price,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 2 name,Attribute 2 value(s),Attribute 2 visible
        Silla,2,100,,,,,,
        Manta,1,60,Material,Lana,1,Origen,Saldo de Textil Pérez,0
    """)  # noqa: E501
    assert (blanket.fields["Material"], blanket.private) == ("Lana", {"Origen": "Saldo de Textil Pérez"})
