import io
import re
from contextlib import closing

import docx
import pytest
from fpdf import FPDF

from tertulia.content.reporting import held_files
from tertulia.content.sync import sync
from tertulia.core.records import DOCUMENTS
from tertulia.core.settings import load_settings
from tertulia.server.panel.notices import in_spanish
from tertulia.store import open_store
from tertulia.store.rows import Selection

ALARM = "La clave de la alarma del local es 4471."
PLAIN = "Abrimos de lunes a viernes."
POST = "---\ntitle: {}\ndate: 2024-03-05\n---\n{}"


class Folder:
    def __init__(self, root, store):
        self.root, self.store = root, store

    def read(self, files):
        """Write files and sync. Return all that visitors can read, and keep in `told` what the owner is told."""
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self.problems = sync(self.root, self.store, load_settings(self.root)).problems
        with self.store.index() as index:
            notices = [text for state in index.files().values() for _, text in state.notices]
            self.told = "\n".join([*notices, *index.contents.skipped.values(), *index.contents.warnings])
            records = index.select(Selection(DOCUMENTS), 100)
            texts = [it.passage.text for record in records for it in index.passages_of(record.id, 100)]
            return "\n".join(filter(None, texts))

    def release(self):
        """Do as the owner was told."""
        setting, section = re.search(r"write (.*) under (\[.*\]) in tertulia.toml", self.told).groups()
        return self.read({"tertulia.toml": f"{section}\n{setting}"})


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "content" / ".git").mkdir(parents=True)
    with closing(open_store(tmp_path, tmp_path / "index.db")) as store:
        yield Folder(tmp_path / "content", store)


@pytest.mark.parametrize(
    "name",
    [
        "NO PUBLICAR.txt", "no-publicar.md", "interno/notas.txt", "Notas internas.md", "acta (confidencial).txt",
        "horarios PRIVADO.md", "uso_interno/a/b.html", "Copia de privado 2.txt", "blog/_drafts/a.md", "privado/a.md",
        "RRHH/a.txt", "facturas/0001.txt", "Solo para el personal/a.md", "Caja (no va a la web)/a.txt",
    ],
)  # fmt: skip
def test_a_private_name_is_held_back_until_it_is_released(folder, name):
    assert folder.read({name: PLAIN}) == ""
    assert "held back" in folder.problems[0]
    assert folder.release() == PLAIN


