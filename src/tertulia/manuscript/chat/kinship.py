"""Which relations fit the very word asked about: a mother is not a father, a daughter or an aunt."""

from tertulia.manuscript import Analysis
from tertulia.manuscript.findings import Relation, RelationType
from tertulia.manuscript.text.lexicon import gendered, words
from tertulia.spanish.folding import fold
from tertulia.spanish.words import words as words_of

_GENDERS = {fold(noun): {"m": "male", "f": "female"}.get(gender) for noun, gender in gendered("people.kin").items()}
_JUNIORS = {fold(noun) for noun in words("relations.reversed")}
_RANKED = (RelationType.PARENT, RelationType.MENTOR)


def fits_noun(relation: Relation, noun: str, whose: str, analysis: Analysis) -> bool:
    """Whether the other person of a relation can be the `noun` of `whose`. An unknown gender fits either."""
    other = next(it for it in analysis.characters if it.id in relation.pair - {whose})
    singular = noun.removesuffix("s")
    # "Colega" ends like "amiga" and "socia", but may be a man.
    is_feminine = singular.endswith("a") and relation.type != RelationType.COLLEAGUE
    gender = _GENDERS.get(singular, "female" if is_feminine else None)
    # A masculine plural takes in both: "los padres", "sus hermanos".
    if gender and other.gender not in (None, gender) and (noun == singular or gender == "female"):
        return False
    if relation.type in _RANKED and (other.id == relation.entity2_id) != (singular in _JUNIORS):
        return False
    if relation.type == RelationType.RELATIVE and relation.quote and singular in _GENDERS:
        return any(word.removesuffix("s")[:-1] == singular[:-1] for word in words_of(relation.quote.text))
    return True


def is_kin_noun(noun: str) -> bool:
    return noun.removesuffix("s") in _GENDERS
