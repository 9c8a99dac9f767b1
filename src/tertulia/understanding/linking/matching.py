"""Turn a run of words into a condition, as they are or by another name, a slip or a diminutive."""

from collections.abc import Sequence

from tertulia.core.search import Words, either
from tertulia.search import lore
from tertulia.search.lore import Concept
from tertulia.search.qualities import is_adjective_like, is_colour
from tertulia.search.vocabulary import Vocabulary, keys_of
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular, undiminished
from tertulia.spanish.spelling import REAL_WORD
from tertulia.spanish.synonyms import LONGEST_PHRASE
from tertulia.spanish.words import STOP_WORDS
from tertulia.understanding.linking.values import NAMES, Matched, Values, opens_titles, phrases_from

_SHORT = 5
_WORD_OF_ITS_OWN = 3.0
"""How common a word in -ito must be to be no diminutive: "bonito", "mosquito"."""


class Matcher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._size = vocabulary.rows
        self._values = Values(vocabulary)

    def exact(self, run: Sequence[str]) -> Matched | None:
        """Match the words as they are, or else by another name of the same thing. The longest match wins."""
        found = self._as_written(run)
        is_solid = found is not None and not (found.condition and self.is_slight(found.condition))
        other = self._by_another_name(run, shortest=found.length + is_solid if found else 1)
        has_no_kinds = not self._vocabulary.profile.tiers
        if has_no_kinds and found and found.condition and other and other.condition and other.length == found.length:
            # An archive that files some records under "presidio" says "cárcel" of others.
            return Matched(found.length, either([found.condition, other.condition]))
        return other or found

    def concept(self, concept: Concept) -> Words | None:
        """Return the condition of having one of a concept's names, by those that the collection uses most plainly."""

        def look() -> Words | None:
            written, said = (
                [it for name in names if (it := self._whole(keys_of(name))) and not self._is_a_name(it)]
                for names in (concept.written, concept.said)
            )
            choices = ([it for it in written if not self.is_slight(it)], [it for it in said if it.leads or it.cells])
            if not (found := choices[0] or choices[1] or written):
                return None
            return either(found).model_copy(update={"text": found[0].text, "leads": found[0].leads})

        vocabulary = self._vocabulary
        return vocabulary.library.remember(("concept", vocabulary.collection.name, str(concept.number)), look)

    def _by_another_name(self, run: Sequence[str], shortest: int) -> Matched | None:
        """Match "pecera" where titles say "acuario". A name that is only in descriptions may be of something else."""
        for length in range(min(LONGEST_PHRASE, len(run)), shortest - 1, -1):
            is_whole = run[length - 1] not in STOP_WORDS and (run[0] not in STOP_WORDS or length > 1)
            found = filter(None, map(self.concept, lore.named(run[:length]))) if is_whole else ()
            if solid := [it for it in found if not self.is_slight(it)]:
                forms = [{word, *(it.word for it in self._vocabulary.forms(word))} for word in run[:length]]
                if length > 1 and any(map(self._vocabulary.has_phrase, phrases_from(forms))):
                    return None
                # "Pintura lavable" may be a name for any latex paint, but records that say which can be washed decide.
                ends_in_a_quality = length > 1 and is_adjective_like(run[length - 1])
                is_told = ends_in_a_quality and bool(self._vocabulary.forms(run[length - 1]))
                return Matched(length - is_told, max(solid, key=lambda it: it.leads or bool(it.cells)))
        return None

    def _as_written(self, run: Sequence[str]) -> Matched | None:
        found = [self._values.value(run), self._phrase(run), self._by_synonym(run, owners=True), self._word(run[0])]
        best = max(filter(None, found), key=lambda it: it.length, default=None)
        common = self._by_synonym(run, owners=False)
        if not best or not common or not common.condition:
            return best or common
        if common.length == best.length and best.condition and common.condition.cells and not best.condition.cells:
            # Titles that say "depa" are only some of the category "Departamento".
            return Matched(best.length, either([common.condition, best.condition]))
        if (
            best.length == 1
            and best.condition
            and best.condition.slot
            and len(best.condition.text.split()) > 1
            and common.condition.cells
        ):
            # "Camionetas" is a kind of vehicle, before it is a word of a dealer's name.
            return common if self._vocabulary.collection.preset == "cars" else best
        if common.length > best.length or (
            best.condition and self.is_slight(best.condition) and not self.is_slight(common.condition)
        ):
            return common
        return best

    def loose(self, word: str) -> Matched | None:
        """Match a word that the collection lacks to one of its family, or to the word that it is a slip for."""
        if (
            (plain := undiminished(word)) != word
            and commonness(word) < _WORD_OF_ITS_OWN
            and (found := self.exact([plain]))
        ):
            return found
        if kin := self._vocabulary.kin(word):
            return self._values.from_words(word, kin)
        if mended := self._vocabulary.mended(word):
            found = self._values.value([mended[0].word]) or self._values.from_words(mended[0].word, mended)
            return Matched(1, found.condition, mended[0].word)
        return None

    def named_with_article(self, article: str, word: str) -> Matched | None:
        """Match a value such as "La Plata", whose one word would otherwise be small talk."""
        is_named = any(fold(cell.value) == f"{article} {word}" for cell in self._vocabulary.cells_with(word))
        return self._values.value([word]) if is_named else None

    def homophone(self, word: str) -> Matched | None:
        """Match a word, however common, to a value that sounds the same or has a letter twice: "nazca" is Nasca."""
        undoubled = [word[: at + 1] + word[at:] for at in range(1, len(word))] if len(word) > _SHORT else []
        alike = [it for it in (*self._vocabulary.sounding_like(word), *undoubled) if self._vocabulary.cells_with(it)]
        found = self._values.value(alike[:1]) if alike else None
        return Matched(1, found.condition, alike[0]) if found else None

    def is_a_value(self, word: str) -> bool:
        """Whether the word by itself is a whole value, and not the only one, of a column that sorts records."""
        cells = (cell for it in self._vocabulary.forms(word) for cell in self._vocabulary.cells_with(it.word))
        return any(len(it.keys) == 1 and it.count < self._size and it.column.concept != "dealer" for it in cells)

    def is_slight(self, condition: Words) -> bool:
        """Whether the collection has the word only in passing: "manual" in one description is no gearbox."""
        if condition.cells or not self._vocabulary.profile.tiers:
            return not condition.cells
        words = filter(None, map(self._vocabulary.word, condition.phrases))
        return " " not in "".join(condition.phrases) and not any(it.in_title or it.in_label for it in words)

    def _phrase(self, run: Sequence[str]) -> Matched | None:
        """Match a figure or a letter with its word ("tomo 168", "2 manos"), or two words that are written as one."""
        if len(run) < 2 or (
            run[1].isdigit() and self._vocabulary.profile.tiers and opens_titles(self._vocabulary.forms(run[0]))
        ):
            return None
        if len(run) > 2 and self._vocabulary.word(run[1] + run[2]):
            # In "Honda CR-V", "CR" belongs with the letter after it.
            return None
        # In "Clase A automático", the letter is no preposition.
        is_last = len(run) == 2 or (self._vocabulary.collection.preset == "cars" and self.is_a_value(run[2]))
        condition = self.pair(run[0], run[1], is_last)
        return Matched(2, condition) if condition else None

    def pair(self, first: str, second: str, is_last: bool = True) -> Words | None:
        """Return the condition for two words that only mean something together."""
        vocabulary = self._vocabulary
        is_numbered = first.isdigit() != second.isdigit() and not {first, second} & STOP_WORDS
        is_lettered = any(len(word) <= 2 and word.isalpha() and word not in STOP_WORDS for word in (first, second))
        held = (
            [first + second, f"{first} {second}"]
            if not (first + second).isdigit() and vocabulary.word(first + second)
            else []
        )
        if is_numbered or (is_lettered and not {first, second} & STOP_WORDS) or (len(second) == 1 and is_last):
            spelt = [
                {word, *(it.word for it in (vocabulary.kin(word) if word.isdigit() else vocabulary.forms(word)))}
                for word in (first, second)
            ]
            held += [phrase for phrase in phrases_from(spelt) if vocabulary.has_phrase(phrase)]
        # Another figure for the same word replaces this one: "tomo 168", then "tomo 170".
        slot = f"#{singular(second if first.isdigit() else first)}" if is_numbered or len(second) == 1 else None
        return Words(text=f"{first} {second}", phrases=tuple(held), slot=slot) if held else None

    def _by_synonym(self, run: Sequence[str], *, owners: bool) -> Matched | None:
        for length in range(min(LONGEST_PHRASE, len(run)), 0, -1):
            found = [self._whole(other) for other in self._vocabulary.synonyms(run[:length], owners=owners)]
            if any(self._is_universal(other) for other in self._vocabulary.synonyms(run[:length], owners=owners)):
                return Matched(length, None, names_all=True)
            if owners and any(found):
                found.append(self._whole(run[:length]))
            # "Black" in the name of a brand is no colour, and "Can" in another is no dog.
            is_no_name = is_colour(run[0]) or (not owners and length == 1 and self._is_in_use(run[0]))
            if conditions := [it for it in found if it and not (is_no_name and self._is_a_name(it))]:
                solid = [it for it in conditions if not self.is_slight(it)]
                condition = either(conditions if owners else solid or conditions)
                if not condition.slot and (" / " in condition.text or is_colour(run[0])):
                    condition = condition.model_copy(update={"text": " ".join(run[:length])})
                return Matched(length, condition, is_a_guess=not owners and not solid)
        return None

    def _is_in_use(self, word: str) -> bool:
        return self._vocabulary.presence(word) == "named" and commonness(word) >= _WORD_OF_ITS_OWN

    def _is_a_name(self, condition: Words) -> bool:
        return any(it.name == condition.slot and it.concept in NAMES for it in self._vocabulary.columns)

    def _is_universal(self, phrase: Sequence[str]) -> bool:
        """Whether a phrase is a value that every record has: "fotografía" in an archive of photographs."""
        cells = self._vocabulary.cells_with(phrase[0])
        return any(cell.keys == tuple(phrase) and cell.count >= self._size for cell in cells)

    def _whole(self, phrase: Sequence[str]) -> Words | None:
        if not phrase:
            return None
        found = self._values.value(phrase) or (self._word(phrase[0]) if len(phrase) == 1 else None)
        if found and found.length == len(phrase):
            return found.condition
        text = " ".join(phrase)
        return Words(text=text, phrases=(text,)) if len(phrase) > 1 and self._vocabulary.has_phrase(text) else None

    def _word(self, word: str) -> Matched | None:
        forms = self._vocabulary.forms(word)
        spellings = self._vocabulary.spellings(word) if not word.isalpha() else []
        if spellings:
            return Matched(1, Words(text=word, phrases=(*(it.word for it in forms), *spellings)))
        # A title's "mang" fits the slip "mangera" too, which is better mended.
        is_only_cut_short = all(len(it.word) < len(word) - 2 for it in forms)
        if not forms or (is_only_cut_short and commonness(word) < REAL_WORD and self._vocabulary.mended(word)):
            return None
        return self._values.from_words(word, forms)
