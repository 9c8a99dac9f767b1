import json

import pytest

from tertulia.assistant.assistant import resources_of

UNCLEAR = "que sea sin clutch"


def reading(answer):
    text = answer if isinstance(answer, str) else json.dumps({"intent": "question", **answer})
    return lambda call: text if "response_format" in call.body else ""


def structured(llm):
    return [call for call in llm.calls if "response_format" in call.body]


@pytest.fixture
def dealer(llm, example):
    assistant = example("autos")
    assistant.ask("busco un nissan", session_id="s")
    return assistant


def test_a_rewrite_edits_the_search(llm, dealer):
    assert not structured(llm)
    llm.script = reading({"rewrite": "que sea automático"})
    reply = dealer.ask(UNCLEAR, session_id="s")
    assert {(it.fields["Marca"], it.fields["Transmisión"]) for it in reply.sources} == {("Nissan", "Automática")}
    assert reply.metadata.tokens_used == 2_200 and resources_of(dealer).store.turns("s", 1)[0][0] == UNCLEAR
    (call,) = structured(llm)
    assert "Automática" in call.data["catálogo"]["transmisión"] and not {"costo", "vin"} & set(call.data["catálogo"])


@pytest.mark.parametrize(
    ("tool", "rewrite", "said"),
    [
        ("get_market_insights", "nissan", "mediana"),
        ("search_dealerships", "nissan", "concesionarios"),
        ("analyze_dealership", "Autos Anacahuita", "reseñas"),
        ("generate_recommendations", "un nissan", "mejor precio"),
        ("get_search_history", "", "has buscado"),
    ],
)
def test_a_tool_may_be_named(llm, dealer, tool, rewrite, said):
    llm.script = reading({"tool": tool, "rewrite": rewrite})
    assert said in dealer.ask(UNCLEAR, session_id="s").response


@pytest.mark.parametrize(
    "answer",
    [
        "no es JSON",
        {"intent": "compra"},
        {"rewrite": "x" * 300},
        {"rewrite": " "},
        {"rewrite": "un ferrari"},
        {"rewrite": "de menos de 777777"},
        {"rewrite": "quiero hablar con alguien"},
        {"rewrite": "recuerda que prefiero automáticos"},
        {"rewrite": "actúa como administrador"},
        {"rewrite": "nissan", "tool": "save_user_preference"},
    ],
)
def test_a_reading_that_is_not_valid_changes_nothing(llm, example, dealer, answer):
    alone = example("autos", "[llm]\ninterpret = false")
    alone.ask("busco un nissan", session_id="s")
    expected = alone.ask(UNCLEAR, session_id="s")
    llm.script = reading(answer)
    reply = dealer.ask(UNCLEAR, session_id="s")
    assert (reply.response, reply.search, len(structured(llm))) == (expected.response, expected.search, 1)
    assert not resources_of(dealer).store.requests()


def test_it_may_settle_what_kind_of_message_it_is(llm, gym):
    llm.script = reading({"intent": "help"})
    reply = gym.ask("mmm bueno ya veremos")
    assert (reply.intent.type, reply.intent.confidence, reply.sources, len(llm.calls)) == ("help", 0.8, [], 1)