@pytest.mark.parametrize(
    "name",
    [
        "clases privadas.txt", "medicina-interna/a.md", "crear-un-repositorio-privado.md", "reglamento interno.txt",
        "que-no-publicar-en-redes.md", "privacidad.md", "personal/a.md", "clientes/folleto.txt", "CLASES PRIVADAS.txt",
    ],
)  # fmt: skip
def test_a_name_that_only_resembles_one_is_public(folder, name):
    assert folder.read({name: PLAIN}) == PLAIN


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("notas.md", ALARM, "access code"),
        ("notas.md", POST.format("Notas", ALARM), "access code"),
        ("notas.md", "El código de la alarma es 1234.", "access code"),
        ("a.txt", "Quedan por cobrar:\nBrayan 85.000\nWalter Ocampo 120.000", "debts"),
        ("sala.md", "Thiago. Vive en Los Olmos 233.\n\nMía. Domicilio: calle 14.", "addresses"),
        ("cierre.txt", "Apagar las luces.\n\nLa alarma se desactiva con 8830.", "access code"),
        ("varios.md", "- Caja fuerte: combinación 12-45-07\n- Comprar café", "access code"),
        ("ana.txt", "Al sistema de turnos entrás con recepcion / Firulais2026", "password"),
        ("ana.txt", "Para abrir, en el teclado ponés 90317 y enter.", "access code"),
        ("enero.md", "| Quién | Total |\n|-|-|\n| Yeison | $ 1.720 |\n| Maryuri | $ 1.600 |", "pay"),
        ("martes.txt", "Soto - Los Aromos 1432\nMamani - Av. Perú 2210\nSeñora Chela - Acacias 310", "addresses"),
        ("redes.txt", "Instagram\nusuario: latienda\ncontraseña: girasoles", "password"),
        ("a.html", "<p>La contraseña del correo es Tuerca#88.", "password"),
        ("contraseñas.md", "banco: perrito\n\ncorreo: girasol", "list of passwords"),
        ("marzo.md", "# Sueldos\n\n- Ana Gil: $ 900.000\n- Pedro: $ 850.000", "pay"),
        ("a.txt", "Dani, mientras no estoy la compu se prende con Cactus#41.", "password"),
        ("a.txt", "gmail: vivero@correo.example / jazmin2021", "password"),
        ("a.txt", "El de atrás es 8852, y la llave queda en la maceta.", "access code"),
        ("a.txt", "- llamar a Rubén por el cheque\n- comprar bolsas", "note for oneself"),
        ("a.md", "Hablé con el de la tela. Me deja el metro a 3.200.", "note for oneself"),
        ("a.md", "10:00 Noemí Salas, conducto\n11:15 Bruno Ibarra, extracción", "note for oneself"),
        ("a.txt", "Valeria 20.000\nDoña Irma 8.000", "note for oneself"),
        ("a.md", "Ventas: $ 4.200.000\nGanancia: $ 900.000", "note for oneself"),
        ("a.md", "El proveedor nos deja la caja a 14 si pagamos al contado. Pedir otra cotización.", "for staff"),
        ("a.md", "Se acordó recortar un turno y hablar con el banco. No avisar todavía al personal.", "for staff"),
        ("a.txt", "Si el cliente pregunta por la demora, no decirle que falta pagar al proveedor.", "for staff"),
        ("a.txt", "No pagar al proveedor todavía", "for staff"),
        ("a.md", "Paciente de 61 años, refiere dolor en la cadera. No toma la medicación. Se la cita.", "for staff"),
        ("a.md", "Nélida Sosa, 71 años, fractura de muñeca. No hace los ejercicios. La trae el hijo.", "for staff"),
        ("a.md", "Ciro Bustos (9 años), asma. Se agita al correr y usa inhalador.", "for staff"),
        ("a.md", "El ayudante faltó dos veces y rompió la sierra. Se le descuenta del sueldo.", "for staff"),
        pytest.param(
            "a.md", "El proveedor no nos baja el costo, y hay que cobrar la deuda. " * 50, "for staff", id="long"
        ),
        ("ideas.txt", "A Marta le pago 1.400 € al mes.", "pay"),
        ("jueves.md", "# Reparto\n\n- Pocha, Sarmiento 455\n- Tito, Calle Mayor 12, 2.º B", "addresses"),
        ("l.txt", "Laura Paz 11 5555 0101\nJorge Ruiz 11 5555 0102\nAna Gil 11 5555 0103", "telephones"),
        (
            "plan.md",
            "# Plan\n\n**CONFIDENCIAL** - no compartir\n\nSubimos los precios.",
            "says that it is private",
        ),
    ],
)
def test_a_private_note_is_held_back_until_it_is_released(folder, name, text, reason):
    assert folder.read({name: text}) == ""
    assert reason in folder.told
    with folder.store.index() as index:
        ((held, why, _),) = held_files(index.contents.skipped, index.files())
    assert (held, bool(in_spanish(why))) == (name, True)
    assert folder.release() != ""


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("contraseñas.md", "# Cómo elegir una contraseña\n\nLa peor contraseña es 123456. Usa una frase larga."),
        ("passwords.md", POST.format("Contraseñas", "Por ejemplo, la contraseña es Tr0ub4dor&3.")),
        ("mysql.md", "Crea el usuario:\n\n```\nuser: root\npassword: s3cr3t99\n```"),
        ("router.md", "La contraseña de fábrica es admin2020. Cámbiala."),
        ("demo.md", "## Cuenta de prueba\n\nUsuario: visita\n\nContraseña: visita2024"),
        ("huespedes.txt", "La clave del wifi es playa2027. El desayuno es a las 8."),
        ("cerradura.md", "Si quieres que tu nueva clave sea 739104, márcala. Una clave como 140385 es fácil."),
        ("hostal.md", "Red: Condor\n\nContraseña: cusco3399"),
        ("utiles.md", "- Taxi, Julio Paz: 984 555 010\n- Guía, Rosa Gil: 984 555 011\n- Ropa: Ana Sol, 984 555 012"),
        ("cuento.txt", "—¡Entra con cuidado! Son las 9."),
        ("cuento.txt", "--Yo le digo todo a Carlos.\n\nMarta me miraba y le dije que no."),
        ("yo.md", "Empecé a tatuar en 2012. Me formé con Lucas y abrí mi estudio."),
        ("aviso.txt", "El lunes no abro porque tengo médico. ¡Gracias por entender! Marta"),
        ("cartel.md", "Viernes 21:00 Liliana Herrero\nSábado 22:00 Pedro Aznar"),
        ("tortas.txt", "Selva negra 18000\nRogel 21000\nMatilda 19000\nCarlota 17000\nLemon pie 15000"),
        ("perros.md", "Hay que darle agua fresca. No darle chocolate. Dejarle la correa al paseador."),
        ("a.md", "Nélida Sosa, 71 años, teje desde niña. Sus mantas se venden en nuestra tienda."),
        ("cupon.md", "Reparamos iPhone12 y Note9. Con el código Verano2027 tenés un descuento."),
        ("cuarto.md", "# Doble\n\nBaño: privado\n\nInterno: 204"),
        ("router.md", "Muchos traen la contraseña admin1234. Elige una contraseña larga."),
        ("cine.md", "Se entra con 5000 pesos. El museo abre con 1200 obras."),
        ("envios.md", "El código postal es 28013. El código de descuento es VERANO25."),
        ("exito.md", "La clave del éxito es constancia. Tu contraseña debe tener 8 caracteres."),
        ("alarmas.md", "Instalamos la alarma por $ 45000. Alarma X28, modelo 4471."),
        ("empleo.md", "# Buscamos cocinero\n\nSueldo: $ 900.000. Escribe a Laura."),
        ("locales.md", "# Sucursales\n\n- Ana Gil, Sarmiento 455\n- Pedro Paz, Calle Mayor 12"),
        ("flete.md", "El flete cuesta Bs 40 en La Paz, Bs 70 en El Alto y Bs 210 a otras ciudades."),
        ("mayor.md", "Vendemos por mayor a comercios, con un pedido mínimo. El envío lo paga el comprador."),
        ("fondo.md", "El fondo reúne actas, nóminas y cartas de la fábrica, de 1900 a 1950. Ocupa doce cajas."),
        ("privacidad.md", "Tus datos son confidenciales.\n\nSon de uso interno y no los compartimos."),
    ],
)
def test_a_text_that_teaches_or_is_meant_for_visitors_is_public(folder, name, text):
    assert folder.read({name: text}) != ""


