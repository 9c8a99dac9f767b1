"""Answers about what happens and who is there: alerts, moments, counts, a chapter and the cast."""

from collections import Counter, defaultdict
from dataclasses import replace

from tertulia.answer.citations import Draft
from tertulia.answer.markdown import inert
from tertulia.answer.values import figure
from tertulia.manuscript.chat import pairs
from tertulia.manuscript.chat.answers import (
    Answer,
    alerts_in,
    in_chapters,
    interactions_in,
    involves,
    listing,
    matching,
    nothing,
    scope,
)
from tertulia.manuscript.chat.citing import Citer
from tertulia.manuscript.chat.questions import Question
from tertulia.manuscript.findings import Alert, Character, Interaction, InteractionType, Justification, Pair, Quote
from tertulia.manuscript.report.labels import pair_name
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.wording import word
from tertulia.spanish.words import WORD

_MOMENTS = 6


def alerts(question: Question, cite: Citer) -> Answer:
    found = sorted(alerts_in(question, cite.analysis), key=lambda it: (it.intentional, it.severity != "warning"))
    where, marked = scope(question, cite), sum(it.intentional for it in found)
    if not found:
        return Answer([word("chat.no_alerts", scope=where), cite.tally(word("chat.alerts_title"), 0), "."])
    opening = word("chat.alerts", count=len(found), scope=where)
    opening += word("chat.marked", count=marked) if marked else ""
    return listing(
        question,
        [opening, cite.tally(word("chat.alerts_title"), len(found)), ":"],
        found,
        lambda it: _alert(it, cite, in_full=len(found) == 1 or bool(question.item)),
    )


def _alert(alert: Alert, cite: Citer, *, in_full: bool) -> Draft:
    title = say(f"alerts.{alert.code}.title")
    draft: Draft = [f"\n- **{title}.** {inert(alert.message)} ", *cite.quoted(alert.quote)]
    for quote in alert.evidence[-1:] if in_full else ():
        draft += [f" {say('summary.earlier', chapter=quote.chapter)} ", *cite.quoted(quote)]
    if alert.intentional:
        return [*draft, " " + word("chat.noted" if alert.note else "chat.intentional", note=inert(alert.note))]
    return draft + [" " + say("summary.suggestion", text=inert(alert.suggestion))] * in_full


def why(question: Question, cite: Citer) -> Answer:
    """Give what the alerts are at odds with, and what the story explains. Motives are not among the findings."""
    justified = [
        it
        for it in cite.analysis.justifications
        if question.covers(it.quote.chapter) and involves(question, frozenset(it.character_ids))
    ]

    def line(item: Alert | Justification) -> Draft:
        if isinstance(item, Alert):
            return _alert(item, cite, in_full=True)
        return [f"\n- {inert(item.message)} ", *cite.quoted(item.evidence or item.quote)]

    found: list[Alert | Justification] = [*alerts_in(question, cite.analysis), *justified]
    if question.side or question.bond or question.gesture or not found:
        instead = pairs.relations(question, cite) if question.bond else moments(question, cite)
        is_known = instead.outcome == "answered" and question.people
        return replace(instead, draft=[word("chat.no_motive") + " ", *instead.draft]) if is_known else nothing("no_why")
    return listing(question, [word("chat.why", scope=scope(question, cite))], found, line)


def moments(question: Question, cite: Citer) -> Answer:
    """List the interactions asked for, count them, or give the first or the last."""
    found, where = matching(question, cite.analysis), _sort_of(question) + scope(question, cite)
    if not found:
        return nothing("no_dealings", scope=where)
    if question.kind in ("first", "last"):
        line = cite.moment(found[0 if question.kind == "first" else -1])
        return Answer([word(f"chat.{question.kind}", scope=where), "\n", *line])
    opening: Draft = [word("chat.moments", count=len(found), scope=where), cite.count(found, where.strip() or None)]
    if question.kind != "count":
        return listing(question, [*opening, ":"], found, cite.moment)
    kinds = Counter(it.interaction_type for it in found).most_common()
    detail = "; ".join(f"{say(f'types.{kind}')}, {count}" for kind, count in kinds) if len(kinds) > 1 else ""
    return Answer([*opening, *([word("chat.by_type", detail=detail), opening[1]] if detail else []), "."])


