"""Cut a model's stream into sentences, and check each one against the evidence before it is shown."""

from tertulia.answer.claims.checking import check
from tertulia.answer.claims.stream import Sentence, SentenceStream
from tertulia.answer.claims.verdict import Ground, Support, Verdict

__all__ = ["Ground", "Sentence", "SentenceStream", "Support", "Verdict", "check"]
