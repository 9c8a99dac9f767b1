import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tertulia import Assistant, TertuliaError
from tertulia.assistant.assistant import resources_of

QUESTION = "¿Cuánto cuesta el abono mensual del gimnasio?"
FEE, HOURS = "El abono mensual cuesta 2.500 pesos [1].", "El gimnasio abre a las 9 [1]."
PATIENCE = 60
NEVER = threading.Event()


def text_of(events):
    return "".join(
        it.text if it.type == "text" else f"[{it.index}]" for it in events if it.type in ("text", "citation")
    )


def read_until(events, kind):
    read = [next(events)]
    while read[-1].type != kind:
        read.append(next(events))
    return read


def stored(assistant, session):
    return [reply for _, reply in resources_of(assistant).store.turns(session, 99)]


def test_the_first_sentence_is_shown_before_the_model_has_finished(llm, gym):
    goes_on = threading.Event()
    llm.script = [f"{FEE} El ", goes_on, HOURS.removeprefix("El ")]
    events = gym.stream(QUESTION, session_id="s")
    early = read_until(events, "citation")
    assert [it.type for it in early] == ["status", "status", "source", "text", "citation"] and not stored(gym, "s")
    goes_on.set()
    *rest, done = events
    assert text_of([*early, *rest]) == done.reply.response == f"{FEE} {HOURS}" and stored(gym, "s") == [done.reply]


def test_a_repeated_request_gives_the_same_text_and_sources_with_no_call(llm, gym):
    llm.script = f"{FEE} {HOURS}"
    first, again = (list(gym.stream(QUESTION, session_id="s", request_id="r")) for _ in range(2))
    assert (text_of(again), again[-1]) == (text_of(first), first[-1]) and len(llm.calls) == len(stored(gym, "s")) == 1


def test_the_retry_of_a_first_message_waits_for_the_original(llm, gym):
    llm.script = FEE

    async def twice():
        return await asyncio.gather(*(gym.aask(QUESTION, request_id="r") for _ in range(2)))

    first, second = asyncio.run(twice())
    assert first == second and len(llm.calls) == 1


@pytest.mark.parametrize("said", [[], ["El abono "]])
def test_stopping_before_any_text_closes_the_connection_and_stores_nothing(llm, gym, said):
    llm.script = [*said, NEVER]

    async def stop():
        turn = asyncio.create_task(gym.aask(QUESTION, session_id="s"))
        assert await asyncio.to_thread(llm.called.acquire, timeout=PATIENCE)
        turn.cancel()

    asyncio.run(stop())
    assert llm.calls[0].hung_up.wait(PATIENCE)
    after = gym.ask("hola", session_id="s")
    assert stored(gym, "s") == [after]


def test_stopping_after_some_text_closes_the_connection_and_keeps_what_was_seen(llm, cars):
    llm.script = ["El Civic es rojo [1]. El ", NEVER]
    events = cars.stream("busco un honda", session_id="s")
    seen = read_until(events, "citation")
    while "rojo" not in text_of(seen):
        seen += read_until(events, "citation")
    events.close()
    assert llm.calls[0].hung_up.wait(PATIENCE)
    llm.script = ""
    second = cars.ask("el segundo", session_id="s")
    stopped, _ = stored(cars, "s")
    assert stopped.response.startswith(text_of(seen)) and stopped.metadata.tokens_used > 0
    assert second.sources[0].id == stopped.sources[2].id


def test_slow_turns_hold_up_no_other_session(llm, gym):
    goes_on = threading.Event()
    llm.script = [goes_on, FEE]
    with ThreadPoolExecutor(12) as pool:
        slow = [pool.submit(gym.ask, QUESTION) for _ in range(12)]
        try:
            assert all(llm.called.acquire(timeout=PATIENCE) for _ in slow)
            assert all(gym.ask("hola", session_id=f"s{n}").outcome == "social" for n in range(70))
            assert not any(it.done() for it in slow)
        finally:
            goes_on.set()
    assert {it.result().response for it in slow} == {FEE}


def test_a_sessions_turns_are_taken_in_the_order_that_they_came(llm, gym):
    goes_on = threading.Event()
    llm.script = [goes_on, FEE]
    messages = [QUESTION, "gracias", "hola", "ayuda", "adiós"]
    streams = [gym.stream(it, session_id="s") for it in messages]
    for events in streams:
        next(events)
    goes_on.set()
    list(streams[-1])
    assert [said for said, _ in resources_of(gym).store.turns("s", 9)] == messages


def test_a_turn_that_another_process_overtakes_is_stored_after_it(llm, gym):
    goes_on = threading.Event()
    llm.script = [f"{FEE} El ", goes_on, HOURS.removeprefix("El ")]
    events = gym.stream(QUESTION, session_id="s")
    early = read_until(events, "citation")
    with Assistant(resources_of(gym).path) as other:
        greeting = other.ask("hola", session_id="s")
    goes_on.set()
    *rest, done = events
    assert text_of([*early, *rest]) == done.reply.response and stored(gym, "s") == [greeting, done.reply]


def test_closing_the_assistant_ends_a_turn_that_is_waiting(llm, gym):
    llm.script = [NEVER]

    async def close_meanwhile():
        turn = asyncio.create_task(gym.aask(QUESTION))
        await asyncio.to_thread(llm.called.acquire, timeout=PATIENCE)
        await asyncio.to_thread(gym.close)
        await turn

    with pytest.raises(TertuliaError, match="closed"):
        asyncio.run(close_meanwhile())
    assert llm.calls[0].hung_up.wait(PATIENCE)
