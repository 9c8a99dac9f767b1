import json
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tertulia.core.errors import ContentError
from tertulia.manuscript import analyze
from tertulia.manuscript.findings import InteractionType
from tertulia.manuscript.report import render_report


def test_the_example_has_one_case_of_each_alert(example):
    assert [(alert.chapter, alert.code, *alert.character_ids) for alert in example.alerts] == [
        (4, "INT_MISSING_REACTION", "maria", "ramiro"),
        (5, "INT_ENEMY_FRIENDLY", "pedro", "maria"),
        (6, "INT_FRIEND_HOSTILE", "maria", "ines"),
        (6, "INT_ONE_SIDED", "don-anselmo", "lucia"),
        (7, "INT_TONE_MISMATCH", "pedro", "lucia"),
        (8, "INT_SUDDEN_CHANGE", "tomas", "ines"),
    ]
    assert [(item.kind, item.evidence.chapter) for item in example.justifications] == [("reconciliation", 9)]
    assert {interaction.interaction_type for interaction in example.interactions} == set(InteractionType)
    assert example.notices == []


def test_the_json_has_the_documented_fields(example):
    found = json.loads(json.dumps(example.to_dict()))
    fields = {
        "characters": "id name aliases narrator",
        "speeches": "start_char end_char speaker_id addressee_id tone confidence reason",
        "interactions": "id project_id initiator_id receiver_id interaction_type tone chapter scene_index text_excerpt "
        "start_char end_char sentiment_score intensity expected_tone is_coherent coherence_note",
        "patterns": "entity1_id entity2_id total_interactions interactions_by_type average_tone tone_variance "
        "tone_trend first_interaction_chapter last_interaction_chapter",
        "alerts": "id code severity chapter message suggestion interaction_ids intentional quote evidence",
    }
    for name, keys in fields.items():
        assert set(keys.split()) <= found[name][0].keys()


def test_ids_outlive_changes_elsewhere(novel, example):
    novel.write_text(example.text.replace("Llovía de lado.", "Llovía mucho."), encoding="utf-8")
    assert [alert.id for alert in analyze(novel).alerts] == [alert.id for alert in example.alerts]


def check_consistency(analysis):
    people = {character.id for character in analysis.characters}
    keys = {interaction.id for interaction in analysis.interactions}
    assert len(keys) == len(analysis.interactions)
    assert len(people) == len(analysis.characters)
    for speech in analysis.speeches:
        assert {speech.speaker_id, speech.addressee_id} <= people | {None}
        assert 0 <= speech.start_char < speech.end_char <= len(analysis.text)
        assert 0 <= speech.confidence <= 1
    for interaction in analysis.interactions:
        assert len(interaction.pair & people) == 2
        assert -1 <= interaction.sentiment_score <= 1
    quotes = [item.quote for item in (*analysis.interactions, *analysis.alerts, *analysis.relations) if item.quote]
    assert all(analysis.text[quote.start_char : quote.end_char] == quote.text for quote in quotes)
    assert all(set(alert.interaction_ids) <= keys for alert in analysis.alerts)


def test_the_example_is_consistent(example):
    check_consistency(example)


PIECES = [
    *'—«»"“”-,.:¿?¡!()_*#😀…',
    *[
        "\n",
        "\n\n",
        "\n\n—",
        "--",
        "Capítulo 2",
        "II",
        "Elena",
        "Bruno",
        "don",
        "de",
        "la",
        "el",
        "a",
        "y",
        "que",
        "me",
    ],
    *[
        "le",
        "se",
        "yo",
        "ella",
        "su",
        "mi",
        "dijo",
        "dije",
        "pensó",
        "abrazó",
        "mirándola",
        "dio",
        "beso",
        "cura",
        "madre",
    ],
    *["eran enemigos", "te odio", "te quiero", "idiota", "con cariño", "—dijo Elena.", "Bruno la besó.", "fingió"],
]


@settings(derandomize=True, database=None, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=60))
def test_any_jumble_is_analysed_or_refused(tmp_path, pieces):
    (path := tmp_path / "obra.txt").write_text(" ".join(pieces), encoding="utf-8")
    with suppress(ContentError):
        check_consistency(analyze(path))


def test_a_report_can_be_made_of_next_to_nothing(read):
    assert "No hay nada que revisar" in render_report(read("—Hola."))
