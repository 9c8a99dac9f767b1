import json

import pytest

from tertulia.core.errors import SettingsError
from tertulia.manuscript import analyze, edits
from tertulia.manuscript.second_reading import SecondReader

CROWD = [
    "Elena, Bruno y Marta cenaban en la cocina.",
    "—Buenas noches —dijo Bruno.",
    "—Buenas noches —dijo Elena.",
    "—Buenas noches —dijo Marta.",
    "Sonó el teléfono del pasillo. La dueña del aparato\nse levantó sin prisa.",
    "—Será del hospital.",
]
JOKE = [
    "Elena y Bruno eran amigos.",
    "—Te odio, Elena —dijo Bruno.",
    "Se lo decía cada vez que ella ganaba al parchís.",
]


@pytest.fixture
def crowd(read):
    return read(*CROWD)


def attributing(**changes):
    def script(call):
        number = next(key for key, text in call.data["intervenciones"].items() if "hospital" in text)
        turn = {"number": int(number), "speaker": "Elena", "addressee": "Marta"}
        return json.dumps({"turns": [turn | {"quote": "la dueña del aparato se levantó"} | changes]})

    return script


def judging(verdict, quote):
    return lambda call: json.dumps({"verdict": verdict, "quote": quote} if "alerta" in call.data else {"turns": []})


def test_nothing_is_sent_without_the_flag(llm, novel, crowd):
    analyze(novel)
    analyze(crowd.path)
    assert llm.calls == []


def test_the_flag_needs_an_llm(novel):
    with pytest.raises(SettingsError, match="TERTULIA_LLM_BASE_URL"):
        analyze(novel, second_reading=True)


def test_a_doubtful_turn_becomes_an_interaction_with_its_evidence(llm, crowd):
    assert not any("hospital" in it.text_excerpt for it in crowd.interactions)
    llm.script = attributing()
    analysis = analyze(crowd.path, second_reading=True)
    speech, interaction = analysis.speeches[-1], analysis.interactions[-1]
    assert (speech.speaker_id, speech.addressee_id, speech.reason) == ("elena", "marta", "second_reading")
    assert analysis.text[speech.evidence.start_char : speech.evidence.end_char] == "La dueña del aparato\nse levantó"
    assert (interaction.initiator_id, interaction.text_excerpt) == ("elena", "—Será del hospital.")


@pytest.mark.parametrize(
    "changes",
    [
        {"quote": "Elena fue a contestar"},
        {"quote": "la dueña se levantó"},
        {"quote": "la dueña"},
        {"quote": "…"},
        {"speaker": "Wenceslao"},
        {"speaker": None},
        {"speaker": "Marta"},
        {"number": 99},
        {"number": 0},
    ],
)
def test_what_cannot_be_checked_leaves_the_first_reading(llm, crowd, changes):
    llm.script = attributing(**changes)
    assert analyze(crowd.path, second_reading=True).to_dict() == crowd.to_dict()
    assert llm.calls


def test_the_editor_s_correction_is_not_put_in_doubt(llm, crowd):
    edits.correct_speaker(crowd, crowd.speeches[-1].start_char, "bruno")
    llm.script = '{"turns": []}'
    analyze(crowd.path, second_reading=True)
    assert not any("hospital" in text for call in llm.calls for text in call.data["intervenciones"].values())


@pytest.mark.parametrize("verdict", ["justified", "misread"])
def test_an_explained_alert_is_kept_as_a_justification(llm, read, verdict):
    first = read(*JOKE)
    llm.script = judging(verdict, "cada vez que ella ganaba al parchís")
    second = analyze(first.path, second_reading=True)
    [justification] = second.justifications
    assert second.alerts == []
    assert (justification.kind, justification.quote) == ("second_reading", first.alerts[0].quote)
    assert justification.evidence.text == "cada vez que ella ganaba al parchís"
    assert all(it.is_coherent for it in second.interactions)


@pytest.mark.parametrize(("verdict", "quote"), [("holds", "Te odio, Elena"), ("justified", "lo dijo en broma")])
def test_an_alert_stays_unless_the_text_is_quoted_against_it(llm, read, verdict, quote):
    first = read(*JOKE)
    llm.script = judging(verdict, quote)
    assert analyze(first.path, second_reading=True).alerts == first.alerts != []


def test_words_from_a_part_that_was_not_sent_do_not_count(llm, read):
    first = read(*JOKE, "Pasaron los meses sin que nadie volviera por la casa. " * 20, "El final es secreto.")
    llm.script = judging("justified", "El final es secreto")
    assert analyze(first.path, second_reading=True).alerts == first.alerts
    assert not any("secreto" in str(call.body) for call in llm.calls)


@pytest.mark.parametrize("answer", ["No lo sé.", '{"verdict": "maybe"}', (401, {}, {}), ['{"quote"', None]])
def test_a_failing_llm_is_given_up_on_and_changes_nothing(llm, novel, example, answer):
    llm.script = answer
    analysis = analyze(novel, second_reading=True)
    assert (analysis.alerts, analysis.speeches) == (example.alerts, example.speeches)
    assert "The first reading stands" in analysis.notices[0]
    assert len(llm.calls) == 3


def test_a_reader_sends_each_passage_once_and_none_that_is_marked(llm, novel, example):
    edits.mark_intentional(analyze(novel), example.alerts[0].id)
    llm.script, reader = judging("holds", ""), SecondReader()
    analyze(novel, second_reading=reader)
    sent = [call.data.get("alerta") for call in llm.calls]
    analyze(novel, second_reading=reader)
    assert len(llm.calls) == len(sent)
    assert example.alerts[0].message not in sent
    assert example.alerts[1].message in sent
