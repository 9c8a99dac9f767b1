"""Tell a verb from a noun by its ending, with no dictionary of conjugations."""

import re

from tertulia.spanish.frequency import commonness

_CLITICS = re.compile(r"(?:me|te|se|nos|le|les)?(?:lo|la|los|las)?$")
_ONLY_VERBS = re.compile(
    r"(?:[aei]r|ando|iendo|aban?|abas|[aei]mos|aste|iste|aron|ieron|[aei]rian?|[aei]rias|[ae]n|[ae]is)$"
)
_ALSO_NOUNS = re.compile(r"(?:io|ia|ian|[aeoi]|[ae]s)$")
_COMMON_INFINITIVE = 3.3


def is_verb(word: str, after_pronoun: bool = False) -> bool:
    """Whether a folded word is a form of a common verb. "Estiro" may be a noun, but not after "me"."""
    bare = _CLITICS.sub("", word, count=1)
    if _has_infinitive(word, _ONLY_VERBS) or (bare != word and _has_infinitive(bare, _ONLY_VERBS)):
        return not _has_plural(word)
    ends_in_pronoun = word.endswith(("me", "nos", "melo", "mela")) and len(bare) > 3
    if after_pronoun or ends_in_pronoun:
        return _has_infinitive(bare if ends_in_pronoun else word, _ALSO_NOUNS)
    return False


def _has_infinitive(word: str, endings: re.Pattern[str]) -> bool:
    root = endings.sub("", word, count=1)
    roots = {root, re.sub(r"ue(?=[^aeiou]+$)", "o", root), re.sub(r"ie(?=[^aeiou]+$)", "e", root)}
    return root != word and any(
        commonness(it + ending) >= _COMMON_INFINITIVE for it in roots if len(it) > 1 for ending in ("ar", "er", "ir")
    )


def _has_plural(word: str) -> bool:
    """ "Collar" and "taller" end like infinitives, but have plurals."""
    return word[-1] in "rn" and commonness(word + "es") >= commonness(word) - 1.2
