import pytest


def test_a_guide_of_another_trade_asks_explains_and_only_then_sells(counter, workshop):
    first, second, *_, last = counter(workshop).all(
        "mi bici hace un ruido raro > al pedalear > está oxidada > nunca la engraso"
    )
    assert (first.persona, first.outcome) == ("CULTIVATOR", "clarifying")
    assert "al frenar o al pedalear" in first.response and "Rodal" not in first.response + second.response
    told = ["falta de lubricación", "pon una gota", "bajo techo", "cada 200 km", "Rodal"]
    assert [last.response.index(it) for it in told] == sorted(last.response.index(it) for it in told)
    guide, product = last.sources
    assert guide.url.startswith("https://taller.example/guia") and "Lubricante" in product.fields["tags"]
    assert all(quote.text in workshop["guia.yaml"] for quote in guide.quotes)


def test_what_was_said_is_not_asked(shop):
    response = shop("tengo amarillas las hojas de abajo").response
    assert "?" in response and "arriba" not in response and "amarillas" not in response


def test_no_question_is_asked_twice_and_doubt_is_admitted(shop):
    replies = shop.all("hojas amarillas" + " > no sé" * 5)
    questions = [it.response.rpartition("¿")[2] for it in replies[:-1]]
    assert len(set(questions)) == 5
    assert "Podría ser" in replies[-1].response and " o " in replies[-1].response
    assert replies[-1].metadata.requires_human_review and "$" not in replies[-1].response


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ("tiene agujeros en las hojas > no hay gusanos, pero veo baba", "babosas"),
        ("hojas de abajo amarillas, no se caen, tienen los bordes secos > sí", "potasio"),
        ("tiene agujeros en las hojas > gusanos sí, baba no", "orugas"),
        ("las ojas nuevas salen amarilas con las venitas verdes > ni idea", "hierro"),
        ("mi planta está mustia > ni idea > seca > no > no", "falta de agua"),
        ("las hojas tienen puntitos amarillos > sí", "arañuela"),
        ("mi planta tiene algo pegado en los tallos > no > sí > sí", "cochinilla"),
    ],
)
def test_free_answers_negations_and_slips_are_understood(shop, messages, cause):
    concluded = next(it for it in shop.all(messages) if it.outcome == "answered")
    assert cause in concluded.intent.topic


def test_a_part_that_is_said_to_be_well_is_no_sign(shop):
    assert "nitrógeno" in shop("hojas de abajo amarillas y se caen, las de arriba están bien").response


def test_an_interruption_is_answered_and_the_question_comes_back(shop):
    asked, interrupted, resumed = shop.all("tengo hojas amarillas > ¿hacen envíos? > las de abajo, se caen")
    assert "todo el país" in interrupted.response and interrupted.response.endswith(asked.response.rpartition("¿")[2])
    assert interrupted.persona == "CULTIVATOR" and "nitrógeno" in resumed.response


@pytest.mark.parametrize("message", ["macetas de tela", "trampas amarillas", "media sombra", "¿tenés algo de algodón?"])
def test_a_product_whose_name_has_a_sign_is_no_complaint(shop, message):
    assert shop(message).persona == "SALESMAN"


def test_a_yes_after_moving_on_is_not_an_answer_to_the_guide(shop):
    assert shop("tengo hojas amarillas > busco fertilizantes > sí").persona == "SALESMAN"


def test_prevention_can_be_asked_afterwards(shop):
    assert "No abuses del nitrógeno" in shop("tengo pulgones > cómo hago para que no vuelvan?").response


def test_a_photo_starts_a_diagnosis_and_is_not_pretended_to_be_seen(shop):
    first = shop.assistant.ask("mirá esto", image=b"\x89PNG")
    assert first.persona == "CULTIVATOR" and "No puedo ver fotos" in first.response
    assert "oídio" in shop.assistant.ask("tiene polvo blanco", session_id=first.session_id).response


def test_with_no_guide_a_problem_is_answered_from_the_documents(counter, workshop):
    page = "# Averías\n\nSi la bici no frena bien, cambia las pastillas y limpia el disco con alcohol."
    reply = counter({"repuestos.csv": workshop["repuestos.csv"], "averias.md": page})("mi bici no frena, ¿qué hago?")
    assert reply.persona == "CULTIVATOR" and "limpia el disco" in reply.response


def test_each_button_of_a_question_does_what_its_words_would(counter, workshop):
    bikes = counter(workshop)
    asked = bikes("mi bici hace un ruido raro")
    assert [it.lower() in asked.response for it in asked.suggestions] == [True, True, False]
    for button in asked.suggestions:
        pressed, typed = (bikes(f"mi bici hace un ruido raro > {it}") for it in (button, f"pues {button}"))
        assert (pressed.outcome, pressed.suggestions) == (typed.outcome, typed.suggestions)
        assert pressed.response.rpartition("¿")[2] == typed.response.rpartition("¿")[2]


def test_a_diagnosis_can_be_made_with_buttons_alone_and_they_come_back_with_the_question(shop):
    asked, interrupted, last = shop.all("tengo hojas amarillas > ¿hacen envíos? > Abajo")
    while last.outcome == "clarifying":
        last = shop.assistant.ask(last.suggestions[0], session_id=last.session_id)
    assert asked.suggestions == interrupted.suggestions == ["Abajo", "Arriba", "No sé"]
    assert last.outcome == "answered" and last.sources[0].url.startswith("https://growen.example/guia")
