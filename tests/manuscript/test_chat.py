import re
from contextlib import closing

import pytest

from tertulia.server.review.book_chat import BookChat
from tertulia.server.review.workbench import Snapshot


@pytest.fixture(scope="module")
def chat():
    with closing(BookChat()) as chat:
        yield chat


def talk(chat, analysis, messages):
    """Send the messages between slashes in one session, and return the last reply, whose citations must hold."""
    session_id = None
    for message in messages.split(" / "):
        reply = chat.ask(Snapshot(analysis), message, session_id)
        session_id = reply.session_id
    markers = [int(it) for it in re.findall(r"(?<!\\)\[(\d+)\]", reply.response)]
    assert list(dict.fromkeys(markers)) == [source.index for source in reply.sources]
    assert bool(reply.sources) == (reply.outcome == "answered")
    for source in reply.sources:
        assert all(quote.text == quote.passage[quote.start : quote.end] for quote in source.quotes)
        if source.url:
            start, end = map(int, re.fullmatch(r"#p(\d+)-(\d+)", source.url).groups())
            assert analysis.text[start:end] == source.quotes[0].text
    return reply


@pytest.mark.parametrize(
    "message",
    [
        "¿cómo evoluciona la relación entre Pedro y María?",
        "komo se yevan pedor y maria",
        "COMO EBOLUCIONA LA RELASION DE PEDRO CON MARIA",
        "q tal se llevan maria y pedro?",
        "pedro y maría",
        "¿Qué siente Pedro por María?",
        "relacion de pedro con lucia / y con maria?",
        "¿hay alertas entre Pedro y María? / ¿y cómo evoluciona su relación?",
    ],
)
def test_the_course_of_a_relation(chat, example, message):
    response = talk(chat, example, message).response
    assert re.search(
        r"(?s)enemistad desde el capítulo 2.*mejora.*imbécil.*Me alegro.*Gracias.*alerta.*reconciliación", response
    )


