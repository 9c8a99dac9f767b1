"""Citation markers: those that a model writes, and those that a reply is sent with."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tertulia.answer.citations import Cite, Outbox, number
from tertulia.answer.claims import SentenceStream
from tertulia.answer.claims.markers import closing_marker
from tertulia.answer.markdown import inert
from tertulia.answer.writing.markup import safe, unwrapped
from tertulia.core.records import Record

PIECES = [
    *"[]【】［］1٣,;-–^†:\\`*<>().\n 😀",
    *["[1]", "[2]", "[1,", "[1-999]", "fuente ", " y ", "Hay stock", ". ", "```", "<think>", "</think>", "- "],
]
FORMS = ["[{}]", "[ {} ]", "【{}】", "［{}］", "[^{}]", "[Fuente {}]", "【{}†L3】"]
texts = st.lists(st.sampled_from(PIECES), max_size=16).map("".join)
units = st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join)
markers = st.tuples(st.sampled_from(FORMS), st.lists(st.integers(1, 999), min_size=1, max_size=4, unique=True))
RECORDS = [Record(str(at), f"Ficha {at}", "fichas") for at in range(4)]


def write(marker):
    form, numbers = marker
    return form.format(", ".join(map(str, numbers)))


def stream(chunks):
    sentences = SentenceStream()
    return [it for chunk in chunks for it in sentences.feed(chunk)] + sentences.close(complete=True)


def send(draft):
    """Return a draft's response, its sources, and the events that they go out as."""
    response, sources = number(draft, lambda _: "web", seen=(), cite=True)
    events = []
    Outbox(events.extend).catch_up(response, sources)
    return response, sources, events


@given(texts, markers)
def test_a_marker_is_found_where_it_starts_whatever_precedes_it(before, marker):
    assert closing_marker(before + write(marker)) == (len(before), marker[1])


@given(
    st.lists(st.tuples(st.sampled_from(["Hay stock", "Cuesta $2.500", "Sí 😀"]), markers, st.booleans()), max_size=4)
)
def test_each_sentence_keeps_its_own_markers_on_either_side_of_its_stop(said):
    text = " ".join(f"{words}. {write(it)}" if after else f"{words} {write(it)}." for words, it, after in said)
    assert [(it.text, list(it.cited)) for it in stream(text)] == [(f"{words}.", it[1]) for words, it, _ in said]


@settings(max_examples=300)
@given(texts)
def test_any_stream_reads_the_same_whole_and_a_character_at_a_time(text):
    assert stream([text]) == stream(text)


@pytest.mark.parametrize("escape", [inert, safe])
@settings(max_examples=200)
@given(st.lists(st.tuples(texts, st.sampled_from(RECORDS)), max_size=4))
def test_no_text_forges_or_hides_a_marker(escape, claims):
    draft = [it for text, record in claims for it in (escape(f"Dice {' '.join(text.split())} ."), Cite(record), " ")]
    response, sources, events = send(draft)
    assert [it.source_id for it in events if it.type == "citation"] == [record.id for _, record in claims]
    assert [source.index for source in sources] == list(range(1, len({record.id for _, record in claims}) + 1))
    shown = [f"[{it.index}]" if it.type == "citation" else it.text for it in events if it.type != "source"]
    assert "".join(shown) == response


@settings(max_examples=15)
@given(units)
@example("[1,")
def test_the_work_of_a_stream_is_linear(meter, unit):
    meter.assert_linear(stream, unit, 2_000)


@settings(max_examples=25)
@given(units)
def test_the_work_of_sending_is_linear(meter, unit):
    meter.assert_linear(lambda text: send([safe(unwrapped(text)), Cite(RECORDS[0])]), unit, 4_000)
