import pytest


def pairs(analysis):
    return [(speech.speaker_id, speech.addressee_id) for speech in analysis.speeches]


def speakers(analysis):
    return [speech.speaker_id for speech in analysis.speeches]


def test_untagged_turns_alternate_both_ways_from_a_tag(read):
    analysis = read(
        "Elena encontró a Bruno en el andén.", "—¿Y el tren?", "—No viene —dijo Bruno.", "—¿Hoy?", "—Nunca."
    )
    assert pairs(analysis) == [("elena", "bruno"), ("bruno", "elena")] * 2
    assert [speech.reason for speech in analysis.speeches] == ["turn_taking", "tag", "turn_taking", "turn_taking"]


def test_confidence_falls_away_from_the_evidence(read):
    analysis = read("Elena, Olga y Bruno cenaban.", "—Sal —pidió Bruno.", *["—Toma.", "—Más."] * 4)
    assert analysis.speeches[0].confidence > analysis.speeches[2].confidence > analysis.speeches[8].confidence


@pytest.mark.parametrize(
    ("opening", "speaker"),
    [
        (["—Es tarde —dijo ella."], "elena"),
        (["—Es tarde —dijo él."], "bruno"),
        (["—Es tarde —dijo la muchacha."], "elena"),
        (["—Es tarde —murmuró, cansada."], "elena"),
        (["—Es tarde, Bruno."], "elena"),
        (["—Es tarde, señora."], "bruno"),
        (["—Estoy muy cansado."], "bruno"),
        (["—Estás loca."], "bruno"),
        (["—Es tarde —le dijo a Elena."], "bruno"),
        (["Elena miró el reloj y dijo:", "—Es tarde."], "elena"),
        (["Mirando el reloj, díjole Bruno:", "—Es tarde."], "bruno"),
        (["Bruno miró el reloj.", "—Es tarde."], "bruno"),
        (["Bruno se sentó junto a Elena.", "—Es tarde."], "bruno"),
        (["Bruno no contestó.", "—Es tarde."], "elena"),
        (["—Es tarde. —Elena miró el reloj."], "elena"),
    ],
)
def test_what_gives_a_speaker_away(read, opening, speaker):
    assert speakers(read("Elena y Bruno esperaban en el andén.", *opening)) == [speaker]


def test_a_speaker_who_goes_on(read):
    analysis = read("—Vete —dijo Elena.", "—No —dijo Bruno.", "Hubo un silencio.", "—No puedo —añadió.")
    assert speakers(analysis) == ["elena", "bruno", "bruno"]


def test_a_speech_of_several_paragraphs(read):
    analysis = read("—Cuenta —dijo Elena.", "—Fue en marzo —dijo Bruno.", "»Luego vino la riada.", "—¿Y la casa?")
    assert speakers(analysis) == ["elena", "bruno", "bruno", "elena"]


def test_someone_who_comes_in_later_was_not_there_before(read):
    analysis = read(
        "Elena esperaba a Olga en el bar.",
        "—Llegas tarde —dijo Elena.",
        "—Había tráfico.",
        "Bruno salió de la cocina.",
        "—¿Qué te pongo, Elena? —preguntó.",
    )
    assert pairs(analysis) == [("elena", "olga"), ("olga", "elena"), ("bruno", "elena")]


def test_a_turn_that_names_both_sides_beats_the_conversation(read):
    around = ["—Uno —dijo Elena.", "—Dos —dijo Bruno."] * 3
    analysis = read(*around, "—Dame la llave, Olga —dijo Ramiro.", *around)
    assert pairs(analysis)[6] == ("ramiro", "olga")


def test_tu_and_usted_tell_who_speaks(read):
    scene = ["—¿Usted cree? —preguntó Elena.", "—Tú calla —dijo Bruno."] * 5
    analysis = read(*scene, "* * *", "Elena y Bruno volvieron al día siguiente.", "—¿Usted lo sabía?", "—Tú también.")
    assert speakers(analysis)[-2:] == ["elena", "bruno"]


