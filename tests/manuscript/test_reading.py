import io
import unicodedata
import zipfile

import docx
import pytest

from tertulia.core.errors import ContentError
from tertulia.manuscript import analyze

CHAPTERS = {
    "La llegada": ["Inés esperaba a Ramón.", "—¿Qué tal el viaje? —preguntó Inés.", "—Largo, cariño —dijo Ramón."],
    "La carta": ["Ramón le entregó la carta a Inés.", "* * *", "—Vete, imbécil —le dijo Inés a Ramón."],
}
PLAIN = "\n\n".join(block for n, lines in enumerate(CHAPTERS.values(), 1) for block in (f"Capítulo {n}", *lines))
EXPECTED = [
    (1, 0, "ines", "dialogue", "neutral"),
    (1, 0, "ramon", "dialogue", "affectionate"),
    (2, 0, "ramon", "gift", "neutral"),
    (2, 1, "ines", "dialogue", "hostile"),
]


def markdown():
    blocks = [block for title, lines in CHAPTERS.items() for block in (f"## {title}", *lines)]
    return ('---\ntitle: "Mi novela"\n---\n\n# Mi novela\n\n' + "\n\n".join(blocks)).encode()


def word(*, title=False, dash="—"):
    document = docx.Document()
    if title:
        document.add_heading("Mi novela", 0)
    for heading, lines in CHAPTERS.items():
        document.add_heading(heading, 1)
        for line in lines:
            document.add_paragraph(dash + line[1:] if line.startswith("—") else line)
    document.save(buffer := io.BytesIO())
    return buffer.getvalue()


def archive(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as book:
        for name, content in files.items():
            book.writestr(name, content)
    return buffer.getvalue()


def epub(**more):
    pages = [
        f"<html><head><title>x</title></head><body><h2>{title}</h2>"
        + "".join("<hr/>" if line == "* * *" else f"<p>{line}</p>" for line in lines)
        + "</body></html>"
        for title, lines in CHAPTERS.items()
    ]
    package = """<package xmlns="http://www.idpf.org/2007/opf"><manifest>
        <item id="a" href="texto/a.xhtml" media-type="application/xhtml+xml"/>
        <item id="z" href="texto/z%201.xhtml" media-type="application/xhtml+xml"/>
        <item id="n" href="nav.xhtml" media-type="application/xhtml+xml" properties="nav"/>
        </manifest><spine><itemref idref="n"/><itemref idref="z"/><itemref idref="a"/></spine></package>"""
    files = {
        "META-INF/container.xml": '<container><rootfiles><rootfile full-path="OPS/libro.opf"/></rootfiles></container>',
        "OPS/libro.opf": package,
        "OPS/texto/a.xhtml": pages[1],
        "OPS/texto/z 1.xhtml": pages[0],
        "OPS/nav.xhtml": "<h2>Índice</h2><p>La llegada</p>",
    }
    return archive(files | more)


FILES = {
    "utf8.txt": PLAIN.encode(),
    "bom.txt": PLAIN.encode("utf-8-sig"),
    "utf16.txt": PLAIN.encode("utf-16"),
    "windows.TXT": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "decomposed.txt": unicodedata.normalize("NFD", PLAIN).encode(),
    "single-spaced.txt": PLAIN.replace("\n\n", "\n").encode(),
    "indented.txt": PLAIN.replace("\n\n", "\n\t").encode(),
    "hard-spaces.md": markdown().decode().replace("# ", "#\xa0").replace(" a ", "\xa0a\xa0").encode(),
    "no-extension": PLAIN.encode(),
    "novela.md": markdown(),
    "novela.docx": word(),
    "titled.docx": word(title=True),
    "bulleted.docx": word(dash="- "),
    "novela.epub": epub(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_findings(tmp_path, name):
    (path := tmp_path / name).write_bytes(FILES[name])
    analysis = analyze(path)
    found = [(i.chapter, i.scene_index, i.initiator_id, i.interaction_type, i.tone) for i in analysis.interactions]
    assert found == EXPECTED
    assert all(analysis.text[i.start_char : i.end_char] == i.text_excerpt for i in analysis.interactions)
    assert path.read_bytes() == FILES[name]
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["utf8.txt", "decomposed.txt", "novela.md"])
def test_offsets_point_into_a_utf8_file_itself(tmp_path, name):
    (path := tmp_path / name).write_bytes(FILES[name])
    text = path.read_text(encoding="utf-8")
    assert all(text[i.start_char : i.end_char] == i.text_excerpt for i in analyze(path).interactions)


BAD = {
    "empty.txt": (b"", "has no text"),
    "empty.docx": (b"", "has no text"),
    "blank.txt": (b" \n\n* * *\n", "has no text"),
    "binary.txt": (bytes(range(256)) * 20, "binary.txt: "),
    "english.txt": (b'"Where is the key?" said Tom. She looked at him and it was over.', "not seem to be in Spanish"),
    "portugues.txt": ("—Não sei —disse ela. Ele olhou para a porta da casa com uma vela.".encode(), "in Spanish"),
    "catala.txt": ("—Què vols? —va dir amb els ulls tancats. La seva mare és aquí.".encode(), "in Spanish"),
    "essay.txt": (b"El clima de la meseta es seco y los inviernos son largos.", "no dialogue was found"),
    "novela.pdf": (b"%PDF-1.7", "Save it as TXT, Markdown, DOCX or EPUB"),
    "broken.docx": (b"PK\x03\x04 cut short", "broken.docx: "),
    "hollow.epub": (archive({"mimetype": "application/epub+zip"}), "not a complete EPUB"),
    "locked.epub": (epub(**{"META-INF/rights.xml": "<rights/>"}), "DRM"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_input_gets_a_clear_message(tmp_path, name):
    content, message = BAD[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ContentError, match=message):
        analyze(tmp_path / name)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(ContentError, match="no such file"):
        analyze(tmp_path / "nada.txt")
    with pytest.raises(ContentError, match="is a folder"):
        analyze(tmp_path)


def test_narration_without_dialogue_is_analysed_with_a_notice(read):
    analysis = read("Bruno abrazó a Elena.")
    assert len(analysis.interactions) == 1
    assert "no dialogue was found" in analysis.notices[0]
