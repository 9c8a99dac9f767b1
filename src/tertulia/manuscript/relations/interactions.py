"""Turn attributed speech and narrated actions into the speeches and interactions that an analysis reports."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Interaction, InteractionType, Speech, Tone
from tertulia.manuscript.relations.actions import Action, find_actions
from tertulia.manuscript.speech.attitude import SCORES, Attitude, accompanying, settle, tone_odds
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.speech.tone import Sign, combine, is_spoilt, manner_signs, speech_signs
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.structure import Scene
from tertulia.manuscript.text.tokens import Turn
from tertulia.models.encoders import Vectors

CONFIDENT_DIALOGUE, _CONFIDENT_ACTION = 0.55, 0.6
_CUE_WORDS = 8
_LEARNT_SHARE = 0.2
_MOOD_REACH = 1500
"""Characters over which a turn colours the others between the same two people."""


class _Beat(NamedTuple):
    start: int
    scene: Scene
    doer: Person | None
    receiver: Person | None
    score: float


def digest(*parts: object) -> str:
    return sha256("\0".join(map(str, parts)).encode()).hexdigest()[:12]


@dataclass(slots=True)
class _Recorder:
    text: str
    ids: Mapping[Person, str]
    project_id: int
    interactions: list[Interaction] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)

    def add(
        self,
        kind: InteractionType,
        people: tuple[Person, Person],
        place: tuple[Scene, int, int],
        tone: tuple[float, list[Sign]],
        confidence: float,
    ) -> None:
        (scene, start, end), (score, signs), excerpt = place, tone, self.text[place[1] : place[2]]
        initiator, receiver = (self.ids[person] for person in people)
        # An id comes from the words rather than their place, so it outlives changes elsewhere in the book.
        key = digest(kind, initiator, receiver, *excerpt.split())
        self.repeats[key] += 1
        strength = max((abs(sign.score) for sign in signs), default=0)
        interaction = Interaction(
            id=digest(key, self.repeats[key]),
            project_id=self.project_id,
            initiator_id=initiator,
            receiver_id=receiver,
            interaction_type=kind,
            tone=Tone.of(score),
            chapter=scene.chapter,
            scene_index=scene.index,
            text_excerpt=excerpt,
            start_char=start,
            end_char=end,
            sentiment_score=score,
            intensity=round(min(1, 0.2 + 0.8 * max(strength, abs(score)) + 0.1 * ("!" in excerpt)), 2),
            confidence=round(confidence, 2),
            cues=list(dict.fromkeys(sign.words for sign in signs)),
        )
        self.interactions.append(interaction)


class InteractionFinder:
    """Keeps what each turn's own words show, which is the same whoever says them."""

    def __init__(self, story: Story, vectors: Mapping[str, Vectors]) -> None:
        self._story = story
        self._said: dict[Turn, list[Sign]] = {}
        self._odds = tone_odds(story, vectors)

    def find(
        self, turns: list[Attribution], ids: Mapping[Person, str], project_id: int
    ) -> tuple[list[Speech], list[Interaction]]:
        """Return every turn, and the interactions that are sure enough, each in reading order."""
        story = self._story
        self._said = self._said or {turn.cues.turn: speech_signs(turn.cues, story.mentions) for turn in turns}
        recorder = _Recorder(story.script.text, ids, project_id)
        actions = {
            action.clause: action for action in find_actions(story, turns) if action.confidence >= _CONFIDENT_ACTION
        }
        signs = [self._said[turn.cues.turn] + _shown_signs(turn, story, actions) for turn in turns]
        speeches = []
        listed = [combine(shown) for shown in signs]
        leanings = _LEARNT_SHARE * self._odds @ SCORES + (1 - _LEARNT_SHARE) * np.array(listed)
        moods = list(_moods(turns, leanings.tolist(), actions.values()))
        for turn, listed_signs, attitude in zip(turns, signs, settle(self._odds, signs, moods), strict=True):
            score, shown = attitude.score, _cues(attitude, listed_signs, turn.cues.turn)
            place = turn.cues.turn.paragraph.scene, turn.cues.turn.start, _end_with_tag(turn.cues.turn)
            speeches.append(_speech(turn, score, ids))
            if turn.speaker and turn.addressee and turn.pair_confidence >= CONFIDENT_DIALOGUE:
                people = turn.speaker, turn.addressee
                recorder.add(InteractionType.DIALOGUE, people, place, (score, shown), turn.pair_confidence)
            elif turn.speaker and turn.confidence >= _CONFIDENT_ACTION and (subject := _thought_of(turn, story)):
                recorder.add(InteractionType.THOUGHT, (turn.speaker, subject), place, (0.0, []), turn.confidence)
        for clause, action in actions.items():
            shown = _action_signs(action)
            place = clause.segment.paragraph.scene, *clause.span
            tone = round(combine(shown), 2), shown
            recorder.add(action.deed.type, (action.doer, action.receiver), place, tone, action.confidence)
        return speeches, sorted(recorder.interactions, key=lambda interaction: interaction.start_char)


