import pytest


def records(reply):
    return [it for it in reply.sources if it.kind == "record"]


def models(reply):
    return [it.fields["Modelo"] for it in records(reply)]


def codes(reply):
    return sorted(int(it.fields["Código de referencia"][2:]) for it in records(reply))


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        ("busco carro de menos de 8 mil", "Spark Fit"),
        ("hasta 8k", "Spark Fit Fiesta"),
        ("entre 12 y 16 mil", "Cruze Corolla Versa"),
        ("tengo 7 lucas", "Spark Fit"),
        ("con menos de 40 mil km", "RAV4 Versa"),
        ("2021 pa arriba", "RAV4 Versa"),
        ("de 2013 a 2015", "Fit Spark Yaris"),
        ("del 2019 en adelante, hasta 18 mil y menos de 60 mil km", "Civic Versa"),
        ("un chebrolet", "Spark Cruze"),
        ("toyota q no sea manual", "Corolla RAV4"),
        ("manuales, ni toyota ni ford", "Spark Versa"),
        ("honda o ford", "Civic Fit Fiesta Ranger"),
        ("menos de 15 mil > automatico", "Corolla Cruze Fit"),
        ("menos de 15 mil > automatico > cual tiene menos km de esos", "Cruze"),
        ("toyota automático > mejor manual", "Yaris Hilux"),
        ("toyota > que no sea rojo > sin diésel", "Corolla RAV4"),
        ("toyota automático > no, perdón, honda", "Civic Fit"),
        ("toyota de menos de 10 mil > y hasta 15 mil?", "Yaris Corolla"),
        ("toyota de menos de 10 mil > sin importar el precio", "Corolla Yaris Hilux RAV4"),
        ("toyota rojo > de cualquier color", "Corolla Yaris Hilux RAV4"),
        ("toyota automático > empecemos de nuevo > ford", "Fiesta Ranger"),
        ("toyota > el más nuevo", "RAV4"),
        ("el segundo más barato", "Fit"),
        ("los 3 más baratos", "Spark Fit Fiesta"),
        ("toyota > el más caro > uno más barato", "Corolla Yaris RAV4"),
        ("nissan > el de menos kilómetros", "Versa"),
        ("toyota > automático > quita lo último", "Corolla Yaris Hilux RAV4"),
        ("toyota > automático > blanco > deshacer > deshacer", "Corolla Yaris Hilux RAV4"),
        ("toyota de menor a mayor precio > el segundo", "Corolla"),
        ("toyota de menor a mayor precio > el último", "Hilux"),
        ("toyota de menor a mayor precio > compara el primero y el tercero", "Yaris RAV4"),
        ("compara el civic con el corolla", "Civic Corolla"),
        ("honda > diésel > automático", "Civic Fit"),
        ("ford > hola > gracias > el manual", "Fiesta"),
    ],
)
def test_a_search_is_edited_turn_by_turn(talk, messages, found):
    assert sorted(models(talk("cars", messages))) == sorted(found.split())


def test_a_list_shows_five_with_the_true_total_and_its_filters(talk):
    reply = talk("cars", "autos de menos de 20 mil, del más barato al más caro")
    assert models(reply) == ["Spark", "Fit", "Fiesta", "Yaris", "Cruze"]
    assert reply.search.filters == [{"field": "Precio", "op": "lt", "value": 20_000}]
    assert (reply.search.total, reply.search.order) == (9, {"field": "Precio", "direction": "asc"})
    assert "9" in reply.response.partition("\n")[0] and "20.000" in reply.response


@pytest.mark.parametrize("more", ["¿hay otros?", "ver más", "sí", "dale"])
def test_more_brings_only_what_was_not_shown(talk, more):
    first, second = talk("cars", "automáticos"), talk("cars", f"automáticos > {more}")
    assert len({*models(first), *models(second)}) == 7 and len(models(second)) == 2
    assert not talk("cars", f"automáticos > {more} > ¿hay otros?").sources


@pytest.mark.parametrize(
    ("messages", "has"),
    [
        ("corolla > ¿cuántos km tiene?", "60.000"),
        ("corolla > ¿de qué color es?", "Blanco"),
        ("ordena los honda por precio > ¿qué color tiene el primero? > ¿y el segundo?", "Gris"),
        ("¿de qué color es? > el civic", "Gris"),
        ("sentra > ¿cuántos km tiene?", "no figura"),
        ("corolla > ¿cuántas puertas tiene?", "no figura"),
        ("corolla > ¿tuvo choques?", "no figura"),
        ("toyota > ¿cuántos son?", "4"),
        ("¿cuántos toyota hay? > ¿y ford?", "2"),
        ("toyota con portaesquís", "portaesquís"),
        ("tienen ferrari?", "ferrari"),
    ],
)
def test_the_response_has_what_was_asked(talk, messages, has):
    assert has.lower() in talk("cars", messages).response.lower()


