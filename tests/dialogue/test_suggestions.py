import pytest


@pytest.mark.parametrize(
    ("content", "message"),
    [
        *((blog, it) for blog in ("blog", "blog+models") for it in ("hola", "¿Qué es Tapir?", "¿Qué es Flask?")),
        ("cars", "automáticos"),
        ("cars", "toyota"),
        ("cars", "¿qué marcas tienen?"),
        ("archive", "huelga"),
        ("mixed", "hola"),
    ],
)
def test_every_suggestion_gets_an_answer(talk, content, message):
    suggestions = talk(content, message).suggestions
    assert 1 <= len(set(suggestions)) == len(suggestions) <= 3
    for suggestion in suggestions:
        reply = talk(content, f"{message} > {suggestion}")
        assert reply.outcome == "answered" and reply.sources, suggestion


@pytest.mark.parametrize("title", ["¿Qué es un *puntero*?", "C++ y __init__ [2]", "Hola, mundo", "El «modo» q usa x"])
def test_an_awkward_title_can_still_be_asked_about(site, title):
    ask = site({"a.md": f"---\ntitle: '{title}'\n---\n\nLa memoria se reserva antes de usarla."}).ask
    (suggestion,) = ask("hola").suggestions
    assert [it.title for it in ask(suggestion).sources] == [title]
