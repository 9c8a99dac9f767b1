import pytest

from tertulia import TertuliaError

TOOLS = """
from tertulia import Basis, Statement, ToolContext, tool


@tool(when=r"presupuesto de (?P<count>\\d+) (?P<product>[a-z ]+)")
def quote(context: ToolContext, count: int, product: str) -> list[Statement] | None:
    for record in context.find(product, 1):
        total = count * record.price.amount
        return [Statement(f"Son *{total}* en total.", [record, Basis(f"{count} unidades", figures={"total": total})])]
    return None


@tool(when="turno")
def broken(context: ToolContext) -> list[Statement]:
    raise ConnectionError("the diary is down")


@tool(when="saldo")
def careless(context: ToolContext) -> str:
    return "mucho"
"""


@pytest.fixture
def talk(counter, workshop):
    return counter({**workshop, "mias.py": TOOLS, "tertulia.toml": '[assistant]\ntools = ["mias.py"]\n'})


def test_an_owners_tool_gets_typed_arguments_and_is_cited(talk):
    reply = talk("Hazme un presupuesto de 3 bombas")
    assert reply.response == r"Son \*84\* en total [1] [2]."
    assert [(it.kind, it.title) for it in reply.sources] == [
        ("record", "Bomba de pie Vereda"),
        ("computed", "3 unidades"),
    ]


@pytest.mark.parametrize(
    ("message", "logged"), [("quiero un turno", "the diary is down"), ("mi saldo", "list of Statement")]
)
def test_a_tool_that_fails_costs_an_apology_and_a_log_entry(talk, caplog, message, logged):
    _, failed, after = talk.all(f"pastillas > {message} > el primero")
    assert failed.response.startswith("Perdón") and failed.metadata.requires_human_review
    assert logged in caplog.text and logged not in failed.model_dump_json()
    assert after.sources[0].title.startswith("Pastillas")


@pytest.mark.parametrize(("code", "complaint"), [("def (", "SyntaxError"), ("x = 1", "@tool")])
def test_a_file_of_tools_that_cannot_be_used_is_reported(counter, workshop, code, complaint):
    with pytest.raises(TertuliaError, match=f"mias.py.*{complaint}"):
        counter({**workshop, "mias.py": code, "tertulia.toml": '[assistant]\ntools = ["mias.py"]\n'})
