"""What the words around one turn say about who speaks and who listens."""

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import KIN
from tertulia.manuscript.cast.people import kind_of
from tertulia.manuscript.relations.deeds import follows_thing, read_deed
from tertulia.manuscript.speech.address import adjective_gender, read_grammar, read_names
from tertulia.manuscript.speech.clues import Clue, Cues, add_age
from tertulia.manuscript.speech.narration import Agent, Story
from tertulia.manuscript.speech.surroundings import hint, read_surroundings, stray_tag
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import phrases, words
from tertulia.manuscript.text.tokens import Segment, Turn
from tertulia.manuscript.text.verbs import SPEECH

_BEAT = 160
"""Characters up to which narration between two turns is a stage direction."""
_DIRECT = 0.1
_TAGS = words("verbs.bare_tags")
_INWARD = phrases("verbs.inward_phrases")


def read_cues(turn: Turn, story: Story) -> Cues:
    cues = Cues(turn)
    tag = next((c for segment in turn.tags[:2] for c in story.clauses[segment][:2] if c.verb.is_finite), None)
    if tag is None and (stray := stray_tag(turn, story)):
        _point_at(cues, story.agents[stray], "tag apart", 0.02, story)
    if turn.before:
        _read_narration(cues, turn.before, story, tag if tag and tag.subject is None else None)
    if tag:
        _read_tag(cues, tag, story)
    for segment in turn.speech:
        read_names(cues, segment, story.mentions[segment])
        read_grammar(cues, segment)
    read_surroundings(cues, story)
    _settle(cues)
    return cues


def _settle(cues: Cues) -> None:
    """Trust a turn that names both its speaker and its addressee, however ill it fits the conversation around it."""
    speakers, addressees = (
        {
            clue.person
            for clue in clues
            if clue.person and not (clue.excludes or clue.person.is_role) and clue.doubt <= _DIRECT
        }
        for clues in (cues.speaker, cues.addressee)
    )
    if len(speakers) == len(addressees) == 1 and speakers != addressees:
        cues.speaker.append(Clue("both named", 0.005, next(iter(speakers))))
        cues.addressee.append(Clue("both named", 0.002, next(iter(addressees))))
        cues.entering |= speakers | addressees


def _read_tag(cues: Cues, clause: Clause, story: Story) -> None:
    # Any verb tells who speaks if the tag opens with it and its subject follows: "determinó el coronel".
    is_inverted = clause.subject is not None and clause.at < clause.subject.first and not clause.segment.capitals[0]
    is_speech_verb = clause.verb.lemma in SPEECH or is_inverted
    agent = story.agents.get(clause)
    if agent and agent.distance == 0:
        _point_at(cues, agent, *(("tag", 0.0005) if is_speech_verb else ("action in tag", 0.1)), story)
        cues.reason = "tag" if agent.person else cues.reason
    elif clause.verb.person == "third" and agent:
        cues.speaker.append(Clue("not narrator", 0.01 if is_speech_verb else 0.2, story.cast.narrator, excludes=True))
    if is_speech_verb:
        _read_speech_verb(cues, clause, story)
    elif agent:
        _read_objects(cues, clause, story, "action in tag", 0.2)
    for word in clause.after_verb[:3] if agent and not clause.complements else ():
        if word in words("grammar.prepositions"):
            break
        if gender := adjective_gender(word):
            cues.speaker.append(Clue("gender in tag", 0.15, gender=gender))


def _read_narration(cues: Cues, segment: Segment, story: Story, bare_tag: Clause | None) -> None:
    """Read what comes just before a turn. `bare_tag` is the turn's tag if it has no subject, and so leans on this."""
    clauses = story.clauses[segment]
    for clause in clauses[-4:]:
        for mention in (clause.subject, clause.complement("a")):
            if mention and (mention.person or mention.is_stranger):
                cues.entering.add(mention.person)
        cues.entering |= {story.cast.narrator} if clause.verb.person == "first" else set()
    last = [clause for clause in clauses if clause.sentence == clauses[-1].sentence]
    acts = [c for c in clauses if c in story.agents and c.verb.is_finite and not c.is_subordinate]
    if segment.words[-1] == ":" and last:
        _read_lead_in(cues, last, story)
    elif any(c.verb.lemma in words("verbs.silence") or (c.is_negated and c.verb.lemma in SPEECH) for c in last):
        silent = story.agents[acts[-1]].person if acts else None
        cues.speaker += [Clue("silent", 0.3, silent, excludes=True)] if silent else []
        cues.addressee += [Clue("silent", 0.5, silent)] if silent else []
    elif acts:
        if bare_tag and bare_tag.verb.person == "third":
            # In "Ana me miró. Sonreí. —Ven —dijo", what the narrator did does not say who speaks.
            acts = [c for c in acts[-3:] if story.agents[c].person is not story.cast.narrator] or acts
        _read_gesture(cues, acts[-1], story, tagged=bare_tag is not None)


