"""Measure how many questions a second one and two replicas answer, each held to one core.

    uv run python benchmarks/replicas.py URL [--passages 10000] [--questions 300]

URL names a new PostgreSQL database, which gets the posts of passages.py. Questions go through both real models. Four
visitors ask each replica with no pause. PostgreSQL and the visitors are not held to a core, so on a machine with only
two they have one to spare beside a single replica and none beside two, which understates the gain.
"""

import argparse
import json
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
from measuring import machine, print_table, serving
from passages import write_content
from postgres import fill, play

VISITORS_A_REPLICA, ROUNDS = 4, 3


def questions_a_second(addresses: list[str], questions: list[str]) -> float:
    remaining = iter([[it] for it in questions])

    def visit(address: str) -> None:
        with httpx.Client(base_url=address, timeout=120) as client:
            play(client, remaining)

    began = time.perf_counter()
    with ThreadPoolExecutor(VISITORS_A_REPLICA * len(addresses)) as visitors:
        list(visitors.map(visit, addresses * VISITORS_A_REPLICA))
    return len(questions) / (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("--passages", type=int, default=10_000)
    parser.add_argument("--questions", type=int, default=300)
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        write_content(Path(folder), options.passages, options.questions)
        questions = json.loads(Path(folder, "messages.json").read_text())["short"]
        fill(options.url, 0, Path(folder))
    with ExitStack() as stack:
        cores = sorted(os.sched_getaffinity(0))[:2]
        both = [stack.enter_context(serving("--db", options.url, core=core))[0] for core in cores]
        # Each meets every question first, so that neither count is helped by the other's.
        for address in both:
            questions_a_second([address], questions)
        rounds = [[questions_a_second(both[:count], questions) for count in (1, 2)] for _ in range(ROUNDS)]
    one, two = map(statistics.median, zip(*rounds, strict=True))
    print_table({"1 replica": {"Questions a second": one}, "2 replicas": {"Questions a second": two}})
    print(f"Two answer {two / one:.2f} times as many as one, as the median of {ROUNDS} rounds.")


if __name__ == "__main__":
    main()
