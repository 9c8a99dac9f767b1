"""Whether a model's sentence may be shown: the claim check, and what only its place in a reply can tell."""

import re

from tertulia.answer.claims import Sentence, Verdict, check
from tertulia.answer.writing.brief import Brief
from tertulia.answer.writing.exhibits import Exhibit
from tertulia.answer.writing.markup import is_prose
from tertulia.core.datafiles import load_data, one_line
from tertulia.models.encoders import Models
from tertulia.spanish.folding import fold
from tertulia.spanish.words import words

_DATA = load_data("answer/writing", "prompts")
_NEVER_UNSOURCED = re.compile(one_line(_DATA["never_unsourced"]))
_ORDINAL = re.compile(rf"\b(?:el|la|del|al) ({'|'.join([*_DATA['ordinals'], _DATA['last']])})[oa]?\b")


class Judge:
    """Judges the sentences of one reply, in order."""

    def __init__(self, brief: Brief, message: str, models: Models | None) -> None:
        self._brief, self._message, self._models = brief, message, models
        self._subjects: list[Exhibit] = []
        """The rows that the last sentence to pass was about."""

    def verdict(self, sentence: Sentence) -> Verdict:
        brief, text = self._brief, sentence.text
        if not sentence.is_code and not is_prose(text):
            return Verdict(False, 0, "It is an image, a table or JSON.")
        if brief.task == "general":
            is_fit = not _NEVER_UNSOURCED.search(fold(text))
            return Verdict(is_fit, is_fit, "It would need a source.")
        grounds, cited = [it.ground for it in brief.exhibits], [number - 1 for number in sentence.cited]
        verdict = check(text, grounds, cited, self._models, asked=self._message)
        if not verdict.supported or brief.task != "comment":
            return verdict
        used = [it for support in verdict.supports if not (it := brief.exhibits[support.ground]).cite.is_computed]
        if _miscounts(text, used, brief):
            return Verdict(False, 0, "It gives a record another's place in the list.")
        if _changes_subject_unsaid(text, used, self._subjects):
            return Verdict(False, 0, "It reads as being about the record before it.")
        self._subjects = used or self._subjects
        return verdict


def _changes_subject_unsaid(text: str, used: list[Exhibit], before: list[Exhibit]) -> bool:
    """After "El CR-V es gris", a bare "Cuesta $280,000" is the CR-V's price to a reader, whatever it cites."""
    if not used or not before or any(it in before for it in used) or _ORDINAL.search(fold(text)):
        return False
    titles, earlier = (set(words(" ".join(it.ground.title for it in rows))) for rows in (used, before))
    return not (titles - earlier).intersection(words(text))


def _miscounts(text: str, used: list[Exhibit], brief: Brief) -> bool:
    """Whether "el segundo" is said of what was not shown second. "La primera reunión" may be the record's own words."""
    listed = list(dict.fromkeys(it.cite.record.id for it in brief.exhibits if not it.cite.is_computed))
    own_words = fold(" ".join(f"{it.ground.title} {it.ground.text}" for it in used))
    by_ordinal = dict(zip(_DATA["ordinals"], listed, strict=False)) | {_DATA["last"]: listed[-1]}
    named = [by_ordinal.get(found[1]) for found in _ORDINAL.finditer(fold(text)) if found[0] not in own_words]
    return bool(named) and named != list(dict.fromkeys(it.cite.record.id for it in used))
