import pytest

from tertulia.content.passages import cut

TABS = {
    "mkdocs.md": '=== "Norte"\n\n    Dos días.\n\n=== "Sur"\n    Nueve días.\n',
    "call-outs.md": '!!! note "Norte"\n    Dos días.\n???+ tip inline "Sur"\n\n\tNueve días.\n',
    "docusaurus.mdx": '<Tabs>\n<TabItem value="n" label="Norte">\n    Dos días.\n</TabItem>\n'
    '<TabItem value="Sur">Nueve días.</TabItem>\n</Tabs>\n',
    "nextra.mdx": "<Tabs items={['Norte', 'Sur']}>\n<Tabs.Tab>Dos días.</Tabs.Tab>\n"
    "<Tabs.Tab>Nueve días.</Tabs.Tab>\n</Tabs>\n",
    "fences.md": ":::tip[Norte]\nDos días.\n:::\n\n/// tab | :material-bus: Sur\nNueve días.\n///\n",
    "hugo.md": '{{< tabs >}}\n{{% tab "Norte" %}}\nDos días.\n{{% /tab %}}\n'
    '{{< tab name="Sur" >}}Nueve días.{{< /tab >}}\n{{< /tabs >}}\n',
}


@pytest.mark.parametrize("name", TABS)
def test_a_label_heads_its_own_text_and_no_other(read, name):
    (document,) = read(name, f"# Ayuda\n\n## Envíos\n\n{TABS[name]}\nCon seguro.\n").documents
    assert [(it.headings, it.text) for it in cut(document.blocks)] == [
        (("Envíos", "Norte"), "Dos días."),
        (("Envíos", "Sur"), "Nueve días."),
        (("Envíos",), "Con seguro."),
    ]


def test_tabs_nest_and_hold_code(read):
    text = '!!! note "Instalar"\n\n    === "Linux"\n\n        ```sh\n        a\n          b\n        ```\n'
    (block,) = read("a.md", text).documents[0].blocks
    assert (block.kind, block.text, block.labels) == ("code", "a\n  b", ("Instalar", "Linux"))


def test_a_marker_in_code_or_with_nothing_under_it_is_text(blocks):
    text = '```\n=== "A"\n    b\n```\n\n!!! Oferta\n'
    assert blocks("a.md", text) == [("code", '=== "A"\n    b'), ("paragraph", "!!! Oferta")]


def test_a_component_inside_a_sentence_does_not_break_it(blocks):
    assert blocks("a.mdx", 'Con <Abbr title="Impuesto">IVA</Abbr> incluido.') == [("paragraph", "Con IVA incluido.")]
