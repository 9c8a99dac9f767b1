"""An editor's changes to the cast file. Each is checked, then written whole under a lock, so that none is lost.

Every function takes the analysis that the editor is looking at, and raises `InputError` for an id that is not in it or
`SettingsError` for a cast file that cannot be read or written. Analyse again to see the effect.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from tertulia.core.errors import InputError, SettingsError
from tertulia.manuscript.cast.cast_file import (
    Anchor,
    CastFile,
    DeclaredCharacter,
    DeclaredRelation,
    IntentionalMark,
    SpeakerCorrection,
    read_cast_file,
)
from tertulia.manuscript.cast.saving import editing, locked, replace_file
from tertulia.manuscript.findings import Alert, AlertCode, Analysis, Character, Interaction, RelationType
from tertulia.manuscript.revisions.landmarks import Landmarks
from tertulia.manuscript.revisions.neighbours import landmarks_of_owner
from tertulia.manuscript.text.anchors import Passages, anchor_at
from tertulia.manuscript.wording import notice
from tertulia.spanish.folding import fold

_Found = TypeVar("_Found", Alert, Interaction, Character)


def mark_intentional(analysis: Analysis, finding_id: str, note: str = "") -> None:
    """Mark an alert or an interaction as intentional. Marking it again replaces the note."""
    code, interactions = _finding(analysis, finding_id)
    main = interactions[0]
    anchor = anchor_at(analysis.text, main.start_char, main.end_char)
    with _editing(analysis) as file:
        between = _declare(file, analysis, main.initiator_id), _declare(file, analysis, main.receiver_id)
        file.intentional = list(_other_marks(file, analysis, code, interactions))
        file.intentional.append(IntentionalMark(**anchor.model_dump(), code=code, between=between, note=note))


def unmark_intentional(analysis: Analysis, finding_id: str) -> None:
    code, interactions = _finding(analysis, finding_id)
    with _editing(analysis) as file:
        for marked in {code, None}:
            file.intentional = list(_other_marks(file, analysis, marked, interactions))


def correct_speaker(analysis: Analysis, start_char: int, speaker_id: str, addressee_id: str | None = None) -> None:
    """Say who speaks the speech that starts at an offset. The turns around it are attributed in that light."""
    if speaker_id == addressee_id:
        raise InputError("the speaker and the addressee are the same character. Leave the addressee out.")
    with _editing(analysis) as file:
        anchor = _drop_correction(file, analysis, start_char)
        speaker = _declare(file, analysis, speaker_id)
        addressee = _declare(file, analysis, addressee_id) if addressee_id else None
        file.speakers.append(SpeakerCorrection(**anchor.model_dump(), speaker=speaker, addressee=addressee))


def remove_correction(analysis: Analysis, start_char: int) -> None:
    with _editing(analysis) as file:
        _drop_correction(file, analysis, start_char)


def declare_relation(
    analysis: Analysis,
    between: tuple[str, str],
    kind: RelationType,
    from_chapter: int | None = None,
    to_chapter: int | None = None,
) -> None:
    """Declare a relation between two ids, or accept a suggested one. Their other kinds of relation stay."""
    if between[0] == between[1]:
        raise InputError("a relation needs two different characters.")
    with _editing(analysis) as file:
        names = _declare(file, analysis, between[0]), _declare(file, analysis, between[1])
        file.relations = _other_relations(file.relations, analysis, between, from_chapter, kind)
        file.relations.append(
            DeclaredRelation(between=names, type=kind, from_chapter=from_chapter, to_chapter=to_chapter)
        )


def remove_relation(
    analysis: Analysis, between: tuple[str, str], from_chapter: int | None = None, kind: RelationType | None = None
) -> None:
    """Remove the declared relations of a pair that start in a chapter, or only the one of a `kind`."""
    with _editing(analysis) as file:
        file.relations = _other_relations(file.relations, analysis, between, from_chapter, kind)


def deny_relation(analysis: Analysis, between: tuple[str, str], kind: RelationType) -> None:
    """Say that a stated or suggested relation does not hold."""
    with _editing(analysis) as file:
        names = _declare(file, analysis, between[0]), _declare(file, analysis, between[1])
        file.not_relations = _other_relations(file.not_relations, analysis, between, None, kind)
        file.not_relations.append(DeclaredRelation(between=names, type=kind))


def set_character(analysis: Analysis, name: str, aliases: Sequence[str] = (), *, narrator: bool = False) -> None:
    """Add a character, or set one's aliases. Naming another character among them makes the two one person."""
    with _editing(analysis) as file:
        _set_character(file, name, aliases, narrator)


