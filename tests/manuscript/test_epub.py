import zipfile

import pytest

from tertulia.manuscript import analyze

TALK = "<p>Rosa bajó del tren.</p><p>—¿Me esperabas? —preguntó Rosa.</p><p>—Desde temprano —dijo Julián.</p>"


def epub(folder, pages, contents, *, ncx=False):
    """`contents` are pairs of address and title."""
    if ncx:
        points = (
            f'<navPoint><navLabel><text>{b}</text></navLabel><content src="{a}"/></navPoint>' for a, b in contents
        )
        index, item = f"<ncx><navMap>{''.join(points)}</navMap></ncx>", 'media-type="application/x-dtbncx+xml"'
    else:
        links = "".join(f'<li><a href="{address}">{title}</a></li>' for address, title in contents)
        index, item = f'<html><body><nav epub:type="toc"><ol>{links}</ol></nav></body></html>', 'properties="nav"'
    items = "".join(f'<item id="{it}" href="{it}"/>' for it in range(len(pages)))
    spine = "".join(f'<itemref idref="{it}"/>' for it in range(len(pages)))
    with zipfile.ZipFile(folder / "libro.epub", "w") as book:
        book.writestr("META-INF/container.xml", '<container><rootfile full-path="OPS/book.opf"/></container>')
        manifest = f'<manifest><item id="index" href="index" {item}/>{items}</manifest>'
        book.writestr("OPS/book.opf", f"<package><title>El patio</title>{manifest}<spine>{spine}</spine></package>")
        book.writestr("OPS/index", index)
        for number, page in enumerate(pages):
            book.writestr(f"OPS/{number}", f"<html><body>{page}</body></html>")
    return analyze(folder / "libro.epub")


@pytest.mark.parametrize("ncx", [False, True])
def test_chapters_are_named_by_the_table_of_contents(tmp_path, ncx):
    pages = [f"<p>El patio</p>{TALK}", f'{TALK}<h1>Un rato después</h1>{TALK}<p><a id="c"></a>La carta</p>{TALK}']
    analysis = epub(tmp_path, pages, [("0", "El patio"), ("1", "La siesta"), ("1#c", "La carta")], ncx=ncx)
    assert [(it.number, it.title) for it in analysis.chapters] == [(1, "El patio"), (2, "La siesta"), (3, "La carta")]
    assert analysis.text.count("La carta") == 1


@pytest.mark.parametrize(
    ("page", "entry"),
    [
        ("<h1>El patio</h1>{}", [("0", "El patio")]),
        ("{}", []),
        ('<section epub:type="dedication">{}</section>', [("0", "Para él")]),
    ],
)
def test_a_dedication_is_no_chapter_and_states_no_relation(tmp_path, page, entry):
    dedication = "<p>Este libro está dedicado a mi amigo Julián, que leyó cada borrador sin quejarse.</p>" * 5
    analysis = epub(tmp_path, [page.format(dedication), TALK, TALK], [*entry, ("1", "Llegada"), ("2", "Siesta")])
    assert ([it.title for it in analysis.chapters], analysis.relations) == (["Llegada", "Siesta"], [])
