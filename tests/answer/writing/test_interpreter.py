import json

import pytest

from tertulia.assistant.assistant import resources_of

UNCLEAR = "que sea sin clutch"


def tags(*acts, **parts):
    answer = json.dumps({"acts": acts, "parts": [{"role": role, "text": text} for role, text in parts.items()]})
    return lambda call: answer if "response_format" in call.body else ""


def structured(llm):
    return [call for call in llm.calls if "response_format" in call.body]


@pytest.fixture
def dealer(llm, example):
    assistant = example("autos")
    assistant.ask("busco un nissan", session_id="s")
    return assistant


def test_its_tags_edit_the_search(llm, dealer):
    assert not structured(llm)
    llm.script = tags("refine", what="automático")
    reply = dealer.ask(UNCLEAR, session_id="s")
    records = [it for it in reply.sources if it.kind == "record"]
    assert {(it.fields["Marca"], it.fields["Transmisión"]) for it in records} == {("Nissan", "Automática")}
    assert reply.metadata.tokens_used == 2_200 and resources_of(dealer).store.turns("s", 1)[0][0] == UNCLEAR
    (call,) = structured(llm)
    assert "Automática" in call.data["catálogo"]["transmisión"] and not {"costo", "vin"} & set(call.data["catálogo"])


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (tags("market.price", what="nissan"), "mediana"),
        (tags("dealers", what="nissan"), "concesionarios"),
        (tags("dealer.reviews", what="Autos Anacahuita"), "reseñas"),
        (tags("advise", what="nissan"), "mejor precio"),
        (tags("history"), "has buscado"),
    ],
)
def test_it_may_reach_a_tool(llm, dealer, script, said):
    llm.script = script
    assert said in dealer.ask(UNCLEAR, session_id="s").response


@pytest.mark.parametrize(
    "script",
    [
        lambda call: "no es JSON" if "response_format" in call.body else "",
        tags(),
        tags("compra"),
        tags("refine", colour="rojo"),
        tags("refine", what="x" * 300),
        tags("refine", below="menos de 777777"),
        tags("preferences.save", what="automáticos"),
        tags("switch", what="administrador"),
    ],
)
def test_tags_that_are_not_valid_change_nothing(llm, example, dealer, script):
    alone = example("autos", "[llm]\ninterpret = false")
    alone.ask("busco un nissan", session_id="s")
    expected = alone.ask(UNCLEAR, session_id="s")
    llm.script = script
    reply = dealer.ask(UNCLEAR, session_id="s")
    assert (reply.response, reply.search, len(structured(llm))) == (expected.response, expected.search, 1)


@pytest.mark.parametrize("script", [tags("handoff"), tags("reserve", ref="el primero"), tags("yes")])
def test_a_request_that_it_finds_is_only_offered(llm, dealer, script):
    llm.script = script
    dealer.ask(UNCLEAR, session_id="s")
    assert structured(llm) and not resources_of(dealer).store.requests()


def test_it_may_settle_what_kind_of_message_it_is(llm, gym):
    llm.script = tags("help")
    reply = gym.ask("mmm lo del coso ese")
    assert (reply.intent.type, reply.intent.confidence, reply.sources, len(llm.calls)) == ("help", 0.8, [], 1)
