"""Whether a model's sentence may be shown: the claim check, and what only its place in a reply can tell."""

import re

from tertulia.claims import Sentence, Verdict, check
from tertulia.datafiles import load_data, one_line
from tertulia.encoders import Models
from tertulia.spanish.folding import fold
from tertulia.writing.brief import Brief
from tertulia.writing.markup import is_prose

_DATA = load_data("writing", "prompts")
_NEVER_UNSOURCED = re.compile(one_line(_DATA["never_unsourced"]))
_ORDINAL = re.compile(rf"\b(?:el|la|del|al) ({'|'.join([*_DATA['ordinals'], _DATA['last']])})[oa]?\b")


def judge(sentence: Sentence, brief: Brief, message: str, models: Models | None) -> Verdict:
    if not sentence.is_code and not is_prose(sentence.text):
        return Verdict(False, 0, "It is an image, a table or JSON.")
    if brief.task == "general":
        is_fit = not _NEVER_UNSOURCED.search(fold(sentence.text))
        return Verdict(is_fit, is_fit, "It would need a source.")
    grounds, cited = [it.ground for it in brief.exhibits], [number - 1 for number in sentence.cited]
    verdict = check(sentence.text, grounds, cited, models, asked=message)
    if verdict.supported and brief.task == "comment" and _miscounts(sentence.text, verdict, brief):
        return Verdict(False, 0, "It gives a record another's place in the list.")
    return verdict


def _miscounts(text: str, verdict: Verdict, brief: Brief) -> bool:
    """Whether "el segundo" is said of what was not shown second. "La primera reunión" may be the record's own words."""
    listed = list(dict.fromkeys(it.cite.record.id for it in brief.exhibits if not it.cite.is_computed))
    used = [brief.exhibits[support.ground] for support in verdict.supports]
    own_words = fold(" ".join(f"{it.ground.title} {it.ground.text}" for it in used))
    by_ordinal = dict(zip(_DATA["ordinals"], listed, strict=False)) | {_DATA["last"]: listed[-1]}
    named = [by_ordinal.get(found[1]) for found in _ORDINAL.finditer(fold(text)) if found[0] not in own_words]
    return bool(named) and named != list(dict.fromkeys(it.cite.record.id for it in used))
