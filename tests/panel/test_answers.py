"""Unanswered questions, and the owner's answers to them."""

from pathlib import Path

import lxml.html
import pytest

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.store.rows import Answer

EXAMPLES = Path(__file__).parents[2] / "examples"
ANSWERS = {
    "parking": ("¿Tienen estacionamiento?", "Sí, hay cuatro cocheras gratuitas en la esquina."),
    "crypto": ("¿Aceptan criptomonedas?", "Sí, aceptamos bitcoin y USDT."),
    "abroad": ("¿Hacen envíos a Uruguay?", "A Uruguay enviamos por barco, los viernes."),
    "courses": ("¿Dan talleres de cultivo?", "Hay un taller el primer sábado de cada mes."),
    "dog": ("¿Puedo ir con mi perro?", "Los perros con correa son bienvenidos."),
    "price": ("¿Cuánto cuesta el afilado de tijeras?", "El afilado cuesta $900."),
    "express": ("¿Hacen envíos urgentes?", "No hacemos envíos en el día."),
    "who": ("¿Quiénes son?", "Somos una cooperativa de tres hermanas."),
}
ASKED = {
    **{question: name for name, (question, _) in ANSWERS.items()},
    "hola, hay estacionamiento?? gracias": "parking",
    "tenes estacionamineto": "parking",
    "¿dónde puedo aparcar?": "parking",
    "¿tienen parking para clientes?": "parking",
    "hay lugar para estacionar el auto?": "parking",
    "se puede pagar con cripto?": "crypto",
    "mandan a uruguay?": "abroad",
    "hacen cursos de cultivo": "courses",
    "¿se permiten perros?": "dog",
    "precio del afilado de tijeras": "price",
    "¿hacen envíos a Chile?": None,
    "¿hacen envíos?": None,
    "¿aceptan cheques?": None,
    "¿venden criptomonedas?": None,
    "¿venden carpas de cultivo?": None,
    "¿puedo ir sin mi perro?": None,
    "¿cuánto cuestan las tijeras?": None,
    "¿tienen baño?": None,
    "hola": None,
}


def cited(reply):
    return next((it.id for it in reply.sources if it.id in ANSWERS), None)


def teach(assistant):
    for name, (question, text) in ANSWERS.items():
        resources_of(assistant).store.inbox.save_answer(Answer(name, [question], text, "2026-03-01T10:00:00+00:00"))
    return assistant


@pytest.mark.parametrize("example", ["growshop", "blog"])
def test_an_answer_is_found_for_paraphrases_and_for_nothing_else(example, tmp_path):
    with Assistant(EXAMPLES / example, db=tmp_path / "db") as assistant:
        teach(assistant)
        assert {question: cited(assistant.ask(question)) for question in ASKED} == ASKED


def test_with_the_models_too(site, models):
    assistant = teach(site({"a.csv": "Producto,Precio\nCarpa de cultivo,100\nTijera,50\n"}, with_models=True))
    assert {question: cited(assistant.ask(question)) for question in ASKED} == ASKED
    reply = assistant.ask("¿puedo ir con mi cachorro?")
    assert cited(reply) == "dog" and reply.metadata.requires_human_review


def test_a_search_that_shares_a_word_still_reaches_the_catalogue(site):
    assistant = teach(site({"a.csv": "Producto,Precio\nCorrea para perro,100\nRascador,50\n"}))
    assert [it.title for it in assistant.ask("busco algo para mi perro").sources] == ["Correa para perro"]


def test_an_llm_words_it_under_the_same_check(llm, site):
    llm.script = "Hay cuatro cocheras gratuitas en la esquina [1]. Lavamos 5 autos [1]."
    reply = teach(site({"a.md": "# Riego\n\nSe riega al amanecer."})).ask("¿hay estacionamiento?")
    assert cited(reply) == "parking" and "cocheras" in reply.response and "Lavamos" not in reply.response


