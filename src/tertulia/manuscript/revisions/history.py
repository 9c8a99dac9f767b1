"""What the last draft's analysis found, kept in the user's data folder to compare the next one with."""

import logging
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError
from rapidfuzz import fuzz

from tertulia.core.text import from_bytes, to_bytes
from tertulia.manuscript.cast.cast_file import DeclaredRelation
from tertulia.manuscript.cast.saving import replace_file
from tertulia.manuscript.findings import Alert, AlertCode, Comparison
from tertulia.manuscript.revisions.landmarks import Landmarks
from tertulia.store import data_folder

_SAME_BOOK = 0.3
_SAME_PASSAGE = 75


class _Draft(BaseModel):
    name: str
    digest: str
    landmarks: dict[int, str]
    alerts: list[Alert] = []


class _Record(BaseModel):
    latest: _Draft
    before: _Draft | None = None
    relations: dict[str, dict[int, str]] = {}
    """For each relation written with no landmarks, those that its chapters had when it was first seen."""


class History:
    """The draft before is the text last seen under this name or, for a new name, the folder's latest of this book."""

    def __init__(self, path: Path, text: str, landmarks: Landmarks) -> None:
        folder = data_folder() / "drafts" / _digest(os.fsencode(path.absolute().parent.resolve()))
        self._file, self._landmarks = folder / f"{_digest(os.fsencode(path.name))}.json", landmarks
        name = from_bytes(os.fsencode(path.name))
        draft = _Draft(name=name, digest=_digest(to_bytes(text)), landmarks=landmarks.of_chapters)
        own = _read(self._file)
        if own and own.latest.digest == draft.digest:
            self._record = own
            return
        others = sorted(folder.glob("*.json"), key=lambda it: (it == self._file, it.stat().st_mtime), reverse=True)
        found = (it for it in map(_read, others) if it and landmarks.share_of(it.latest.landmarks) >= _SAME_BOOK)
        last = next(found, None)
        self._record = _Record(
            latest=draft, before=last.latest if last else None, relations=last.relations if last else {}
        )

    def recall(self, entry: DeclaredRelation) -> dict[int, str]:
        return self._record.relations.get(entry.key, {})

    def compare(self, alerts: list[Alert], relations: dict[str, dict[int, str]]) -> Comparison | None:
        """Remember this draft's alerts and its relations' landmarks, and tell how the alerts differ from the last's."""
        record = self._record
        record.latest.alerts, record.relations = alerts, relations or record.relations
        self._save()
        if record.before is None:
            return None
        gone, unchanged = list(record.before.alerts), []
        for alert in alerts:
            closest = max(gone, key=lambda it: _likeness(it, alert), default=None)
            if closest and _likeness(closest, alert) >= _SAME_PASSAGE:
                gone.remove(closest)
                unchanged.append(alert.id)
        return Comparison(record.before.name, [it.id for it in alerts if it.id not in unchanged], unchanged, gone)

    def _save(self) -> None:
        try:
            for folder in reversed(self._file.parents[:3]):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._file.with_suffix(".lock")):
                replace_file(self._file, self._record.model_dump_json().encode())
        except OSError as error:
            logging.getLogger("tertulia").warning(
                f"{self._file.parent}: it cannot be written ({error.strerror}), so the next draft will not be "
                "compared with this one. Set TERTULIA_DATA_DIR to another folder."
            )


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]


def _read(path: Path) -> _Record | None:
    with suppress(OSError, ValidationError):
        return _Record.model_validate_json(path.read_bytes())
    return None


def _likeness(old: Alert, new: Alert) -> float:
    """An alert is the same through a light rewriting of its passage, or the renaming of one of its pair."""
    shared = set(old.character_ids) & set(new.character_ids)
    if old.code != new.code or not shared:
        return 0
    is_about_whole_book = old.code == AlertCode.ONE_SIDED and len(shared) == 2
    return 100 if is_about_whole_book else fuzz.ratio(old.quote.text, new.quote.text)
