"""Measure how soon open widgets get a reply from staff, and what they cost other visitors' turns.

    uv run python benchmarks/takeover.py [--widgets 200] [--rounds 12] [--no-models] [--workers 1] [--db DB]

Each widget has a conversation, and waits for staff with the request that the page makes. Staff answer each once, ten a
second, while a visitor keeps the server busy. Then that visitor plays the conversations of catalogue.py in rounds,
with the widgets closed and open by turns, so that a change in the machine's load falls on both alike.
"""

import asyncio
import json
import random
import statistics
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode

from catalogue import SCRIPTS
from measuring import TERTULIA, machine, percentile, print_table
from server import Tally, cpu_seconds, parser_for, play, serving_catalogue

WAIT_SECONDS = 25
REPLIES_A_SECOND = 10
TURNS_A_ROUND = sum(map(len, SCRIPTS))


async def call(port: int, line: str, headers: dict[str, str], body: str = "") -> Any:
    """Make one request on a connection of its own, which costs the server more than a browser's would."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        headers = {"Host": "localhost", "Connection": "close", "Content-Length": str(len(body)), **headers}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        writer.write(f"{line} HTTP/1.1\r\n{head}\r\n{body}".encode())
        answer, _, content = (await reader.read()).partition(b"\r\n\r\n")
        assert answer.split()[1] in (b"200", b"303"), answer + content
        return content and json.loads(content)
    finally:
        writer.close()


class Widget:
    def __init__(self, port: int, session: dict[str, str]) -> None:
        self.port, self.id, self.secret = port, session["session_id"], session["secret"]
        self.after, self.heard = 0, asyncio.Event()

    async def look(self, wait: int) -> None:
        line = f"GET /api/sessions/{self.id}/messages?after={self.after}&wait={wait}"
        for message in (await call(self.port, line, {"X-Session-Secret": self.secret}))["messages"]:
            self.after = message["number"]
            if message["author"] == "staff":
                self.heard.set()

    async def listen(self) -> None:
        # Pages are opened at different times, so their waits do not all end at once.
        await self.look(random.randint(1, WAIT_SECONDS))
        while True:
            await self.look(WAIT_SECONDS)


async def open_widget(port: int) -> Widget:
    widget = Widget(port, await call(port, "POST /api/sessions", {}))
    body = json.dumps({"message": "hola", "session_id": widget.id})
    await call(port, "POST /api/chat", {"Content-Type": "application/json"}, body)
    await widget.look(0)
    return widget


@asynccontextmanager
async def listening(widgets: list[Widget], pid: int) -> AsyncIterator[None]:
    """Pages do not all open or close at once, so the work of that is left out."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(it.listen()) for it in widgets]
        # From the first second on, waits end and are renewed at their steady rate.
        await asyncio.sleep(1 if widgets else 0)
        await calm(pid)
        yield
        for task in tasks:
            task.cancel()
    await calm(pid)


async def calm(pid: int) -> None:
    """Wait until the server spends under a tenth of a core."""
    spent = -1.0
    while (now := cpu_seconds(pid)) - spent > 0.03:
        spent = now
        await asyncio.sleep(0.3)


async def reply_times(port: int, pid: int, widgets: list[Widget], token: str) -> list[float]:
    async def answer(widget: Widget, delay: float) -> float:
        await asyncio.sleep(delay)
        began, form = time.perf_counter(), urlencode({"session": widget.id, "text": "Hola, soy Marta."})
        await call(port, "POST /admin/chat/reply", {"Authorization": f"Bearer {token}"}, form)
        await widget.heard.wait()
        return 1000 * (time.perf_counter() - began)

    async with listening(widgets, pid):
        answers = asyncio.gather(*(answer(it, at / REPLIES_A_SECOND) for at, it in enumerate(widgets)))
        while not answers.done():
            await play(port, 1, 20)
        return await answers


async def measure(port: int, pid: int, token: str, count: int, rounds: int) -> dict[str, dict[str, float]]:
    widgets = [await open_widget(port) for _ in range(count)]
    replies = await reply_times(port, pid, widgets, token)
    tallies: dict[int, list[Tally]] = {0: [], count: []}
    cpu = dict.fromkeys(tallies, 0.0)
    for number in range(rounds):
        for size in sorted(tallies, reverse=number % 2 == 1):
            async with listening(widgets[:size], pid):
                began = cpu_seconds(pid)
                tallies[size].append(await play(port, 1, TURNS_A_ROUND))
                cpu[size] += cpu_seconds(pid) - began
    columns = {}
    for size, played in tallies.items():
        turns = [ms for it in played for ms in it.turns]
        columns[f"{size} widgets"] = {
            "Another's turn, median ms": statistics.median(turns),
            "Another's turn, mean ms": statistics.mean(turns),
            "Server's CPU a turn, ms": 1000 * cpu[size] / len(turns),
            "Errors": sum(it.errors for it in played),
        }
    columns[f"{count} widgets"] |= {
        "Staff's reply, median ms": statistics.median(replies),
        "Staff's reply, p95 ms": percentile(replies, 0.95),
    }
    return columns


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--widgets", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=12)
    options = parser.parse_args()
    print(machine())
    # Requests are still counted, as they are by default.
    with serving_catalogue(options, 10_000, requests_per_minute=1_000_000) as (port, pid, site):
        token = subprocess.check_output([TERTULIA, "token", *site, "--role", "admin"], text=True).strip()
        columns = asyncio.run(measure(port, pid, token, options.widgets, options.rounds))
    print_table(columns)


if __name__ == "__main__":
    main()
