"""When a word that the catalogue lacks is no reason to say that it lacks the thing."""

from tertulia.dialogue.commands import Wanted
from tertulia.search.qualities import is_quality
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.inflection import undiminished

_EVERYDAY, _SOME_HINT = 3.3, 0.2


def leniently(wanted: Wanted) -> Wanted:
    """In an edit, or of a record in view, an everyday word is a quality of the thing, and not another thing."""
    has_only_figures = bool(wanted.terms) and not any(it.text.isalpha() or it.slot for it in wanted.words)
    return (
        forgiving(wanted) if wanted.narrows and _lacks_only_everyday_words(wanted) and not has_only_figures else wanted
    )


def is_described(wanted: Wanted) -> bool:
    """Whether the rest may say what is sought better than the words that are lacking: "ropita para piel delicada"."""
    is_a_name = any(not it.isalpha() or it.istitle() or is_quality(fold(it)) for it in " ".join(wanted.missing).split())
    return not is_a_name and bool(wanted.need or wanted.story or any(it.weight >= _SOME_HINT for it in wanted.hints))


def forgiving(wanted: Wanted) -> Wanted:
    unknown, need = (*wanted.unknown, *wanted.missing), " ".join([*wanted.missing, wanted.need]).strip()
    return wanted.model_copy(update={"missing": (), "unknown": unknown, "need": need})


def _lacks_only_everyday_words(wanted: Wanted) -> bool:
    lacked = [undiminished(fold(it)) for it in wanted.missing]
    return all(it.isalpha() and commonness(it) > _EVERYDAY and not is_quality(it) for it in lacked)
