"""Measure a replica on PostgreSQL: turns that filter a very large catalogue, questions, and the server's memory.

    uv run python benchmarks/postgres.py URL [--rows 1000000] [--passages 100000] [--slowest N] [--again]

URL names a new database. It is filled by `tertulia index` with the cars of catalogue.py and the posts of passages.py,
whose vectors are random. `--again` measures one that an earlier run filled. `tertulia serve --db URL` then answers
each conversation once, over HTTP and with the models loaded.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

import httpx
from catalogue import SCRIPTS, write_catalogue
from measuring import TERTULIA, machine, peak_megabytes, percentile, print_table, serving
from passages import add_random_vectors, write_content


def fill(url: str, rows: int, folder: Path) -> dict[str, float]:
    if rows:
        write_catalogue(folder / "posts" / "autos.csv", rows)
    (folder / "posts" / "tertulia.toml").write_text("[server]\nrequests_per_minute = 0\n")
    began = time.perf_counter()
    subprocess.run(
        [TERTULIA, "index", folder / "posts", "--db", url], env={**os.environ, "TERTULIA_MODELS": "off"}, check=True
    )
    indexed = time.perf_counter()
    add_random_vectors(url)
    return {"Indexing, s": indexed - began, "Storing the vectors, s": time.perf_counter() - indexed}


def play(client: httpx.Client, scripts: Iterable[list[str]]) -> list[tuple[float, str, str]]:
    """Return the milliseconds, the outcome and the message of each turn."""
    turns = []
    for script in scripts:
        session = None
        for message in script:
            began = time.perf_counter()
            reply = client.post("/api/chat", json={"message": message, "session_id": session}).raise_for_status().json()
            turns.append((1000 * (time.perf_counter() - began), reply["outcome"], message))
            session = reply["session_id"]
    return turns


def summary(turns: list[tuple[float, str, str]]) -> dict[str, float]:
    times = [turn[0] for turn in turns]
    return {
        "Turns": len(turns),
        "Answered, %": 100 * statistics.mean(turn[1] == "answered" for turn in turns),
        "Median, ms": statistics.median(times),
        "p95, ms": percentile(times, 0.95),
        "Slowest, ms": max(times),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--slowest", type=int, default=0, help="list this many of the slowest turns")
    parser.add_argument("--again", action="store_true")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        write_content(Path(folder), options.passages, 60)
        questions = json.loads(Path(folder, "messages.json").read_text())["short"]
        figures = {} if options.again else fill(options.url, options.rows, Path(folder))
    with serving("--db", options.url) as (address, pid), httpx.Client(base_url=address, timeout=120) as client:
        play(client, [["hola"]])
        filters, answers = play(client, SCRIPTS), play(client, [[it] for it in questions])
        figures["Server's peak memory, MB"] = peak_megabytes(pid)
    for elapsed, outcome, message in sorted(filters + answers, reverse=True)[: options.slowest]:
        print(f"{elapsed:.0f} ms, {outcome}: {message}")
    print_table({"Filter turns": summary(filters), "Questions": summary(answers), "Both": figures})


if __name__ == "__main__":
    main()
