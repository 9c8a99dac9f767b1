"""A tagged message in its conversation: what the commands of each reading are made from."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from tertulia.core.records import DOCUMENTS, Collection
from tertulia.dialogue.commands import Asked, Ref, Wanted
from tertulia.dialogue.move import Turn
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.frequency import commonness
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.verbs import may_be_verb
from tertulia.spanish.words import STOP_WORDS, stem, words
from tertulia.understanding.linking.evoking import evoked_hints
from tertulia.understanding.linking.hints import hints_of, merged
from tertulia.understanding.linking.implying import implied_hints
from tertulia.understanding.linking.lenience import leniently
from tertulia.understanding.linking.party import bounds_for_whom
from tertulia.understanding.linking.phrases import FIGURES, ORDERS, Phrase, phrases_of
from tertulia.understanding.linking.references import reference
from tertulia.understanding.linking.values import opens_titles
from tertulia.understanding.linking.wanting import Linker
from tertulia.understanding.repairs import Repairs
from tertulia.understanding.tagging.tags import Span, Tagging

ONE_CLAUSE = 6
_COUNTED, _MAY_COUNT, _EVERYDAY = 0.7, 0.3, 5.3
_SEEKING = ("find", "refine", "describe", "remedy", "advise")
_LOOSE_ROLES = ("need", "question", "problem", "place")


@dataclass(frozen=True)
class Message:
    tagging: Tagging
    turn: Turn

    def chance(self, *acts: str) -> float:
        """Return the chance that it has one of these acts."""
        return self.tagging.chance(*acts)

    @cached_property
    def text(self) -> str:
        return expand_chat(self.tagging.text)

    @cached_property
    def words(self) -> list[str]:
        return words(self.text)

    @property
    def is_a_question(self) -> bool:
        return "?" in self.text or "¿" in self.text

    @property
    def is_denied(self) -> bool:
        """Whether it is one short clause that opens with a "no", and so says what is not wanted."""
        return self.words[:1] == ["no"] and len(self.words) <= ONE_CLAUSE and "," not in self.text

    @property
    def goes_on(self) -> bool:
        """Whether it opens with "y", as one that leans on the last does."""
        return self.words[:1] == ["y"]

    @cached_property
    def counts(self) -> float:
        """The chance that it asks how many records there are, as "cuántos" before a name for them does."""
        if self.asks_how_many_are_left:
            return 0
        vocabulary = self.linker.vocabulary
        counted = [noun for word, noun in pairwise(self.words) if word in ("cuantos", "cuantas")]
        are_records = any(vocabulary.is_generic(it) or opens_titles(vocabulary.forms(it)) for it in counted)
        return max(self.chance("count"), _COUNTED * (are_records and not self.turn.selected))

    @cached_property
    def asks_how_many_are_left(self) -> bool:
        """Of one product under discussion, "¿cuántos quedan?" asks for its stock and counts no list."""
        is_of_one = len({it.group or it.id for it in self.turn.in_view}) == 1 and not self.named.narrows
        is_short = len(self.words) <= ONE_CLAUSE and not self.asked.fields
        return is_of_one and is_short and "quedan" in self.words and self.collection.preset == "shop"

    @property
    def has_an_order(self) -> bool:
        return bool(self.turn.state.basket or self.turn.state.errands)

    @cached_property
    def collection(self) -> Collection:
        """The table that has most of its words, with a tie going to the one under discussion, or else the documents."""
        library, current = self.turn.library, self.turn.catalogue
        if not current or len(library.collections) == 1:
            return current or library.collection(DOCUMENTS)
        said = [stem(word) for it in self.tagging.spans if it.role == "what" for word in words(it.text)]

        def grasp(table: Collection) -> tuple[int, bool]:
            found = [library.words_stemmed(table.name, root) for root in said]
            return sum(bool(forms) + any(it.in_title for it in forms) for forms in found), table is current

        return max(library.collections.values(), key=grasp)

    @cached_property
    def linker(self) -> Linker:
        search = self.turn.state.failed or self.turn.state.search
        is_current = search is not None and search.collection == self.collection.name
        vocabulary = Vocabulary(self.collection, self.turn.library)
        return Linker(vocabulary, search if is_current else None, self.turn.in_view, self.turn.is_staff)

    @cached_property
    def phrases(self) -> list[Phrase]:
        spans = Repairs(self.tagging, self.linker, self.turn.in_view, self.turn.state.listed, self.has_an_order).spans()
        return phrases_of(replace(self.tagging, spans=tuple(spans)))

    @property
    def whole(self) -> Phrase:
        """All of it as a name, for the answer to our own question of which."""
        return Phrase(Span("what", self.tagging.text, 0, len(self.tagging.text)), (), (), "")

    def having(self, *roles: str) -> list[Phrase]:
        return [it for it in self.phrases if it.role in roles]

    @property
    def has_a_thing(self) -> bool:
        """Whether it speaks of records outside any question for the pages."""
        questions = [it.span for it in self.having("question")]
        others = [it.span for it in self.having("what", "need", "field", "ref", *FIGURES, *ORDERS, "not", "diet")]
        return any(not any(one.start <= it.start < one.end for one in questions) for it in others)

    def said(self, *roles: str) -> str:
        return " ".join(it.text for it in self.having(*roles))

    @cached_property
    def named(self) -> Wanted:
        """What its spans want, with nothing of its need or its story."""
        named = self.linker.wanted(self.phrases)
        bounded = {it.field for it in named.bounds}
        implied = [it for it in bounds_for_whom(self.text, self.linker.fields) if it.field not in bounded]
        return named.model_copy(update={"bounds": (*named.bounds, *implied)}) if implied else named

    @property
    def has_subject(self) -> bool:
        """Whether it says what it is about, or leaves that to the search in force."""
        is_an_edit = self.chance("refine", "sort", "more", "count", "show") > 0.5 and self.named.narrows
        return (
            bool(self.named.missing)
            or is_an_edit
            or any(it.leads or (it.is_topic and not it.cells) for it in self.named.words)
        )

    @cached_property
    def wanted(self) -> Wanted:
        vocabulary, fields = self.linker.vocabulary, self.linker.fields
        roles = {word.start: it.role for it in self.phrases for word in self.tagging.words_in(it.span)}
        taken = {start for start, role in roles.items() if role not in _LOOSE_ROLES}
        story = self._story(taken)
        evoked = evoked_hints(self.tagging, self.named, roles, vocabulary, fields)
        evoked += implied_hints(story, self.named, vocabulary) if story else []
        hints = merged(hints_of(self.tagging, taken, vocabulary, fields, has_subject=self.has_subject), evoked)
        if not (hints or self.named.narrows) and (lacked := self._lacked_use):
            return self.named.model_copy(update={"missing": (*self.named.missing, lacked)})
        need = " ".join([self.said("need", "problem"), *self.named.unknown]).strip()
        return self.named.model_copy(update={"hints": tuple(hints), "need": need, "story": story})

    def _story(self, taken: set[int]) -> str:
        """Return the other words, if any of them tells something. Only a search has one, and no count or extreme."""
        story = expand_chat(" ".join(it.text for it in self.tagging.words if it.start not in taken))
        is_telling = any(word not in STOP_WORDS and commonness(word) < _EVERYDAY for word in words(story))
        is_exact = self.named.order is not None or self.counts >= _MAY_COUNT
        seeks = self.chance(*_SEEKING) >= max(self.tagging.acts.values()) / 2
        return story if is_telling and seeks and not is_exact else ""

    @property
    def _lacked_use(self) -> str:
        """The noun of "algo para tortugas", where that is all that is said and the catalogue never has it."""
        said = [word for it in self.having("need") for word in it.words if word not in STOP_WORDS]
        is_a_noun = len(said) == 1 and not may_be_verb(said[0]) and len(self.words) <= ONE_CLAUSE
        return said[0] if is_a_noun and not self.linker.vocabulary.forms(said[0]) else ""

    @cached_property
    def asked(self) -> Asked:
        return self.linker.asked(self.phrases)

    @cached_property
    def pointed(self) -> Ref:
        """What it points at, by place or by pronoun."""
        return reference(self.phrases)

    @cached_property
    def ref(self) -> Ref:
        """The records that it is about: those it points at, or else those it names."""
        is_named = (self.named.narrows or self.named.order or self.named.missing) and not self.pointed.places
        named = leniently(self.named) if self.turn.in_view and self.chance("show") > 0.5 else self.named
        return self.pointed.model_copy(update={"named": named if is_named else None, "described": self._described})

    @property
    def _described(self) -> Wanted | None:
        """What singles out one of a list by a clause: "el que habla", "la de Portugal"."""
        clauses = [it.text for it in self.having("what", "need") if it.singles_out]
        if not clauses or not self.turn.state.listed or self.pointed.places:
            return None
        return self.wanted.model_copy(update={"need": " ".join(clauses)})
