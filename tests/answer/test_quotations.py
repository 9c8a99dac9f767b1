import pytest
from markdown_it import MarkdownIt

CODE = 'for fila in filas[1]:\n\tprint("*a*  <b>", `x`)\n\n    # ```\nfin()'
HOW_TO = f"# Respaldos\n\n## Exportar la base\n\nPara exportar la base, ejecuta:\n\n````python\n{CODE}\n````\n"
FILLER = ", ".join(f"mientras el vecino número {n} pinta su vieja cerca" for n in range(9))


def code_in(reply):
    return [(it.info, it.content) for it in MarkdownIt().parse(reply.response) if it.type == "fence"]


@pytest.mark.parametrize("personality", ["friendly", "professional", "concise"])
def test_a_how_to_gets_its_code_exactly(site, personality):
    *events, done = site({"a.md": HOW_TO}).stream("¿Cómo exporto la base?", personality=personality)
    assert code_in(done.reply) == [("python", CODE + "\n")]
    assert [it.index for it in events if it.type == "citation"] == [1]


def test_code_is_whole_or_absent_at_any_limit(site):
    ask = site({"a.md": HOW_TO}).ask
    for limit in range(10, 30):
        reply = ask("¿Cómo exporto la base?", max_words=limit)
        assert code_in(reply) in ([], [("python", CODE + "\n")])
        assert reply.sources and len(reply.response.split()) <= limit * 1.1


def test_a_long_sentence_is_cut_to_the_clause_that_answers(site):
    reply = site({"a.md": f"# Pueblo\n\nAllí, {FILLER}, la huerta se riega al amanecer."}).ask(
        "¿Cuándo se riega la huerta?", max_words=30
    )
    assert "al amanecer" in reply.response and "…" in reply.response


def test_a_list_comes_with_its_items(site):
    post = "# Compost\n\nLos ingredientes del compost son:\n\n- hojas secas\n- cáscaras\n- posos de café\n"
    response = site({"a.md": post}).ask("¿Cuáles son los ingredientes del compost?").response
    assert all(f"- {it}" in response for it in ("hojas secas", "cáscaras", "posos de café"))


@pytest.mark.parametrize("with_models", [False, True])
def test_dated_documents_that_differ_are_named_with_their_dates(site, with_models):
    news = "---\ntitle: Tarifas del {0}\ndate: {1}-03-01\n---\n\nEl boleto del tranvía cuesta {2} pesos."
    files = {"a.md": news.format("otoño", 2021, 350), "b.md": news.format("invierno", 2024, 900)}
    ask = site(files, with_models=with_models).ask
    reply = ask("¿Cuánto cuesta el boleto del tranvía?")
    assert all(it in reply.response for it in ("350", "2021", "900", "2024"))
    assert {it.date for it in reply.sources} == {"2021-03-01", "2024-03-01"}
    assert ask("¿Cuánto costaba el boleto del tranvía en 2021?").sources[0].date == "2021-03-01"


def test_options_numbered_by_hand_come_with_their_lead_in(site):
    page = "# Pagos\n\nHay dos formas de pago:\n\nA. Seis cuotas con la casa.\n\nB. La mitad al contado."
    response = site({"a.md": page}).ask("¿Cuáles son las formas de pago?").response
    assert "- A. Seis cuotas" in response and "- B. La mitad" in response


def test_an_answer_under_a_question_is_given_with_it(site):
    page = "# Ayuda\n\n## ¿Envían a Tierra del Fuego?\n\nPor ahora no, por la aduana."
    response = site({"a.md": page}).ask("¿Envían a Tierra del Fuego?").response
    assert "¿Envían a Tierra del Fuego?" in response and "Por ahora no" in response


def test_no_limit_leaves_a_lead_in_without_what_it_announces(site):
    steps = "".join(
        f"Para exportar la base, ejecuta la orden {n}:\n\n- volcar {n}\n- comprimir {n}\n\n" for n in range(3)
    )
    ask = site({"a.md": f"# Exportar la base\n\n{steps}"}).ask
    for limit in range(25, 60, 3):
        assert not ask("¿Cómo exporto la base?", max_words=limit).response.removesuffix(" [1]").endswith(":”")


def test_the_reader_highlights_the_fact_and_the_quote_stays_verbatim(site):
    text = "El faro de Punta Brava fue construido en 1887 por presos, y todavía guía a los pesqueros."
    reply = site({"a.md": f"# El faro\n\n{text}"}, with_models=True).ask("¿En qué año se construyó el faro?")
    assert "1887**" in reply.response and reply.sources[0].quotes[0].text == text
