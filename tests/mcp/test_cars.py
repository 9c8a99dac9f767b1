"""`ask` and the car tools, for a visitor."""

import pytest

from tertulia.server.mcp.menu import OFFERS
from tertulia.tools.builtin import BUILT_IN


@pytest.fixture(scope="module")
def cars(connect):
    with connect("autos") as connected:
        yield connected


def records(found):
    return [it for it in found["sources"] if it["kind"] == "record"]


def ids(found):
    return [it["id"] for it in records(found)]


def test_every_built_in_tool_can_be_offered():
    assert {it.tool.name for it in OFFERS} == set(BUILT_IN)


def test_the_tools_are_the_personas_with_plain_schemas(cars):
    tools = cars.tools()
    assert {name: set(it.input_schema["properties"]) for name, it in tools.items()} == {
        "ask": {"message", "session_id"},
        "get_vehicle_inventory": {"query", "tags", "limit", "exclude_ids", "collection"},
        "get_product_info": {"ids"},
        "compare_vehicles": {"ids"},
        "get_market_insights": {"query", "record_id", "focus"},
        "search_dealerships": {"query", "order"},
        "analyze_dealership": {"name", "topic"},
        "generate_recommendations": {"query"},
        "get_search_history": set(),
        "save_user_preference": {"action", "query"},
    }
    for tool in tools.values():
        assert tool.description and "$defs" not in tool.input_schema
        assert all(it["description"] for it in tool.input_schema["properties"].values())
        assert "sources" in tool.output_schema["properties"]


def test_ask_follows_up_only_in_its_session(cars):
    first = cars.call("ask", message="busco un honda")
    second = cars.call("ask", message="automático", session_id=first["session_id"])
    assert {(it["fields"]["Marca"], it["fields"]["Transmisión"]) for it in records(second)} == {("Honda", "Automática")}
    other = cars.result("ask", message="automático", session_id=None)
    assert other.structured_content["search"]["total"] > second["search"]["total"]
    assert other.content[0].text.endswith(f"session_id: {other.structured_content['session_id']}")


def test_a_search_is_filtered_and_paged(cars):
    query = "honda hasta 300 mil"
    first = cars.call("get_vehicle_inventory", query=query, limit=20)
    rest = cars.call("get_vehicle_inventory", query=query, limit=20, exclude_ids=ids(first))
    assert len(ids(first)) == 20
    assert len({*ids(first), *ids(rest)}) == first["search"]["total"]
    assert all(it["fields"]["Marca"] == "Honda" and it["price"]["amount"] <= 300_000 for it in records(first))
    assert cars.call("get_vehicle_inventory", query="ferrari")["sources"] == []


def test_ids_lead_to_details_a_comparison_and_a_standing(cars):
    found = cars.call("get_vehicle_inventory", query="jetta", limit=2)
    details = cars.call("get_product_info", ids=ids(found)[:1])
    assert records(found)[0]["fields"]["Concesionario"] in details["response"]
    assert not {"VIN", "Costo"} & set(details["sources"][0]["fields"])
    compared = cars.call("compare_vehicles", ids=ids(found)[::-1])
    assert ids(compared) == ids(found)[::-1] and "| Precio |" in compared["response"]
    listing, basis = cars.call("get_market_insights", record_id=ids(found)[0])["sources"]
    assert (listing["id"], basis["kind"]) == (ids(found)[0], "computed")


def test_the_market_is_that_of_the_search(cars):
    prices = sorted(
        it["price"]["amount"] for it in records(cars.call("get_vehicle_inventory", query="jetta", limit=20))
    )
    market = cars.call("get_market_insights", query="jetta", focus="trend")
    assert market["response"].startswith("Todavía no he registrado cambios")
    assert market["sources"][0]["fields"] == {"median": prices[6], "low": prices[0], "high": prices[-1], "sample": 13}


def test_dealerships(cars):
    _, *best = cars.call("search_dealerships", query="honda", order="best_rated")["sources"]
    ratings = [it["fields"]["Calificación"] for it in best]
    assert len(ratings) == 5 and ratings == sorted(ratings, reverse=True)
    overview = cars.call("analyze_dealership", name="automax")
    assert {it["type"] for it in overview["sources"]} == {"market", "dealership", "review", "promotion"}
    hours = cars.call("analyze_dealership", name="Honda Cenzontle", topic="address_and_hours")
    assert "Calle del Cenzontle 218" in hours["response"]
    assert {it["type"] for it in cars.call("analyze_dealership", topic="promotions")["sources"]} == {"promotion"}


def test_ask_and_the_tools_share_preferences_and_history(cars):
    cars.call("save_user_preference", query="Mazda")
    for found in (cars.call("generate_recommendations"), cars.call("ask", message="¿qué me recomiendas?")):
        assert {it["fields"]["Marca"] for it in found["sources"][1:]} == {"Mazda"}
    cars.call("ask", message="olvida mis preferencias")
    assert cars.call("save_user_preference", action="show")["sources"] == []
    cars.call("ask", message="busco un kia")
    cars.call("get_vehicle_inventory", query="toyota")
    for found in (cars.call("get_search_history"), cars.call("ask", message="¿qué he buscado?")):
        assert "\n- Toyota\n- Kia\n" in found["response"]


@pytest.mark.parametrize(
    ("tool", "arguments", "says"),
    [
        ("ask", {}, "message is missing"),
        ("ask", {"message": " "}, "must not be empty"),
        ("ask", {"message": "hola", "role": "admin"}, "'role' is unknown"),
        ("get_vehicle_inventory", {"limit": 0}, "limit = 0"),
        ("get_vehicle_inventory", {"query": ["honda"]}, "should be a valid string"),
        ("get_product_info", {"ids": ["A1001"]}, "no record with the id 'A1001'"),
        ("get_market_insights", {"query": "jetta", "record_id": "x"}, "either query or record_id"),
        ("analyze_dealership", {"name": "Autos Pérez"}, "AutoMax Honda"),
        ("diagnose", {"symptoms": "no arranca"}, "'diagnose' is unknown"),
    ],
)
def test_a_bad_call_is_a_tool_error_and_the_server_goes_on(cars, tool, arguments, says):
    assert says in cars.error(tool, **arguments)
    assert cars.call("get_vehicle_inventory", limit=1)["sources"]
