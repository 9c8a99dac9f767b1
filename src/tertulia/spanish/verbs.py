"""Tell a verb from a noun by its ending, with no dictionary of conjugations."""

import re

from tertulia.spanish.frequency import commonness

_CLITICS = re.compile(r"(?:me|te|se|nos|le|les)?(?:lo|la|los|las)?$")
_ONLY_VERBS = [
    (re.compile(f"(?:{endings})$"), infinitives.split())
    for endings, infinitives in (
        ("ar|ando|aban?|abas|amos|aste|aron|arian?|arias|ais", "ar"),
        ("er|erian?|erias|eis", "er"),
        ("ir|irian?|irias", "ir"),
        ("iendo|imos|iste|ieron|ian", "er ir"),
        ("emos|an|en", "ar er ir"),
    )
]
_ALSO_NOUNS = [(re.compile(r"(?:io|ia|[aeoi]|[ae]s)$"), ["ar", "er", "ir"])]
_COMMON_INFINITIVE = 3.3


def is_verb(word: str, after_pronoun: bool = False) -> bool:
    """Whether a folded word is a form of a common verb. "Estiro" may be a noun, but not after "me"."""
    bare = _CLITICS.sub("", word, count=1)
    if _has_infinitive(word, _ONLY_VERBS) or (bare[-1:] in "ro" and _has_infinitive(bare, _ONLY_VERBS)):
        return not _has_plural(word)
    if word.endswith(("me", "melo", "mela", "melos", "melas")) and len(bare) > 3:
        return _has_infinitive(bare, _ALSO_NOUNS) and commonness(word + "s") <= max(commonness(word) - 1.5, 0)
    return after_pronoun and _has_infinitive(word, _ALSO_NOUNS)


def _has_infinitive(word: str, conjugations: list[tuple[re.Pattern[str], list[str]]]) -> bool:
    for endings, infinitives in conjugations:
        if 1 < len(root := endings.sub("", word, count=1)) < len(word):
            roots = {root, re.sub(r"ue(?=[^aeiou]{1,3}$)", "o", root), re.sub(r"ie(?=[^aeiou]{1,3}$)", "e", root)}
            if any(commonness(it + ending) >= _COMMON_INFINITIVE for it in roots for ending in infinitives):
                return True
    return False


def _has_plural(word: str) -> bool:
    """ "Collar" and "taller" end like infinitives, but have plurals."""
    return word[-1] in "rn" and commonness(word + "es") >= commonness(word) - 1.2