def _sort_of(question: Question) -> str:
    act = word("chat.of_type", type=say(f"types.{question.act}")) if question.act and not question.gesture else ""
    side = word("chat.kind" if question.side > 0 else "chat.hostile") if question.side else ""
    return word("chat.such") if question.gesture else act + side


def partners(question: Question, cite: Citer) -> Answer:
    """List with whom someone has the dealings asked about, or who has them with whom, the most frequent first."""
    is_talk = question.act == InteractionType.DIALOGUE
    where = _sort_of(replace(question, act=None) if is_talk else question) + scope(question, cite)
    by_pair: dict[Pair, list[Interaction]] = defaultdict(list)
    for interaction in matching(question, cite.analysis):
        by_pair[interaction.pair].append(interaction)
    if not by_pair:
        return nothing("no_dealings", scope=where)

    def line(shared: list[Interaction]) -> Draft:
        example = max(shared, key=_how_telling)
        people = example.initiator_id, example.receiver_id
        names = cite.names(key for key in people if key not in question.people)
        counted = cite.count(shared, pair_name(*map(cite.plain_name, people)) + where)
        opening = "\n- " + word("chat.partner", names=names, count=len(shared))
        return [opening, counted, word("chat.example", chapter=example.chapter), *cite.quoted(cite.whole(example))]

    heading = word("chat.talkers" if is_talk else "chat.partners", scope=where)
    if question.people:
        heading = word("chat.partners_of", count=len(by_pair), scope=where)
    return listing(question, [heading], sorted(by_pair.values(), key=len, reverse=True), line)


def _how_telling(interaction: Interaction) -> float:
    """Prefer what is sure, has a marked tone, and is long enough to stand alone."""
    fullness = min(len(interaction.text_excerpt), 60) / 60
    return interaction.confidence * (0.3 + abs(interaction.sentiment_score)) * (1 + fullness)


def chapter(question: Question, cite: Citer) -> Answer:
    """Tell who is in each chapter asked about and quote its most telling moments, then give any alerts."""
    numbers = [it.number for it in cite.analysis.chapters if question.covers(it.number)]
    most = _MOMENTS if len(numbers) == 1 else _MOMENTS // 2
    answer = listing(question, [], numbers, lambda number: _told(number, most, cite))
    if question.page or not alerts_in(question, cite.analysis):
        return answer
    return replace(answer, draft=[*answer.draft, *alerts(question, cite).draft])


