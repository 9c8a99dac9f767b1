"""`tertulia verify`."""

import json
import logging
import sys
from typing import TYPE_CHECKING

from tertulia.core.errors import InputError, ModelError
from tertulia.core.text import well_formed

if TYPE_CHECKING:
    from tertulia.answer.claims import Ground
    from tertulia.models.encoders import Models

logger = logging.getLogger(__name__)

_EXAMPLE = '{"claim": "Abre a las 9.", "evidence": "Abrimos de 9 a 18."}'


def verify() -> None:
    """Check claims against evidence.

    Reads {"claim", "evidence"} a line, and writes {"supported", "score", "reason"} a line.
    """
    models = _models()
    for line in filter(str.strip, sys.stdin):
        try:
            output = _judge(*_request(line), models)
        except InputError as error:
            output = {"error": {"code": error.code, "message": str(error)}}
        print(json.dumps(output), flush=True)


def _models() -> "Models | None":
    from tertulia.cli.terminal import ProgressLine
    from tertulia.models.encoders import load_models, models_enabled

    try:
        return load_models(ProgressLine()) if models_enabled() else None
    except ModelError as error:
        logger.warning("%s Checking by words alone; TERTULIA_MODELS=off makes that the choice.", error)
        return None


def _judge(claim: str, grounds: "list[Ground]", models: "Models | None") -> dict[str, object]:
    """A claim of several sentences is as good as its weakest."""
    from tertulia.answer.claims import SentenceStream, Verdict, check

    stream = SentenceStream()
    verdicts = [
        check(sentence.text, grounds, [number - 1 for number in sentence.cited], models)
        for sentence in (*stream.feed(claim), *stream.close(complete=True))
    ]
    claims = [verdict for verdict in verdicts if verdict.needs_source]
    weakest = min(claims or verdicts, key=lambda it: it.score, default=Verdict(False, 0.0, "It says nothing."))
    return {"supported": weakest.supported, "score": round(weakest.score, 3), "reason": weakest.reason}


def _request(line: str) -> "tuple[str, list[Ground]]":
    try:
        request = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The line is not JSON: {error}.") from error
    if not isinstance(request, dict) or not isinstance(claim := request.get("claim"), str) or not claim.strip():
        raise InputError(f"The line should be an object with a claim, such as {_EXAMPLE}.")
    evidence = request.get("evidence")
    return well_formed(claim), [_ground(item) for item in (evidence if isinstance(evidence, list) else [evidence])]


def _ground(item: object) -> "Ground":
    from tertulia.answer.claims import Ground

    title, text = (item.get("title", ""), item.get("text")) if isinstance(item, dict) else ("", item)
    if not isinstance(title, str) or not isinstance(text, str):
        raise InputError('The evidence should be a text, an object with "title" and "text", or a list of those.')
    return Ground(well_formed(title), well_formed(text))
