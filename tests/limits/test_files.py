"""Files past each limit of docs/content.md, docs/tables.md and docs/manuscripts.md."""

import io
import json
import re
import zipfile

import openpyxl
import pytest

MB = 1_000_000


def huge(path):
    """A sparse file, four times the memory that there is."""
    with path.open("wb") as file:
        file.truncate(4_000 * MB)


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, archive.open("a", "w") as part:
        for _ in range(301):
            part.write(bytes(MB))


def many_parts(path):
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(10_001):
            archive.writestr(str(number), "")


def workbook(last_cell):
    book, output = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active[last_cell] = "Nombre", "x"
    book.save(output)
    return output.getvalue()


def spreadsheet(path):
    """An ODS file with one value a long way down and to the right."""
    cell = '<table:table-cell office:value-type="float" office:value="1"/>'
    rows = [f">{cell}", ' table:number-rows-repeated="900000"><table:table-cell/>']
    rows.append(f'><table:table-cell table:number-columns-repeated="99"/>{cell}')
    table = "".join(f"<table:table-row{row}</table:table-row>" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<document><table:table table:name="Hoja1">{table}</table:table></document>')


def header(columns):
    return "Nombre,Precio," + ",".join(f"dato {number}" for number in range(columns - 2)) + "\n"


def front_matter(yaml):
    return f"---\n{yaml}\n---\n\nHola."


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
ALIASES = "a0: &a0 ja\n" + "\n".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(10))
CONTENT = {
    "huge.txt": (huge, "limit of 100 MB"),
    "huge.csv": (huge, "limit of 250 MB"),
    "huge.pdf": (huge, "limit of 100 MB"),
    "bomb.docx": (bomb, "more than 300 MB"),
    "bomb.xlsx": (bomb, "more than 300 MB"),
    "parts.docx": (many_parts, "more than 10,?000 parts"),
    "deep.xml": ("<a>" * 100_000 + "</a>" * 100_000, "more than 200 levels"),
    "deep.html": ("<div>" * 100_000 + "Hola.", "more than 200 levels"),
    "deep.md": (">" * 100_000 + " Hola.", "nested"),
    "deep.json": ("[" * 100_000 + "]" * 100_000, "nested too deep"),
    "text.xml": (f"<a>{'a' * 11 * MB}</a>", "10 MB"),
    "entities.xml": (f'<!DOCTYPE a [<!ENTITY e0 "ja">{ENTITIES}]><a>&e10;</a>', "entities expand"),
    "front-long.md": (front_matter(f"title: {'a' * 200_001}"), "200,?000 characters or 20 levels"),
    "front-aliases.md": (front_matter(ALIASES), "200,?000 characters or 20 levels"),
    "front-deep.md": (front_matter(f"tags: {'[' * 21}{']' * 21}"), "200,?000 characters or 20 levels"),
    "columns.csv": (header(1_001) + "1," * 1_000 + "1\n", "limit of 1,000 columns"),
    "columns.json": (json.dumps([{f"c{n}": n} for n in range(50_000)]), "limit of 1,000 columns"),
    "columns.xlsx": (workbook("ALM2"), "limit of 1,000 columns"),
    "cells.csv": (header(1_000) + ("1," * 999 + "1\n") * 20_001, "20,000,000 cells"),
    "cells-ragged.csv": (header(1_000) + "1,2\n" * 200_000, "20,000,000 cells"),
    "cells-sparse.xlsx": (workbook("CV900000"), "20,000,000 cells"),
    "cells-corner.xlsx": (workbook("XFD1048576"), "20,000,000 cells"),
    "cells-sparse.ods": (spreadsheet, "100 columns by 900,002 rows"),
}


def write(path, content):
    if callable(content):
        content(path)
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.fixture(scope="module")
def indexed(run, tmp_path_factory):
    """One run over a folder that has every oversized file, and a sound one."""
    folder = tmp_path_factory.mktemp("oversized")
    for name, (content, _) in CONTENT.items():
        write(folder / name, content)
    write(folder / "riego.md", "La huerta se riega al amanecer.")
    return run("index", folder)


@pytest.mark.parametrize("name", CONTENT)
def test_a_file_past_a_limit_is_reported_with_the_limit(indexed, name):
    assert re.search(f"{re.escape(name)}.*{CONTENT[name][1]}", indexed.stderr), indexed.stderr


def test_folders_nested_too_deep_are_listed_as_skipped(run, tmp_path):
    (deepest := tmp_path.joinpath(*"d" * 201)).mkdir(parents=True)
    write(deepest / "honda.md", "La sima es honda.")
    assert "more than 200 folders deep" in run("inspect", tmp_path).stdout


def test_the_rest_of_the_content_loads(indexed):
    assert indexed.returncode == 0, indexed.stderr
    assert "Table records: 0." in indexed.stdout and "Documents: 0." not in indexed.stdout


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("huge.txt", huge, "limit of 100 MB"),
        ("bomb.docx", bomb, "more than 300 MB"),
        ("bomb.epub", bomb, "more than 300 MB"),
        ("long.txt", lambda path: write(path, "—Hola —dijo Ana.\n\n" * 300_000), "5,000,000 characters"),
    ],
)
def test_a_manuscript_past_a_limit_is_refused_with_the_limit(run, tmp_path, name, content, limit):
    done = run("analyze", write(tmp_path / name, content))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert limit in done.stderr
