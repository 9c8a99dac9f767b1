"""Read one clause as something done to a person, by the verb table in `data/actions.yaml`."""

from dataclasses import dataclass

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import FUNCTION_WORDS, PERSON_NOUNS
from tertulia.manuscript.findings import InteractionType
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, table, words
from tertulia.manuscript.text.verbs import parse_verb, participle_lemma

_Meaning = tuple[InteractionType, float]

_DIRECT: dict[str, _Meaning] = {
    lemma: (InteractionType(kind), float(score))
    for row, (kind, score) in table("actions.direct").items()
    for lemma in row.split()
}
_PREPOSITIONAL: dict[tuple[str, ...], _Meaning] = {
    tuple(frame.split()): (InteractionType(kind), float(score))
    for frame, (kind, score) in table("actions.prepositional").items()
}
_WITH_NOUN: dict[tuple[str, str], _Meaning] = {
    (lemma, noun): (InteractionType(row["is"][0]), float(row["is"][1]))
    for row in reversed(table("actions.with_noun"))
    for lemma in row["verbs"].split()
    for noun in row["nouns"].split()
}
_BODY = words("actions.body")
_FEMININE_ARTICLES, _MASCULINE_ARTICLES = ("la", "una", "aquella", "esta"), ("el", "un", "aquel", "este")


@dataclass(frozen=True, slots=True)
class Deed:
    type: InteractionType
    score: float
    target: Mention | None = None
    clitic: str = ""
    """The pronoun that stands for the other person, when no words name them."""
    may_be_thing: bool = False
    is_passive: bool = False
    """Whether the clause's subject undergoes it, and `target` is who does it."""
    leans_to: Gender = ""
    """With a verb that takes "la" for a woman, "le" is more often a man."""

    @property
    def gender(self) -> Gender:
        return "f" if self.clitic == "la" else "m" if self.clitic == "lo" else ""


def read_deed(clause: Clause, previous: Clause | None) -> Deed | None:
    """Return what a clause does to someone, unless it is denied, only wished for, or done to a thing."""
    lemma = clause.verb.lemma
    if not _takes_place(clause, previous) or _is_done_by_thing(clause):
        return None
    if passive := _passive(clause):
        return passive
    following = clause.after_verb[:8]
    if not set(table("actions.idioms").get(lemma, "").split()).isdisjoint(following[:3]):
        return None
    if meaning := next((_WITH_NOUN[lemma, noun] for noun in following if (lemma, noun) in _WITH_NOUN), None):
        return _aimed(clause, meaning, previous, has_object=True)
    for mention in clause.complements:
        if (meaning := _PREPOSITIONAL.get((lemma, mention.preposition))) and mention.first - clause.at < 6:
            return Deed(*meaning, mention)
    if following[:1] == ["todo"] and "lo" in clause.clitics:
        return None
    if meaning := _DIRECT.get(lemma):
        if lemma in words("actions.not_with_le") and {"le", "me"} & set(clause.clitics):
            return None
        return _aimed(clause, meaning, previous, has_object=lemma in words("actions.dative_only"))
    return None


def _is_done_by_thing(clause: Clause) -> bool:
    """Whether a verb's subject is the "que" of a noun that is nobody: "el peso que le oprimía"."""
    segment, que = clause.segment, clause.at - len(clause.clitics) - 1
    if clause.subject or not clause.verb.is_finite or segment.word(que) != "que":
        return False
    noun = segment.word(que - 1)
    is_noun = noun.isalpha() and noun not in FUNCTION_WORDS and noun not in words("grammar.time_nouns")
    return is_noun and not words("grammar.masculine_determiners", "grammar.feminine_determiners").isdisjoint(
        segment.words[max(que - 3, 0) : que - 1]
    )


def _passive(clause: Clause) -> Deed | None:
    """Read "fue abrazada por Luis", "se vio rechazado por ella" or "recibió una bofetada de Ana"."""
    lemma, following = clause.verb.lemma, clause.after_verb[:4]
    if lemma == "recibir" and (giver := clause.complement("de")) and giver.first - clause.at < 7:
        meaning = next((_WITH_NOUN["dar", noun] for noun in following if ("dar", noun) in _WITH_NOUN), None)
        return Deed(*meaning, giver, is_passive=True) if meaning else None
    is_passive = lemma in words("actions.passives") or following[:1] == ["sido"]
    if is_passive and (doer := clause.complement("por")) and doer.first - clause.at < 8:
        participles = (participle_lemma(word[:-1] + "o") for word in following if word.endswith(("do", "da")))
        meaning = next((_DIRECT[it] for it in participles if it in _DIRECT), None)
        return Deed(*meaning, doer, is_passive=True) if meaning else None
    return None


