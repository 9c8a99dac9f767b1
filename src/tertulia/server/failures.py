"""Every failure as `{"error": {"code", "message"}}`, with its status."""

import json
import logging
import re
import traceback
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from tertulia.core import errors

_STATUSES = {
    errors.TokenError.code: 401,
    errors.SessionError.code: 403,
    errors.OriginError.code: 403,
    errors.NotFoundError.code: 404,
    errors.TooLargeError.code: 413,
    errors.InputError.code: 422,
    errors.RateLimitError.code: 429,
    errors.BusyError.code: 503,
}
_SUBJECT = re.compile(r"^(Value error,|Input|String|List) ")

logger = logging.getLogger(__name__)


class Problem(BaseModel):
    """`code` is stable, for programs; `message` is for people."""

    code: str
    message: str


class Failure(BaseModel):
    error: Problem


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {"model": Failure, "description": ", ".join(code for code in _STATUSES if _STATUSES[code] == status)}
    for status in _STATUSES.values()
}
"""What any route of the API may answer, for the OpenAPI description."""


def problem_of(error: Exception) -> tuple[int, Problem]:
    """Return a status and what a client may be told. Faults of the server's own are logged, as they name its files."""
    if not isinstance(error, errors.TertuliaError):
        logger.error("A request failed.\n%s", "".join(traceback.format_exception(error)), exc_info=error)
        return 500, Problem(code="internal_error", message="The server failed. Its log has the cause.")
    if error.code not in _STATUSES:
        logger.warning("%s", error)
        return 503, Problem(code=error.code, message="The server cannot answer now. Its log has the cause.")
    return _STATUSES[error.code], Problem(code=error.code, message=str(error))


def response_to(error: Exception) -> Response:
    status, problem = problem_of(error)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if status in (429, 503):
        headers["Retry-After"] = str(error.retry_after if isinstance(error, errors.BusyError) else 5)
    return _response(status, problem, headers)


def handle_failures(app: FastAPI) -> None:
    """Reword the framework's own refusals. `Gate` answers for every other error."""
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_refused)


async def _invalid(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return response_to(errors.InputError(f"The body is not JSON: {first['ctx']['error']}."))
    if isinstance(first.get("input"), bytes):
        return response_to(errors.InputError("The body should be JSON, sent with Content-Type: application/json."))
    # The steps in brackets name a member of a union, which is no part of what was sent.
    place = [step for step in first["loc"] if "[" not in str(step)]
    name = ".".join(map(str, place[1:] or place))
    problem = "is missing" if first["type"] == "missing" else _SUBJECT.sub("", first["msg"])
    return response_to(errors.InputError(f"The {name} {problem}."))


async def _refused(request: Request, error: HTTPException) -> Response:
    if isinstance(error.__cause__, errors.TertuliaError):
        # FastAPI wraps whatever is raised while it reads a body.
        return response_to(error.__cause__)
    if error.status_code == 400:
        return response_to(errors.InputError(f"The body cannot be read: {error.detail}"))
    status, headers = HTTPStatus(error.status_code), error.headers
    if methods := request.app.openapi()["paths"].get(getattr(request.scope.get("route"), "path", None)):
        # The router names only the methods of the first route that has this path.
        headers = {"Allow": ", ".join(methods).upper()}
    message = f"{status.phrase}: {request.method} {request.scope['path'][:100]}. The routes are listed at /docs."
    return _response(status, Problem(code=status.name.lower(), message=message), headers)


def _response(status: int, problem: Problem, headers: Mapping[str, str] | None) -> Response:
    # A message may repeat half a surrogate pair, which only an escape can carry.
    return Response(json.dumps({"error": problem.model_dump()}), status, headers, "application/json")
