"""Step 4: the widget itself, and keeping a good conversation as a story that `tertulia test` plays."""

from pathlib import Path

import yaml
from fastapi import APIRouter, Response

from tertulia.core.errors import SettingsError
from tertulia.core.reply import Reply
from tertulia.core.settings import stories_file
from tertulia.core.settings.editing import replacing
from tertulia.core.text import to_bytes
from tertulia.core.validation import read_text
from tertulia.server.panel.access import Admin, Visit
from tertulia.server.panel.pages import go_to
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import WORDS, Problem, saving, step_page

_HERE = "/admin/setup/trial"
_MOST_TURNS, _LONGEST_NAME = 50, 120

router = APIRouter(prefix=_HERE)


@router.get("")
def trial(visit: Admin) -> Response:
    return _page(visit)


@router.post("")
def keep(visit: Admin) -> Response:
    folder, store = Folder(visit.service), visit.service.store
    turns = store.inbox.transcript(visit.form["session"], 0, _MOST_TURNS)
    if not turns:
        return _page(visit, Problem("no_conversation", "story"))
    name = (visit.form["name"] or turns[0].message)[:_LONGEST_NAME]
    story: dict[str, object] = {"name": name, "turns": [_expectation(it.message, it.reply) for it in turns]}
    try:
        with saving(visit, "story"), folder.lock():
            _append(story, stories_file(folder.path))
    except Problem as problem:
        return _page(visit, problem)
    return go_to(_HERE, done="story_kept")


def _expectation(message: str, reply: Reply) -> dict[str, object]:
    """A story asks for the same outcome and one of the same sources, so that a new price does not fail it."""
    titles = list(dict.fromkeys(it.title for it in reply.sources if it.kind == "record" and it.title.strip()))
    return {"say": message, "outcome": reply.outcome, **({"cites_any": titles} if titles else {})}


def _append(story: dict[str, object], file: Path) -> None:
    """The file is added to as text, which keeps its comments."""
    before = read_text(file) if file.exists() else ""
    text = f"{before.rstrip()}\n\n{yaml.safe_dump([story], allow_unicode=True, sort_keys=False)}".lstrip()
    if len(_stories(text)) != len(_stories(before)) + 1 or _stories(text)[-1] != story:
        raise Problem("broken_stories", "story")
    if story not in _stories(before):
        with replacing(file) as draft:
            draft.write_bytes(to_bytes(text))


def _stories(text: str) -> list[object]:
    try:
        stories = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        return []
    return stories if isinstance(stories, list) else []


def _kept(file: Path) -> list[str]:
    try:
        return [str(it.get("name", "")) for it in _stories(read_text(file)) if isinstance(it, dict)]
    except SettingsError:
        return []


def _page(visit: Visit, *problems: Problem) -> Response:
    folder = Folder(visit.service)
    settings = folder.settings
    stated = {**(settings.business.model_dump() if settings.business else {}), "hours": settings.hours.are_set}
    questions = [question for topic, question in WORDS["questions"].items() if settings.business and stated[topic]]
    return step_page(visit, "trial", *problems, questions=questions, stories=_kept(stories_file(folder.path)))
