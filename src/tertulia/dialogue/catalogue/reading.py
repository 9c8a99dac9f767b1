"""A message to an edit. The most specific patterns read first, and each consumes what it reads."""

import re
from collections.abc import Iterator, Sequence

from tertulia.core.datafiles import load_data
from tertulia.core.records import Record
from tertulia.core.search import DATE, LEAD, STOCK, Bound, Search, Words
from tertulia.dialogue.catalogue.bounds import BoundReader
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.matching import Matcher
from tertulia.dialogue.catalogue.mentions import MentionReader
from tertulia.dialogue.catalogue.ordering import read_order
from tertulia.dialogue.catalogue.positions import ORDINAL, read_positions
from tertulia.dialogue.catalogue.scanner import TAKEN, Scanner
from tertulia.dialogue.message import Message
from tertulia.search.vocabulary import Vocabulary, keys_of
from tertulia.spanish.measures import UNITS
from tertulia.spanish.quantities import CARDINALS, amounts, write_figures
from tertulia.spanish.spelling import repairs
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, WORD, word_key
from tertulia.store.rows import Match, Selection

_DATA = load_data("dialogue", "edits")
_SPELT = _DATA["spelt"].split()
_RISKY = re.compile(rf"\b(?:{'|'.join([*CARDINALS, ORDINAL, *_DATA['in_titles'].split()])})\b")
_LONGEST_TITLE, _WORDS_SCANNED = 7, 20
_THOUSANDS_OF = re.compile(r"\b(\d{1,2}) mil ([a-zñ]+)")
_BRAND = "brand"


def read_edit(
    message: Message, vocabulary: Vocabulary, search: Search | None, listed: Sequence[Record], *, staff: bool
) -> Edit:
    """Return what `message` asks, given the search in force and the records of the last list."""
    return _Reader(message, vocabulary, search, listed, staff).read()


