"""Several processes on one socket. Each is a replica, and their parent alone follows the files."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE, Config
from uvicorn.supervisors.multiprocess import SIGNALS, Multiprocess

from tertulia.assistant.assistant import Assistant, resources_of
from tertulia.assistant.characters import TOOLS_FOLDER
from tertulia.assistant.resources import Resources
from tertulia.core.errors import StoreError, TertuliaError
from tertulia.core.settings import settings_file
from tertulia.core.settings.server import ServerSettings
from tertulia.server.app import create_app
from tertulia.server.chores import doing_chores
from tertulia.server.listening import configured
from tertulia.server.logs import log_as_json, log_event

_SECONDS_TO_ANSWER = 60
"""How long a worker may ignore its parent before it is replaced."""
_RETRY_SECONDS = 2
_STOPPING = ("INT", "TERM", "BREAK")

logger = logging.getLogger(__name__)


def run_workers(count: int, listener: socket.socket, resources: Resources, location: str) -> None:
    """Serve until a signal says to stop. A worker that dies is replaced."""
    if resources.path:
        os.environ[TOOLS_FOLDER] = str(settings_file(resources.path).parent.resolve())
    config = configured(
        partial(_worker_app, location, resources.path),
        factory=True,
        workers=count,
        timeout_worker_healthcheck=_SECONDS_TO_ANSWER,
    )
    supervisor = _Supervisor(config, [listener])
    with doing_chores(resources):
        supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        raise TertuliaError("A worker could not start. The lines above have the cause.")


class _Supervisor(Multiprocess):
    """Uvicorn's, made to stop as a single process does."""

    def __init__(self, config: Config, sockets: list[socket.socket]) -> None:
        # It would take a closed terminal for an order to restart the workers.
        kept = {number: signal.getsignal(number) for number, name in SIGNALS.items() if name not in _STOPPING}
        super().__init__(config, sockets)
        for number, handler in kept.items():
            signal.signal(number, handler)

    def init_processes(self) -> None:
        # Workers inherit this until they serve, so that Ctrl-C during their imports prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        super().init_processes()
        signal.signal(signal.SIGINT, handler)

    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        for worker in before:
            # With the worker's end open here too, one that dies while it is asked would be awaited for a minute.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                log_event(
                    "worker_replaced", "A worker ended, and was replaced.", logging.WARNING, status=worker.exitcode
                )

    def terminate_all(self) -> None:
        # While any process keeps the socket, new clients are left waiting instead of being turned away.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def _worker_app(location: str, content_path: Path | None) -> FastAPI:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    log_as_json(ServerSettings)
    try:
        assistant = Assistant(db=location, wait=False)
        app = create_app(assistant, after_serving=assistant.close, content_path=content_path)
    except TertuliaError as error:
        logger.error("A worker cannot start. %s", error)
        if not isinstance(error, StoreError):
            sys.exit(STARTUP_FAILURE)
        # Its replacement tries again. Waiting here for the database would not do, as no signal stops a start.
        time.sleep(_RETRY_SECONDS)
        sys.exit(1)
    log_as_json(lambda: resources_of(assistant).settings.server)
    gc.freeze()
    return app


def _end_with_parent() -> None:
    """An orphan would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
