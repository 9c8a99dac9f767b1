import pytest

SCENE = "Elena y Bruno estaban solos en la cocina."


def narrated(analysis):
    found = [item for item in analysis.interactions if item.interaction_type != "dialogue"]
    return [(item.initiator_id, item.interaction_type, item.receiver_id) for item in found]


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Bruno abrazó a Elena.", "physical"),
        ("Bruno la abrazó.", "physical"),
        ("La abrazó Bruno.", "physical"),
        ("Abrazóla Bruno.", "physical"),
        ("Bruno se levantó y la abrazó.", "physical"),
        ("Bruno dejó el vaso. Luego la besó.", "physical"),
        ("Bruno volvió a besarla.", "physical"),
        ("Él la besó.", "physical"),
        ("Bruno le dio un beso.", "physical"),
        ("Bruno tomó la mano de Elena.", "physical"),
        ("Bruno le puso una mano en el hombro.", "physical"),
        ("Bruno se arrojó en brazos de Elena.", "physical"),
        ("Bruno derribó a Elena de un codazo.", "physical"),
        ("Bruno le tiró el informe a la cara.", "physical"),
        ("Bruno le entregó la carta.", "gift"),
        ("Bruno le dio las llaves a Elena.", "gift"),
        ("Bruno le regaló un pañuelo.", "gift"),
        ("Bruno la miraba.", "observation"),
        ("Mirándola, Bruno se sentó.", "observation"),
        ("Bruno clavó los ojos en Elena.", "observation"),
        ("Bruno miró a la muchacha.", "observation"),
        ("Bruno pensaba en Elena.", "thought"),
        ("Bruno se acordó de ella.", "thought"),
        ("Bruno saludó a Elena.", "action"),
        ("Bruno le volvió la espalda.", "action"),
        ("Bruno se burló de Elena.", "action"),
    ],
)
def test_what_one_does_to_another(read, sentence, kind):
    assert narrated(read(SCENE, sentence)) == [("bruno", kind, "elena")]


@pytest.mark.parametrize(
    "sentence",
    [
        "Bruno no la abrazó.",
        "Bruno salió sin mirarla.",
        "Bruno quería besarla.",
        "Bruno la habría besado.",
        "Bruno miró al suelo.",
        "Bruno se miró en el espejo.",
        "Bruno cogió la taza y la miró.",
        "Bruno alargó la mano.",
        "Bruno pensó en dormir.",
        "Bruno le dio la razón.",
        "Bruno le prestó atención.",
        "El viento la acariciaba.",
        "Bruno se acordó de su madre.",
    ],
)
def test_what_is_no_interaction(read, sentence):
    assert narrated(read(SCENE, sentence, "—Ya —dijo Elena.")) == []


def test_a_gerund_in_a_tag_belongs_to_the_speaker(read):
    analysis = read(SCENE, "—Adiós —dijo Elena.", "—Adiós —contestó él, besándola.")
    assert narrated(analysis) == [("bruno", "physical", "elena")]


def test_the_narrator_gives_and_receives(read):
    analysis = read("Encontré a Elena en el patio. La abracé. Ella me entregó la carta.")
    assert narrated(analysis) == [("voz-narradora", "physical", "elena"), ("elena", "gift", "voz-narradora")]


def test_a_pronoun_is_not_carried_over_a_scene_break(read):
    assert narrated(read("—Adiós —dijo Elena.", "* * *", "Bruno la miró.")) == []


def test_an_action_quotes_its_own_clause(read):
    [action] = read(SCENE, "Bruno cerró la ventana, le entregó la carta y se fue.").interactions
    assert action.text_excerpt == "le entregó la carta"


def test_a_verb_of_speech_in_a_tag_is_no_blow(read):
    assert narrated(read(SCENE, "—Vete —le escupió Bruno.")) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Elena soñó que besaba a Bruno.",
        "Elena había soñado que corría y abrazaba a Bruno.",
        "Elena soñó que era verano. Bruno la besaba.",
        "Elena se imaginó que Bruno la abrazaba.",
        "En sueños, Elena besó a Bruno.",
        "Elena besaba a Bruno en sueños.",
        "Elena besó a Bruno, pero solo fue un sueño.",
        "Se decía que Elena golpeaba a Bruno.",
        "Contaron que Elena abofeteó a Bruno.",
    ],
)
def test_dreams_and_hearsay_are_not_deeds(read, sentence):
    assert narrated(read(SCENE, sentence, "—Hola —dijo Elena.", "—Hola —dijo Bruno.")) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "Elena pensó que era tarde y besó a Bruno.",
        "Elena soñó que llovía. Despertó y besó a Bruno.",
        "Elena murmuró algo en sueños y abrazó a Bruno.",
        "Decían que era fría, pero Elena abrazaba a Bruno.",
        "Todos vieron que Elena besaba a Bruno.",
        "Elena besó a Bruno, que hablaba en sueños.",
    ],
)
def test_the_narration_resumes_after_a_thought_or_a_dream(read, sentence):
    assert narrated(read(SCENE, sentence, "—Hola —dijo Elena.", "—Hola —dijo Bruno.")) == [
        ("elena", "physical", "bruno")
    ]


@pytest.mark.parametrize(
    ("sentence", "kind", "tone"),
    [
        ("Elena fue abrazada por Bruno.", "physical", "affectionate"),
        ("Elena había sido insultada por Bruno.", "action", "hostile"),
        ("Elena se sintió observada por Bruno.", "observation", "neutral"),
        ("Elena recibió una bofetada de Bruno.", "physical", "hostile"),
        ("Elena lloraba. Bruno la cogió la mano.", "physical", "neutral"),
        ("Elena dejó la maleta y Bruno la abrazó.", "physical", "affectionate"),
        ("Bruno posó sobre Elena una mirada larga.", "observation", "neutral"),
    ],
)
def test_passives_and_pronouns_give_who_does_it_to_whom(read, sentence, kind, tone):
    found = read("—Hola —dijo Elena.", "—Hola —dijo Bruno.", "* * *", sentence).interactions[-1]
    assert (found.initiator_id, found.receiver_id, found.interaction_type, found.tone) == ("bruno", "elena", kind, tone)


@pytest.mark.parametrize("sentence", ["Bruno olvidó el miedo que la acompañaba.", "Elena lo observaba todo."])
def test_what_a_thing_does_or_undergoes_is_no_interaction(read, sentence):
    analysis = read("—Hola —dijo Elena.", "—Hola —dijo Bruno.", sentence)
    assert {it.interaction_type for it in analysis.interactions} == {"dialogue"}
