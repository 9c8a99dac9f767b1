"""A vision model's description of a photo. It feeds the diagnosis, and is never shown."""

import asyncio

from tertulia.core.datafiles import load_data
from tertulia.core.errors import InputError, TooLargeError
from tertulia.core.photos import redrawn
from tertulia.core.presets.guide import Guide
from tertulia.models.llm import Llm, LlmError, Meter, Prompt, as_data

_SIDE = 1_024
_MAX_TOKENS, _LONGEST_DESCRIPTION = 200, 600
_MOST_SIGNS = 40


async def describe(llm: Llm, image: bytes, guide: Guide, meter: Meter) -> str:
    """Return what the photo shows, in the guide's words where they fit, or nothing if that cannot be told."""
    signs = as_data({"señales": [sign.says[0] for sign in guide.signs.values()][:_MOST_SIGNS]})
    try:
        jpeg = await asyncio.to_thread(_redrawn, image)
        text = await llm.text(Prompt(load_data("answer/writing", "prompts")["photo"], signs, _MAX_TOKENS, jpeg), meter)
    except LlmError as error:
        llm.health.log(error, "The photo was not looked at.")
        return ""
    return " ".join(text.split())[:_LONGEST_DESCRIPTION]


def _redrawn(image: bytes) -> bytes:
    try:
        return redrawn(image, _SIDE)
    except (InputError, TooLargeError) as error:
        raise LlmError("it was not called, since the file is no JPEG, PNG or WebP photo of a usable size") from error
