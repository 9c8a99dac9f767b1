"""What the benchmarks share: the machine's name, memory, percentiles and fresh processes."""

import json
import math
import os
import platform
import re
import resource
import subprocess
import sys
from pathlib import Path
from typing import Any


def machine() -> str:
    """Return the CPU, and how busy it already is."""
    named = re.search(r"model name\s*: (.+)", _proc("cpuinfo"))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cpu = named[1] if named else platform.processor() or platform.machine()
    return f"{cpu}, {cores} cores, Python {platform.python_version()}, load {os.getloadavg()[0]:.1f} at the start"


def peak_megabytes() -> float:
    """Return the most memory that this process has had resident."""
    # On Linux, `ru_maxrss` starts from the size of the parent process.
    if found := re.search(r"VmHWM:\s*(\d+)", _proc("self/status")):
        return int(found[1]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def in_fresh_process(script: str, *arguments: object, **environment: str) -> dict[str, Any]:
    """Run a script and return the JSON that it prints."""
    command = [sys.executable, script, *map(str, arguments)]
    done = subprocess.run(command, env={**os.environ, **environment}, stdout=subprocess.PIPE, check=True)
    figures: dict[str, Any] = json.loads(done.stdout)
    return figures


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
