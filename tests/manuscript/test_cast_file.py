import pytest

from tertulia.core.errors import SettingsError
from tertulia.manuscript import analyze


@pytest.fixture
def declare(novel):
    def declare(content):
        novel.with_suffix(".cast.yaml").write_text(content, encoding="utf-8")
        return analyze(novel)

    return declare


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("relations: [{between: [Pedor, María], type: enemy}]", '"Pedor" is not a character.*Did you mean "Pedro"'),
        ("relations: [{between: [Wenceslao, María], type: enemy}]", "list it under `characters`"),
        (
            "relations: [{between: [Pedro, María], type: nemesis}]",
            "entry 1, type: \"nemesis\" is unknown. Use 'friend'",
        ),
        ("relations: [{between: [Pedro], type: enemy}]", "give two names"),
        ("relations: [{between: [Pedro, pedro], type: enemy}]", 'both names are "Pedro"'),
        ("relations: [{between: [Pedro, María]}]", "type: this key is required"),
        ("relations: [{between: [Pedro, María], type: enemy, from_chapter: dos}]", "from_chapter: .*integer"),
        ("relations: [{between: [Pedro, María], type: enemy, from_chapter: 5, to_chapter: 2}]", "before it starts"),
        ("relaciones: []", "relaciones: this key is unknown"),
        ("characters: [Pedro, pedro]", "listed twice"),
        ("characters: [{name: Pedro, narrator: true}, {name: María, narrator: true}]", "more than one"),
        ("characters: [Pedro]\ncharacters: [María]", 'line 2: .*"characters" appears twice'),
        ("characters:\n  - name: [Pedro", "line 2: not valid YAML"),
        ("- Pedro", "expected keys and values"),
        ("speakers: [{quote: —Vengo a ver las cuentas., speaker: Nadie}]", 'speakers: "Nadie" is not a character'),
    ],
)
def test_a_wrong_cast_file_names_the_entry_and_the_way_out(declare, content, message):
    with pytest.raises(SettingsError, match=f"novela.cast.yaml.*{message}"):
        declare(content)


def test_a_cast_file_that_was_asked_for_must_exist(novel):
    with pytest.raises(SettingsError, match=r"otro\.yaml"):
        analyze(novel, cast=novel.with_name("otro.yaml"))


@pytest.mark.parametrize("kind", ["rival", "RIVAL", "rivales", "rivalidad"])
def test_relations_as_people_write_them(declare, kind):
    relation = declare(f"relations: [{{between: [ramiro, MARIA], type: {kind}}}]").relations[0]
    assert (relation.entity1_id, relation.type, relation.entity2_id) == ("ramiro", "rival", "maria")


@pytest.mark.parametrize(
    "content", ["", "# nothing yet", "characters:\nrelations:", '{"characters": [], "relations": []}']
)
def test_an_empty_cast_file_changes_nothing(declare, example, content):
    assert declare(content).speeches == example.speeches


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ("characters: [No, Wenceslao]", '"Wenceslao" is not in the manuscript'),
        ("relations: [{between: [Pedro, María], type: enemy, from_chapter: 30}]", "the last is 9"),
        ("intentional: [{quote: Una frase que ya no está en el libro.}]", "matches no passage now"),
        ("speakers: [{quote: Una frase que ya no está en el libro., speaker: Pedro}]", "matches no passage now"),
    ],
)
def test_what_no_longer_fits_is_a_notice(declare, content, notice):
    [found] = declare(content).notices
    assert notice in found


def test_a_file_with_every_section_of_the_first_release_opens_whole(novel):
    novel.with_suffix(".cast.yaml").write_text(
        """
characters:
- {name: Pedro, aliases: [Perico], gender: male}
- {name: María}
not_characters: [Ramiro]
relations:
- {between: [Pedro, María], type: enemy, from_chapter: 2, to_chapter: 8}
intentional:
- {quote: "—Me alegro de verte —dijo, abrazándola con cariño.", code: INT_ENEMY_FRIENDLY, note: Finge.}
speakers:
- {quote: "—Van a cerrar el puesto del pescado", speaker: María, addressee: Pedro}
""",
        encoding="utf-8",
    )
    analysis = analyze(novel)
    assert (analysis.notices, analysis.removed) == ([], ["Ramiro"])
    assert (analysis.relations[0].from_chapter, analysis.relations[0].to_chapter) == (2, 8)
    assert [alert.note for alert in analysis.alerts if alert.intentional] == ["Finge."]
    assert [speech.speaker_id for speech in analysis.speeches if speech.reason == "corrected"] == ["maria"]
