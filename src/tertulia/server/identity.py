"""Who is asking. Only a signed token says so, and only the server's own secret opens a transcript."""

import hmac
import logging
import os
import time
import warnings
from dataclasses import dataclass
from typing import Any

import jwt

from tertulia.core.errors import TokenError

_ALGORITHM = "HS256"
_SAFE_KEY_BYTES = 32
_LONGEST_CLAIM = 200

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Identity:
    """By default, a visitor who has not signed in."""

    role: str = "visitor"
    user: str | None = None

    def __post_init__(self) -> None:
        for claim, value in (("role", self.role), ("sub", "-" if self.user is None else self.user)):
            if not (isinstance(value, str) and value.isprintable() and 0 < len(value) <= _LONGEST_CLAIM):
                raise TokenError(f"The token's {claim} should be text of 1 to {_LONGEST_CLAIM} characters.")


def owners_key() -> str | None:
    """Return the key that the owner shares with the host site, if there is one."""
    key = os.environ.get("TERTULIA_SECRET") or None
    if key and len(key.encode()) < _SAFE_KEY_BYTES:
        logger.warning("TERTULIA_SECRET is short enough to be guessed from a token. Use 32 random characters or more.")
        # PyJWT would say the same, with a line of its source.
        warnings.filterwarnings("ignore", category=jwt.InsecureKeyLengthWarning)
    return key


def issue_token(identity: Identity, key: str, seconds: int) -> str:
    return jwt.encode({"sub": identity.user, "role": identity.role, "exp": int(time.time()) + seconds}, key, _ALGORITHM)


def read_token(token: str, key: str) -> Identity:
    """Return whom a token names. Raise `TokenError` unless it is signed with `key` and has yet to expire."""
    try:
        # Sites number their users, and their clocks run a little ahead of ours.
        claims: dict[str, Any] = jwt.decode(
            token, key, [_ALGORITHM], {"require": ["exp"], "verify_sub": False, "verify_iat": False}
        )
    except jwt.ExpiredSignatureError as error:
        raise TokenError("The token has expired. Sign in again.") from error
    except jwt.PyJWTError as error:
        raise TokenError(
            f"The token is not valid. It should be a JWT signed with this server's secret ({_ALGORITHM}), "
            "with an exp claim and no aud."
        ) from error
    user = claims.get("sub")
    return Identity(claims.get("role") or Identity().role, str(user) if type(user) is int else user)


def expiry_of(token: str) -> int:
    """Return the Unix time at which a token ends, once `read_token` has accepted it."""
    return int(jwt.decode(token, options={"verify_signature": False})["exp"])


def session_secret(session_id: str, key: str) -> str:
    """Return the secret of a session. It is handed out only with an id that the server has just made up."""
    return hmac.new(key.encode(), f"session {session_id}".encode(), "sha256").hexdigest()
