"""The SDK's own client, connected to `tertulia mcp` in a process of its own."""

import os
import re
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters, stdio_client

EXAMPLES = Path(__file__).parents[2] / "examples"


class Connected:
    def __init__(self, portal, client, log):
        self._portal, self._client, self.log = portal, client, log

    def tools(self):
        return {it.name: it for it in self._portal.call(self._client.list_tools).tools}

    def result(self, tool, /, **arguments):
        return self._portal.call(self._client.call_tool, tool, arguments)

    def call(self, tool, /, **arguments):
        """Return the structured content, having checked that the text says the same and every marker has a source."""
        result = self.result(tool, **arguments)
        text, data = result.content[0].text, result.structured_content
        assert not result.is_error, text
        assert text.startswith(data["response"])
        assert {int(it) for it in re.findall(r"\[(\d+)\]", data["response"])} == {it["index"] for it in data["sources"]}
        assert all(it["id"] in text for it in data["sources"] if it["kind"] == "record")
        return data

    def error(self, tool, /, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error
        return result.content[0].text


@pytest.fixture(scope="session")
def command():
    return [sys.executable, "-c", "from tertulia.cli import main; main()", "mcp"]


@pytest.fixture(scope="session")
def connect(command, tmp_path_factory):
    @contextmanager
    def connected(path, *options, mode="auto"):
        """`path` is a folder, or the name of an example."""
        arguments = [*command[1:], str(EXAMPLES / path), *map(str, options)]
        server = StdioServerParameters(command=command[0], args=arguments, env=dict(os.environ))
        log = tmp_path_factory.mktemp("mcp") / "log"
        with log.open("w") as errors, start_blocking_portal() as portal:
            client = Client(stdio_client(server, errors), mode=mode, read_timeout_seconds=60)
            with portal.wrap_async_context_manager(client):
                yield Connected(portal, client, log)

    return connected
