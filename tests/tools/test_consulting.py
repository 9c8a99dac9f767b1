"""The documents as a conversation consults them. Every page here is fictional."""

from contextlib import ExitStack

import pytest

from tertulia.tools.consulting import Enquiry, consult, listed_item, pages_about
from tertulia.tools.evidence import Posts, Quotation
from tertulia.tools.quoting import continuation, ending, example

SHOP = {
    "condiciones.md": """# Condiciones

## Envíos

| Destino | Plazo | Precio |
| --- | --- | --- |
| Paraná | 2 días | $4.100 |
| Formosa | 6 días | $8.300 |

## Pagos

Por transferencia hacemos un 8 % de descuento sobre el total de la compra.

## Dónde estamos

Calle Los Tilos 77, frente a la estación.

## Atención

Lunes a viernes de 8:30 a 17:00.
""",
    "taller.md": "# El taller\n\nTorneamos cada taza a mano con arcilla del río, y la horneamos dos veces.",
}
BLOG = {
    "lince.md": """# El servidor Lince

Lince es un servidor de correo para oficinas pequeñas, que cabe en cualquier equipo viejo.

## Requisitos

Necesita 4 GB de RAM.

## Instalación

Para instalarlo, descarga el paquete:

```sh
lince bajar
```

Después crea el primer buzón:

```sh
lince init
```
""",
    "tapir.md": """# El buscador Tapir

Tapir es un buscador de archivos que indexa discos enteros, carpetas compartidas y copias antiguas.

## Requisitos

Necesita 16 GB de RAM.

## Ventajas

Las ventajas de Tapir son:

- responde rápido
- ocupa poco
- funciona sin red
""",
    "huerta.md": "# Cultivar rabanitos\n\nLos rabanitos se siembran todo el año y se cosechan a las cuatro semanas.",
}


@pytest.fixture(params=[False, True], ids=["words", "models"])
def with_models(request):
    return request.param


@pytest.fixture
def library_of(site):
    with ExitStack() as stack:

        def open_library(files, with_models=False):
            assistant = site(files, with_models=with_models)
            assistant.wait_until_ready()
            return stack.enter_context(assistant._resources.library())

        yield open_library


def talk(library, *questions, **last):
    """Ask the questions in turn, remembering what a conversation would, and return the last consultation."""
    earlier, at_hand = "", []
    for question in questions:
        extra = last if question is questions[-1] else {}
        found = consult(Enquiry(question, earlier=earlier, at_hand=at_hand, **extra), library)
        earlier = found.standalone
        at_hand = [found.evidence.excerpts[0].record.id] if found.evidence else at_hand
    return found


def said(found):
    return " ".join(it.text for it in found.evidence.excerpts) if found.evidence else ""


@pytest.mark.parametrize(
    ("questions", "has", "lacks"),
    [
        (["¿Qué es Lince?", "¿y cuánta RAM?"], "4 GB", "16 GB"),
        (["¿Qué es Lince?", "¿cuánta RAM necesita Tapir?"], "16 GB", "4 GB"),
        (["¿Cuánta RAM necesita Lince?", "¿y Tapir?"], "16 GB", "4 GB"),
        (["¿Qué es Lince?", "cuando se cosechan los rabanitos"], "cuatro semanas", "Lince"),
    ],
)
def test_the_conversation_is_a_prior_and_no_cage(library_of, with_models, questions, has, lacks):
    text = said(talk(library_of(BLOG, with_models), *questions))
    assert has in text and lacks not in text


def test_what_is_ruled_out_is_neither_cited_nor_suggested(library_of):
    found = talk(library_of(BLOG), "¿Cuánta RAM necesita Lince?", "Lince no, Tapir", ruled_out="lince")
    assert "16 GB" in said(found) and "El servidor Lince" not in [it.title for it in found.nearest]


