"""Why a call failed, in words for the owner, and when not to call at all."""

import logging
import math
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime

from tertulia.core.errors import TertuliaError
from tertulia.models.llm.endpoints import Endpoint

_BY_STATUS = {
    400: "it refused the request",
    401: "it refused the key",
    402: "the account has no credit",
    403: "it forbade the request",
    404: "it knows no such model or address",
    429: "it is limiting requests",
    503: "it is busy or still loading",
}
_LONGEST_DETAIL = 200
_REST_SECONDS, _LONGEST_REST = 30, 600
_QUIET_SECONDS = 60

logger = logging.getLogger(__name__)


class LlmError(TertuliaError):
    """A call that gave no usable answer. The message names the cause and never holds a key."""

    code = "llm_failure"

    def __init__(self, cause: str, *, may_pass: bool = False, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.may_pass = may_pass
        """Whether the same call might succeed a moment later."""
        self.retry_after = retry_after


def failure(error: Exception, endpoint: Endpoint) -> LlmError:
    """Word an error of the `openai` package, or of the HTTP library under it."""
    import openai

    if isinstance(error, openai.APIStatusError):
        status, headers = error.status_code, error.response.headers
        # Servers quote a part of the key that they refuse.
        said = "" if status == 401 else detail(error.body, endpoint)
        return LlmError(
            f"{_BY_STATUS.get(status, 'it failed')} (HTTP {status}){said}",
            may_pass=(status in (408, 409, 429) or status >= 500) and headers.get("x-should-retry") != "false",
            retry_after=_retry_after(headers),
        )
    if isinstance(error, openai.APITimeoutError):
        return LlmError("it timed out", may_pass=True)
    if isinstance(error, openai.APIConnectionError):
        return LlmError("the connection to it failed", may_pass=True)
    return LlmError(f"its answer was cut or unreadable ({type(error).__name__})")


def detail(body: object, endpoint: Endpoint) -> str:
    """Return ": " and a server's own words, if it gave any. Gemini wraps them in a list."""
    while isinstance(body, list | dict):
        body = next(iter(body), None) if isinstance(body, list) else body.get("error") or body.get("message")
    text = str(body or "")
    text = text.replace(endpoint.key, "[key]") if endpoint.key else text
    text = " ".join("".join(it if it.isprintable() else " " for it in text[:_LONGEST_DETAIL]).split())
    return f": {text.rstrip('.')}" if text else ""


def _retry_after(headers: Mapping[str, str]) -> float | None:
    try:
        if "retry-after-ms" in headers:
            seconds = float(headers["retry-after-ms"]) / 1000
        elif ":" in headers["retry-after"]:
            seconds = parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
        else:
            seconds = float(headers["retry-after"])
    except (KeyError, ValueError):
        return None
    return max(seconds, 0) if math.isfinite(seconds) else None


class Health:
    """Leaves a server alone for as long as it asks, or for a while after `tolerance` failures in a row."""

    def __init__(self, endpoint: Endpoint, tolerance: int) -> None:
        self._name = f"{endpoint.model} at {endpoint.host}"
        self._tolerance = tolerance
        self._failures = 0
        self._cause = ""
        self._resting_until = 0.0
        self._logged, self._quiet_until = "", 0.0

    def check(self) -> None:
        """Raise `LlmError` while the server is being left alone."""
        if time.monotonic() < self._resting_until:
            raise LlmError(self._cause)

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self, error: LlmError) -> None:
        """A refusal of one request does not count, or one visitor could silence the model for all."""
        self._failures += error.may_pass
        rest = error.retry_after or _REST_SECONDS * (error.may_pass and self._failures >= self._tolerance)
        if rest:
            self._cause, self._resting_until = str(error), time.monotonic() + min(rest, _LONGEST_REST)

    def log(self, error: LlmError, consequence: str) -> None:
        """Tell the owner, but not the same thing twice in a minute."""
        line = f"{self._name}: {error}. {consequence}"
        if line != self._logged or time.monotonic() > self._quiet_until:
            self._logged, self._quiet_until = line, time.monotonic() + _QUIET_SECONDS
            logger.warning("%s", line)
