"""Find what goes unanswered: an act that gets no reaction, and a relation that only one side keeps up."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Interaction, InteractionType, Speech
from tertulia.manuscript.relations.patterns import Encounter
from tertulia.manuscript.speech.narration import Story, fits
from tertulia.manuscript.text.lexicon import phrases
from tertulia.manuscript.text.tokens import Segment

_DECLARATIONS = phrases("tone.declarations")
_IMPORTANT = 0.7
_CONFIDENT = 0.8
_LEAST_ROOM, _MOST_ROOM = 150, 1200
"""Characters of scene after an act: with fewer there was no room to react, and with more it is too late."""
_ENOUGH_INTERACTIONS, _ENOUGH_ENCOUNTERS, _LOPSIDED = 6, 3, 0.9


def unanswered(
    interactions: list[Interaction], speeches: list[Speech], story: Story, people: Mapping[str, Person]
) -> Iterator[Interaction]:
    """Yield the blows, insults and declarations after which the scene goes on with no sign of whoever got them."""
    segments = story.script.segments
    starts, spoken = [segment.start for segment in segments], [speech.start_char for speech in speeches]
    for interaction in filter(_is_important, interactions):
        end, limit = interaction.end_char, interaction.end_char + _MOST_ROOM
        first = bisect_left(starts, end) - 1
        scene = segments[first].paragraph.scene
        rest = [segment for segment in segments[first : bisect_left(starts, limit)] if segment.paragraph.scene is scene]
        replies = speeches[bisect_left(spoken, end) : bisect_left(spoken, rest[-1].end)]
        if rest[-1].end - end < _LEAST_ROOM or any(s.speaker_id in (interaction.receiver_id, None) for s in replies):
            continue
        receiver = people[interaction.receiver_id]
        if not receiver.is_role and not any(
            _shows(segment, end, receiver, story) for segment in rest if segment.kind != "speech"
        ):
            yield interaction


def _is_important(interaction: Interaction) -> bool:
    score, kind = interaction.sentiment_score, interaction.interaction_type
    is_outward = kind not in (InteractionType.THOUGHT, InteractionType.OBSERVATION)
    is_strong = score <= -_IMPORTANT or any(_DECLARATIONS.occur_in(cue.split()) for cue in interaction.cues)
    return is_outward and is_strong and interaction.confidence >= _CONFIDENT and bool(interaction.cues)


def _shows(segment: Segment, after: int, person: Person, story: Story) -> bool:
    """Whether narration past some offset may be about a person: by name, by a pronoun or as a verb's subject."""
    for mention in story.mentions[segment]:
        may_be = mention.person is None and mention.is_vague and fits(person, mention.gender)
        if segment.starts[mention.first] >= after and (mention.person is person or may_be):
            return True
    later = (clause for clause in story.clauses[segment] if segment.starts[clause.at] >= after)
    return any((agent := story.agents.get(clause)) and agent.person is person for clause in later)


def one_sided(encounters: list[Encounter]) -> tuple[list[Interaction], int] | None:
    """Return what one of a pair starts and the pair's total, if that one starts nearly everything."""
    outward = [
        [item for item in encounter.interactions if item.interaction_type != InteractionType.THOUGHT]
        for encounter in encounters
    ]
    interactions = [interaction for scene in outward for interaction in scene]
    if len(interactions) < _ENOUGH_INTERACTIONS or sum(map(bool, outward)) < _ENOUGH_ENCOUNTERS:
        return None
    [(leader, count)] = Counter(interaction.initiator_id for interaction in interactions).most_common(1)
    started = [interaction for interaction in interactions if interaction.initiator_id == leader]
    return (started, len(interactions)) if count >= _LOPSIDED * len(interactions) else None
