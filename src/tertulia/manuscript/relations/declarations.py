"""Apply the cast file to a manuscript: its relations, corrected speakers and intentional marks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rapidfuzz import process

from tertulia.core.errors import SettingsError
from tertulia.manuscript.cast.cast_file import CastFile, IntentionalMark
from tertulia.manuscript.cast.people import Cast, Person
from tertulia.manuscript.findings import Alert, AlertCode, Interaction, Pair, Relation, RelationType
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.speech.speakers import Corrections
from tertulia.manuscript.text.anchors import Passages
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.text.structure import Chapter
from tertulia.manuscript.wording import Notice, notice
from tertulia.spanish.folding import fold
from tertulia.spanish.words import words

_QUOTED = 60


@dataclass(slots=True)
class Declarations:
    """What no longer fits the manuscript becomes a notice, and stays in the file."""

    file: CastFile
    path: Path
    cast: Cast
    notices: list[Notice] = field(default_factory=list)

    absent: set[Person] = field(default_factory=set)
    """The declared characters whom the text never names."""

    def check_characters(self, written: set[str]) -> None:
        """`written` has the manuscript's words, folded."""
        for entry in self.file.characters:
            last_words = [word for name in (entry.name, *entry.aliases) for word in words(name)[-1:]]
            if not entry.narrator and written.isdisjoint(last_words):
                self.absent.update(filter(None, [self.cast.find(entry.name)]))
                self._note("absent", name=entry.name)

    def add_known(self, written: set[str]) -> None:
        """Give the cast anyone whom an entry needs and the analysis no longer finds."""
        marked = {name for entry in self.file.intentional for name in entry.between or ()}
        needed: set[str | None] = {name for entry in self.file.relations for name in entry.between}
        needed |= {name for entry in self.file.speakers for name in (entry.speaker, entry.addressee)}
        for name in self.file.known_names:
            if name in needed and self.cast.find(name) is None:
                self.cast.people.append(Person(name, aliases=[name], is_role=name.split()[-1].islower()))
            is_written = self.cast.find(name) is self.cast.narrator or not written.isdisjoint(words(name)[-1:])
            if name in needed | marked and not is_written and not self._is_declared(name):
                self.absent.update(filter(None, [self.cast.find(name)]))
                self._note("absent", name=name)

    def _is_declared(self, name: str) -> bool:
        return any(fold(name) in map(fold, (entry.name, *entry.aliases)) for entry in self.file.characters)

    def corrections(self, script: Script) -> Corrections:
        if not self.file.speakers:
            return {}
        turns = Passages(script.text, [(turn.start, turn.end) for turn in script.turns])
        found = {}
        for entry in self.file.speakers:
            if (index := turns.find(entry)) is None:
                self._note("lost_correction", quote=entry.quote[:_QUOTED])
            else:
                addressee = self._person(entry.addressee, "speakers") if entry.addressee else None
                found[script.turns[index]] = self._person(entry.speaker, "speakers"), addressee
        return found

    def relations(
        self, ids: Mapping[Person, str], chapters: list[Chapter], spans: Mapping[str, tuple[int | None, int | None]]
    ) -> Iterator[Relation]:
        """`spans` has the chapters of each entry in this draft."""
        for number, entry in enumerate(self.file.relations, 1):
            place = f"relations, entry {number}"
            one, other = (self._person(name, place) for name in entry.between)
            if one is other:
                raise SettingsError(notice("same_person", file=self.path, number=number, name=one.name))
            first, last = spans[entry.key]
            for old, new in {(entry.from_chapter, first), (entry.to_chapter, last)}:
                if old != new:
                    self._note("renumbered", one=one.name, other=other.name, old=old, new=new)
            if (first or 0) > chapters[-1].number:
                self._note("late_relation", number=number, first=first, last=chapters[-1].number)
            yield Relation(ids[one], ids[other], entry.type, "declared", first, last)

    def denied(self, ids: Mapping[Person, str]) -> set[tuple[Pair, RelationType]]:
        """Return the relations that the editor says do not hold, whatever the text seems to state."""
        return {
            (frozenset(ids[person] for person in map(self.cast.find, entry.between) if person), entry.type)
            for entry in self.file.not_relations
        }

    def mark(self, text: str, interactions: list[Interaction], alerts: list[Alert], ids: Mapping[Person, str]) -> None:
        """Flag what the editor called intentional. An alert is so too once all its interactions are."""
        active = {key for interaction in interactions for key in interaction.pair} if self.file.intentional else set()
        names = {key: person.aliases for person, key in ids.items()}
        for entry in self.file.intentional:
            people = [self.cast.find(name) for name in entry.between or ()]
            # Someone who no longer deals with anybody may have been renamed, so the passage and the other decide.
            pair: Pair = frozenset(ids[person] for person in people if person) & active
            candidates = [item for item in interactions if pair <= item.pair]
            others = {key for item in candidates for key in item.pair} if len(pair) < len(people) else set()
            renamed = [*(entry.between or ()), *(name for key in others for name in names[key])] if others else []
            if not _apply(entry, _passages(text, candidates, renamed), candidates, alerts, pair):
                self._note_unmarked(entry, text, interactions, ids)
        by_id = {interaction.id: interaction for interaction in interactions}
        for alert in alerts:
            members = [by_id[key] for key in alert.interaction_ids]
            if not alert.intentional and all(member.intentional for member in members):
                alert.intentional, alert.note = True, members[0].coherence_note
            for member in members if alert.intentional and alert.severity == "warning" else ():
                _excuse(member, alert.note)

    def _note_unmarked(
        self, entry: IntentionalMark, text: str, interactions: list[Interaction], ids: Mapping[Person, str]
    ) -> None:
        if (index := _passages(text, interactions).find(entry)) is None:
            self._note("lost_mark", quote=entry.quote[:_QUOTED])
            return
        first, second = (person.name for person, key in ids.items() if key in interactions[index].pair)
        one, other = entry.between or ("?", "?")
        self._note("other_pair", quote=entry.quote[:_QUOTED], one=one, other=other, first=first, second=second)

    def _person(self, name: str, place: str) -> Person:
        if person := self.cast.find(name):
            return person
        known = [alias for person in self.cast.people for alias in person.aliases]
        close = process.extractOne(name, known, processor=fold, score_cutoff=70)
        key = "misspelt_name" if close else "unknown_name"
        raise SettingsError(notice(key, file=self.path, place=place, name=name, close=close and close[0]))

    def _note(self, key: str, **values: object) -> None:
        self.notices.append(notice(key, file=self.path.name, **values))


def _passages(text: str, interactions: list[Interaction], names: Iterable[str] = ()) -> Passages:
    return Passages(text, [(item.start_char, item.end_char) for item in interactions], names)


def _apply(
    entry: IntentionalMark, passages: Passages, candidates: list[Interaction], alerts: list[Alert], pair: Pair
) -> bool:
    if entry.code == AlertCode.ONE_SIDED and len(pair) == 2:
        # This alert is about the whole book, so the mark does not hang on any passage.
        marked = candidates
    else:
        index = passages.find(entry)
        marked = [] if index is None else [candidates[index]]
    keys = {interaction.id for interaction in marked}
    for alert in alerts:
        if alert.code == entry.code and not keys.isdisjoint(alert.interaction_ids):
            alert.intentional, alert.note = True, entry.note
    for interaction in marked if entry.code is None else ():
        _excuse(interaction, entry.note)
    return bool(marked)


def _excuse(interaction: Interaction, note: str) -> None:
    interaction.intentional, interaction.coherence_note = True, note or say("intentional")
