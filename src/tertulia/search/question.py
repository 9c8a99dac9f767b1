"""A question as the search reads it: weighted terms, typos mended against the content's own words."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

from tertulia.core.datafiles import load_data, one_line
from tertulia.core.records import DOCUMENTS
from tertulia.search import lore
from tertulia.search.library import Library
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import same_but_for_gender, same_but_for_number, undiminished
from tertulia.spanish.spelling import INTERROGATIVES, REAL_WORD, expand_chat, repairs, sound
from tertulia.spanish.synonyms import LONGEST_PHRASE
from tertulia.spanish.verbs import forms_of, infinitive, is_verb
from tertulia.spanish.words import MONTHS, STOP_WORDS, WORD, stem, word_key, words
from tertulia.store.rows import Word

_DATA = load_data("search", "questions")
_KINDS = {kind: re.compile(pattern) for kind, pattern in _DATA["kinds"].items()}
_MATTERS = {name: re.compile(one_line(matter["asks"])) for name, matter in _DATA["matters"].items()}
_ASKING = frozenset(_DATA["asking"].split())
_BEFORE_NOUNS = frozenset(_DATA["before_nouns"].split())
_INFINITIVE = re.compile(r"..[aei]r(?:l[oae]s?|[mts]e)?$")
_ECHO = re.compile(one_line(_DATA["echo"]), re.IGNORECASE)
_PURPOSE = re.compile(_DATA["purpose"]["asks"], re.IGNORECASE)
_OPENING = re.compile(r"(?i)^((?:y )?(?:(?:a|de|en|con|por|para|desde|hasta|sobre) )?)(\w+)")

_MOST_TERMS = 32
_OWNERS_SYNONYM, _COMMON_SYNONYM, _OTHER_SPELLING = 0.95, 0.7, 0.5
_CONJUGATED = 0.9


@dataclass(slots=True)
class Term:
    """One word of the question."""

    word: str
    """Folded, and mended if it was a typo."""
    written: str
    """As the models should read it."""
    stems: dict[str, float] = field(default_factory=dict)
    """The stems of the content that stand for it, each with how well, up to 1. Empty if the content lacks it."""
    weight: float = 0.0
    is_distant: bool = False
    """Whether the content has only another word with its stem: "calor" for "calorías"."""
    is_noun: bool = False
    """Whether an article or a preposition comes before it."""
    is_name: bool = False
    """Whether it is a name or a term of art, which no paraphrase would replace."""

    @property
    def rarity(self) -> float:
        """How much it would mean for a document to have it: nothing for a word that any text may have."""
        return self.weight * min(max(5.2 - commonness(self.word), 0), 1.5)

    @property
    def may_be_reworded(self) -> bool:
        """Whether it is a verb or talk about the asking, which an answer need not repeat."""
        is_a_verb = self.written.islower() and (self.written.endswith(("ó", "é", "ado", "ido")) or is_verb(self.word))
        return (is_a_verb and not self.is_noun) or self.word in _ASKING


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    """Mended, with its question marks."""
    terms: tuple[Term, ...]
    kind: str | None
    """What it asks for: a `definition`, `date`, `amount`, `steps`, `name`, `list` or `which`."""
    matters: frozenset[str]
    """The terms of business that it asks about, such as `hours`, whose answer may share no word with it."""
    asks_price: bool
    asks_latest: bool
    tells_a_story: bool
    """Whether the visitor speaks of their own case, in words that no text is likely to repeat."""
    leans: bool
    """Whether it goes on from something, with an opening "y" or a pronoun."""
    year: int | None
    month: int | None

    @property
    def lacks_its_subject(self) -> bool:
        """Whether all that it asks about is a name that the content never mentions: "¿cómo instalo Nginx?"."""
        after_its_verb = self.terms[1:] if self.kind == "steps" and len(self.terms) > 1 else self.terms
        subjects = [term for term in after_its_verb if not term.may_be_reworded]
        is_unknown = bool(subjects) and all(term.is_name and not term.stems for term in subjects)
        # A place that no page names may still be within "todo el país".
        return is_unknown and self.kind in ("definition", "steps", "name") and not self.matters

    @property
    def missing(self) -> list[Term]:
        """The terms that the content never mentions."""
        return [term for term in self.terms if not term.stems]


def read_question(message: str, library: Library) -> Question:
    """Return the question in a message, however it is spelt."""
    message = _as_a_definition(expand_chat(message))
    shouts = message.isupper() or message.istitle()
    terms: dict[str, Term] = {}

    def mend(found: re.Match[str]) -> str:
        word = word_key(found[0])
        if not word or word in STOP_WORDS or (word not in terms and len(terms) >= _MOST_TERMS):
            return found[0]
        opens_sentence = message[: found.start()].rstrip(" ¿¡")[-1:] in ".?!"
        is_capitalised = not found[0].islower() and not shouts and not opens_sentence and word.isalpha()
        if word not in terms:
            terms[word] = _term(word, found[0], is_capitalised, library)
            before = words(message[max(found.start() - 8, 0) : found.start()])[-1:]
            terms[word].is_noun = not _BEFORE_NOUNS.isdisjoint(before) and not _INFINITIVE.search(word)
        return terms[word].written

    text = WORD.sub(mend, message)
    ordered = list(terms.values())
    _add_conjugations(ordered, library)
    _add_synonyms(ordered, library)
    _add_other_names(ordered, library)
    _add_compounds(ordered, library)
    for term in ordered:
        term.weight = _weight(term, library)
    folded = " ".join(WORD.findall(fold(text)))
    years = re.findall(r"\b(?:19|20)\d\d\b", folded)
    return Question(
        text=_punctuate(text),
        terms=tuple(ordered),
        kind=next((kind for kind, pattern in _KINDS.items() if pattern.search(folded)), None),
        matters=frozenset(name for name, asks in _MATTERS.items() if asks.search(folded)),
        asks_price=re.search(_DATA["asks_price"], folded) is not None,
        asks_latest=re.search(_DATA["asks_latest"], folded) is not None,
        tells_a_story=re.search(_DATA["story"], folded) is not None,
        leans=re.search(_DATA["leans"], folded) is not None,
        year=int(years[0]) if years else None,
        month=next((number for number, month in enumerate(MONTHS, 1) if month in terms), None),
    )


def _as_a_definition(message: str) -> str:
    """ "¿Qué es X y para qué sirve?" asks one thing, and its second half would only match other sentences."""
    found = _ECHO.fullmatch(message)
    return found[1] + "?" * ("?" in message) if found else _PURPOSE.sub(_DATA["purpose"]["means"], message)


def _term(word: str, typed: str, is_capitalised: bool, library: Library) -> Term:
    term = Term(word, typed)
    known = library.words_from(DOCUMENTS, sound(word)[:1]) if word.isalpha() and sound(word) else {}
    frequency = commonness(word)
    with_tilde = next((other for other in _tildes(word) if other in known), None)
    if word in known:
        term.stems[stem(word)] = 1.0
        # Authors misspell rare names too, and "campana" may be a "campaña" typed with no ñ at hand.
        variants = repairs(word, known)[:2] if not frequency and len(word) > 6 else []
        for variant in filter(None, [with_tilde, *variants]):
            term.stems.setdefault(stem(variant), _OTHER_SPELLING)
    else:
        # A rare word that only shares a short stem ("ruter", "ruta") is another word, and so is a name.
        is_inflected = (frequency >= REAL_WORD or len(stem(word)) > 4) and not is_capitalised
        has_kin = any(same_but_for_gender(word, it.word) for it in library.index.words_stemmed(DOCUMENTS, stem(word)))
        if library.passage_count(stem(word)) and (is_inflected or has_kin or not word.isalpha()):
            term.stems[stem(word)] = 1.0
            term.is_distant = not has_kin and word.endswith("s") and word.isalpha() and not is_verb(word)
        # "Ninos" is a form of "niño", and "revientan" of "reventar".
        for other in (
            [*_tildes(word), undiminished(word), (is_verb(word) and infinitive(word)) or word] if not term.stems else []
        ):
            if other != word and (library.passage_count(stem(other)) or library.synonyms.of([other])):
                term.word = other
                term.stems |= {stem(other): 1.0} if library.passage_count(stem(other)) else {}
        if meant := with_tilde or _meant(word, known, bool(term.stems)):
            term.word, term.stems[stem(meant)] = meant, 1.0
    if term.word in known and (term.word != word or (typed.isascii() and typed.islower() and frequency < 4.5)):
        term.written = known[term.word].written
    term.is_name = word not in _ASKING and (is_capitalised or (not word.isdigit() and _is_rare(term.word)))
    return term


def _meant(word: str, known: Mapping[str, Word], has_stem: bool) -> str | None:
    if has_stem and commonness(word) >= 2:
        return None
    if found := repairs(word, known.keys()):
        return found[0]
    if len(word) >= 5 and _is_rare(word) and not has_stem:
        # Names get clipped: "mongo" for MongoDB.
        longer = (other for other in known if other.startswith(word) and len(other) <= len(word) + 3)
        return min((other for other in longer if _is_rare(other)), key=len, default=None)
    return None


def _is_rare(word: str) -> bool:
    """Whether a word is rare in itself, and not just a diminutive or an unusual form of a common verb."""
    root = stem(word)
    forms = [
        word,
        undiminished(word),
        *(root + ending for ending in ("ar", "er", "ir", "o") if len(root) > 3 and root != word),
    ]
    return max(map(commonness, forms)) < 3.3


def _tildes(word: str) -> list[str]:
    return [f"{word[:at]}ñ{word[at + 1 :]}" for at, letter in enumerate(word) if letter == "n"]


def _add_conjugations(terms: list[Term], library: Library) -> None:
    """The stemmer keeps "hierve" from "hervir", and "abren" from "abrir"."""
    for term in (it for it in terms if not (it.is_noun or it.is_name)):
        for root in _conjugated(infinitive(term.word) or "", library):
            term.stems.setdefault(root, _CONJUGATED)


def _conjugated(word: str, library: Library) -> list[str]:
    """Return the content's stems for the forms of a word, if it is an infinitive."""
    verb = infinitive(word) if word.endswith(("r", "rse")) else None
    roots = map(stem, forms_of(verb)) if verb else ()
    return [it for it in dict.fromkeys(roots) if library.passage_count(it)]


