"""Measure `tertulia serve` on a generated catalogue: the first event, turns a second, and memory over many turns.

    uv run python benchmarks/server.py [--rows 10000] [--visitors 50] [--turns 10000] [--no-models]
                                       [--workers 1] [--db DB] [--against PYTHON]

The server is a process of its own, and this one plays the visitors on the same machine, with no pause between turns.
Each visitor streams the conversations of catalogue.py, each in a new session. Memory is read from /proc.
PYTHON is the interpreter of another release, whose server is timed next, on SQLite.
"""

import argparse
import asyncio
import itertools
import json
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from catalogue import SCRIPTS, write_catalogue
from measuring import installs, machine, percentile, print_table, serving

SAMPLES = 5


@dataclass
class Tally:
    first_events: list[float] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    errors: int = 0


class Served(NamedTuple):
    port: int
    pid: int
    site: list[str]
    """The arguments that name its content and its database."""


class Connection:
    """Just enough HTTP for one route. A full client would take from the server much of the CPU being measured."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def turn(self, message: str, session_id: str | None, tally: Tally) -> str | None:
        """Stream one turn, and return its session."""
        body = json.dumps({"message": message, "session_id": session_id}).encode()
        head = "POST /api/chat/stream HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        began, chunks = time.perf_counter(), []
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"content-length: (\d+)", headers):
            print((await self.reader.readexactly(int(length[1]))).decode(), file=sys.stderr)
            tally.errors += 1
            return session_id
        while size := int(await self.reader.readline(), 16):
            chunks.append((await self.reader.readexactly(size + 2))[:-2])
            if len(chunks) == 1:
                tally.first_events.append(1000 * (time.perf_counter() - began))
        await self.reader.readline()
        tally.turns.append(1000 * (time.perf_counter() - began))
        last = json.loads(b"".join(chunks).rstrip().rpartition(b"\n")[2].removeprefix(b"data: "))
        if last["type"] != "done":
            print(last, file=sys.stderr)
            tally.errors += 1
        return last["reply"]["session_id"] if last["type"] == "done" else session_id


async def play(port: int, visitors: int, turns: int) -> Tally:
    tally, scripts, tickets = Tally(), itertools.cycle(SCRIPTS), iter(range(turns))

    async def visit() -> None:
        connection = Connection(*await asyncio.open_connection("127.0.0.1", port))
        for script in scripts:
            session_id = None
            for message in script:
                if next(tickets, None) is None:
                    connection.writer.close()
                    return
                session_id = await connection.turn(message, session_id, tally)

    await asyncio.gather(*(visit() for _ in range(visitors)))
    return tally


def processes(pid: int) -> list[int]:
    """Return a server's process and its workers."""
    return [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]


def megabytes(pid: int) -> float:
    pages = sum(int(Path(f"/proc/{it}/statm").read_text().split()[1]) for it in processes(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    rows = [Path(f"/proc/{it}/stat").read_text().rpartition(")")[2].split() for it in processes(pid)]
    return sum(int(fields[11]) + int(fields[12]) for fields in rows) / os.sysconf("SC_CLK_TCK")


def measure(port: int, pid: int, visitors: int, turns: int, samples: int) -> dict[str, float]:
    tallies, memory = [], {}
    began, cpu = time.perf_counter(), cpu_seconds(pid)
    for sample in range(1, samples + 1):
        tallies.append(asyncio.run(play(port, visitors, turns // samples)))
        if samples > 1:
            memory[f"Memory after {sample * turns // samples:,} turns, MB"] = megabytes(pid)
    elapsed, cpu = time.perf_counter() - began, cpu_seconds(pid) - cpu
    first_events, times = [ms for it in tallies for ms in it.first_events], [ms for it in tallies for ms in it.turns]
    return {
        "First event, median ms": statistics.median(first_events),
        "First event, p95 ms": percentile(first_events, 0.95),
        "Whole turn, median ms": statistics.median(times),
        "Whole turn, p95 ms": percentile(times, 0.95),
        "Turns a second": len(times) / elapsed,
        "Server's CPU a turn, ms": 1000 * cpu / len(times),
        "Errors": sum(it.errors for it in tallies),
        **memory,
    }


def parser_for(description: str) -> argparse.ArgumentParser:
    """Return a parser with the options that `serving_catalogue` takes."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--db", help="a new database; by default a SQLite file")
    parser.add_argument("--no-models", action="store_true")
    return parser


@contextmanager
def serving_catalogue(
    options: argparse.Namespace, rows: int, requests_per_minute: int, python: str = sys.executable
) -> Iterator[Served]:
    """All the visitors have one address, so its limit is lifted or raised."""
    with tempfile.TemporaryDirectory() as folder:
        (content := Path(folder, "content")).mkdir()
        write_catalogue(content / "autos.csv", rows)
        (content / "tertulia.toml").write_text(f"[server]\nrequests_per_minute = {requests_per_minute}\n")
        database = options.db if options.db and python == sys.executable else f"{folder}/db"
        site, models = [str(content), "--db", database], not options.no_models
        with serving(*site, "--workers", options.workers, models=models, python=python) as (address, pid):
            yield Served(int(address.rpartition(":")[2]), pid, site)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--rows", type=int, default=10_000)
    parser.add_argument("--visitors", type=int, default=50)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--against", metavar="PYTHON")
    options = parser.parse_args()
    print(machine())
    columns = {}
    for name, python in installs(options.against).items():
        with serving_catalogue(options, options.rows, requests_per_minute=0, python=python) as (port, pid, _):
            columns[f"{name}, 1"] = measure(port, pid, 1, 300, 1)
            columns[f"{name}, {options.visitors}"] = measure(port, pid, options.visitors, options.turns, SAMPLES)
    print_table(columns)


if __name__ == "__main__":
    main()
