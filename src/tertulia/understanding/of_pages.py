"""The commands about pages, and about the owner's guide, that a message may be."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from tertulia.content.keys import title_name
from tertulia.core.presets.guide import Guide
from tertulia.core.records import DOCUMENTS
from tertulia.core.search import PRICE
from tertulia.dialogue.commands import Advise, Ask, Browse, Describe, OwnersAnswer, Read, Show
from tertulia.spanish.folding import fold
from tertulia.spanish.spelling import expand_chat
from tertulia.spanish.verbs import may_be_verb
from tertulia.spanish.words import STOP_WORDS, stems
from tertulia.tools.answers import find_answer
from tertulia.tools.diagnosis import diagnose
from tertulia.understanding.linking.phrases import Phrase
from tertulia.understanding.linking.signs import Hearing, short_answer
from tertulia.understanding.message import Message
from tertulia.understanding.of_searches import names_a_shelf
from tertulia.understanding.options import AWAITED, SURE, UNLIKELY, Option

_QUOTED = re.compile(r"[«\"“]([^«»\"“”]{2,200})[»\"”]")
_CLAUSE_END = re.compile(r"[,.;:?!](?= )")
_TO_THE_OWNER = re.compile(
    r"\b(?:ustedes|vosotr[oa]s|vuestr[oa]s?|\w{1,20}[ae]is)\b|^\W{0,3}(?:y |me )?\w{1,20}[ae]n\b(?<!quien)"
)
_CORRECTION = re.compile(
    r"^(?:no|perd[oó]n)?,? ?(?:quise decir|quer[ií]a decir|me refer[ií]a a),? (?=\w)", re.IGNORECASE
)
_IN_THE_PAGES = 0.8
_CLEAR_SPAN = 0.4
_SHORT = 12
"""A message of no more words is put to the pages whole."""
_BYLINES: dict[str, Literal["author", "date", "link"]] = {"author": "author", "date": "date", "link": "link"}
_CLOSENESS = {"same": 1.0, "close": 0.95, "doubtful": 0.4}
_AFTER_A_DIAGNOSIS: tuple[Literal["remedy", "prevent", "outlook"], ...] = ("remedy", "prevent", "outlook")


def about_pages(message: Message) -> Iterator[Option]:
    chance, turn = message.chance, message.turn
    has_pages, has_tables = bool(turn.library.index.contents.documents), bool(turn.library.collections)
    has_guide = turn.desk.character.guide is not None
    about_the_shop = chance("status", "dealer.details", "dealer.promotions", "reserve.maybe", "visit", "haggle") / 3
    about_the_shop += chance("total") * (not message.has_an_order)
    asks = max(chance("ask"), chance("describe") * (0.2 if has_guide else 1))
    is_for_a_column = bool(turn.in_view and message.asked.fields) and not message.asked.question
    may_ask = max(
        0.4 * max(about_the_shop, chance("show", "restock") * (0.2 if is_for_a_column else 1)),
        0.7 * chance("usage", "prevent", "outlook"),
    ) + 0.08 * chance("find")
    if not has_tables:
        could_be = ("show", "refine", "compare", "advise", "usage", "prevent", "outlook", "remedy", "count", "sort")
        # Where there is nothing but pages, most acts end as a question to them.
        lent = 0.8 * chance(*could_be) + 0.3 * chance("find", "overview.page", "overview.site")
        may_ask = max(may_ask, min(asks + lent, 1), 0.3 * chance("offtopic"))
    asks *= 1 - chance("haggle")
    seeks_a_thing = not has_pages and chance("find") > 0.5 and not message.has_a_thing and message.having("what")
    if seeks_a_thing:
        asks *= 0.05
    if has_tables and not turn.in_view and message.asked and not message.named.terms:
        # With nothing in view, "¿dónde están?" is about the shop.
        asks = max(asks, chance("show") * (not message.asked.each_value))
    if has_tables and _only_pages_have_it(message):
        may_ask = max(may_ask, _IN_THE_PAGES * max(chance("show"), chance("find")))
    is_social = chance("greet", "thanks", "bye", "identity", "yes", "no", "faint", "give") > 0.9
    of_pages = list(_pages(message, has_tables)) if has_pages else []
    of_one_page = max((it for command, it in of_pages if isinstance(command, Read)), default=0)
    may_ask = (may_ask + 0.3 * message.tagging.unexplained) * (1 - 0.95 * of_one_page)
    if message.pointed.places and not message.asked and not message.having("question"):
        may_ask = 0
    yield ask_of(message), max(asks, min(may_ask, 1) * has_pages, UNLIKELY * has_pages * (not is_social))
    yield from of_pages


def _only_pages_have_it(message: Message) -> bool:
    """Whether the price is asked of something that no table has and a page names, as a service may be."""
    lacked = stems(" ".join(message.named.missing)) if PRICE in message.asked.fields else []
    return bool(lacked) and all(message.turn.library.words_stemmed(DOCUMENTS, it) for it in lacked)


def ask_of(message: Message, phrases: Sequence[Phrase] | None = None) -> Ask:
    """The question is the clauses that its spans lie in. The rest of the message is its background."""
    phrases = message.having("question", "problem") if phrases is None else phrases
    whole, typed = _CORRECTION.sub("", message.text), message.tagging.text
    question = whole
    is_one_of_several = len(phrases) < len(message.having("question"))
    has_another_request = (
        bool(message.having("what", "contact", "name") and message.turn.catalogue) or is_one_of_several
    )
    if phrases and has_another_request:
        place = "" if is_one_of_several else message.said("place")
        question = " ".join([*(it.text for it in phrases), place]).strip()
    elif len(message.words) > _SHORT and any(it.span.chance >= _CLEAR_SPAN for it in phrases):
        start = max((it.end() for it in _CLAUSE_END.finditer(typed, 0, phrases[0].span.start)), default=0)
        has_no_subject = not has_a_noun(phrases)
        if has_no_subject:
            # "¿Se la pongo?" asks about the clause before it.
            start = max((it.end() for it in _CLAUSE_END.finditer(typed, 0, max(start - 1, 0))), default=0)
        is_far = not has_no_subject and len(typed[start : phrases[0].span.start].split()) > _SHORT // 2
        closing = _CLAUSE_END.search(f"{typed}. ", phrases[-1].span.end)
        end = closing.start() if closing else len(typed)
        question = expand_chat(typed[phrases[0].span.start if is_far else start : end]).strip()
        question = " ".join([question, *(it.text for it in message.having("place") if it.text not in question)])
    background = message.text if question != whole else ""
    is_a_problem = message.chance("describe") > 0.3
    return Ask(
        question=question,
        background=background,
        ruled_out=message.said("not"),
        is_a_problem=is_a_problem,
        is_to_the_owner=_TO_THE_OWNER.search(fold(question)) is not None,
    )


def questions_in(message: Message) -> list[Phrase]:
    """Return the `question` spans that have a subject of their own. "¿Tienen algo?" only ends a request."""
    vocabulary = message.linker.vocabulary
    return [
        phrase
        for phrase in message.having("question")
        if any(word not in STOP_WORDS and not vocabulary.is_generic(word) for word in phrase.words)
    ]


def has_a_noun(phrases: Sequence[Phrase]) -> bool:
    return any(word not in STOP_WORDS and not may_be_verb(word) for it in phrases for word in it.words)


def _pages(message: Message, has_tables: bool) -> Iterator[Option]:
    chance, state, index = message.chance, message.turn.state, message.turn.library.index
    topic = message.said("what") or message.said("need")
    if topic:
        is_for_a_list = has_tables or bool(message.named.bounds) or names_a_shelf(message)
        yield (
            Browse(topic=topic, background=message.text),
            chance("find") * (not message.having("field")) * (0.05 if is_for_a_list else 0.7),
        )
        yield Browse(topic=topic, is_an_interest=True), chance("chat") * (not has_tables and len(message.words) > 2)
    quoted = _QUOTED.findall(message.text)
    titles = [*quoted[:1], topic] if quoted or chance("overview.page") > UNLIKELY else []
    if page := next(filter(None, (index.record_named(title_name(it)) for it in titles if it)), None):
        yield (
            Read(part="opening", page=page, heading=quoted[1] if quoted[1:] else None),
            max(chance("overview.page"), bool(quoted)),
        )
    is_at_hand = bool(state.documents or message.turn.open_page)
    is_in_a_list = bool(message.pointed.places and state.listed)
    if not is_at_hand or is_in_a_list or topic:
        return
    fields = [it.span.field for it in message.having("field")]
    is_open = bool(message.turn.open_page) and {"blog", "sitio", "web"}.isdisjoint(message.words)
    is_of_a_page = not message.turn.selected or message.collection.name == DOCUMENTS
    yield (
        Read(part="opening"),
        max(
            chance("overview.page", *["overview.site"] * is_open),
            chance("show") * ("description" in fields and is_of_a_page),
        ),
    )
    yield Read(part="more"), max(chance("ask.more"), chance("more") * bool(state.read_to))
    yield Read(part="example"), chance("ask.example")
    if (byline := next((_BYLINES[it] for it in fields if it in _BYLINES), None)) and is_of_a_page:
        yield Read(part=byline), chance("show", "ask")
    if message.pointed.places and state.read_to:
        yield Read(part="item", place=message.pointed.places[0]), max(chance("show", "ask.more"), 0.5)


def owners_answer(message: Message) -> Option | None:
    library = message.turn.library
    if not library.index.answers_version():
        return None
    questions = dict.fromkeys([message.text, ask_of(message).question])
    if not (found := [it for question in questions if (it := find_answer(question, library))]):
        return None
    best = max(found, key=lambda it: _CLOSENESS[it.closeness])
    is_sure = best.closeness != "doubtful"
    chance = _CLOSENESS[best.closeness] * (1 if is_sure else 1 - 0.9 * message.chance("find") ** 4)
    return OwnersAnswer(answer=best.answer.id, is_sure=is_sure), chance


def about_the_guide(message: Message) -> Iterator[Option]:
    turn, chance = message.turn, message.chance
    guide, case = turn.desk.character.guide, turn.state.case
    if not guide:
        return
    yield from _tags(message, guide)
    if not turn.desk.may_use(diagnose):
        return
    described = describe(message.text, guide, message)
    shops = chance("find", "show", "refine", "reserve", "sort")
    symptoms = {sign for sign, is_there in described.signs.items() if is_there and sign in guide.symptoms}
    tells = chance("describe")
    if described.cause and described.wants_remedy:
        tells = AWAITED * max(tells, chance("find", "remedy"), 0.5)
    elif described.cause or symptoms - guide.choices:
        names_a_product = any(it.leads for it in message.named.words)
        tells = max(tells, 0.6 * chance("ask", "chat", "complain"), 1 - shops, 0.1, 0.8 * bool(described.cause)) * (
            0.3 if names_a_product else 1
        )
        only_describes = chance("describe") > shops and not names_a_product
        tells *= AWAITED if chance("describe") > SURE or only_describes else 1
    elif described.signs and not case:
        tells *= 0.1
    if case and (case.pending is not None or isinstance(turn.state.offered, Show)):
        is_an_answer = described.signs or (
            case.pending is not None and (described.is_unsure or chance("yes", "no") > 0.5)
        )
        tells = max(tells, 2 * AWAITED * (1 - 0.9 * chance("ask") * message.is_a_question) if is_an_answer else 0)
    yield described, tells
    for about in _AFTER_A_DIAGNOSIS if case else ():
        yield Advise(about=about), chance(about) * (not described.cause) * (not described.signs)


def describe(text: str, guide: Guide, message: Message) -> Describe:
    """Hear the guide's signs in a text, and take a bare yes or no for the question that is waiting."""
    hearing, case, chance = Hearing(text, guide), message.turn.state.case, message.chance
    signs, cause, is_unsure = hearing.signs(), hearing.cause(), chance("unsure") > 0.5
    question = guide.question(case.pending) if case else None
    if question and not is_unsure and not set(question.signs) & set(signs):
        answer = False if chance("no") > 0.5 else True if chance("yes", "faint") > 0.5 else None
        signs |= short_answer(question, hearing, answer, guide)
    is_for_it = bool({"para", "contra"} & set(message.words)) and chance("find", "remedy") > 0.5
    return Describe(
        signs=signs,
        cause=cause.name if cause else None,
        told=hearing.affirmed,
        is_unsure=is_unsure,
        wants_remedy=chance("remedy") > 0.5 or (is_for_it and cause is not None),
    )


def _tags(message: Message, guide: Guide) -> Iterator[Option]:
    """A question that has nothing to it but a tag asks what the tag means."""
    said = stems(message.text)
    tags = tuple(tag for tag in guide.tags if set(said) & set(stems(tag)))[:2]
    rest = set(said) - {root for tag in tags for root in stems(tag)}
    if tags and len(rest) <= 2 and {"que", "cual"} & (set(message.words) & STOP_WORDS):
        yield (
            Advise(about="tags", tags=tags),
            2 * (1 - message.chance("find")),
        )
