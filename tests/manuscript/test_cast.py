import pytest


def cast_of(analysis):
    return {frozenset((character.name, *character.aliases)) for character in analysis.characters}


def talk(*names):
    return [f"—Ya veremos —dijo {name}." for name in names]


def test_names_are_found_but_not_places_or_exclamations(read):
    analysis = read(
        "Elena vivía en Zamora. Zamora estaba lejos, y en Zamora nadie la esperaba.",
        "—¡Dios mío! Bueno, ya veremos —dijo Elena.",
        "—Claro, como decía Séneca —contestó Yurena.",
    )
    assert {character.name for character in analysis.characters} == {"Elena", "Yurena"}


@pytest.mark.parametrize(
    "forms",
    [
        ("Julián Ortega", "Julián", "Ortega"),
        ("don Julián", "Julián Ortega"),
        ("Teresa", "Teresita"),
        ("Francisco", "Paco"),
        ("Maximiliano", "Maxi"),
        ("Ramón de la Vega", "Ramón"),
        ("Elena Martín", "Elena"),
        ("Carolina", "Caro"),
    ],
)
def test_forms_of_one_name(read, forms):
    analysis = read(*(line for form in forms for line in talk(form, "Olga")))
    assert cast_of(analysis) == {frozenset(forms), frozenset({"Olga"})}


@pytest.mark.parametrize(
    "names",
    [
        ("Juan", "Juana"),
        ("Juan", "Juan Pablo"),
        ("José", "José María"),
        ("Ana", "Mariana"),
        ("Luis Ortega", "Carlos Ortega"),
        ("Mario", "María"),
    ],
)
def test_similar_names_of_two_people(read, names):
    assert cast_of(read(*talk(*names, *names))) == {frozenset({name}) for name in names}


def test_names_that_share_sentences_are_two_people(read):
    analysis = read("Teresa llamó a Teresita. Teresita no oyó a Teresa.", *talk("Teresa", "Teresita"))
    assert len(analysis.characters) == 2


def test_a_doubtful_merge_is_offered_and_not_made(read):
    filler = "Pasaron los meses sin que nadie volviera por la casa. " * 100
    analysis = read(*talk("Teresa", "Olga"), filler, *talk("Teresita", "Olga"))
    teresa = next(character for character in analysis.characters if character.name == "Teresa")
    assert teresa.possibly_same_as == ["teresita"]


def test_a_name_that_is_also_a_common_noun(read):
    analysis = read("Rosario guardó el rosario.", "—Déjame en paz —dijo Rosario.", "—Como quieras —dijo Paz.")
    assert {character.name for character in analysis.characters} == {"Rosario", "Paz"}


def test_a_shared_surname_means_the_one_on_the_page(read):
    filler = "Pasaron los meses sin que nadie volviera por la casa. " * 100
    analysis = read(*talk("Luis Ortega", "Olga") * 3, filler, *talk("Carlos Ortega", "Olga", "Ortega"))
    assert analysis.speeches[-1].speaker_id == "carlos-ortega"


def test_someone_known_only_by_a_role(read):
    analysis = read("—¿Tiene arreglo? —preguntó Olga.", "—No —dijo el herrero.", "—¿Seguro?", "—Seguro.")
    assert [speech.speaker_id for speech in analysis.speeches] == ["olga", "el-herrero"] * 2


def test_a_role_that_belongs_to_someone_named(read):
    analysis = read("Entró Anselmo, el médico.", "—¿Es grave? —preguntó Olga.", "—No —dijo el médico.")
    assert analysis.speeches[-1].speaker_id == "anselmo"


def test_a_first_person_narrator_gets_the_name_that_others_use(read):
    analysis = read("Llegué tarde.", "—¿Dónde estabas, Nuria? —me preguntó Óscar.", "—En el río —le dije.")
    assert [(c.name, c.narrator) for c in analysis.characters if c.narrator] == [("Nuria", True)]
    assert [speech.speaker_id for speech in analysis.speeches] == ["oscar", "nuria"]


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("Me llamo Nuria y vivo sola.", "Nuria"),
        ("Mi nombre es Yurena.", "Yurena"),
        ("No me llamo Nuria.", "Voz narradora"),
    ],
)
def test_a_narrator_who_gives_a_name(read, opening, name):
    analysis = read(opening, "—¿Dónde estabas? —me preguntó Óscar.", "—En el río —le dije.")
    assert [character.name for character in analysis.characters if character.narrator] == [name]


def test_a_nameless_narrator(read):
    analysis = read("—¿Dónde estabas? —me preguntó Óscar.", "—En el río —le dije.")
    assert [character.name for character in analysis.characters if character.narrator] == ["Voz narradora"]


def test_declared_aliases_join_what_no_rule_would(read):
    characters = [{"name": "Julián", "aliases": ["el Rubio", "el boticario"]}]
    analysis = read(*talk("Julián", "Olga", "el Rubio", "Olga", "el boticario"), characters=characters)
    assert [speech.speaker_id for speech in analysis.speeches[::2]] == ["julian"] * 3


def test_declared_characters_are_never_joined(read):
    analysis = read(*talk("Teresa", "Olga", "Teresita"), characters=["Teresa", "Teresita"])
    assert [speech.speaker_id for speech in analysis.speeches] == ["teresa", "olga", "teresita"]


def test_a_name_can_be_struck_out(read):
    analysis = read("Olga miró a Valencia.", *talk("Olga", "Luis", "Valencia"), not_characters=["Valencia"])
    assert {character.name for character in analysis.characters} == {"Olga", "Luis"}


def test_a_nickname_that_takes_the_same_side_of_a_dialogue_is_offered(read):
    analysis = read(*talk("Julián", "Olga", "el Rubio", "Olga") * 3)
    doubts = {character.id: character.possibly_same_as for character in analysis.characters}
    assert doubts == {"olga": [], "julian": ["rubio"], "rubio": ["julian"]}


def test_an_elder_and_the_junior_who_bears_his_name_are_two(read):
    analysis = read(*["Don Andrés miró a Andresito.", *["—Ven —dijo don Andrés.", "—Voy —dijo Andresito."] * 4] * 3)
    assert {character.name for character in analysis.characters} == {"don Andrés", "Andresito"}


def test_a_bare_surname_beside_its_bearer_is_somebody_else(read):
    talk = ["—Siéntate —dijo Roldán.", "—No —dijo Marta."] * 4
    analysis = read("Marta Roldán entró.", *["Roldán miró a Marta.", *talk] * 3)
    assert [speech.speaker_id for speech in analysis.speeches[:2]] == ["roldan", "marta"]
