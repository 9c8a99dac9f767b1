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
    assert [it.price.amount for it in reply.sources] == [700]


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
