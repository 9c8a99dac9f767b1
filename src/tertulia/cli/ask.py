"""`tertulia ask`."""

from typing import Annotated

import typer

from tertulia.cli.options import ContentPath, Database, Role


def ask(
    path: ContentPath,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="What to ask, in Spanish.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply as JSON.")] = False,
    role: Role = "visitor",
    db: Database = None,
) -> None:
    """Answer one question."""
    from tertulia.assistant.assistant import Assistant
    from tertulia.cli.terminal import ProgressLine, show
    from tertulia.core.request import parse_request

    # A bad question should not have to wait for the index.
    parse_request({"message": question, "role": role})
    with Assistant(path, db=db, progress=ProgressLine()) as assistant:
        reply = assistant.ask(question, role=role)
    if as_json:
        print(reply.model_dump_json(indent=2))
    else:
        show(reply)
