"""Measure generated prose: how soon word search is ready, the time of an answer and peak memory. Also time `--help`.

    uv run python benchmarks/passages.py [--passages 10000 100000] [--questions N]

The posts are Markdown whose words are drawn by their real frequency in Spanish, so the index has the long tail and the
crowded common words of real text. Passage vectors are random, since embedding them takes hours; questions go through
both real models. Indexing and answering each run in a fresh process.
"""

import argparse
import itertools
import json
import logging
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from measuring import TERTULIA, in_fresh_process, machine, peak_megabytes, percentile, print_table

SECTIONS, PARAGRAPHS, SENTENCES = 6, 4, 4
PASSAGES_A_POST = 1 + SECTIONS * PARAGRAPHS
"""A passage for each paragraph, and one that stands for the post."""
VOCABULARY, LONGEST_MESSAGE = 150_000, 2_000


class Writer:
    def __init__(self) -> None:
        import wordfreq

        frequencies = wordfreq.get_frequency_dict("es", "large")
        self._words = list(itertools.islice(filter(str.isalpha, frequencies), VOCABULARY))
        self._weights = list(itertools.accumulate(frequencies[word] for word in self._words))
        self.chance = random.Random(0)

    def phrase(self, fewest: int, most: int) -> str:
        words = self.chance.choices(self._words, cum_weights=self._weights, k=self.chance.randint(fewest, most))
        return " ".join(words).capitalize()

    def post(self) -> str:
        blocks = [f'---\ntitle: "{self.phrase(5, 9)}"\n---']
        for _ in range(SECTIONS):
            blocks.append(f"## {self.phrase(3, 6)}")
            blocks += [" ".join(f"{self.phrase(16, 32)}." for _ in range(SENTENCES)) for _ in range(PARAGRAPHS)]
        return "\n\n".join(blocks)

    def question(self, post: str) -> str:
        """Ask with some of the words of one sentence."""
        words = self.chance.choice(post.rpartition("\n")[2].split(". ")).lower().strip(".").split()
        opening = self.chance.choice(["Qué", "Cómo", "Cuándo", "Por qué", "Dónde"])
        return f"¿{opening} {' '.join(word for word in words[:14] if self.chance.random() < 0.8)}?"


def write_content(folder: Path, passages: int, questions: int) -> None:
    writer = Writer()
    posts = [writer.post() for _ in range(passages // PASSAGES_A_POST)]
    (folder / "posts").mkdir()
    for number, post in enumerate(posts):
        (folder / "posts" / f"{number:05}.md").write_text(post, encoding="utf-8")
    messages = {
        "short": [writer.question(post) for post in writer.chance.choices(posts, k=questions)],
        "long": [f"¿{writer.phrase(600, 600)[: LONGEST_MESSAGE - 2]}?" for _ in range(5)],
    }
    (folder / "messages.json").write_text(json.dumps(messages))


def index(folder: Path) -> dict[str, float]:
    began = time.perf_counter()
    from tertulia import Assistant

    with Assistant(folder / "posts", db=folder / "index.db") as assistant:
        assistant.ask("¿Qué dice del gobierno?")
        return {
            "Word search ready after, s": time.perf_counter() - began,
            "  of CPU, s": time.process_time(),
            "Peak memory indexing, MB": peak_megabytes(),
        }


def add_random_vectors(database: str | Path) -> int:
    """Return how many passages there are."""
    import numpy as np

    from tertulia.models.retriever import DIMENSIONS, RETRIEVER
    from tertulia.store import open_store

    chance = np.random.default_rng(0)
    with closing(open_store(None, database)) as store:
        store.use_embedder(RETRIEVER)
        with store.index() as current:
            digests, total = list(current.texts_to_embed(current.unembedded())), current.contents.passages
        vectors = chance.standard_normal((len(digests), DIMENSIONS), np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        store.add_vectors(dict(zip(digests, vectors, strict=True)))
    return total


def answer(folder: Path) -> dict[str, float]:
    from tertulia import Assistant

    messages = json.loads((folder / "messages.json").read_text())
    with Assistant(folder / "posts", db=folder / "index.db") as assistant:
        if assistant.ask("¿Qué dice del gobierno?").metadata.model == "quotes":
            sys.exit("The models could not be loaded.")

        def timed(message: str) -> tuple[float, float]:
            began, cpu = time.perf_counter(), time.process_time()
            assistant.ask(message)
            return 1000 * (time.perf_counter() - began), 1000 * (time.process_time() - cpu)

        short, long = (list(map(timed, messages[kind])) for kind in ("short", "long"))
    return {
        "Answer, median ms": statistics.median(elapsed for elapsed, _ in short),
        "  of CPU, median ms": statistics.median(cpu for _, cpu in short),
        "Answer, p95 ms": percentile([elapsed for elapsed, _ in short], 0.95),
        f"{LONGEST_MESSAGE:,}-character message, median ms": statistics.median(elapsed for elapsed, _ in long),
        "Peak memory answering, MB": peak_megabytes(),
    }


def help_seconds() -> float:
    times = []
    for _ in range(7):
        began = time.perf_counter()
        subprocess.run([TERTULIA, "--help"], capture_output=True, check=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--passages", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--questions", type=int, default=60)
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        logging.disable(logging.WARNING)
        print(json.dumps({"index": index, "answer": answer}[options.measure[0]](Path(options.measure[1]))))
        return
    print(machine())
    columns = {}
    for count in options.passages:
        with tempfile.TemporaryDirectory() as folder:
            write_content(Path(folder), count, options.questions)
            indexing = in_fresh_process(__file__, "--measure", "index", folder, TERTULIA_MODELS="off")
            total = add_random_vectors(Path(folder, "index.db"))
            answering = in_fresh_process(__file__, "--measure", "answer", folder, TERTULIA_MODELS="on")
        columns[f"{total:,}"] = indexing | answering
    print_table(columns)
    first, *_, last = [figures["Answer, median ms"] for figures in columns.values()] * 2
    print(f"An answer takes {last / first:.2f} times as long at the largest size. --help takes {help_seconds():.2f} s.")


if __name__ == "__main__":
    main()