def test_a_story_says_which_page_and_is_never_required(library_of, with_models):
    library = library_of(BLOG, with_models)
    assert "16 GB" in said(talk(library, "cuanta ram pide", background="quiero indexar mis discos con un buscador"))
    assert "4 GB" in said(talk(library, "cuanta ram pide lince", background="me lo recomendó mi cuñado en un asado"))


@pytest.mark.parametrize(
    ("question", "has"), [("¿dónde están?", "Los Tilos"), ("a que hora cierran", "17:00"), ("direccion", "Los Tilos")]
)
def test_the_terms_of_a_business_need_share_no_word_with_their_answer(library_of, with_models, question, has):
    assert has in said(talk(library_of(SHOP, with_models), question))


def test_a_row_comes_with_its_headers_and_a_follow_up_gets_its_own(library_of, with_models):
    found = talk(library_of(SHOP, with_models), "cuanto tarda el envio a parana", "y a formosa?")
    assert said(found) == "Destino: Formosa; Plazo: 6 días; Precio: $8.300"
    assert "formosa" in found.standalone.lower() and "tarda" in found.standalone


@pytest.mark.parametrize(
    "questions", [["¿qué descuento hay con tarjeta?"], ["cuanto tarda el envio a parana", "y a ushuaia?"]]
)
def test_a_fact_that_is_missing_gets_the_nearest_page_and_no_quotation(library_of, questions):
    found = talk(library_of(SHOP, with_models=True), *questions)
    assert (found.evidence, found.nearest[0].title) == (None, "Condiciones")
    assert found.relevance > 0.5 > found.confidence


@pytest.mark.parametrize("question", ["¿Qué es Kubernetes?", "como instalo Kubernetes"])
def test_a_name_that_no_page_has_is_told(library_of, with_models, question):
    found = talk(library_of(BLOG, with_models), question)
    assert (found.evidence, found.lacking) == (None, "Kubernetes")


@pytest.mark.parametrize("question", ["", "¿?", "de la", "\N{PILE OF POO}"])
def test_a_question_with_no_words_finds_nothing(library_of, question):
    found = talk(library_of(BLOG), question)
    assert (found.evidence, found.relevance, found.nearest) == (None, 0, [])


def test_a_page_that_no_longer_exists_is_ignored(library_of):
    assert "4 GB" in said(consult(Enquiry("¿Cuánta RAM necesita Lince?", at_hand=["gone"]), library_of(BLOG)))


def test_steps_come_with_all_their_code(library_of, with_models):
    text = said(talk(library_of(BLOG, with_models), "¿Cómo instalo Lince?"))
    assert text.startswith("Para instalarlo") and text.endswith("lince init")


def test_an_item_of_the_list_just_quoted_is_found_by_its_place(library_of):
    library = library_of(BLOG)
    found = talk(library, "¿Cuáles son las ventajas de Tapir?")
    assert isinstance(found.evidence, Quotation)
    quoted = found.evidence.excerpts[0]
    items = [listed_item(quoted.record, library, ending(quoted), place) for place in (2, -1, 4, 0)]
    assert [it and it.text for it in items] == ["ocupa poco", "funciona sin red", None, None]


def test_reading_on_never_repeats_or_stops_at_a_colon(library_of):
    library = library_of(BLOG)
    excerpt = talk(library, "¿Qué es Lince?").evidence.excerpts[0]
    assert example(excerpt.record, library, ending(excerpt)).text.endswith("lince bajar")
    read = []
    while excerpt := continuation(excerpt.record, library, ending(excerpt)):
        read.append(excerpt.text.split()[-1])
    assert read == ["RAM.", "bajar", "init"]


def test_pages_are_found_by_what_they_are_about_and_else_by_a_mention(library_of):
    library = library_of(BLOG)
    about, mentioned = pages_about("tapir", library), pages_about("carpetas compartidas", library)
    assert isinstance(about, Posts) and not about.only_mentioned and mentioned.only_mentioned
    assert [it.excerpts[0].record.title for it in (about, mentioned)] == ["El buscador Tapir"] * 2
    assert pages_about("kubernetes", library) is None
