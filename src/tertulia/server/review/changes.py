"""The changes that the page may ask for. Each refuses in Spanish what an editor could get wrong."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, Field

from tertulia.core.errors import InputError
from tertulia.manuscript import Analysis, edits
from tertulia.manuscript.findings import Character, RelationType
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.wording import word
from tertulia.server.review.workbench import Snapshot
from tertulia.spanish.folding import fold


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


_Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
_Chapter = Annotated[int, Field(ge=0, le=100_000)]


class Mark(BaseModel):
    action: Literal["mark", "unmark"]
    id: str
    note: Annotated[str, Field(max_length=2_000), AfterValidator(_one_line)] = ""

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        _require(any(self.id == it.id for found in (analysis.alerts, analysis.interactions) for it in found), "stale")
        if self.action == "mark":
            edits.mark_intentional(analysis, self.id, self.note)
        else:
            edits.unmark_intentional(analysis, self.id)


class Speaker(BaseModel):
    """With no `speaker_id`, it removes the correction."""

    action: Literal["speaker"]
    text_revision: int
    start_char: int
    speaker_id: str | None = None
    addressee_id: str | None = None

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        _require(self.text_revision == snapshot.text_revision, "stale")
        if self.speaker_id is None:
            edits.remove_correction(analysis, self.start_char)
        else:
            _characters(analysis, self.speaker_id, *filter(None, [self.addressee_id]))
            edits.correct_speaker(analysis, self.start_char, self.speaker_id, self.addressee_id)


class Declared(BaseModel):
    """What tells a declared relation from the others."""

    between: tuple[str, str]
    from_chapter: _Chapter | None = None


class Relate(Declared):
    action: Literal["relate"]
    type: RelationType
    to_chapter: _Chapter | None = None
    replaces: Declared | None = None

    def apply(self, snapshot: Snapshot) -> None:
        analysis, old = snapshot.analysis, self.replaces
        _characters(analysis, *self.between)
        _require(self.to_chapter is None or self.to_chapter >= (self.from_chapter or 0), "backwards")
        if old:
            _characters(analysis, *old.between)
        edits.declare_relation(analysis, self.between, self.type, self.from_chapter, self.to_chapter)
        if old and ({*old.between}, old.from_chapter) != ({*self.between}, self.from_chapter):
            edits.remove_relation(analysis, old.between, old.from_chapter)


class Unrelate(Declared):
    action: Literal["unrelate"]

    def apply(self, snapshot: Snapshot) -> None:
        _characters(snapshot.analysis, *self.between)
        edits.remove_relation(snapshot.analysis, self.between, self.from_chapter)


class SetCharacter(BaseModel):
    """With no `id`, it adds one."""

    action: Literal["character"]
    id: str | None = None
    name: _Name
    aliases: list[_Name] = Field(default=[], max_length=200)
    narrator: bool = False

    def apply(self, snapshot: Snapshot) -> None:
        analysis, aliases = snapshot.analysis, list(filter(None, self.aliases))
        _require(any(map(str.isalnum, self.name)), "no_name")
        labels = {fold(label) for label in (self.name, *aliases)}
        for other in analysis.characters:
            is_taken = fold(other.name) == fold(self.name) or (other.declared and fold(other.name) in labels)
            _require(other.id == self.id or not is_taken, "name_taken", name=other.name)
        if self.id is None:
            edits.set_character(analysis, self.name, aliases, narrator=self.narrator)
        else:
            _characters(analysis, self.id)
            edits.change_character(analysis, self.id, self.name, aliases, narrator=self.narrator)


class Merge(BaseModel):
    action: Literal["merge"]
    id: str
    into: str

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        one, kept = _characters(analysis, self.id, self.into)
        pair = {one.id, kept.id}
        _require(not any(it.pair == pair and it.source == "declared" for it in analysis.relations), "related")
        names = [name for name in (one.name, *one.aliases) if one.declared or name != say("narrator")]
        narrator = one.narrator or kept.narrator
        edits.change_character(analysis, kept.id, kept.name, [*kept.aliases, *names], narrator=narrator)


class Remove(BaseModel):
    action: Literal["remove"]
    id: str

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        [character] = _characters(analysis, self.id)
        _require(not character.narrator, "narrator_stays")
        try:
            edits.remove_character(analysis, self.id)
        except InputError as error:
            raise InputError(word("errors.in_use", name=character.name)) from error


Change: TypeAlias = Mark | Speaker | Relate | Unrelate | SetCharacter | Merge | Remove


def _characters(analysis: Analysis, *ids: str) -> list[Character]:
    by_id = {character.id: character for character in analysis.characters}
    _require(by_id.keys() >= set(ids), "stale")
    _require(len(set(ids)) == len(ids), "same_person")
    return [by_id[key] for key in ids]


def _require(condition: bool, error: str, **values: object) -> None:
    if not condition:
        raise InputError(word(f"errors.{error}", **values))
