import cProfile

import pytest

from tertulia.manuscript.relations.coherence import find_deviations
from tertulia.manuscript.relations.patterns import find_encounters

KIND = ["—Te quiero, Elena —dijo Bruno.", "—Ya —dijo Elena."]
PLAIN = ["—Llueve, Elena —dijo Bruno.", "—Ya —dijo Elena."]
CURT = ["—Llueve, Elena —dijo Bruno secamente.", "—Ya —dijo Elena."]
HARSH = ["—Te odio, Elena —dijo Bruno.", "—Ya —dijo Elena."]
SCENERY = "La lluvia siguió cayendo sobre los tejados y sobre el patio. " * 4


def book(*scenes):
    return [block for number, scene in enumerate(scenes, 1) for block in (f"Capítulo {number}", *scene)]


def being(kind, **chapters):
    return [{"between": ["Bruno", "Elena"], "type": kind, **chapters}]


def codes(analysis):
    return [alert.code for alert in analysis.alerts]


@pytest.mark.parametrize(
    "scene",
    [
        "Capítulo 5\n\nPedro se acercó a María con una sonrisa.\n\n—Me alegro de verte —dijo, abrazándola con cariño.",
        'Capítulo 5:\n"Pedro se acercó a María con una sonrisa.\n—Me alegro de verte —dijo, abrazándola con cariño."',
    ],
)
def test_an_enemy_embraced(read, scene):
    analysis = read(scene, relations=[{"between": ["Pedro", "María"], "type": "enemy", "from_chapter": 2}])
    [said] = [interaction for interaction in analysis.interactions if interaction.interaction_type == "dialogue"]
    assert (said.initiator_id, said.receiver_id, said.tone, said.chapter) == ("pedro", "maria", "affectionate", 5)
    assert (said.is_coherent, said.expected_tone) == (False, "hostile")
    [alert] = analysis.alerts
    assert (alert.code, alert.severity, alert.chapter) == ("INT_ENEMY_FRIENDLY", "warning", 5)
    assert (
        alert.message
        == "Pedro trata a María con afecto en el capítulo 5, aunque están enemistados desde el capítulo 2."
    )
    assert alert.suggestion.startswith("Comprueba si hay una reconciliación entre los capítulos 2 y 5.")
    assert said.id in alert.interaction_ids


@pytest.mark.parametrize(
    ("kind", "scene", "expected"),
    [
        ("enemy", KIND, ["INT_ENEMY_FRIENDLY"]),
        ("friend", HARSH, ["INT_FRIEND_HOSTILE"]),
        ("lover", HARSH, ["INT_TONE_MISMATCH"]),
        ("parent", HARSH, ["INT_TONE_MISMATCH"]),
        ("rival", KIND, ["INT_TONE_MISMATCH"]),
        ("friend", CURT * 3, ["INT_TONE_MISMATCH"]),
        ("friend", CURT, []),
        ("friend", PLAIN, []),
        ("lover", PLAIN, []),
        ("enemy", PLAIN, []),
        ("enemy", ["—Gracias, Elena —dijo Bruno.", "—Ya —dijo Elena."], []),
        ("enemy", HARSH, []),
        ("colleague", HARSH, []),
    ],
)
def test_tone_against_relation(read, kind, scene, expected):
    assert codes(read(*scene, relations=being(kind))) == expected


def test_one_alert_for_each_scene(read):
    analysis = read(*HARSH * 3, "* * *", *HARSH, relations=being("friend"))
    assert [len(alert.interaction_ids) for alert in analysis.alerts] == [3, 1]


def test_an_alert_quotes_the_passage_and_what_it_contradicts(read):
    [alert] = read(*book(["Bruno y Elena eran amigos.", *KIND], HARSH)).alerts
    assert alert.quote.text == HARSH[0]
    assert [(quote.chapter, quote.text) for quote in alert.evidence] == [
        (1, "Bruno y Elena eran amigos."),
        (1, KIND[0]),
    ]


def test_wording_agrees_with_two_women(read):
    [alert] = read("Olga y Elena eran enemigas.", "Olga besó a Elena.").alerts
    assert alert.message.endswith("aunque están enemistadas.")


@pytest.mark.parametrize(
    ("scenes", "expected"),
    [
        ((KIND, KIND, HARSH), ["INT_SUDDEN_CHANGE"]),
        ((HARSH, HARSH, KIND), ["INT_SUDDEN_CHANGE"]),
        ((KIND, HARSH), []),
        ((PLAIN, PLAIN, HARSH), []),
        ((KIND, KIND, CURT, HARSH), []),
    ],
)
def test_sudden_change(read, scenes, expected):
    assert codes(read(*book(*scenes))) == expected


