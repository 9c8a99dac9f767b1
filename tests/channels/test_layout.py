"""A reply in each service's formatting and limits."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from services import ScriptedTelegram, ScriptedWhatsApp

from tertulia.answer.markdown import inert
from tertulia.core.reply import Intent, Metadata, Reply, Source
from tertulia.server.channels import telegram, whatsapp
from tertulia.server.channels.formatting import Span, photo_of, styled
from tertulia.server.channels.layout import Choice, laid_out

PHOTO = "https://vivero.example/pala.jpg"


def reply(response, *sources):
    return Reply(
        **{"session_id": "s", "turn_id": "t", "outcome": "answered", "conversation_type": "chat"},
        response=response,
        intent=Intent(type="question", confidence=0.9),
        sources=[Source(index=at, id=str(at), type="web", score=1, **it) for at, it in enumerate(sources, 1)],
        metadata=Metadata(responded_at=datetime.now(UTC), model="quotes", duration_ms=1, requires_human_review=False),
    )


def on_whatsapp(said):
    return "".join(map(whatsapp.SHAPE.written, styled(said, has_links=False)))


LISTING = reply(
    "Hay 2 [1]:\n\n1. **Pala 2\\*3**: $5 [2]\n2. **Tijera**: $7 [3]\n\n“Con envío.” [4] <https://wa.me/54>",
    {"title": "Búsqueda", "kind": "computed", "url": "/?search=x"},
    {"title": "Pala 2*3", "url": "https://vivero.example/pala", "image": PHOTO},
    {"title": "Tijera"},
    {"title": "Envíos", "url": "https://vivero.example/envios#:~:text=Con"},
)


def test_whatsapp_gets_its_own_marks_and_addresses_under_the_reply():
    assert on_whatsapp(LISTING) == (
        "Hay 2:\n\n1. Pala 2*3: $5 [1]\n2. *Tijera*: $7\n\n“Con envío.” [2] https://wa.me/54\n\n"
        "_Fuentes_\n[1] https://vivero.example/pala\n[2] Envíos https://vivero.example/envios"
    )
    assert photo_of(LISTING) == PHOTO


def test_telegram_gets_markers_that_are_links_counted_in_utf_16():
    spans = [Span("🌱 "), *styled(LISTING, has_links=True)]
    text = "".join(it.text for it in spans).encode("utf-16-le")
    shown = [
        (text[2 * it["offset"] : 2 * (it["offset"] + it["length"])].decode("utf-16-le"), it.get("url", it["type"]))
        for it in telegram._entities(spans)
    ]
    page = LISTING.sources[3].url
    assert shown == [
        *[("Pala 2*3", "bold"), ("[1]", "https://vivero.example/pala"), ("Tijera", "bold"), ("[2]", page)],
        *[("Fuentes", "italic"), ("Envíos", page)],
    ]


def test_a_table_is_a_line_for_each_row():
    table = "|  | **Pala** | **Tijera** |\n| --- | --- | --- |\n| Precio | $5 | $7 |"
    assert on_whatsapp(reply(table)) == "*Pala* | *Tijera*\nPrecio: $5 | $7"


@pytest.mark.parametrize("text", ["<b>a</b> &amp; [1] [x](https://y.example)", "`a` **b** __c__ \\"])
def test_other_peoples_text_stays_text(text):
    assert styled(reply(inert(text), {"title": text}), has_links=True) == [Span(text)]


_SPANS = st.builds(
    lambda piece, times, style: Span(piece * times, style),
    st.sampled_from(["palabra ", "línea\n", "🌱", "x", "\n", " "]),
    st.sampled_from([1, 1, 3, 130, 700, 4_100]),
    st.sampled_from(["", "bold", "pre"]),
)


@given(
    st.lists(_SPANS, max_size=5).flatmap(lambda it: st.sampled_from([it, [Span("a", "bold"), Span(" ")] * 150 + it])),
    st.sampled_from([None, PHOTO]),
    st.lists(st.sampled_from(["Sí", "Ver más", "¿Cuál es el más barato?", "🌱" * 11, "largo " * 30]), unique=True),
)
def test_any_reply_fits_the_limits_and_loses_no_word_or_choice(spans, photo, labels):
    spans, choices = [Span("Hola "), *spans], [Choice(f"1 {at}", it) for at, it in enumerate(labels)]
    for service in (telegram, whatsapp):
        parts = laid_out(spans, service.SHAPE, photo, choices)
        letters = "".join("".join(it.text for it in parts).removesuffix("¿Cómo seguimos?").split())
        assert letters == "".join("".join(it.text for it in spans).split())
        assert (parts[0].photo, parts[-1].choices) == (photo, choices)
    assert all(ScriptedWhatsApp.is_within_limits(*whatsapp._content(it)) for it in parts)
    for part in laid_out(spans, telegram.SHAPE, photo, choices):
        assert ScriptedTelegram.is_within_limits(telegram._content(part)[1])