def change_character(
    analysis: Analysis, character_id: str, name: str, aliases: Sequence[str], *, narrator: bool = False
) -> None:
    """As `set_character`, for one who may get a new name. Their relations, marks and speeches follow them."""
    character, labels = _by_id(analysis.characters, character_id), _labels(analysis, character_id)
    if name != character.name and character.name in analysis.text:
        aliases = [character.name, *aliases]

    def renamed(label: str) -> str:
        return name if fold(label) in labels else label

    with _editing(analysis) as file:
        for entry in file.characters:
            entry.name = name if fold(entry.name) == fold(character.name) else entry.name
        for relation in (*file.relations, *file.not_relations):
            relation.between = renamed(relation.between[0]), renamed(relation.between[1])
        for mark in file.intentional:
            mark.between = mark.between and (renamed(mark.between[0]), renamed(mark.between[1]))
        for speech in file.speakers:
            speech.speaker, speech.addressee = renamed(speech.speaker), speech.addressee and renamed(speech.addressee)
        _set_character(file, name, [alias for alias in aliases if alias != name], narrator)
        entry = file.characters[-1]
        kept = {fold(label) for label in (name, *entry.aliases)}
        entry.not_aliases += [alias for alias in character.aliases if fold(alias) not in kept]


def remove_character(analysis: Analysis, character_id: str) -> None:
    """Say that a name is nobody in the story, such as a place that was taken for a person."""
    character, labels = _by_id(analysis.characters, character_id), _labels(analysis, character_id)
    with _editing(analysis) as file:
        used = [name for relation in file.relations for name in relation.between]
        used += [name for entry in file.speakers for name in (entry.speaker, entry.addressee or "")]
        if labels.intersection(map(fold, used)):
            raise InputError(notice("in_use", name=character.name))
        file.characters = [entry for entry in file.characters if fold(entry.name) not in labels]
        file.not_characters = list(dict.fromkeys([*file.not_characters, character.name, *character.aliases]))


def restore_names(analysis: Analysis, names: Iterable[str]) -> None:
    """Let names that were removed be characters again."""
    restored = set(map(fold, names))
    with _editing(analysis) as file:
        file.not_characters = [name for name in file.not_characters if fold(name) not in restored]


def adopt_cast(analysis: Analysis) -> None:
    """Copy the cast file that was offered, which stays as it is for its own draft."""
    if analysis.offered_cast is None or analysis.cast_path.exists():
        raise InputError(notice("no_offer"))
    offered = read_cast_file(analysis.offered_cast)
    owner = landmarks_of_owner(analysis.offered_cast, analysis.path)
    for entry in offered.relations:
        entry.landmarks = entry.landmarks or (owner.of_relation(entry) if owner else {})
    with editing(analysis.cast_path) as file:
        for section, entries in offered:
            getattr(file, section).extend(entries)


def saved(analysis: Analysis) -> bytes | None:
    """Return the cast file as it is now, if there is one, for `revert`."""
    try:
        return analysis.cast_path.read_bytes() if analysis.cast_path.exists() else None
    except OSError as error:
        raise SettingsError(f"{analysis.cast_path}: it cannot be read ({error.strerror}).") from error


def revert(analysis: Analysis, before: bytes | None, after: bytes | None) -> None:
    """Undo a change, given what was `saved` on either side of it, unless the file has changed again since."""
    with locked(analysis.cast_path) as path:
        if saved(analysis) != after:
            raise InputError("the cast file has changed since then, and undoing would lose that.")
        if before is None:
            path.unlink(missing_ok=True)
        else:
            replace_file(path, before)


@contextmanager
def _editing(analysis: Analysis) -> Iterator[CastFile]:
    """Yield the cast file with its chapters numbered as in this draft, and save it with their landmarks."""
    with editing(analysis.cast_path) as file:
        for entry in file.relations:
            if entry.key in analysis.renumbered:
                (entry.from_chapter, entry.to_chapter), entry.landmarks = analysis.renumbered[entry.key], {}
        yield file
        if dated := [it for it in file.relations if (it.from_chapter, it.to_chapter) != (None, None)]:
            landmarks = Landmarks(analysis.text, analysis.paragraphs)
            for entry in dated:
                entry.landmarks = entry.landmarks or landmarks.of_relation(entry)


