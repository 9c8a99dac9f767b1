from hypothesis import given
from hypothesis import strategies as st

from tertulia.content.passages import cut
from tertulia.content.reading import Block

SENTENCE = "La huerta se riega cada mañana antes de que apriete el sol. "


def test_passages_carry_their_headings_and_never_cross_one_or_a_page():
    blocks = [
        Block("heading", "Huerta", 1),
        Block("heading", "Riego", 2),
        Block("paragraph", "Uno.", page=1),
        Block("paragraph", "Dos.", page=2),
        Block("heading", "Poda", 2),
        Block("paragraph", "Tres.", page=2),
    ]
    assert [(it.text, it.headings, it.page) for it in cut(blocks)] == [
        ("Uno.", ("Huerta", "Riego"), 1),
        ("Dos.", ("Huerta", "Riego"), 2),
        ("Tres.", ("Huerta", "Poda"), 2),
    ]


def test_code_stays_exact_and_with_what_introduces_it():
    code = "if seco:\n    regar()\n" * 200
    (passage,) = cut([Block("paragraph", SENTENCE * 11 + "Así:"), Block("code", code, language="python")])
    last = passage.parts[-1]
    assert (passage.text[last.start : last.end], last.language) == (code, "python")


def test_a_long_paragraph_is_split_between_sentences():
    passages = cut([Block("paragraph", (SENTENCE * 60).strip())])
    assert len(passages) > 3
    assert all(it.text.startswith("La huerta") and it.text.endswith("sol.") for it in passages)


texts = st.builds(
    lambda piece, times: (piece * times).strip(), st.sampled_from([SENTENCE, "sin puntos ", "🐧"]), st.integers(1, 900)
)


@given(st.lists(st.builds(Block, st.sampled_from(["paragraph", "item", "row"]), texts), max_size=4))
def test_no_text_is_lost_and_no_part_is_huge(blocks):
    parts = [passage.text[part.start : part.end] for passage in cut(blocks) for part in passage.parts]
    assert "".join(parts).replace(" ", "") == "".join(block.text for block in blocks).replace(" ", "")
    assert all(0 < len(part) < 3_500 for part in parts)
