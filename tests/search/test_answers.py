"""Which of the owner's answers a question finds."""

from pathlib import Path

import pytest
import yaml

from tertulia.assistant.assistant import resources_of
from tertulia.store.rows import Answer
from tertulia.tools.answers import find_answer

BUSINESSES = yaml.safe_load((Path(__file__).parents[1] / "data/owners-answers.yaml").read_text(encoding="utf-8"))
RIVALS = [
    ("¿Hacen factura A?", "hola, hacen factura a", "¿hacen factura B?"),
    ("hacen factura b", "¿Hacen FACTURA B?", "¿hacen factura a?"),
    ("¿Dan factura A a empresas?", "dan factura a para empresas?", "¿dan factura a empresas?"),
    ("¿Tienen vitamina C?", "hay vitamina c", "¿tienen vitamina E?"),
    ("¿Preparan el B2?", "preparan el b-2", "¿preparan el B1?"),
    ("¿Hay 3 cuotas?", "hay tres cuotas", "¿hay seis cuotas?"),
    ("¿Hacen la revisión de 10.000 km?", "hacen revision de 10 mil km", "¿hacen la revisión de 100 mil km?"),
    ("¿Atiende el doctor Mario?", "atiende doctor mario", "¿atiende la doctora María?"),
    ("¿Abren los sábados?", "buenas tardes, abren el sabado", "¿abren los domingos?"),
    ("¿Abren en junio?", "en junio abren?", "¿abren en julio?"),
    ("¿Hacen tortas sin gluten?", "hay torta sin gluten", "¿hacen tortas sin lactosa?"),
]


@pytest.fixture(params=["words", "models"])
def finder(request, site):
    """Return a function that publishes pairs of question and answer, and returns one that asks them."""
    if with_models := request.param == "models":
        request.getfixturevalue("models")

    def publish(pairs):
        resources = resources_of(site({"a.md": "# Inicio\n\nBienvenidos."}, with_models=with_models))
        for question, text in pairs:
            resources.store.inbox.save_answer(Answer(question, [question], text, "2026-03-01T10:00:00+00:00"))

        def find(question):
            with resources.library() as library:
                return find_answer(question, library)

        return find

    publish.has_models = with_models
    return publish


@pytest.mark.parametrize(("owners", "same", "rival"), RIVALS)
def test_another_letter_code_figure_name_or_day_is_another_question(finder, owners, same, rival):
    find = finder([(owners, "Sí, por supuesto.")])
    assert (find(same).closeness, find(rival)) == ("same", None)


def test_twin_answers_each_go_to_their_own_question(finder):
    find = finder([("¿Hacen factura A?", "Solo a empresas."), ("¿Hacen factura B?", "A cualquiera.")])
    assert [find(f"hacen factura {it}?").answer.text for it in "ab"] == ["Solo a empresas.", "A cualquiera."]


def test_a_name_or_a_letter_that_only_the_answer_shows_counts(finder):
    find = finder([("envian a rosario", "A Rosario enviamos los lunes."), ("¿Hacen factura?", "Hacemos factura A.")])
    assert [find("envian a mendoza"), find("¿hacen factura B?")] == [None, None]
    assert find("¿hacen factura A?").closeness == "close"


def test_a_question_is_found_inside_a_longer_message(finder):
    find = finder([("¿Tienen estacionamiento?", "Hay dos cocheras.")])
    found = find("buenas! voy a pasar con mi suegra que camina poco, hay estacionamiento?")
    assert found.closeness == "close"


def test_paraphrases_are_found_and_a_near_miss_is_never_answered_as_sure(finder):
    right, wrong = 0, []
    for rows in BUSINESSES.values():
        find = finder([row[:2] for row in rows])
        for question, _, paraphrases, near_misses in rows:
            found = {text: match for text in [*paraphrases, *near_misses] if (match := find(text))}
            fitting = [text for text in paraphrases if text in found and found[text].answer.id == question]
            right += len(fitting)
            wrong += [match.closeness for text, match in found.items() if text not in fitting]
    assert right >= (20 if finder.has_models else 7)
    assert set(wrong) <= {"doubtful"} and len(wrong) <= 3
