"""Answers about how people get on: a pair's course, relations, and the pairs that stand out."""

from collections import Counter
from dataclasses import replace

from tertulia.answer.citations import Draft
from tertulia.answer.markdown import inert
from tertulia.manuscript.chat.answers import (
    PAGE,
    Answer,
    alerts_in,
    in_chapters,
    interactions_in,
    involves,
    listing,
    nothing,
    scope,
)
from tertulia.manuscript.chat.citing import Citer
from tertulia.manuscript.chat.kinship import fits_noun, is_kin_noun
from tertulia.manuscript.chat.questions import Question
from tertulia.manuscript.findings import Interaction, Pattern, Relation, RelationType
from tertulia.manuscript.relations.patterns import Encounter, find_encounters, find_patterns
from tertulia.manuscript.report.labels import relation_label
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.wording import word

_FAMILY = (RelationType.PARENT, RelationType.SPOUSE, RelationType.SIBLING, RelationType.RELATIVE)
_ENOUGH_TO_RANK = 3
_LEANING = 0.1


def evolution(question: Question, cite: Citer) -> Answer:
    """For a pair, their relation, their trend and the scenes where their tone turns. Otherwise, the pairs' trends."""
    if len(question.people) != 2:
        return ranking(question, cite)
    shared = interactions_in(question, cite.analysis)
    draft = [piece for it in _relations(question, cite, any_type=True) for piece in (*_bond(it, cite), ". ")]
    if not shared:
        return Answer(
            [*draft, word("chat.no_dealings", scope=scope(question, cite))], "answered" if draft else "declined"
        )
    [encounters], [pattern] = find_encounters(shared).values(), find_patterns(find_encounters(shared))
    summary = word(
        "chat.course",
        pair=cite.names(question.people),
        count=len(shared),
        chapters=in_chapters(
            [
                it
                for it in range(pattern.first_interaction_chapter, pattern.last_interaction_chapter + 1)
                if question.covers(it)
            ]
        ),
        tone=say(f"tones.{pattern.average_tone}"),
        trend=word(f"chat.trends.{_trend(pattern, encounters)}"),
    )
    draft += [summary[0].upper() + summary[1:], cite.pair_count(shared), "."]
    turning = _turning_points(encounters)
    answer = listing(question, draft, turning, cite.moment)
    return answer if question.page else replace(answer, draft=answer.draft + _remarks(question, cite))


def _trend(pattern: Pattern, encounters: list[Encounter]) -> str:
    scores = [encounter.score for encounter in encounters]
    if len(scores) == 1:
        return "single"
    return "uneven" if pattern.tone_trend == "stable" and min(scores) < -0.2 < 0.2 < max(scores) else pattern.tone_trend


def _turning_points(encounters: list[Encounter]) -> list[Interaction]:
    """Return the first and last meetings, both extremes and the sharpest turns, a page of them in reading order."""
    scores = [encounter.score for encounter in encounters]
    places = range(len(scores))
    turns = sorted(places[1:], key=lambda at: -abs(scores[at] - scores[at - 1]))
    extremes = min(places, key=scores.__getitem__), max(places, key=scores.__getitem__)
    chosen = list(dict.fromkeys([0, places[-1], *extremes, *turns]))[:PAGE]
    return [_telling(encounters[at]) for at in sorted(chosen)]


def _telling(encounter: Encounter) -> Interaction:
    """A neutral meeting is not shown by its one sharp word."""
    if abs(encounter.score) >= _LEANING:
        return encounter.peak
    return min(encounter.interactions, key=lambda it: (abs(it.sentiment_score) >= _LEANING, -it.confidence))


def _remarks(question: Question, cite: Citer) -> Draft:
    draft: Draft = []
    if alerts := [it for it in alerts_in(question, cite.analysis) if not it.intentional]:
        opening = word("chat.pending", count=len(alerts))
        draft += [f"\n\n{opening} {inert(alerts[0].message).removesuffix('.')}", cite.passage(alerts[0].quote), "."]
    for it in cite.analysis.justifications:
        if question.covers(it.quote.chapter) and involves(question, frozenset(it.character_ids)):
            return [*draft, f"\n\n{inert(it.message).removesuffix('.')}", cite.passage(it.evidence or it.quote), "."]
    return draft