def _add_synonyms(terms: list[Term], library: Library) -> None:
    for start in range(len(terms)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(terms)) + 1):
            run = terms[start:end]
            for synonym in library.synonyms.of([term.word for term in run]):
                roots = [stem(word) for word in synonym.words]
                if all(map(library.passage_count, roots)):
                    for term in run:
                        _add_synonym(term, synonym.words, roots, synonym.is_owners, len(run), library)
                for root in _conjugated(" ".join(synonym.words), library) if len(run) == 1 else ():
                    run[0].stems.setdefault(root, _COMMON_SYNONYM)


def _add_synonym(
    term: Term, phrase: tuple[str, ...], roots: list[str], is_owners: bool, span: int, library: Library
) -> None:
    if not term.stems and span == 1 and (is_owners or commonness(term.word) < 4):
        # The models know no more of jargon and regional words than the index does.
        term.written = " ".join(phrase)
    # Of a phrase, the rarest word stands for the whole.
    term.stems.setdefault(min(roots, key=library.passage_count), _OWNERS_SYNONYM if is_owners else _COMMON_SYNONYM)


def _add_other_names(terms: list[Term], library: Library) -> None:
    """Let a name that the content lacks stand for those that it has for the same thing."""
    runs = [terms[start : start + size] for size in (3, 2, 1) for start in range(len(terms) - size + 1)]
    for run in (it for it in runs if not all(term.stems for term in it)):
        names = [name for it in lore.named([term.word for term in run]) for name in (*it.written, *it.said)]
        for term, root in product(run, stems_of_names(names, library)):
            term.stems.setdefault(root, _COMMON_SYNONYM)