class _Reader:
    def __init__(
        self, message: Message, vocabulary: Vocabulary, search: Search | None, listed: Sequence[Record], staff: bool
    ) -> None:
        self._vocabulary = vocabulary
        self._search = search
        self._listed = listed
        self._fields = Fields(vocabulary, staff)
        typed = {word_key(word): word for word in WORD.findall(message.core)}
        self._mentions = MentionReader(vocabulary, self._fields, typed, search, staff)
        self._edit = Edit()
        text = self._take_title(message, " ".join(message.folded.replace("¿", " ").replace("¡", " ").split()))
        self._scanner = Scanner(_THOUSANDS_OF.sub(self._count_of, write_figures(WORD.sub(self._respell, text))))

    def read(self) -> Edit:
        scanner, edit = self._scanner, self._edit
        edit.cues = {name for name, pattern in _DATA["cues"].items() if scanner.has(pattern)}
        edit.cues -= {"checks"} if "corrects" in edit.cues else set()
        counts = self._read_acts()
        if self._vocabulary.years and scanner.take(_DATA["undated"]):
            edit.bounds.append(Bound(field=DATE, negated=True))
        if self._search is None:
            # With nothing to take it out of, "sácame los legos" asks to see them.
            scanner.take("sacame")
        self._read_changes_of_mind()
        read_order(scanner, self._fields, self._vocabulary, edit)
        if self._listed or "compare" in edit.acts:
            read_positions(scanner, self._vocabulary, len(self._listed), edit)
        self._skip_how_many()
        BoundReader(scanner, self._fields, self._vocabulary, self._search).read(edit, self._listed)
        self._read_questions(counts)
        if scanner.take(_DATA["more"]):
            edit.acts.add("more")
        scanner.take(_DATA["asides"])
        seeks_a_relative = self._vocabulary.collection.preset == "archive" and scanner.take(_DATA["relative"])
        if edit.positions or "pointer" in edit.acts:
            edit.cues |= {"checks"} if scanner.has(_DATA["cues"]["checks"]) else set()
        self._mentions.read(scanner.text, edit)
        if seeks_a_relative:
            # No part of a name can be let go.
            edit.cues.add("requests")
            edit.missing, edit.unapplied = [*edit.missing, *edit.unapplied], []
        if any(map(self._is_counted, counts)) and not (edit.asks and self._names_a_field(counts)):
            edit.acts.add("count")
        edit.asked = list(dict.fromkeys(edit.asked))
        return edit

    def _count_of(self, found: re.Match[str]) -> str:
        """ "Mil piezas" is no price where titles say "1000 piezas"."""
        written = f"{found[1]}000 {found[2]}"
        return written if self._vocabulary.has_phrase(written) else found[0]

    def _respell(self, found: re.Match[str]) -> str:
        meant = repairs(found[0], _SPELT)
        return meant[0] if meant and not self._vocabulary.forms(found[0]) else found[0]

    def _take_title(self, message: Message, text: str) -> str:
        """Take a title that would be misread as an amount, an order or small talk: "Cien años de soledad"."""
        index, name = self._vocabulary.library.index, self._vocabulary.collection.name
        quoted = re.search(r"[«\"“]([^«»\"“”]{3,200})[»\"”]", text)
        for start, end in [quoted.span(1)] if quoted else _risky_runs(text):
            phrase = " ".join(keys_of(text[start:end]))
            if phrase and index.exists(Selection(name, (Match((phrase,), ("title",)),))):
                self._edit.words.append(Words(text=message.as_typed(text[start:end]), phrases=(phrase,)))
                self._edit.acts.add("title")
                return text[:start] + TAKEN + text[end:]
        return text

    def _read_acts(self) -> list[str]:
        """Return the word after each "cuántos", which only later shows whether records are to be counted."""
        for name, pattern in _DATA["acts"].items():
            for found in self._scanner.find(pattern) if name != "count" else ():
                # "Ford no me gusta" rules Ford out. It is no complaint about the results.
                before = self._scanner.ending_at(found.start(), r"\w+")
                if not (
                    name == "complaint" and before and before[0] not in STOP_WORDS and self._vocabulary.forms(before[0])
                ):
                    self._scanner.consume(*found.span())
                    self._edit.acts.add(name)
        following = self._scanner.find(rf"(?:{_DATA['acts']['count']})(?: (\w+))?")
        return [found[1] or "" for found in following if found[0].split()[0] != "cuanto"]

    def _is_counted(self, word: str) -> bool:
        """Whether "cuántos" before this word counts records. "Cuántas horas de sol" does not."""
        if not word or word in STOP_WORDS or is_verb(word, after_pronoun=True) or self._vocabulary.is_generic(word):
            return True
        found = Matcher(self._vocabulary).exact([word]) or Matcher(self._vocabulary).loose(word)
        if found is None:
            return word in self._edit.missing and not self._listed
        return (
            found.condition is None
            or not self._vocabulary.profile.tiers
            or not Matcher(self._vocabulary).is_slight(found.condition)
        )

    def _names_a_field(self, counted: list[str]) -> bool:
        """ "Cuántos km" asks for a field. "Cuántos toyota" counts."""
        return (
            any(
                self._fields.named(word)
                or self._fields.concept_named(word)
                or word in ("quedan", "unidades", "vienen", "trae", "traen", "entran")
                for word in counted
            )
            or STOCK in self._edit.asked
        )

    def _read_changes_of_mind(self) -> None:
        scanner, edit = self._scanner, self._edit
        for found in scanner.find(_DATA["drop"]):
            meant = next(filter(None, found.groups()))
            if dropped := self._dropped(meant, found[0].startswith(("quit", "saca", "elimina", "borra"))):
                edit.dropped += dropped
                scanner.consume(*found.span())
        for found in scanner.find(_DATA["other"]):
            if field := self._slot(found[2]):
                (edit.dropped if found[1] else edit.others).append(field)
                scanner.consume(*found.span())
        for found in scanner.find(_DATA["more_of"]):
            if field := self._slot(found[1]):
                edit.sames.append(field)
                edit.acts.add("more")
                scanner.consume(*found.span())
        for found in scanner.find(_DATA["same"]):
            if (field := self._slot(found[1])) and (
                "mism" in found[0] or not scanner.has(r"^(?:y )?(?:que|cual|cuant\w+|donde|como)(?! (?:mas|otr))")
            ):
                edit.sames.append(field)
                scanner.consume(*found.span())

    def _slot(self, word: str) -> str | None:
        """A list of cars with no column for the make still has one: the first word of each title."""
        is_make = self._fields.concept_named(word) == _BRAND and self._vocabulary.collection.preset == "cars"
        return self._fields.named(word) or (LEAD if is_make else None)

    def _dropped(self, meant: str, may_exclude: bool) -> list[str | Words]:
        """Return the fields and conditions that `meant` names. To "remove" what is no condition is to exclude it."""
        named = [field for word in keys_of(meant) if (field := self._slot(word))]
        said = Edit()
        self._mentions.read(meant, said)
        held = self._search.words if self._search else ()
        dropped = [it for it in said.words if any(it.overlaps(other) for other in held)]
        if may_exclude and not dropped and not named and said.words:
            self._edit.words += [it.model_copy(update={"negated": True}) for it in said.words]
            return [TAKEN]
        return [*named, *dropped]

    def _skip_how_many(self) -> None:
        """ "Quiero 3 candados" seeks no 3, unless some product is "3 candados"."""
        for found in self._scanner.find(_DATA["to_buy"]) if self._vocabulary.collection.preset == "shop" else ():
            amount = amounts(f"{found[1]} {found[2]}")[0]
            is_a_measure = amount.multiplier > 1 or amount.currency or found[2] in UNITS or self._fields.named(found[2])
            if not is_a_measure and not Matcher(self._vocabulary).pair(found[1], found[2]):
                self._scanner.consume(*found.span(1))

    def _read_questions(self, counts: list[str]) -> None:
        scanner, edit, preset = self._scanner, self._edit, self._vocabulary.collection.preset
        if scanner.take(_DATA["sold_out"]):
            edit.bounds.append(Bound(field=STOCK, negated=not scanner.has("no|sin|ni")))
        # "¿Cuánto nos cuesta?" asks staff for the cost and a visitor for the price, so the cost is tried first.
        for name, concept in {"cost": CONCEPTS["cost"], **CONCEPTS}.items():
            is_idle = preset not in concept.get("for", preset) and not self._fields.of_concept(name)
            counts_stock = name == "stock" and counts and not self._listed
            if "asks" in concept and not is_idle and not counts_stock and scanner.take(concept["asks"]):
                fields = list(self._fields.all_of_concept(name))
                edit.asked += fields
                edit.lacking += [] if fields else [concept["label"]]
        if scanner.take(_DATA["in_stock"]):
            edit.bounds.append(Bound(field=STOCK))


def _risky_runs(text: str) -> Iterator[tuple[int, int]]:
    """Yield the runs of three or more words, longest first, that hold a word which some pattern would take."""
    spans = [it.span() for it in WORD.finditer(text)][:_WORDS_SCANNED]
    for size in range(min(len(spans), _LONGEST_TITLE), 2, -1):
        for (start, _), (_, end) in zip(spans, spans[size - 1 :], strict=False):
            keys = keys_of(text[start:end])
            if len(keys) >= 3 and len(set(keys) - STOP_WORDS) >= 2 and _RISKY.search(text, start, end):
                yield start, end
