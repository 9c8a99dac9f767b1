import re

import pytest

from tertulia.manuscript.text.structure import find_structure

STORY = "Nadie contestó al teléfono, y la tarde se fue en esperar. " * 12 + "\n\n—¿Vienes?\n\n—Ya voy."
TITLES = ["La casa", "El río", "La vuelta"]
TITLED = [block for title in TITLES for block in (f"# {title}", STORY)]
NUMBERED = [block for number, title in enumerate(TITLES, 1) for block in (f"Capítulo {number}. {title}", STORY)]
EPIGRAPH = "Todo pasa y nada queda."


def structure(*blocks):
    text = "\n\n".join(blocks)
    return text, *find_structure(text, {it.start(): len(it[1]) for it in re.finditer(r"(?m)^(#+) ", text)})


def outline(*blocks):
    return [(it.number, it.title.rpartition(". ")[2]) for it in structure(*blocks)[1]]


@pytest.mark.parametrize("book", [TITLED, NUMBERED])
@pytest.mark.parametrize(
    "front",
    [
        ["Índice", "Capítulo 1. La casa\t2", "Capítulo 2. El río\t17", "Capítulo 3. La vuelta\t28", EPIGRAPH],
        ["Capítulo 1 ..... 2\nCapítulo 2 ..... 17\nCapítulo 3 ..... 28", EPIGRAPH],
        ["Capítulo 1", "La casa", "Capítulo 2", "El río", "Capítulo 3", "La vuelta", EPIGRAPH],
        ["# Dedicatoria", "A mi madre.", "# Créditos", "Editorial Faro"],
        ["# Mi novela", EPIGRAPH, "—Un poeta"],
        ["# Mi novela", "# Mi novela", "© La autora. " + "Queda prohibida su reproducción. " * 15],
        ["# NOTA DE LA AUTORA", "Escribí esto en un invierno. " * 100],
        ["# Prólogo a la segunda edición", "Han pasado diez años. " * 100],
    ],
)
def test_front_matter_shifts_no_chapter(front, book):
    assert outline(*front, *book) == list(enumerate(TITLES, 1))


@pytest.mark.parametrize("book", [TITLED, NUMBERED])
@pytest.mark.parametrize(
    "back",
    [
        ["# Agradecimientos", "Gracias a todos."],
        ["Agradecimientos", "Gracias a todos.", "# Ana Ruiz", "Nació en Lugo."],
        ["# FIN", "Lugo, 2020"],
        ["Índice", "Capítulo 1. La casa 2", "Capítulo 2. El río 17", "Capítulo 3. La vuelta 28", "Impreso en Lugo."],
    ],
)
def test_back_matter_is_no_part_of_the_story(back, book):
    text, chapters, paragraphs = structure(*book, *back)
    assert len(chapters) == 3
    assert text[: chapters[-1].end_char].strip().endswith("—Ya voy.")
    assert paragraphs[-1].end < chapters[-1].end_char


def test_front_matter_does_not_set_the_rank_of_chapters():
    book = [f"#{block}" if block.startswith("#") else block for block in TITLED]
    assert outline("# Dedicatoria", "A mi madre.", "# Créditos", "Faro", *book) == list(enumerate(TITLES, 1))


def test_what_precedes_number_one_is_a_prologue():
    assert outline("# Antes", STORY, "# 1. La casa", STORY, "# 2. El río", STORY) == [
        (0, "Antes"),
        (1, "La casa"),
        (2, "El río"),
    ]


@pytest.mark.parametrize(
    "blocks",
    [
        ["# Advertencia", STORY, *TITLED],
        [*TITLED, "# Notas", STORY],
        [*TITLED[:2], "# Créditos", "El banco dijo que no.", *TITLED[2:]],
        ["# El pozo", "—Hola.", "—Adiós.", *TITLED],
        [*TITLED, "# Después", "Y llovió."],
    ],
)
def test_a_chapter_that_only_looks_like_paratext_is_kept(blocks):
    assert len(outline(*blocks)) == 4


def test_chapters_still_to_be_written_are_not_an_index():
    assert [number for number, _ in outline("Capítulo 1", "Capítulo 2", "Capítulo 3", STORY, "Capítulo 4", STORY)] == [
        3,
        4,
    ]
