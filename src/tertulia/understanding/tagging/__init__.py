"""Acts and spans of a message, by models that `training/understanding` fits."""

from collections.abc import Callable

from tertulia.models.encoders import Models
from tertulia.understanding.tagging.decoding import Blend, decode
from tertulia.understanding.tagging.encoder import encoder_scores
from tertulia.understanding.tagging.labels import ACTS
from tertulia.understanding.tagging.light import light_scores
from tertulia.understanding.tagging.tags import Context, Presence, Span, TaggedWord, Tagging
from tertulia.understanding.tagging.tokens import hints, tokenise
from tertulia.understanding.tagging.weights import load_weights

__all__ = ["ACTS", "Context", "Presence", "Span", "TaggedWord", "Tagging", "tag"]


def tag(text: str, context: Context, presence: Callable[[str], Presence] | None, models: Models | None) -> Tagging:
    """Read a message as typed. `presence` says where the catalogue has a folded word, and is None if there is none.

    With no `models` the light network reads alone. The first call with them loads the encoder, so make one ahead.
    A message with no word, mark or emoji has no act.
    """
    tokens = tokenise(text)
    if not tokens:
        return Tagging(text, dict.fromkeys(ACTS, 0.0), ())
    known = hints(tokens, context, presence)
    light = light_scores(tokens, context, known)
    if models is None:
        return decode(text, tokens, [light], _blend("light"))
    return decode(text, tokens, [light, encoder_scores(tokens, known, models)], _blend("both"))


def _blend(networks: str) -> Blend:
    return {part: load_weights("calibration")[f"{networks}/{part}"] for part in ("acts", "tags", "details", "spans")}
