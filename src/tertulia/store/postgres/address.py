"""A `postgresql://` URL: reading it, naming it without its password, and making the database that it names."""

from contextlib import suppress

import psycopg
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tertulia.core.errors import StoreError

_DEFAULTS = {
    "application_name": "tertulia",
    "connect_timeout": 5,
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 30_000,
}
"""A server that has vanished is given up on, where the system would wait for many minutes."""


class Address:
    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            given = None
        # With a bare @ or / in a password, part of it is read as the host or the database, which messages repeat.
        if given is None or any("@" in str(given.get(part)) for part in ("host", "port", "dbname")):
            raise StoreError(
                "The database URL cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
                "with a password's @, / and % as %40, %2F and %25."
            )
        self._database = str(given.get("dbname") or "")
        self.conninfo = make_conninfo("", **{**_DEFAULTS, **given, "client_encoding": "UTF8"})  # type: ignore[arg-type]
        self.name = (
            f"postgresql://{given.get('host', '')}{':' * ('port' in given)}{given.get('port', '')}/{self._database}"
        )

    def create_database(self) -> None:
        """Make the database, if the server answers and this user may. Otherwise connecting gives the reason."""
        statement = sql.SQL("CREATE DATABASE {} ENCODING 'UTF8' TEMPLATE template0")
        with suppress(psycopg.Error), psycopg.connect(self.conninfo, dbname="postgres", autocommit=True) as server:
            server.execute(statement.format(sql.Identifier(self._database)))
