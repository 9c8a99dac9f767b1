"""Keep a model's reasoning out of its answer."""

_NAMES = ("think", "thinking", "thought", "reasoning")
_OPENINGS = frozenset(f"<{name}>" for name in _NAMES)
_CLOSINGS = frozenset(f"</{name}>" for name in _NAMES)
_BEGINNINGS = frozenset(tag[:length] for tag in _OPENINGS | _CLOSINGS for length in range(1, len(tag)))


class ReasoningFilter:
    """Drops `<think>…</think>`, holding back no more than a possible half tag."""

    def __init__(self) -> None:
        self._held = ""
        self._is_inside = False

    def push(self, character: str) -> str | None:
        """Return the text that this character releases, or None if all that came before was reasoning.

        Some chat templates open the tag in the prompt, so that only its end is in the stream.
        """
        held, self._held = self._held + character, ""
        tag = held.lower()
        if tag in _BEGINNINGS:
            self._held = held
            return ""
        if tag in _OPENINGS or tag in _CLOSINGS:
            was_inside, self._is_inside = self._is_inside, tag in _OPENINGS
            return "" if was_inside or self._is_inside else None
        if character == "<":
            held, self._held = held[:-1], character
        return "" if self._is_inside else held

    def close(self) -> str:
        """Return what was held back and never became a tag."""
        held, self._held = self._held, ""
        return "" if self._is_inside else held