def _takes_place(clause: Clause, previous: Clause | None) -> bool:
    opening = clause.segment.words[clause.first : clause.at]
    if clause.is_negated or clause.verb.tense == "unreal" or "si" in opening or "¿" in opening:
        return False
    if clause.verb.tense != "infinitive" or opening[-1:] == ["al"]:
        return True
    is_governed = previous is not None and previous.sentence == clause.sentence and clause.at - previous.at < 3
    return bool(
        is_governed and previous and not previous.is_negated and previous.verb.lemma in words("verbs.auxiliaries")
    )


def _aimed(clause: Clause, meaning: _Meaning, previous: Clause | None, *, has_object: bool) -> Deed | None:
    """Find the other person. When the verb has a thing for its object, only "le" or "me" can be them."""
    clitics = clause.clitics
    if not clause.verb.is_finite and not clitics and previous and clause.at - previous.at < 3:
        clitics = tuple(clitic for clitic in previous.clitics if clitic != "se")
    is_own = "se" in clitics or ("me" in clitics and clause.verb.person == "first")
    is_own &= not (has_object and "brazos" in clause.after_verb and not {"sus", "los"} & set(clause.after_verb))
    # In "se la dio" or "se la besó", "se" stands for "le".
    takes_dative = (has_object and meaning[0] == "gift") or clause.verb.lemma in words("actions.only_to_people")
    if is_own and not (takes_dative and clitics[-1] in ("lo", "la", "los", "las")):
        return None
    if target := _target(clause, meaning[0]):
        return Deed(*meaning, target)
    # "La cogió del brazo" and, where "la" is said for "le", "la cogió la mano".
    by_the = has_object and meaning[0] == "physical"
    is_laist = "la" in clitics and not words("grammar.masculine_determiners").isdisjoint(clause.after_verb[:1])
    for clitic in ("me", "nos", "le", "se", *(("la", "lo") if by_the or is_laist or not has_object else ())):
        if clitic in clitics:
            may_be_thing = follows_thing(clause, clitic) or (clitic in ("la", "lo") and _follows_name(clause, previous))
            may_be_thing &= not by_the and clause.verb.lemma not in words("actions.only_to_people")
            is_direct = clitic == "le" and not has_object and _BODY.isdisjoint(clause.after_verb[:3])
            return Deed(*meaning, clitic=clitic, may_be_thing=may_be_thing, leans_to="m" if is_direct else "")
    return None


def _target(clause: Clause, kind: InteractionType) -> Mention | None:
    segment = clause.segment
    for mention in clause.complements:
        between = segment.words[clause.at + 1 : mention.first]
        if mention.first < clause.at:
            if mention.preposition == "a" and clause.clitics and clause.at - mention.end < 4:
                return mention
        elif (
            mention.preposition in ("a", "hacia")
            and len(between) < 8
            and "junto" not in between
            and "frente" not in between
        ):
            return mention
        elif kind in ("physical", "observation") and mention.preposition in ("de", "en", "sobre"):
            owned = [word for word in between if word not in ("de", "en", "sobre")][-2:]
            is_looked_at = kind == "observation" and mention.preposition != "de" and clause.verb.lemma not in _DIRECT
            if is_looked_at or _BODY.intersection(between[-5:]) or owned[-1:] in (["la"], ["las"]):
                return mention
    return None


def _follows_name(clause: Clause, previous: Clause | None) -> bool:
    """Whether the verb before has a name for its object, with no "a": "Recordó Lugo y la odió"."""
    if previous is None or previous.sentence != clause.sentence:
        return False
    is_subject = previous.subject is not None and previous.subject.first > previous.at
    return clause.segment.capitals[previous.at + 1] and not is_subject


def follows_thing(clause: Clause, clitic: str) -> bool:
    """Whether "lo" or "la" may stand for a thing just named: "Cogió la carta y la miró"."""
    articles = {"la": _FEMININE_ARTICLES, "lo": _MASCULINE_ARTICLES}.get(clitic, ())
    segment = clause.segment
    for index in range(max(clause.first - 14, 0), clause.first):
        noun = segment.word(index + 1)
        is_object = segment.words[index] in articles and segment.word(index - 1) not in words("grammar.prepositions")
        if is_object and noun.isalpha() and not (noun in _BODY or noun in PERSON_NOUNS or segment.capitals[index + 1]):
            verb = parse_verb(noun)
            if (verb is None or verb.tense == "present") and noun not in words("grammar.time_nouns", "tone.expression"):
                return True
    return False
