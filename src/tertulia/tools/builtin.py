"""The tools that come with Tertulia."""

from typing import Any

from tertulia.tools import advice, dealerships, diagnosis, market, products
from tertulia.tools.registry import Tool, tools_in

BUILT_IN: dict[str, Tool[..., Any]] = {
    name: tool
    for module in (products, diagnosis, advice, market, dealerships)
    for name, tool in tools_in(vars(module)).items()
}
GENERAL = frozenset(name for module in (products, diagnosis) for name in tools_in(vars(module)))
"""Those that an assistant with no personas may use."""
