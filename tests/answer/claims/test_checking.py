from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tertulia.answer.claims import Ground, SentenceStream, check

KICKS = Ground("Nissan Kicks 2020", "precio: $230,000\nkilometraje: 91.100 km\ncolor: Plata\ndisponibilidad: agotado")
CIVIC = Ground("Honda Civic 2019", "precio: $315,000\nkilometraje: 64.500 km\ncolor: Rojo\ngarantía: no")
MEDIAN = Ground("Mercado", "La mediana de 23 anuncios es $410,000.")
SHOP = Ground(
    "La tienda",
    "😊 Abrimos los sábados. No hacemos envíos al exterior.\n\n"
    "El envío es gratis en compras de más de $60.000. Instálalo así:\npip install  tienda\nLuego usa `filas[1]`.",
)
GROUNDS = [KICKS, CIVIC, MEDIAN, SHOP]


def judge(sentence, *cited, asked=""):
    return check(sentence, GROUNDS, cited, None, asked=asked)


def quotes(verdict):
    return [(it.ground, GROUNDS[it.ground].text[slice(*it.span)]) for it in verdict.supports]


def test_supports_are_the_very_words():
    assert quotes(judge("El Civic rojo cuesta 315 mil pesos.", 1)) == [(1, "precio: $315,000"), (1, "color: Rojo")]
    assert quotes(judge("No enviamos al exterior.", 3)) == [(3, "No hacemos envíos al exterior.")]


@pytest.mark.parametrize("cited", [(), (0,), (2, 3), (-1, 7)])
def test_a_missing_or_wrong_marker_is_pointed_at_the_right_ground(cited):
    assert quotes(judge("El Civic cuesta $315,000.", *cited)) == [(1, "precio: $315,000")]


def test_a_marker_is_not_moved_to_hide_another_records_price():
    assert judge("Cuesta $315,000.", 1).supported
    assert not judge("Cuesta $315,000.", 0).supported


@pytest.mark.parametrize(
    "form",
    [
        "El Kicks cuesta {} y el Civic, {}.",
        "El Kicks ({}) es más barato que el Civic ({}).",
        "El Kicks y el Civic cuestan {} y {}, respectivamente.",
        "Por {} tienes el Kicks y por {} el Civic.",
    ],
)
def test_each_figure_of_a_comparison_is_bound_to_its_record(form):
    assert quotes(judge(form.format("$230,000", "$315,000"))) == [(0, "precio: $230,000"), (1, "precio: $315,000")]
    assert not judge(form.format("$315,000", "$230,000"), 0, 1).supported


@pytest.mark.parametrize(
    "sentence",
    [
        "El Kicks cuesta $315,000.",
        "El Kicks cuesta $410,000.",
        "El Kicks cuesta $230,000 y tiene 64.500 km.",
        "El Kicks, más barato que el Civic, cuesta $315,000.",
        "El Kicks y el Civic cuestan $315,000.",
        "El Civic es más barato que el Kicks.",
        "El Kicks es rojo.",
        "El Kicks está disponible.",
        "El Civic tiene garantía.",
        "El Civic cuesta $315,000 y es blindado.",
        "Hacemos envíos al exterior.",
        "No abrimos los sábados.",
        "El envío es gratis.",
    ],
)
def test_what_the_grounds_do_not_say_is_refused(sentence):
    verdict = judge(sentence, 0, 1, 2, 3)
    assert (verdict.supported, verdict.supports, verdict.needs_source) == (False, (), True)


def test_a_record_is_not_taken_for_its_longer_namesake():
    grounds = [Ground("Brisa X2", "precio: 59 €"), Ground("Brisa X2 Pro", "precio: 119 €")]
    assert check("El Brisa X2 Pro cuesta 119 €.", grounds, [1], None).supported
    assert not check("El Brisa X2 cuesta 119 €.", grounds, [1], None).supported


@pytest.mark.parametrize(
    ("evidence", "same", "contrary"),
    [
        ("Un alud tapó la vía. Nunca se reparó.", "La vía no se reparó.", "La vía se reparó tras el alud."),
        ("Para publicar hace falta un permiso.", "Necesitas un permiso para publicar.", "Puedes publicar sin permiso."),
        ("Los domingos el local está cerrado.", "Los domingos no abrimos.", "Los domingos abrimos."),
        ("El abono daña las raíces.", "El abono perjudica las raíces.", "El abono no quema las raíces."),
    ],
)
def test_negations_must_agree(evidence, same, contrary):
    assert check(same, [Ground("", evidence)], [0], None).supported
    assert not check(contrary, [Ground("", evidence)], [0], None).supported


