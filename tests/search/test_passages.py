import pytest

POSTS = {
    "Retiro": "La jubilación se tramita en la oficina central con el documento de identidad.",
    "Turismo": "La guía del museo se vende en la entrada por 300 pesos.",
    "Infancia": "Cada niño recibe un cuaderno al empezar el curso.",
    "Elecciones": "La campaña empieza en octubre y dura tres semanas.",
    "Iglesia": "La campana empieza a sonar en octubre y pesa tres toneladas.",
    "Huerta": "El fertilizante se aplica en primavera, siempre con guante.",
    "Deploy": "Kubernetes is a system that schedules containers across machines.",
}
FILES = {f"{title}.md": f"# {title}\n\n{text}" for title, text in POSTS.items()}


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("jubilacion", "Retiro"),
        ("¿dónde se tramita la jubilación?", "Retiro"),
        ("donde se tramitan las jubilaciones", "Retiro"),
        ("donde venden guias", "Turismo"),
        ("¿qué reciben los niños?", "Infancia"),
        ("que reciben los ninos", "Infancia"),
        ("¿cuándo empieza la campaña?", "Elecciones"),
        ("¿cuándo empieza la campana?", "Iglesia"),
        ("CUANDO SE APLICA EL FERTILIZANTE", "Huerta"),
        ("ola, xfa cuando se aplica el fertilisante", "Huerta"),
    ],
)
def test_words_are_found_however_they_are_typed(site, message, title):
    assert [it.title for it in site(FILES).ask(message).sources][:1] == [title]


@pytest.mark.parametrize("with_models", [False, True])
def test_what_is_never_mentioned_is_declined(site, with_models):
    ask = site(FILES, with_models=with_models).ask
    for message in ("¿Qué es el guano?", "¿Dónde se tramita el pasaporte?", "¿Cuándo empieza el Mundial?"):
        reply = ask(message)
        assert (reply.outcome, reply.sources, reply.metadata.requires_human_review) == ("declined", [], True), message


def test_an_owners_synonym_is_searched(site):
    files = {**FILES, "tertulia.toml": '[synonyms]\nnitrofoska = ["fertilizante"]'}
    assert "primavera" in site(files).ask("¿Cuándo se aplica la nitrofoska?").response


def test_an_english_source_is_quoted_inside_spanish(site):
    reply = site(FILES).ask("¿Qué es Kubernetes?", personality="professional")
    wording, _, quote = reply.response.partition("“")
    assert quote.startswith(POSTS["Deploy"]) and {"de", "según"} & set(wording.lower().split())
    assert all(it.startswith("¿") for it in reply.suggestions)


def test_the_models_find_a_paraphrase(site):
    reply = site(FILES, with_models=True).ask("¿Qué les dan a los chicos cuando comienzan las clases?")
    assert [it.title for it in reply.sources][:1] == ["Infancia"]


def test_a_definition_is_found_among_many_passages_that_name_its_subject(site):
    chatter = "\n\n".join(f"## Parte {n}\n\nCon Tapir probé la opción {n} de Tapir." for n in range(14))
    definition = "Tapir es un buscador de archivos para discos enteros, carpetas compartidas y copias antiguas."
    reply = site({"a.md": f"# Pruebas\n\n{chatter}", "b.md": f"# Novedades\n\n{definition}"}).ask("qué es tapir")
    assert "buscador de archivos" in reply.response
