"""Staff who sign in with a password, and the invitations by which they get one."""

import math
import secrets
import time
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from tertulia.core.errors import RateLimitError
from tertulia.server.identity import Identity
from tertulia.server.limits import RateLimit
from tertulia.server.panel.access import Refusal, digest
from tertulia.server.service import Service
from tertulia.store import Store
from tertulia.store.panel.rows import Pass, PassKind

SHORTEST_PASSWORD, LONGEST_NAME = 10, 200
INVITATION_DAYS = 7

_TRIES_AN_ADDRESS, _TRIES_A_USER = 10, 30
"""A minute. One address alone cannot lock a user out."""
_FEWEST_DIFFERENT_CHARACTERS = 5
_HASHER = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)
"""Argon2id at OWASP's parameters, which leave a small server's other cores to turns."""


def user_named(typed: str) -> str:
    """Return a name as it is stored: phones capitalise what is typed."""
    return unicodedata.normalize("NFC", " ".join(typed.split())).lower()


def is_a_name(user: str) -> bool:
    return user.isprintable() and 0 < len(user) <= LONGEST_NAME


def holders(store: Store, kind: PassKind = "password") -> dict[str, Pass]:
    """Return by user those who have a password, or an invitation."""
    return {it.user or "": it for it in store.custody.passes(kind, time.time()).values()}


def password_problem(password: str, user: str) -> str | None:
    """Return the key of what is wrong with a new password."""
    if len(password) < SHORTEST_PASSWORD:
        return "short_password"
    is_obvious = len(set(password)) < _FEWEST_DIFFERENT_CHARACTERS or password.isdigit() or password.lower() == user
    return "weak_password" if is_obvious else None


def set_password(store: Store, identity: Identity, password: str) -> None:
    """Whoever knew the old password, or has an invitation to this name, is signed out."""
    hashed = _HASHER.hash(_normal(password))
    store.custody.revoke(identity.user or "")
    store.custody.add_pass("password", hashed, Pass(identity.role, identity.user, math.inf))


def count_attempt(store: Store, address: str, user: str) -> None:
    try:
        RateLimit(store).spend(("password from", address), _TRIES_AN_ADDRESS)
        RateLimit(store).spend(("password of", user), _TRIES_A_USER)
    except RateLimitError:
        raise Refusal(429, "many_tries") from None


def member_with(store: Store, user: str, password: str) -> Identity | None:
    """An unknown name takes as long to refuse as a wrong password."""
    members = {it.user: (hashed, it.role) for hashed, it in store.custody.passes("password", time.time()).items()}
    hashed, role = members.get(user, (_nobodys_hash(), None))
    try:
        _HASHER.verify(hashed, _normal(password))
    except VerificationError:
        return None
    return Identity(role, user) if role else None


def invite(service: Service, identity: Identity) -> str:
    """Return the path of a link by which someone chooses a password. It voids their earlier one."""
    code, until = secrets.token_urlsafe(24), time.time() + INVITATION_DAYS * 86_400
    holder = Pass(identity.role, identity.user, until)
    service.store.custody.add_pass("invitation", digest(service.token_key, code), holder)
    return f"/admin/invitation?code={code}"


def invited(service: Service, code: str, *, use_up: bool = False) -> Identity:
    custody = service.store.custody
    find = custody.take_pass if use_up else custody.find_pass
    if not (holder := find("invitation", digest(service.token_key, code), time.time())):
        raise Refusal(401, "used_link")
    return Identity(holder.role, holder.user)


def _normal(password: str) -> str:
    """One keyboard sends «ñ» as a letter, and another as two characters."""
    return unicodedata.normalize("NFKC", password)


@cache
def _nobodys_hash() -> str:
    return _HASHER.hash(secrets.token_hex())