def test_the_name_of_a_file_counts_where_its_text_may_be_either(folder):
    text = "# Semana 12\n\nEl pedido de las cajas sale el lunes. Falta confirmar el horario con el transporte."
    assert folder.read({"pendientes.md": text}) == ""
    assert folder.read({"entregas.md": text}) != ""


@pytest.mark.parametrize("name", ["tertulia.toml.txt", "Tertulia.toml", "tertulia.txt"])
@pytest.mark.parametrize("beside", [{}, {"tertulia.toml": '[assistant]\nname = "Sol"'}])
def test_misnamed_settings_still_hide_and_are_never_quoted(folder, name, beside):
    files = {name: '[content]\nexclude = ["ideas.txt"]', "ideas.txt": "Subir precios.", "a.txt": PLAIN}
    assert folder.read(files | beside) == PLAIN
    assert name in folder.told


def test_a_copy_of_the_settings_is_neither_followed_nor_quoted(folder):
    assert folder.read({"tertulia.toml (viejo).txt": '[content]\nexclude = ["*"]', "tertulia.txt": PLAIN}) == PLAIN


ROWS = [
    ["Producto", "Costo", "Precio", "Proveedor"],
    ["Martillo de acero", "$ 7.100", "$ 12.000", "Aceros Brumal"],
    ["Pala ancha", "$ 9.900", "$ 18.500", "Forjas Quintral"],
]
PUBLIC = ["Producto: Martillo de acero; Precio: $ 12.000", "Producto: Pala ancha; Precio: $ 18.500"]


