import pytest

from tertulia import Assistant

CARS = """Marca,Modelo,Año,Precio,Kilometraje,Transmisión,Combustible,Color,Costo,VIN
Toyota,Corolla,2018,14000,60000,Automática,Gasolina,Blanco,11111,ZZVIN01
Toyota,Yaris,2015,9000,110000,Manual,Gasolina,Rojo,7111,ZZVIN02
Toyota,Hilux,2020,31000,80000,Manual,Diésel,Gris,27111,ZZVIN03
Toyota,RAV4,2021,28000,30000,Automática,Híbrido,Negro,24111,ZZVIN04
Chevrolet,Spark,2014,5000,130000,Manual,Gasolina,Rojo,3111,ZZVIN05
Chevrolet,Cruze,2017,12000,45000,Automática,Gasolina,Negro,9111,ZZVIN06
Ford,Fiesta,2016,8000,95000,Manual,Gasolina,Azul,6111,ZZVIN07
Ford,Ranger,2019,26000,120000,Automática,Diésel,Blanco,22111,ZZVIN08
Honda,Civic,2019,18000,50000,Automática,Gasolina,Gris,15111,ZZVIN09
Honda,Fit,2013,7000,150000,Automática,Gasolina,Azul,5111,ZZVIN10
Nissan,Versa,2022,16000,15000,Manual,Gasolina,Blanco,13111,ZZVIN11
Nissan,Sentra,2020,19000,,Automática,Gasolina,Rojo,16111,ZZVIN12
"""
ARCHIVE = """Código de referencia,Título,Fechas,Fondo,Tipo de documento,Alcance y contenido,Autor
A-01,Aviso a los socios,1973-05-02,Sindicato Minero,Carta,Anuncia la huelga del carbón.,Elena Prado
A-02,Balance del paro,1976,Sindicato Minero,Informe,Resume la huelga y sus costos.,Mario Luna
A-03,Marcha en la plaza,ca. 1978,Prensa Local,Fotografía,Obreros durante la huelga.,Elena Prado
A-04,Carpeta 001,1982 - 1985,Sindicato Minero,Expediente,Recortes sobre la huelga del cobre.,Rosa Vidal
A-05,Hoja suelta,s.f,Prensa Local,Carta,Llama a la huelga general.,Mario Luna
A-06,Carpeta 001,1990,Junta Vecinal,Expediente,Planos del acueducto nuevo.,Rosa Vidal
A-07,Obras del puente,1795,Junta Vecinal,Informe,Describe el acueducto colonial.,Mario Luna
A-08,Fiesta de la vendimia,1981,Prensa Local,Fotografía,Carrozas y bailes.,Elena Prado
"""
GARAGE = """Servicio,Modelo,Precio
Cambio de llantas,Corolla,400
Cambio de llantas,Civic,450
Cambio de parabrisas,Corolla,700
Cambio de parabrisas,Civic,750
Cambio de aceite,Corolla,90
Cambio de aceite,Civic,95
"""


def post(title, date, text):
    return f"---\ntitle: {title}\ndate: {date}\nurl: https://a.example/blog/{title.split()[-1].lower()}\n---\n\n{text}"


BLOG = {
    "lince.md": post(
        "El servidor Lince",
        "2023-02-01",
        "Lince es un servidor de correo para oficinas pequeñas.\n\n## Requisitos\n\nNecesita 4 GB de RAM.\n\n"
        "## Instalación\n\nPara instalar Lince, ejecuta:\n\n```sh\nlince init --datos filas[1]\n```",
    ),
    "tapir.md": post(
        "El buscador Tapir",
        "2024-06-01",
        "Tapir es un buscador de archivos que indexa discos enteros, carpetas compartidas, copias antiguas y hasta "
        "memorias olvidadas en un cajón.\n\n## Requisitos\n\nNecesita 16 GB de RAM.\n\n"
        "## Ventajas\n\nLas ventajas de Tapir son:\n\n- responde rápido\n- ocupa poco\n- funciona sin red",
    ),
    "graphql.md": post("Empezar con GraphQL", "2025-01-10", "GraphQL es un lenguaje de consulta para API."),
}
CONTENTS = {
    "cars": {"autos.csv": CARS},
    "archive": {"catalogo.csv": ARCHIVE},
    "garage": {"servicios.csv": GARAGE},
    "blog": BLOG,
    "mixed": {"autos.csv": CARS, "local.md": "# El local\n\nAbrimos de lunes a viernes, de 9 a 18 horas."},
}


@pytest.fixture
def contents():
    return CONTENTS


@pytest.fixture(scope="session")
def assistants(_isolated, tmp_path_factory):
    """An assistant on each of the contents, with no models, and `blog+models`."""
    opened = {}
    for name in [*CONTENTS, "blog+models"]:
        folder = tmp_path_factory.mktemp("content")
        for file, text in CONTENTS[name.removesuffix("+models")].items():
            (folder / file).write_text(text, encoding="utf-8")
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TERTULIA_MODELS", "on" if name.endswith("+models") else "off")
            opened[name] = Assistant(folder)
    yield opened
    for assistant in opened.values():
        assistant.close()


@pytest.fixture(scope="session")
def talk(assistants):
    """Say messages, separated by ` > `, in a new session, and return the last reply."""

    def talk(content, messages, **options):
        session_id = None
        for message in messages.split(" > "):
            reply = assistants[content].ask(message, session_id=session_id, **options)
            session_id = reply.session_id
        return reply

    return talk


@pytest.fixture
def say(site):
    """Say messages, separated by ` > `, to a site made of some files, and return the last reply."""

    def say(files, messages):
        assistant, session = site(files), None
        for message in messages.split(" > "):
            reply = assistant.ask(message, session_id=session)
            session = reply.session_id
        return reply

    return say
