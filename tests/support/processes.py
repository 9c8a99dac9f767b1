"""The `tertulia` command in processes of its own, which a test may signal and kill."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import pytest

from tertulia.cli import main

PATIENCE_SECONDS = 120
"""Only a test that fails waits this long."""

# Imports take seconds, so most commands are forked from a process that has done them and nothing else.
_PRELOADED = ["httpx", "openai.resources.chat", "pytest", "tertulia.cli", "tertulia.server.app", "psycopg"]


def eventually(holds):
    """Return the first true value that `holds` gives."""
    began = time.monotonic()
    while not (value := holds()):
        waited = time.monotonic() - began
        assert waited < PATIENCE_SECONDS, "it never happened"
        time.sleep(min(0.01 + waited / 10, 0.2))
    return value


def die(*_):
    """Put in a function's place, it kills the process that gets there."""
    os.kill(os.getpid(), signal.SIGKILL)


def setting(name, value):
    """Return a `prepare` that changes a module's constant, given by its dotted name."""
    return partial(_set, name, value)


def settings(values):
    """`setting`, for several."""
    return partial(_set_each, values)


def _set(name, value):
    pytest.MonkeyPatch().setattr(name, value)


def _set_each(values):
    for name, value in values.items():
        _set(name, value)


def _run(arguments, environment, output, prepare):
    os.setsid()
    for name, descriptor in (("stdout", 1), ("stderr", 2)):
        os.dup2(output.fileno(), descriptor)
        setattr(sys, name, os.fdopen(descriptor, "w", buffering=1, encoding="utf-8", closefd=False))
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["tertulia", *arguments]
    if prepare:
        prepare()
    main()


class Command:
    """It leads a process group of its own. `prepare` is called in the new process, before the command.

    With `afresh` it starts and ends as it does from a shell, through the program `within` if one is given.
    """

    def __init__(self, *arguments, prepare=None, afresh=False, within=()):
        arguments, self.lines = [*map(str, arguments)], []
        reader, writer = multiprocessing.Pipe(duplex=False)
        with writer:
            if afresh:
                line = [*within, Path(sys.executable).with_name("tertulia"), *arguments]
                output = dict.fromkeys(("stdout", "stderr"), writer.fileno())
                process = subprocess.Popen(line, stdin=subprocess.DEVNULL, start_new_session=True, **output)
                self._status = process.poll
            else:
                forks = multiprocessing.get_context("forkserver")
                forks.set_forkserver_preload(_PRELOADED)
                process = forks.Process(target=_run, args=[arguments, dict(os.environ), writer, prepare])
                process.start()
                self._status = lambda: process.exitcode
        self.pid = process.pid
        self._listener = threading.Thread(target=self._listen, args=[reader], daemon=True)
        self._listener.start()

    def _listen(self, reader):
        with reader, open(reader.fileno(), encoding="utf-8", closefd=False) as output:
            for line in output:
                # Whether progress is shown depends on how busy the machine is.
                if not line.endswith("%\n"):
                    self.lines.append(line.rstrip())

    @property
    def output(self):
        """Standard output and standard error, so far."""
        return "\n".join(self.lines)

    @property
    def is_running(self):
        """Whether it or any process that it started is left, as those hold the same output open."""
        return self._listener.is_alive() or self._status() is None

    def line_with(self, words):
        """Wait for a line of output."""
        eventually(lambda: words in self.output or not self.is_running)
        assert words in self.output
        return next(line for line in self.lines if words in line)

    def send(self, number):
        assert self._status() is None, self.output
        os.kill(self.pid, number)

    def wait(self):
        """Return its exit status, once every process of it has ended."""
        eventually(lambda: not self.is_running)
        return self._status()

    def kill(self):
        self.send(signal.SIGKILL)
        assert self.wait() == -signal.SIGKILL

    def close(self):
        def is_gone():
            if self.is_running:
                with suppress(ProcessLookupError):
                    os.killpg(self.pid, signal.SIGKILL)
            return not self.is_running

        eventually(is_gone)
        print(f"Process {self.pid} said:\n{self.output}")


class Server(Command):
    """`tertulia serve` on a free port, and a client of it."""

    def __init__(self, *arguments, **options):
        super().__init__("serve", *arguments, "--port", 0, **options)
        # With a connection for each request, none is ever sent to a worker that has died.
        limits = httpx.Limits(max_keepalive_connections=0)
        self._client = httpx.Client(trust_env=False, verify=False, timeout=PATIENCE_SECONDS, limits=limits)

    @property
    def address(self):
        return self.line_with("Chat page:").split()[-1]

    def get(self, path, **request):
        return self._client.get(self.address + path, **request)

    def post(self, path, body=None, **request):
        return self._client.post(self.address + path, json=body, **request)

    def ask(self, message, headers=None, **body):
        """Return the response, whatever its status."""
        return self.post("/api/chat", {"message": message, **body}, headers=headers)

    def say(self, message, headers=None, **body):
        """Return the reply."""
        return self.ask(message, headers, **body).raise_for_status().json()

    @contextmanager
    def stream(self, message, **body):
        """Give the events of a turn, as they come."""
        with self._client.stream("POST", f"{self.address}/api/chat/stream", json={"message": message, **body}) as sent:
            yield (json.loads(line.removeprefix("data: ")) for line in sent.iter_lines() if line.startswith("data: "))

    def workers(self):
        """Return the ids of its living workers."""
        found = set()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(FileNotFoundError, ProcessLookupError):
                if os.getpgid(pid := int(process.name)) == self.pid and b"spawn" in (process / "cmdline").read_bytes():
                    found.add(pid)
        return found

    def close(self):
        self._client.close()
        super().close()


class Launcher(ExitStack):
    """Starts commands, and kills what is left of them when it is closed."""

    def __init__(self):
        if sys.platform != "linux":
            pytest.skip("Tests with processes of their own need Linux.")
        super().__init__()

    def command(self, *arguments, **options):
        return self._kept(Command(*arguments, **options))

    def server(self, *arguments, **options):
        return self._kept(Server(*arguments, **options))

    def run(self, *arguments):
        """Return the output of a command that must succeed."""
        command = self.command(*arguments)
        assert command.wait() == 0, command.output
        return command.output

    def _kept(self, command):
        self.callback(command.close)
        return command


@pytest.fixture
def launch(monkeypatch, tmp_path_factory):
    if sys.dont_write_bytecode:
        # Or each command that starts afresh would compile every library again.
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))
    with Launcher() as launcher:
        yield launcher
