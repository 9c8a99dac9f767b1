"""The cast files and drafts that lie in a manuscript's folder."""

from contextlib import suppress
from pathlib import Path

from tertulia.core.errors import ContentError, SettingsError
from tertulia.manuscript.cast.cast_file import CastFile, read_cast_file
from tertulia.manuscript.revisions.landmarks import Landmarks
from tertulia.manuscript.text.reading import read_manuscript
from tertulia.manuscript.text.structure import find_structure

_CAST = ".cast.yaml"
_FORMATS = (".docx", ".md", ".txt", ".epub")


def offered_cast(manuscript: Path, text: str) -> Path | None:
    """Return the latest cast file beside a manuscript that is about its people, and so not another book's."""
    fitting = []
    for path in manuscript.parent.glob(f"*{_CAST}"):
        with suppress(SettingsError, OSError):
            names = _names(read_cast_file(path))
            if sum(name in text for name in names) > len(names) / 2:
                fitting.append((path.stat().st_mtime, path))
    return max(fitting)[1] if fitting else None


def _names(file: CastFile) -> set[str]:
    names = {*file.known_names, *file.not_characters, *(entry.name for entry in file.characters)}
    names |= {name for entry in file.relations for name in entry.between}
    names |= {name for entry in file.intentional for name in entry.between or ()}
    return names | {entry.speaker for entry in file.speakers}


def landmarks_of_owner(cast: Path, manuscript: Path) -> Landmarks | None:
    """Return the landmarks of the draft that a cast file is named after, if that is another and can be read."""
    stem = cast.name.removesuffix(_CAST)
    for suffix in _FORMATS if stem != manuscript.stem else ():
        with suppress(ContentError):
            text, levels = read_manuscript(cast.with_name(stem + suffix))
            return Landmarks(text, find_structure(text, levels)[1])
    return None