@pytest.mark.parametrize(
    ("kind", "explanation", "scene", "excuse"),
    [
        ("enemy", "Bruno y Elena se reconciliaron en mayo.", KIND, "reconciliation"),
        ("enemy", "Bruno buscó a Elena. Hicieron las paces.", KIND, "reconciliation"),
        ("enemy", "—Te perdono, Bruno —dijo Elena.", KIND, "reconciliation"),
        ("friend", "Bruno y Elena discutieron por la herencia.", HARSH, "quarrel"),
        ("friend", "Elena había traicionado a Bruno.", HARSH, "quarrel"),
    ],
)
def test_the_story_explains_a_deviation(read, kind, explanation, scene, excuse):
    analysis = read(*book([explanation], scene), relations=being(kind))
    assert analysis.alerts == []
    justification = analysis.justifications[-1]
    assert justification.kind == excuse
    assert justification.evidence.text in explanation
    [deviating] = [item for item in analysis.interactions if item.id in justification.interaction_ids]
    assert deviating.is_coherent
    assert justification.evidence.text in deviating.coherence_note


@pytest.mark.parametrize(
    "scenes",
    [
        (["Bruno y Elena nunca se reconciliaron."], KIND),
        (["Bruno y Olga se reconciliaron."], KIND),
        (["Bruno y Elena discutieron."], KIND),
        (KIND, [SCENERY * 3, "Bruno y Elena se reconciliaron."]),
        (["Bruno y Elena se reconciliaron."], HARSH, KIND),
        (["Olga fingía dormir.", *KIND],),
    ],
)
def test_what_explains_nothing(read, scenes):
    assert codes(read(*book(*scenes), relations=being("enemy"))) == ["INT_ENEMY_FRIENDLY"]


def test_pretence(read):
    analysis = read("—Te quiero, Elena —dijo Bruno, fingiendo.", relations=being("enemy"))
    assert (analysis.alerts, [item.kind for item in analysis.justifications]) == ([], ["pretence"])


def test_a_declared_change_explains_a_sudden_one(read):
    analysis = read(*book(KIND, KIND, HARSH), relations=being("lover", to_chapter=2) + being("enemy", from_chapter=3))
    assert (analysis.alerts, [item.kind for item in analysis.justifications]) == ([], ["relation_change"])


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        ([SCENERY], ["INT_MISSING_REACTION"]),
        (["Elena se llevó la mano a la cara.", SCENERY], []),
        (["Ella no se movió.", SCENERY], []),
        (["—¡Ay! —gritó Elena.", SCENERY], []),
        (["* * *", SCENERY], []),
        ([], []),
    ],
)
def test_missing_reaction(read, after, expected):
    analysis = read("Bruno abofeteó a Elena.", *after)
    assert codes(analysis) == expected
    assert all(alert.severity == "info" for alert in analysis.alerts)


def test_one_sided(read):
    monologue = ["Bruno miró a Elena.", "—Llueve, Elena —dijo Bruno."]
    [alert] = read(*book(monologue, monologue, monologue)).alerts
    assert (alert.code, alert.message) == ("INT_ONE_SIDED", "Bruno inicia 6 de sus 6 interacciones con Elena.")
    assert codes(read(*book(monologue, monologue, monologue, PLAIN))) == []
    assert codes(read(*monologue * 3)) == []


def test_evidence_is_the_last_two_scenes_within_the_relation(read):
    scenes = book(KIND, KIND, KIND, *[PLAIN] * 5, HARSH)
    for first, chapters in ((1, [2, 3]), (3, [3]), (4, [])):
        [alert] = read(*scenes, relations=being("friend", from_chapter=first)).alerts
        assert [quote.chapter for quote in alert.evidence] == chapters


def test_a_stated_relation_rules_again_when_a_declared_one_ends(read):
    scenes = book(["Bruno y Elena eran amigos.", *PLAIN], PLAIN, PLAIN)
    analysis = read(*scenes, relations=being("enemy", from_chapter=2, to_chapter=2))
    assert [item.expected_tone for item in analysis.interactions[::2]] == ["warm", "hostile", "warm"]


@pytest.mark.parametrize(
    "scenes",
    [[HARSH], [["Bruno y Elena eran amigos.", *HARSH], ["Bruno y Elena eran enemigos.", *KIND]]],
    ids=["one relation", "a new relation in each scene"],
)
def test_the_work_of_the_checks_grows_in_step_with_the_encounters(read, scenes):
    def calls(repeats):
        analysis = read("Bruno y Elena eran amigos.", *book(*scenes * repeats))
        [encounters] = find_encounters(analysis.interactions).values()
        with cProfile.Profile() as profile:
            deviations = list(find_deviations(encounters, analysis.relations, []))
        assert len(deviations) == len(scenes) * repeats
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(120) < 5 * calls(30)


@pytest.mark.parametrize(
    ("event", "warnings"), [("Bruno y Elena discutieron.", 0), ("Bruno miró a Elena. Nadie oyó aquella discusión.", 1)]
)
def test_only_a_quarrel_that_is_plainly_theirs_explains_a_scene_pages_later(read, event, warnings):
    pages = ["La lluvia caía sobre los tejados del pueblo."] * 100
    friends = [{"between": ["Bruno", "Elena"], "type": "friend"}]
    analysis = read(event, *pages, "—Te odio, Elena —dijo Bruno.", relations=friends)
    assert sum(alert.severity == "warning" for alert in analysis.alerts) == warnings