def relations(question: Question, cite: Citer) -> Answer:
    """List the relations asked for. Where there is none, say what is known instead."""
    if found := _relations(question, cite):
        if len(found) == 1 and not question.page and (question.bond or not question.people):
            return Answer([*_bond(found[0], cite), "."])
        opening: Draft = [word("chat.relations", scope=scope(question, cite))]
        answer = listing(question, opening, found, lambda it: ["\n- ", *_bond(it, cite)])
        if question.bond or not question.people or question.page or question.item:
            return answer
        dealings = ranking(question, cite)
        return (
            replace(answer, draft=[*answer.draft, "\n\n", *dealings.draft])
            if dealings.outcome == "answered"
            else answer
        )
    bond = word(f"chat.bonds.{question.bond}") if question.bond else word("chat.bonds.any")
    denial = word("chat.no_relation", bond=bond, scope=scope(question, cite))
    if len(question.people) == 1 and is_kin_noun(question.noun):
        denial = word("chat.no_such_kin", name=cite.name(question.people[0]))
    instead = evolution(question, cite) if len(question.people) == 2 or not question.bond else None
    if instead and instead.outcome == "answered":
        return replace(instead, draft=[f"{denial}\n\n", *instead.draft])
    return Answer([f"{denial} {word('chat.declare_it')}"], "declined")


def _relations(question: Question, cite: Citer, *, any_type: bool = False) -> list[Relation]:
    kinds = _FAMILY if question.bond == RelationType.RELATIVE and not is_kin_noun(question.noun) else (question.bond,)
    found = [
        it
        for it in cite.analysis.relations
        if involves(question, it.pair) and (any_type or not question.bond or it.type in kinds)
        if not question.chapters or any(map(it.holds_in, question.chapters))
    ]
    is_of_family = len(kinds) > 1
    if question.noun and len(question.people) == 1 and not is_of_family:
        found = [it for it in found if fits_noun(it, question.noun, question.people[0], cite.analysis)]
    declared = {(it.pair, it.type) for it in found if it.source == "declared"}
    found = [it for it in found if it.source == "declared" or (it.pair, it.type) not in declared]
    dealings = Counter(it.pair for it in cite.analysis.interactions)
    return sorted(found, key=lambda it: (it.source == "suggested", -dealings[it.pair]))


def _bond(relation: Relation, cite: Citer) -> Draft:
    """A declared relation also cites the words that state it, if there are any."""
    one, other = cite.name(relation.entity1_id), cite.name(relation.entity2_id)
    first, last = relation.from_chapter, relation.to_chapter
    gender = next(it.gender for it in cite.analysis.characters if it.id == relation.entity1_id)
    is_dated = last is not None or (relation.source == "declared" and first)
    span = "from" if last is None else "range" if first else "up_to"
    line = word(
        "chat.parent" if relation.type == RelationType.PARENT else "chat.bond",
        pair=cite.names((relation.entity1_id, relation.entity2_id)),
        one=one,
        parent=word(f"chat.parents.{gender or 'unknown'}"),
        other=other,
        relation=relation_label(relation),
        chapters=word(f"chat.dated.{span}", first=first, last=last) if is_dated else "",
        source=word(f"chat.sources.{relation.source}"),
    )
    alike = (it for it in cite.analysis.relations if (it.pair, it.type) == (relation.pair, relation.type))
    stated = [it for it in alike if it.quote and relation.source == "declared"]
    return [line, *map(cite.relation, [relation, *stated[:1]])]


def ranking(question: Question, cite: Citer) -> Answer:
    """List pairs: the coldest, the warmest, those that change, or the busiest."""
    shared = interactions_in(question, cite.analysis)
    patterns = find_patterns(find_encounters(shared))
    order = question.kind if question.kind in ("worst", "best") else "busiest"
    if order != "busiest":
        side = 1 if order == "best" else -1
        patterns = [it for it in patterns if it.average_score * side > 0]
        patterns.sort(key=lambda it: (it.total_interactions < _ENOUGH_TO_RANK, -it.average_score * side))
    elif question.kind == "evolution" and not question.people:
        order, trends = "changing", {1: ("improving",), -1: ("deteriorating",), 0: ("improving", "deteriorating")}
        patterns = [it for it in patterns if it.tone_trend in trends[question.trend]]
    if not patterns:
        return nothing(f"no_ranking.{order}", scope=scope(question, cite))

    def line(pattern: Pattern) -> Draft:
        pair = pattern.entity1_id, pattern.entity2_id
        own = [it for it in shared if it.pair == frozenset(pair)]
        text = word(
            "chat.pair",
            pair=cite.names(pair),
            count=len(own),
            tone=say(f"tones.{pattern.average_tone}"),
            trend=say(f"trends.{pattern.tone_trend}"),
        )
        example = min(own, key=lambda it: -it.sentiment_score * pattern.average_score)
        return [f"\n- {text}", cite.pair_count(own), cite.passage(example.quote)]

    return listing(question, [word(f"chat.ranking.{order}", scope=scope(question, cite))], patterns, line)
