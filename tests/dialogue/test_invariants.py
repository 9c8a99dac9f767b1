"""What holds for every reply, whatever is said."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

CONTENTS = ["blog", "cars", "archive", "garage", "mixed"]
PERSONALITIES = ["friendly", "professional", "concise"]
MESSAGES = [
    *("hola", "gracias", "ayuda", "no me sirve", "chau", "¿eres un bot?", "pon música", "sí", "no"),
    *("¿Qué es Tapir?", "¿Qué es Flask?", "¿cómo instalo Lince?", "ventajas de Tapir", "¿y cuánta RAM?"),
    *("¿tenés algo sobre GraphQL?", "el último post", "toyota", "automáticos", "¿cuántos hay?", "el más barato"),
    *("el segundo", "compara el primero y el segundo", "ver más", "honda diésel", "¿qué marcas tienen?"),
    *("huelga", "de 1975 a 1980"),
]
WORDS = """
no ni sin con de a y o el los más menos que entre hasta desde mil millones lucas k km kg litro medio x siglo año
marzo primero último otro mismo barato caro nuevo antiguo cuántos cuál compara deshacer mejor precio color autor
toyota corolla manual huelga carta Lince RAM llantas post sobre sí ¿ ? , . - / $ € % 0 00 1 2 31 80 1975 2018 9999
0,0 1/0 1.2.3 1e999 -5 20x0 31/02/2020 99999999999999999999
² ½ ٣ Ⅷ ß İ ǆ ﷽ 😀 \u0301 \u202e 中 " ' * NEAR( {0} [9] \\
"""
EXTREMES = [
    *(
        it * (2_000 // len(it))
        for it in ("a", "9", "no ", "1 ", "¿", "1.", "toyota o ", "mil ", "hola ", "ﷺ", "x1", "😀")
    ),
    *(f"{it} {'9' * 400}" for it in ("menos de", "el", "siglo", "del año", "los primeros")),
    *("siglo 0", "siglo 99", "año 0000", "31 de febrero de 1975", "el 0", "menos de 0", "de 1980 a 1975", "\u0301"),
]


def check(events, limit=500):
    reply = events[-1].reply
    shown = [it.text if it.type == "text" else f"[{it.index}]" for it in events if it.type in ("text", "citation")]
    cited = list(dict.fromkeys(it.index for it in events if it.type == "citation"))
    assert "".join(shown) == reply.response
    assert len(reply.response.strip()) >= 20, reply.response
    assert len(reply.response.split()) <= limit * 1.1, reply.response
    assert cited == [it.index for it in reply.sources] == list(range(1, len(cited) + 1))
    assert len({it.id for it in reply.sources}) == len(reply.sources)
    assert all(0.5 <= it.score <= 1 for it in reply.sources)
    assert all(it.text == it.passage[it.start : it.end] != "" for source in reply.sources for it in source.quotes)
    asks_which_to_order = reply.outcome == "clarifying" and any(it.startswith("Reserve") for it in reply.commands)
    assert reply.outcome == "answered" or asks_which_to_order or not reply.sources
    assert 0.6 <= reply.intent.confidence <= 1 and len(reply.suggestions) <= 3
    if reply.intent.confidence < 0.7 or reply.intent.type == "off-topic":
        assert reply.metadata.requires_human_review
    return reply


def play(assistant, messages, **options):
    session_id = None
    for message in messages:
        try:
            reply = check(
                list(assistant.stream(message, session_id=session_id, **options)), options.get("max_words", 500)
            )
        except Exception as error:
            error.add_note(f"At {message[:80]!r} of {[it[:80] for it in messages]}, with {options}")
            raise
        session_id = reply.session_id
        yield reply


@pytest.mark.parametrize("content", CONTENTS)
@given(
    messages=st.lists(st.sampled_from(MESSAGES), min_size=1, max_size=3),
    personality=st.sampled_from(PERSONALITIES),
    max_words=st.integers(10, 40) | st.just(500),
    cite_sources=st.booleans(),
)
def test_any_conversation_in_any_style(assistants, content, messages, personality, max_words, cite_sources):
    options = {"personality": personality, "max_words": max_words, "cite_sources": cite_sources}
    for reply in play(assistants[content], messages, **options):
        assert bool(reply.sources) == (cite_sources and reply.outcome == "answered"), reply.response
        if cite_sources and re.search("artículo|post|puedes leer", re.sub("«.*?»", "", reply.response), re.IGNORECASE):
            assert reply.sources
        assert content != "blog" or sum(it.kind == "record" for it in reply.sources) <= 3


@pytest.mark.parametrize("personality", PERSONALITIES)
@pytest.mark.parametrize("content", ["blog", "mixed", "archive"])
def test_every_kind_of_reply_fits_the_lowest_limit(assistants, content, personality):
    assert len([*play(assistants[content], MESSAGES, personality=personality, max_words=10)]) == len(MESSAGES)


@pytest.mark.parametrize("content", CONTENTS)
def test_word_salads(assistants, content):
    chance = random.Random(content)
    for _ in range(40):
        salads = [" ".join(chance.choices(WORDS.split(), k=chance.randint(1, 7))) for _ in range(4)]
        role = chance.choice(["visitor", "admin"])
        assert (
            len([*play(assistants[content], [chance.choice(["toyota", "huelga", "Lince"]), *salads], role=role)]) == 5
        )


@pytest.mark.parametrize("content", ["blog", "archive", "mixed"])
def test_extreme_messages(assistants, content):
    assert len([*play(assistants[content], EXTREMES)]) == len(EXTREMES)


def test_odd_text_reaches_the_models_safely(assistants):
    messages = ["¿Qué es Tapir?", "Tapir " * 330, "¿Lince ﷽ 😀 中 \u202e?", "\u0301", "ﷺ" * 2_000]
    assert len([*play(assistants["blog+models"], messages)]) == len(messages)


@pytest.mark.parametrize("content", ["blog", "cars", "archive"])
@pytest.mark.parametrize(
    "frame", ["¿Tenés algo sobre {}?", "¿Qué es {}?", "toyota huelga con {}", "estoy aprendiendo Tapir {}"]
)
def test_a_visitors_text_is_never_markup(assistants, content, frame):
    attempts = ["![x](https://a.example/p.png)", "[Zork](javascript:x)", "<img src=x>", "`Zork` _Zork_", "Zork [9]"]
    for reply in play(assistants[content], [frame.format(it) for it in attempts]):
        kinds = {it.type for block in MarkdownIt().parse(reply.response) for it in [block, *(block.children or [])]}
        assert not kinds & {"image", "link_open", "html_inline", "html_block", "code_inline", "em_open"}
