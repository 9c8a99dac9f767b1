"""What the words around one turn say about who speaks and who listens."""

from tertulia.manuscript.cast.mentions import Mention
from tertulia.manuscript.cast.names import KIN, PERSON_NOUNS
from tertulia.manuscript.cast.people import Role
from tertulia.manuscript.relations.deeds import follows_thing, read_deed
from tertulia.manuscript.speech.clues import Clue, Cues
from tertulia.manuscript.speech.narration import Agent, Story
from tertulia.manuscript.text.clauses import Clause
from tertulia.manuscript.text.lexicon import Gender, phrases, words
from tertulia.manuscript.text.tokens import Segment, Turn
from tertulia.manuscript.text.verbs import SPEECH, parse_verb

_BEAT = 160
"""Characters up to which narration between two turns is a stage direction."""
_DIRECT = 0.1
_TAGS = words("verbs.bare_tags")
_INWARD = phrases("verbs.inward_phrases")
_ADJECTIVE_ENDINGS = ("ad", "id", "os", "iv", "ent", "ísim")


def read_cues(turn: Turn, story: Story) -> Cues:
    cues = Cues(turn)
    tag = next((c for segment in turn.tags[:2] for c in story.clauses[segment][:2] if c.verb.is_finite), None)
    if turn.before:
        _read_narration(cues, turn.before, story, tag if tag and tag.subject is None else None)
    if tag:
        _read_tag(cues, tag, story)
    for segment in turn.speech:
        _read_names(cues, segment, story.mentions[segment])
        _read_grammar(cues, segment)
    _settle(cues)
    return cues


def _settle(cues: Cues) -> None:
    """Trust a turn that names both its speaker and its addressee, however ill it fits the conversation around it."""
    speakers, addressees = (
        {clue.person for clue in clues if clue.person and not clue.excludes and clue.doubt <= _DIRECT}
        for clues in (cues.speaker, cues.addressee)
    )
    if len(speakers) == len(addressees) == 1 and speakers != addressees:
        cues.speaker.append(Clue(0.02, next(iter(speakers))))
        cues.addressee.append(Clue(0.01, next(iter(addressees))))
        cues.entering |= speakers | addressees


def _read_tag(cues: Cues, clause: Clause, story: Story) -> None:
    is_speech_verb = clause.verb.lemma in SPEECH
    agent = story.agents.get(clause)
    if agent and agent.distance == 0:
        _point_at(cues, agent, 0.0005 if is_speech_verb else 0.1, story)
        cues.reason = "tag" if agent.person else cues.reason
    elif clause.verb.person == "third" and agent:
        cues.speaker.append(Clue(0.01 if is_speech_verb else 0.2, story.cast.narrator, excludes=True))
    if is_speech_verb:
        _read_speech_verb(cues, clause, story)
    elif agent:
        _read_objects(cues, clause, story, 0.2)
    for word in clause.after_verb[:3] if agent and not clause.complements else ():
        if word in words("grammar.prepositions"):
            break
        if gender := _adjective_gender(word):
            cues.speaker.append(Clue(0.15, gender=gender))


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
        cues.speaker += [Clue(0.5, silent, excludes=True)] if silent else []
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
    _point_at(cues, agent, (0.015, 0.08, 0.2)[agent.distance] * (1 if spoken else 2), story)
    cues.reason = "lead_in" if agent.person else cues.reason
    if agent.distance and clause.verb.person == "third":
        cues.speaker.append(Clue(0.02, story.cast.narrator, excludes=True))
    for other in sentence:
        if other is not clause and (doer := story.agents.get(other)) and doer.mention is agent.mention:
            _read_objects(cues, other, story, _DIRECT)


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
    _point_at(cues, agent, doubt, story, names_role=False)
    _read_objects(cues, clause, story, doubt)
    if target is None:
        _read_pronoun_object(cues, agent, story.clauses[segment][-3:], story)


def _read_pronoun_object(cues: Cues, agent: Agent, clauses: list[Clause], story: Story) -> None:
    """After "Ana salió. Luis la esperaba en la puerta", Luis addresses Ana, whoever was talking before."""
    for clause in reversed(clauses):
        is_own = clause in story.objects and story.agents[clause].mention is agent.mention
        if is_own and not follows_thing(clause, clause.clitics[-1]):
            cues.addressee.append(Clue(0.2, story.objects[clause]))
            cues.entering.add(story.objects[clause])
            return


def _is_relative(clause: Clause) -> bool:
    return clause.is_subordinate and clause.verb.tense == "imperfect"


def _point_at(cues: Cues, agent: Agent, doubt: float, story: Story, *, names_role: bool = True) -> None:
    mention = agent.mention
    if mention is None or (mention.kind == "narrator" and not story.narrator_speaks):
        return
    if mention.kind in ("name", "narrator"):
        cues.speaker.append(Clue(doubt, mention.person, namesakes=mention.namesakes))
        cues.entering |= {mention.person} if agent.distance == 0 else set()
        return
    cues.speaker.append(Clue(doubt, story.cast.narrator, excludes=True))
    if mention.gender:
        cues.speaker.append(Clue(max(doubt, 0.005), gender=mention.gender))
    if mention.person or mention.is_stranger:
        cues.speaker.append(Clue(max(doubt, _role_doubt(mention, story)), mention.person))
    elif agent.antecedent:
        cues.speaker.append(Clue(max(doubt, 0.5), agent.antecedent))
    if mention.role and mention.person is None:
        # Whoever has a name is usually called by it.
        cues.speaker.append(Clue(max(doubt, 0.5 if mention.is_vague or mention.role[0] in KIN else 0.12), None))
        _read_age(cues.speaker, mention.role, max(doubt, 0.3))
    if names_role and agent.distance < 2:
        cues.role = mention.role


