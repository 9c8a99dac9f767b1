"""Measure a first index, and what one changed row or page costs after it.

    uv run python benchmarks/sync.py [--rows 100000] [--pages 5000] [--postgres URL] [--against PYTHON] [--runs 3]

Each sync is timed in a fresh process with no models, from opening the database to closing it. The process has indexed
ten rows first, so that imports are left out, as they are in a running server. URL names a server on which databases may
be made. PYTHON is the interpreter of another release, whose first index is timed in the same run.
"""

import argparse
import json
import logging
import random
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import environ
from pathlib import Path

from catalogue import EXTRAS, MODELS, write_catalogue
from measuring import machine, print_table

WORDS = [*EXTRAS.replace(",", "").split(), *" ".join(MODELS.values()).split()]


def write_cars(folder: Path, count: int) -> Callable[[], None]:
    """Write the content, and return what changes it."""
    write_catalogue(file := folder / "autos.csv", count)

    def change_a_price() -> None:
        lines = file.read_text(encoding="utf-8").split("\n")
        cells = lines[count // 2].split(",")
        lines[count // 2] = ",".join([*cells[:5], str(int(cells[5]) + 10), *cells[6:]])
        file.write_text("\n".join(lines), encoding="utf-8")

    return change_a_price


def write_pages(folder: Path, count: int) -> Callable[[], None]:
    chance = random.Random(0)

    def write(number: int) -> None:
        paragraphs = (" ".join(chance.choices(WORDS, k=90)).capitalize() + "." for _ in range(6))
        (folder / f"{number}.md").write_text(f"# Prueba {number}\n\n" + "\n\n".join(paragraphs), encoding="utf-8")

    for number in range(count):
        write(number)
    return lambda: write(count // 2)


def measure(folder: str, database: str) -> dict[str, float]:
    logging.disable(logging.WARNING)
    from tertulia import Assistant

    with tempfile.TemporaryDirectory() as scratch:
        write_cars(Path(scratch), 10)
        Assistant(scratch, db=f"{scratch}/.db", wait=False).close()
    began, cpu = time.perf_counter(), time.process_time()
    Assistant(folder, db=database, wait=False).close()
    return {"s": time.perf_counter() - began, "s of CPU": time.process_time() - cpu}


def timed(folder: Path, database: str, python: str = sys.executable) -> dict[str, float]:
    time.sleep(2)  # A younger file is read again by the next sync, since its times cannot be trusted.
    command = [python, __file__, "--measure", folder, database]
    done = subprocess.run(command, env={**environ, "TERTULIA_MODELS": "off"}, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


@contextmanager
def new_database(server: str | None) -> Iterator[tuple[str, Callable[[], float]]]:
    """Yield where it is, and what tells its size in MB."""
    if server is None:
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/index.db", lambda: sum(it.stat().st_size for it in Path(folder).iterdir()) / 1e6
        return
    import psycopg

    name = f"benchmark_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as admin:
        size = f"SELECT pg_database_size('{name}')"
        yield f"{server.rpartition('/')[0]}/{name}", lambda: admin.execute(size).fetchone()[0] / 1e6
        admin.execute(f"DROP DATABASE {name}")


def run(folder: Path, change: Callable[[], None], server: str | None, against: str | None) -> dict[str, float]:
    figures = {}
    if against:
        with new_database(server) as (database, _):
            figures |= {f"The other's first index, {unit}": it for unit, it in timed(folder, database, against).items()}
    with new_database(server) as (database, size):
        first, before = timed(folder, database), size()
        change()
        second, after = timed(folder, database), size()
    for unit in first:
        figures |= {f"First index, {unit}": first[unit], f"One change, {unit}": second[unit]}
        figures[f"  % of the first, in {unit}"] = 100 * second[unit] / first[unit]
    return figures | {"Database before, MB": before, "Database after, MB": after}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--pages", type=int, default=5_000)
    parser.add_argument("--postgres", metavar="URL")
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=3, help="the median of each figure is given")
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(*options.measure)))
        return
    print(machine())
    stores = {"SQLite": None} | ({"PostgreSQL": options.postgres} if options.postgres else {})
    columns = {}
    for kind, write, count in (("Rows", write_cars, options.rows), ("Pages", write_pages, options.pages)):
        for store, server in stores.items() if count else ():
            runs = defaultdict(list)
            with tempfile.TemporaryDirectory() as folder:
                change = write(Path(folder), count)
                for _ in range(options.runs):
                    for name, figure in run(Path(folder), change, server, options.against).items():
                        runs[name].append(figure)
            columns[f"{kind}, {store}"] = {name: statistics.median(figures) for name, figures in runs.items()}
    print_table(columns)


if __name__ == "__main__":
    main()
