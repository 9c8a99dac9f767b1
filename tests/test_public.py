import subprocess
import sys

import pytest

import tertulia

HELP = """
import sys
from tertulia.cli import app
app([*sys.argv[1:], "--help"], standalone_mode=False)
print(*{name.partition(".")[0] for name in sys.modules}, file=sys.stderr)
"""


def test_the_public_names():
    assert tertulia.__all__ == [
        "Assistant",
        "Basis",
        "Event",
        "Reply",
        "Statement",
        "TertuliaError",
        "ToolContext",
        "analyze",
        "tool",
    ]
    assert all(getattr(tertulia, name) for name in tertulia.__all__)
    assert not hasattr(tertulia, "Library")


@pytest.mark.parametrize("command", [[], ["test"]])
def test_help_loads_nothing_heavy(command):
    run = subprocess.run([sys.executable, "-c", HELP, *command], capture_output=True, text=True, check=True)
    assert "Usage" in run.stdout
    assert not {"numpy", "onnxruntime", "sentencepiece", "huggingface_hub"} & set(run.stderr.split())
