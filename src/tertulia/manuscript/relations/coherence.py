"""Find the scenes whose tone goes against a relation or against all that came before, and what may explain them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass

from tertulia.manuscript.findings import AlertCode, Interaction, InteractionType, Quote, Relation, RelationType, Tone
from tertulia.manuscript.relations.patterns import Encounter
from tertulia.manuscript.relations.statements import Event
from tertulia.manuscript.relations.timeline import Timeline, expected_tone

_CONFIDENT_DIALOGUE, _CONFIDENT_ACTION = 0.6, 0.6
_CLEAR = 0.5
_HISTORY = 4
"""The encounters that set what a reader expects."""
_CITED = 2
"""The earlier encounters that a deviation quotes."""
_PRETENCE_REACH = 400
_EVENT_REACH = 60_000
"""Characters, a few chapters' worth, for which a quarrel or a reconciliation can explain a scene."""
_GUESSED_REACH = 3_000
"""The same, when it only seems to be about the pair."""
_CODES = {RelationType.ENEMY: AlertCode.ENEMY_FRIENDLY, RelationType.FRIEND: AlertCode.FRIEND_HOSTILE}

_Precedents = dict[int, list[Interaction]]
"""For each side, the clearest interaction of every encounter so far that leans to it."""


@dataclass(frozen=True, slots=True)
class Excuse:
    kind: str
    chapter: int
    quote: Quote | None


@dataclass(frozen=True, slots=True)
class Deviation:
    code: AlertCode
    interactions: list[Interaction]
    """Those that deviate, the clearest first."""
    relation: Relation | None
    earlier: list[Interaction]
    """The latest interactions that had the expected tone."""
    excuse: Excuse | None


def find_deviations(encounters: list[Encounter], relations: list[Relation], events: list[Event]) -> Iterator[Deviation]:
    """Yield at most one deviation for each encounter of a pair, and set each interaction's expected tone."""
    timeline = Timeline(relations)
    precedents: _Precedents = {1: [], -1: []}
    for index, encounter in enumerate(encounters):
        for interaction in encounter.interactions:
            relation = timeline.at(interaction)
            interaction.expected_tone = expected_tone(relation) if relation else None
        recent, near = encounters[max(index - _HISTORY, 0) : index], _within_reach(events, encounter)
        deviation = _against_relation(encounter, precedents, timeline, near)
        if deviation := deviation or _against_history(encounter, recent, timeline, near):
            yield deviation
        for side, shown in precedents.items():
            shown += _clearest(encounter, side)


def _within_reach(events: list[Event], encounter: Encounter) -> list[Event]:
    """Return those of the events, which are in reading order, that could explain something in an encounter."""
    start = min(interaction.start_char for interaction in encounter.interactions) - _EVENT_REACH
    end = max(interaction.end_char for interaction in encounter.interactions) + _PRETENCE_REACH
    first, last = (bisect_left(events, edge, key=lambda event: event.quote.start_char) for edge in (start, end))
    return events[first:last]


def _side(tone: Tone | None) -> int:
    return 1 if tone in (Tone.WARM, Tone.AFFECTIONATE) else -1 if tone in (Tone.COLD, Tone.HOSTILE) else 0


def _is_sure(interaction: Interaction) -> bool:
    is_dialogue = interaction.interaction_type == InteractionType.DIALOGUE
    return interaction.confidence >= (_CONFIDENT_DIALOGUE if is_dialogue else _CONFIDENT_ACTION)


def _leaning(interactions: list[Interaction], side: int, floor: float) -> list[Interaction]:
    """Return the sure interactions whose own words lean to one side, the clearest first."""
    found = [
        interaction
        for interaction in interactions
        if interaction.sentiment_score * side >= floor and interaction.cues and _is_sure(interaction)
    ]
    return sorted(found, key=lambda interaction: -interaction.sentiment_score * side)


