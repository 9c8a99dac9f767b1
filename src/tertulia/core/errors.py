"""Every error that Tertulia raises on purpose. A message gives the value, the likely cause and the way out."""

from typing import Literal, TypeAlias

SourceCause: TypeAlias = Literal[
    "address", "private", "elsewhere", "unreachable", "missing", "login", "unpublished", "robots", "busy", "failing",
    "scripts", "format", "empty", "limit", "shrunk",
]  # fmt: skip


class TertuliaError(Exception):
    """The root of the family. `code` is stable, for programs; the message is for people."""

    code = "error"


class InputError(TertuliaError):
    """A message, history or option that cannot be used."""

    code = "invalid_input"


class SessionError(TertuliaError):
    """A session that belongs to another identity or role."""

    code = "foreign_session"


class SettingsError(TertuliaError):
    """A wrong setting, in `tertulia.toml` or the environment."""

    code = "invalid_settings"


class ContentError(TertuliaError):
    """A path or file that cannot be read."""

    code = "unreadable_content"


class SourceError(ContentError):
    """An address that cannot be read. The panel words its `cause` in Spanish. `retry_after` is in seconds."""

    code = "unreadable_source"

    def __init__(self, cause: SourceCause, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.cause, self.retry_after = cause, retry_after


class StoreError(TertuliaError):
    """A database that cannot be opened or written."""

    code = "store_failure"


class ModelError(TertuliaError):
    """A neural model that cannot be downloaded or loaded."""

    code = "model_unavailable"


class TokenError(TertuliaError):
    """A sign-in token that is expired, unsigned or forged."""

    code = "invalid_token"


class OriginError(TertuliaError):
    """A request from a site that the owner has not allowed."""

    code = "origin_not_allowed"


class NotFoundError(TertuliaError):
    """A turn, photo or file that does not exist, or no longer does."""

    code = "not_found"


class TooLargeError(TertuliaError):
    """A body or a photo over its limit."""

    code = "too_large"


class BusyError(TertuliaError):
    """More work than the server takes at once. `retry_after` is in seconds."""

    code = "overloaded"

    def __init__(self, message: str, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimitError(BusyError):
    """More requests than one client may make."""

    code = "rate_limited"


def installing(extra: str) -> str:
    """Say how to get an optional part."""
    return f'In a clone of Tertulia, run `uv sync --extra {extra}` or `pip install ".[{extra}]"`.'
