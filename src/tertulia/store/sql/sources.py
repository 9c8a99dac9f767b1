"""The copies of sources, and their statuses."""

import json
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict

from tertulia.store.rows import FileState, StaffRequest
from tertulia.store.sources import Copy, SourceStatus
from tertulia.store.sql.database import Database
from tertulia.store.sql.panel.dispatch import note_request
from tertulia.store.sql.tables import insert


class SqlSources:
    """Implements `Sources`. Bodies and memos are compressed."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def statuses(self) -> dict[str, SourceStatus]:
        rows = self._database.rows("SELECT url, status, wanted, held_until FROM sources")
        return {
            url: SourceStatus(**json.loads(status) | {"is_wanted": bool(wanted), "held_until": until})
            for url, status, wanted, until in rows
        }

    def hold(self, source: str, holder: str, now: float, until: float) -> bool:
        statement = """INSERT INTO sources VALUES (?, '{}', 0, ?, ?) ON CONFLICT (url)
            DO UPDATE SET holder = excluded.holder, held_until = excluded.held_until
            WHERE sources.holder = excluded.holder OR sources.held_until < ?"""
        return self._database.write(statement, source, holder, until, now, guard="none") > 0

    def report(self, source: str, holder: str, status: SourceStatus, request: StaffRequest | None = None) -> bool:
        statement = "UPDATE sources SET status = ?, held_until = ?, wanted = 0 WHERE url = ? AND holder = ?"
        with self._database.writing("alone" if request else "none") as connection:
            is_held = connection.run(statement, json.dumps(asdict(status)), float(status.held_until), source, holder)
            if is_held and request:
                note_request(connection, request)
        return is_held > 0

    def want(self, source: str) -> None:
        self._database.write("UPDATE sources SET wanted = 1 WHERE url = ?", source, guard="none")

    def copies(self, source: str) -> dict[str, Copy]:
        rows = self._database.rows("SELECT name, digest, url, is_composed FROM copies WHERE source = ?", source)
        return {name: Copy(name, digest, url, bool(is_composed)) for name, digest, url, is_composed in rows}

    def origins(self, keys: Sequence[str]) -> dict[str, tuple[SourceStatus, FileState]]:
        copied = "JOIN copies ON copies.source = sources.url AND copies.name = files.name"
        query = f"""SELECT files.name, status, state FROM files CROSS JOIN sources {copied}
                WHERE live = 1 AND files.name IN ?
            UNION ALL SELECT records.id, status, state FROM records CROSS JOIN files CROSS JOIN sources {copied}
                WHERE files.key = records.file AND live = 1 AND records.id IN ?"""
        return {
            key: (SourceStatus(**json.loads(status)), FileState(**json.loads(state)))
            for key, status, state in self._database.rows(query, keys, keys)
        }

    def body(self, source: str, name: str) -> bytes | None:
        rows = self._database.rows("SELECT body FROM copies WHERE source = ? AND name = ?", source, name)
        return zlib.decompress(rows[0][0]) if rows else None

    def memo(self, source: str, url: str) -> str | None:
        rows = self._database.rows("SELECT memo FROM memos WHERE source = ? AND url = ?", source, url)
        return zlib.decompress(rows[0][0]).decode() if rows else None

    def save(self, source: str, files: Sequence[tuple[Copy, bytes]], memos: Mapping[str, str]) -> None:
        copies = [(source, *copy[:3], int(copy.is_composed), zlib.compress(body)) for copy, body in files]
        noted = [(source, url, zlib.compress(memo.encode())) for url, memo in memos.items()]
        with self._database.writing("none") as connection:
            connection.run("DELETE FROM copies WHERE source = ? AND name IN ?", source, [it.name for it, _ in files])
            connection.run("DELETE FROM memos WHERE source = ? AND url IN ?", source, list(memos))
            insert(connection, "copies", copies)
            insert(connection, "memos", noted)

    def keep_only(self, source: str, names: Collection[str], urls: Collection[str]) -> None:
        with self._database.writing("none") as connection:
            connection.run("DELETE FROM copies WHERE source = ? AND name NOT IN ?", source, list(names))
            connection.run("DELETE FROM memos WHERE source = ? AND url NOT IN ?", source, list(urls))

    def forget(self, source: str) -> None:
        self.keep_only(source, (), ())
        self._database.write("DELETE FROM sources WHERE url = ?", source, guard="none")
