"""Time each feature through each interface, on a site and on one ten times its size.

    uv run python benchmarks/interfaces.py [--sizes 1 10] [--models]

A site of size 1 has 2,000 cars, 50 articles and 2,000 stored turns. Its clients send a history of 4 messages, and 3
customers write on Telegram at once, to a scripted Bot API. Figures are milliseconds: a command's are of one run, and
the others the median of three. The models are off by default, since they take the same time behind every interface.
"""

import argparse
import asyncio
import itertools
import json
import logging
import os
import queue
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
from catalogue import SCRIPTS, write_catalogue
from mcp import Client, StdioServerParameters, stdio_client
from measuring import TERTULIA, machine, print_table, serving
from panel import MESSAGES, fill
from readiness import write_articles

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.server.identity import Identity, issue_token

Figures = dict[str, float]

QUESTION = "busco un toyota automático de menos de 20 mil"
PAGES = "/ /widget.js /api/site /admin /admin/chats /admin/questions /admin/requests"
PAGES += " /admin/content /admin/metrics /admin/setup /admin/setup/review /admin/setup/business /admin/setup/trial"
PAGES += " /admin/setup/publish /admin/export/turns.csv /admin/export/turns.xlsx"
FORMS = {"/admin/chats": {"words": "bicicleta verde"}, "/admin/data": {"who": "luz@correo.example"}}
TOOLS = {
    "ask": {"message": QUESTION},
    "get_vehicle_inventory": {"query": QUESTION},
    "get_market_insights": {"query": "toyota corolla"},
    "generate_recommendations": {"query": "un kia"},
}


def timed(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def history(size: int) -> list[dict[str, str]]:
    asked = itertools.islice(itertools.chain.from_iterable(SCRIPTS), 2 * size)
    turns = ([{"role": "user", "content": it}, {"role": "assistant", "content": "Aquí están."}] for it in asked)
    return list(itertools.chain.from_iterable(turns))


def through_commands(site: Path, database: Path) -> Figures:
    def run(*arguments: object) -> None:
        subprocess.run([TERTULIA, *map(str, arguments)], capture_output=True, check=True)

    commands = {
        "index": ["index", site, "--db", database],
        "index, unchanged": ["index", site, "--db", database],
        "ask": ["ask", site, QUESTION, "--db", database],
        "inspect": ["inspect", site, "--db", database],
        "token": ["token", site, "--role", "admin", "--db", database],
        "copy": ["copy", database, database.with_name("copy.db")],
    }
    return {f"tertulia {name}": timed(partial(run, *arguments), 1) for name, arguments in commands.items()}


def through_python(assistant: Assistant, size: int) -> Figures:
    said = history(size)
    return {
        "Python: a search": timed(lambda: assistant.ask(QUESTION)),
        "Python: a question": timed(lambda: assistant.ask("¿qué dijo el presidente sobre el trabajo?")),
        "Python: a history not seen before": timed(lambda: assistant.ask(QUESTION, history=said[:-2]), 1),
        "Python: its next message": timed(lambda: assistant.ask(QUESTION, history=said), 1),
    }


def through_http(client: httpx.Client, size: int) -> Figures:
    def send(method: str, path: str, **options: object) -> None:
        client.request(method, path, **options).raise_for_status()

    messages = [*history(size)[2:], {"role": "user", "content": QUESTION}]
    bodies = {
        "/api/chat": {"message": QUESTION},
        "/api/ai/chat": {"messages": messages},
        "/v1/chat/completions": {"model": "tertulia", "messages": messages},
        "/api/search": {"query": "toyota", "order": {"field": "price"}, "limit": 5 * size},
    }
    figures = {f"POST {path}": timed(partial(send, "POST", path, json=body)) for path, body in bodies.items()}
    for path, form in FORMS.items():
        figures[f"POST {path}"] = timed(partial(send, "POST", path, data=form))
    return figures | {f"GET {path}": timed(partial(send, "GET", path)) for path in PAGES.split()}


async def through_mcp(site: Path, database: Path) -> Figures:
    arguments = ["mcp", str(site), "--db", str(database)]
    server = StdioServerParameters(command=str(TERTULIA), args=arguments, env=dict(os.environ))
    began, loop = time.perf_counter(), asyncio.get_running_loop()
    async with Client(stdio_client(server)) as client:
        await client.list_tools()
        figures = {"MCP: start": 1000 * (time.perf_counter() - began)}

        def call(name: str) -> None:
            result = asyncio.run_coroutine_threadsafe(client.call_tool(name, TOOLS[name]), loop).result()
            assert not result.is_error, result

        return figures | {f"MCP: {name}": await asyncio.to_thread(timed, partial(call, name)) for name in TOOLS}


class BotApi(BaseHTTPRequestHandler):
    updates: queue.Queue[list[dict[str, object]]] = queue.Queue()
    answered: queue.Queue[int] = queue.Queue()

    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])) or "{}")
        result: object = {"message_id": 1}
        if self.path.endswith("/getUpdates"):
            result = []
            with suppress(queue.Empty):
                result = self.updates.get(timeout=1)
        elif self.path.endswith("/sendMessage"):
            self.answered.put(int(asked["chat_id"]))
        with suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"ok": True, "result": result}).encode())

    def log_message(self, *_: object) -> None:
        """Print nothing."""


def through_telegram(size: int) -> Figures:
    def answer_all() -> None:
        waiting = set(range(100 * size, 103 * size))
        BotApi.updates.put([{"update_id": it, "message": {"chat": {"id": it}, "text": QUESTION}} for it in waiting])
        while waiting:
            waiting.discard(BotApi.answered.get(timeout=60))

    return {"Telegram: all answered": timed(answer_all, 1)}


def measure(size: int, models: bool) -> Figures:
    with tempfile.TemporaryDirectory() as scratch:
        site, database = Path(scratch, "site"), Path(scratch, "index.db")
        write_articles(site, 50 * size)
        write_catalogue(site / "autos.csv", 2_000 * size)
        (site / "tertulia.toml").write_text("[server]\nrequests_per_minute = 0\n")
        time.sleep(2)  # A younger file is read again by every sync.
        figures = through_commands(site, database)
        with Assistant(site, db=database) as assistant:
            figures |= through_python(assistant, size)
            store = resources_of(assistant).store
            fill(store, [assistant.ask(message) for message in MESSAGES], 2_000 * size)
            headers = {"Authorization": f"Bearer {issue_token(Identity('admin', 'ana'), store.secret(), 3600)}"}
        with serving(site, "--db", database, models=models) as (address, _):
            with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=120) as client:
                figures |= through_http(client, size)
            figures |= through_telegram(size)
        return figures | asyncio.run(through_mcp(site, database))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1, 10], choices=range(1, 11))
    parser.add_argument("--models", action="store_true")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    print(machine())
    with ThreadingHTTPServer(("127.0.0.1", 0), BotApi) as bot_api:
        threading.Thread(target=bot_api.serve_forever, daemon=True).start()
        os.environ.pop("TERTULIA_SECRET", None)
        os.environ |= {
            "TERTULIA_MODELS": "on" if options.models else "off",
            "TERTULIA_TELEGRAM_TOKEN": "1:benchmark",
            "TERTULIA_TELEGRAM_API_URL": f"http://127.0.0.1:{bot_api.server_port}",
        }
        print_table({f"Size {size}": measure(size, options.models) for size in options.sizes})


if __name__ == "__main__":
    main()
