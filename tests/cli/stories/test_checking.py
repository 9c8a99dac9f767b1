import pytest

from tertulia import Reply
from tertulia.cli.stories import read_stories
from tertulia.cli.stories.checking import differences

FIELDS = {"Año": 2018, "Caja": "Automática", "tags": ["rojo", "usado"], "Techo": True, "Dueño": "Zorzal"}
SOURCE = {"index": 1, "id": "77", "type": "inventory", "score": 1}
REPLY = Reply.model_validate(
    {
        "session_id": "s",
        "turn_id": "t",
        "response": "Hay 12 vehículos [1]:\n\n2. **Kia Río**: 15.000 € · Automático ✨ [2]",
        "outcome": "answered",
        "conversation_type": "search",
        "intent": {"type": "question", "confidence": 0.9, "follow_up": "refinement"},
        "search": {
            "topic": "río",
            "filters": [{"field": "Año", "op": "between", "value": [2015, 2020]}],
            "order": {"field": "Precio", "direction": "desc"},
            "total": 12,
        },
        "sources": [
            {**SOURCE, "title": "Recuento", "kind": "computed"},
            {
                **SOURCE,
                "title": "Kia Río",
                "date": "2024-03-11",
                "price": {"amount": 15_000, "currency": "EUR"},
                "fields": FIELDS,
            },
        ],
        "metadata": {"responded_at": "2025-01-01", "model": "m", "duration_ms": 77, "requires_human_review": False},
    }
)


@pytest.mark.parametrize(
    ("key", "holds", "fails"),
    [
        ("outcome", "[declined, answered]", "social"),
        ("intent", "question", "help"),
        ("follow_up", "refinement", "null"),
        ("conversation_type", "search", "chat"),
        ("persona", "null", "VENDEDOR"),
        ("topic", "RIO", "null"),
        ("filters", "[{field: año}]", "[]"),
        ("filters", "[{field: Año, value: [2015, 2020]}]", "[{field: Año, value: 2015}]"),
        ("filters", "[{field: Año, op: between}]", "[{field: Año}, {field: Caja}]"),
        ("order", "{field: precio, direction: desc}", "{field: precio}"),
        ("total", "12", "0"),
        ("cites_any", "[Ford, kia rio]", "Recuento"),
        ("cites_none", "Ford", "[Ford, Kia]"),
        ("cites_count", "1", "2"),
        ("every_record", "{field: caja, value: automatica}", "{field: caja, value: auto}"),
        ("every_record", "{field: price, op: lte, value: 15.000}", "{field: price, op: lt, value: 15000}"),
        ("every_record", "{field: Año, op: between, value: [2018, 2019]}", "{field: Año, op: gt, value: 2018}"),
        ("every_record", "{field: date, value: 2024}", "{field: date, op: gte, value: 2024-04}"),
        ("every_record", "{field: tags, op: contains, value: rojo}", "{field: tags, op: not_contains, value: rojo}"),
        ("every_record", "{field: Caja, op: ne, value: manual}", "{field: Cja, op: ne, value: manual}"),
        ("every_record", "{field: Techo, value: sí}", "{field: Techo, value: false}"),
        ("has", "[15000, automatic, ✨]", "1500"),
        ("has", "12 vehiculos", "[12, matico]"),
        ("lacks", "[1, 2, Zorzal]", "kia"),
        ("nowhere", "[77, Hornero]", "zorzal"),
        ("nowhere", "Costo", "dueño"),
    ],
)
def test_each_key_can_hold_and_can_fail(tmp_path, key, holds, fails):
    file = tmp_path / "stories.yaml"
    file.write_text(f"- name: a\n  turns: [{{say: a, {key}: {holds}}}, {{say: a, {key}: {fails}}}]", encoding="utf-8")
    assert [[it.key for it in differences(step, REPLY)] for step in read_stories(file)[0].turns] == [[], [key]]
