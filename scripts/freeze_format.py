"""Save a small database of the current format, on each store, as the fixture that later releases must open.

    uv run python scripts/freeze_format.py

Run it once for each new migration, with PostgreSQL installed as for the tests. It replaces no fixture.
"""

import gzip
import json
import os
import re
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tertulia.store import copy_store
from tertulia.store.sql.migrations import MIGRATIONS

TESTS = Path(__file__).parents[1] / "tests"
ONLY_FOR_RECENT_VERSIONS = re.compile(rb"^(?:\\(?:un)?restrict|SET transaction_timeout) .*\n", re.MULTILINE)


def main() -> None:
    sys.path.append(str(TESTS / "support"))
    from databases import running_postgres
    from lived_in import fill, holdings

    fixture = TESTS / "store" / "released" / f"{len(MIGRATIONS)}.json"
    if fixture.exists():
        sys.exit(f"Format {len(MIGRATIONS)} already has its fixture.")
    os.environ["TERTULIA_MODELS"] = "off"
    with tempfile.TemporaryDirectory() as folder, running_postgres() as postgres:
        file, url = Path(folder, "shop.db"), postgres.url()
        fill(url, Path(folder, "shop"))
        copy_store(url, str(file))
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("VACUUM")
        fixture.with_suffix(".sqlite.gz").write_bytes(gzip.compress(file.read_bytes()))
        fixture.with_suffix(".sql.gz").write_bytes(gzip.compress(ONLY_FOR_RECENT_VERSIONS.sub(b"", postgres.dump(url))))
        fixture.write_text(json.dumps(holdings(url), ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
