"""Step 5: the tag, the sites that may use it, and the connections to an LLM and to channels."""

import ipaddress
from urllib.parse import urlsplit

from fastapi import APIRouter, Response

from tertulia.core.settings import Settings
from tertulia.core.settings.editing import Changes
from tertulia.core.settings.sources import source_problem
from tertulia.server.origins import allowed_origins, host_of, origins_of
from tertulia.server.panel.access import Admin, Visit
from tertulia.server.panel.pages import go_to, public_address
from tertulia.server.panel.setup import channels, llm
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import Problem, save_or_explain, step_page

_HERE = "/admin/setup/publish"

router = APIRouter(prefix=_HERE)


@router.get("")
def publish(visit: Admin) -> Response:
    return _page(visit)


@router.post("/site")
def allow_site(visit: Admin) -> Response:
    """The site is never asked for anything, so it may be any address."""

    def decide(settings: Settings) -> Changes:
        allowed = allowed_origins(settings.server, visit.service.base_url)
        if visit.form["remove"]:
            return {("server", "allowed_origins"): [it for it in allowed if _site(it) != visit.form["remove"]]}
        return {("server", "allowed_origins"): list(dict.fromkeys([*allowed, *_typed_origins(visit.form["site"])]))}

    def allow() -> Response:
        Folder(visit.service).change(decide)
        return go_to(_HERE)

    return save_or_explain(visit, "site", allow, _page)


@router.post("/llm")
def connect_llm(visit: Admin) -> Response:
    act = llm.disconnect if visit.form["action"] == "disconnect" else llm.connect
    return save_or_explain(visit, "llm", lambda: go_to(_HERE, llm=act(visit)), _page)


@router.post("/telegram")
@router.post("/whatsapp")
def connect_channel(visit: Admin) -> Response:
    name = visit.request.url.path.rpartition("/")[2]
    act = channels.disconnect if visit.form["action"] == "disconnect" else channels.connect
    return save_or_explain(visit, name, lambda: go_to(_HERE, **{name: act(visit, name)}), _page)


def _typed_origins(typed: str) -> list[str]:
    address = typed.lower() if "://" in typed else f"https://{typed.lower()}"
    if source_problem(address):
        raise Problem("bad_site", "site")
    parts = urlsplit(address)
    # Browsers send the name as DNS has it, and no default port.
    host = (parts.hostname or "").encode("idna").decode() + (
        f":{parts.port}" if parts.port not in (None, 80, 443) else ""
    )
    if not ("." in host or host.startswith("localhost")) or not (origins := origins_of(f"{parts.scheme}://{host}")):
        raise Problem("bad_site", "site")
    return origins


def _site(origin: str) -> str:
    return (host_of(origin) or origin).removeprefix("www.")


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host


def _page(visit: Visit, *problems: Problem) -> Response:
    settings, server = Folder(visit.service).settings, public_address(visit)
    sites = dict.fromkeys(map(_site, allowed_origins(settings.server, visit.service.base_url)))
    return step_page(
        visit,
        "publish",
        *problems,
        server=server,
        is_local=_is_local(server),
        results=visit.request.query_params,
        sites=list(sites),
        telegram=channels.connection(visit, "telegram"),
        whatsapp=channels.connection(visit, "whatsapp"),
        llm=llm.connection(visit, settings),
    )
