"""`tertulia token`."""

import os
import secrets
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from tertulia.cli.options import Database, Role, location
from tertulia.core.errors import SettingsError


def token(
    role: Role,
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]", help="The content being served. TERTULIA_SECRET replaces it.", parser=location
        ),
    ] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="Who signs in. Default: a new name.")] = None,
    hours: Annotated[int, typer.Option(metavar="N", min=1, max=87_600, help="How long it is valid.")] = 12,
    db: Database = None,
) -> None:
    """Print a sign-in token, to send as `Authorization: Bearer TOKEN`."""
    from tertulia.server.identity import Identity, issue_token, owners_key

    identity = Identity(role, user or f"user-{secrets.token_hex(4)}")
    print(issue_token(identity, owners_key() or _generated_key(path, db), 3600 * hours))


def _generated_key(path: Path | None, database: str | None) -> str:
    from tertulia.content.sync import check_exists
    from tertulia.store import open_store

    if path:
        check_exists(path)
    elif not (database or os.environ.get("TERTULIA_DB")):
        raise SettingsError("There is no key to sign with. Give the PATH that is served, or set TERTULIA_SECRET.")
    with closing(open_store(path, database)) as store:
        return store.secret()
