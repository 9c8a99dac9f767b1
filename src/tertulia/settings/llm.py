"""`[llm]`: the language model that may write the replies."""

from tertulia.validation import Strict


class LlmSettings(Strict):
    general_topics: bool = False
