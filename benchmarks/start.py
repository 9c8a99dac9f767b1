"""Time one `tertulia ask` on each indexed example, for several installs in turn.

python benchmarks/start.py .venv/bin/tertulia OTHER/.venv/bin/tertulia
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measuring import machine

EXAMPLES = Path(__file__).parents[1] / "examples"
QUESTIONS = {
    "growshop": "¿cuánto cuesta el Top Crop Veg?",
    "blog": "¿Qué es un JWT?",
    "autos": "busco un Honda hasta 400 mil",
    "archivo": "dictadura 1973",
}
RUNS = 7


def timed(command: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """Return the seconds on the clock, and those of processor time."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, env=environment, capture_output=True, check=True)
    seconds, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    return seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(programs: list[str]) -> None:
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        # Every install gets its bytecode, as it does from pip.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": scratch}
        for example, question in QUESTIONS.items():
            commands = [
                [program, "ask", str(EXAMPLES / example), question, "--db", f"{scratch}/{example}{place}.db"]
                for place, program in enumerate(programs)
            ]
            _indexing, *rounds = ([timed(it, environment) for it in commands] for _ in range(RUNS + 1))
            for program, runs in zip(programs, zip(*rounds, strict=True), strict=True):
                clock, processor = zip(*runs, strict=True)
                print(
                    f"{example:9} {median(clock):.2f} s, best {min(clock):.2f}, CPU {median(processor):.2f}  {program}"
                )


if __name__ == "__main__":
    main(sys.argv[1:])