def _set_character(file: CastFile, name: str, aliases: Sequence[str], narrator: bool) -> None:
    labels = {fold(label) for label in (name, *aliases)}
    same = [entry for entry in file.characters if fold(entry.name) in labels]
    inherited = [alias for entry in same if fold(entry.name) != fold(name) for alias in entry.aliases]
    file.characters = [entry for entry in file.characters if entry not in same]
    for entry in file.characters:
        entry.aliases = [alias for alias in entry.aliases if fold(alias) not in labels]
        entry.narrator &= not narrator
    gender = next((entry.gender for entry in same if entry.gender), None)
    merged = list(dict.fromkeys([*aliases, *inherited]))
    refused = [alias for entry in same for alias in entry.not_aliases if fold(alias) not in labels]
    file.characters.append(
        DeclaredCharacter(name=name, aliases=merged, not_aliases=refused, narrator=narrator, gender=gender)
    )
    file.not_characters = [label for label in file.not_characters if fold(label) not in labels]
    for relation in file.relations:
        if {fold(party) for party in relation.between} <= labels | set(map(fold, inherited)):
            raise InputError(notice("related", one=relation.between[0], other=relation.between[1]))


def _drop_correction(file: CastFile, analysis: Analysis, start_char: int) -> Anchor:
    """Remove any correction of a speech, and return the speech's anchor."""
    spans = [(speech.start_char, speech.end_char) for speech in analysis.speeches]
    index = next((index for index, (start, _) in enumerate(spans) if start == start_char), None)
    if index is None:
        raise InputError(notice("no_speech", start=start_char))
    passages = Passages(analysis.text, spans)
    file.speakers = [entry for entry in file.speakers if passages.find(entry) != index]
    return anchor_at(analysis.text, *spans[index])


def _by_id(items: Iterable[_Found], key: str) -> _Found:
    for item in items:
        if item.id == key:
            return item
    raise InputError(f'"{key}" is not in this analysis. Analyse the manuscript again.')


def _finding(analysis: Analysis, key: str) -> tuple[AlertCode | None, list[Interaction]]:
    alert = next((alert for alert in analysis.alerts if alert.id == key), None)
    keys = alert.interaction_ids if alert else [key]
    return alert.code if alert else None, [_by_id(analysis.interactions, member) for member in keys]


def _labels(analysis: Analysis, character_id: str) -> set[str]:
    character = _by_id(analysis.characters, character_id)
    return {fold(label) for label in (character.name, *character.aliases)}


def _declare(file: CastFile, analysis: Analysis, character_id: str) -> str:
    """Return a character's name, listing it in the file so that it stays valid whatever happens to the manuscript."""
    character = _by_id(analysis.characters, character_id)
    if not any(fold(character.name) in map(fold, (entry.name, *entry.aliases)) for entry in file.characters):
        file.known_names = list(dict.fromkeys([*file.known_names, character.name]))
    return character.name


def _other_marks(
    file: CastFile, analysis: Analysis, code: AlertCode | None, interactions: list[Interaction]
) -> Iterator[IntentionalMark]:
    pair = interactions[0].pair
    labels = {label for key in pair for label in _labels(analysis, key)}
    shared = [interaction for interaction in analysis.interactions if interaction.pair == pair]
    spans = [(item.start_char, item.end_char) for item in shared]
    passages = Passages(analysis.text, spans)
    active = {key for interaction in analysis.interactions for key in interaction.pair}
    in_use = {label for key in active for label in _labels(analysis, key)}
    names = [name for it in analysis.characters if it.id in pair for name in (it.name, *it.aliases)]
    for mark in file.intentional:
        # A name that deals with nobody any more may be a former name of one of the pair.
        former = [name for name in mark.between or () if fold(name) not in in_use]
        index = (Passages(analysis.text, spans, [*former, *names]) if former else passages).find(mark)
        is_here = (code == AlertCode.ONE_SIDED and not former) or (index is not None and shared[index] in interactions)
        is_theirs = all(name in former or fold(name) in labels for name in mark.between or ())
        if not (is_here and mark.code == code and is_theirs):
            yield mark


def _other_relations(
    entries: list[DeclaredRelation],
    analysis: Analysis,
    between: tuple[str, str],
    from_chapter: int | None,
    kind: RelationType | None,
) -> list[DeclaredRelation]:
    labels = _labels(analysis, between[0]) | _labels(analysis, between[1])
    return [
        entry
        for entry in entries
        if entry.from_chapter != from_chapter
        or kind not in (None, entry.type)
        or not labels.issuperset(map(fold, entry.between))
    ]
