import pytest

TALK = ["—Hola —dijo Elena.", "—Hola —dijo Bruno."]


def relations(analysis, source="stated"):
    return [(r.entity1_id, r.type, r.entity2_id) for r in analysis.relations if r.source == source]


@pytest.mark.parametrize(
    ("sentence", "relation"),
    [
        ("Elena y Bruno eran enemigos desde la guerra.", ("elena", "enemy", "bruno")),
        ("Elena y Bruno son amigos de toda la vida.", ("elena", "friend", "bruno")),
        ("Elena y Bruno se hicieron novios.", ("elena", "lover", "bruno")),
        ("Elena y Bruno seguían siendo rivales.", ("elena", "rival", "bruno")),
        ("Elena y Bruno habían sido siempre amigos.", ("elena", "friend", "bruno")),
        ("Elena y Bruno se odiaban.", ("elena", "enemy", "bruno")),
        ("Elena vio llegar a Bruno. Eran enemigos desde niños.", ("elena", "enemy", "bruno")),
        ("Elena cerró la carta. Ella y Bruno eran enemigos.", ("elena", "enemy", "bruno")),
        ("Bruno era el mejor amigo de Elena.", ("bruno", "friend", "elena")),
        ("Llegó Bruno, el marido de Elena.", ("bruno", "spouse", "elena")),
        ("Elena era la madre de Bruno.", ("elena", "parent", "bruno")),
        ("Bruno era hijo de Elena.", ("elena", "parent", "bruno")),
        ("Elena estaba casada con Bruno.", ("elena", "spouse", "bruno")),
        ("Elena se casó con Bruno.", ("elena", "spouse", "bruno")),
        ("Elena se había casado con Bruno diez años antes.", ("elena", "spouse", "bruno")),
        ("Elena contrajo matrimonio con Bruno.", ("elena", "spouse", "bruno")),
        ("Elena y Bruno se casaron en mayo.", ("elena", "spouse", "bruno")),
        ("Elena y Bruno llevaban diez años casados.", ("elena", "spouse", "bruno")),
        ("Elena y Bruno llevaban casados más de 20 años.", ("elena", "spouse", "bruno")),
        ("Elena llevaba media vida casada con Bruno.", ("elena", "spouse", "bruno")),
        ("Elena, casada con Bruno, vivía lejos.", ("elena", "spouse", "bruno")),
        ("Elena era la mujer de Bruno.", ("elena", "spouse", "bruno")),
        ("Elena y Bruno eran marido y mujer.", ("elena", "spouse", "bruno")),
        ("Todos sabían que Elena estaba casada con Bruno.", ("elena", "spouse", "bruno")),
        ("Se decía que reñían, pero Elena y Bruno seguían casados.", ("elena", "spouse", "bruno")),
        ("Decían que Elena, la esposa de Bruno, bebía.", ("elena", "spouse", "bruno")),
        ("Bruno, su marido, miró a Elena.", ("bruno", "spouse", "elena")),
        ("Elena miró a Bruno, su marido.", ("bruno", "spouse", "elena")),
        ("Elena miró a su marido, Bruno.", ("bruno", "spouse", "elena")),
        ("Elena se enemistó con Bruno.", ("elena", "enemy", "bruno")),
    ],
)
def test_stated_relations_come_with_their_quote(read, sentence, relation):
    analysis = read(sentence, *TALK)
    assert relations(analysis) == [relation]
    assert sentence.endswith(analysis.relations[0].quote.text)


@pytest.mark.parametrize(
    "sentence",
    [
        "Elena y Bruno no eran amigos.",
        "Todos creían que Elena y Bruno eran amantes, pero era mentira.",
        "Se decía que Elena y Bruno eran amantes.",
        "Se rumoreaba por todo el pueblo que Elena y Bruno eran amantes.",
        "Corría el rumor de que Bruno era el amante de Elena.",
        "Olga estaba convencida de que Elena y Bruno se odiaban.",
        "Elena y Bruno eran amantes, según decían.",
        "Al parecer, Elena y Bruno eran novios.",
        "Elena y Bruno eran amantes. Era mentira, claro.",
        "Elena soñó que se casó con Bruno.",
        "Elena no se casó con Bruno.",
        "Elena iba a casarse con Bruno.",
        "Elena se habría casado con Bruno.",
        "Elena estuvo casada con Bruno.",
        "Elena se casó con Bruno y enviudó al año.",
        "Elena se casó con el hermano de Bruno.",
        "Elena y Bruno estaban casados con dos forasteros.",
        "El cura casó a Elena con un primo de Bruno.",
        "Elena y Olga miraron a Bruno, su marido.",
        "Elena y Bruno habían sido amigos.",
        "Elena y Bruno fueron novios un verano.",
        "Si Elena y Bruno eran amantes, nadie lo sabía.",
        "¿Eran amantes Elena y Bruno?",
        "Elena y Bruno eran amigos de Olga.",
        "Elena y Bruno eran enemigos del ruido.",
        "—Elena y Bruno son amantes —dijo Olga.",
    ],
)
def test_what_states_no_present_relation(read, sentence):
    assert relations(read(sentence, *TALK)) == []


def test_weaker_signs_are_suggestions_that_raise_nothing(read):
    analysis = read("Elena llamó a su amigo Bruno.", "—Te odio, Bruno —dijo Elena.")
    assert relations(analysis, "suggested") == [("bruno", "friend", "elena")]
    assert analysis.alerts == []


def test_a_steady_tone_suggests_a_relation(read):
    analysis = read(*["—Idiota, calla —dijo Elena.", "—Te odio —dijo Bruno."] * 3)
    assert relations(analysis, "suggested") == [("elena", "enemy", "bruno")]


def test_a_later_statement_ends_an_earlier_one(read):
    analysis = read(
        "Capítulo 1", "Elena y Bruno eran enemigos.", *TALK, "Capítulo 4", "Elena y Bruno se hicieron amigos.", *TALK
    )
    assert [(r.type, r.from_chapter, r.to_chapter) for r in analysis.relations] == [
        ("enemy", 1, 3),
        ("friend", 4, None),
    ]
    assert [interaction.expected_tone for interaction in analysis.interactions] == ["hostile"] * 2 + ["warm"] * 2


def test_the_editor_overrules_the_text(read):
    analysis = read("Elena y Bruno eran amigos.", *TALK, relations=[{"between": ["Elena", "Bruno"], "type": "rival"}])
    assert {interaction.expected_tone for interaction in analysis.interactions} == {"cold"}


def test_a_relation_holds_only_in_its_chapters(read):
    chapters = [block for number in (1, 2, 3) for block in (f"Capítulo {number}", *TALK)]
    declared = [{"between": ["Elena", "Bruno"], "type": "enemy", "from_chapter": 2, "to_chapter": 2}]
    analysis = read(*chapters, relations=declared)
    assert [interaction.expected_tone for interaction in analysis.interactions[::2]] == [None, "hostile", None]
