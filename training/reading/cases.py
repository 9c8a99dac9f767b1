"""Put each question to its site in the ways that a conversation would."""

import copy
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from tertulia.assistant.resources import Resources
from tertulia.content.keys import title_name
from tertulia.search.documents import find_documents
from tertulia.search.query import Query
from tertulia.search.shelf import volumes
from tertulia.search.units import mark_of
from tertulia.spanish.folding import fold
from tertulia.spanish.frequency import commonness
from tertulia.spanish.words import STOP_WORDS, stem, stems, words
from tertulia.tools.consulting import Enquiry, query_of
from training.reading.sites import Asked, Site, lines_of

_CHATTER = lines_of("chatter.txt")
_OFF_TOPIC = [message for line in lines_of("off-topic.txt") for message in line.split(" | ")]
_NAMING = ("{}", "{}", "y de {}?", "algo de {}", "mejor lo de {}", "busco {}", "me interesa el tema de {}")
_BLOGS = ("tech", "home")
_BLOGS_OF_A_PORTAL, _AT_THE_PORTAL = 14, 320


@dataclass
class Case:
    site: Site
    asked: Asked
    enquiry: Enquiry
    record_id: str | None
    places: list[tuple[int, int, int]]
    """Where the answer is: a passage's key, and a span in it."""

    def place_in(self, candidate):
        """Return the answer's span if the candidate holds it."""
        key, (start, end) = candidate.section.leaf.key, candidate.unit.span
        return next(((a, b) for at, a, b in self.places if at == key and start <= a and b <= end), None)


@dataclass
class Run:
    """A case on its way through the ranking."""

    case: Case
    query: Query
    passages: int
    documents: list
    found: list = field(default_factory=list)

    def is_right(self, candidate):
        """A whole table is right only for a question that singles out none of its rows."""
        if candidate.signs["is_whole_table"]:
            rows = [it.signs["coverage"] for it in self.found if it.unit.whole == candidate.unit.span]
            if len(set(rows)) > 1:
                return False
        return self.case.place_in(candidate) is not None


def runs_of(cases, library, models):
    library = copy.copy(library)
    library.models = models
    queries = [(case, query_of(case.enquiry, library)) for case in cases]
    return [Run(case, it, library.index.contents.passages, find_documents(it, library)) for case, it in queries]


def with_portal(sites):
    """Add large blogs made of several small ones, in which a question meets many more wrong pages."""
    portals = []
    for share in ("reader", "judge"):
        blogs = [it for it in sites if it.family in _BLOGS and it.share == share]
        # With more, a question would often have a second post that answers it, and be taught to doubt.
        blogs = random.Random(0).sample(blogs, _BLOGS_OF_A_PORTAL)
        # Long articles have, by chance, the everyday words of any question.
        long = [it for it in sites if it.family == "squad" and it.share == share]
        pages = {title: text for site in (*blogs, *long) for title, text in site.pages.items()}
        asked = [it for site in blogs for it in site.asked]
        portals.append(Site(f"portal-{share}", share, pages, random.Random(0).sample(asked, _AT_THE_PORTAL)))
    return [*sites, *portals]


@contextmanager
def opened(site, cache):
    """Index a site. Its database stays in `cache`, so that its passages are embedded once."""
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(site.pages.values()):
            Path(folder, f"{number:04}.md").write_text(text, encoding="utf-8")
        with closing(Resources(Path(folder), cache / f"{site.name}.db")) as resources:
            resources.open()
            resources.warmer.warm_up()
            with resources.library() as library:
                yield library


def cases_of(site, sites, library) -> Iterator[Case]:
    chance = random.Random(site.name)
    ids = {title: library.index.record_named(title_name(title)) for title in site.pages}
    openers = [it for it in site.asked if it.kind != "missing" and not it.after]
    named = [_by_name(title, chance) for title in {it.title: None for it in site.asked if it.kind == "page"}]
    for original in [*site.asked, *named, *_strangers(site, sites, chance)]:
        places = places_of(original, ids.get(original.title), library)
        if original.kind == "answer" and not places:
            continue
        for asked in _variants(original, site, openers, chance):
            enquiry = Enquiry(asked.question, asked.background)
            if before := asked.after:
                page = ids[before.title]
                read_to = mark_after(places_of(before, page, library), page, library)
                enquiry = replace(enquiry, earlier=before.question, at_hand=[page], read_to=read_to)
            yield Case(site, asked, enquiry, ids.get(asked.title), places)


def _by_name(title, chance):
    rarest = sorted(words(title), key=lambda word: commonness(word) + chance.random())[: chance.choice((1, 1, 2))]
    return Asked(chance.choice(_NAMING).format(" ".join(it for it in words(title) if it in rarest)), "page", title)