def test_first_person_lead_ins_with_no_subject(read):
    analysis = read("Encontré a Bruno en la plaza, y díjome:", "—¿Vienes?", "Le contesté:", "—Voy.")
    assert pairs(analysis) == [("bruno", "voz-narradora"), ("voz-narradora", "bruno")]


def test_a_story_told_in_the_present(read):
    analysis = read("Mi hermana se asoma a la puerta.", '"¿Otra vez?", me pregunta.', '"Duérmete", le digo.')
    assert pairs(analysis) == [("mi-hermana", "voz-narradora"), ("voz-narradora", "mi-hermana")]


@pytest.mark.parametrize("tag", ["pensó Elena", "se dijo Elena", "murmuró Elena para sí"])
def test_a_thought_has_no_addressee_and_takes_no_turn(read, tag):
    analysis = read("—Vete —dijo Elena.", "—No —dijo Bruno.", f"«Bruno miente», {tag}.", "—Pues quédate.")
    assert pairs(analysis)[2:] == [("elena", None), ("elena", "bruno")]
    assert [speech.thought for speech in analysis.speeches] == [False, False, True, False]
    assert [i.receiver_id for i in analysis.interactions if i.interaction_type == "thought"] == ["bruno"]


@pytest.mark.parametrize("tag", ["gritaron desde la calle", "gritó alguien"])
def test_a_speaker_may_be_unknown(read, tag):
    analysis = read("—Cierra —dijo Elena.", "—Ya va —dijo Bruno.", f"—¡Abrid! —{tag}.")
    assert (analysis.speeches[-1].speaker_id, analysis.speeches[-1].reason) == (None, "unknown")
    assert analysis.interactions[-1].start_char < analysis.speeches[-1].start_char


def test_dialogue_with_no_clue_at_all_says_so(read):
    analysis = read("—¿Y el tren?", "—No viene.")
    assert pairs(analysis) == [(None, None)] * 2
    assert "most speakers are unknown" in analysis.notices[0]


def test_a_correction_carries_over_to_the_turns_around_it(read):
    scene = ["Elena y Bruno esperaban.", "—¿Y el tren de las nueve y cuarto?", "—No viene.", "—Pues andando."]
    for speaker, other in (("elena", "bruno"), ("bruno", "elena")):
        analysis = read(*scene, speakers=[{"quote": scene[1], "speaker": speaker}])
        assert speakers(analysis) == [speaker, other, speaker]
        assert analysis.speeches[0].reason == "corrected"


def test_a_tag_in_the_third_person_skips_what_the_narrator_did(read):
    analysis = read(
        "—Gracias por venir —me dijo Bruno.",
        "—De nada —le dije.",
        "Elena me regaló su abrigo. Le di un beso.",
        "—Escríbeme —me dijo.",
    )
    assert analysis.speeches[-1].speaker_id == "elena"


def test_a_pronoun_in_the_narration_gives_the_addressee(read):
    analysis = read(
        "—Quiero el informe mañana —dijo Olga.",
        "—Lo tendrá —dijo Elena.",
        "Olga volvió a su despacho. Elena apagó el ordenador y bajó.",
        "Bruno la esperaba en la puerta. Había venido andando.",
        "—Llegas tarde —dijo.",
    )
    assert (analysis.speeches[-1].speaker_id, analysis.speeches[-1].addressee_id) == ("bruno", "elena")


def test_two_names_that_once_stand_side_by_side_stay_two_people(read):
    both = "Olga miró a Zenón. Zenón sonrió a Olga. Olga habló con Zenón. Zenón calló. Olga salió. Zenón esperó."
    analysis = read(both, "Al fin se apartó Olga de Zenón.", "—Vuelve —dijo Zenón.", "—No —dijo Olga.")
    assert {it.name: it.aliases for it in analysis.characters} == {"Olga": [], "Zenón": []}


