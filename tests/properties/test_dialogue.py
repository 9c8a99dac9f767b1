"""The dialogue of a manuscript."""

from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tertulia.manuscript import analyze
from tertulia.manuscript.speech.dialogue import read_script
from tertulia.manuscript.text.structure import find_structure

PIECES = [
    *'—–-«»“”",.:¿?!()_*…😀\u0301 \n',
    *["--", "\n\n", "\n\n—", "\n\n»", ", ", ". ", "Hola", " dijo ", " le ", "Ana", "Luis", " y ", "(riendo)"],
    *[" besó a ", "te odio", " su amigo ", "don ", "\n\n* * *\n\n", "\n\nCapítulo 2\n\n"],
]
CONVENTIONS = [
    "—{} —{}—. {}",
    "--{}--{}--. {}",
    "- {} - {} -. {}",
    "«{}», {}. «{}»",
    "“{}” —{}—. “{}”",
    '"{}", {}. "{}"',
]
OPENING = "—Hola, Ana —dijo Luis, que era el más alto de los dos.\n\n—Hola, Luis —dijo Ana.\n\n"
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
units = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
spoken = st.sampled_from(["Ya voy", "¿Vienes, Ana?", "Mira 😀 qué día", "Es teórico-práctico", "Ni un an\u0303o más"])


def script_of(text):
    return read_script(text, find_structure(text, {})[1])


@settings(max_examples=500)
@given(texts)
def test_every_word_of_a_paragraph_is_in_one_segment_at_its_own_offset(text):
    segments = script_of(text).segments
    assert all(first.end <= second.start for first, second in pairwise(segments))
    for segment in segments:
        assert segment.paragraph.start <= segment.start <= segment.end <= segment.paragraph.end
        assert all(segment.start <= a < b <= segment.end for a, b in zip(segment.starts, segment.ends, strict=True))
    read = "".join(text[a:b] for it in segments for a, b in zip(it.starts, it.ends, strict=True))
    whole = "".join(text[it.start : it.end] for it in find_structure(text, {})[1])
    assert [*filter(str.isalnum, read)] == [*filter(str.isalnum, whole)]


@given(st.lists(st.tuples(st.sampled_from(CONVENTIONS), spoken, spoken), min_size=1, max_size=4))
def test_speech_is_told_from_its_tag_in_every_convention(turns):
    text = "\n\n".join(form.format(first, "dijo Luis", second) for form, first, second in turns)
    segments = script_of(text).segments
    assert [(it.kind, text[it.start : it.end].strip('—-«»“”",. ')) for it in segments] == [
        it for _, first, second in turns for it in (("speech", first), ("tag", "dijo Luis"), ("speech", second))
    ]


@settings(max_examples=40)
@given(units)
def test_the_work_of_finding_speech_is_linear(meter, unit):
    meter.assert_linear(script_of, unit, 3_000)


@pytest.fixture(scope="module")
def analyze_after_opening(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "obra.txt"

    def read(text):
        path.write_text(OPENING + text, encoding="utf-8")
        return analyze(path)

    return read


@settings(max_examples=6)
@given(units.map(lambda unit: f"—No es de Ana {unit} —dijo el que la vio.\n\n"))
@example("—Te odio, Ana, que es la verdad —dijo Luis.\n\n* * *\n\n—Te quiero, Ana —dijo Luis.\n\n* * *\n\n")
@example("Capítulo 1\n\nAna y Luis eran amigos. Luis golpeó a Ana. Se reconciliaron en la plaza.\n\n")
@example("Luis besó a Ana en la plaza del pueblo y se fue con ella. ")
@example("«Ana, Luis, que es la hora», ")
def test_the_work_of_a_whole_analysis_is_linear(meter, analyze_after_opening, unit):
    meter.assert_linear(analyze_after_opening, unit, 6_000)