def _strangers(site, sites, chance):
    """Return questions that are meant for other sites. One shop's would often suit another."""
    if site.family == "portal":
        others = [it for it in sites if it.family in ("news", "shop")]
    else:
        others = [
            it for it in sites if it.family != "portal" and it is not site and not it.family == site.family == "shop"
        ]
    others = [it for it in others if (it.family == "squad") == (site.family == "squad") and it.share != "held-out"]
    pool = [it for other in others for it in other.asked if not it.after and len(stems(it.question)) > 1]
    found = [
        Asked(it.question, "elsewhere", background=it.background) for it in chance.sample(pool, len(site.asked) // 6)
    ]
    return found + [Asked(it, "elsewhere") for it in chance.sample(_OFF_TOPIC, min(len(site.asked) // 15, 20))]


def _variants(asked, site, openers, chance):
    if site.family == "squad":
        return [replace(asked, question=_mistyped(asked.question, chance)) if chance.random() < 0.2 else asked]
    found = [asked]
    if asked.background:
        found.append(replace(asked, question=asked.whole, background=""))
    if not asked.after:
        found = [later for it in found for later in _in_conversation(it, site, openers, chance)]
    return [_as_typed(it, chance) for it in found]


def _in_conversation(asked, site, openers, chance):
    """A question that names its subject may come after any other. One that does not comes after its own page."""
    same_page = [it for it in openers if it.title == asked.title and it.answers != asked.answers]
    said = f"{asked.background} {asked.question}"
    has_a_rare_word = any(commonness(word) < 3.3 for word in words(said))
    stands_alone = has_a_rare_word or not set(stems(said)).isdisjoint(stems(asked.title or said))
    is_free = stands_alone or site.family == "shop" or asked.kind == "page" or not same_page
    if is_free or chance.random() < 0.25:
        before = chance.choice(openers)
        is_later = is_free and chance.random() < 0.6
        # A new subject opens with "y" as readily as a follow-up does.
        joined = f"y {asked.question}" if chance.random() < 0.35 and asked.question[0].islower() else asked.question
        yield replace(asked, question=joined, after=before) if is_later else asked
    if same_page and site.family != "shop" and asked.kind != "page" and (not is_free or chance.random() < 0.4):
        shorter = _less_its_subject(asked.question, asked.title)
        yield replace(asked, question=shorter, after=chance.choice(same_page))


def _less_its_subject(question, title):
    """Drop the title's words from the end of a question, as a visitor does once the page is under discussion."""
    kept, subject = question.rstrip("?").split(), set(stems(title))
    while len(kept) > 2 and all(word in STOP_WORDS or stem(word) in subject for word in words(kept[-1])):
        kept.pop()
    return " ".join(kept) if set(stems(" ".join(kept))) - subject else question


def _as_typed(asked, chance):
    question, draw = asked.question, chance.random()
    if draw < 0.15:
        question = _mistyped(question, chance)
    elif draw < 0.4 and question[0] != "¿":
        question = f"¿{question[0].upper()}{question[1:].rstrip('?')}?"
    chatter, draw = chance.choice(_CHATTER), chance.random()
    if draw < 0.07:
        return replace(asked, question=f"{chatter}, {question}")
    return replace(
        asked, question=question, background=f"{chatter} {asked.background}" if draw < 0.2 else asked.background
    )


def _mistyped(question, chance):
    typed = fold(question).replace("¿", "").replace("?", "").split()
    if long := [at for at, word in enumerate(typed) if len(word) > 5 and word.isalpha()]:
        at = chance.choice(long)
        lost = chance.randrange(1, len(typed[at]) - 1)
        typed[at] = typed[at][:lost] + typed[at][lost + 1 :]
    return " ".join(typed)


def mark_after(places, record_id, library):
    """Return the mark that quoting the first of the places would leave."""
    for key, _, end in places[:1]:
        return mark_of(volumes([record_id], library)[0].leaves[key].passage, end)
    return ""


def places_of(asked, record_id, library):
    """Find the answer on its page: of the places that have its words, those most like the line it came from."""
    if not asked.answers:
        return []
    found, around = [], set(words(asked.around))
    for leaf in volumes([record_id], library)[0].leaves.values():
        text = leaf.passage.text.lower()
        for answer in asked.answers:
            start = text.find(answer.lower())
            while start >= 0:
                near = set(words(text[max(start - 50, 0) : start + len(answer) + 50]))
                found.append((len(near & around) / (len(near) or 1), (leaf.key, start, start + len(answer))))
                start = text.find(answer.lower(), start + 1)
    return [place for likeness, place in found if likeness >= max(found)[0] - 0.1]
