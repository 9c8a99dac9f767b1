"""`tertulia init`."""

import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from subprocess import list2cmdline
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from tertulia.cli.options import ContentPath, Database
from tertulia.core.errors import InputError, SettingsError

if TYPE_CHECKING:
    from tertulia.core.records import Collection
    from tertulia.store import Index

Example = Literal["blog", "archivo", "growshop", "autos", "novela"]

_ABOUT_TABLES = """
# How each table was read. To overrule a decision, uncomment its line and edit it.
# `meaning` is title, text, id, url, image, money, quantity, year, date, category, tags, flag, stock or ignore.
# A table also takes `currency`, and a column takes `concept`, `decimal` and `date_order`."""


def init(
    path: ContentPath,
    example: Annotated[Example | None, typer.Option(help="Make PATH a copy of this example instead.")] = None,
    db: Database = None,
) -> None:
    """Write what was inferred as an editable tertulia.toml, or start from an example."""
    if example:
        _copy_example(example, path)
    else:
        _write_settings(path, db)


def _copy_example(example: Example, folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} already exists and is not an empty folder. Choose a new name.")
        folder.mkdir(parents=True, exist_ok=True)
        # Contents alone are copied: an installed package may be read-only, and the copy is for editing.
        for file in (_examples() / example).iterdir():
            shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise InputError(f"Cannot copy the example to {folder}: {error.strerror}.") from error
    print(f"Copied the {example} example to {folder}. Next:")
    if example == "novela":
        print(f"  tertulia analyze {_quoted(folder / 'novela.md')} --serve")
    else:
        print(f"  tertulia serve {_quoted(folder)}")


def _examples() -> Path:
    """A wheel has the examples inside the package, and a checkout beside `src`."""
    package = Path(__file__).parents[1]
    return package / "examples" if (package / "examples").is_dir() else package.parents[1] / "examples"


def _quoted(path: Path) -> str:
    return list2cmdline([path]) if os.name == "nt" else shlex.quote(str(path))


def _write_settings(path: Path, db: str | None) -> None:
    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine
    from tertulia.content.sync import check_exists
    from tertulia.core.settings import settings_file

    check_exists(path)
    file = settings_file(path)
    if file.exists():
        raise SettingsError(f"{file} already exists. Edit it, or delete it and run init again.")
    with closing(Resources(path, db, ProgressLine())) as resources:
        resources.fetch()
        resources.sync()
        with resources.store.index() as index:
            text = _settings(index)
    try:
        file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise SettingsError(f"Cannot write {file}: {error.strerror}.") from error
    print(f"Wrote {file}")


def _settings(index: "Index") -> str:
    from importlib.resources import files

    import tomlkit

    from tertulia.content.reporting import file_tables

    def line(name: str, value: str | None, example: str) -> str:
        return f"{name} = {tomlkit.item(value).as_string()}" if value else f'# {name} = "{example}"'

    site = index.contents.site
    text = (files("tertulia") / "cli" / "data" / "settings.template").read_text(encoding="utf-8")
    text = text.replace("$base_url", line("base_url", site.base_url, "https://blog.example"))
    text = text.replace("$url_pattern", line("url_pattern", site.url_pattern, "/blog/{slug}"))
    tables = [line for collection in file_tables(index.collections().values()) for line in _table(collection)]
    return text + "\n".join([_ABOUT_TABLES, *tables, ""] if tables else [])


def _table(collection: "Collection") -> Iterator[str]:
    """Write the decisions as comments: a setting is an order, which outranks what the next export may show."""
    import tomlkit

    section = f"tables.{tomlkit.key(collection.name).as_string()}"
    decided = f'holds = "{collection.holds}"' if collection.holds else f'preset = "{collection.preset}"'
    yield f"\n[{section}]\n# {decided}\n\n[{section}.columns]"
    for column in collection.columns:
        values = {"meaning": column.meaning, "label": column.label, "unit": column.unit, "private": column.private}
        entry = tomlkit.inline_table()
        entry.update({name: value for name, value in values.items() if value is not None})
        yield f"# {tomlkit.key(column.name).as_string()} = {entry.as_string()}"
