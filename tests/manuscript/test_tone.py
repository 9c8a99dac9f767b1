import pytest

from tertulia.manuscript.findings import Tone
from tertulia.manuscript.speech.tone import Sign, combine

SCENE = "Elena y Bruno estaban solos en la cocina."


@pytest.mark.parametrize(
    ("line", "tone"),
    [
        ("—Te quiero —dijo Bruno.", "affectionate"),
        ("—Pásame la sal, mi vida —dijo Bruno.", "affectionate"),
        ("—Pásame la sal —dijo Bruno con ternura.", "affectionate"),
        ("—Pásame la sal —dijo Bruno, besándola.", "affectionate"),
        ("—¡Qué guapa estás! —dijo Bruno.", "affectionate"),
        ("—Siéntate, Elena de mi alma —dijo Bruno.", "affectionate"),
        ("—Gracias —dijo Bruno.", "warm"),
        ("—Siéntate, querida Elena —dijo Bruno.", "warm"),
        ("—Siéntate —dijo Bruno amablemente.", "warm"),
        ("—Siéntate —dijo Bruno secamente.", "cold"),
        ("—Siéntate —gruñó Bruno.", "cold"),
        ("—Déjame en paz —dijo Bruno.", "cold"),
        ("—Ya no te quiero —dijo Bruno.", "cold"),
        ("—Cuánto lo siento —dijo Bruno.", "warm"),
        ("—Eso no es de su incumbencia —dijo Bruno.", "cold"),
        ("—Llegás tarde, boluda —dijo Bruno.", "neutral"),
        ("—Sos una boluda —dijo Bruno.", "cold"),
        ("—Me tenés podrido —dijo Bruno.", "cold"),
        ("—Salga usted de mi casa —dijo Bruno.", "hostile"),
        ("—Te odio —dijo Bruno.", "hostile"),
        ("—Siéntate, imbécil —dijo Bruno.", "hostile"),
        ("—Es usted una miserable —dijo Bruno.", "hostile"),
        ("—Siéntate —dijo Bruno con profundo desdén.", "hostile"),
        ("—Gracias, idiota —dijo Bruno.", "hostile"),
    ],
)
def test_attitude(read, line, tone):
    assert read(SCENE, line).speeches[0].tone == tone


@pytest.mark.parametrize(
    "line",
    [
        "—Ha sido una guerra horrible y han muerto todos —dijo Bruno.",
        "—El alcalde es un imbécil —dijo Bruno.",
        "—No te odio —dijo Bruno.",
        "—No eres una cobarde —dijo Bruno.",
        "—Te quiero pedir un favor —dijo Bruno.",
        "—Llegué gracias a un camión —dijo Bruno.",
        "—Y ella me soltó: «Te odio» —dijo Bruno.",
        "—Siéntate —dijo Bruno sin rencor.",
        "—Siéntate —dijo Bruno con una sonrisa amarga.",
        "—Siéntate —dijo Bruno, apartando una rama seca.",
    ],
)
def test_what_shows_no_attitude(read, line):
    assert read(SCENE, line).speeches[0].tone == "neutral"


def test_a_lead_in_gives_the_manner(read):
    assert read(SCENE, "Bruno le dijo con odio:", "—Siéntate.").speeches[0].tone == "hostile"


def test_a_scene_colours_its_plain_turns_but_not_to_an_extreme(read):
    loving = ["—Te quiero —dijo Bruno.", "—Te adoro —dijo Elena."]
    assert read(SCENE, *loving, "—Ven —dijo Bruno.", *loving[::-1]).speeches[2].tone == "warm"


def test_an_interaction_gives_its_cues_score_and_intensity(read):
    plain, harsh = read(SCENE, "—Hola —dijo Elena.", "—¡Te odio! —dijo Bruno.").interactions
    assert (harsh.cues, harsh.sentiment_score) == (["te odio"], -0.75)
    assert plain.intensity < harsh.intensity <= 1


@pytest.mark.parametrize(
    ("score", "tone"),
    [
        (-0.51, "hostile"),
        (-0.5, "cold"),
        (-0.21, "cold"),
        (-0.2, "neutral"),
        (0.19, "neutral"),
        (0.2, "warm"),
        (0.5, "affectionate"),
    ],
)
def test_bands(score, tone):
    assert Tone.of(score) == tone


def test_signs_add_up_within_bounds_and_repeats_count_once():
    assert combine([]) == 0
    assert combine([Sign("gracias", 0.3)] * 5) == pytest.approx(0.3)
    assert 0.75 < combine([Sign(str(n), 0.75) for n in range(50)]) < 1


def test_words_that_no_list_has_are_read_by_the_model(read):
    line = "—Te voy a quitar hasta el apellido, Elena, te lo juro, vas a sufrir —dijo Bruno."
    assert read(SCENE, line).speeches[0].tone in ("cold", "hostile")


@pytest.mark.usefixtures("models")
def test_the_embedder_reads_a_tone_that_shares_no_word_with_the_lists(read, monkeypatch):
    monkeypatch.setenv("TERTULIA_MODELS", "on")
    line = "—Mi existencia entera te pertenece, Elena, y solo respiro para amarte —dijo Bruno."
    analysis = read(SCENE, line, relations=[{"between": ["Bruno", "Elena"], "type": "enemy"}])
    assert [alert.code for alert in analysis.alerts] == ["INT_ENEMY_FRIENDLY"]


def test_the_line_before_a_turn_gives_the_manner_of_whoever_turns_to_speak(read):
    assert read(SCENE, "Bruno se volvió hacia Elena, lleno de furia.", "—Siéntate.").speeches[0].tone == "hostile"
