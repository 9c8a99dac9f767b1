"""The state that a client's history leaves. Such a client sends all of it again with every message."""

import threading
from collections.abc import Sequence

from cachetools import TTLCache

from tertulia.answer.citations import cited_ids
from tertulia.answer.compose import compose
from tertulia.answer.wording import Style
from tertulia.assistant.deciding import replayed, turn_for
from tertulia.core.request import Request
from tertulia.dialogue.character import Character
from tertulia.dialogue.state import State, digest
from tertulia.search.library import Library

_TRAIL_MESSAGES = 3
_MOST_KEPT, _KEPT_SECONDS = 200, 600


class Replays:
    """Remembers where recent histories ended, so that only their new messages are decided. Safe for several threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._states = TTLCache[str, State](_MOST_KEPT, _KEPT_SECONDS)

    def state_after(
        self, said: Sequence[str], start: State, request: Request, library: Library, character: Character
    ) -> State:
        """Return what the visitor's messages make of `start`, with no side effect."""
        index = library.index
        content = index.contents.generation, index.answers_version(), library.models is not None
        setting = digest(content, request.role, request.user, request.current_page, request.recent_posts, start)
        done, state = self._furthest(setting, said) or (0, start)
        for count in range(done + 1, len(said) + 1):
            state = state.but(trail=trail(request, said[:count]))
            move = replayed(said[count - 1], turn_for(request, state, library, character))
            state = move.state.having_seen(cited_ids(compose(move.evidence, Style())))
        with self._lock:
            self._states[digest(setting, said)] = state
        return state.model_copy(deep=True)

    def _furthest(self, setting: str, said: Sequence[str]) -> tuple[int, State] | None:
        """Return how many of the messages were last replayed, and the state that they left."""
        for count in range(len(said), 0, -1):
            with self._lock:
                state = self._states.get(digest(setting, said[:count]))
            if state:
                return count, state.model_copy(deep=True)
        return None


def trail(request: Request, said: Sequence[str]) -> str:
    """Only the last messages count, since a long history loses its first ones."""
    return digest(request.role, request.user, said[-_TRAIL_MESSAGES:])
