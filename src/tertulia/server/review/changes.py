"""The changes that the page may ask for. Each refuses in Spanish what an editor could get wrong."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, Field

from tertulia.core.errors import InputError
from tertulia.manuscript import Analysis, edits
from tertulia.manuscript.findings import Character, Relation, RelationType
from tertulia.manuscript.relations.timeline import are_opposed
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.wording import word
from tertulia.server.review.workbench import Snapshot
from tertulia.spanish.folding import fold


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


_Name = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
_Chapter = Annotated[int, Field(ge=0, le=100_000)]


class Edit(BaseModel):
    def apply(self, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def check(self, before: Analysis, after: Analysis) -> None:
        """Raise `InputError` if the new analysis does not show the change."""


class Mark(Edit):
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


class Speaker(Edit):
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

    def check(self, before: Analysis, after: Analysis) -> None:
        speech = next(it for it in after.speeches if it.start_char == self.start_char)
        _require(self.speaker_id is None or speech.reason == "corrected", "repeated_passage")


class Entry(BaseModel):
    """What tells a relation from the others. With no `type`, it is any that the editor declared."""

    between: tuple[str, str]
    from_chapter: _Chapter | None = None
    type: RelationType | None = None

    def find(self, analysis: Analysis) -> Relation:
        _characters(analysis, *self.between)
        for it in analysis.relations:
            if (it.pair, it.from_chapter) == (frozenset(self.between), self.from_chapter) and self.type in (
                None,
                it.type,
            ):
                return it
        raise InputError(word("errors.stale"))


class Relate(Edit):
    action: Literal["relate"]
    between: tuple[str, str]
    type: RelationType
    from_chapter: _Chapter | None = None
    to_chapter: _Chapter | None = None
    replaces: Entry | None = None

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        _characters(analysis, *self.between)
        _require(self.to_chapter is None or self.to_chapter >= (self.from_chapter or 0), "backwards")
        old = self.replaces.find(analysis) if self.replaces else None
        for it in analysis.relations:
            starts_with_it = it.source == "declared" and (it.pair, it.from_chapter) == (
                frozenset(self.between),
                self.from_chapter,
            )
            _require(it is old or not (starts_with_it and are_opposed(it.type, self.type)), "opposed")
        if old:
            _withdraw(analysis, old)
        edits.declare_relation(analysis, self.between, self.type, self.from_chapter, self.to_chapter)


class Unrelate(Entry, Edit):
    action: Literal["unrelate"]

    def apply(self, snapshot: Snapshot) -> None:
        _withdraw(snapshot.analysis, self.find(snapshot.analysis))


def _withdraw(analysis: Analysis, relation: Relation) -> None:
    between = relation.entity1_id, relation.entity2_id
    if relation.source == "declared":
        edits.remove_relation(analysis, between, relation.from_chapter, relation.type)
    else:
        edits.deny_relation(analysis, between, relation.type)


class SetCharacter(Edit):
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

    def check(self, before: Analysis, after: Analysis) -> None:
        aliases = set(map(fold, self.aliases))
        for other in after.characters:
            _require(other.name == self.name or fold(other.name) not in aliases, "stays_apart", name=other.name)


class Merge(Edit):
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

    def check(self, before: Analysis, after: Analysis) -> None:
        [one] = _characters(before, self.id)
        _require(all(it.name != one.name for it in after.characters), "stays_apart", name=one.name)


class Remove(Edit):
    action: Literal["remove"]
    id: str

    def apply(self, snapshot: Snapshot) -> None:
        analysis = snapshot.analysis
        [character] = _characters(analysis, self.id)
        _require(not character.narrator, "narrator_stays")
        edits.remove_character(analysis, self.id)

    def check(self, before: Analysis, after: Analysis) -> None:
        [one] = _characters(before, self.id)
        _require(all(it.name != one.name for it in after.characters), "stays", name=one.name)


class Restore(Edit):
    action: Literal["restore"]
    names: list[str]

    def apply(self, snapshot: Snapshot) -> None:
        _require(bool(self.names), "none_chosen")
        _require(set(self.names) <= set(snapshot.analysis.removed), "stale")
        edits.restore_names(snapshot.analysis, self.names)


class Adopt(Edit):
    action: Literal["adopt"]

    def apply(self, snapshot: Snapshot) -> None:
        edits.adopt_cast(snapshot.analysis)


Change: TypeAlias = Mark | Speaker | Relate | Unrelate | SetCharacter | Merge | Remove | Restore | Adopt


def _characters(analysis: Analysis, *ids: str) -> list[Character]:
    by_id = {character.id: character for character in analysis.characters}
    _require(by_id.keys() >= set(ids), "stale")
    _require(len(set(ids)) == len(ids), "same_person")
    return [by_id[key] for key in ids]


def _require(condition: bool, error: str, **values: object) -> None:
    if not condition:
        raise InputError(word(f"errors.{error}", **values))