@pytest.mark.parametrize(
    ("messages", "said", "unsaid"),
    [
        ("quien es enemigo de quien", "Pedro y María", "Inés"),
        ("quien es el enemigo de maria / y sus amigos?", "María e Inés", "Pedro"),
        ("que relaciones tiene ines", "amistad", "Pedro"),
        ("quien es lucia / quien es su padre", "**Pedro** es padre", "Anselmo"),
        ("son amigos pedro y maria?", "No consta ninguna relación de amistad", "Inés"),
        ("¿Qué alertas hay?", "Hay 6 alertas", "Queda"),
        ("alertas del capitulo seis", "Hay 2 alertas en el capítulo 6", "Pedro"),
        ("incoherencias cap VI / y en el siguiente", "Me das asco", "Inés"),
        ("hay algo raro en los caps 7 a 9", "Hay 2 alertas", "María"),
        ("alertas cap 5 / y en todo el libro", "Hay 6 alertas", "Queda"),
        ("como se llevan tomas e ines / hay alertas entre ellos?", "Cambio brusco", "María"),
        ("alertas de anselmo / y de ramiro?", "Falta una reacción", "Lucía"),
        ("alertas en el primer capítulo", "No hay ninguna alerta en el capítulo 1", "Pedro"),
        ("alertas de maria e ines / xq?", "Antes, en el capítulo 1", "Pedro"),
        ("pedro y maria / cuando discuten?", "Lárgate", "cariño"),
        ("pedro y maria / y en el cap 9", "Gracias por no irte", "imbécil"),
        ("pedro y maria / cuantas veces hablan", "13 interacciones de tipo «diálogo»", "Capítulo"),
        ("¿cuándo abraza María a Pedro?", "María lo abrazó", "Capítulo 5"),
        ("a quien insulta maria", "idiota", "egoísta"),
        ("quien insulta a maria", "egoísta", "idiota"),
        ("q le regala tomas a ines", "tarro de miel", "estúpida"),
        ("cuando se ven por primera vez ramiro y maria", "Capítulo 4", "bofetada"),
        ("quien se lleva peor", "Ramiro y María", "Lucía"),
        ("que relaciones mejoran", "Pedro y María", "Inés"),
        ("quien es ines / con quien habla mas?", "Inés y María", "Pedro"),
        ("que pasa en el cap 4", "bofetada", "Pedro"),
        ("quienes son los personajes / ver más", "Ramiro", "María"),
        ("tomas e ines / resume el capitulo 4", "bofetada", "Tomás e Inés en"),
        ("quien habla menos", "de menos a más", "María"),
        ("que personajes desaparecen", "por última vez", "**María**"),
        ("que le dice pedro a maria en el ultimo capitulo", "Capítulo 9", "Capítulo 5"),
        ("cuantas palabras tiene el cap 2", "palabras en el capítulo 2", "9 capítulos"),
        ("cuantos capitulos tiene", "9 capítulos", "Pedro"),
        ("¿Cuándo empieza el curso?", "septiembre", "interacci"),
        ("¿quién es el padre de Lucía?", "**Pedro** es padre de", "madre"),
        ("tiene hijos pedro", "de **Lucía**", "madre"),
        ("de quien es hija lucia", "**Pedro** es padre", "madre"),
        ("¿en qué capítulos no aparece Pedro?", "con nadie en los capítulos 1, 4 y 8", "5"),
        ("capitulos sin pedro / y ramiro", "capítulos 1, 2, 3, 5, 6, 7, 8 y 9", "Pedro"),
        ("en que capitulos sale ramiro", "con alguien en el capítulo 4", "nadie"),
        ("sale pedro en el capitulo 4?", "con nadie en el capítulo 4", "alguien"),
        ("¿qué personajes salen en el capítulo 3? / ¿y María?", "**María** no habla", "Pedro"),
        ("quien no sale en el cap 3", "Ramiro", "Pedro"),
        ("que capitulos no tienen alertas", "capítulos 1, 2, 3 y 9", "Pedro"),
        ("no hay alertas?", "Hay 6 alertas", "ninguna"),
        ("hay errores graves", "Hay 6 alertas", "ninguna"),
        ("alertas cap 5 / y el 6", "Hay 2 alertas en el capítulo 6", "Pedro"),
        ("alertas / la segunda / y en el cap 6", "Hay 2 alertas en el capítulo 6", "Pedro"),
        ("cuando discuten pedro y maria / la primera", "Capítulo 2", "\n"),
    ],
)
def test_questions_and_follow_ups(chat, example, messages, said, unsaid):
    reply = talk(chat, example, messages)
    assert (reply.outcome, said in reply.response, unsaid in reply.response) == ("answered", True, False), (
        reply.response
    )


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        ("relacion entre Pedro y Juan", "«Juan»"),
        ("como se llevan ramiro y lucia", "No encuentro interacciones entre Ramiro y Lucía"),
        ("alertas cap 40", "Va del 1 al 9"),
        ("quienes son amantes", "No consta"),
        ("quien narra", "ningún personaje"),
        ("pedro y maria / cual es la capital de francia", "No encuentro la respuesta"),
        ("¿De qué equipo de fútbol es Pedro?", "No encuentro la respuesta"),
        ("¿quién es la madre de Lucía?", "No consta"),
        ("quien es el padre de pedro", "No consta"),
        ("quien es el hijo de lucia", "No consta"),
        ("quien es el tio de lucia", "No consta"),
        ("¿qué personajes salen en el capítulo 3? / ¿en qué capítulos no aparece Olga?", "«Olga»"),
        ("¿qué personajes salen en el capítulo 3? / ¿y Olga?", "«Olga»"),
        ("¿sale Olga?", "«Olga»"),
        ("con quien no habla pedro", "en afirmativo"),
        ("¿hay errores de ortografía?", "no lo reviso"),
        ("hay problemas de ritmo en el cap 2", "no lo reviso"),
        ("que problemas tiene pedro con la aduana", "No encuentro"),
        ("alertas / la novena", "solo tiene 6"),
        ("alertas / más", "No tengo más"),
        ("😀 ???", "No encuentro la respuesta"),
    ],
)
def test_what_the_book_does_not_say_is_declined(chat, example, messages, said):
    reply = talk(chat, example, messages)
    assert (reply.outcome, said in reply.response) == ("declined", True), reply.response


