import pytest

POSTS = {
    "riego.md": "---\ntitle: Riego por goteo\nautora: Inés Roca\ndate: 2024-03-05\nurl: https://a.example/riego\n---\n\n"
    "¡Buenas!\n\nEl goteo es un riego que moja solo la raíz de cada planta.",
    "poda.md": "---\ntitle: La poda\nauthors: [{name: Inés Roca}, Teo Paz]\n---\n\nLa poda es un corte de invierno.",
    "compost.md": "# El compost\n\nEl compost es un abono casero. Columela escribió doce libros sobre el campo.",
}


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("quien lo escribio", "Inés Roca"),
        ("¿Y quién es la autora de ese post?", "Inés Roca"),
        ("de cuando es", "5 de marzo de 2024"),
        ("¿cuándo se publicó el artículo?", "5 de marzo de 2024"),
        ("pasame el link porfa", "https://a.example/riego"),
    ],
)
def test_the_document_at_hand_has_an_author_a_date_and_a_link(site, message, said):
    ask = site(POSTS).ask
    after_an_answer = ask(message, session_id=ask("¿Qué es el goteo?").session_id)
    for reply in (after_an_answer, ask(message, current_page="/riego")):
        assert said in reply.response and [it.title for it in reply.sources] == ["Riego por goteo"]


@pytest.mark.parametrize("message", ["¿quién lo escribió?", "¿de cuándo es?", "dame el enlace"])
def test_what_a_document_does_not_state_is_declined(site, message):
    ask = site(POSTS).ask
    reply = ask(message, session_id=ask("¿Qué es el compost?").session_id)
    assert (reply.outcome, reply.sources) == ("declined", [])


@pytest.mark.parametrize(
    ("message", "titles"),
    [
        ("q escribio ines roca", {"Riego por goteo", "La poda"}),
        ("artículos de Teo", {"La poda"}),
        ("¿Qué escribió Columela?", {"El compost"}),
    ],
)
def test_documents_are_listed_by_who_signs_them(site, message, titles):
    assert {it.title for it in site(POSTS).ask(message).sources if it.kind == "record"} == titles


def test_a_greeting_is_not_what_a_document_is_about(site):
    (quote,) = site(POSTS).ask("¿De qué trata «Riego por goteo»?").sources[0].quotes
    assert quote.text.startswith("El goteo es")


def test_a_name_that_no_sentence_defines_gets_the_documents_about_it(site):
    post = (
        "---\ntitle: Crónica de la Huertaton\n---\n\nLlegamos temprano y volvimos tarde, con los pies llenos de barro."
    )
    reply = site({**POSTS, "feria.md": post}).ask("q es la huertaton, cuando fue?")
    assert [it.title for it in reply.sources] == ["Crónica de la Huertaton"] and reply.metadata.requires_human_review
