"""Several processes on one socket. Each is a replica, and their parent alone follows the files."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from functools import partial

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from tertulia.assistant import Assistant, resources_of
from tertulia.character import TOOLS_FOLDER
from tertulia.errors import StoreError, TertuliaError
from tertulia.resources import Resources
from tertulia.server.app import create_app
from tertulia.server.chores import doing_chores
from tertulia.server.listening import configured
from tertulia.server.logs import log_as_json
from tertulia.settings import settings_file

_SECONDS_TO_ANSWER = 60
"""How long a worker may ignore its parent before it is replaced."""
_RETRY_SECONDS = 1


def run_workers(count: int, listener: socket.socket, resources: Resources, location: str) -> None:
    """Serve until a signal says to stop. A worker that dies is replaced."""
    if resources.path:
        os.environ[TOOLS_FOLDER] = str(settings_file(resources.path).parent.resolve())
    config = configured(
        partial(_worker_app, location), factory=True, workers=count, timeout_worker_healthcheck=_SECONDS_TO_ANSWER
    )
    supervisor = Multiprocess(config, [listener])
    with doing_chores(resources):
        supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        raise TertuliaError("A worker could not start. The lines above have the cause.")


def _worker_app(location: str) -> FastAPI:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            assistant = Assistant(db=location, wait=False)
            break
        except StoreError:
            # The parent reports it, and the database may be back in a moment.
            time.sleep(_RETRY_SECONDS)
        except TertuliaError as error:
            print(f"Error: {error}", file=sys.stderr)
            sys.exit(STARTUP_FAILURE)
    log_as_json(lambda: resources_of(assistant).settings.server)
    app = create_app(assistant, after_serving=assistant.close)
    gc.freeze()
    return app


def _end_with_parent() -> None:
    """An orphan would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
