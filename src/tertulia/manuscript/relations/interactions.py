"""Turn attributed speech and narrated actions into the speeches and interactions that an analysis reports."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Interaction, InteractionType, Speech, Tone
from tertulia.manuscript.relations.actions import ActionFinder
from tertulia.manuscript.relations.tones import ToneReader, action_signs
from tertulia.manuscript.speech.narration import Story
from tertulia.manuscript.speech.speakers import Attribution
from tertulia.manuscript.speech.tone import Sign, combine
from tertulia.manuscript.text.structure import Scene
from tertulia.manuscript.text.tokens import Turn
from tertulia.models.encoders import Vectors

CONFIDENT_DIALOGUE, _CONFIDENT_THINKER = 0.55, 0.6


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
    def __init__(self, vectors: Mapping[str, Vectors]) -> None:
        self._tones, self._actions = ToneReader(vectors), ActionFinder()

    def find(
        self, story: Story, turns: list[Attribution], ids: Mapping[Person, str], project_id: int
    ) -> tuple[list[Speech], list[Interaction]]:
        """Return every turn, and the interactions that are sure enough, each in reading order."""
        recorder = _Recorder(story.script.text, ids, project_id)
        actions = {action.clause: action for action in self._actions.find(story, turns)}
        speeches = []
        for turn, (score, shown) in zip(turns, self._tones.read(story, turns, actions), strict=True):
            place = turn.cues.turn.paragraph.scene, turn.cues.turn.start, _end_with_tag(turn.cues.turn)
            speeches.append(_speech(turn, score, ids))
            if turn.speaker and turn.addressee and turn.pair_confidence >= CONFIDENT_DIALOGUE:
                people = turn.speaker, turn.addressee
                recorder.add(InteractionType.DIALOGUE, people, place, (score, shown), turn.pair_confidence)
            elif turn.speaker and turn.confidence >= _CONFIDENT_THINKER and (subject := _thought_of(turn, story)):
                recorder.add(InteractionType.THOUGHT, (turn.speaker, subject), place, (0.0, []), turn.confidence)
        for clause, action in actions.items():
            shown = action_signs(action)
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
