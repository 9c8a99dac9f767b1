"""A command that a message may be, with its chance."""

from typing import TypeAlias

from tertulia.dialogue.commands import Command

Option: TypeAlias = tuple[Command, float]

UNLIKELY = 0.02
"""The chance of a reading that the tagger does not see, and that the data may still bear out."""
SURE = 0.8
"""What a reading needs to store or change anything."""
AWAITED = 4.0
"""The weight of a reading that answers our own question, which the tagger knows nothing of. It outweighs any chance."""
DOUBT = 0.3
DOUBTS = ("reserve.maybe", "no", "later", "cancel", "haggle", "status")
"""Acts that speak against taking a message for a yes."""
