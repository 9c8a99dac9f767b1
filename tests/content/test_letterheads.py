import io
from contextlib import closing

import docx
import pytest
from fpdf import FPDF

from tertulia.assistant.resources import Resources
from tertulia.core.records import DOCUMENTS
from tertulia.store.rows import Selection

TEXT = "Los barcos salen hacia Cabo Lento y Las Salinas, y la travesía más larga dura noventa minutos."
HOURS = "Lunes a viernes de 9:30 a 19:00"


def page(footer, head=""):
    return f"{head}<main><p>{TEXT}</p></main><footer><p><a href='/'>Domingo de Ramos</a></p>{footer}© 2025</footer>"


def word_file():
    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph(TEXT)
    document.sections[0].footer.paragraphs[0].text = HOURS
    document.sections[0].first_page_header.paragraphs[0].text = "Sábados de 1:00 a 2:00"
    document.save(saved)
    return saved.getvalue()


def pdf_file():
    pdf = FPDF()
    pdf.set_font("Helvetica", size=11)
    for number in (1, 2):
        pdf.add_page()
        pdf.text(10, 100, TEXT)
        pdf.text(10, 287, f"{HOURS} - Página {number} de 2")
    return pdf.output()


def lines(reading):
    return [block.text for block in reading.documents[0].letterhead]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", lambda: page(f"<p>{HOURS}</p><p hidden>Domingos de 1:00 a 2:00</p>")),
        ("a.docx", word_file),
        ("a.pdf", pdf_file),
    ],
)
def test_the_hours_in_a_margin_are_kept_apart_from_the_text(read_any, name, content):
    reading = read_any(name, content())
    assert lines(reading) == ["Horario de atención", HOURS]
    assert {block.text for block in reading.documents[0].blocks} == {TEXT}


def test_each_branch_keeps_its_name(read_any):
    footer = "<h4>Centro</h4><p>Av. Sol 12</p><h4>Puerto</h4><p>Tel. 956 12 34 56</p>"
    expected = ["Centro: Dirección y ubicación", "Av. Sol 12", "Puerto: Teléfono", "Tel. 956 12 34 56"]
    assert lines(read_any("a.html", page(footer))) == expected


def test_an_articles_own_footer_is_not_the_sites(read_any):
    assert lines(read_any("a.html", f"<article><p>{TEXT}</p><footer>ana@correo.example</footer></article>")) == []


def test_a_footer_is_indexed_once_for_as_long_as_a_public_page_has_it(tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "tertulia.toml").write_text('[site]\nbase_url = "https://a.example"\n')

    def contact_pages():
        resources.sync()
        with resources.library() as library:
            return [it.url for it in library.index.select(Selection(DOCUMENTS), 9) if it.title == "Datos de contacto"]

    for name in ("a.html", "index.html"):
        (site / name).write_text(page(f"<p>{HOURS}</p>"))
    with closing(resources := Resources(site, tmp_path / "index.db")):
        assert contact_pages() == ["https://a.example/index.html"]
        (site / "index.html").unlink()
        assert contact_pages() == ["https://a.example/a.html"]
        (site / "a.html").write_text(page(f"<p>{HOURS}</p>", head='<meta name="robots" content="noindex">'))
        assert contact_pages() == []