def test_no_match_names_a_condition_to_relax_and_takes_yes_or_no(talk):
    failed = talk("cars", "honda diésel")
    assert (failed.outcome, failed.sources, failed.search.total) == ("declined", [], 0)
    accepted = talk("cars", "honda diésel > sí")
    assert sorted(models(accepted)) in (["Civic", "Fit"], ["Hilux", "Ranger"])
    assert not talk("cars", "honda diésel > no").sources


@pytest.mark.parametrize("messages", ["honda > el quinto", "el segundo", "deshacer", "sí", "compáralos"])
def test_pointing_at_nothing_cites_nothing(talk, messages):
    assert not talk("cars", messages).sources


def test_the_subject_outlives_a_change_of_part(talk):
    reply = talk("garage", "¿Cuánto sale cambiar las llantas del Corolla? > ¿y el parabrisas?")
    assert [it.price.amount for it in records(reply)] == [700]


def test_each_message_goes_to_the_table_or_to_the_pages(talk):
    assert "de 9 a 18" in talk("mixed", "toyota > ¿cuándo abren?").response
    assert sorted(models(talk("mixed", "toyota > ¿cuándo abren? > solo automáticos"))) == ["Corolla", "RAV4"]


@pytest.mark.parametrize(
    ("messages", "found"),
    [
        ("huelga", [1, 2, 3, 4, 5]),
        ("huelga 1973", [1]),
        ("huelga 1973 > no me sirven > quiero de 1975 a 1980", [2, 3]),
        ("huelga en los 80", [4]),
        ("huelga 1984", [4]),
        ("huelga antes de 1975", [1]),
        ("documentos del siglo 18", [7]),
        ("huelga > solo cartas", [1, 5]),
        ("huelga > que no sean cartas ni fotos", [2, 4]),
        ("huelga > en realidad quiero acueducto 1990", [6]),
        ("huelga 1973 > ahora busco la vendimia", [8]),
        ("acueducto > el más antiguo", [7]),
    ],
)
def test_an_archive_is_searched_by_topic_period_and_type(talk, messages, found):
    assert codes(talk("archive", messages)) == found


def test_more_by_the_author_of_the_second(talk):
    second = records(talk("archive", "huelga de 1970 a 1979"))[1]
    found = records(talk("archive", "huelga de 1970 a 1979 > más del autor del segundo"))
    assert {it.fields["Autor"] for it in found} == {second.fields["Autor"]}
    assert {it.id for it in found} - {second.id}


@pytest.mark.parametrize(
    ("message", "follow_up", "kind", "outcome"),
    [
        ("gracias, estos me sirven", "satisfied", "follow_up_branch", "social"),
        ("no encuentro lo que busco", "unsatisfied", "follow_up_branch", "clarifying"),
        ("no me sirven, quiero informes", "unsatisfied", "search", "answered"),
        ("solo de 1976", "refinement", "search", "answered"),
        ("en realidad quiero acueducto", "refinement", "search", "answered"),
        ("vendimia", "new_search", "search", "answered"),
    ],
)
def test_each_follow_up_takes_its_branch(talk, message, follow_up, kind, outcome):
    reply = talk("archive", f"huelga > {message}")
    assert (reply.intent.follow_up, reply.conversation_type, reply.outcome) == (follow_up, kind, outcome)


def test_entities(talk):
    entities = talk("archive", "informes sobre la huelga de 1975 a 1980").intent.entities
    assert (entities.years, entities.topics, entities.has_new_info) == ([1975, 1980], ["huelga"], True)
    assert [it.lower().rstrip("s") for it in entities.doc_types] == ["informe"]
    assert not talk("archive", "huelga > no me sirven").intent.entities.has_new_info


def test_results_are_marked_new_or_repeated_after_the_first_search(talk):
    assert not {"✨", "🔄"} & set(talk("archive", "huelga 1973").response)
    reply = talk("archive", "huelga 1973 > mejor de 1970 a 1979")
    assert [it.title for it in reply.sources if not it.is_new] == ["Aviso a los socios"]
    assert (reply.response.count("🔄"), reply.response.count("✨")) == (1, 2)
    assert reply.search.overlap > talk("archive", "huelga 1973 > ahora busco la vendimia").search.overlap


def test_a_namesake_is_no_repeat_and_is_told_apart(talk):
    reply = talk("archive", "cobre > ahora busco planos")
    assert [(it.title, it.is_new) for it in reply.sources] == [("Carpeta 001", True)]
    assert all(it in reply.response for it in ("Junta Vecinal", "A-06", "1990", "Planos del acueducto"))


def test_a_date_filter_says_how_many_undated_records_it_left_out(talk):
    assert "1 sin fecha" in talk("archive", "huelga 1973").response
    assert "sin fecha" not in talk("archive", "acueducto 1990").response


@pytest.mark.parametrize("message", ["huelga en 1999", "¿hubo un terremoto?", "¿Existe algo de Juan Pérez?"])
def test_what_an_archive_lacks_is_not_denied(talk, message):
    reply = talk("archive", message)
    assert (reply.outcome, reply.sources) == ("declined", []) and "no significa" in reply.response


