"""Which tools a role is offered: those that one of its personas may use, and that the content has data for."""

from typing import Any

from tertulia.core.records import Collection
from tertulia.dialogue.character import Character
from tertulia.dialogue.personas import Desk
from tertulia.server.mcp import arguments, cars, catalogue
from tertulia.server.mcp.offers import Offer
from tertulia.server.mcp.own import offer_own
from tertulia.tools.advice import generate_recommendations, get_search_history, save_user_preference
from tertulia.tools.dealerships import analyze_dealership, search_dealerships
from tertulia.tools.diagnosis import diagnose
from tertulia.tools.market import get_market_insights
from tertulia.tools.products import compare_vehicles, find_products_by_name, get_product_info, get_vehicle_inventory
from tertulia.tools.registry import Tool
from tertulia.tools.vehicles import column_of

ASK = "ask"
OFFERS: list[Offer[Any]] = [
    Offer(find_products_by_name, arguments.Listed, catalogue.listed),
    Offer(get_vehicle_inventory, arguments.Inventory, catalogue.listed),
    Offer(get_product_info, arguments.Records, catalogue.described),
    Offer(compare_vehicles, arguments.Comparison, catalogue.described),
    Offer(diagnose, arguments.Problem, catalogue.diagnosed),
    Offer(get_market_insights, arguments.Market, cars.market),
    Offer(search_dealerships, arguments.Dealerships, cars.dealerships),
    Offer(analyze_dealership, arguments.Dealership, cars.dealership),
    Offer(generate_recommendations, arguments.Recommendation, cars.recommendations),
    Offer(get_search_history, arguments.History, cars.history),
    Offer(save_user_preference, arguments.Preference, cars.preference, is_read_only=False),
]


def menu(character: Character, table: Collection | None, is_staff: bool) -> dict[str, Offer[Any]]:
    """Return the offers by name. As in a conversation, an owner's tool comes before a built-in namesake."""
    built_in = [it for it in OFFERS if _is_of_use(it.tool, character, table)]
    own = filter(None, map(offer_own, character.own_tools.values()))
    return {
        it.tool.name: it for it in [*built_in, *own] if it.tool.name != ASK and desk_for(it.tool, character, is_staff)
    }


def desk_for(tool: Tool[..., Any], character: Character, is_staff: bool) -> Desk | None:
    """Return the desk of the first persona that this role can reach and that may use the tool."""
    modes = [None, *(character.personas.personas if character.personas else ())]
    desks = (Desk(character, mode, is_staff) for mode in modes)
    return next((desk for desk in desks if desk.may_use(tool)), None)


def _is_of_use(tool: Tool[..., Any], character: Character, table: Collection | None) -> bool:
    if tool is diagnose:
        return character.guide is not None
    if tool in (search_dealerships, analyze_dealership):
        return table is not None and column_of(table, "dealer") is not None
    # With no personas a desk allows these too, and they would only repeat the general ones.
    if tool in (get_vehicle_inventory, compare_vehicles) and not character.personas:
        return False
    return table is not None
