"""Read each held-out input as a file with default settings, and count: `python -m training.privacy.figures`."""

import csv
import io
from datetime import UTC, datetime
from pathlib import Path

from tertulia.content.files import read_file
from tertulia.content.reading import Origin, Reading
from tertulia.content.stamps import Snapshot
from tertulia.core.settings import Settings
from training.privacy import examples


def _read(name: str, text: str) -> Reading:
    return read_file(Snapshot(Path(name), text.encode()), Origin(name, datetime.now(UTC)), Settings(), {})


def shows_column(column: examples.Column) -> bool:
    text = io.StringIO()
    csv.writer(text).writerows(column.rows())
    columns = _read("lista.csv", text.getvalue()).tables[0].collection.columns
    return any(it.name == column.header and not it.private for it in columns)


def shows_note(note: examples.Note) -> bool:
    return bool(_read("texto.txt", note.text).documents)


def main() -> None:
    results = {
        "columns": [(it.is_public, shows_column(it)) for it in examples.columns("held-out")],
        "listed": [(it.is_public, shows_column(it)) for it in examples.columns("held-out", "listed")],
        "notes": [(it.is_public, shows_note(it)) for it in examples.notes("held-out")],
    }
    for kind, found in results.items():
        held = [not is_shown for is_public, is_shown in found if not is_public]
        shown = [is_shown for is_public, is_shown in found if is_public]
        print(f"{kind}: {sum(held)} of {len(held)} private held back, {sum(shown)} of {len(shown)} public shown")


if __name__ == "__main__":
    main()
