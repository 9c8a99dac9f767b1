"""`tertulia chat`."""

import contextlib
import json
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tertulia.cli.options import ContentPath, Database, Role
from tertulia.core.errors import InputError, TertuliaError

if TYPE_CHECKING:
    from tertulia.assistant.assistant import Assistant


def chat(
    path: ContentPath,
    role: Role = "visitor",
    jsonl: Annotated[bool, typer.Option("--jsonl", help="Read a JSON request a line; write a reply a line.")] = False,
    db: Database = None,
) -> None:
    """Hold a conversation."""
    from tertulia.assistant.assistant import Assistant
    from tertulia.cli.terminal import ProgressLine

    with Assistant(path, db=db, wait=jsonl, progress=ProgressLine()) as assistant:
        if jsonl:
            assistant.wait_until_ready()
            _exchange_lines(assistant, role)
        else:
            _converse(assistant, role)


def _converse(assistant: "Assistant", role: str) -> None:
    from tertulia.answer.wording import Style
    from tertulia.cli.terminal import show

    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing and history)
    style, session_id = Style(), None
    print(style.say("terminal_welcome"))
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while (message := input("\n> ").strip()).lower() != style.say("terminal_exit"):
            if not message:
                continue
            try:
                reply = assistant.ask(message, session_id=session_id, role=role)
            except InputError as error:
                print(f"Error: {error}", file=sys.stderr)
            else:
                session_id = reply.session_id
                print()
                show(reply)
    print()


def _exchange_lines(assistant: "Assistant", role: str) -> None:
    for line in filter(str.strip, sys.stdin):
        try:
            options = _request(line)
            output = assistant.ask(options.pop("message", None), **{"role": role, **options}).model_dump_json()
        except TertuliaError as error:
            output = json.dumps({"error": {"code": error.code, "message": str(error)}})
        print(output, flush=True)


def _request(line: str) -> dict[str, Any]:
    try:
        request = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The line is not JSON: {error}.") from error
    if not isinstance(request, dict) or "self" in request:
        raise InputError('The line should be an object such as {"message": "hola"}.')
    return request
