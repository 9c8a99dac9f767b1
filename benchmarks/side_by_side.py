"""Compare Tertulia with Haystack's hybrid and ranker pipeline, on the same two models, and with plain BM25.

Haystack needs torch, so it runs in an environment of its own:

    uv venv .haystack
    uv pip install --python .haystack --torch-backend cpu haystack-ai sentence-transformers-haystack
    uv run python benchmarks/side_by_side.py FOLDER --python .haystack/bin/python [--questions N] [--against PYTHON]

FOLDER holds `passages.jsonl` (id, title, text) and `questions.jsonl` (question, passage_id, answers). Each system is a
process that stays up, and they take turns in rounds, so that a busy moment of the machine falls on all of them.
Tertulia's time is a whole turn, stored reply included, and its hit is that the first quote comes from the right
passage. The others never decline, so hit@1 is given twice: with a declined question as a miss, and with the sentence
that Tertulia had ranked first for it. PYTHON is the interpreter of another release, which joins the run.
"""

import argparse
import json
import logging
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from measuring import machine, peak_megabytes, percentile, print_table

EMBEDDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RERANKER = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
CANDIDATES, QUESTIONS_A_ROUND = 3, 5

Rows = list[dict[str, Any]]


class System(NamedTuple):
    """Each function takes a question, and returns the text that it puts first."""

    ask: Callable[[str], str]
    insist: Callable[[str], str] = lambda question: ""
    """For a question that `ask` declined. It is not timed."""


def tertulia(passages: Rows, stack: ExitStack) -> System:
    from tertulia import Assistant

    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    (folder / "posts").mkdir()
    for number, title in enumerate(dict.fromkeys(passage["title"] for passage in passages)):
        body = "\n\n".join(passage["text"] for passage in passages if passage["title"] == title)
        post = f"---\ntitle: {json.dumps(title, ensure_ascii=False)}\n---\n\n{body}\n"
        (folder / "posts" / f"{number:04}.md").write_text(post, encoding="utf-8")
    assistant = stack.enter_context(Assistant(folder / "posts", db=folder / "index.db"))
    assistant.wait_until_ready()
    if assistant.ask("hola").metadata.model == "quotes":
        sys.exit("The models could not be loaded.")

    def ask(question: str) -> str:
        return next((quote.text for source in assistant.ask(question).sources for quote in source.quotes), "")

    def insist(question: str) -> str:
        from tertulia.search.query import read_query
        from tertulia.search.ranking import rank

        with assistant._resources.library() as library:
            ranked = rank(read_query(library, question), library).candidates
        return next((it.text for it in ranked), "")

    return System(ask, insist)


def other_release(passages: Rows, stack: ExitStack) -> System:
    """Only its public interface is known, so a declined question is always a miss."""
    return System(tertulia(passages, stack).ask)


def haystack(passages: Rows, stack: ExitStack) -> System:
    from haystack import Document, Pipeline
    from haystack.components.joiners import DocumentJoiner
    from haystack.components.retrievers.in_memory import InMemoryBM25Retriever, InMemoryEmbeddingRetriever
    from haystack.document_stores.in_memory import InMemoryDocumentStore
    from haystack_integrations.components.embedders import sentence_transformers as embedders
    from haystack_integrations.components.rankers import sentence_transformers as rankers

    store = InMemoryDocumentStore(embedding_similarity_function="cosine")
    embedder = embedders.SentenceTransformersDocumentEmbedder(model=EMBEDDER, progress_bar=False)
    embedder.warm_up()
    store.write_documents(embedder.run([Document(id=it["id"], content=it["text"]) for it in passages])["documents"])
    pipeline = Pipeline()
    pipeline.add_component("embedder", embedders.SentenceTransformersTextEmbedder(model=EMBEDDER, progress_bar=False))
    pipeline.add_component("by_meaning", InMemoryEmbeddingRetriever(store, top_k=CANDIDATES))
    pipeline.add_component("by_words", InMemoryBM25Retriever(store, top_k=CANDIDATES))
    pipeline.add_component("joiner", DocumentJoiner())
    pipeline.add_component("ranker", rankers.SentenceTransformersSimilarityRanker(model=RERANKER))
    pipeline.connect("embedder", "by_meaning")
    for sender, receiver in (("by_meaning", "joiner"), ("by_words", "joiner"), ("joiner", "ranker")):
        pipeline.connect(sender, receiver)

    def ask(question: str) -> str:
        inputs = {"embedder": {"text": question}, "by_words": {"query": question}, "ranker": {"query": question}}
        return str(pipeline.run(inputs)["ranker"]["documents"][0].content)

    return System(ask)


