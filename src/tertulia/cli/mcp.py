"""`tertulia mcp`."""

import signal
from contextlib import closing
from importlib.util import find_spec

from tertulia.cli.options import ContentPath, Database, Role
from tertulia.core.errors import TertuliaError, installing


def mcp(path: ContentPath, role: Role = "visitor", db: Database = None) -> None:
    """Offer the assistant and its tools to an MCP client, on standard input and output."""
    if not find_spec("mcp"):
        raise TertuliaError(f"The MCP SDK is not installed. {installing('mcp')}")

    from tertulia.assistant.resources import Resources
    from tertulia.cli.terminal import ProgressLine
    from tertulia.core.request import parse_request
    from tertulia.server.mcp.stdio import serve, take_standard_output

    # A bad role should stop the command, and not each call.
    parse_request({"message": "hola", "role": role})
    with take_standard_output() as wire, closing(Resources(path, db, ProgressLine())) as resources:
        resources.open()
        resources.warmer.warm_up_in_background()
        # The SDK's read of standard input cannot be interrupted, so Python's own handling of Ctrl-C would hang.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        serve(resources, role, wire)
