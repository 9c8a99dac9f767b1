"""What the pages of the five steps share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fastapi import Response

from tertulia.core.datafiles import load_data
from tertulia.core.errors import SettingsError
from tertulia.server.panel.access import Visit
from tertulia.server.panel.notices import in_spanish
from tertulia.server.panel.pages import page
from tertulia.server.panel.setup.folder import Folder

WORDS = load_data("server/panel", "setup")


class Problem(Exception):
    """Why a form was not taken, in Spanish. `place` is the field or the form beside which it is said."""

    def __init__(self, key: str, place: str = "", **values: object) -> None:
        self.text, self.place = WORDS["problems"][key].format(**values), place


@contextmanager
def saving(visit: Visit, place: str = "") -> Iterator[None]:
    """Log a change, or turn its failure into a `Problem`."""
    try:
        yield
    except SettingsError as error:
        raise Problem("refused", place, cause=in_spanish(str(error)) or WORDS["problems"]["broken"]) from error
    except OSError as error:
        visit.log("not_saved", f"The set-up could not write to the folder: {error.strerror}.")
        raise Problem("unwritable", place) from error
    visit.log("set_up", "The set-up was changed.", form=visit.request.url.path)


def save_or_explain(
    visit: Visit, place: str, change: Callable[[], Response], show: Callable[[Visit, Problem], Response]
) -> Response:
    """Return where a change leads, or else the step's page with why it was not made."""
    try:
        with saving(visit, place):
            return change()
    except Problem as problem:
        return show(visit, problem)


def step_page(visit: Visit, step: str, *problems: Problem, **values: object) -> Response:
    """A page with problems shows again what was typed."""
    folder, complaint = Folder(visit.service), visit.service.resources.complaint
    return page(
        visit,
        f"setup/{step}",
        422 if problems else 200,
        step=step,
        setup=WORDS,
        settings=folder.settings,
        problems=problems,
        typed=visit.form if problems else None,
        complaint=complaint,
        is_reading=folder.is_reading(),
        **values,
    )
