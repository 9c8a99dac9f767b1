"""The tone of each turn and of each action, with the words that show it."""

from collections.abc import Iterator, Mapping

import numpy as np

from tertulia.manuscript.relations.actions import Action
from tertulia.manuscript.speech.attitude import accompanying, own_logits, tone_weights
from tertulia.manuscript.speech.mood import Attitude, settle
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.parsing import Parse
from tertulia.manuscript.speech.presence import Array
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.speech.tone import Sign, is_spoilt, manner_signs, speech_signs
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.tokens import Turn
from tertulia.models.encoders import Vectors

_CUE_WORDS = 8
_Shape = tuple[tuple[Parse, ...], tuple[Clause, ...], Clause | None]


class ToneReader:
    """Keeps what each turn's own words show, which is the same whoever says them."""

    def __init__(self, vectors: Mapping[str, Vectors]) -> None:
        self._vectors = vectors
        self._own: dict[_Shape, tuple[Array, list[Sign], dict[Clause, list[Sign]]]] = {}

    def read(
        self, story: Story, turns: list[Attribution], actions: Mapping[Clause, Action]
    ) -> Iterator[tuple[float, list[Sign]]]:
        """Yield each turn's score and its cues."""
        logits, signs = self.evidence(story, turns, actions)
        attitudes = settle(turns, logits, signs, tone_weights(with_vectors=bool(self._vectors)).in_context)
        for turn, shown, attitude in zip(turns, signs, attitudes, strict=True):
            yield attitude.score, _cues(attitude, shown, turn.cues.turn)

    def evidence(
        self, story: Story, turns: list[Attribution], actions: Mapping[Clause, Action]
    ) -> tuple[Array, list[list[Sign]]]:
        """Return each turn's logits, and the listed words in it and in what tells how it is said."""
        logits, signs = [], []
        for turn in turns:
            spoken = turn.cues.turn
            telling = tuple(_telling(turn, story))
            key = tuple(story.parses[it] for it in spoken.speech), telling, turn.cues.source
            if key not in self._own:
                manners = {clause: manner_signs(clause) for clause in telling}
                own = own_logits(spoken, story, self._vectors)
                self._own[key] = own, speech_signs(turn.cues, story.mentions), manners
            own, said, manners = self._own[key]
            logits.append(own)
            signs.append([*said, *_shown(turn, manners, actions)])
        return np.array(logits), signs


def _telling(turn: Attribution, story: Story) -> Iterator[Clause]:
    """Yield the clauses that may tell how a turn is said, with a line such as "Ana se volvió hacia Luis, furiosa"."""
    spoken = turn.cues.turn
    if spoken.before and any(clue.kind == "turning" for clue in turn.cues.addressee):
        yield story.clauses[spoken.before][-1]
    yield from accompanying(spoken, story)


def action_signs(action: Action) -> list[Sign]:
    clause, score = action.clause, action.deed.score
    manner = manner_signs(clause)
    if 0 < score < 0.5 and (any(sign.score < 0 for sign in manner) or is_spoilt(clause)):
        return [sign for sign in manner if sign.score < 0]
    return [Sign(clause.segment.words[clause.at], score), *manner] if score else manner


def _shown(turn: Attribution, manners: dict[Clause, list[Sign]], actions: Mapping[Clause, Action]) -> Iterator[Sign]:
    for clause, manner in manners.items():
        action = actions.get(clause)
        if action is None:
            yield from manner
        elif action.doer is turn.speaker and action.receiver is turn.addressee:
            yield from action_signs(action)


def _cues(attitude: Attitude, signs: list[Sign], turn: Turn) -> list[Sign]:
    """Return the listed words that agree with a turn's tone or, if only the model sees it, the turn's first words."""
    agreeing = [sign for sign in signs if sign.score * attitude.score > 0]
    if agreeing or not attitude.is_own:
        return agreeing
    return [Sign(" ".join([word for word in turn.speech[0].words if word.isalnum()][:_CUE_WORDS]), attitude.score)]