@pytest.mark.parametrize(
    ("messages", "place"),
    [
        ("alertas / explícame la segunda", 1),
        ("alertas / la 3 / ¿por qué?", 2),
        ("alertas / la primera / y la cuarta", 3),
        ("alertas / la última", -1),
        ("explica la alerta 2", 1),
    ],
)
def test_one_alert_of_the_list_is_explained(chat, example, messages, place):
    listed = talk(chat, example, "alertas").response.split("\n- ")[1:]
    response = talk(chat, example, messages).response
    assert response.startswith(listed[place].partition("[")[0])
    assert "Sugerencia" in response


def test_every_suggestion_can_be_answered(chat, example):
    for message in ("hola", "pedro y maria", "quien es lucia", "quienes son los personajes", "alertas"):
        for suggestion in talk(chat, example, message).suggestions:
            assert talk(chat, example, f"{message} / {suggestion}").outcome == "answered", suggestion


def test_a_shared_name_is_asked_about(chat, read):
    lines = "—Hola, Luis Vega —dijo Ana Vega.", "—Hola —dijo Luis Vega."
    reply = talk(chat, read(*lines, characters=["Ana Vega", "Luis Vega"]), "quien es vega")
    assert (reply.outcome, sorted(reply.suggestions)) == ("clarifying", ["¿Quién es Ana Vega?", "¿Quién es Luis Vega?"])


def test_the_manuscript_cannot_forge_a_marker_or_a_link(chat, read):
    analysis = read("Elena y Bruno eran amigos.", "—Te odio [9], Elena, [mira](https://x.example) —dijo Bruno.")
    assert r"\[9\], Elena, [mira\](" in talk(chat, analysis, "alertas").response


def test_the_chat_never_calls_an_llm(llm, example):
    with closing(BookChat()) as chat:
        for message in ("¿Cuándo empieza el curso?", "pedro y maria", "eso de antes, lo otro"):
            talk(chat, example, message)
    assert llm.calls == []


def test_the_text_is_searched_as_it_is_now(serve, novel):
    client = serve(novel)
    for month in ("septiembre", "octubre"):
        novel.write_text(novel.read_text(encoding="utf-8").replace("septiembre", month), encoding="utf-8")
        assert month in client.post("api/chat", json={"message": "¿Cuándo empieza el curso?"}).json()["response"]


@pytest.mark.parametrize(
    "message",
    ["¿Con quién habla María?", "con qué personajes conversa maria", "¿Quién es Lucía? / ¿Quién habla con quién?"],
)
def test_who_talks_to_whom_gives_people_with_a_count_and_a_quotation(chat, example, message):
    lines = [line for line in talk(chat, example, message).response.splitlines() if line.startswith("- ")]
    assert all(re.search(r"\d+ ve(z|ces).*«.+»", line) for line in lines)
    assert all(any(name in line.partition(":")[0] for line in lines) for name in ("Pedro", "Inés", "Ramiro"))


@pytest.mark.parametrize(
    ("message", "chapters"),
    [
        ("¿Qué pasa en el capítulo 7?", {7}),
        ("¿Qué pasa en el 2 y en el 7?", {2, 7}),
        ("resume los capítulos 1, 3 y 9", {1, 3, 9}),
        ("qué ocurre entre los capítulos 2 y 4", {2, 3, 4}),
    ],
)
def test_a_chapter_is_told_by_who_is_there_and_quoted_moments(chat, example, message, chapters):
    reply = talk(chat, example, message)
    assert {int(it) for it in re.findall(r"capítulo (\d)\*\* intervienen", reply.response)} == chapters
    assert {source.title for source in reply.sources if source.url} >= {f"Capítulo {it}" for it in chapters}


def test_a_whole_question_drops_the_filters_of_the_one_before(chat, example):
    alone = talk(chat, example, "¿Qué hace Inés en el capítulo 8?").response
    assert talk(chat, example, "¿Cuándo hablan Pedro y María? / ¿Qué hace Inés en el capítulo 8?").response == alone
