"""What the benchmarks share: the machine's name, memory, percentiles, fresh processes and servers."""

import json
import math
import os
import platform
import re
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import urlopen

TERTULIA = Path(sys.executable).with_name("tertulia")


def machine() -> str:
    """Return the CPU, and how busy it already is."""
    named = re.search(r"model name\s*: (.+)", _proc("cpuinfo"))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cpu = named[1] if named else platform.processor() or platform.machine()
    return f"{cpu}, {cores} cores, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f} at the start"


def peak_megabytes(pid: int | str = "self") -> float:
    """Return the most memory that a process has had resident."""
    # On Linux, `ru_maxrss` starts from the size of the parent process.
    if found := re.search(r"VmHWM:\s*(\d+)", _proc(f"{pid}/status")):
        return int(found[1]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def installs(other: str | None) -> dict[str, str]:
    """Return this interpreter, and that of another release if one is given, by the name of their column."""
    return {"This": sys.executable} | ({"The other": other} if other else {})


def in_fresh_process(
    script: str, *arguments: object, python: str = sys.executable, **environment: str
) -> dict[str, Any]:
    """Run a script and return the JSON that it prints."""
    command = [python, script, *map(str, arguments)]
    done = subprocess.run(command, env={**os.environ, **environment}, stdout=subprocess.PIPE, check=True)
    figures: dict[str, Any] = json.loads(done.stdout)
    return figures


@contextmanager
def serving(
    *arguments: object, models: bool = True, core: int | None = None, python: str = sys.executable
) -> Iterator[tuple[str, int]]:
    """Yield the address and the process id of a `tertulia serve` whose index and models are ready."""
    pinning = ["taskset", "-c", core] if core is not None else []
    command = [*pinning, Path(python).with_name("tertulia"), "serve", "--port", 0, *arguments]
    environment = {**os.environ, "TERTULIA_MODELS": "on" if models else "off"}
    with subprocess.Popen([*map(str, command)], env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if line.startswith("Chat page")).split()[-1]
            # Any worker may answer, so it takes many answers to hear from all.
            while not all(json.load(urlopen(f"{address}/healthz"))["models"] == models for _ in range(30)):
                time.sleep(0.5)
            yield address, server.pid
        finally:
            server.terminate()


def print_table(columns: dict[str, dict[str, float]]) -> None:
    """Print figures as Markdown, with a column for each key of `columns`."""
    rows = list(dict.fromkeys(row for figures in columns.values() for row in figures))
    width = max(map(len, rows))
    print(f"| {'':{width}} |", *(f"{name:>14} |" for name in columns))
    print(f"| {'-' * width} |", *(f"{'-' * 13}: |" for _ in columns))
    for row in rows:
        cells = (f"{figures[row]:,.1f}" if row in figures else "" for figures in columns.values())
        print(f"| {row:{width}} |", *(f"{cell:>14} |" for cell in cells))


def _proc(name: str) -> str:
    file = Path("/proc", name)
    return file.read_text() if file.exists() else ""
