"""Step 2: what visitors will see, with a switch for each file and column."""

import re
from typing import NamedTuple

from fastapi import APIRouter, Response

from tertulia.answer import values
from tertulia.answer.cards import detail_fields, details
from tertulia.answer.wording import Style
from tertulia.core.errors import SettingsError
from tertulia.core.records import DOCUMENTS, Collection, Record
from tertulia.core.search import PRICE
from tertulia.core.settings import Settings
from tertulia.core.settings.editing import Changes
from tertulia.server.origins import host_of
from tertulia.server.panel.access import Admin, Visit
from tertulia.server.panel.pages import PageNumber, Paging, go_back
from tertulia.server.panel.setup import exposure
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import Problem, saving, step_page
from tertulia.store import Index
from tertulia.store.rows import Selection

_HERE = "/admin/setup/review"
_CARDS, _FILES_A_PAGE = 3, 50
_NAMELESS = re.compile(r"no public column names its rows.* one of these: (.+?)(, |\.( |$))")

router = APIRouter(prefix=_HERE)


class _Card(NamedTuple):
    record: Record
    price: str | None
    details: str
    """Markdown, as in a reply."""
    opening: str
    image: str | None = None


@router.get("")
def review(visit: Admin, number: PageNumber = 1) -> Response:
    return _page(visit, number=number)


@router.post("")
def switch(visit: Admin) -> Response:
    folder = Folder(visit.service)
    try:
        with saving(visit):
            try:
                folder.change(lambda settings: _switching(visit, settings))
            except SettingsError as error:
                # A list of people has no public column. Its first is shown, and the others get their switches.
                if visit.form["kind"] != "table" or not (nameless := _NAMELESS.search(str(error))):
                    raise
                folder.change(lambda settings: _switching(visit, settings, names=nameless[1]))
    except Problem as problem:
        return _page(visit, problem)
    return go_back(visit, _HERE)


def _switching(visit: Visit, settings: Settings, names: str = "") -> Changes:
    """The form says which way the switch goes, so a second click changes nothing more."""
    kind, is_public = visit.form["kind"], visit.form["public"] == "yes"
    with visit.service.store.index(staff=True) as index:
        tables = exposure.columns_of(index, settings) if kind == "column" else {"": exposure.files_of(index, settings)}
        found = {
            exposure.key_of(table, it): (table, it) for table, shown in tables.items() for it in shown if it.switch
        }
        if visit.form["key"] not in found:
            raise Problem("gone")
        table, shown = found[visit.form["key"]]
        if shown.is_public == is_public:
            return {}
        if shown.switch == "column":
            return {("tables", table, "columns", shown.name, "private"): not is_public}
        if shown.switch == "table":
            title = {"meaning": "title", "private": False}
            naming: Changes = {("tables", shown.name, "columns", names): title} if names else {}
            return {("tables", shown.name, "holds"): "catalogue" if is_public else None, **naming}
        return exposure.switching_file(shown.name, is_public, index, settings)


def _cards(index: Index) -> list[_Card]:
    """`index` is a visitor's, so a card can hold nothing that they would not get."""
    catalogues = sorted((it for it in index.collections().values() if not it.holds), key=lambda it: -it.size)
    documents = index.select(Selection(DOCUMENTS, order=(("first_day", True),)), 1 if catalogues else _CARDS)
    records = [(it, table) for table in catalogues[:1] for it in index.select(Selection(table.name), _CARDS)]
    cards = [_of_record(record, table) for record, table in records[: _CARDS - len(documents)]]
    return cards + [_of_document(it, index) for it in documents]


def _of_record(record: Record, table: Collection) -> _Card:
    style = Style(currency=values.currency_of(table))
    fields = [it for it in detail_fields(table, [record]) if it != PRICE]
    return _Card(record, values.price(record, style), details(record, table, fields, (), style), record.summary)


def _of_document(record: Record, index: Index) -> _Card:
    passages = (it.passage.text for it in index.passages_of(record.id, 2) if not it.is_overview)
    return _Card(record, None, "", record.summary or next(passages, ""))


def _page(visit: Visit, *problems: Problem, number: int = 1) -> Response:
    store, settings = visit.service.store, Folder(visit.service).settings
    with store.index() as index:
        cards, files = _cards(index), exposure.files_of(index, settings)
    with store.index(staff=True) as index:
        tables = exposure.columns_of(index, settings)
    paging = Paging(number, len(files), _FILES_A_PAGE)
    if paging.last > 1:
        files.sort(key=lambda it: it.is_public)
    hosts = visit.service.site.image_hosts
    cards = [it._replace(image=it.record.image) if host_of(it.record.image) in hosts else it for it in cards]
    shown = {"cards": cards, "tables": tables, "files": files[paging.span], "paging": paging}
    return step_page(visit, "review", *problems, key_of=exposure.key_of, **shown)
