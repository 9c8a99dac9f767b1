from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.content.documents import markdown
from tertulia.content.reading import Origin
from tertulia.core.errors import ContentError

LONG = "Una frase tan larga y tan llana, sin marca alguna, que se libra del análisis > entero y sale tal cual entró."
CODE = f'if a < b:\n\tprint("{{{{ x }}}}", `y`)  # {{% z %}} &amp;\n\n{LONG}\n\nimport os\n<Boton />[^1]'


@pytest.mark.parametrize(
    "prose",
    [
        "Si a < b y b > c, gana {x}.[cita requerida]",
        "Usa List<String> con snake_case_name, AT&T y 2 * 3.",
        "Dijo <<hola mundo>> y que a<b y c>d.",
        "La etiqueta <script> ejecuta código, y <nav> agrupa enlaces.",
        "Nota: sube un 5 % {{cita requerida}} [1].",
        LONG,
    ],
)
def test_prose_survives_word_for_word(blocks, prose):
    assert blocks("a.md", f"{prose}\n\n{prose}\n\nFin.") == [("paragraph", prose)] * 2 + [("paragraph", "Fin.")]


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(st.lists(st.sampled_from(["año", "(1)", "<", ">", "&", "{x}", "[sic]", "«a»", "5%", "a_b", "#3"]), max_size=40))
def test_any_run_of_ordinary_words_survives(words):
    prose = " ".join(["Dijo", *words])
    origin = Origin("a.md", datetime(2025, 1, 1, tzinfo=UTC))
    (document,) = markdown.read(f"\n\n{prose}\n\n".encode(), origin).documents
    assert [block.text for block in document.blocks] == [prose]


@pytest.mark.parametrize("name", ["a.md", "a.mdx"])
def test_code_is_exact(read, name):
    (block,) = read(name, f"```Python title=x\n{CODE}\n```").documents[0].blocks
    assert (block.kind, block.language, block.text) == ("code", "python", CODE)


def test_a_highlight_tag_is_code_unless_it_is_shown_as_code(blocks):
    tagged = "{% highlight py %}\nif a:\n\n    b = {{ c }}\n{% endhighlight %}"
    assert blocks("a.md", f"Así:\n{tagged}\nFin.")[1] == ("code", "if a:\n\n    b = {{ c }}")
    assert blocks("a.md", f"```\n{tagged}\n```") == [("code", tagged)]


@pytest.mark.parametrize(
    "unseen",
    [
        "<!-- nota\n\nsecreta -->",
        "<svg>\n\n<text>eje</text>\n\n</svg>",
        "<style>p {}</style>\n<script>a()\n\nb()</script>",
        f'<div style="display: none">\n\n{LONG}\n\n</div>',
        "{% comment %}\nnota\n\n```\ncódigo\n```\n{% endcomment %}",
        '{% include a.html %} {{ page.title | upcase }} {{< figure src="a" >}}',
        "![texto alternativo](a.png)\n{: .ancha}",
        "~~Cuesta 2.500~~",
    ],
)
def test_what_a_visitor_does_not_see_is_dropped(blocks, unseen):
    assert blocks("a.md", f"Antes.\n\n{unseen}\n\nDespués.") == [("paragraph", "Antes."), ("paragraph", "Después.")]


def test_mdx_keeps_only_what_components_wrap(blocks):
    text = """import { A,
  B } from "./a"
export const datos = {

  clave: "}" }

{/* nota, d'accord */}
<Aviso tipo={{a: 1}} alPulsar={() => x > 1}
  titulo="Ojo">
    Riega **poco** con `<Regadera {...x} />`.{datos.clave}
</Aviso>

<Pestaña>
```js
f({ a: 1 })
```
</Pestaña>

<div style={{display: "none"}}>oculto</div>
"""
    assert blocks("a.mdx", text) == [("paragraph", "Riega poco con <Regadera {...x} />."), ("code", "f({ a: 1 })")]


def test_a_row_makes_sense_alone(blocks):
    assert blocks("a.md", "| Plan | Precio |\n|--|--|\n| **Básico** | 5 € |\n| | |") == [
        ("row", "Plan: Básico; Precio: 5 €")
    ]


def test_links_are_collected_and_a_bare_one_is_marked(read):
    (document,) = read("a.md", "- [Riego](/riego).\n- Conviene leer antes [esto][r]\n\n[r]: https://a.es").documents
    assert [block.is_link for block in document.blocks] == [True, False]
    assert document.links == ["/riego", "https://a.es"]


def test_a_hard_space_may_follow_a_marker(blocks):
    assert blocks("a.md", "Hola.\n\n##\xa0Dos {#dos}\n\n-\xa0Tres[^1]")[1:] == [("heading", "Dos"), ("item", "Tres")]


def test_nesting_is_limited(read):
    with pytest.raises(ContentError, match="nested"):
        read("a.md", ">" * 300 + " Hola.")


@pytest.mark.parametrize(
    "comment", ["{::comment}\nOculto\n\nOculto\n{:/comment}", "{::comment}Oculto{:/}", "{::comment /}"]
)
def test_a_kramdown_comment_is_not_read(blocks, comment):
    found = blocks("a.md", f"Usa `{{::comment}}`.\n\n{comment}\n\nFin.")
    assert found == [("paragraph", "Usa {::comment}."), ("paragraph", "Fin.")]