def _end_with_tag(turn: Turn) -> int:
    """Take in the first sentence of a closing tag, which often is what shows the tone."""
    if not turn.tags or turn.tags[-1].start < turn.end:
        return turn.end
    return turn.tags[-1].ends[next(turn.tags[-1].sentences()).stop - 1]


def _speech(turn: Attribution, score: float, ids: Mapping[Person, str]) -> Speech:
    spoken = turn.cues.turn
    return Speech(
        start_char=spoken.start,
        end_char=spoken.end,
        chapter=spoken.paragraph.scene.chapter,
        speaker_id=ids[turn.speaker] if turn.speaker else None,
        addressee_id=ids[turn.addressee] if turn.addressee else None,
        tone=Tone.of(score),
        confidence=round(turn.confidence, 2),
        reason=turn.reason,
        thought=turn.cues.is_thought,
        evidence=turn.evidence,
    )


def _thought_of(turn: Attribution, story: Story) -> Person | None:
    mentions = (mention for segment in turn.cues.turn.speech for mention in story.mentions[segment])
    named = Counter(mention.person for mention in mentions if mention.person and mention.person is not turn.speaker)
    return named.most_common(1)[0][0] if turn.cues.is_thought and named else None


def _action_signs(action: Action) -> list[Sign]:
    clause, score = action.clause, action.deed.score
    manner = manner_signs(clause)
    if 0 < score < 0.5 and (any(sign.score < 0 for sign in manner) or is_spoilt(clause)):
        return [sign for sign in manner if sign.score < 0]
    return [Sign(clause.segment.words[clause.at], score), *manner] if score else manner


def _shown_signs(turn: Attribution, story: Story, actions: Mapping[Clause, Action]) -> list[Sign]:
    signs = []
    for clause in accompanying(turn.cues.turn, story):
        action = actions.get(clause)
        if action is None:
            signs += manner_signs(clause)
        elif action.doer is turn.speaker and action.receiver is turn.addressee:
            signs += _action_signs(action)
    return signs


def _moods(turns: list[Attribution], scores: list[float], actions: Iterable[Action]) -> Iterator[float]:
    """Yield, for each turn, the mean score of what the same two people say and do nearby."""
    said = [
        _Beat(t.cues.turn.start, t.cues.turn.paragraph.scene, t.speaker, t.addressee, score)
        for t, score in zip(turns, scores, strict=True)
    ]
    narrated = (action for action in actions if action.clause.segment.kind != "tag" and action.deed.score)
    done = [
        _Beat(it.clause.span[0], it.clause.segment.paragraph.scene, it.doer, it.receiver, it.deed.score)
        for it in narrated
    ]
    beats = sorted(said + done, key=lambda beat: beat.start)
    starts = [beat.start for beat in beats]
    for beat in said:
        here, total, weights = bisect_left(starts, beat.start), 0.0, 1.0
        for near in beats[max(here - 6, 0) : here] + beats[here + 1 : here + 7]:
            is_near = near.scene is beat.scene and abs(near.start - beat.start) < _MOOD_REACH
            if is_near and {near.doer, near.receiver} == {beat.doer, beat.receiver}:
                weight = 1 if near.doer is beat.doer else 0.4
                total, weights = total + weight * near.score, weights + weight
        yield total / weights


def _cues(attitude: Attitude, signs: list[Sign], turn: Turn) -> list[Sign]:
    """Return the listed words that agree with a turn's tone or, if only the model sees it, the turn's first words."""
    agreeing = [sign for sign in signs if sign.score * attitude.score > 0]
    if agreeing or not attitude.is_own:
        return agreeing
    return [Sign(" ".join([word for word in turn.speech[0].words if word.isalnum()][:_CUE_WORDS]), attitude.score)]
