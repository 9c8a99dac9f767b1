"""The assistant's own words, which live in `data/wording.yaml`."""

from dataclasses import dataclass

from tertulia.answer.markdown import inert
from tertulia.datafiles import load_data
from tertulia.settings import Personality
from tertulia.tools.evidence import Remark


@dataclass(frozen=True, slots=True)
class Style:
    """How one reply is worded."""

    personality: Personality = "friendly"
    max_words: int = 500
    cite_sources: bool = True
    variant: int = 0
    """Chooses among the wordings of a phrase, so that a conversation does not repeat itself."""

    def say(self, key: str, /, **values: object) -> str:
        """Return the phrase `key` with `values` in it. They must already be inert."""
        entry = load_data("answer", "wording")[key]
        if isinstance(entry, dict):
            entry = entry.get(self.personality, entry["friendly"])
        variants = [entry] if isinstance(entry, str) else entry
        return str(variants[self.variant % len(variants)].format(**values))

    def remark(self, remark: Remark) -> str:
        return self.say(remark.key, **{name: inert(value) for name, value in remark.values.items()})

    def listed(self, items: list[str], last: str = "and") -> str:
        """Return "a, b y c"."""
        return f"{', '.join(items[:-1])} {self.say(last)} {items[-1]}" if len(items) > 1 else "".join(items)