def stems_of_names(names: Sequence[str], library: Library) -> list[str]:
    """Return the stem of the most telling word of each name whose words the content has."""

    def is_there(name: str) -> bool:
        if not (said := [it for it in words(name) if it not in STOP_WORDS]):
            return False
        forms = [library.words_stemmed(DOCUMENTS, stem(word)) for word in said]
        return all(any(same_but_for_number(word, it.word) for it in own) for word, own in zip(said, forms, strict=True))

    found = [stem(min(words(name), key=commonness)) for name in names if is_there(name)]
    return found + [root for name in names for root in _conjugated(fold(name), library)]


def _add_compounds(terms: list[Term], library: Library) -> None:
    """Let "java script" find JavaScript."""
    for first, second in pairwise(terms):
        if library.passage_count(joined := stem(first.word + second.word)) and joined != stem(first.word):
            first.stems.setdefault(joined, 1.0)
            second.stems.setdefault(joined, 1.0)


def _weight(term: Term, library: Library) -> float:
    """Rarity in the content, tempered by rarity in Spanish: a small site happens to lack many everyday words."""
    total = library.index.contents.passages
    best = max(term.stems, key=term.stems.__getitem__, default=None)
    count = library.passage_count(best) if best else 0
    rarity = math.log((total + 20) / (count + 1)) / math.log(total + 20)
    if term.word in _ASKING:
        return 0.2 * rarity
    everyday = 0 if term.is_name or term.word.isdigit() else min(max((commonness(term.word) - 3.8) / 3, 0), 0.6)
    return max(rarity, 0.05) * (1 - everyday)


def _punctuate(text: str) -> str:
    """Write a sloppy question as the models saw questions written."""
    opening = _OPENING.match(text)
    if not opening or fold(opening[2]) not in INTERROGATIVES:
        return text
    text = f"{opening[1]}{INTERROGATIVES[fold(opening[2])]}{text[opening.end() :]}".rstrip("?.! ")
    return f"¿{text[0].upper()}{text[1:]}?"