PAINTS = """Nombre,Precio,Stock
Pintura blanca 1 l,8,9
Pintura blanca 4 l,25,9
Pintura verde 4 l,26,9
Barniz exterior 4 l,30,9
Lavabo redondo,60,9
Lámpara de luz fría,15,9
Maceta para plantas,4,9
"""
GUIDE = "# Cultivo\n\nLas plantas necesitan una luz suave durante doce horas.\n\nLa cesta va en la tapa de la cubeta."


def after(assistant, *messages):
    reply = assistant.ask(messages[0])
    for message in messages[1:]:
        reply = assistant.ask(message, session_id=reply.session_id)
    return reply


def test_a_filter_after_a_failure_narrows_the_search_on_offer(site):
    reply = after(site({"tienda.csv": PAINTS}), "pintura blanca para exterior", "de 4 litros")
    assert [it.title for it in reply.sources] == ["Pintura blanca 4 l"]


def test_a_new_topic_that_fails_by_itself_is_reported_by_itself(talk):
    reply = talk("archive", "huelga > acueducto entre 1900 y 1920")
    assert (reply.outcome, reply.search.topic) == ("declined", "acueducto")


def test_a_question_in_the_words_of_some_products_reaches_the_pages(site):
    reply = site({"tienda.csv": PAINTS, "guia.md": GUIDE}).ask("q luz necesitan las plantas")
    assert "doce horas" in reply.response


def test_trouble_with_something_that_the_pages_never_mention_is_not_answered_from_them(site):
    reply = site({"tienda.csv": PAINTS, "guia.md": GUIDE}).ask("se me tapa el lavabo")
    assert "Cultivo" not in [it.title for it in reply.sources]


@pytest.mark.parametrize("message", ["me llevo 2", "llevo dos unidades"])
def test_taking_a_number_of_the_product_in_view_reserves_them(site, message):
    assert "2 × **Lavabo redondo**" in after(site({"tienda.csv": PAINTS}), "lavabo", message).response


def test_places_in_a_list_are_no_prices_when_there_is_no_list(talk):
    reply = talk("cars", "diferencia entre el 1 y el 2")
    assert (reply.outcome, reply.sources) == ("clarifying", [])


@pytest.mark.parametrize("message", ["¿aceptan mi coche como parte de pago?", "quiero vender mi coche"])
def test_terms_of_sale_are_no_search(site, contents, message):
    header, *rows = contents["cars"]["autos.csv"].splitlines()
    lines = [f"{header},Concesionario", f"{rows[0]},Pagos del Sur", *(f"{row},Motor Norte" for row in rows[1:])]
    reply = site({"autos.csv": "\n".join(lines)}).ask(message)
    assert (reply.outcome, reply.sources) == ("declined", [])


def test_a_question_about_the_car_does_not_repeat_the_last_tool(site):
    rows = "".join(
        f"Seat,Ibiza,2018,{at}0000,900{at},{'Sin' if at > 1 else 'Con'} financiación\n" for at in range(1, 6)
    )
    lot = site({"autos.csv": f"Marca,Modelo,Año,Km,Precio,Financiación\n{rows}"})
    reply = after(lot, "el ibiza más barato", "es buen precio?", "se puede financiar")
    assert "Con financiación" in reply.response and "mediana" not in reply.response
    assert "financiación: Con" not in lot.ask("ibiza con financiación").response


def test_wanting_to_see_a_car_asks_for_a_visit(talk):
    assert "Dejé pedida la cita" in (reply := talk("cars", "ola busco un civic > quiero ir a verlo")).response
    assert reply.intent.type == "help"


@pytest.mark.parametrize("message", ["busco a mi bisabuela rosa vidal", "info de mi tatarabuela, de apellido vidal"])
def test_an_archive_looks_for_a_relative_by_name(talk, message):
    assert codes(talk("archive", message)) == [4, 6]


def test_a_relative_who_is_not_described_may_still_have_existed(talk):
    response = talk("archive", "busco a mi bisabuelo juan arbeláez").response
    assert "«arbeláez»" in response and "no significa" in response


def test_a_record_is_cited_by_its_code_and_fonds(talk):
    response = talk("archive", "vendimia > como lo cito").response
    assert "A-08" in response and "Prensa Local" in response


def test_a_word_of_a_remark_that_repeats_is_a_topic_and_its_column_is_shown(site):
    remark = "Lomo suelto con manchas y sellos y un mapa plegado al final"
    rows = "".join(f"T-{at},Tomo {at},1850,Actas,{remark if at < 3 else 'Bueno'}\n" for at in range(1, 9))
    header = "Código de referencia,Título,Fechas,Alcance y contenido,Características físicas"
    reply = site({"fondo.csv": f"{header}\n{rows}"}).ask("hay mapas?")
    assert (reply.search.topic, reply.search.filters, reply.search.total) == ("mapas", [], 2)
    assert "mapa plegado" in reply.response
