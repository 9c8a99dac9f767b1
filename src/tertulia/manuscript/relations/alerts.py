"""Word what the checks find as alerts and justifications, in Spanish."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from tertulia.manuscript.cast.people import Person
from tertulia.manuscript.findings import Alert, AlertCode, Interaction, Justification, Pair, Quote, Relation
from tertulia.manuscript.relations.balance import one_sided
from tertulia.manuscript.relations.coherence import Deviation, Excuse, find_deviations
from tertulia.manuscript.relations.interactions import digest
from tertulia.manuscript.relations.patterns import Encounter
from tertulia.manuscript.relations.statements import Event
from tertulia.manuscript.text.lexicon import say, table

_NOTES = (AlertCode.MISSING_REACTION, AlertCode.ONE_SIDED)


def find_alerts(
    encounters: Mapping[Pair, list[Encounter]],
    relations: list[Relation],
    events: list[Event],
    unanswered: list[Interaction],
    people: Mapping[str, Person],
) -> tuple[list[Alert], list[Justification]]:
    """Return both in reading order, and note on each deviating interaction whether it is coherent and why."""
    writer = _Writer(people)
    by_pair: dict[Pair, list[Relation]] = defaultdict(list)
    for relation in relations:
        by_pair[relation.pair].append(relation)
    ignored = {interaction.id for interaction in unanswered}
    for pair, meetings in encounters.items():
        for deviation in find_deviations(meetings, by_pair[pair], [event for event in events if pair & event.people]):
            writer.deviation(deviation)
        for encounter in meetings:
            if found := [interaction for interaction in encounter.interactions if interaction.id in ignored]:
                writer.alert(AlertCode.MISSING_REACTION, found[:1], [])
        # One role may be several people, of whom only some answer.
        if not any(people[key].is_role for key in pair) and (lopsided := one_sided(meetings)):
            started, total = lopsided
            writer.alert(AlertCode.ONE_SIDED, started[::-1], [started[0].quote], count=len(started), total=total)
    return (
        sorted(writer.alerts, key=lambda alert: alert.quote.start_char),
        sorted(writer.justifications, key=lambda justification: justification.quote.start_char),
    )


@dataclass(slots=True)
class _Writer:
    people: Mapping[str, Person]
    alerts: list[Alert] = field(default_factory=list)
    justifications: list[Justification] = field(default_factory=list)

    def deviation(self, deviation: Deviation) -> None:
        if deviation.excuse:
            self._justify(deviation, deviation.excuse)
            return
        relation, earlier, chapter = deviation.relation, deviation.earlier, deviation.interactions[0].chapter
        evidence = [relation.quote] if relation and relation.quote else []
        since = earlier[-1].chapter if earlier else relation.from_chapter if relation else None
        when = "before_chapter" if since is None else "between_chapters" if since < chapter else "in_chapter"
        alert = self.alert(
            deviation.code,
            deviation.interactions,
            evidence + [interaction.quote for interaction in earlier],
            bond=self._bond(relation) if relation else "",
            before=say(f"tones.{earlier[-1].tone}") if earlier else "",
            when=say(when, first=since, last=chapter),
        )
        for interaction in deviation.interactions:
            interaction.is_coherent, interaction.coherence_note = False, alert.message

    def alert(self, code: AlertCode, interactions: list[Interaction], evidence: list[Quote], **more: object) -> Alert:
        main = interactions[0]
        values = self._values(main) | more
        alert = Alert(
            id=digest(code, *sorted(main.pair), "" if code == AlertCode.ONE_SIDED else main.id),
            code=code,
            severity="info" if code in _NOTES else "warning",
            chapter=main.chapter,
            message=_capital(say(f"alerts.{code}.message", **values)),
            suggestion=say(f"alerts.{code}.suggestion", **values),
            character_ids=[main.initiator_id, main.receiver_id],
            interaction_ids=[interaction.id for interaction in interactions],
            quote=main.quote,
            evidence=evidence,
        )
        self.alerts.append(alert)
        return alert

    def _justify(self, deviation: Deviation, excuse: Excuse) -> None:
        main = deviation.interactions[0]
        message = _capital(say(f"justified.{excuse.kind}", **self._values(main) | {"chapter": excuse.chapter}))
        note = say("cited", message=message, quote=" ".join(excuse.quote.text.split())) if excuse.quote else message
        for interaction in deviation.interactions:
            interaction.coherence_note = note
        people, ids = [main.initiator_id, main.receiver_id], [item.id for item in deviation.interactions]
        self.justifications.append(
            Justification(deviation.code, excuse.kind, message, people, ids, main.quote, excuse.quote)
        )

    def _values(self, interaction: Interaction) -> dict[str, object]:
        who, whom = (self.people[key].name for key in (interaction.initiator_id, interaction.receiver_id))
        return {
            "who": who,
            "whom": whom,
            "to_whom": f"al {whom[3:]}" if whom.startswith("el ") else f"a {whom}",
            "manner": say(f"manners.{interaction.tone}"),
            "chapter": interaction.chapter,
        }

    def _bond(self, relation: Relation) -> str:
        are_women = all(self.people[key].gender == "f" for key in relation.pair)
        bonds = table("wording.bonds") | (table("wording.bonds_between_women") if are_women else {})
        is_dated = relation.source == "declared" and relation.from_chapter
        return str(bonds[relation.type]) + (say("since", chapter=relation.from_chapter) if is_dated else "")


def _capital(sentence: str) -> str:
    return sentence[0].upper() + sentence[1:]
