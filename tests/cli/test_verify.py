import json

import pytest

from tertulia.core.errors import ModelError

GOOD = json.dumps({"claim": "Cuesta dos mil quinientos pesos.", "evidence": "El envío cuesta $2.500."})


def verify(tertulia, *lines):
    run = tertulia("verify", stdin="\n".join(it if isinstance(it, str) else json.dumps(it) for it in lines))
    assert run.status == 0
    return [json.loads(line) for line in run.out.splitlines()]


def test_each_line_gets_a_verdict(tertulia):
    kept, caught = verify(tertulia, GOOD, "", {"claim": "Cuesta $2.900.", "evidence": "El envío cuesta $2.500."})
    assert kept["supported"]
    assert caught == {"supported": False, "score": 0.0, "reason": '"$2.900" is not in the evidence.'}


def test_a_claim_is_as_good_as_its_weakest_sentence(tertulia):
    evidence = ["Abrimos los sábados.", {"title": "Pala", "text": "precio: $40"}]
    claims = ["¡Hola! La pala cuesta $40 [2]. Abrimos los sábados [1].", "Abrimos los sábados. La pala cuesta $41."]
    verdicts = verify(tertulia, *({"claim": claim, "evidence": evidence} for claim in claims))
    assert [verdict["supported"] for verdict in verdicts] == [True, False]


@pytest.mark.parametrize(
    "line",
    [
        "{",
        "[]",
        {"claim": "Hay."},
        {"claim": " ", "evidence": ""},
        {"claim": 3, "evidence": ""},
        {"claim": "a", "evidence": [1]},
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(tertulia, line):
    error, verdict = verify(tertulia, line, GOOD)
    assert error["error"]["code"] == "invalid_input"
    assert verdict["supported"]


def test_models_that_fail_to_load_leave_the_check_to_words(tertulia, monkeypatch):
    def fail(progress):
        raise ModelError("No hub.")

    monkeypatch.setenv("TERTULIA_MODELS", "on")
    monkeypatch.setattr("tertulia.models.encoders.load_models", fail)
    run = tertulia("verify", stdin=GOOD)
    assert json.loads(run.out)["supported"]
    assert "Checking by words alone" in run.err
