import pytest
from hypothesis import given
from hypothesis import strategies as st

from tertulia.spanish.sentences import clauses, sentences


@pytest.mark.parametrize(
    "marked",
    [
        "Llueve. |¿Salimos? |¡No!",
        "Llegó ayer.|El alcalde no estaba.",
        "La Dra. Ruiz y J. Paz viven en EE. UU. desde 1990.",
        "Usa java.util.Scanner o Node.js 20.1 aquí.",
        "Cuesta 2.500 pesos. |Es poco.",
        "Dijo «basta.» |Y se fue.",
        "Ver pág. 12 del No. 4.",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in sentences(text)] == [it.strip() for it in marked.split("|")]


def test_an_abbreviation_may_open_a_line():
    text = "Llovía.\n\nD. Luis esperó al\nSr. Vidal."
    assert [text[start:end] for start, end in sentences(text)] == ["Llovía.", "D. Luis esperó al\nSr. Vidal."]


def test_clauses_do_not_cut_figures():
    text = "Pesa 1,5 kg, mide poco: cabe"
    assert [text[start:end] for start, end in clauses(text, 0, len(text))] == ["Pesa 1,5 kg,", "mide poco:", "cabe"]


@given(st.text("aB1 .?¿…»[]\n😀", max_size=60))
def test_no_text_is_lost_or_repeated(text):
    assert "".join("".join(text[start:end] for start, end in sentences(text)).split()) == "".join(text.split())