def _told(number: int, most: int, cite: Citer) -> Draft:
    analysis = cite.analysis
    interactions = [it for it in analysis.interactions if it.chapter == number]
    parts = Counter(key for it in interactions for key in sorted(it.pair))
    parts.update(it.speaker_id for it in analysis.speeches if it.chapter == number and it.speaker_id)
    draft: Draft = [word("chat.empty_stage", chapter=number)]
    if parts:
        names = cite.names(key for key, _ in parts.most_common())
        present = cite.tally(word("chat.on_stage_title", chapter=number), len(parts))
        draft = [word("chat.on_stage", chapter=number, count=len(parts), names=names), present, "."]
    if not interactions:
        first = next(it for it in analysis.paragraphs if it.scene.chapter == number)
        opening = Quote(analysis.text[first.start : first.end], number, first.start, first.end)
        return [*draft, " " + word("chat.opens"), *cite.quoted(opening), "\n\n"]
    # One moment from each stretch, so that they follow the chapter from its start to its end.
    size = -(-len(interactions) // most)
    chosen = (max(interactions[at : at + size], key=_how_telling) for at in range(0, len(interactions), size))
    return [*draft, "\n", *(piece for it in chosen for piece in cite.moment(it)), "\n\n"]


def cast(question: Question, cite: Citer) -> Answer:
    """List those who take part, the most talkative first, or the least."""
    speeches = [it for it in cite.analysis.speeches if question.covers(it.chapter)]
    turns = Counter(it.speaker_id for it in speeches)
    present = {key for it in cite.analysis.interactions if question.covers(it.chapter) for key in it.pair}
    listed = (it for it in cite.analysis.characters if it.in_text or turns[it.id])
    people = [it for it in listed if not question.chapters or turns[it.id] or it.id in present]
    if not people:
        return nothing("no_dealings", scope=in_chapters(question.chapters))

    def line(character: Character) -> Draft:
        count, title = turns[character.id], word("chat.turns_title", name=character.name)
        return ["\n- " + word("chat.speaks", name=cite.name(character.id), count=count), cite.tally(title, count)]

    opening = word(f"chat.{question.kind}", count=len(people), scope=in_chapters(question.chapters))
    total = cite.tally(say("report.characters"), len(people))
    people.sort(key=lambda it: turns[it.id], reverse=question.kind == "cast")
    return listing(question, [opening, total, ":"], people, line)


def fading(question: Question, cite: Citer) -> Answer:
    """List those who deal with nobody in the last third of the book, each with their last interaction."""
    chapters, interactions = cite.analysis.chapters, cite.analysis.interactions
    since = chapters[2 * len(chapters) // 3].number
    last = {key: it for it in interactions for key in sorted(it.pair) if not question.people or key in question.people}
    counts = Counter(key for it in interactions for key in it.pair)
    gone = [key for key, _ in counts.most_common() if key in last and last[key].chapter < since]
    if not gone:
        return moments(replace(question, kind="last"), cite) if question.people else nothing("no_fading", since=since)

    def line(key: str) -> Draft:
        quote = last[key].quote
        return ["\n- " + word("chat.last_seen", name=cite.name(key), chapter=quote.chapter), *cite.quoted(quote)]

    return listing(question, [word("chat.fading", since=since)], gone, line)


def profile(question: Question, cite: Citer) -> Answer:
    character = next(it for it in cite.analysis.characters if it.id == question.people[0])
    answer, count = pairs.relations(question, cite), sum(it.speaker_id == character.id for it in cite.analysis.speeches)
    if question.page:
        return answer
    also = word("chat.also", aliases=inert(", ".join(character.aliases[:5]))) if character.aliases else ""
    line = word(
        "chat.narrates" if character.narrator else "chat.profile", name=cite.name(character.id), also=also, count=count
    )
    tally = cite.tally(word("chat.turns_title", name=character.name), count)
    if chapters := list(dict.fromkeys(str(it.chapter) for it in interactions_in(question, cite.analysis))):
        line += word("chat.appears", count=len(chapters), chapters=" y ".join(", ".join(chapters).rsplit(", ", 1)))
    return Answer([line, tally, ".\n\n", *answer.draft], has_more=answer.has_more)


def narrator(question: Question, cite: Citer) -> Answer:
    found = next((it for it in cite.analysis.characters if it.narrator), None)
    return profile(replace(question, people=(found.id,)), cite) if found else nothing("no_narrator")


def length(question: Question, cite: Citer) -> Answer:
    chapters = [it for it in cite.analysis.chapters if question.covers(it.number)]
    total = sum(len(WORD.findall(cite.analysis.text, it.start_char, it.end_char)) for it in chapters)
    said = {"words": figure(total, None), "scope": in_chapters(question.chapters)}
    size: Draft = [word("chat.words", **said), cite.tally(word("chat.words_title"), total), "."]
    if question.chapters:
        return Answer(size)
    count = len(chapters)
    return Answer([word("chat.length", count=count), cite.tally(word("chat.length_title"), count), ". ", *size])
