"""No regular expression of the package backtracks.

Each loop of each pattern is given a long run of what it matches, and then a character that makes it fail. That takes
milliseconds if there is one way to read the run, and from minutes to for ever if there are many. A search repeats
such an attempt at each position; `test_readers.py` and `test_messages.py` cover that where it could matter.

Run as a script, this file prints how many patterns it tried, and then those that it had to interrupt.
"""

import ast
import re
import signal
import subprocess
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from re import _compiler, _parser

import pytest
import yaml

ROOT = Path(find_spec("tertulia").origin).parent
LENGTH, MESSAGE_LENGTH = 50_000, 2_000
READ_ONLY_MESSAGES = (
    "dialogue/",
    "understanding/",
    "tools/",
    "server/review/",
    "manuscript/chat/",
    "manuscript/data/questions",
)
CPU_SECONDS = 1
USUAL_CHARACTERS = ' \na1á.-A,<[("*_'
MOST_WAYS = 14
LOOP = re.compile(r"(?:\\.|[\]).])[*+{]")
"""What tells a pattern that may repeat something from prose and from lists of file names."""
GLOBS = re.compile(r" \*\.\w+\.\* ")
"""What tells a list of file names such as `*.config.*`, which is checked once it is translated."""

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer of CPU time")


def test_no_pattern_backtracks():
    # A new interpreter, because patterns are seen as their modules are first imported.
    run = subprocess.run([sys.executable, __file__], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    tried, *interrupted = run.stdout.splitlines()
    assert int(tried) > 500
    assert interrupted == []


@pytest.mark.parametrize(("pattern", "is_bad"), [(r"no (?:es[oa]|eso| )*$", True), (r"no (?:es[oa]| )*$", False)])
def test_the_check_tells_a_pattern_that_backtracks(pattern, is_bad):
    assert bool(backtracks_on(re.compile(pattern), MESSAGE_LENGTH)) == is_bad


def backtracks_on(pattern, length):
    """Return the start of a text on which one attempt to match does not end, if there is one."""

    def interrupt(*_):
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, interrupt)
    try:
        for text in pumped(pattern, length):
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
            pattern.fullmatch(text.encode() if isinstance(pattern.pattern, bytes) else text)
    except TimeoutError:
        return text[:60]
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
    return None


def pumped(pattern, length):
    loops = set()
    examples(_parser.parse(pattern.pattern, pattern.flags), "", loops)
    for opening, part in sorted({it for before, body in loops for it in ((before, body), ("", before + body))}):
        if part:
            yield opening + part * (length // len(part)) + "\0\n\0"


def examples(nodes, before, loops):
    """Return texts that a parsed pattern matches. For each loop, add what leads to it and its body to `loops`."""
    text, others = "", []
    for node in nodes:
        first, *rest = ways_to_match(node, nodes.state, before + text, loops)
        others = [it + first for it in others] + [text + way for way in rest]
        text += first
    return list(dict.fromkeys([text, *others]))[:MOST_WAYS]


def ways_to_match(node, state, before, loops):
    match node[0].name, node[1]:
        case "LITERAL", code:
            return [chr(code)]
        case "IN" | "ANY" | "NOT_LITERAL" as kind, members:
            listed = [it for op, it in members if op.name in ("LITERAL", "RANGE")] if kind == "IN" else []
            own = [it[0] if isinstance(it, tuple) else it for it in listed]
            one = _compiler.compile(_parser.SubPattern(state, [node]))
            return [it for it in dict.fromkeys([*map(chr, own[:3]), *USUAL_CHARACTERS]) if one.match(it)] or ["\0"]
        case "BRANCH", (_, branches):
            return [examples(branch, before, loops)[0] for branch in branches]
        case ("SUBPATTERN", (_, _, _, inner)) | ("ATOMIC_GROUP", inner):
            return examples(inner, before, loops)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT", (least, most, body):
            ways = examples(body, before, loops)
            loops.update((before, way) for way in ways if most > 8)
            return [ways[0] * least, *(way * max(least, 1) for way in ways)]
        case "ASSERT" | "ASSERT_NOT", (_, inner):
            examples(inner, before, loops)
    return [""]


def compiled_on_import():
    found, compile_ = {}, re._compile

    def record(pattern, flags):
        compiled, caller = compile_(pattern, flags), sys._getframe(2)
        if (file := Path(caller.f_code.co_filename)).is_relative_to(ROOT):
            found[compiled] = f"{file.relative_to(ROOT)}:{caller.f_lineno}"
        return compiled

    re._compile = record
    for file in ROOT.rglob("*.py"):
        if not file.is_relative_to(ROOT / "examples"):
            with suppress(ModuleNotFoundError):  # An extra that is not installed.
                import_module(module_of(file))
    re._compile = compile_
    return found


def module_of(file):
    return ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


def texts_in_code():
    """Yield every string, since any may be handed to `re` later, and the f-strings that need only module constants."""
    for file in ROOT.rglob("*.py"):
        constants = getattr(sys.modules.get(module_of(file)), "__dict__", {})
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant | ast.JoinedStr):
                with suppress(NameError, AttributeError, TypeError):
                    value = node.value if isinstance(node, ast.Constant) else eval(ast.unparse(node), constants)
                    yield value, f"{file.relative_to(ROOT)}:{node.lineno}"


def texts_in_data():
    for file in ROOT.rglob("data/*.yaml"):
        for event in yaml.parse(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            if isinstance(event, yaml.ScalarEvent):
                yield event.value.replace("\n", ""), f"{file.relative_to(ROOT)}:{event.start_mark.line + 1}"


def every_pattern():
    found = compiled_on_import()
    for text, place in (*texts_in_code(), *texts_in_data()):
        if isinstance(text, str) and LOOP.search(text) and not GLOBS.search(text):
            with suppress(re.error):
                found.setdefault(re.compile(text), place)
    return found


if __name__ == "__main__":
    warnings.simplefilter("ignore", FutureWarning)
    patterns = every_pattern()
    print(len(patterns))
    for pattern, place in patterns.items():
        if text := backtracks_on(pattern, MESSAGE_LENGTH if place.startswith(READ_ONLY_MESSAGES) else LENGTH):
            print(place, ascii(text))