def _read_lead_in(cues: Cues, sentence: list[Clause], story: Story) -> None:
    """Read a sentence that ends in a colon: "La miró y le dijo:"."""
    spoken = [c for c in sentence if c.verb.lemma in SPEECH and not c.is_negated and not _is_relative(c)]
    spoken = [c for c in spoken if c.verb.tense != "infinitive"] or [c for c in spoken if c.verb.lemma in _TAGS]
    clause = (spoken or [c for c in sentence if not c.is_subordinate] or sentence)[-1]
    if spoken:
        _read_speech_verb(cues, clause, story)
    if (agent := story.agents.get(clause)) is None:
        return
    _point_at(
        cues, agent, f"lead-in {agent.distance}", (0.015, 0.08, 0.2)[agent.distance] * (1 if spoken else 2), story
    )
    cues.reason = "lead_in" if agent.person else cues.reason
    if agent.distance and clause.verb.person == "third":
        cues.speaker.append(Clue("not narrator", 0.02, story.cast.narrator, excludes=True))
    for other in sentence:
        if other is not clause and (doer := story.agents.get(other)) and doer.mention is agent.mention:
            _read_objects(cues, other, story, "lead-in", _DIRECT)


def _read_gesture(cues: Cues, clause: Clause, story: Story, *, tagged: bool) -> None:
    """Whoever did the last thing before a turn tends to be the one who speaks."""
    agent, segment, target = story.agents[clause], clause.segment, clause.complement("a", "hacia", "con")
    if agent.mention is None:
        return
    # A line to itself is there to say who speaks; a long paragraph ends on whatever it happens to.
    is_close = segment.paragraph is cues.turn.paragraph or clause.verb.lemma in SPEECH
    doubt = 0.12 if is_close else 0.25 if segment.end - segment.start < _BEAT else 0.45
    turns_to = target and target.kind == "name" and agent.distance < 2 and clause.verb.tense != "imperfect"
    if tagged or (turns_to and clause.verb.lemma not in words("verbs.watching")):
        doubt *= 0.4
    if turns_to and agent.distance == 0 and segment.end - segment.start < _BEAT:
        # "Ana se volvió hacia Luis", as a line to itself, names the two who are about to talk.
        for clues, mention in ((cues.speaker, agent.mention), (cues.addressee, target)):
            clues += [Clue("turning", 0.2, mention.person)] if mention and mention.kind == "name" else []
    if clause.verb.lemma in words("verbs.listening") or clause.is_negated:
        hint(cues, "listens", [agent.mention])
        return
    kind = "gesture and tag" if tagged else "state" if clause.verb.tense == "imperfect" else "gesture"
    _point_at(cues, agent, kind, doubt, story, names_role=False)
    _read_objects(cues, clause, story, "gesture", doubt)
    if target is None:
        _read_pronoun_object(cues, agent, story.clauses[segment][-3:], story)


def _read_pronoun_object(cues: Cues, agent: Agent, clauses: list[Clause], story: Story) -> None:
    """After "Ana salió. Luis la esperaba en la puerta", Luis addresses Ana, whoever was talking before."""
    for clause in reversed(clauses):
        is_own = clause in story.objects and story.agents[clause].mention is agent.mention
        if is_own and not follows_thing(clause, clause.clitics[-1]):
            cues.addressee.append(Clue("pronoun before", 0.2, story.objects[clause]))
            cues.entering.add(story.objects[clause])
            return


def _is_relative(clause: Clause) -> bool:
    return clause.is_subordinate and clause.verb.tense == "imperfect"


