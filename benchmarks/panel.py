"""How long each view of the staff panel takes on a large history.

    uv run python benchmarks/panel.py [--turns 100000]

The turns are real replies of `examples/growshop`, stored again over a year. A fifth are unanswered questions, nearly
all of them different, and nothing has been handled. Each view is fetched over HTTP from `tertulia serve`.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
from measuring import machine, print_table
from wordfreq import top_n_list

from tertulia import Assistant
from tertulia.assistant.assistant import resources_of
from tertulia.core.reply import Reply
from tertulia.server.identity import Identity, issue_token
from tertulia.spanish.words import words
from tertulia.store import Store
from tertulia.store.panel.rows import Review
from tertulia.store.rows import Answer, Feedback, Session, StaffRequest

SHOP = Path(__file__).parents[1] / "examples" / "growshop"
MESSAGES = [
    "hola",
    "busco un fertilizante orgánico",
    "¿abren los sábados?",
    "busco macetas",
    "¿tienen estacionamiento?",
]
OPENINGS = ["¿tienen", "¿venden", "¿cuánto cuesta", "¿dónde consigo", "¿hay envío de"]
VIEWS = [
    "/admin",
    "/admin?reason=disliked&page=100",
    "/admin/conversation?session=0",
    "/admin/questions",
    "/admin/answers",
    "/admin/requests",
    "/admin/content",
    "/admin/metrics?days=365",
    "/admin/data",
    "/metrics",
]
ANSWERS, RUNS = 500, 5


def fill(store: Store, replies: list[Reply], turns: int) -> None:
    chance, now, nouns = random.Random(0), datetime.now(UTC), top_n_list("es", 6_000)[1_000:]

    def question() -> str:
        return f"{chance.choice(OPENINGS)} {' '.join(chance.sample(nouns, chance.randint(1, 5)))}?"

    for count in range(turns):
        session, place = divmod(count, len(MESSAGES))
        message, reply, review, requests = MESSAGES[place], replies[place], None, []
        at = now - timedelta(days=360 * (1 - count / turns))
        reply.turn_id, reply.metadata.responded_at = str(count), at
        reply.metadata.duration_ms = round(chance.lognormvariate(4, 1))
        if reply.outcome == "declined":
            review = Review(("unanswered",), question=" ".join(words(message := question())))
        elif count % 20 == 3:
            review = Review(("request",))
            requests = [StaffRequest(str(count), "reservation", at.isoformat(), str(session), title="Maceta")]
        store.add_turn(Session(str(session), "visitor", None, place + 1), None, message, reply, requests, review)
        if count % 10 == 1:
            store.add_feedback(str(session), str(count), Feedback(chance.choice(["up", "down"]), None, at.isoformat()))
    for count in range(ANSWERS):
        store.inbox.save_answer(Answer(str(count), [question()], "Sí, en el local.", now.isoformat()))


def timed(client: httpx.Client, path: str, runs: int = RUNS) -> dict[str, float]:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        client.get(path).raise_for_status()
        times.append(1_000 * (time.perf_counter() - began))
    return {"median, ms": statistics.median(times), "slowest, ms": max(times)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100_000)
    turns, os.environ["TERTULIA_MODELS"] = parser.parse_args().turns, "off"
    os.environ.pop("TERTULIA_SECRET", None)
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        with Assistant(SHOP, db=f"{folder}/db") as assistant:
            store = resources_of(assistant).store
            fill(store, [assistant.ask(message) for message in MESSAGES], turns)
            headers = {"Authorization": f"Bearer {issue_token(Identity('admin', 'ana'), store.secret(), 600)}"}
        command = [Path(sys.executable).with_name("tertulia"), "serve", SHOP, "--port", "0", "--db", f"{folder}/db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(line for line in server.stdout if line.startswith("Chat page")).split()[-1]
                with httpx.Client(base_url=address, headers=headers, trust_env=False, timeout=120) as client:
                    client.get("/healthz")
                    views = {path: timed(client, path) for path in VIEWS}
                    views["/admin/export/turns.csv"] = timed(client, "/admin/export/turns.csv", 1)
            finally:
                server.terminate()
    print_table({name: {path: it[name] for path, it in views.items()} for name in ("median, ms", "slowest, ms")})


if __name__ == "__main__":
    main()
