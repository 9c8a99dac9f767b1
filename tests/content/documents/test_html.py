import pytest

from tertulia.content.documents.html import html_blocks
from tertulia.core.errors import ContentError


@pytest.mark.parametrize(
    ("html", "texts"),
    [
        ("un<b>o</b>&nbsp;y<br>dos<br> <br>tres<div>cuatro</div>", ["uno y dos", "tres", "cuatro"]),
        ("<p><b>Riego</b><br>Poco.<p><b>Precio:</b><br>5 €", ["Riego", "Poco.", "Precio: 5 €"]),
        ("a<span hidden>x</span><i aria-hidden=true>x</i><u class='sr-only'>x</u><!--x-->b", ["ab"]),
        ("<p class='hidden md:block'>a</p></body></html><p>b", ["a", "b"]),
        ("<h2>Riego<a href='#riego'>¶</a></h2><p>a<img alt='x'>", ["Riego", "a"]),
        ("<pre><code><span>a</span><br>  b &lt; c\n</code></pre>", ["a\n  b < c"]),
        ("<table><tr><th>Peso<td>2 kg<tr><th>Alto<td>1 m</table>", ["Peso: 2 kg", "Alto: 1 m"]),
        (
            "<table><tr><th>Zona<th>Día<tr><td rowspan=2>Sur<td>lunes<tr><td>martes<tr hidden><td>x</table>",
            ["Zona: Sur; Día: lunes", "Zona: Sur; Día: martes"],
        ),
        ("<table><tr><td><h2>Riego</h2><p>a<td>b</table>", ["Riego", "a", "b"]),
        ("", []),
    ],
)
def test_blocks_are_what_a_person_sees(html, texts):
    assert [block.text for block in html_blocks(html)] == texts


def test_nesting_is_limited():
    assert html_blocks("<div>" * 190 + "a")
    with pytest.raises(ContentError, match="nested"):
        html_blocks("<div>" * 5000 + "a")


@pytest.mark.parametrize(
    ("css", "is_seen"),
    [
        (".v{display:none}", False),
        ("main > p:last-child, .x { DISPLAY : none !important } #a {display:block}", False),
        ("@media screen{[id=a]{visibility:hidden}}", False),
        (".v{position:absolute;left:-9999px}", False),
        (".v{font-size:0}", False),
        (".v{display:none} @media print{.v{display:block}}", False),
        (".v{display:none} #a{display:block}", True),
        ("@media (max-width:600px){.v{display:none}}", True),
        (".v{display:none} @media (min-width:600px){.v{display:block}}", True),
        ("main .v{display:none} main:hover .v{display:block}", True),
        (".v::before{display:none} /* .v{display:none} */ .v:nada{display:none}", True),
        ("body{display:none} .v{opacity:0}", True),
    ],
)
def test_a_style_sheet_hides_what_no_screen_shows(css, is_seen):
    html = f"<style>{css}</style><main><p>Uno</p><p id=a class=v>Dos</p></main>"
    assert [block.text for block in html_blocks(html)] == ["Uno", "Dos"][: 1 + is_seen]


@pytest.mark.parametrize(
    "table",
    [
        "<style>.c{display:none}</style><table><tr><th>A<th class=c>B<th>C<tr><td>1<td class=c>2<td>3<tr class=c><td>4",
        "<style>td:nth-child(2),th:nth-child(2){display:none}</style><table><tr><th>A<th>B<th>C<tr><td>1<td>2<td>3",
        "<table><col><col style='display:none'><col><tr><th>A<th>B<th>C<tr><td>1<td>2<td>3<tfoot hidden><tr><td>4",
    ],
)  # fmt: skip
def test_hidden_rows_and_columns_stay_out(table):
    assert [block.text for block in html_blocks(table)] == ["A: 1; C: 3"]


@pytest.mark.parametrize(
    "html",
    [
        "<button onclick='abrir(this)'>¿Envían?</button><div class='hidden px-4'><p>Sí.</p></div>",
        "<h2><button aria-controls=r>¿Envían?<span aria-hidden=true>+</span></button></h2><div id=r hidden>Sí.</div>",
        "<nav><a role=tab href=#r>¿Envían?</a></nav><hr><div id=r style='display:none'>Sí.</div>",
    ],
)
def test_a_closed_panel_is_content_under_its_control(html):
    assert [(it.kind, it.text) for it in html_blocks(html)] == [("heading", "¿Envían?"), ("paragraph", "Sí.")]


@pytest.mark.parametrize(
    "html",
    [
        "<form><button>Enviar</button><div hidden>Gracias.</div></form>",
        "<button data-bs-target=#m>Ver</button><div id=m class=modal hidden>Aviso.</div>",
        "<h3 class=sr-only>¿Ofertas?</h3><p hidden>Viejo.</p>",
        "<div role=tabpanel hidden><p hidden>Viejo.</p></div>",
    ],
)
def test_what_is_hidden_and_is_no_panel_stays_out(html):
    assert html_blocks(html) == []


@pytest.mark.parametrize("tag", ["h3", "span", "dt"])
def test_hidden_answers_under_a_series_of_questions_are_panels(tag):
    html = "<style>.r{display:none}</style>" + f"<li><{tag}>¿Envían?</{tag}><div class=r>Sí.</div>" * 2
    assert [block.text for block in html_blocks(html)] == ["¿Envían?", "Sí."] * 2


@pytest.mark.parametrize(("cursor", "texts"), [("pointer", ["Pagos", "Sí."]), ("auto", ["Pagos"])])
def test_a_series_of_hidden_boxes_are_panels_if_their_labels_invite_a_click(cursor, texts):
    html = f"<style>.a{{cursor:{cursor}}}.b{{display:none}}</style>" + "<div class=a>Pagos</div><p class=b>Sí.</p>" * 2
    assert [block.text for block in html_blocks(html)] == texts * 2
