from tertulia.assistant.assistant import resources_of
from tertulia.core.settings.editing import change_settings

SETTINGS = """
[assistant]
contact = "hola@vivero.example"
[business]
shipping = "Enviamos a toda la provincia en 48 horas."
[hours]
time_zone = "America/Lima"
monday = ["9-13", "16-20"]
tuesday = ["9-13", "16-20"]
wednesday = ["9-13", "16-20"]
saturday = "10-14:30"
"""


def test_what_the_settings_state_is_cited_and_follows_them(site):
    assistant = site({"a.csv": "Producto,Precio\nPala,100\n", "tertulia.toml": SETTINGS})
    reply = assistant.ask("¿cuál es el horario de atención?")
    assert "de lunes a miércoles de 9:00 a 13:00 y de 16:00 a 20:00; los sábados de 10:00 a 14:30" in reply.response
    assert reply.sources[0].title == "Información del negocio"
    assert "hola@vivero.example" in assistant.ask("¿cuál es el correo?").response
    assert "48 horas" in assistant.ask("¿hacen envíos?").response

    resources = resources_of(assistant)
    change_settings(resources.path, {("business", "shipping"): "Los envíos salen los martes."})
    resources.sync()
    assert "los martes" in assistant.ask("¿hacen envíos?").response
    change_settings(resources.path, {("business",): None})
    resources.sync()
    assert not assistant.ask("¿hacen envíos?").sources


def test_an_address_that_is_only_a_street_and_a_number_is_found(site):
    settings = '[business]\naddress = "Belgrano 870, Tandil"\nreturns = "30 días con ticket"\n'
    assistant = site({"a.csv": "Producto,Precio\nPala,100\n", "tertulia.toml": settings})
    for question in ("¿Cuál es la dirección?", "¿dónde queda el local?"):
        assert "Belgrano 870" in assistant.ask(question).response, question
