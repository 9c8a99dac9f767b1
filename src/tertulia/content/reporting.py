"""What an owner is told of the tables: what is held back, how to release it, and where prices differ."""

from collections.abc import Iterable, Mapping

from tertulia.content.documents.publication import releasing_file, why_held
from tertulia.core.records import Collection, Column, Conflict
from tertulia.store.rows import FileState


def file_tables(collections: Iterable[Collection]) -> list[Collection]:
    """Return the tables as their files have them, which is how the settings name them."""
    return sorted((part for it in collections for part in it.parts or [it]), key=lambda table: table.name)


def held_columns(table: Collection) -> list[Column]:
    """Return the columns that are private only because nothing shows that they are meant for visitors."""
    return [column for column in table.columns if column.doubt]


def releasing_columns(table: Collection) -> str:
    """Return the lines of `tertulia.toml` that show a table's held columns."""
    lines = [f"{_key(column.name)} = {{ private = false }}" for column in held_columns(table)]
    return "\n".join([f"[tables.{_key(table.name)}.columns]", *lines])


def releasing_table(name: str) -> str:
    """Return the lines of `tertulia.toml` that show a table that was left out."""
    return f'[tables.{_key(name)}]\nholds = "catalogue"'


def held_files(skipped: Mapping[str, str], files: Mapping[str, FileState]) -> list[tuple[str, str, str]]:
    """Return each file or folder that is held back whole, with why, and the lines of `tertulia.toml` that show it."""
    messages = [*skipped.items(), *((name, text) for name, state in files.items() for _, text in state.notices)]
    return [(name, why, f"[content]\n{releasing_file(name)}") for name, text in messages if (why := why_held(text))]


def _key(name: str) -> str:
    import tomlkit

    return tomlkit.key(name).as_string()


def describe_conflict(conflict: Conflict) -> str:
    examples = ", ".join(conflict.examples) + "…" * (conflict.count > len(conflict.examples))
    products = f"{conflict.count:,} product{'s' * (conflict.count > 1)} ({examples})"
    opening = f'"{conflict.table}" and "{conflict.other}" give different prices for {products}.'
    if conflict.is_settled:
        return (
            f'{opening} Those of "{conflict.table}" are used, as it is the newer. Remove the other if it is outdated.'
        )
    return f"{opening} Both are shown. Remove the outdated list, or put each one's date in its name."
