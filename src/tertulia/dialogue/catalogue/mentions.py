"""Read the words that are left of a message: each is a condition, a field, small talk, or something we lack."""

import re
from collections.abc import Mapping

from tertulia.core.datafiles import load_data
from tertulia.core.records import Column
from tertulia.core.search import LEVEL, Bound, Search, Words
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.matching import Matched, Matcher, merge
from tertulia.dialogue.catalogue.strangers import Strangers
from tertulia.dialogue.catalogue.tokens import Token, read_tokens
from tertulia.search.vocabulary import Vocabulary
from tertulia.spanish.inflection import singular
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, words
from tertulia.store.rows import Match, Selection

_QUESTION_WORDS = frozenset(["que", "cual", "cuales", "cuanto", "cuanta", "cuantos", "cuantas", "su", "sus"])
_ASKING_LINKS = _QUESTION_WORDS | frozenset(load_data("dialogue", "edits")["asking_links"].split())
_ARTICLES = (("el",), ("la",), ("los",), ("las",))


class MentionReader:
    def __init__(
        self, vocabulary: Vocabulary, fields: Fields, typed: Mapping[str, str], search: Search | None, staff: bool
    ) -> None:
        self._search = search
        self._vocabulary = vocabulary
        self._fields = fields
        self._matcher = Matcher(vocabulary)
        self._typed = typed
        self._staff = staff

    def read(self, text: str, edit: Edit) -> None:
        tokens = read_tokens(text)
        matches: dict[int, Words] = {}
        unknown: list[int] = []
        at = 0
        while at < len(tokens):
            token = tokens[at]
            run = [it.key for it in tokens[at:] if it.run == token.run]
            found = self._match(token, run, tokens[at + 1 :], edit)
            if token.is_in_a_story and not (
                found and found.condition and (found.condition.leads or found.condition.cells)
            ):
                found = None
            elif found is None:
                unknown.append(at)
            elif found.condition:
                self._add(found, token, edit)
                matches |= dict.fromkeys(range(at, at + found.length), found.condition)
            at += found.length if found else 1
        Strangers(tokens, matches, self._vocabulary, self._search is not None).sort(unknown, self._typed, edit)

    def _match(self, token: Token, run: list[str], rest: list[Token], edit: Edit) -> Matched | None:
        key = token.key
        is_small_talk = token.is_small_talk and not self._is_a_subject(token)
        found = self._matcher.exact(run) if not is_small_talk or len(run) > 1 or len(key) == 1 else None
        if found and found.length > 1 and (not is_small_talk or (found.condition and self._names_much(found, run))):
            return found
        if key == "sin" and (lacking := self._without(run)):
            return lacking
        if is_small_talk and (named := self._matcher.named_with_article(token.previous, key)):
            return named
        if is_small_talk:
            is_size = (
                found and found.condition and found.condition.cells and token.before[-1:] in (("talle",), ("talla",))
            )
            return found if is_size else Matched(1, None)
        if self._is_generic(token):
            edit.names_records = True
            return Matched(1, None)
        if self._opens_a_flag(run, is_known=found is not None):
            return Matched(1, None)
        if not self._is_a_subject(token) and (by_field := self._as_field(token, found, run, rest, edit)):
            return by_field
        if key.isdigit() and (again := self._numbered(token)):
            return again
        if found and found.is_a_guess and self._vocabulary.profile.tiers and token.is_requested:
            # A speaker described as "portátil" is no answer to "¿manejan laptops?".
            return None
        if found:
            edit.names_records |= found.names_all and not token.is_verb
            # "Trabajaba" is in some description, and is still only talk.
            is_talk = (
                token.is_verb and not key.endswith("r") and found.condition and self._matcher.is_slight(found.condition)
            )
            return Matched(1, None) if is_talk else found
        if other := self._private(key) or self._matcher.homophone(key):
            return other
        is_purpose = token.before[-1:] in (("para",), ("de",))
        return None if (token.is_verb and not is_purpose) or token.is_idle else self._matcher.loose(key)

    def _is_generic(self, token: Token) -> bool:
        """ "Agencia" means nothing in "carros de agencia", and names a field in "¿en qué agencia?"."""
        is_asked = token.before[-2:] in (("en", "que"), ("de", "que")) and self._fields.named(token.key)
        return self._vocabulary.is_generic(token.key) and not self._matcher.is_a_value(token.key) and not is_asked

    def _is_a_subject(self, token: Token) -> bool:
        """In an archive, "volantes por presupuesto" is about a budget."""
        if (
            self._vocabulary.profile.tiers
            or not token.is_small_talk
            or token.key in STOP_WORDS
            or token.previous not in ("por", "sobre", "de", "del")
        ):
            return False
        return any(it.in_title or it.in_label for it in self._vocabulary.forms(token.key))

    def _opens_a_flag(self, run: list[str], is_known: bool) -> bool:
        """Whether the word is only the start of a yes/no column's name: "asientos de piel", "sitio de memoria"."""
        column = self._fields.column(self._fields.named(run[1])) if len(run) > 1 else None
        return column is not None and column.meaning == "flag" and (not is_known or run[0] in words(column.label))

    def _numbered(self, token: Token) -> Matched | None:
        """Read a figure with the word before it ("mazda 3"). After "tomo 168", "el 170" is another tomo."""
        slots = [it.slot for it in self._search.words if it.slot and it.slot[0] == "#"] if self._search else []
        pairs = [(noun, token.key) for noun in token.before[-1:] if noun not in STOP_WORDS]
        pairs += [pair for slot in slots for pair in ((slot[1:], token.key), (token.key, slot[1:]))]
        found = next(filter(None, (self._matcher.pair(*pair) for pair in pairs)), None)
        return Matched(1, found) if found else None

    @staticmethod
    def _names_much(found: Matched, run: list[str]) -> bool:
        """A value may begin with small talk ("San Luis", "Sin financiación"), but must be named whole."""
        assert found.condition
        return (
            bool(found.condition.cells)
            and len(found.condition.text.split()) <= found.length + 2
            and found.condition.text != " ".join(run[: found.length])
            and run[0] != "con"
        )

    def _without(self, run: list[str]) -> Matched | None:
        """ "Sin mango" is a phrase where the collection has it. Otherwise "sin" excludes."""
        if len(run) < 2:
            return None
        column = self._fields.column(self._fields.named(run[1]))
        if column and column.meaning == "flag":
            return None
        forms = [it.word for it in self._vocabulary.forms(run[1])]
        phrases = tuple(phrase for form in forms if self._vocabulary.has_phrase(phrase := f"sin {form}"))
        if not phrases:
            return next((it for it in [self._matcher.exact(run)] if it and it.length > 1), None)
        return Matched(2, Words(text=f"sin {run[1]}", phrases=phrases, slot=f"#{singular(run[1])}"))

    def _as_field(
        self, token: Token, found: Matched | None, run: list[str], rest: list[Token], edit: Edit
    ) -> Matched | None:
        """Read a word that names a column: it asks for it, introduces its value, or wants it to be there."""
        field, concept = self._fields.named(token.key), self._fields.concept_named(token.key)
        column = self._fields.column(field)
        is_asked = (
            bool(_QUESTION_WORDS & set(token.before[-2:]))
            and token.before[-2:] != ("el", "que")
            and token.previous in _ASKING_LINKS
        )
        if not field:
            return self._as_lacking(token, concept, is_asked, edit) if concept and (is_asked or not found) else None
        if self._names_a_level(token, found, column):
            return None
        if len(run) > 1 and (value := self._value_of(column, run[1:])):
            return Matched(value.length + 1, value.condition)
        following = self._matcher.exact(run[1:]) if len(run) > 1 and run[1] not in STOP_WORDS else None
        its_value = following.condition if following else None
        if column and its_value and its_value.slot in (field, LEVEL) and not (is_asked and "de" in rest[0].before[-1]):
            return Matched(1, None)
        is_a_thing = concept != "price" and bool(
            found and found.condition and (found.condition.leads or found.condition.cells)
        )
        if is_a_thing and not is_asked and not (column and column.meaning == "flag"):
            return None
        if column and not is_asked and self._presence(column, token, edit):
            return Matched(1, None)
        introduces = column and len(run) > 1 and run[1] not in STOP_WORDS and rest[0].before[-1] == token.key
        if is_asked or not introduces:
            edit.asked += (
                self._fields.all_of_concept(concept)
                if concept and self._fields.of_concept(concept) == field
                else [field]
            )
        return Matched(1, None)

    def _names_a_level(self, token: Token, found: Matched | None, column: Column | None) -> bool:
        """Where no column gives a record's fonds, "¿qué fondos hay?" asks for the records of that level."""
        level = self._fields.column(found.condition.slot) if found and found.condition else None
        is_by_hierarchy = column is not None and column.concept == "hierarchy"
        return bool(level and level.concept == "level") and is_by_hierarchy and token.key != singular(token.key)

    @staticmethod
    def _as_lacking(token: Token, concept: str, is_asked: bool, edit: Edit) -> Matched | None:
        """Read a word for a column that the collection does not have."""
        kind = CONCEPTS[concept].get("kind")
        is_asked = is_asked or ("units" in CONCEPTS[concept] and token.before in ((), ("y",)) and not token.following)
        if kind != "plain" and (is_asked or token.before[-1:] in _ARTICLES or "checks" in edit.cues):
            edit.lacking.append(CONCEPTS[concept]["label"])
            return Matched(1, None)
        return Matched(1, None) if kind == "naming" else None

    def _value_of(self, column: Column | None, run: list[str]) -> Matched | None:
        """Match "talle 42" or "color rojo" in that very column."""
        cells = [
            it
            for it in self._vocabulary.cells_with(run[0])
            if column and it.column.name == column.name and it.keys == (run[0],)
        ]
        if not column or not cells or (len(run) > 1 and (longer := self._matcher.exact(run)) and longer.length > 1):
            return None
        return Matched(
            1, Words(text=cells[0].value, cells=tuple((column.name, it.value) for it in cells), slot=column.name)
        )

    def _presence(self, column: Column, token: Token, edit: Edit) -> bool:
        """Read "con cochera", "sin gluten" or "que se pueda financiar", if the column has a yes and a no."""
        label = column.label
        if column.meaning in ("quantity", "money"):
            if column.concept not in ("parking", "sale_price", "list_price", "warranty", "discount"):
                return False
            edit.bounds.append(Bound(field=column.name, low=0, strict=True, negated=token.negated))
            return True
        if column.meaning == "flag":
            # A column "Sin gluten" is true for whoever says "sin gluten".
            holds = token.negated == label.startswith(("sin ", "libre ")) or token.before[-2:] == ("libre", "de")
            values = [str(holds or (label.startswith("sin ") and not token.negated and token.before[-1:] != ("con",)))]
            text = label if values == ["True"] else f"no {label}"
        else:
            denials = [value for value in column.values if re.match(r"(?i)(?:sin|no)\b", value)]
            if not denials:
                return False
            values = denials if token.negated else [value for value in column.values if value not in denials]
            text = values[0] if len(values) == 1 else label
        edit.words = [it for it in edit.words if it.slot != column.name]
        edit.words.append(Words(text=text, cells=tuple((column.name, value) for value in values), slot=column.name))
        return True

    def _private(self, key: str) -> Matched | None:
        """Staff may look for a code in the private columns."""
        if not self._staff or key.isalpha():
            return None
        wanted = Selection(self._vocabulary.collection.name, (Match((key,), ("private",)),))
        condition = Words(text=key, phrases=(key,), private=True, leads=True)
        return Matched(1, condition) if self._vocabulary.library.index.exists(wanted) else None

    def _add(self, found: Matched, token: Token, edit: Edit) -> None:
        assert found.condition
        written = " ".join(self._typed.get(word, word) for word in found.condition.text.split(" "))
        negated = token.negated and not (token.key == "sin" and found.length > 1)
        condition = found.condition.model_copy(update={"negated": negated, "text": written})
        if found.mended:
            edit.mended[self._typed.get(token.key, token.key)] = condition.text
        for at, other in reversed(list(enumerate(edit.words))):
            is_alternative = (
                at == len(edit.words) - 1
                and ("o" in token.before[-3:] or token.previous == "u")
                and (other.negated, other.slot) == (negated, condition.slot)
            )
            same_slot = other.slot is not None and (other.slot, other.negated) == (condition.slot, negated)
            both_kinds = other.leads and condition.leads and "y" in token.before[-2:] and other.negated == negated
            if (
                (is_alternative or same_slot or both_kinds) and not negated and "compare" not in edit.acts
            ) or other == condition:
                edit.words[at] = merge([other, condition])
                return
        edit.words.append(condition)
        if (
            (token.is_idle or (token.key.isdigit() and is_verb(token.previous)))
            and found.length == 1
            and not condition.leads
        ):
            edit.incidental.append(condition)
