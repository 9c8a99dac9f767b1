"""Follow-ups, read by whole turns after a first question to a catalogue or to documents."""

from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tertulia import Assistant
from tertulia.core.request import MAX_MESSAGE_CHARACTERS

EXAMPLES = Path(__file__).parents[2] / "examples"
OPENINGS = {"autos": "busco un toyota", "archivo": "documentos de 1975", "blog": "¿qué es Docker?"}
PIECES = [
    *'¿?¡!,.-/$«»"()[😀İßﬁ¦\u0301',
    *["hola", "gracias", "y", "o", "no", "pero", "con", "sin", "de", "q", "k", "x", "eso", "su", "mejor", "ahora"],
    *["no me sirve", "quita", "lo último", "más", "otro", "el mismo", "el segundo", "el 99", "cuántos", "compara"],
    *["más barato", "menos de", "entre", "hasta", "mil", "dos", "0", "20k", "1975", "1e99", "siglo xx", "los 80"],
    *["marzo", "km", "Toyota", "civic", "rojo", "automático", "precio", "fotos", "Docker", "Python", "instalar"],
]
messages = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map(" ".join)
units = st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map(lambda pieces: " ".join(pieces) + " ")


@pytest.fixture(scope="module", params=OPENINGS)
def follow_up(request, meter, _isolated):
    """Return a function that says messages after the opening question, and returns the last reply."""
    with Assistant(EXAMPLES / request.param) as assistant:

        def follow_up(*messages):
            reply = assistant.ask(OPENINGS[request.param])
            assert reply.sources
            for message in messages:
                reply = assistant.ask(message, session_id=reply.session_id)
            return reply

        yield follow_up


@settings(max_examples=50)
@given(st.lists(messages, min_size=1, max_size=2))
def test_any_follow_up_gets_a_reply_whose_quotes_are_exact(follow_up, said):
    reply = follow_up(*said)
    assert reply.response
    assert [source.index for source in reply.sources] == list(range(1, len(reply.sources) + 1))
    assert all(it.text == it.passage[it.start : it.end] for source in reply.sources for it in source.quotes)


@settings(max_examples=8)
@given(units)
@example("no me sirve" + " eso" * 40 + " z ")
@example("no ")
@example("hola ")
@example("menos de 20k ")
def test_work_is_linear_up_to_the_longest_message(meter, follow_up, unit):
    meter.assert_linear(follow_up, unit, MAX_MESSAGE_CHARACTERS)
