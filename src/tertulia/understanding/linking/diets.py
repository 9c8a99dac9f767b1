"""A diet or an allergy, as a condition that only a record's own word can meet. Silence does not."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tertulia.content.keys import cell_key, denial_key
from tertulia.core.datafiles import load_data, phrases
from tertulia.core.records import Column
from tertulia.core.search import Words
from tertulia.search.vocabulary import Vocabulary, keys_of
from tertulia.spanish.folding import fold
from tertulia.spanish.inflection import singular
from tertulia.spanish.negation import denied_words
from tertulia.spanish.words import STOP_WORDS

_ALLERGENS = re.compile(r"alerg|allerg")
_HOLDS_IT = ("contiene", "contener", "trazas", "con")


@dataclass(frozen=True, slots=True)
class Diet:
    label: str
    called: Sequence[str]
    people: Sequence[str] = ()
    says: Sequence[str] = ()
    found_in: Sequence[str] = ()


@cache
def _diets() -> list[Diet]:
    return [
        Diet(
            f"sin {name}" if "called" in it else name,
            *(phrases(it.get(key, "")) for key in ("called", "people", "says", "found_in")),
        )
        for name, it in load_data("understanding", "diets").items()
    ]


def _singular(text: str) -> str:
    return " ".join(singular(key).removesuffix("e") for key in keys_of(text))


def known_diet(text: str, *, by_substance: bool = True) -> Diet | None:
    """Return the diet that a text names. A substance is first the diet of its own name."""
    said = f" {_singular(text)} "
    plainly = [(it, [*it.people, *([*it.called[:1], *it.found_in] if by_substance else [])]) for it in _diets()]
    otherwise = [(it, it.called) for it in _diets() if by_substance]
    return next(
        (it for it, names in [*plainly, *otherwise] if any(f" {_singular(name)} " in said for name in names)), None
    )


def diet_of(text: str) -> Diet:
    substance = " ".join(
        key for key in keys_of(text) if key not in STOP_WORDS and not key.startswith(("alerg", "intoler"))
    )
    return known_diet(text) or Diet(f"sin {substance}", [substance])


def suiting(diet: Diet, whose: Literal["thing", "visitor"], vocabulary: Vocabulary) -> Words:
    """Return the condition of saying that it suits the diet: in words, by a tag or a flag, or by its allergens."""
    names = list(dict.fromkeys(form for it in diet.called for form in (it, f"{it}s", f"{it}es", singular(it))))
    said = [*(f"{lead} {name}" for lead in ("sin", "libre", "libres") for name in names), *diet.says]
    said += [denial_key(name) for name in names if name.isalpha()]
    columns = [it for it in vocabulary.columns if it.meaning in ("category", "tags", "flag")]
    cells = [(column.name, value) for column in columns for value in _declaring(column, diet, said)]
    listing = [(it.name, value) for it in columns if _lists_allergens(it) for value in it.values if _names(value, diet)]
    unless = [*(f"{lead} {name}" for lead in _HOLDS_IT[1:] for name in names), *(cell_key(*it) for it in listing)]
    unless += [f"{lead} {it}" for it in said if not it.startswith("no_") for lead in ("no", "no es", "no son")]
    unless += [denial_key(it.split()[-1]) for it in diet.says]
    return Words(text=diet.label, phrases=tuple(said), cells=tuple(cells), diet=whose, unless=tuple(unless))


def mentions(condition: Words) -> Words:
    """Return the words by which a record speaks of a diet, be that for it or against it."""
    diet = next((it for it in _diets() if it.label == condition.text), None) or diet_of(condition.text)
    names = [form for it in (*diet.called, *diet.found_in, *diet.people) for form in (it, f"{it}s", f"{it}es")]
    return Words(text=condition.text, phrases=(*names, *diet.says))


def _lists_allergens(column: Column) -> bool:
    return column.meaning != "flag" and _ALLERGENS.search(fold(f"{column.name} {column.label}")) is not None


def _names(value: str, diet: Diet) -> bool:
    """Whether a value of an allergen column has the substance, or something that it comes in."""
    denied = denied_words(value)
    said = f" {_singular(' '.join(key for key in keys_of(value) if key not in denied))} "
    return any(f" {_singular(name)} " in said for name in [*diet.called, *diet.people])


def _declaring(column: Column, diet: Diet, said: Sequence[str]) -> list[str]:
    """Return the values of a column by which a record says that it suits. A mixed category is none."""
    label = " ".join(keys_of(column.label))
    if column.meaning == "flag":
        is_free_of_it = any(f" {it} " in f" {label} " for it in said if not it.startswith("no_"))
        return ["True"] if is_free_of_it else ["False"] if diet.called and _names(label, diet) else []
    if _lists_allergens(column):
        is_declared = diet.label in {it.label for it in _diets()} or any(_names(it, diet) for it in column.values)
        return [it for it in column.values if diet.called and is_declared and not _names(it, diet)]
    return [it for it in column.values if _is_wholly(it.rpartition(">")[2], said)]


def _is_wholly(value: str, said: Sequence[str]) -> bool:
    keys = f" {' '.join(keys_of(value))} "
    is_mixed = re.search(r" (?:y|e|o|con) |[/,&+]", fold(value)) or keys.startswith(" no ")
    return not is_mixed and any(f" {it} " in keys for it in said)
