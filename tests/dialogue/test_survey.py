import pytest

SHOP = "Nombre,Categoría,Precio\nPala ancha,Jardín,9\nRastrillo,Jardín,7\nMartillo,Taller,12\n"
LOT = (
    "Título,Año,Kilómetros,Combustible,Precio\nLand Rover Defender,2015,90000,Diésel,30000\n"
    "Seat Ibiza,2018,50000,Gasolina,9000\nSeat León,2019,40000,Diésel,14000\n"
)
BLOG = {
    f"{at}.md": f"---\ntitle: Nota {at}\ntags: [{tags}]\n---\n\nUn texto cualquiera."
    for at, tags in enumerate(["huerta", "huerta, abejas", "cocina"])
}


@pytest.mark.parametrize(
    ("files", "message", "counts"),
    [
        ({"tienda.csv": SHOP}, "hola q venden?", {"Jardín": 2, "Taller": 1}),
        ({"tienda.csv": SHOP, **BLOG}, "¿Qué hay en el catálogo?", {"Jardín": 2, "Taller": 1}),
        ({"tienda.csv": SHOP, **BLOG}, "de q va el blog", {"huerta": 2, "abejas": 1, "cocina": 1}),
        (BLOG, "q temas tocas", {"huerta": 2, "abejas": 1, "cocina": 1}),
        ({"autos.csv": LOT}, "q tienen", {"Seat": 2, "Land Rover": 1}),
        ({"autos.csv": LOT}, "¿qué marcas tenéis?", {"Seat": 2, "Land Rover": 1}),
    ],
)
def test_the_content_is_summed_up_with_a_way_in(site, files, message, counts):
    ask = site(files).ask
    reply = ask(message)
    assert [it.fields for it in reply.sources] == [counts]
    assert [ask(it, session_id=ask(message).session_id).outcome for it in reply.suggestions] == ["answered"] * len(
        counts
    )


def test_with_nothing_to_sort_by_the_first_records_are_listed(talk):
    assert [it.kind for it in talk("blog", "¿de qué trata este blog?").sources] == ["computed", *["record"] * 3]


def test_makes_in_titles_are_counted_within_the_filters(site):
    ask = site({"autos.csv": LOT}).ask
    reply = ask("q marcas hay", session_id=ask("diésel").session_id)
    assert reply.sources[0].fields == {"Seat": 1, "Land Rover": 1}


def test_a_value_that_is_rare_in_the_table_is_counted_in_a_narrow_search(site):
    rows = "".join(f"Clavo {size} mm,Marca{chr(97 + at // 9)}{at},3\n" for at in range(70) for size in (20, 30))
    ask = site({"tienda.csv": f"Nombre,Marca,Precio\n{rows}Candado chico,Fortín,8\nCandado grande,Yunque,9\n"}).ask
    reply = ask("q marcas hay", session_id=ask("candados").session_id)
    assert reply.sources[0].fields == {"Fortín": 1, "Yunque": 1} and "entre otros" not in reply.response
