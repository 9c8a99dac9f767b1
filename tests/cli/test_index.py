import os
import re
import signal
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tertulia.cli import app

MAIN = "from tertulia.cli import main; main()"
STALL = """
import sys, tertulia.cli.terminal as terminal
def stall(self, task, done, total):
    if done:
        print("stalled", flush=True)
        sys.stdin.read()
terminal.ProgressLine.__call__ = stall
"""


def write_shop(folder, rows):
    (folder / "shop.csv").write_text("Producto,Precio\n" + "".join(f"Maceta {n},{100 + n}\n" for n in range(rows)))


def index(*arguments):
    return CliRunner().invoke(app, ["index", *map(str, arguments)], catch_exceptions=False).stdout


def start(folder, script=MAIN):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", script, "index", folder], text=True, **pipes)


def test_a_halved_export_needs_force(tmp_path):
    write_shop(tmp_path, 10)
    assert index(tmp_path) == "Files read: 1. Removed: 0. Documents: 0. Table records: 10.\n"
    write_shop(tmp_path, 3)
    assert "Table records: 10." in index(tmp_path)
    assert "Table records: 3." in index(tmp_path, "--force")


def test_a_missing_path_is_one_line(tmp_path):
    with start(tmp_path / "absent") as process:
        (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 1
    assert line.startswith("Error: ") and "absent does not exist" in line


def test_of_processes_that_start_together_one_reads_the_files(tmp_path):
    write_shop(tmp_path, 2_500)
    results = [process.communicate() for process in [start(tmp_path) for _ in range(3)]]
    figures = sorted(re.findall(r"[\d,]+", output) for output, _ in results)
    assert figures == [[read, "0", "0", "2,500"] for read in "001"], results


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_ctrl_c_is_quiet_and_the_next_run_works(tmp_path):
    write_shop(tmp_path, 1_100)
    with start(tmp_path, STALL + MAIN) as process:
        assert process.stdout.readline() == "stalled\n"
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == ("", 130)
    assert "Files read: 1. Removed: 0. Documents: 0. Table records: 1,100." in index(tmp_path)
