"""Messages as customers write them: with a story around the request, two requests at once, or none."""

import ast
from pathlib import Path

import pytest

from tertulia import dialogue

SHOP = {
    "productos.csv": """Producto,Marca,Descripción,Precio
Taladro percutor 750 W,Ferro,Para hormigón y ladrillo,42000
Taladro compacto 500 W,Lumo,Liviano,29000
Martillo carpintero,Ferro,Mango de fibra,12000
Martillo de goma,Lumo,No marca las baldosas,8000
Pincel fino,Lumo,Cerda natural,2000
Convertidor de óxido,Lumo,Para rejas y chapa oxidada,9000
Lona 21 x 12,Ferro,Reforzada,15000
Lona 12 x 21,Lumo,Liviana,11000
""",
    "info.md": "# La tienda\n\n## Envíos\n\nHacemos envíos a todo el país en 48 horas.\n",
    "tertulia.toml": '[assistant]\ncontact = "hola@tienda.example"\n',
}
DRILLS = ["Taladro compacto 500 W", "Taladro percutor 750 W"]


def records(reply):
    return [it for it in reply.sources if it.kind == "record"]


def titles(reply):
    return sorted(it.title for it in records(reply))


@pytest.fixture
def shop(site):
    assistant = site(SHOP)

    def say(messages):
        session = None
        for message in messages.split(" > "):
            reply = assistant.ask(message, session_id=session)
            session = reply.session_id
        return reply

    return say


def test_a_story_neither_filters_nor_is_echoed(shop):
    reply = shop("hola! los vi en instagram, somos 5 y nos mudamos hace 2 meses, necesito un taladro")
    assert titles(reply) == DRILLS and reply.search.filters == []
    assert "instagram" not in reply.model_dump_json().lower()


def test_a_near_match_is_shown_at_once_and_called_one(shop):
    reply = shop("busco un taladro silencioso")
    assert titles(reply) == DRILLS and "más parecido" in reply.response


def test_a_thing_that_the_catalogue_lacks_is_declined(shop):
    reply = shop("buenas, se me cayó un árbol con la tormenta, tienen motosierras?")
    assert (reply.outcome, reply.sources) == ("declined", [])


def test_a_need_gets_a_suggestion(shop):
    assert titles(shop("necesito algo para una reja oxidada")) == ["Convertidor de óxido"]


def test_two_requests_get_two_answers(shop):
    reply = shop("tienen martillos? y hacen envios al interior?")
    assert titles(reply) == ["La tienda", "Martillo carpintero", "Martillo de goma"]


def test_a_new_subject_drops_the_conditions_and_a_follow_up_keeps_them(shop):
    assert titles(shop("taladro de menos de 30 mil > ahora necesito una lona")) == ["Lona 12 x 21", "Lona 21 x 12"]
    assert shop("martillo ferro > y de menos de 10 mil?").search.total == 0


def test_something_cheaper_than_a_named_product_is_of_its_kind(shop):
    assert titles(shop("precio del martillo carpintero > algo más barato")) == ["Martillo de goma"]


def test_the_sides_of_a_size_keep_their_order(shop):
    assert titles(shop("lona de 21 x 12")) == ["Lona 21 x 12"]


def test_a_total_carries_a_marker(shop):
    first = shop("taladros").sources[0]
    assert (first.kind, first.fields) == ("computed", {"total": 2})


def test_a_complaint_gets_an_apology_and_a_person_and_no_product(shop):
    reply = shop("compré un taladro hace 2 semanas, nunca llegó y nadie me contesta, son un desastre")
    assert reply.sources == [] and "Lamento" in reply.response and reply.metadata.requires_human_review


@pytest.mark.parametrize("thanks", ["Gracias, me sirvió", "mil gracias, mañana lo hablo con mi marido lo del taladro"])
def test_thanks_of_any_length_end_politely(shop, thanks):
    reply = shop(f"taladros > {thanks}")
    assert (reply.outcome, reply.sources) == ("social", [])


def test_another_language_gets_a_fixed_line_and_the_contact(shop):
    reply = shop("hello, do you have any hammers in stock?")
    assert "en español" in reply.response and "hola@tienda.example" in reply.response and reply.sources == []


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("algo más barato que el Fiesta", "Spark Fit"),
        ("cruze o civic", "Cruze Civic"),
        ("menos de 20 mil millas", "RAV4 Versa"),
        ("que no sea más viejo que 2021", "RAV4 Versa"),
        ("de menos de 6 mil o de más de 30 mil", "Spark Hilux"),
    ],
)
def test_figures_and_alternatives(talk, message, found):
    assert sorted(it.fields["Modelo"] for it in records(talk("cars", message))) == sorted(found.split())


@pytest.mark.parametrize(
    ("message", "title"), [("la yerba más pesada", "Monte"), ("la yerba más barata por kilo", "Luna")]
)
def test_sizes_and_prices_compare_across_units(site, message, title):
    table = "Producto,Peso,Precio\nYerba Sol,500 g,2500\nYerba Luna,1 kg,3800\nYerba Monte,2 kg,7800\n"
    assert titles(site({"productos.csv": table}).ask(message)) == [f"Yerba {title}"]


def test_one_mistyped_date_does_not_move_a_century(site):
    table = "Título,Fecha\nCarta al obispo,1975\nAfiche del plebiscito,1988\nFolleto del plebiscito,2099\n"
    assert titles(site({"a.csv": table}).ask("plebiscito del 88")) == ["Afiche del plebiscito"]


def test_a_suggestion_sends_its_command_and_staff_alone_see_commands(site):
    assistant = site(SHOP)
    listed = assistant.ask("taladros")
    pressed = assistant.ask(listed.suggestions[0], session_id=listed.session_id)
    assert pressed.commands[0].startswith("Find(") and pressed.intent.confidence == 0.99
    assert titles(pressed) == DRILLS[:1] and "commands" not in pressed.model_dump()


def test_the_policy_has_no_regular_expression():
    for file in Path(dialogue.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        imported = [it.name for node in nodes if isinstance(node, ast.Import) for it in node.names]
        assert "re" not in imported + [node.module for node in nodes if isinstance(node, ast.ImportFrom)], file
