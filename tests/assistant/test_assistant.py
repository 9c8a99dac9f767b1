import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tertulia import Assistant, TertuliaError
from tertulia.assistant import replaying
from tertulia.core.errors import InputError, SessionError

POST = "# El abono\n\nEl abono mensual del gimnasio cuesta {} pesos."
QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"
SHOP = "Producto,Precio\n" + "".join(f"Maceta modelo {n},{1_000 + n}\n" for n in range(40)) + "Pala ancha,700\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "abono.md").write_text(POST.format("2.500"), encoding="utf-8")
    (tmp_path / "horario.md").write_text("# La piscina\n\nLa piscina abre los martes.", encoding="utf-8")
    (tmp_path / "tienda.csv").write_text(SHOP)
    return tmp_path


@pytest.fixture
def assistant(folder):
    with Assistant(folder) as assistant:
        yield assistant


def ids(reply):
    return {it.id for it in reply.sources if it.kind == "record"}


def test_a_turn_is_status_sources_text_and_done(assistant):
    events = list(assistant.stream(QUESTION))
    reply = events[-1].reply
    assert [it.type for it in events] == ["status", "source", "text", "citation", "done"]
    assert [events[1].source] == reply.sources and events[3].source_id == reply.sources[0].id
    assert (reply.metadata.tokens_used, reply.metadata.cost_usd) == (0, 0) and reply.metadata.responded_at.tzinfo


def test_the_four_ways_to_ask_agree_even_inside_an_event_loop(assistant):
    async def ask_each_way():
        streamed = [it async for it in assistant.astream(QUESTION)][-1].reply
        return (
            streamed,
            await assistant.aask(QUESTION),
            assistant.ask(QUESTION),
            [*assistant.stream(QUESTION)][-1].reply,
        )

    first, *others = replies = asyncio.run(ask_each_way())
    assert "2.500" in first.response
    assert all((it.response, it.sources) == (first.response, first.sources) for it in others)
    assert len({it.session_id for it in replies}) == len({it.turn_id for it in replies}) == 4


def test_bad_input_or_an_abandoned_stream_does_no_harm(assistant):
    with pytest.raises(InputError):
        assistant.ask(" ")
    next(assistant.stream(QUESTION))
    assert assistant.ask(QUESTION).sources


def test_a_closed_assistant_says_so(folder):
    with Assistant(folder) as assistant:
        assistant.ask("hola")
    with pytest.raises(TertuliaError, match="closed"):
        assistant.ask("hola")
    assistant.close()


def test_an_empty_folder_declines(site):
    reply = site({}).ask(QUESTION)
    assert (reply.outcome, reply.sources) == ("declined", [])


def test_a_repeated_request_returns_its_reply_and_takes_no_turn(assistant):
    assistant.ask("macetas", session_id="s")
    more = assistant.ask("ver más", session_id="s", request_id="r")
    assert assistant.ask("ver más", session_id="s", request_id="r") == more
    assistant.ask("macetas", session_id="t")
    assistant.ask("ver más", session_id="t")
    assert ids(assistant.ask("ver más", session_id="s")) == ids(assistant.ask("ver más", session_id="t"))


def test_a_request_id_never_fetches_another_persons_reply(assistant):
    staff = assistant.ask("pala", request_id="r", role="admin", user="ana")
    assert assistant.ask("pala", request_id="r", role="admin", user="ana") == staff
    for other in ({}, {"role": "admin", "user": "luis"}, {"role": "admin", "user": "ana", "session_id": "s"}):
        assert assistant.ask("pala", request_id="r", **other).turn_id != staff.turn_id


def test_two_anonymous_visitors_with_one_request_id_share_no_session(assistant):
    first, second = assistant.ask("pala", request_id="1"), assistant.ask(QUESTION, request_id="1")
    assert first.session_id != second.session_id and "2.500" in second.response


def test_a_session_survives_a_restart(folder):
    with Assistant(folder) as assistant:
        first = assistant.ask("macetas", request_id="r")
    with Assistant(folder) as assistant:
        assert ids(assistant.ask("el segundo", session_id=first.session_id)) == {first.sources[2].id}
        assert assistant.ask("macetas", request_id="r") == first


@pytest.mark.parametrize("other", [{}, {"role": "admin"}, {"user": "ana"}, {"role": "admin", "user": "luis"}])
def test_a_session_belongs_to_who_began_it(assistant, other):
    assistant.ask("macetas", session_id="s", role="admin", user="ana")
    with pytest.raises(SessionError):
        assistant.ask("ver más", session_id="s", **other)


def test_sessions_never_mix(assistant):
    assistant.ask("macetas", session_id="a")
    assistant.ask("palas", session_id="b")
    totals = [assistant.ask("de menos de 1010", session_id=it).search.total for it in "abc"]
    assert totals == [10, 1, 11]


def test_simultaneous_turns_of_a_session_follow_one_another(assistant, folder):
    assistant.ask("macetas", session_id="s")
    with Assistant(folder) as other, ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda it: ids(it.ask("ver más", session_id="s")), [assistant, other] * 3))
    assert len(set().union(*pages)) == 30


def test_a_history_rebuilds_a_search(assistant):
    history = [{"role": "user", "content": "macetas"}, {"role": "assistant", "content": "Hay 3."}]
    assert assistant.ask("de menos de 1010", history=history).search.total == 10


def test_a_history_that_grows_is_replayed_once_and_gives_what_a_fresh_replay_does(assistant, folder, monkeypatch):
    replayed, decide = [], replaying.replayed
    monkeypatch.setattr(replaying, "replayed", lambda text, turn: replayed.append(text) or decide(text, turn))
    messages, history = ["macetas", "de menos de 1010", "ver más", "la primera"], []
    for message in messages:
        reply = assistant.ask(message, history=history)
        history += [{"role": "user", "content": message}, {"role": "assistant", "content": reply.response}]
    assert replayed == messages[:-1]
    with Assistant(folder) as fresh:
        assert fresh.ask(messages[-1], history=history[:-2]).response == reply.response
    replayed.clear()
    assistant.ask(messages[-1], history=history[:-2], role="admin")
    assert replayed == messages[:-1]


def test_edited_and_deleted_content_is_gone_even_from_an_open_session(folder):
    with Assistant(folder) as assistant:
        assert "2.500" in assistant.ask(QUESTION, session_id="a").response
        assert "martes" in assistant.ask("¿Cuándo abre la piscina?", session_id="b").response
        assert assistant.ask("pala", session_id="c").sources
        (folder / "abono.md").write_text(POST.format("2.900"), encoding="utf-8")
        (folder / "horario.md").unlink()
        (folder / "tienda.csv").write_text(SHOP.replace("Pala ancha,700\n", ""))
        # Opening the content again syncs it, however recently the first assistant looked at the files.
        Assistant(folder).close()
        edited = assistant.ask(QUESTION, session_id="a")
        assert "2.900" in edited.response and "2.500" not in edited.model_dump_json()
        assert "martes" not in assistant.ask("¿y qué días abre?", session_id="b").model_dump_json()
        assert not assistant.ask("el primero", session_id="c").sources
