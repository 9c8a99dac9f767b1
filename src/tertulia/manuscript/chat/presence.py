"""Answers about where somebody is and is not: a person's chapters, and who is missing from one."""

import re

from tertulia.answer.citations import Draft
from tertulia.manuscript import Analysis
from tertulia.manuscript.chat.answers import Answer, alerts_in, chapter_list, in_chapters, listing, nothing, scope
from tertulia.manuscript.chat.citing import Citer
from tertulia.manuscript.chat.questions import Question
from tertulia.manuscript.text.lexicon import say
from tertulia.manuscript.text.passages import chapter_at
from tertulia.manuscript.wording import word


def presence(question: Question, cite: Citer) -> Answer:
    """Give the chapters where each person speaks or deals with someone or, if it is negated, the others."""
    asked = [it.number for it in cite.analysis.chapters if question.covers(it.number)]
    draft: Draft = []
    for key in question.people:
        present = _taking_part(key, cite.analysis)
        gives_absence = question.is_negated or present.isdisjoint(asked)
        chosen = [number for number in asked if (number in present) != gives_absence]
        if not chosen:
            chosen, gives_absence = asked, False
        name = cite.name(key)
        line = word("chat.absent" if gives_absence else "chat.present", name=name, where=chapter_list(chosen))
        if question.is_negated and not gives_absence and not question.chapters:
            line = word("chat.never_absent", name=name)
        draft += ["\n\n" * bool(draft) + line, cite.tally(word("chat.chapters_title", name=name), len(chosen)), "."]
        if gives_absence and (named := sorted(_naming(key, cite.analysis).intersection(chosen))):
            draft.append(" " + word("chat.only_named", where=chapter_list(named)))
    return Answer(draft)


def missing(question: Question, cite: Citer) -> Answer:
    """List those who take no part in some chapters."""
    analysis, where = cite.analysis, in_chapters(question.chapters)
    people = [it.id for it in analysis.characters if not any(map(question.covers, _taking_part(it.id, analysis)))]
    if not people:
        return nothing("nobody_missing", scope=where)
    opening: Draft = [
        word("chat.missing", count=len(people), scope=where),
        cite.tally(say("report.characters"), len(people)),
        ":",
    ]
    return listing(question, opening, people, lambda key: [f"\n- **{cite.name(key)}**"])


def without_alerts(question: Question, cite: Citer) -> Answer:
    alerted = {it.chapter for it in alerts_in(question, cite.analysis)}
    clean = [it.number for it in cite.analysis.chapters if question.covers(it.number) and it.number not in alerted]
    whose = scope(Question("", question.people), cite)
    line = word("chat.no_alerts", scope=f"{whose} {chapter_list(clean)}") if clean else word("chat.alerts_everywhere")
    return Answer([line, cite.tally(word("chat.length_title"), len(clean)), "."])


def _taking_part(key: str, analysis: Analysis) -> set[int]:
    spoken = {it.chapter for it in analysis.speeches if it.speaker_id == key}
    return spoken | {it.chapter for it in analysis.interactions if key in it.pair}


def _naming(key: str, analysis: Analysis) -> set[int]:
    names = [name for it in analysis.characters if it.id == key for name in (it.name, *it.aliases)]
    pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
    found = pattern.finditer(analysis.text, analysis.chapters[0].start_char, analysis.chapters[-1].end_char)
    return {chapter_at(analysis.chapters, it.start()).number for it in found}
