"""Read the words that are left of a message: each is a condition, a field, small talk, or something we lack."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tertulia.content.keys import LINKING_WORDS, plain_key
from tertulia.datafiles import load_data
from tertulia.dialogue.catalogue.edit import Edit
from tertulia.dialogue.catalogue.fields import CONCEPTS, Fields
from tertulia.dialogue.catalogue.matching import Matched, Matcher, merge
from tertulia.dialogue.catalogue.scanner import TAKEN
from tertulia.query import DATE, DESCRIPTION, PRICE, STOCK, Bound, Words
from tertulia.records import Column
from tertulia.search.vocabulary import Vocabulary, is_quality
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import singular
from tertulia.spanish.verbs import is_verb
from tertulia.spanish.words import STOP_WORDS, WORD, word_key
from tertulia.store.rows import Match, Selection

_DATA = load_data("dialogue", "edits")
_NEGATORS, _RESUMERS, _POLITE = (frozenset(_DATA[name].split()) for name in ("negators", "resumers", "polite_no"))
_NEVER, _IDLE = (
    frozenset(map(singular, load_data("dialogue", "small_talk")[name].split())) for name in ("never", "idle")
)
_TOKEN = re.compile(rf"{WORD.pattern}|[,.;:?!]|{TAKEN}+")
_QUESTION_WORDS = frozenset(["que", "cual", "cuales", "cuanto", "cuanta", "cuantos", "cuantas", "su", "sus"])
_PRONOUNS = frozenset(["me", "te", "le", "se", "nos", "les", "no", "yo", "lo"])
_NEGATES_BACKWARDS = re.compile(
    r"(?:ya )?(?:no|tampoco)(?: (?:me |lo |la |los |las )*(?:quiero|gustan?|sirven?|interesan?|va|van|gracias))?"
)
_RARE = 3.3


@dataclass(slots=True)
class _Token:
    key: str
    before: tuple[str, ...]
    """The words of its clause that come before it."""
    negated: bool
    run: int
    """Words with the same number stand together, with nothing but linking words between them."""


class MentionReader:
    def __init__(self, vocabulary: Vocabulary, fields: Fields, typed: Mapping[str, str], staff: bool) -> None:
        self._vocabulary = vocabulary
        self._fields = fields
        self._matcher = Matcher(vocabulary)
        self._typed = typed
        self._staff = staff

    def read(self, text: str, edit: Edit) -> None:
        tokens = _tokens(text)
        at, last_end, has_head = 0, -1, False
        while at < len(tokens):
            token = tokens[at]
            run = [it.key for it in tokens[at:] if it.run == token.run]
            found = self._match(token, run, tokens[at + 1 :], edit)
            if found is None:
                has_head |= self._unknown(
                    token, edit, has_head, follows_match=last_end == at and tokens[at - 1].run == token.run
                )
            elif found.condition:
                self._add(found, token, edit)
                has_head, last_end = has_head or not token.negated, at + found.length
            at += found.length if found else 1

    def _match(self, token: _Token, run: list[str], rest: list[_Token], edit: Edit) -> Matched | None:
        key = token.key
        is_small_talk = key in STOP_WORDS or singular(key) in _NEVER or key in _NEGATORS
        found = self._matcher.exact(run) if not is_small_talk or len(run) > 1 or len(key) == 1 else None
        if found and found.length > 1 and (not is_small_talk or (found.condition and self._names_much(found, run))):
            return found
        if key == "sin" and (lacking := self._without(run)):
            return lacking
        if is_small_talk:
            is_size = (
                found and found.condition and found.condition.cells and token.before[-1:] in (("talle",), ("talla",))
            )
            return found if is_size else Matched(1, None)
        if self._vocabulary.is_generic(key) and not (found and found.condition and found.condition.cells):
            edit.names_records = True
            return Matched(1, None)
        if by_field := self._as_field(token, found, run, edit):
            return by_field
        if found:
            return found
        if private := self._private(key):
            return private
        is_a_verb = is_verb(key, after_pronoun=bool(token.before) and token.before[-1] in _PRONOUNS)
        is_purpose = token.before[-1:] in (("para",), ("de",))
        return None if (is_a_verb and not is_purpose) or singular(key) in _IDLE else self._matcher.loose(key)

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

    def _as_field(self, token: _Token, found: Matched | None, run: list[str], edit: Edit) -> Matched | None:
        """Read a word that names a column: it asks for it, introduces its value, or wants it to be there."""
        field, concept = self._fields.named(token.key), self._fields.concept_named(token.key)
        is_asked = bool(_QUESTION_WORDS & set(token.before[-2:])) and token.before[-2:] != ("el", "que")
        is_a_thing = bool(found and found.condition and (found.condition.leads or found.condition.cells))
        if not field:
            if concept and (is_asked or not found) and concept not in ("pets", "doc_type", "floor", "binding"):
                if is_asked or token.before[-1:] in (("el",), ("la",), ("los",), ("las",)) or "checks" in edit.cues:
                    edit.lacking.append(CONCEPTS[concept]["label"])
                elif concept in (
                    "color",
                    "brand",
                    "size",
                    "fonds",
                    "region",
                    "city",
                    "district",
                    "location",
                    "transmission",
                    "author",
                    "publisher",
                    "price",
                    "date",
                ):
                    return Matched(1, None)
                else:
                    return None
                return Matched(1, None)
            return None
        column = self._fields.column(field)
        if is_a_thing and not is_asked and not (column and column.meaning == "flag"):
            return None
        if len(run) > 1 and (value := self._value_of(column, run[1:])):
            return Matched(value.length + 1, value.condition)
        wanted = self._presence(column, token, edit) if column and not is_asked else False
        introduces = (
            len(run) > 1
            and self._matcher.exact(run[1:2])
            and field not in (PRICE, STOCK, DESCRIPTION, DATE)
            and token.before[-1:] not in (("el",), ("la",))
        )
        if not wanted and not (introduces and not is_asked):
            edit.asked += (
                [*self._fields.all_of_concept(concept)]
                if concept and self._fields.of_concept(concept) == field
                else [field]
            )
        return Matched(1, None)

    def _value_of(self, column: Column | None, run: list[str]) -> Matched | None:
        """Match "talle 42" or "color rojo" in that very column."""
        cells = [it for it in self._vocabulary.cells_with(run[0]) if it.column is column and it.keys == (run[0],)]
        if not column or not cells or (len(run) > 1 and (longer := self._matcher.exact(run)) and longer.length > 1):
            return None
        return Matched(
            1, Words(text=cells[0].value, cells=tuple((column.name, it.value) for it in cells), slot=column.name)
        )

    def _presence(self, column: Column, token: _Token, edit: Edit) -> bool:
        """Read "con cochera", "sin gluten" and "que se pueda financiar". Return whether the column has a yes and a no."""
        label = column.label
        if column.meaning in ("quantity", "money"):
            if column.concept not in ("parking", "sale_price", "warranty", "discount"):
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
        edit.words.append(Words(text=text, cells=tuple((column.name, value) for value in values), slot=column.name))
        return True

    def _private(self, key: str) -> Matched | None:
        """Staff may look for a code in the private columns."""
        if not self._staff or key.isalpha():
            return None
        wanted = Selection(self._vocabulary.collection.name, (Match((key,), ("private",)),))
        condition = Words(text=key, phrases=(key,), private=True, leads=True)
        return Matched(1, condition) if self._vocabulary.library.index.exists(wanted) else None

    def _add(self, found: Matched, token: _Token, edit: Edit) -> None:
        assert found.condition
        written = " ".join(self._typed.get(word, word) for word in found.condition.text.split(" "))
        negated = token.negated and not (token.key == "sin" and found.length > 1)
        condition = found.condition.model_copy(update={"negated": negated, "text": written})
        if found.mended:
            edit.mended[self._typed.get(token.key, token.key)] = condition.text
        for at, other in reversed(list(enumerate(edit.words))):
            is_alternative = (
                at == len(edit.words) - 1 and {"o", "u"} & set(token.before[-3:]) and other.negated == negated
            )
            same_slot = other.slot is not None and (other.slot, other.negated) == (condition.slot, negated)
            both_kinds = other.leads and condition.leads and "y" in token.before[-2:] and other.negated == negated
            if (
                (is_alternative or same_slot or both_kinds) and not negated and "compare" not in edit.acts
            ) or other == condition:
                edit.words[at] = merge([other, condition])
                return
        edit.words.append(condition)

    def _unknown(self, token: _Token, edit: Edit, has_head: bool, follows_match: bool) -> bool:
        """Decide what a word that the collection lacks means for the search. Return whether it was the thing sought."""
        key, previous = token.key, token.before[-1] if token.before else ""
        if (
            token.negated
            or len(key) < 3
            and key.isalpha()
            or is_verb(key, previous in _PRONOUNS)
            or commonness(key) > 5.3
            and key.isalpha()
        ):
            return False
        if (
            singular(key) in _IDLE
            or key.endswith(("mente", "isimo", "isima", "isimos", "isimas"))
            or re.fullmatch(r"(?:j[aeiou])+j?|[aeiouh]+", key)
        ):
            return False
        is_qualifier = bool({"con", "que", "sea", "tenga", "para", "mi", "muy", "mas"} & set(token.before[-2:]))
        is_head = (
            not has_head
            and not is_qualifier
            and not (edit.names_records and commonness(key) >= _RARE and previous not in ("de", "del", "sobre"))
        )
        is_name = commonness(key) < _RARE and (follows_match or previous in ("de", "marca", "en"))
        is_place_or_subject = previous in ("en", "sobre") or (
            previous in ("de", "del") and not self._vocabulary.profile.tiers
        )
        is_missing = is_head or is_name or is_place_or_subject or is_quality(key) or not key.isalpha()
        (edit.missing if is_missing else edit.unapplied).append(self._typed.get(key, key))
        return is_head


def _tokens(text: str) -> list[_Token]:
    tokens: list[_Token] = []
    run = 0
    for clause in re.split(r"(?<!\d)[,.](?!\w)|[,.](?!\d)(?<=\d.)|,(?!\d)|[;:?!]", text):
        keys = [TAKEN if word[0] == TAKEN else plain_key(word_key(word)) for word in _TOKEN.findall(clause)]
        keys = [key for key in keys if key and key != "."]
        negated_until = next((at for at in range(1, len(keys)) if _NEGATES_BACKWARDS.fullmatch(" ".join(keys[at:]))), 0)
        negated, run = False, run + 1
        for at, key in enumerate(keys):
            following = keys[at + 1] if at + 1 < len(keys) else ""
            if (
                key in _RESUMERS
                or key == TAKEN
                or (
                    key in ("con", "y", "quiero", "busco", "que")
                    and not set(keys[max(at - 2, 0) : at]) & _NEGATORS - {"menos"}
                )
            ):
                negated = False
            if key == TAKEN or key in ("o", "u", "y"):
                run += 1
            elif key not in LINKING_WORDS:
                tokens.append(_Token(key, tuple(keys[:at]), negated or at < negated_until, run))
            if key in _NEGATORS and not (key == "no" and following in _POLITE) and (key != "nada" or following == "de"):
                negated = True
    return tokens
