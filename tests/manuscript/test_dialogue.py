import pytest

from tertulia.manuscript.speech.dialogue import read_script
from tertulia.manuscript.text.structure import find_structure


def turns(text):
    """Return each turn as the words of its speech and the words of its tags."""
    script = read_script(text, find_structure(text, {})[1])
    return [
        tuple(
            " ".join(w for segment in part for w in segment.words if w.isalnum()) for part in (turn.speech, turn.tags)
        )
        for turn in script.turns
    ]


@pytest.mark.parametrize(
    "line",
    [
        "—Ya voy —dijo Ana—. Espera.",
        "–Ya voy –dijo Ana–. Espera.",
        "―Ya voy ―dijo Ana―. Espera.",
        "--Ya voy--dijo Ana--. Espera.",
        "-Ya voy -dijo Ana-. Espera.",
        "- Ya voy - dijo Ana -. Espera.",
        "-Ya voy-dijo Ana-. Espera.",
        "—Ya voy, dijo Ana, espera.",
        "«Ya voy —dijo Ana—. Espera».",
        "«Ya voy», dijo Ana. «Espera».",
        '"Ya voy", dijo Ana. "Espera."',
        "“Ya voy” —dijo Ana—. “Espera.”",
        "Ya voy —dijo Ana—. Espera.",
    ],
)
def test_ways_of_marking_speech(line):
    assert turns(line) == [("ya voy espera", "dijo ana")]


@pytest.mark.parametrize(
    "line",
    [
        "Leía «El Faro» todas las mañanas.",
        'Lo llamaban "el mudo" desde niño.',
        "La casa —una ruina— seguía en pie.",
        "El tratado franco-alemán no duró.",
    ],
)
def test_narration_is_not_speech(line):
    assert turns(line) == []


def test_a_hyphen_inside_a_word_opens_no_tag():
    assert turns("-Es un ex-ministro franco-alemán.") == [("es un ex ministro franco alemán", "")]


def test_a_quotation_after_a_lead_in_is_speech():
    assert turns("Ana se volvió y dijo: «Vete». Luego cerró la puerta.") == [("vete", "")]


def test_a_tag_inside_a_retold_story_is_part_of_the_speech():
    assert turns("—Y entonces: «No —contestó Luis—, nunca». Eso fue todo.") == [
        ("y entonces no contestó luis nunca eso fue todo", "")
    ]


def test_stage_directions_are_tags_but_asides_are_not():
    assert turns("—Ven (abrazándola). Ya pasó (o eso creo).") == [("ven ya pasó o eso creo", "abrazándola")]


def test_a_further_paragraph_of_one_speech():
    text = "—Fue en marzo.\n\n»Luego vino la riada."
    assert [turn.continues for turn in read_script(text, find_structure(text, {})[1]).turns] == [False, True]


def test_every_word_is_where_its_offsets_say():
    text = "😀 Llovía.\n\n—¿Vienes,\nD. Andre\u0301s? —dijo _ella_."
    for segment in read_script(text, find_structure(text, {})[1]).segments:
        for word, start, end in zip(segment.words, segment.starts, segment.ends, strict=True):
            assert text[start:end].lower().replace("e\u0301", "é") == word
