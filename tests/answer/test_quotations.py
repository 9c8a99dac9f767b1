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
