"""The real command, in a process that the system stops if it takes too much memory or never ends."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MEMORY_BYTES = 1_000_000_000
CPU_SECONDS = 120


@pytest.fixture(scope="session")
def start(_isolated):
    """Return a function that starts `tertulia` with some arguments."""
    if sys.platform != "linux":
        pytest.skip("only Linux enforces a cap on a process's memory")
    capped = f'ulimit -d {MEMORY_BYTES // 1024} && ulimit -t {CPU_SECONDS} && exec "$@"'

    def start(*arguments):
        return subprocess.Popen(
            ["sh", "-c", capped, "sh", Path(sys.executable).with_name("tertulia"), *arguments],
            # NumPy reserves memory for each core, which would make the cap depend on the machine.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "COLUMNS": "1000"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


@pytest.fixture(scope="session")
def run(start):
    """Return a function that runs `tertulia` to its end."""

    def run(*arguments, lines=()):
        with start(*arguments) as process:
            out, err = process.communicate("\n".join(lines))
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    return run