def _point_at(cues: Cues, agent: Agent, kind: str, doubt: float, story: Story, *, names_role: bool = True) -> None:
    mention = agent.mention
    if mention is None or (mention.kind == "narrator" and not story.narrator_speaks):
        return
    if mention.kind in ("name", "narrator"):
        cues.speaker.append(Clue(kind, doubt, mention.person, namesakes=mention.namesakes))
        cues.entering |= {mention.person} if agent.distance == 0 else set()
        return
    cues.speaker.append(Clue("not narrator", doubt, story.cast.narrator, excludes=True))
    if mention.gender:
        cues.speaker.append(Clue(f"{kind}: gender", max(doubt, 0.005), gender=mention.gender))
    if mention.person or mention.is_stranger:
        cues.speaker.append(Clue(_kind_of_role(agent), max(doubt, _role_doubt(mention, story)), mention.person))
    if agent.antecedent:
        cues.speaker.append(Clue("antecedent", max(doubt, 0.5), agent.antecedent))
    if mention.role and mention.person is None:
        # Whoever has a name is usually called by it.
        fits_many = mention.is_vague or mention.role[0] in KIN
        cues.speaker.append(Clue("description" if fits_many else "trade", max(doubt, 0.5 if fits_many else 0.12)))
        add_age(cues.speaker, mention.role, max(doubt, 0.3))
    if names_role and agent.distance < 2:
        cues.role = mention.role


def _kind_of_role(agent: Agent) -> str:
    mention = agent.mention
    if not (mention and mention.person and mention.role):
        return "stranger"
    if mention.person.is_declared:
        return "declared role"
    holder = "named" if not mention.person.is_role else "rivalled" if agent.antecedent else "alone"
    return f"{kind_of(mention.role)}, {holder}"


def _role_doubt(mention: Mention, story: Story) -> float:
    """How readily "dijo el herrero" may be somebody other than the one who has that role."""
    if mention.person is None or mention.role is None or mention.person.is_declared:
        return 0.025
    if mention.person.is_role and not story.knows_roles:
        return 0.4
    return {"trade": 0.025, "epithet": 0.1}.get(kind_of(mention.role), 0.25)


def _read_speech_verb(cues: Cues, clause: Clause, story: Story) -> None:
    cues.source, cues.verb_kind = clause, SPEECH.get(clause.verb.lemma, "plain")
    clauses = story.clauses[clause.segment]
    following = [it for it in clauses[clauses.index(clause) + 1 :][:2] if it.sentence == clause.sentence]
    # "Siguió diciéndose", "volvió a pensar".
    carried = [it for it in following[:1] if not it.verb.is_finite and it.at - clause.at <= 2]
    cues.is_thought = any(map(_is_inward, (clause, *carried)))
    if clause.verb.person == "plural":
        cues.speaker.append(Clue("several", 0.01))
        cues.entering.add(None)
    elif clause.subject is None and _is_somebody(clause):
        cues.speaker.append(Clue("somebody", 0.2 if "voz" in clause.after_verb[:3] else 0.02))
        cues.entering.add(None)
    if not cues.is_thought:
        _read_objects(cues, clause, story, "said to", 0.04)
        for other in following:
            if other.verb.tense == "gerund":
                _read_objects(cues, other, story, "gerund", 0.1)


def _is_inward(clause: Clause) -> bool:
    reflexive = "me" if clause.verb.person == "first" else "se"
    to_oneself = clause.clitics == (reflexive,) and clause.verb.lemma in words("verbs.inward_verbs")
    in_words = _INWARD.occur_in(clause.segment.words[clause.first : clause.end])
    return SPEECH.get(clause.verb.lemma) == "thought" or to_oneself or in_words


def _is_somebody(clause: Clause) -> bool:
    """Read "dijo uno" or "gritó una voz", and not "dijo un día"."""
    first, second = (clause.segment.word(clause.at + step) for step in (1, 2))
    return first in words("grammar.somebody") and second not in words("grammar.time_nouns") | {"poco", "vez"}


def _read_objects(cues: Cues, clause: Clause, story: Story, kind: str, doubt: float) -> None:
    """Whom the speaker turns to or touches is probably whom they address."""
    narrator = story.cast.narrator
    deed = read_deed(clause, None)
    target = clause.complement("a", "hacia") or (deed.target if deed else clause.complement("con"))
    if target and target.person:
        cues.addressee.append(Clue(kind, doubt if target.kind == "name" else max(doubt, 0.2), target.person))
    elif target and target.gender:
        cues.addressee.append(Clue("gender of object", max(doubt, 0.1), gender=target.gender))
    agent = story.agents.get(clause)
    if "me" in clause.clitics and clause.verb.person != "first" and not (agent and agent.person is narrator):
        cues.addressee.append(Clue("me", doubt, narrator))
    elif {"le", "la"} & set(clause.clitics) and doubt < 0.05:
        cues.addressee.append(Clue("not narrator", 0.1, narrator, excludes=True))
    if "la" in clause.clitics and (deed or clause.verb.lemma in SPEECH):
        cues.addressee.append(Clue("la", 0.3, gender="f"))
