"""The shipped networks, alone and together."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tertulia.understanding.tagging import ACTS, tag


@pytest.fixture(scope="module", params=["light", "both"])
def read(request):
    models = request.getfixturevalue("models") if request.param == "both" else None
    return lambda text, context="start", presence=None: tag(text, context, presence, models)


def marked(tagging):
    return [(span.text, f"{span.role}:{span.field}".rstrip(":")) for span in tagging.spans]


def likeliest(tagging):
    return max(tagging.acts, key=tagging.acts.get)


@pytest.mark.parametrize(
    ("text", "act"), [("dale", "yes"), ("No", "no"), ("ah ok", "faint"), ("lo voy a pensar", "later")]
)
def test_a_short_answer_to_an_offer_is_nearly_certain(read, text, act):
    assert read(text, "offer").acts[act] > 0.9


def test_a_story_is_not_what_is_wanted(read):
    tagging = read("hola, somos 5 en casa y se nos rompió la vieja, busco una heladera de hasta $300.000")
    assert likeliest(tagging) == "find"
    assert marked(tagging) == [("heladera", "what"), ("hasta $300.000", "max")]
    wanted = [word.text for word in tagging.words if word.chances["what"] > 0.5]
    assert wanted == ["heladera"]


@pytest.mark.parametrize(
    ("text", "context", "spans"),
    [
        ("el más barato", "list", [("más barato", "least:price")]),
        ("algo más barato", "list", [("más barato", "less:price")]),
        ("después de 1950", "list", [("después de 1950", "above")]),
        ("busco toyota o kia", "start", [("toyota", "what"), ("kia", "what")]),
        ("tengo $500 como máximo", "list", [("tengo $500 como máximo", "max")]),
        ("es ana.paz_7@example.com", "contact", [("ana.paz_7@example.com", "contact")]),
        ("mi cel es +54 (11) 5550-3127", "contact", [("+54 (11) 5550-3127", "contact")]),
        ("busco una la\u0301mpara", "start", [("la\u0301mpara", "what")]),
    ],
)
def test_spans_are_whole_and_have_their_direction(read, text, context, spans):
    assert marked(read(text, context)) == spans


def test_the_catalogue_is_evidence_and_no_gate(read):
    def wanted(where):
        tagging = read("tienen trompetas?", presence=lambda word: where if word == "trompetas" else "absent")
        return tagging.words[1].chances["what"]

    assert wanted("named") > wanted("absent") > 0.5


def test_a_blank_message_has_no_act(read):
    assert read(" \n").acts == dict.fromkeys(ACTS, 0)


@pytest.mark.parametrize("text", ["?¿" * 1000, "busco mesa, " * 166, "9" * 2000], ids=["marks", "words", "figure"])
def test_the_longest_messages_are_read_to_the_end(read, text):
    check(read(text), text)


PIECES = st.sampled_from(["busco ", "mesa", " o ", "$", "20", " hasta ", "ana@example.com", "😀", "\u0301", ", ", "%"])


@settings(max_examples=60, deadline=None)
@given(st.lists(PIECES | st.text(max_size=4), max_size=14).map("".join))
def test_any_text_gives_chances_and_offsets_that_hold(read, text):
    check(read(text), text)
    assert read(text) == read(text)


def check(tagging, text):
    assert all(0 <= chance <= 1 for chance in tagging.acts.values())
    assert tagging.acts["chat"] >= tagging.acts["chat.joke"]
    for parts in (tagging.spans, tagging.words):
        assert all(it.text == text[it.start : it.end] != "" for it in parts)
        edges = [edge for it in parts for edge in (it.start, it.end)]
        assert edges == sorted(edges)
    assert all(0 <= span.chance <= 1 for span in tagging.spans)
    assert all(0 <= sum(word.chances.values()) <= 1.0001 for word in tagging.words)