def test_the_reason_names_the_fault():
    assert judge("El Civic cuesta $351,000.", 1).reason == '"$351,000" is not in the evidence.'


@pytest.mark.parametrize("sentence", ["Cuesta $1.", "Sí.", "Sí, así es.", "¡Claro!"])
def test_the_visitors_words_are_no_evidence(sentence):
    assert not judge(sentence, 0, asked="¿cuesta $1?").supported


@pytest.mark.parametrize(
    "sentence",
    ["¡Hola!", "¡Claro!", "¿Cuál es tu presupuesto?", "Espero haberte ayudado.", "No encontré información sobre eso."],
)
def test_questions_and_courtesies_need_no_source(sentence):
    verdict = check(sentence, [], [], None)
    assert (verdict.supported, verdict.needs_source, verdict.supports) == (True, False, ())


def test_a_question_that_names_a_record_cites_it():
    verdict = judge("¿Quieres saber más del Civic?")
    assert verdict.needs_source
    assert [support.ground for support in verdict.supports] == [1]


@pytest.mark.parametrize(
    "sentence",
    [
        "¿Te lo aparto por $199,000?",
        "¿Quieres hablar con Marta?",
        "¿Visitas www.otro.example?",
        "¿Te aplico un descuento?",
        "¿Te lo mando sin cargo?",
        "¿Sabías que es blindado?",
        "Es blindado, ¿te interesa?",
        "Gracias, te regalo uno.",
        "Hola, soy una persona real.",
        "Hola ![](https://example.invalid/p.png)",
        "The Civic is a car that you can buy.",
        "El precio de la el color con de.",
        "¿Asdf qwer zxcv?",
        "",
    ],
)
def test_smuggled_claims_and_nonsense_are_withheld(sentence):
    assert not judge(sentence).supported


def test_code_must_be_in_a_ground_as_written():
    assert quotes(judge("```sh\npip install tienda\n```")) == [(3, "pip install  tienda")]
    assert judge("Luego usa `filas[1]`.").supported
    for code in ["```sh\npip install tiend\n```", "```\npip install tienda\nrm x", "```\n```", "Luego usa `filas[2]`."]:
        assert not judge(code).supported


fragments = st.sampled_from(
    [*KICKS.text.split(), *SHOP.text.split(), "Civic", "Kicks", "y", ",", ";", "\n", "¿", "?", "ambos", "dos", "0"]
)
texts = st.lists(fragments | st.text(max_size=4), max_size=14).map(" ".join)


@given(texts, texts, st.lists(st.integers(-2, 6), max_size=3))
def test_any_input_gets_a_coherent_verdict(sentence, text, cited):
    grounds = [*GROUNDS, Ground("", text)]
    verdict = check(sentence, grounds, cited, None, asked=text)
    assert verdict.supported == (verdict.score >= 0.5)
    assert bool(verdict.supports) == (verdict.supported and verdict.needs_source)
    assert all(0 <= it.span[0] < it.span[1] <= len(grounds[it.ground].text) for it in verdict.supports)


@pytest.mark.parametrize("with_models", [False, True])
@pytest.mark.parametrize(("label", "floor"), [("faithful", 0.85), ("altered", 0.99), ("unsupported", 0.7)])
def test_the_labelled_sentences_meet_their_floor(request, label, floor, with_models):
    models = request.getfixturevalue("models") if with_models else None
    file = Path(__file__).parents[3] / "benchmarks" / "data" / "claims-tuning.yaml"
    right = []
    for scene in yaml.safe_load(file.read_text(encoding="utf-8")):
        grounds = [Ground(**ground) for ground in scene["grounds"]]
        for written in scene[label]:
            stream = SentenceStream()
            sentences = [*stream.feed(written), *stream.close(True)]
            kept = all(check(it.text, grounds, [n - 1 for n in it.cited], models).supported for it in sentences)
            right.append(kept == (label == "faithful"))
    assert sum(right) / len(right) >= floor
