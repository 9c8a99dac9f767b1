import pytest

TALK = ["—Hola —dijo Olga.", "—Hola —dijo Bruno."]


def others(analysis):
    return {character.name for character in analysis.characters} - {"Olga", "Bruno", "Voz narradora"}


@pytest.mark.parametrize(
    "text",
    [
        "Olga odiaba Madrid. Madrid la abrazó. Madrid la llamaba. Olga pensó en Madrid.",
        "Olga bajó de Valdemora. Valdemora no perdonaba. Valdemora la llamaba. Olga pensó en Valdemora.",
        "Olga nació en Rosario. Rosario quedaba lejos. Olga pensó en Rosario.",
        "Fuimos a Concepción. Concepción amaneció nublada. Miré Concepción y pensé en Concepción.",
        "Olga viajó a Victoria. Victoria olía a café. Olga pensó en Victoria.",
        "Olga llegó a Valdemora. Vio las casas de Valdemora. Entró el señor de Valdemora. Olga miró a Valdemora.",
        "Olga trabajaba para Textilco. Textilco pagaba poco. Textilco llamó a Olga.",
        "La Fiscalía llamó a Olga. La Fiscalía la amenazó.",
        "La Muerte miraba a Olga. La Muerte la seguía.",
        "El Hotel Olga era viejo. Bruno pensó en el Hotel Olga.",
        "Bruno pensó en Felipe II.",
        "Bruno pensó en el Padre Eterno.",
        "—¡María Santísima! —gritó Olga.",
        "—¡Ángel de Dios! —gritó Olga.",
        "—Mira —dijo Olga, y señaló Toledo en el mapa.",
        "—Ven —dijo el gran escritor.\n\n—Ven —dijo el gran escritor.",
    ],
)
def test_what_is_nobody(read, text):
    analysis = read(*TALK, text)
    assert others(analysis) == set()
    assert all(character.aliases == [] for character in analysis.characters)
    assert {item.interaction_type for item in analysis.interactions} == {"dialogue"}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("—Buenas —dijo Toledo.", "Toledo"),
        ("Olga miró al comisario Toledo.", "Toledo"),
        ("Toledo sonrió. Toledo abrazó a Olga.", "Toledo"),
        ("Castillo dijo:\n\n—Buenas.\n\nCastillo añadió:\n\n—Me voy.", "Castillo"),
        ("Zamora abrió la puerta. Zamora dejó el abrigo. Zamora saludó a Olga.", "Zamora"),
        ("Rosario saludó a Olga.", "Rosario"),
        ("Olga pensaba en Elena. Confiaba en Elena. Tenía los ojos puestos en Elena.", "Elena"),
        ("Había algo raro en Elena. Olga se volvió a Elena. Olga la miró.", "Elena"),
        ("Olga fue a la casa de Yurena. Yurena abrió. Yurena saludó a Olga.", "Yurena"),
        ("Olga llamó a Yurena, su cuñada.", "Yurena"),
        ("Olga miró a su prima Yurena.", "Yurena"),
        ("Pelusa maulló. Pelusa miró a Olga.", "Pelusa"),
        ("En la calle Elena besó a Olga.", "Elena"),
        ("—Buenas —dijo Juan de Dios.", "Juan de Dios"),
        ("—Buenas —dijo el señor de Valdemora.", "señor de Valdemora"),
    ],
)
def test_who_is_somebody(read, text, name):
    assert others(read(*TALK, text)) == {name}


def test_a_person_and_a_place_of_one_name(read):
    analysis = read("—Hola —dijo Santiago.", *TALK, "Olga viajó a Santiago y lo abrazó.")
    assert others(analysis) == {"Santiago"}
    assert [item.receiver_id for item in analysis.interactions if item.interaction_type == "physical"] == ["bruno"]


def test_a_declared_character_may_bear_the_name_of_a_thing(read):
    analysis = read(*TALK, "La Muerte miró a Olga.", characters=["la Muerte"])
    assert analysis.interactions[-1].initiator_id == "la-muerte"


def test_a_pronoun_after_a_place_is_not_a_person(read):
    analysis = read(*TALK, "Bruno recordó Valdemora y la odió.")
    assert {item.interaction_type for item in analysis.interactions} == {"dialogue"}


@pytest.mark.parametrize(("name", "short"), [("Nerea Uribe", "Uribe"), ("Mohamed", "Moha")])
def test_a_piece_of_a_name_used_once_to_call_someone(read, name, short):
    analysis = read(f"—Toma —dijo {name}.", f"—Muchas gracias, {short} —dijo Olga.")
    assert {frozenset((c.name, *c.aliases)) for c in analysis.characters} == {
        frozenset((name, short)),
        frozenset({"Olga"}),
    }
