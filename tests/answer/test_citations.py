from urllib.parse import unquote

import pytest
from fpdf import FPDF

from tertulia import Assistant
from tertulia.answer.citations import Cite, number
from tertulia.core.records import Record


def test_sources_are_numbered_by_first_mention_and_namesakes_apart():
    first, second = Record("b", "Carpeta", "t"), Record("a", "Carpeta", "t")
    draft = ["x", Cite(first), " y", Cite(second), " z", Cite(first)]
    response, sources = number(draft, lambda cite: "archive", seen=["a"], cite=True)
    assert response == "x [1] y [2] z [1]"
    assert [(it.index, it.id, it.is_new) for it in sources] == [(1, "b", True), (2, "a", False)]
    assert number(draft, lambda cite: "archive", seen=[], cite=False) == ("x y z", [])


def test_brackets_in_a_source_are_not_markers(site):
    assistant = site({"a.md": "# Notas [7]\n\nLa huerta se riega al amanecer [3] con `filas[2]` de goteo."})
    events = list(assistant.stream("¿Cuándo se riega la huerta?"))
    assert [it.index for it in events if it.type == "citation"] == [1]


@pytest.mark.parametrize(
    "sentence",
    [
        "La huerta se riega al amanecer.",
        "La huerta, semi-seca & feliz, se riega al amanecer con agua de lluvia 100% pura.",
    ],
)
def test_a_link_lands_on_the_quote(site, sentence):
    post = f"---\ntitle: Riego\nurl: https://a.example/riego\n---\n\nEmpezamos 🌱 en marzo.\n\n{sentence}"
    (source,) = site({"a.md": post}).ask("¿Cuándo se riega la huerta?").sources
    address, fragment = source.url.split("#:~:text=")
    ends, quote = [unquote(it) for it in fragment.split(",")], source.quotes[0]
    assert address == "https://a.example/riego" and not set(fragment) & set(" -&")
    assert len(ends) <= 2 and quote.text.startswith(ends[0]) and quote.text.endswith(ends[-1])
    assert quote.passage[quote.start : quote.end] == quote.text and sentence in quote.text


def test_a_pdf_is_cited_by_its_page(tmp_path):
    pdf = FPDF()
    pdf.set_font("Helvetica")
    for text in ("Este manual describe el vivero.", "La huerta se riega al amanecer."):
        pdf.add_page()
        pdf.text(20, 60, text)
    pdf.output(tmp_path / "manual.pdf")
    (tmp_path / "tertulia.toml").write_text('[site]\nbase_url = "https://a.example"')
    with Assistant(tmp_path) as assistant:
        (source,) = assistant.ask("¿Cuándo se riega la huerta?").sources
    assert source.quotes[0].page == 2 and source.url.endswith("manual.pdf#page=2")
