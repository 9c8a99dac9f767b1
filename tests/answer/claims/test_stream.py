from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.answer.claims import Sentence, SentenceStream
from tertulia.answer.claims.stream import LONGEST_CODE, LONGEST_SENTENCE

PIECES = [
    *["Hay stock", "Dr.", "$2.500", "casa", "Sí", " ", " ", "\n", ".", ". ", "?", "¿", ",", "- ", "1. ", "**"],
    *["[", "]", "1", "[2]", "[1-3]", "【1†L2】", "`", "```", "~", "<think>", "</think>", "<", "😊"],
]
texts = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def read(*chunks, complete=True):
    stream = SentenceStream()
    return [sentence for chunk in chunks for sentence in stream.feed(chunk)] + stream.close(complete)


def said(text, complete=True):
    return [(sentence.text, sentence.cited) for sentence in read(text, complete=complete)]


@given(texts, st.lists(st.integers(0, 120), max_size=8), st.booleans())
def test_the_result_is_the_same_wherever_chunks_split(text, cuts, complete):
    chunks = [text[start:end] for start, end in pairwise([0, *sorted(cuts), None])]
    assert read(*chunks, complete=complete) == read(text, complete=complete) == read(*text, complete=complete)


@given(st.lists(st.sampled_from([piece for piece in PIECES if not set(piece) & set("[]【<")]), max_size=25))
def test_text_with_no_markers_comes_out_whole(pieces):
    text = "".join(pieces) + " fin"
    assert "".join("".join(it.lead + it.text for it in read(text)).split()) == "".join(text.split())


@given(texts, texts)
def test_reasoning_never_comes_out(before, after):
    shown = read(*f"{before}<think>Secreto. Otro secreto [1].\n</think>{after}")
    assert not any("ecreto" in sentence.text or "think>" in sentence.text for sentence in shown)


def test_reasoning_that_is_unclosed_or_unopened_is_dropped():
    assert said("Hola. <THINK>pienso. Y sigo") == [("Hola.", ())]
    assert said("pienso un poco</think>Hola.") == [("Hola.", ())]
    assert said("Vale <5 o <b") == [("Vale <5 o <b", ())]


@pytest.mark.parametrize(
    ("marker", "cited"),
    [
        ("[12]", (12,)),
        ("[1,2]", (1, 2)),
        ("[1, 2]", (1, 2)),
        ("[1][2]", (1, 2)),
        ("[1], [2]", (1, 2)),
        ("[4][2][4]", (4, 2)),
        ("[1-3]", (1, 2, 3)),
        ("[1-999]", (1, 999)),
        ("【1】", (1,)),
        ("［1］", (1,)),
        ("【2†L3-L5】", (2,)),
        ("[^1]", (1,)),
        ("[[1]]", (1,)),
        ("[Fuente 2]", (2,)),
    ],
)
@pytest.mark.parametrize(
    "form", ["Hay stock {}. Ven.", "Hay stock.{} Ven.", "Hay stock. {} Ven.", "Hay {} stock. Ven."]
)
def test_a_marker_belongs_to_its_sentence(form, marker, cited):
    assert said(form.format(marker)) == [("Hay stock.", cited), ("Ven.", ())]


def test_other_brackets_are_text():
    assert said("Ver [la guía](https://a.example) de [2020].") == [("Ver [la guía](https://a.example) de [2020].", ())]


def test_abbreviations_and_figures_do_not_end_a_sentence():
    text = "El Dr. Paz cobra $2.500 en la Av. Sur. Trae 1 L [1]. ¿Vienes?"
    assert [text for text, _ in said(text)] == ["El Dr. Paz cobra $2.500 en la Av. Sur.", "Trae 1 L.", "¿Vienes?"]


def test_bullets_and_white_space_are_the_lead():
    assert read("Hay dos:\n\n1. **Uno** [1]\n- Dos. Tres.") == [
        Sentence("", "Hay dos:"),
        Sentence("\n\n1. ", "**Uno**", (1,)),
        Sentence("\n- ", "Dos."),
        Sentence(" ", "Tres."),
    ]


def test_brackets_in_code_are_left_alone():
    assert said("Usa `filas[1]. Más` así [2].") == [("Usa `filas[1]. Más` así.", (2,))]
    assert read("Así:\n```py\nfilas[1]\n\nx = 2. Y\n```\n[3] Fin.")[1] == Sentence(
        "\n", "```py\nfilas[1]\n\nx = 2. Y\n```", (3,), is_code=True
    )
    assert read("```\nfilas[1]") == [Sentence("", "```\nfilas[1]", is_code=True)]


def test_a_sentence_comes_out_as_soon_as_the_next_begins():
    stream = SentenceStream()
    assert stream.feed("Hay stock. [") == stream.feed("1] ") == []
    assert stream.feed("V") == [Sentence("", "Hay stock.", (1,))]


@pytest.mark.parametrize("tail", ["Cuesta", "Cuesta $2.", "Lo dice el Dr.", "[1", "```\nx = 1"])
def test_an_unfinished_tail_is_dropped_when_the_stream_is_cut(tail):
    assert said(f"Hay stock. {tail}", complete=False) == [("Hay stock.", ())]


@pytest.mark.parametrize(("opening", "limit"), [("[", LONGEST_SENTENCE), ("```\n", LONGEST_CODE)])
def test_what_never_closes_is_not_held_back_or_lost(opening, limit):
    stream, text = SentenceStream(), opening + "7" * 50_000
    early = "".join(sentence.text for sentence in stream.feed(text))
    assert len(text) - len(early) <= limit
    assert early + "".join(sentence.text for sentence in stream.close(True)) == text
