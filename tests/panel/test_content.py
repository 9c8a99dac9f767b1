def test_the_owner_reads_in_spanish_what_is_held_back_and_where_prices_differ(serve):
    files = {
        "feria.csv": "Producto,Precio,Coef\nPala ancha,4500,1.7\n",
        "baldes.csv": "Producto,Precio\nBalde,10\nHacha,mucho\nRastrillo,10\nCesto,20\n",
        "reparto.csv": "Nombre,Dirección\nPocha,Sur 12\n",
        "notas.txt": "La clave de la alarma es 4471.",
        "roto.json": '{"a": [',
    }
    shop = serve(files=files)
    (text,) = shop.read("/admin/content")
    for said in (
        "No se publica, porque parece una lista de personas",
        "La columna «Coef» no se publica: su encabezado habla de compras",
        "La columna «Precio» queda sin dato en la línea 3: «mucho» no es un número.",
        "notas.txt Contiene una contraseña o un código de acceso.",
        "Su JSON tiene un error en la línea 1.",
        "«precios.csv» y «feria.csv» dan precios distintos para 1 producto (Pala ancha). Se muestran los dos",
    ):
        assert said in text
    assert shop.read("/admin/content", "//*[@lang='en']") == []
