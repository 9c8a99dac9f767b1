"""The questions that the scorer's stories put to their pages, as the understanding of messages hands them over."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tertulia.assistant.deciding import turn_for
from tertulia.assistant.resources import Resources
from tertulia.cli.stories.comparing import mentions
from tertulia.cli.stories.reading import read_stories
from tertulia.core.records import DOCUMENTS
from tertulia.core.request import Request
from tertulia.dialogue.state import State
from tertulia.search.shelf import volumes
from tertulia.store.rows import Selection
from tertulia.tools.consulting import Enquiry
from tertulia.understanding.of_pages import ask_of
from tertulia.understanding.reading import tagged
from training.reading.cases import Case, mark_after, places_of
from training.reading.sites import Asked, Site

FOLDERS = sorted((Path(__file__).parents[1] / "understanding" / "conversations").glob("*/"))
_MOST_PAGES = 50


@contextmanager
def opened_folder(folder, cache):
    with closing(Resources(folder, cache / f"story-{folder.name}.db")) as resources:
        resources.open()
        resources.warmer.warm_up()
        with resources.library() as library:
            yield library, resources.character(library)


def story_cases(folder, library, character) -> Iterator[Case]:
    """Each turn follows the page that the one before should have quoted."""
    pages = volumes([it.id for it in library.index.select(Selection(DOCUMENTS), _MOST_PAGES)], library)
    site = Site(f"{'counter' if library.collections else 'chat'}-{folder.name}", "judge")
    for story in read_stories(folder / "stories.yaml") if pages else []:
        state = State()
        for step in story.turns:
            message = tagged(step.say, turn_for(Request(message=step.say), state, library, character))
            is_for_the_pages = message.chance("ask") > 0.5 or not (library.collections or "social" in step.outcome)
            if not is_for_the_pages or not (truth := _truth(step, pages, library)):
                continue
            ask, (kind, record_id, places) = ask_of(message), truth
            enquiry = Enquiry(
                ask.question,
                ask.background,
                state.question,
                state.documents,
                ruled_out=ask.ruled_out,
                read_to=state.read_to,
            )
            yield Case(site, Asked(ask.question, kind), enquiry, record_id, places)
            if record_id:
                state = state.reading(record_id, mark_after(places, record_id, library)).but(question=ask.question)


def _truth(step, pages, library):
    """Return the kind of question, its page and where its answer is, as far as the story tells."""
    if step.outcome and "answered" not in step.outcome:
        return "missing", None, []
    cited = [it.record for it in pages if any(mentions(it.record.title, title) for title in step.cites_any)]
    for record in cited or [it.record for it in pages if not step.cites_any and not step.every_record]:
        if step.has and (
            places := places_of(Asked(step.say, "answer", answers=(step.has[0],), around=step.say), record.id, library)
        ):
            return "answer", record.id, places
    # A shop's terms are one page, which says nothing by being the right one.
    return ("page", cited[0].id, []) if cited and not library.collections else None