def test_a_speech_may_follow_its_lead_in_on_the_same_line(read):
    analysis = read("Elena entró.", "Bruno se levantó y dijo:—¿Quién anda ahí?", "—Soy yo —dijo Elena.")
    assert [(it.speaker_id, it.reason) for it in analysis.speeches] == [("bruno", "lead_in"), ("elena", "tag")]


def test_a_stray_first_person_makes_no_narrator_in_a_third_person_book(read):
    talk = ["—Llueve —dijo Bruno.", "—Ya —dijo Elena."] * 60
    analysis = read(*talk, "—Y sigue lloviendo —continuo Bruno.")
    assert analysis.speeches[-1].speaker_id == "bruno"


@pytest.mark.parametrize(
    "ending",
    [
        ["—Ya basta —exclamó, con voz rota, Marta, mientras se levantaba."],
        ["—Ya basta.", "Esto lo dijo Marta desde la puerta."],
    ],
)
def test_a_speaker_named_apart_from_the_verb_or_the_turn(read, ending):
    talk = ["Elena, Bruno y Marta cenaban.", "—Es tarde —dijo Elena.", "—Da igual —dijo Bruno."]
    assert read(*talk, *ending).speeches[-1].speaker_id == "marta"


def test_a_turn_that_names_both_is_believed_in_the_middle_of_another_talk(read):
    talk = ["—Es tarde —dijo Elena.", "—Da igual —dijo Bruno."] * 4
    speech = read("Marta y Julián se fueron.", *talk, "—Te odio, Julián —dijo Marta.", *talk).speeches[8]
    assert (speech.speaker_id, speech.addressee_id) == ("marta", "julian")


@pytest.mark.parametrize(
    "ending",
    [
        ["—Ya basta —dijo, después de apagar la luz, Marta."],
        ["—Ya basta —añadió por lo bajo Marta."],
        ["—Ya basta —dijo riendo Marta."],
        ["—Ya basta —sermoneó Marta."],
        ["—Ya basta —rugió Marta."],
        ["Se alzó la voz de Marta:", "—Ya basta."],
        ["Dña. Marta continuó:", "—Ya basta."],
        ["Cuando estuvieron todos Marta dijo:", "—Ya basta."],
        ["Bruno se acercó a Marta, que incorporándose a medias, y muy seria, le dijo:", "—Ya basta."],
        ["Elena fregaba los platos cuando entró Marta, y dijo:", "—Ya basta."],
    ],
)
def test_the_subject_of_a_tag_or_a_lead_in_may_stand_anywhere(read, ending):
    talk = ["Elena, Bruno y Marta cenaban.", "—Es tarde —dijo Elena.", "—Da igual —dijo Bruno."]
    assert read(*talk, *ending).speeches[-1].speaker_id == "marta"


def test_a_verb_that_opens_a_sentence_is_no_part_of_a_name(read):
    analysis = read(*["Vino Teresa con la sopa."] * 4, "—Quema —dijo Teresa.", "—Da igual —dijo Bruno.")
    assert {it.name: it.aliases for it in analysis.characters} == {"Teresa": [], "Bruno": []}


def test_a_demonstrative_with_no_accent_gives_a_gender(read):
    assert speakers(read("Bruno esperaba a Elena.", "—Es tarde —dijo esta al llegar.")) == ["elena"]


@pytest.mark.parametrize(
    "thought", ["«Bruno miente —siguió diciéndose Elena—, y mal»", "«Miente, pensaba Elena; y mal»"]
)
def test_thoughts_in_other_forms(read, thought):
    last = read("—Vete —dijo Elena.", "—No —dijo Bruno.", thought).speeches[-1]
    assert (last.speaker_id, last.addressee_id, last.thought) == ("elena", None, True)


def test_nameless_people_go_by_the_nouns_of_their_tags(read):
    analysis = read(
        "Elena bajó al muelle.",
        "—¿Sale hoy el barco? —preguntó Elena.",
        "—No, señora —contestó un marinero.",
        "—¿Y mañana? —preguntó Elena.",
        "—Mañana tampoco —terció un pescador.",
    )
    assert speakers(analysis) == ["elena", "el-marinero", "elena", "el-pescador"]
