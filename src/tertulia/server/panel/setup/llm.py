"""Connecting an LLM. Nothing is saved until it has answered."""

import asyncio
from typing import NamedTuple
from urllib.parse import urlsplit

from tertulia.content.remote import guard
from tertulia.core.settings import Settings
from tertulia.core.settings.llm import address_problem
from tertulia.models.llm import Llm, LlmError, Meter, Prompt
from tertulia.models.llm.endpoints import Endpoint, saved_key_name
from tertulia.server.panel.access import Visit
from tertulia.server.panel.notices import in_spanish
from tertulia.server.panel.setup.folder import Folder
from tertulia.server.panel.setup.steps import WORDS, Problem

_VARIABLES = ("TERTULIA_LLM_BASE_URL", "TERTULIA_LLM_MODEL", "TERTULIA_LLM_API_KEY")
_TRIAL = Prompt("Responde con una sola palabra.", "Hola", 16)
_LONGEST_MODEL = 200


class Connection(NamedTuple):
    provider: str
    """A key of the wording's providers, or nothing for any other server."""
    base_url: str
    model: str
    has_key: bool
    is_fixed: bool
    """Whether the server's environment sets it. Its key must then never go to an address that is typed here."""


def connection(visit: Visit, settings: Settings) -> Connection:
    resources = visit.service.resources
    is_fixed = any(name in resources.given for name in _VARIABLES)
    if is_fixed and (llm := resources.remotes.llm):
        return Connection("", llm.endpoint.base_url, llm.endpoint.model, bool(llm.endpoint.key), is_fixed)
    base_url = (settings.llm.base_url or "").rstrip("/")
    known = (name for name, it in WORDS["providers"].items() if it["address"] == base_url or not base_url)
    has_key = saved_key_name(base_url) in resources.environment
    return Connection(next(known, ""), base_url, settings.llm.model or "", has_key, is_fixed)


def connect(visit: Visit) -> str:
    """Try what was typed, and save it. Raise `Problem` if it does not answer."""
    folder, form, resources = Folder(visit.service), visit.form, visit.service.resources
    settings = folder.settings
    before = connection(visit, settings)
    if before.is_fixed:
        if not resources.remotes.llm:
            raise Problem("fixed", "llm")
        _try(resources.remotes.llm.endpoint)
        return "works"
    provider = WORDS["providers"].get(form["provider"], {})
    base_url, model = provider.get("address") or form["base_url"].rstrip("/"), form["model"] or provider.get("model")
    if not model or len(model) > _LONGEST_MODEL:
        raise Problem("no_model", "llm")
    if not (form["key"].isascii() and form["key"].isprintable()):
        raise Problem("bad_key", "llm")
    key = form["key"] or resources.environment.get(saved_key_name(base_url), "")
    if provider and not key:
        raise Problem("no_key", "llm")
    chosen: dict[str, object] = {"model": model}
    if base_url != before.base_url:
        chosen |= {"base_url": base_url, "provider": None, "public_only": None if provider else True}
        chosen |= _keeping_the_embedder(settings)
    tried = settings.llm.model_copy(update={**chosen, "retries": 0})
    if tried.public_only:
        _check_public(base_url)
    _try(Endpoint(base_url, model, tried, key))
    visit.service.store.custody.save_keys({saved_key_name(base_url): key})
    resources.follow_keys()
    folder.change(lambda _: {("llm", name): value for name, value in chosen.items()})
    if base_url != before.base_url:
        visit.service.store.custody.save_keys({saved_key_name(before.base_url): ""})
    return "works"


def disconnect(visit: Visit) -> str:
    folder = Folder(visit.service)
    settings = folder.settings
    if (before := connection(visit, settings)).is_fixed:
        raise Problem("fixed", "llm")
    chosen = dict.fromkeys(("base_url", "model", "provider", "public_only")) | _keeping_the_embedder(settings)
    folder.change(lambda _: {("llm", name): value for name, value in chosen.items()})
    visit.service.store.custody.save_keys({saved_key_name(before.base_url): ""})
    visit.service.resources.follow_keys()
    return "disconnected"


def _keeping_the_embedder(settings: Settings) -> dict[str, object]:
    shares_the_server = settings.llm.embedding_model and not settings.llm.embedding_base_url
    return {"embedding_base_url": settings.llm.base_url} if shares_the_server else {}


def _check_public(base_url: str) -> None:
    """It must be HTTPS too: if its name later leads to a private machine, that one lacks the certificate."""
    if address_problem(base_url) or not base_url.startswith("https://"):
        raise Problem("bad_llm_address", "llm")
    try:
        addresses = guard.resolve(urlsplit(base_url).hostname or "")
    except (OSError, UnicodeError):
        raise Problem("no_llm", "llm") from None
    if not all(map(guard.is_public, addresses)):
        raise Problem("private_llm", "llm")


def _try(endpoint: Endpoint) -> None:
    async def ask() -> None:
        llm = Llm(endpoint)
        try:
            await llm.text(_TRIAL, Meter())
        finally:
            await llm.aclose()

    try:
        asyncio.run(ask())
    except LlmError as error:
        raise Problem("llm_failed", "llm", cause=in_spanish(str(error)) or "") from error