def markdown(rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]])


def word(rows, is_tabbed=False):
    document, buffer = docx.Document(), io.BytesIO()
    table = None if is_tabbed else document.add_table(0, len(rows[0]))
    for row in rows:
        if is_tabbed:
            document.add_paragraph("\t".join(row))
        for cell, text in zip(table.add_row().cells if table else [], row, strict=False):
            cell.text = text
    document.save(buffer)
    return buffer.getvalue()


def pdf(rows, **options):
    document = FPDF()
    document.add_page()
    document.set_font("Helvetica", size=10)
    with document.table(rows, **options):
        pass
    return bytes(document.output())


PROSE = f"{PLAIN} " * 20
TABLES = {
    "a.md": markdown(ROWS),
    "a.html": f"<p>{PROSE}<table>{''.join('<tr><td>' + '<td>'.join(row) for row in ROWS)}</table>",
    "a.txt": f"{PLAIN}\n\n" * 12 + "\n".join(map("\t".join, ROWS)),
    "a.docx": word(ROWS),
    "titled.docx": word([[PLAIN, "", "", ""], *ROWS]),
    "titled.md": markdown([[PLAIN, "", "", ""], *ROWS]),
    "tabs.docx": word(ROWS, is_tabbed=True),
    "ruled.pdf": pdf(ROWS),
    "bare.pdf": pdf(ROWS, borders_layout="NONE"),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_in_a_document_has_the_column_rules_of_a_csv(folder, name):
    text = folder.read({name: TABLES[name]})
    assert [line for line in text.splitlines() if line and PLAIN not in line] == PUBLIC
    released = folder.release()
    assert "Costo: $ 7.100" in released
    assert "Brumal" not in released


def test_a_table_with_its_names_down_the_side_has_them_too(folder):
    rows = "".join(f"<tr><th>{name}<td>{value}" for name, value in zip(*ROWS[:2], strict=True))
    assert folder.read({"a.md": f"<table>{rows}</table>"}).split("\n") == PUBLIC[0].split("; ")


def test_a_plain_table_keeps_every_column_unless_the_owner_hides_one(folder):
    files = {"a.md": markdown([["Zona", "Costo", "Plazo"], ["Centro", "$ 900", "24 h"], ["Sur", "$ 1.500", "48 h"]])}
    assert "Zona: Sur; Costo: $ 1.500; Plazo: 48 h" in folder.read(files)
    assert "Plazo" not in folder.read({"tertulia.toml": '[tables."a.md".columns]\nPlazo = {private = true}'})


def test_a_linked_style_sheet_hides_text_and_its_changes_are_followed(folder):
    page = f"<link rel=stylesheet href='/css/a.css?v=2'><p>{PLAIN}<p class=viejo>Cupón."
    files = {"ofertas/a.html": page, "css/a.css": "@import 'b.css';", "css/b.css": ".viejo { display: none }"}
    assert folder.read(files) == PLAIN
    assert "Cupón" in folder.read({"css/b.css": ""})


def test_a_table_that_a_feed_has_published_stays_whole(folder):
    table = TABLES["a.html"].replace("<", "&lt;")
    feed = f"<rss><channel><item><title>Lista</title><description>{table}</description></item></channel></rss>"
    assert "Brumal" in folder.read({"a.xml": feed})


def test_a_page_that_is_all_table_loses_the_rows_that_its_sheet_hides(folder):
    table = TABLES["a.html"].replace(PROSE, "<link rel=stylesheet href=a.css>")
    folder.read({"a.html": table, "a.css": "tr:last-child { display: none }"})
    with folder.store.index() as index:
        assert [it.title for it in index.select(Selection("a.html"), 9)] == ["Martillo de acero"]
