"""The names and the nouns for people that a text has, whatever the editor says of them."""

from collections.abc import Iterable, Iterator

from tertulia.manuscript.cast.names import ARTICLES, FUNCTION_WORDS, PERSON_NOUNS, NameFinder
from tertulia.manuscript.cast.personhood import Names, find_names
from tertulia.manuscript.speech.dialogue import Script
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Segment
from tertulia.manuscript.text.verbs import SPEECH, parse_verb, tag_verb


class Census:
    def __init__(self, script: Script) -> None:
        self._script, self._finder = script, NameFinder(script)
        self._names: dict[frozenset[str], tuple[NameFinder, Names]] = {}
        self.nouns = list(_nouns(script))
        """The determiner, noun and weight of each time that someone called by a noun speaks or acts."""

    def names(self, declared: set[str]) -> tuple[NameFinder, Names]:
        """`declared` has the folded words of the editor's names."""
        finder = self._finder.declaring(declared)
        if finder.added not in self._names:
            self._names[finder.added] = finder, find_names(self._script, finder)
        return self._names[finder.added]


def _nouns(script: Script) -> Iterator[tuple[str, str, int]]:
    for segment in script.segments:
        if segment.kind != "speech":
            yield from ((determiner, noun, 2) for determiner, noun in _speaking_nouns(segment))
            yield from ((determiner, noun, 1 + (determiner == "mi")) for determiner, noun in _acting_nouns(segment))


def _speaking_nouns(segment: Segment) -> Iterable[tuple[str, str]]:
    """Yield the determiner and noun on either side of a verb of speech that tags or introduces a turn."""
    last, opening = len(segment.words) - 1, tag_verb(segment)
    places = range(min(last, 3)) if segment.kind == "tag" else range(0)
    for index in (*places, *(range(max(last - 6, 0), last) if segment.word(last) == ":" else ())):
        verb = parse_verb(segment.words[index])
        opens_tag = opening == index
        if not (opens_tag or (verb and verb.person in ("third", "either") and verb.lemma in SPEECH)):
            continue
        for start in (index + 1, index + 2, index - 2, index - 3, *range(index + 3, index + 6 * opens_tag)):
            determiner, noun, following = (segment.word(start + step) for step in range(3))
            if determiner not in ("el", "la", "mi", "su") or segment.word(start - 1) in words("grammar.prepositions"):
                continue
            noun = following if following in PERSON_NOUNS and noun not in PERSON_NOUNS else noun
            is_new = start == index + 1 and determiner in ARTICLES and segment.kind == "tag" and _may_be_role(noun)
            is_new &= verb is not None and verb.lemma in SPEECH
            if (noun in PERSON_NOUNS or is_new) and not _is_before_name(segment, start + 1):
                yield determiner, noun
                break


def _acting_nouns(segment: Segment) -> Iterable[tuple[str, str]]:
    """Yield the determiner and noun of each sentence that opens with "Mi hermana" or "El cura" and a verb."""
    for sentence in segment.sentences():
        determiner, noun, following = (segment.word(sentence.start + step) for step in range(3))
        is_subject = following in words("grammar.clitics") or parse_verb(following) is not None
        is_person = determiner in ("el", "la", "mi") and noun in PERSON_NOUNS
        if is_person and is_subject and not _is_before_name(segment, sentence.start + 1):
            yield determiner, noun


def _may_be_role(word: str) -> bool:
    return word.isalpha() and word not in FUNCTION_WORDS and word not in words("people.not_people")


def _is_before_name(segment: Segment, index: int) -> bool:
    """Whether a word is a name, or a title or adjective before one: "el buen Sancho"."""
    is_name = segment.capitals[index] and segment.words[index] not in PERSON_NOUNS
    return is_name or any(segment.capitals[index + 1 : index + 2]) or segment.word(index + 1) in ("don", "doña")
