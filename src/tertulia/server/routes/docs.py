"""The OpenAPI description, and a page that shows it with no script and no request to a third party."""

import json
from importlib.resources import files
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse
from jinja2 import Environment
from markdown_it import MarkdownIt
from markupsafe import Markup

_SIGN_IN = {"type": "http", "scheme": "bearer", "bearerFormat": "JWT", "description": "Optional. See `tertulia token`."}
_LIMITS = {
    "maxLength": "up to {:,} characters",
    "maxItems": "up to {:,} items",
    "minimum": "from {:,.0f}",
    "maximum": "to {:,.0f}",
}

router = APIRouter(include_in_schema=False)


@router.get("/openapi.json")
async def description(request: Request) -> JSONResponse:
    return JSONResponse(_description(request.app))


@router.get("/docs")
async def page(request: Request) -> HTMLResponse:
    state = request.app.state
    if not hasattr(state, "docs"):
        state.docs = _page(_description(request.app))
    policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    return HTMLResponse(state.docs, headers={"Content-Security-Policy": policy})


def _description(app: FastAPI) -> dict[str, Any]:
    """The token is checked before any route, so FastAPI does not know of it."""
    spec = app.openapi()
    components = {**spec["components"], "securitySchemes": {"token": _SIGN_IN}}
    return {**spec, "components": components, "security": [{}, {"token": []}]}


def _page(spec: dict[str, Any]) -> str:
    templates, markdown = Environment(autoescape=True, trim_blocks=True), MarkdownIt(options_update={"html": False})
    templates.filters |= {"markdown": lambda text: Markup(markdown.renderInline(text or "")), "kind": _kind}
    template = files("tertulia.server").joinpath("data", "docs.html").read_text("utf-8")
    return templates.from_string(template).render(spec=spec)


def _kind(schema: dict[str, Any]) -> Markup:
    """Word a schema, with links to those that have names."""
    if name := schema.get("$ref", "").rpartition("/")[2]:
        return Markup('<a href="#{0}">{0}</a>').format(name)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return Markup(" or ").join(map(_kind, choices))
    if values := schema.get("enum") or ("const" in schema and [schema["const"]]):
        return Markup(" | ").join(map(json.dumps, values))
    kind = Markup("list of {}").format(_kind(schema["items"])) if "items" in schema else schema.get("type", "")
    limits = " ".join(wording.format(schema[key]) for key, wording in _LIMITS.items() if key in schema)
    return Markup("{} ({})" if limits else "{}").format(kind, limits)
