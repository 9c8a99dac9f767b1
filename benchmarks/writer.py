"""Measure what checking costs a visitor, with a scripted model that writes at a steady pace about the example sites.

    uv run python benchmarks/writer.py [--no-models] [--words-a-second 30]

The script restates up to three sentences or fields of its sources, and invents one. It measures time, not judgement.
"""

import argparse
import json
import logging
import os
import re
import statistics
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from measuring import machine, percentile, print_table

from tertulia import Assistant
from tertulia.answer.writing.judging import Judge

EXAMPLES = Path(__file__).parents[1] / "examples"
QUESTIONS = {
    "blog": """¿Qué es GraphQL? | ¿Cuáles son las ventajas de GraphQL? | ¿Para qué sirve useEffect? | ¿Qué es un JWT?
        | ¿Qué hace un índice en PostgreSQL? | ¿Qué es un ETag? | ¿Cómo deshago un commit? | ¿Qué es Docker Compose?""",
    "growshop": "¿Cuánto cuesta Top Crop Veg? | busco fertilizantes orgánicos | ¿hacen envíos? | busco macetas",
    "autos": "busco un Civic | SUV automática en Monterrey | precio promedio del Kicks | el Nissan más barato",
    "archivo": "dictadura 1973 | fotografías | derechos humanos 1980 | cartas de detenidos",
}


def answer(sources: list[dict[str, str]]) -> str:
    lines = [
        (line, it) for it in sources for line in re.split(r"\n|(?<=\.) ", it["texto"]) if not re.search("[{};=]", line)
    ]
    said = [
        f"{it['título']} tiene {line.replace(':', '', 1)} {it['marcador']}."
        if re.match(r"[a-záéíóúñ ]+: ", line)
        else f"Según la fuente, {line[:1].lower()}{line[1:].rstrip('.:')} {it['marcador']}."
        for line, it in lines[:3]
    ]
    return " ".join([*said, "Además, los expertos lo recomiendan para equipos grandes [1]."])


class Model(BaseHTTPRequestHandler):
    pause = finished_at = 0.0

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for word in answer(json.loads(body["messages"][1]["content"]).get("fuentes", [])).split():
            time.sleep(self.pause)
            self.wfile.write(f"data: {json.dumps({'choices': [{'delta': {'content': f'{word} '}}]})}\n\n".encode())
        Model.finished_at = time.perf_counter()
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *arguments: object) -> None:
        pass


def measure(folder: Path) -> dict[str, float]:
    checks, passed_at, turns, judge = [], [], [], Judge.verdict

    def timed(*arguments):
        began, verdict = time.perf_counter(), judge(*arguments)
        checks.append(1000 * (time.perf_counter() - began))
        passed_at.extend([time.perf_counter()] * verdict.supported)
        return verdict

    Judge.verdict = timed
    for name, questions in QUESTIONS.items():
        with Assistant(EXAMPLES / name, db=folder / f"{name}.db") as assistant:
            assistant.wait_until_ready()
            for question in questions.split("|"):
                passed_at.clear()
                began = time.perf_counter()
                texts = [time.perf_counter() for event in assistant.stream(question) if event.type == "text"]
                if passed_at:
                    # A list is shown before the model is called, and is not its first sentence.
                    shown_at = next(at for at in texts if at > passed_at[0])
                    turns.append((1000 * (shown_at - began), 1000 * (Model.finished_at - began)))
    return {
        "Sentences checked": len(checks),
        "Check, median ms": statistics.median(checks),
        "Check, p95 ms": percentile(checks, 0.95),
        "Turns with a sentence of the model's": len(turns),
        "First sentence shown, median ms": statistics.median(shown for shown, _ in turns),
        "Model finished, median ms": statistics.median(finished for _, finished in turns),
        "Shown before it finished, %": 100 * statistics.mean(shown < finished for shown, finished in turns),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--no-models", action="store_true")
    parser.add_argument("--words-a-second", type=float, default=30)
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    print(machine())
    Model.pause = 1 / options.words_a_second
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server, tempfile.TemporaryDirectory() as folder:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        os.environ.update(
            TERTULIA_MODELS="off" if options.no_models else "on",
            TERTULIA_LLM_BASE_URL=f"http://127.0.0.1:{server.server_port}/v1",
            TERTULIA_LLM_MODEL="scripted",
            TERTULIA_LLM_API_KEY="",
        )
        print_table({"no models" if options.no_models else "with models": measure(Path(folder))})
        server.shutdown()


if __name__ == "__main__":
    main()
