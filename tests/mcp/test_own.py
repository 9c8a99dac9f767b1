"""An owner's tools and personas, and the command's own streams."""

import json
import subprocess
import sys

import pytest

TOOLS = '''
import atexit, os, sys
from tertulia import Basis, Statement, tool
from tertulia.core.search import Search

print("noise on loading")
os.write(1, b"noise from a library\\n")
atexit.register(print, "noise on leaving")


class Opaque: ...


@tool(when=r"presupuesto de (?P<count>\\d+) (?P<product>(?:[a-z]|[ (])+)")
def quote(context, count: int, product: str, discount: float = 0):
    """Price some units of a product."""
    print("noise in a call")
    for record in context.find(product, 1):
        return [Statement(f"{product}: {count * record.price.amount} pesos.", [record, Basis("Precio de lista")])]


@tool(when="cuenta")
def count(context, search: Search):
    return [Statement(f"Hay {context.finder.count(search)}.", context.in_view)]


@tool(when="rompe (?P<how>[a-z]+)")
def broken(context, how: str):
    if how == "raises":
        raise RuntimeError("the margin is 40%")
    return sys.exit(3) if how == "exits" else "no statements"


@tool(when="margen")
def margin(context):
    return [Statement("Es del 40 %.")]


@tool(when="raro (?P<thing>.+)")
def odd(context, thing: Opaque): ...
'''
PERSONAS = """
start: MOSTRADOR
personas:
  MOSTRADOR: {goal: Vendo., tools: [find_products_by_name, diagnose, search_dealerships]}
  INTERNO: {goal: Informo., staff: true, tools: [margin, get_product_info]}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    files = {
        "productos.csv": "Producto,Precio\nPala,100\nLámpara,50\n",
        "tools.py": TOOLS,
        "personas.yaml": PERSONAS,
        "tertulia.toml": '[assistant]\ntools = ["tools.py"]\npersonas = "personas.yaml"\n',
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def shop(connect, folder):
    with connect(folder) as connected:
        yield connected


def test_a_visitor_is_offered_what_a_persona_of_theirs_can_use(shop):
    assert set(shop.tools()) == {"ask", "find_products_by_name", "quote", "count", "broken"}
    assert "'margin' is unknown" in shop.error("margin")
    assert "The tool odd is left to `ask`" in shop.log.read_text()


def test_the_schema_is_what_a_message_would_fill(shop):
    quote = shop.tools()["quote"]
    assert quote.description == "Price some units of a product."
    assert quote.input_schema["required"] == ["count", "product"]
    types = {name: it["type"] for name, it in quote.input_schema["properties"].items()}
    assert types == {"count": "integer", "product": "string", "in_view": "array"}


def test_arguments_arrive_as_from_a_message(shop):
    found = shop.call("quote", count=3, product="Lámpara")
    assert found["response"] == "lampara: 150 pesos [1] [2]."
    assert shop.call("count", search="pala", in_view=[found["sources"][0]["id"]])["response"] == "Hay 1 [1]."
    assert shop.call("quote", count=3, product="tractor")["sources"] == []
    assert "should match \\d+" in shop.error("quote", count=-3, product="pala")
    assert "should match" in shop.error("quote", count=3, product="pala/2")


@pytest.mark.parametrize("how", ["raises", "exits", "returns"])
def test_a_tool_that_fails_is_an_error_whose_cause_is_only_logged(shop, how):
    logged = shop.log.read_text().count("The tool broken failed")
    assert shop.error("broken", how=how) == "The tool broken failed. The server's log says why."
    assert shop.log.read_text().count("The tool broken failed") == logged + 1
    assert shop.call("quote", count=1, product="pala")["sources"]


def test_only_the_protocol_reaches_standard_output(command, folder):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    quote = {"name": "quote", "arguments": {"count": 2, "product": "pala"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": quote},
    ]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*command, folder], encoding="utf-8", **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                assert "result" in json.loads(server.stdout.readline())
        rest, log = server.communicate()
    assert (rest, server.returncode, log.count("noise")) == ("", 0, 4)


def test_without_the_sdk_one_line_says_how_to_install_it(folder):
    code = "import sys; sys.modules['mcp'] = None; from tertulia.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", code, "mcp", folder], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "`uv sync --extra mcp`" in done.stderr
