"""Measure the claim check on our model-labelled sentences: what it keeps, what it catches and how long it takes.

uv run python benchmarks/claims.py [--show] [FILE...]
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml
from measuring import machine, percentile, print_table

from tertulia.answer.claims import Ground, SentenceStream, check
from tertulia.models.encoders import Models, load_models, models_enabled

ROWS = {"faithful": "faithful kept %", "altered": "altered caught %", "unsupported": "unsupported caught %"}


def cases(file: Path) -> Iterator[tuple[str, str, list[Ground]]]:
    """Yield each sentence's label, its text with markers, and its grounds."""
    for scene in yaml.safe_load(file.read_text(encoding="utf-8")):
        grounds = [Ground(**ground) for ground in scene["grounds"]]
        for label in ROWS:
            for written in scene[label]:
                yield label, written, grounds


def measure(file: Path, models: Models | None, show: bool) -> dict[str, float]:
    """A sentence's time includes cutting it from the stream and, for the first of a scene, reading the grounds."""
    right, times = defaultdict(list), []
    for label, written, grounds in cases(file):
        start = time.perf_counter()
        stream = SentenceStream()
        sentences = [*stream.feed(written), *stream.close(complete=True)]
        verdicts = [check(it.text, grounds, [number - 1 for number in it.cited], models) for it in sentences]
        times.append(1000 * (time.perf_counter() - start) / len(sentences))
        right[label].append(all(verdict.supported for verdict in verdicts) == (label == "faithful"))
        if show and not right[label][-1]:
            print(f"{label}: {written}\n    {' '.join(verdict.reason for verdict in verdicts)}")
    return {
        "sentences": len(times),
        **{row: 100 * statistics.mean(right[label]) for label, row in ROWS.items()},
        "p50 ms": statistics.median(times),
        "p95 ms": percentile(times, 0.95),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(Path(__file__).parent.glob("data/claims-*.yaml")))
    parser.add_argument("--show", action="store_true", help="print every miss")
    arguments = parser.parse_args()
    print(machine())
    for name, models in {"words alone": None, **({"with models": load_models()} if models_enabled() else {})}.items():
        print(f"\n{name}\n")
        print_table(
            {file.stem.removeprefix("claims-"): measure(file, models, arguments.show) for file in arguments.files}
        )


if __name__ == "__main__":
    main()
