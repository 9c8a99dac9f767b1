"""`tertulia ask`."""

import atexit
import gc
import os
import sys
import threading
from typing import Annotated

import typer

from tertulia.cli.options import ContentPath, Database, Role

_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_SECONDS_BETWEEN_THREADS = 0.0005
"""Loading needs Python only for moments, and would wait 5 ms for each while the main thread imports."""


def hurry() -> None:
    """One question is nearly all start-up. Call this first, before even its arguments are read."""
    # What start-up makes lives to the end, so no collection need look at it, then or on the way out.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # NumPy's own threads would spin on the core that loads the models.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read the metadata of every installed package, in search of plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # This also imports NumPy, which two threads must not do at once.
    from tertulia.models.encoders import models_enabled

    if models_enabled():
        sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
        threading.Thread(target=_load_models, name="tertulia-loading").start()


def _load_models() -> None:
    from tertulia.models.encoders import installed_models

    if models := installed_models():
        from tertulia.understanding.tagging import tag

        tag("hola", "start", None, models)


def ask(
    path: ContentPath,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="What to ask, in Spanish.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply as JSON.")] = False,
    role: Role = "visitor",
    db: Database = None,
) -> None:
    """Answer one question."""
    from tertulia.assistant.assistant import Assistant
    from tertulia.cli.terminal import ProgressLine, show
    from tertulia.core.request import parse_request

    # A bad question should not have to wait for the index.
    parse_request({"message": question, "role": role})
    with Assistant(path, db=db, progress=ProgressLine()) as assistant:
        reply = assistant.ask(question, role=role)
    if as_json:
        print(reply.model_dump_json(indent=2))
    else:
        show(reply)
