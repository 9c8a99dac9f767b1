"""`tertulia init`."""

from contextlib import closing
from typing import TYPE_CHECKING

from tertulia.cli.options import ContentPath, Database
from tertulia.errors import SettingsError

if TYPE_CHECKING:
    from tertulia.store import Index


def init(path: ContentPath, db: Database = None) -> None:
    """Write what was inferred as an editable tertulia.toml."""
    from tertulia.cli.terminal import ProgressLine
    from tertulia.resources import Resources
    from tertulia.settings import settings_file

    file = settings_file(path)
    with closing(Resources(path, db, ProgressLine())) as resources:
        if file.exists():
            raise SettingsError(f"{file} already exists. Edit it, or delete it and run init again.")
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

    def line(name: str, value: str | None, example: str) -> str:
        return f"{name} = {tomlkit.item(value).as_string()}" if value else f'# {name} = "{example}"'

    site = index.contents.site
    text = (files("tertulia") / "cli" / "data" / "settings.template").read_text(encoding="utf-8")
    text = text.replace("$base_url", line("base_url", site.base_url, "https://blog.example"))
    text = text.replace("$url_pattern", line("url_pattern", site.url_pattern, "/blog/{slug}"))
    for name, collection in index.collections().items():
        section = f"tables.{tomlkit.key(name).as_string()}"
        text += f'\n[{section}]\npreset = "{collection.preset}"\n\n[{section}.columns]\n'
        for column in collection.columns:
            entry = tomlkit.inline_table()
            entry.update({"meaning": column.meaning, "label": column.label, "private": column.private})
            text += f"{tomlkit.key(column.name).as_string()} = {entry.as_string()}\n"
    return text
