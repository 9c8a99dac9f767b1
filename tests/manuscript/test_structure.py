import textwrap

import pytest

from tertulia.manuscript.text.structure import find_structure

BODY = "Nadie contestó al teléfono."


def outline(*blocks, levels=None):
    chapters, paragraphs = find_structure("\n\n".join(blocks), levels or {})
    return [chapter.number for chapter in chapters], [(p.scene.chapter, p.scene.index) for p in paragraphs]


def paragraphs_of(text):
    return [" ".join(text[p.start : p.end].split()) for p in find_structure(text, {})[1]]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Capítulo 1", "Capítulo 2"),
        ("CAPÍTULO I", "CAPÍTULO II"),
        ("Capitulo primero", "Capitulo segundo"),
        ("Capítulo uno: La casa", "Capítulo dos: El río"),
        ("Cap. 1", "Cap. 2"),
        ("**Capítulo 1**", "**Capítulo 2**"),
        ("I", "II"),
        ("-I-", "-II-"),
        ("- I -", "- II -"),
        ("1", "2"),
        ("1. La casa", "2. El río"),
        ("UNO", "DOS"),
        ("Primera parte", "Segunda parte"),
    ],
)
def test_styles_of_heading(first, second):
    assert outline(first, BODY, second, BODY) == ([1, 2], [(1, 0), (2, 0)])


def test_chapters_keep_their_written_numbers():
    assert outline("Capítulo 2", BODY, "Capítulo treinta y uno", BODY)[0] == [2, 31]


def test_numbers_that_start_again_in_each_part_become_positions():
    blocks = ["Parte primera", "I", BODY, "II", BODY, "Parte segunda", "I", BODY]
    assert outline(*blocks)[0] == [1, 2, 3]


def test_prologue_and_epilogue():
    assert outline("Prólogo", BODY, "Capítulo 1", BODY, "Epílogo", BODY)[0] == [0, 1, 2]


def test_a_table_of_contents_opens_no_chapter():
    assert outline("Capítulo 1", "Capítulo 2", "Capítulo 1", BODY, "Capítulo 2", BODY)[0] == [1, 2]


def test_a_text_without_headings_is_one_chapter():
    assert outline(BODY, BODY) == ([1], [(1, 0), (1, 0)])


@pytest.mark.parametrize("mark", ["* * *", "***", "⁂", "---", "#", "II"])
def test_scene_breaks(mark):
    assert outline("Capítulo 1", BODY, mark, BODY)[1] == [(1, 0), (1, 1)]


@pytest.mark.parametrize("line", ["—Dos.", "—…", "Dos.", "1936", "Capítulo dos fue lo último que leyó aquella noche."])
def test_lines_that_only_look_like_headings(line):
    assert outline("Capítulo 1", BODY, line, BODY) == ([1], [(1, 0)] * 3)


def test_marked_headings_under_a_title():
    blocks = ["Mi novela", "La casa", BODY, "De noche", BODY, "El río", BODY]
    text = "\n\n".join(blocks)
    levels = {0: 1, text.index("La casa"): 2, text.index("De noche"): 3, text.index("El río"): 2}
    assert outline(*blocks, levels=levels) == ([1, 2], [(1, 0), (1, 1), (2, 0)])


PROSE = [
    "Elena cruzó el patio sin encender la luz y se quedó un buen rato junto al pozo, oyendo a los perros del vecino.",
    "—No pienso volver a esa casa mientras él siga viviendo en ella, digas lo que digas —dijo al fin, muy despacio.",
    "—Nadie te lo pide.",
]


@pytest.mark.parametrize("separator", ["\n\n", "\n", "\n \n"])
@pytest.mark.parametrize("width", [50, 72, 1000])
def test_paragraphs_survive_hard_wrapping(separator, width):
    assert paragraphs_of(separator.join(textwrap.fill(paragraph, width) for paragraph in PROSE * 2)) == PROSE * 2


def test_a_heading_needs_no_blank_line_after_it():
    assert paragraphs_of(f"Capítulo 5:\n{BODY}") == [BODY]


def test_an_endless_paragraph_is_cut_at_sentences():
    parts = paragraphs_of(" ".join([BODY] * 1000))
    assert len(parts) > 1
    assert " ".join(parts) == " ".join([BODY] * 1000)
    assert all(part.startswith("Nadie") for part in parts)
