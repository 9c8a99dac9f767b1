"""Whom the narration on either side of a turn is about."""

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.speech.clues import Clue, Cues
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.tokens import Turn
from tertulia.manuscript.text.verbs import SPEECH

_HINT = 0.37
_TAGS = words("verbs.bare_tags")


def stray_tag(turn: Turn, story: Story) -> Clause | None:
    """Return a tag that opens the narration after a turn: "Intervino Luis", "Esto lo dijo el cura"."""
    if turn.after is None or not (clauses := story.clauses[turn.after]):
        return None
    clause = clauses[0]
    leads_in = turn.after.words[-1] == ":" and clause.sentence == clauses[-1].sentence
    is_said = clause.verb.lemma in SPEECH and clause.verb.is_finite and not (clause.is_negated or leads_in)
    points_back = clause.at == 0 or not words("grammar.pointing_back").isdisjoint(turn.after.words[: clause.end])
    return clause if is_said and points_back and clause.subject and clause in story.agents else None


def read_surroundings(cues: Cues, story: Story) -> None:
    """Whether each tends to be the speaker or the addressee is left to the weights."""
    turn = cues.turn
    if turn.before:
        clauses = story.clauses[turn.before]
        subjects = [c.subject for c in clauses if c.subject and not c.is_subordinate]
        objects = [it for c in clauses[-3:] if (it := c.complement("a", "hacia", "con"))]
        named = [it for it in story.mentions[turn.before] if it.person]
        hint(cues, "first subject before", subjects[:1])
        hint(cues, "last subject before", subjects[-1:])
        hint(cues, "last named subject before", [it for it in subjects if it.person][-1:])
        hint(cues, "object before", objects[-1:])
        hint(cues, "last named before", named[-1:])
    for tag in turn.tags:
        hint(cues, "named in tag", [it for it in story.mentions[tag] if it.preposition][:1])
    if turn.after and (clauses := story.clauses[turn.after]):
        opening = [c for c in clauses if c.sentence.start == 0]
        goes_on = turn.after.words[0] in words("actions.continuers")
        is_of_speech = turn.after.words[-1] != ":" and any(c.verb.lemma in _TAGS and not c.is_negated for c in opening)
        kind = "said after" if is_of_speech else "goes on after" if goes_on else "subject after"
        hint(cues, kind, [c.subject for c in opening if c.subject][:1])
        hint(cues, "object after", [it for c in opening if (it := c.complement("a", "hacia", "con"))][:1])


def hint(cues: Cues, kind: str, mentions: list[Mention]) -> None:
    for mention in mentions:
        if mention.person:
            cues.hints.append(Clue(kind, _HINT, mention.person))
        elif mention.gender:
            cues.hints.append(Clue(f"{kind}: gender", _HINT, gender=mention.gender))