def bm25(passages: Rows, stack: ExitStack) -> System:
    """Haystack's own, with its defaults and no model."""
    from haystack import Document
    from haystack.document_stores.in_memory import InMemoryDocumentStore

    store = InMemoryDocumentStore()
    store.write_documents([Document(id=it["id"], content=it["text"]) for it in passages])
    return System(lambda question: next((it.content for it in store.bm25_retrieval(question, top_k=1)), ""))


SYSTEMS = {"Tertulia": tertulia, "Other release": other_release, "Haystack": haystack, "Plain BM25": bm25}


def serve(name: str, passages: Rows) -> None:
    """Answer a question a line. What the libraries print is kept out of the replies."""
    replies, sys.stdout = sys.stdout, sys.stderr
    logging.disable(logging.WARNING)
    with ExitStack() as stack:
        system = SYSTEMS[name](passages, stack)
        for line in sys.stdin:
            began, cpu = time.perf_counter(), time.process_time()
            text = system.ask(json.loads(line))
            spent = {"ms": 1000 * (time.perf_counter() - began), "cpu": 1000 * (time.process_time() - cpu)}
            texts = {"text": text, "ranked": text or system.insist(json.loads(line))}
            print(json.dumps({**texts, "peak": peak_megabytes(), **spent}), file=replies, flush=True)


def start(name: str, python: str, folder: Path, stack: ExitStack) -> Callable[[str], dict[str, Any]]:
    quiet = {"HAYSTACK_TELEMETRY_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1", "TQDM_DISABLE": "1"}
    command = [python, __file__, str(folder), "--python", python, "--serve", name]
    environment = {**os.environ, **quiet, "TERTULIA_MODELS": "on"}
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment)
    stack.enter_context(process)

    def ask(question: str) -> dict[str, Any]:
        assert process.stdin and process.stdout
        print(json.dumps(question), file=process.stdin, flush=True)
        return dict(json.loads(process.stdout.readline() or sys.exit(f"{name} stopped.")))

    return ask


def summarise(replies: Rows, right_texts: list[str]) -> dict[str, float]:
    def hit_rate(key: str) -> float:
        pairs = (
            (" ".join(it[key].split()), " ".join(text.split())) for it, text in zip(replies, right_texts, strict=True)
        )
        return 100 * statistics.mean(bool(first) and first in right for first, right in pairs)

    return {
        "Answer, median ms": statistics.median(reply["ms"] for reply in replies),
        "  of CPU, median ms": statistics.median(reply["cpu"] for reply in replies),
        "Answer, p95 ms": percentile([reply["ms"] for reply in replies], 0.95),
        "Peak memory, MB": replies[-1]["peak"],
        "Passage hit@1, %": hit_rate("ranked"),
        "  declining as a miss, %": hit_rate("text"),
        "Declined, %": 100 * statistics.mean(not reply["text"] for reply in replies),
    }


def compare(
    folder: Path, pythons: dict[str, str], questions: Rows, texts: dict[str, str]
) -> dict[str, dict[str, float]]:
    replies: dict[str, Rows] = {name: [] for name in pythons}
    with ExitStack() as stack:
        systems = {name: start(name, python, folder, stack) for name, python in pythons.items()}
        for ask in systems.values():
            ask("¿Qué ocurrió en la ciudad durante la guerra?")
        for first in range(0, len(questions), QUESTIONS_A_ROUND):
            for name, ask in systems.items():
                replies[name] += [ask(it["question"]) for it in questions[first : first + QUESTIONS_A_ROUND]]
    return {name: summarise(replies[name], [texts[it["passage_id"]] for it in questions]) for name in pythons}


def read_rows(file: Path) -> Rows:
    with file.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--python", required=True, help="the interpreter of the environment that has Haystack")
    parser.add_argument("--questions", type=int, default=60, help="the size of a fixed random sample")
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--serve", choices=SYSTEMS, help=argparse.SUPPRESS)
    options = parser.parse_args()
    passages = read_rows(options.folder / "passages.jsonl")
    if options.serve:
        serve(options.serve, passages)
        return
    answerable = [it for it in read_rows(options.folder / "questions.jsonl") if it["answers"]]
    questions = random.Random(0).sample(answerable, min(options.questions, len(answerable)))
    print(f"{machine()}\n{len(passages):,} passages, {len(questions):,} questions")
    pythons = {"Tertulia": sys.executable, "Haystack": options.python, "Plain BM25": options.python}
    if options.against:
        pythons["Other release"] = options.against
    columns = compare(options.folder, pythons, questions, {it["id"]: it["text"] for it in passages})
    print_table(columns)
    ours, theirs = columns["Tertulia"], columns["Haystack"]
    print(
        f"Against Haystack: {theirs['Answer, median ms'] / ours['Answer, median ms']:.1f} times as fast, in "
        f"{ours['Peak memory, MB'] / theirs['Peak memory, MB']:.0%} of its memory. "
        f"One question is {100 / len(questions):.1f} points of hit@1."
    )


if __name__ == "__main__":
    main()
