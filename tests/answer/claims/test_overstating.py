"""A claim made of its evidence's own words, which yet says more than the evidence or says it of someone else."""

from pathlib import Path

import pytest
import yaml

from tertulia.answer.claims import Ground, check

KINDS = yaml.safe_load(Path(__file__).with_name("overstated.yaml").read_text(encoding="utf-8"))


def judge(claim, *texts):
    return check(claim, [Ground("", text) for text in texts], range(len(texts)), None)


@pytest.mark.parametrize(
    ("reason", "evidence", "faithful", "unfaithful"), [(reason, *row) for reason, rows in KINDS.items() for row in rows]
)
def test_a_rewording_is_kept_and_an_overstatement_is_refused_for_its_kind(reason, evidence, faithful, unfaithful):
    assert judge(evidence, evidence).supported
    assert judge(faithful, evidence).supported
    verdict = judge(unfaithful, evidence)
    assert not verdict.supported
    assert reason in verdict.reason


def test_what_a_qualifier_does_not_reach_may_be_said_outright():
    evidence = "El hotel tiene piscina, pero el spa abre solo si hay reservas. Quizá amplíen el comedor."
    assert judge("El hotel tiene piscina.", evidence).supported


def test_a_sentence_may_join_facts_from_two_grounds_and_cites_both():
    grounds = ["Elisa Roca fundó la imprenta en 1921.", "La imprenta empleó a 40 obreros."]
    verdict = judge("La imprenta de Elisa Roca empleó a 40 obreros.", *grounds)
    assert {support.ground for support in verdict.supports} == {0, 1}
    assert not judge("La imprenta de Elisa Roca empleó a 1921 obreros.", *grounds).supported


def test_a_long_true_statement_does_not_hide_a_short_false_one():
    evidence = "La biblioteca presta libros, revistas y películas a los vecinos durante tres semanas."
    assert not judge(evidence[:-1] + ", y tiene una cafetería con terraza.", evidence).supported


@pytest.mark.parametrize("claim", ["La chaqueta Sierra es impermeable.", "La Sierra lleva capucha desmontable."])
def test_what_one_page_says_is_not_lent_to_the_subject_of_another(claim):
    grounds = [
        Ground("Chaqueta Brisa", "Es impermeable y lleva una capucha desmontable."),
        Ground("Chaqueta Sierra", "Está forrada de lana y tiene cuatro bolsillos."),
    ]
    assert check(claim.replace("Sierra", "Brisa"), grounds, [0, 1], None).supported
    assert not check(claim, grounds, [0, 1], None).supported
