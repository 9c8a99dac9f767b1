"""The words of `data/wording.yaml`, in the owner's voice."""

from tertulia.answer.wording import Style
from tertulia.assistant.resources import Resources
from tertulia.core.datafiles import load_data

WORDING = load_data("server/channels", "wording")


def say(resources: Resources, phrase: str, **values: object) -> str:
    """Return plain text. `phrase` is one of `WORDING`."""
    with resources.library() as library:
        voice = resources.character(library).settings.voice
    return Style(resources.settings.replies.personality, voice=voice).voiced(phrase).format(**values)
