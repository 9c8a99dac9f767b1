"""Step 1: an address or files."""

from collections.abc import Iterator

from fastapi import APIRouter, Response
from starlette.datastructures import UploadFile

from tertulia.content.remote.addresses import folder_of
from tertulia.content.remote.entrance import check_address
from tertulia.core.errors import SourceError
from tertulia.core.settings import Settings
from tertulia.core.settings.editing import Changes
from tertulia.server.panel.access import Admin, Visit
from tertulia.server.panel.formats import WORDING
from tertulia.server.panel.pages import PageNumber, Paging, go_to
from tertulia.server.panel.setup import exposure, uploads
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import Problem, save_or_explain, saving, step_page
from tertulia.server.panel.views.content import sources_of

_HERE = "/admin/setup"

router = APIRouter(prefix=_HERE)


@router.get("")
def content(visit: Admin, number: PageNumber = 1) -> Response:
    return _page(visit, number=number)


@router.get("/progress")
def progress(visit: Admin) -> dict[str, bool]:
    return {"is_reading": Folder(visit.service).is_reading()}


@router.post("/address")
def add_address(visit: Admin) -> Response:
    try:
        source = check_address(visit.form["address"]).model_dump(exclude_defaults=True)
    except SourceError as error:
        return _page(visit, Problem("source", "address", cause=WORDING["source_causes"][error.cause]))

    def with_it(settings: Settings) -> Changes:
        is_there = any(it.url == source["url"] for it in settings.sources)
        return {} if is_there else {("sources",): [*_sources(settings), source]}

    def add() -> Response:
        Folder(visit.service).change(with_it)
        return go_to(_HERE)

    return save_or_explain(visit, "address", add, _page)


@router.post("/address/remove")
def remove_address(visit: Admin) -> Response:
    folder, url = Folder(visit.service), visit.form["url"]

    def remove() -> Response:
        folder.change(lambda settings: {("sources",): [it for it in _sources(settings) if it["url"] != url] or None})
        if any(it.url == url for it in folder.settings.sources):
            raise Problem("gone")
        return go_to(_HERE)

    return save_or_explain(visit, "", remove, _page)


@router.post("/files")
def upload(visit: Admin) -> Response:
    """The files that can be taken are, whatever is wrong with the others."""
    folder, files = Folder(visit.service), [it for it in visit.form.files if it.filename]
    if not files or not folder.path.is_dir():
        return _page(visit, Problem("no_file" if folder.path.is_dir() else "single_file", "files"))
    problems = list(_save_each(visit, files, folder))
    folder.catch_up()
    return _page(visit, *problems) if problems else go_to(_HERE, done="uploaded")


@router.post("/files/remove")
def remove_file(visit: Admin) -> Response:
    folder, name = Folder(visit.service), visit.form["name"]
    if not uploads.is_removable(name, folder.path, folder.settings):
        return _page(visit, Problem("gone"))

    def remove() -> Response:
        folder.delete(name)
        return go_to(_HERE, done="file_removed")

    return save_or_explain(visit, "", remove, _page)


@router.post("/files/accept")
def accept_file(visit: Admin) -> Response:
    """Take a new version that was refused for having lost rows, or columns that the settings name."""
    folder, name = Folder(visit.service), visit.form["name"]
    with visit.service.store.index() as index:
        state = index.files().get(name)

    def accept() -> Response:
        if lost := exposure.lost_columns(state, folder.settings):
            folder.change(lambda _: lost)
        folder.accept(name)
        return go_to(_HERE)

    return save_or_explain(visit, "", accept, _page)


def _save_each(visit: Visit, files: list[UploadFile], folder: Folder) -> Iterator[Problem]:
    settings, saved = folder.settings, set()
    for file in files:
        name = uploads.safe_name(file.filename or "")
        refusal = "repeated" if name in saved else uploads.why_refused(name, file.size or 0, folder.path, settings)
        try:
            if refusal:
                raise Problem(refusal, "files", name=name)
            with saving(visit, "files"):
                uploads.save(name, file.file, folder.path)
            saved.add(name)
        except Problem as problem:
            yield problem


def _sources(settings: Settings) -> list[dict[str, object]]:
    return [it.model_dump(exclude_unset=True) for it in settings.sources]


def _page(visit: Visit, *problems: Problem, number: int = 1) -> Response:
    folder = Folder(visit.service)
    settings = folder.settings
    with visit.service.store.index() as index:
        everything = exposure.files_of(index, settings)
    sources = sources_of(visit.service.resources)
    by_source = {
        it.url: [file for file in everything if file.name.startswith(f"{folder_of(it.url)}/")] for it in sources
    }
    fetched = {file.name for files in by_source.values() for file in files}
    files = [it for it in everything if it.name not in fetched or it.error]
    paging = Paging(number, len(files))
    shown = files[paging.span]
    return step_page(
        visit,
        "content",
        *problems,
        sources=sources,
        by_source=by_source,
        files=shown,
        removable={it.name for it in shown if uploads.is_removable(it.name, folder.path, settings)},
        paging=paging,
        takes_files=folder.path.is_dir(),
    )