def _clearly(interactions: list[Interaction], side: int) -> list[Interaction]:
    """Return what leans to one side if it amounts to something: one clear act, or a tone that is kept up."""
    outward = [interaction for interaction in interactions if interaction.interaction_type != InteractionType.THOUGHT]
    mild = _leaning(outward, side, 0.25)
    is_kept_up = len(mild) >= max(3, len(outward) / 2) or (side > 0 and len(mild) >= max(2, len(outward) / 2))
    return mild if is_kept_up or _leaning(mild, side, _CLEAR + 0.01 * (side < 0)) else []


def _against_relation(
    encounter: Encounter, precedents: _Precedents, timeline: Timeline, events: list[Event]
) -> Deviation | None:
    for side in (1, -1):
        found = _clearly([item for item in encounter.interactions if _side(item.expected_tone) == -side], side)
        relation = timeline.at(found[0]) if found else None
        if relation:
            is_mild = found[0].tone == Tone.COLD
            code = AlertCode.TONE_MISMATCH if is_mild else _CODES.get(relation.type, AlertCode.TONE_MISMATCH)
            earlier = _latest_under(relation, precedents[-side])
            stated_at = relation.quote.end_char if relation.quote else 0
            since = max([stated_at, *(item.end_char for item in earlier if abs(item.sentiment_score) >= _CLEAR)])
            current = [event for event in events if relation.holds_in(event.quote.chapter)]
            return Deviation(code, found, relation, earlier, _excuse(found, side, since, current))
    return None


def _against_history(
    encounter: Encounter, recent: list[Encounter], timeline: Timeline, events: list[Event]
) -> Deviation | None:
    side = 1 if encounter.score > 0 else -1
    found = _clearly(encounter.interactions, side)
    history = [interaction for earlier in recent for interaction in earlier.interactions]
    opposite = [earlier for earlier in recent if earlier.score * side <= -0.2]
    is_settled = len(opposite) >= 2 and recent[-1].score * side < 0.05 and not _leaning(history, side, 0.35)
    if not (found and is_settled and abs(encounter.score) >= 0.3):
        return None
    earlier = [interaction for before in opposite for interaction in _clearest(before, -side)][-_CITED:]
    if not earlier:
        return None
    last = earlier[-1]
    now, then = timeline.at(found[0]), timeline.at(last)
    excuse = _excuse(found, side, last.end_char, events)
    if now is not then and not (now and then and now.type == then.type):
        chapter, quote = (now.from_chapter, now.quote) if now else (None, None)
        excuse = excuse or Excuse("relation_change", chapter or encounter.chapter, quote)
    elif now and _side(expected_tone(now)) == side:
        return None
    return Deviation(AlertCode.SUDDEN_CHANGE, found, None, earlier, excuse)


def _clearest(encounter: Encounter, side: int) -> list[Interaction]:
    """Return the interaction that best shows one side, if any does."""
    return _leaning(encounter.interactions, side, 0.25)[:1]


def _latest_under(relation: Relation, shown: list[Interaction]) -> list[Interaction]:
    """Return the last few of some past interactions that fall within the chapters of a relation that still holds."""
    return [interaction for interaction in shown[-_CITED:] if relation.holds_in(interaction.chapter)]


def _excuse(found: list[Interaction], side: int, since: int, events: list[Event]) -> Excuse | None:
    """Look for pretence beside the deviation, or for a fitting event since the pair last behaved as expected."""
    first, last = found[0].start_char, found[0].end_char
    wanted = "reconciliation" if side > 0 else "quarrel"
    for event in reversed(events):
        quote = event.quote
        is_beside = first - _PRETENCE_REACH < quote.end_char and quote.start_char < last + _PRETENCE_REACH
        is_beside &= quote.chapter == found[0].chapter
        if event.kind == "pretence" and is_beside and found[0].initiator_id in event.people:
            return Excuse(event.kind, quote.chapter, quote)
        is_before = max(since, first - (_EVENT_REACH if event.is_firm else _GUESSED_REACH)) <= quote.start_char < last
        if event.kind == wanted and found[0].pair <= event.people and (is_before or is_beside):
            return Excuse(event.kind, quote.chapter, quote)
    return None