def test_questions_are_grouped_and_ranked(shop):
    for question in ("¿alquilan andamios?", "¿tienen estacionamiento?", "Hola! hay estacionamiento", "¿hay parking?"):
        shop.say(question)
    shop.say("¿tienen estacionamiento?", "hola", "busco una pala")
    first, second = shop.read("/admin/questions", "//summary")
    assert first.startswith("¿tienen estacionamiento?") and first.endswith("4 veces")
    assert second.startswith("¿alquilan andamios?") and second.endswith("1 vez")
    shop.submit("/admin/questions/dismiss", key=shop.page("/admin/questions").xpath("//input[@name='key']/@value")[:3])
    assert len(shop.rows("/admin/questions")) == len(shop.rows("/admin")) == 1


def test_an_answer_survives_a_sync_and_follows_its_edits(shop):
    shop.submit("/admin/answers", questions="¿Tienen estacionamiento?", text="Hay dos cocheras 🚗.\r\nSon gratis.")
    (shop.folder / "riego.md").unlink()
    shop.eventually(lambda: "riego.md" not in shop.read("/admin/content")[0])
    (source,) = (reply := shop.say("¿hay estacionamiento?"))["sources"]
    assert "Son gratis.” [1]" in reply["response"] and source["quotes"][0]["text"].startswith("Hay dos cocheras")
    shop.submit("/admin/answers", id=source["id"], questions="¿Tienen estacionamiento?", text="Hay tres cocheras.")
    assert "tres cocheras" in shop.say("¿hay estacionamiento?", after=reply)["response"]
    shop.submit("/admin/answers/delete", id=source["id"])
    assert shop.say("¿hay estacionamiento?", after=reply)["sources"] == []


def test_an_answer_does_not_lose_the_product_under_discussion(shop):
    shop.submit("/admin/answers", questions="¿Tienen estacionamiento?", text="Hay dos cocheras.")
    shop.say("busco una pala", "¿tienen estacionamiento?", "reservámela")
    assert [it.title for it in shop.store.requests()] == ["Pala ancha"]


def test_a_form_that_cannot_be_saved_keeps_what_was_typed(shop):
    for questions, text in [("¿?", "Texto mío"), ("a\n" + "b" * 301, "Texto mío"), ("¿Hay?", "Texto mío" * 200)]:
        response = shop.submit("/admin/answers", questions=questions, text=text)
        assert response.status_code == 422 and text in response.text
    assert shop.rows("/admin/answers") == []


def test_a_deleted_answer_can_be_brought_back(shop):
    shop.submit(
        "/admin/answers", questions='¿Hay "parking"?\n¿Dónde dejo el auto?', text="Hay <dos> cocheras.\nGratis."
    )
    (source,) = shop.say("¿dónde dejo el auto?")["sources"]
    page = lxml.html.fromstring(shop.submit("/admin/answers/delete", id=source["id"]).text)
    assert shop.rows("/admin/answers") == []
    (undo,) = page.xpath("//form[button='Deshacer']")
    shop.submit(undo.action, **undo.fields)
    assert shop.say("¿dónde dejo el auto?")["sources"] == [source]


def test_a_new_or_edited_answer_takes_off_the_list_the_questions_that_it_answers(shop):
    for question in ("¿tienen estacionamiento?", "Hola! hay parking", "¿alquilan andamios?", "¿hacen factura A?"):
        shop.say(question)
    shop.submit("/admin/answers", questions="¿Hay estacionamiento?\n¿Hacen factura B?", text="Sí.")
    left = ["¿alquilan andamios?", "¿hacen factura A?"]
    assert sorted(shop.read("/admin/questions", "//*[@class='title']")) == left
    (answer_id,) = shop.page("/admin/answers").xpath("//input[@name='id']/@value")
    shop.submit("/admin/answers", id=answer_id, questions="¿Alquilan andamios?", text="Sí.")
    assert shop.read("/admin/questions", "//*[@class='title']") == left[1:]
