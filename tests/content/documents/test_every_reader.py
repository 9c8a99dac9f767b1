"""One guide, written in every format. A new reader adds its version to `SAMPLES`."""

import io
import json
import random
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from html import escape

import docx
import pytest
from fpdf import FPDF

from tertulia.core.errors import ContentError

TITLE, SECTION, ITEMS = "Guía de riego", "Qué hace falta", ["Una regadera", "Agua de lluvia"]
TEXT = "El niño regó las plantas según las tecnologías de mañana."
HTML = f"<p>{TEXT}</p>\n<h2>{SECTION}</h2>\n<ul><li>{ITEMS[0]}<li>{ITEMS[1]}</ul>"
MARKDOWN = f"# {TITLE}\n\n{TEXT}\n\n## {SECTION}\n\n- {ITEMS[0]}\n- {ITEMS[1]}\n"
WORDPRESS = 'xmlns:wp="http://wordpress.org/export/1.2/" xmlns:content="http://purl.org/rss/1.0/modules/content/"'


def as_docx():
    document, buffer = docx.Document(), io.BytesIO()
    for text, style in [(TITLE, "Title"), (TEXT, None), (SECTION, "Heading 2"), *((i, "List Bullet") for i in ITEMS)]:
        document.add_paragraph(text, style)
    document.save(buffer)
    return buffer.getvalue()


def as_pdf():
    pdf = FPDF()
    pdf.add_page()
    for text, size in [(TITLE, 20), (TEXT, 11), (SECTION, 15), *((f"- {item}", 11) for item in ITEMS)]:
        pdf.set_font("Helvetica", size=size)
        pdf.cell(h=10, text=text, new_x="LMARGIN", new_y="NEXT")
    return bytes(pdf.output())


TEXTS = {
    "a.md": f"---\ntitle: {TITLE}\n---\n{MARKDOWN}",
    "a.mdx": f"import X from './x'\n\n{MARKDOWN}",
    "a.txt": MARKDOWN.replace("## ", "").replace("# ", ""),
    "a.html": f'<meta charset="utf-8"><h1>{TITLE}</h1>{HTML}',
    "a.rss": f"<rss><channel><item><title>{TITLE}</title>"
    f"<description>{escape(HTML)}</description></item></channel></rss>",
    "a.atom": f'<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>{TITLE}</title>'
    f'<summary type="html">{escape(HTML)}</summary></entry></feed>',
    "a.xml": f"<rss {WORDPRESS}><channel><item><title>{TITLE}</title><content:encoded>{escape(HTML)}</content:encoded>"
    "<wp:status>publish</wp:status><wp:post_type>post</wp:post_type></item></channel></rss>",
}
SAMPLES = {name: text.encode() for name, text in TEXTS.items()} | {"a.docx": as_docx(), "a.PDF": as_pdf()}
SAVINGS = {
    "latin-1": lambda text: text.encode("latin-1"),
    "utf-16": lambda text: text.encode("utf-16"),
    "bom and crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "doubly encoded": lambda text: text.encode().decode("latin-1").encode(),
    "leading blank lines": lambda text: f"\n\n{text}".encode(),
}
every_format = pytest.mark.parametrize("name", SAMPLES)


@every_format
def test_the_guide_reads_the_same(read, name):
    reading = read(name, SAMPLES[name])
    (document,) = reading.documents
    assert (document.record.title, reading.notices) == (TITLE, [])
    expected = [("paragraph", TEXT), ("heading", SECTION), *(("item", item) for item in ITEMS)]
    assert [(block.kind, block.text) for block in document.blocks] == expected
    json.dumps(asdict(document), allow_nan=False)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_how_a_file_was_saved_changes_nothing(read, name, saving):
    assert read(name, SAVINGS[saving](TEXTS[name])) == read(name, TEXTS[name])


@every_format
def test_an_empty_file_is_reported(read, name):
    with suppress(ContentError):
        reading = read(name, b"")
        assert (reading.documents, [notice.level for notice in reading.notices]) == ([], ["warning"])


@every_format
def test_another_kind_of_file_is_refused_without_its_name(read, name):
    with pytest.raises(ContentError) as caught:
        read(name, bytes(range(256)))
    assert name not in str(caught.value)


@every_format
def test_damage_is_read_or_refused_with_a_known_cause(read, name):
    chance = random.Random(0)
    for _ in range(25):
        data = bytearray(SAMPLES[name])
        start = chance.randrange(len(data))
        data[start : start + chance.choice([1, 5, 5000])] = chance.choice([b"", b"<", b"{", b"\n", b"\xff", b"&"])
        try:
            read(name, bytes(data))
        except ContentError as error:
            assert "could not be read" not in str(error)


def test_a_format_loads_its_libraries_only_when_read():
    code = (
        "import sys, tertulia.content.documents; print({'lxml', 'pypdfium2', 'markdown_it', 'ftfy'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
