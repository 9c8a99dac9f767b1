"""What a turn's own words say about who speaks and who listens."""

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import ARTICLES, PERSON_NOUNS
from tertulia.manuscript.speech.clues import Clue, Cues, add_age, add_once
from tertulia.manuscript.text.lexicon import Gender, words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import parse_verb

_ADJECTIVE_ENDINGS = ("ad", "id", "os", "iv", "ent", "ísim")
_DEEP = 60
"""Words into a speech."""
_FAMILIAR, _FORMAL = words("grammar.familiar_address"), words("grammar.formal_address")
_SELF, _OTHER = words("grammar.self_copulas"), words("grammar.other_copulas")


def read_names(cues: Cues, segment: Segment, mentions: list[Mention]) -> None:
    ends_of_talked_about = {mention.end for mention in mentions if not mention.is_vocative}
    for mention in mentions:
        person, before = mention.person, segment.words[max(mention.first - 2, 0) : mention.first]
        cues.named |= {person} if person else set()
        if person and (before[-1:] == ["soy"] or before == ["me", "llamo"]):
            add_once(cues.speaker, Clue("own name", 0.1, person))
        elif person and mention.is_vocative and not _is_apposed(segment, mention, ends_of_talked_about):
            kind, doubt = _call(segment, mention)
            add_once(cues.addressee, Clue(kind, doubt, person))
            add_once(cues.speaker, Clue("called", 0.1, person, excludes=True))
        elif person:
            add_once(cues.speaker, Clue("talked about", 0.2, person, excludes=True))
            add_once(cues.addressee, Clue("talked about", 0.35, person, excludes=True))
        elif mention.is_vocative and mention.role:
            cues.habits.add(mention.role[0])
            add_age(cues.addressee, mention.role, 0.5)
        is_exclaimed = segment.word(mention.first - 1) == "¡" and segment.word(mention.end) == "!"
        if mention.is_vocative and mention.gender and not (person or is_exclaimed):
            add_once(cues.addressee, Clue("gender of address", 0.12, gender=mention.gender))


def _call(segment: Segment, mention: Mention) -> tuple[str, float]:
    """Return the kind and the doubt of a name that stands between marks, which is not always to call somebody."""
    before, after, following = (segment.word(at) for at in (mention.first - 1, mention.end, mention.end + 1))
    if mention.first <= 1 and after in (".", "") and before != "¡":
        return "name as an answer", 0.5
    is_described = following == "quien" or following in ARTICLES
    if mention.first > _DEEP or (before == after == "," and is_described):
        return "called in passing", 0.25
    if before == "¡" and after == "!":
        return "called out", 0.11
    return f"called by {mention.kind}", 0.05 if mention.kind == "name" else 0.15


def _is_apposed(segment: Segment, mention: Mention, ends_of_talked_about: set[int]) -> bool:
    """Whether a name between commas is one of a list, or the name of someone just mentioned: "mi primo, Luis, ..."."""
    after_name = mention.first - 1 in ends_of_talked_about
    owner, noun, comma = (segment.word(mention.first - back) for back in (3, 2, 1))
    return after_name or (owner in ("mi", "su") and noun in PERSON_NOUNS and comma == ",")


def read_grammar(cues: Cues, segment: Segment) -> None:
    said = set(segment.words)
    cues.habits.update(habit for habit, forms in (("tú", _FAMILIAR), ("usted", _FORMAL)) if said & forms)
    for clues, copulas in ((cues.speaker, _SELF), (cues.addressee, _OTHER)):
        for index, word in enumerate(segment.words if said & copulas else ()):
            if word in copulas and (gender := _predicate_gender(segment, index + 1)):
                add_once(clues, Clue("gender of predicate", 0.15, gender=gender))


def _predicate_gender(segment: Segment, index: int) -> Gender:
    while segment.word(index) in ("muy", "tan", "más", "bastante", "demasiado", "yo", "tú"):
        index += 1
    word = segment.word(index)
    if word[:-1] in words("grammar.adjective_stems"):
        return "f" if word.endswith("a") else "m" if word.endswith("o") else ""
    return adjective_gender(word)


def adjective_gender(word: str) -> Gender:
    verb = parse_verb(word)
    if len(word) < 6 or not word[:-1].endswith(_ADJECTIVE_ENDINGS) or (verb and verb.tense != "present"):
        return ""
    return "" if word in words("grammar.adverbs") else "f" if word.endswith("a") else "m" if word.endswith("o") else ""
