"""Time articles from an empty database to full-quality answers: indexed, the models loaded and every vector stored.

    uv run python benchmarks/readiness.py [FOLDER] [--articles 464] [--against PYTHON]

With no FOLDER the articles are generated, of a newspaper's length. PYTHON is the interpreter of another release, which
is timed in the same run. The models must have been downloaded.
"""

import argparse
import json
import logging
import sys
import tempfile
import time
from pathlib import Path

from measuring import in_fresh_process, installs, machine, peak_megabytes, print_table
from passages import Writer


def write_articles(folder: Path, count: int) -> None:
    """Each has a headline and about 550 words, in short paragraphs with no headings."""
    writer = Writer()

    def paragraph() -> str:
        return " ".join(f"{writer.phrase(16, 38)}." for _ in range(writer.chance.randint(1, 4)))

    folder.mkdir()
    for number in range(count):
        blocks = [f'---\ntitle: "{writer.phrase(8, 14)}"\n---', *(paragraph() for _ in range(8))]
        (folder / f"{number:05}.md").write_text("\n\n".join(blocks), encoding="utf-8")


def measure(folder: Path) -> dict[str, float]:
    logging.disable(logging.WARNING)
    began = time.perf_counter()
    from tertulia import Assistant

    with tempfile.TemporaryDirectory() as scratch, Assistant(folder, db=f"{scratch}/index.db", wait=False) as assistant:
        searchable = time.perf_counter() - began
        assistant.wait_until_ready()
        ready, cpu = time.perf_counter() - began, time.process_time()
        if assistant.ask("hola").metadata.model == "quotes":
            sys.exit("The models could not be loaded.")
    return {"Word search, s": searchable, "Ready, s": ready, "  of CPU, s": cpu, "Peak memory, MB": peak_megabytes()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--articles", type=int, default=464)
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        print(json.dumps(measure(options.folder)))
        return
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.folder or Path(scratch, "articles")
        if not options.folder:
            write_articles(folder, options.articles)
        columns = {
            name: in_fresh_process(__file__, folder, "--measure", python=python, TERTULIA_MODELS="on")
            for name, python in installs(options.against).items()
        }
    print_table(columns)


if __name__ == "__main__":
    main()
