"""JSON schemas for a server that takes only strict ones."""

from typing import Any

_KEPT = ("type", "enum", "const", "description", "$ref")


def strict(schema: dict[str, Any]) -> dict[str, Any]:
    """Return the schema with closed objects, every field required and no bounds. Validating the answer holds those."""
    result = {keyword: schema[keyword] for keyword in _KEPT if keyword in schema}
    for keyword in ("$defs", "properties"):
        if keyword in schema:
            result[keyword] = {name: strict(it) for name, it in schema[keyword].items()}
    if "items" in schema:
        result["items"] = strict(schema["items"])
    if alternatives := schema.get("anyOf") or schema.get("oneOf"):
        result["anyOf"] = [strict(it) for it in alternatives]
    if schema.get("type") == "object":
        result |= {"additionalProperties": False, "required": list(schema.get("properties", ()))}
    return result