def _role_doubt(mention: Mention, story: Story) -> float:
    """How readily "dijo el herrero" may be somebody other than the one who has that role."""
    if mention.person is None or mention.person.is_declared or not mention.person.is_role:
        return 0.025
    if not story.knows_roles:
        return 0.4
    return 0.15 if mention.role and mention.role[0] in KIN else 0.025


def _read_age(clues: list[Clue], role: Role, doubt: float) -> None:
    if role[0] in words("people.young", "people.elder"):
        _add_once(clues, Clue(doubt, is_elder=role[0] in words("people.elder")))


def _read_speech_verb(cues: Cues, clause: Clause, story: Story) -> None:
    cues.source, cues.verb_kind = clause, SPEECH[clause.verb.lemma]
    reflexive = "me" if clause.verb.person == "first" else "se"
    to_oneself = clause.clitics == (reflexive,) and clause.verb.lemma in words("verbs.inward_verbs")
    inward = _INWARD.occur_in(clause.segment.words[clause.first : clause.end])
    cues.is_thought = cues.verb_kind == "thought" or to_oneself or inward
    if clause.verb.person == "plural":
        cues.speaker.append(Clue(0.01, None))
        cues.entering.add(None)
    elif clause.subject is None and clause.segment.word(clause.at + 1) in words("grammar.somebody"):
        cues.speaker.append(Clue(0.2 if "voz" in clause.after_verb[:3] else 0.02, None))
        cues.entering.add(None)
    if not cues.is_thought:
        _read_objects(cues, clause, story, 0.04)
        clauses = story.clauses[clause.segment]
        for other in clauses[clauses.index(clause) + 1 :][:2]:
            if other.sentence == clause.sentence and other.verb.tense == "gerund":
                _read_objects(cues, other, story, 0.1)


def _read_objects(cues: Cues, clause: Clause, story: Story, doubt: float) -> None:
    """Whom the speaker turns to or touches is probably whom they address."""
    narrator = story.cast.narrator
    deed = read_deed(clause, None)
    target = clause.complement("a", "hacia") or (deed.target if deed else clause.complement("con"))
    if target and target.person:
        cues.addressee.append(Clue(doubt if target.kind == "name" else max(doubt, 0.2), target.person))
    elif target and target.gender:
        cues.addressee.append(Clue(max(doubt, 0.1), gender=target.gender))
    agent = story.agents.get(clause)
    if "me" in clause.clitics and clause.verb.person != "first" and not (agent and agent.person is narrator):
        cues.addressee.append(Clue(doubt, narrator))
    elif {"le", "la"} & set(clause.clitics) and doubt < 0.05:
        cues.addressee.append(Clue(0.1, narrator, excludes=True))


def _read_names(cues: Cues, segment: Segment, mentions: list[Mention]) -> None:
    ends_of_talked_about = {mention.end for mention in mentions if not mention.is_vocative}
    for mention in mentions:
        person, before = mention.person, segment.words[max(mention.first - 2, 0) : mention.first]
        cues.named |= {person} if person else set()
        if person and (before[-1:] == ["soy"] or before == ["me", "llamo"]):
            _add_once(cues.speaker, Clue(0.1, person))
        elif person and mention.is_vocative and not _is_apposed(segment, mention, ends_of_talked_about):
            _add_once(cues.addressee, Clue(0.05 if mention.kind == "name" else 0.15, person))
            _add_once(cues.speaker, Clue(0.1, person, excludes=True))
        elif person:
            _add_once(cues.speaker, Clue(0.2, person, excludes=True))
            _add_once(cues.addressee, Clue(0.35, person, excludes=True))
        elif mention.is_vocative and mention.role:
            cues.habits.add(mention.role[0])
            _read_age(cues.addressee, mention.role, 0.5)
        if mention.is_vocative and mention.gender and not person:
            _add_once(cues.addressee, Clue(0.12, gender=mention.gender))


def _is_apposed(segment: Segment, mention: Mention, ends_of_talked_about: set[int]) -> bool:
    """Whether a name between commas is one of a list, or the name of someone just mentioned: "mi primo, Luis, ..."."""
    after_name = mention.first - 1 in ends_of_talked_about
    owner, noun, comma = (segment.word(mention.first - back) for back in (3, 2, 1))
    return after_name or (owner in ("mi", "su") and noun in PERSON_NOUNS and comma == ",")


def _read_grammar(cues: Cues, segment: Segment) -> None:
    for index, word in enumerate(segment.words):
        if word in words("grammar.familiar_address"):
            cues.habits.add("tú")
        elif word in words("grammar.formal_address"):
            cues.habits.add("usted")
        for clues, copulas in ((cues.speaker, "self_copulas"), (cues.addressee, "other_copulas")):
            if word in words(f"grammar.{copulas}") and (gender := _predicate_gender(segment, index + 1)):
                _add_once(clues, Clue(0.15, gender=gender))


def _predicate_gender(segment: Segment, index: int) -> Gender:
    while segment.word(index) in ("muy", "tan", "más", "bastante", "demasiado", "yo", "tú"):
        index += 1
    word = segment.word(index)
    if word[:-1] in words("grammar.adjective_stems"):
        return "f" if word.endswith("a") else "m" if word.endswith("o") else ""
    return _adjective_gender(word)


def _adjective_gender(word: str) -> Gender:
    verb = parse_verb(word)
    if len(word) < 6 or not word[:-1].endswith(_ADJECTIVE_ENDINGS) or (verb and verb.tense != "present"):
        return ""
    return "" if word in words("grammar.adverbs") else "f" if word.endswith("a") else "m" if word.endswith("o") else ""


def _add_once(clues: list[Clue], clue: Clue) -> None:
    if clue not in clues:
        clues.append(clue)
