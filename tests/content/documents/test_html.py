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
