"""A conversation as a chain whose state is a speaker and an addressee: a conditional random field.

A belief is a square matrix: rows are speakers, columns are addressees, and index 0 is somebody outside the cast.
"""

from collections.abc import Iterator

import numpy as np

from tertulia.manuscript.speech.clues import Cues
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.text.lexicon import words

MOVES = ("b to a", "a to b", "a to c", "b to c", "c to a", "c to b", "c to d")
"""The ways in which a turn follows one where A spoke to B. C and D are anyone else."""
_FORMS = frozenset(("tú", "usted"))


def signs_of_move(previous: Cues, cues: Cues, story: Story) -> Iterator[str]:
    """Yield what the text shows of how a turn follows another."""
    turn, before = cues.turn, cues.turn.before
    gap = turn.start - previous.turn.end
    if turn.continues:
        yield "same speech"
        return
    if before is None and gap < 400:
        yield "at once"
    else:
        yield "after a line" if gap < 300 else "after a paragraph" if gap < 1200 else "after a page"
    if cues.verb_kind in ("reply", "continuation"):
        yield cues.verb_kind
    if "?" in previous.turn.speech[-1].words[-2:]:
        yield "after a question and narration" if before else "after a question"
    if previous.turn.tags and previous.turn.tags[-1].words[-1] == ":":
        yield "after a colon"
    if any(clue.kind.startswith("called") for clue in cues.addressee):
        yield "calls by name"
    if turn.paragraph is previous.turn.paragraph:
        yield "same paragraph"
    if len(one := previous.habits & _FORMS) == len(other := cues.habits & _FORMS) == 1:
        yield "same form of address" if one == other else "other form of address"
    opening = next(filter(str.isalpha, turn.speech[0].words), "")
    if opening in words("grammar.answering"):
        yield "opens as an answer"
    if before:
        yield from _signs_in_narration(cues, story)


def _signs_in_narration(cues: Cues, story: Story) -> Iterator[str]:
    before = cues.turn.before
    clauses = story.clauses[before] if before else []
    if cues.source and cues.source.subject is None:
        yield "tag with no subject" if cues.source.segment.kind == "tag" else "lead-in with no subject"
    acts = [agent for clause in clauses if clause.verb.is_finite and (agent := story.agents.get(clause))]
    if acts and not any(agent.mention for agent in acts):
        yield "narration with no subject"
    if before and before.words[0] in words("actions.continuers"):
        yield "narration goes on"
    if any(clue.kind == "silent" for clue in cues.speaker) or any(it.kind.startswith("listens") for it in cues.hints):
        yield "no answer"
    if any(clause.verb.lemma in words("verbs.entering") for clause in clauses[-4:]):
        yield "somebody enters"


def decode(evidence: Array, moves: Array, joins: Array) -> Array:
    """Return the belief at each turn given the whole conversation, by the forward-backward algorithm.

    For each turn, `evidence` has the odds of each state, `moves` those of each way to it, and `joins` two rows: the
    odds that each person is the one who joins in as its speaker, and as its addressee.
    """
    steps = moves.tolist()
    beliefs = np.empty_like(evidence)
    belief = np.outer(*joins[0])
    for index, seen in enumerate(evidence):
        belief = (advance(belief, steps[index], *joins[index]) if index else belief) * seen
        beliefs[index] = belief = belief / belief.sum()
    future = np.ones_like(belief)
    for index in range(len(evidence) - 1, 0, -1):
        future = _retreat(future * evidence[index], steps[index], *joins[index])
        future /= future.sum()
        beliefs[index - 1] *= future
    return np.asarray(beliefs / beliefs.sum(axis=(1, 2), keepdims=True))


def advance(belief: Array, move: list[float], speaker: Array, addressee: Array) -> Array:
    """Take a belief one turn on. Further axes, of several conversations, may follow those of the people."""
    b_to_a, a_to_b, a_to_c, b_to_c, c_to_a, c_to_b, c_to_d = move
    spoke, listened = belief.sum(axis=1), belief.sum(axis=0)
    turns_to = (a_to_c * spoke + b_to_c * listened)[:, None] * addressee
    joins = speaker[:, None] * (c_to_a * spoke + c_to_b * listened + c_to_d * spoke.sum(axis=0) * addressee)
    following: Array = b_to_a * belief.swapaxes(0, 1) + a_to_b * belief + turns_to + joins
    return following


def _retreat(future: Array, move: list[float], speaker: Array, addressee: Array) -> Array:
    """The transpose of `advance`."""
    b_to_a, a_to_b, a_to_c, b_to_c, c_to_a, c_to_b, c_to_d = move
    as_speaker, as_addressee = future @ addressee, speaker @ future
    of_speaker = a_to_c * as_speaker + c_to_a * as_addressee
    of_addressee = b_to_c * as_speaker + c_to_b * as_addressee + c_to_d * (speaker @ as_speaker)
    return np.asarray(b_to_a * future.T + a_to_b * future + of_speaker[:, None] + of_addressee)
