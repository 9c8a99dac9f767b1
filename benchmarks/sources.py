"""Measure `tertulia serve ADDRESS` on a generated site: the first answer, the whole site, and an unchanged refresh.

    uv run python benchmarks/sources.py [--pages 1000] [--db DB] [--no-models]

The site is served by this process on loopback. It has a sitemap, a style sheet and a menu, and answers with ETags.
The first answer is the first that cites the site and gives the fact asked for, timed from the command's start.
"""

import argparse
import json
import os
import random
import subprocess
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import Request, urlopen

from measuring import TERTULIA, machine, print_table

from tertulia.store import open_store

WORDS = "riego poda abono maceta sombra semilla raíz hoja tallo tierra brote helada plaga injerto cosecha flor".split()  # noqa: SIM905
QUESTION, FACT = "¿Cuándo se podan los rosales?", "Los rosales se podan en julio."
STYLES = "".join(f".c{number} {{ display: {'none' if number % 9 else 'block'} }}" for number in range(300))


def page(number: int, pages: int) -> str:
    chance = random.Random(number)
    paragraphs = [FACT] * (number == 1) + [" ".join(chance.choices(WORDS, k=60)).capitalize() + "." for _ in range(6)]
    menu = "".join(f'<a href="/notas/{(number + step) % pages}/">Nota</a>' for step in range(20))
    head = f'<title>Nota {number}</title><link rel="stylesheet" href="/estilo.css">'
    text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return f"<!doctype html><html><head>{head}</head><body><nav>{menu}</nav><main><h1>Nota {number}</h1>{text}</main>"


class Site(ThreadingHTTPServer):
    def __init__(self, pages: int) -> None:
        super().__init__(("127.0.0.1", 0), Answering)
        self.url, self.statuses = f"http://127.0.0.1:{self.server_port}/", Counter[int]()
        self.pages = {f"/notas/{number}/": page(number, pages) for number in range(1, pages)}
        listed = "".join(f"<url><loc>{self.url}{path[1:]}</loc></url>" for path in self.pages)
        self.pages |= {"/": page(0, pages), "/estilo.css": STYLES, "/sitemap.xml": f"<urlset>{listed}</urlset>"}


class Answering(BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1
    server: Site

    def do_GET(self) -> None:
        text = self.server.pages.get(self.path)
        status = 404 if text is None else 304 if self.headers["If-None-Match"] == '"1"' else 200
        body = text.encode() if text and status == 200 else b""
        self.server.statuses[status] += 1
        self.send_response(status)
        for name, value in (("ETag", '"1"'), ("Content-Type", "text/html"), ("Content-Length", str(len(body)))):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments: object) -> None:
        pass


def is_answered(address: str) -> bool:
    body, headers = json.dumps({"message": QUESTION}).encode(), {"Content-Type": "application/json"}
    reply = json.load(urlopen(Request(f"{address}/api/chat", body, headers)))
    return bool(reply["sources"]) and "julio" in reply["response"]


def measure(site: Site, pages: int, database: str, environment: dict[str, str]) -> dict[str, float]:
    command, began = [TERTULIA, "serve", site.url, "--port", "0", "--db", database], time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if line.startswith("Chat page")).split()[-1]
            while not is_answered(address):
                time.sleep(0.5)
            figures = {"First answer (s)": time.monotonic() - began}
            with closing(open_store(None, database)) as store:

                def state() -> tuple[float, int, int]:
                    with store.index() as index:
                        contents = index.contents
                    return store.sources.statuses()[site.url].succeeded_at, contents.documents, contents.generation

                while not (before := state())[0] or before[1] < pages:
                    time.sleep(0.2)
                figures["All pages searchable (s)"] = time.monotonic() - began
                site.statuses.clear()
                store.sources.want(site.url)
                while state()[0] == before[0]:
                    time.sleep(0.2)
                time.sleep(3)
                return figures | {
                    "Unchanged refresh (s)": store.sources.statuses()[site.url].seconds,
                    "Its answers of 304": site.statuses[304],
                    "Its answers with a body": site.statuses[200],
                    "Syncs that read a page": state()[2] - before[2],
                }
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pages", type=int, default=1_000)
    parser.add_argument("--db", help="a new database; default: a SQLite file")
    parser.add_argument("--no-models", action="store_true")
    options = parser.parse_args()
    print(machine())
    with tempfile.TemporaryDirectory() as folder, Site(options.pages) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        models = "off" if options.no_models else "on"
        environment = {**os.environ, "TERTULIA_DATA_DIR": folder, "TERTULIA_MODELS": models}
        print_table(
            {f"{options.pages:,} pages": measure(site, options.pages, options.db or f"{folder}/a.db", environment)}
        )


if __name__ == "__main__":
    main()
