"""How the characters of a Spanish manuscript treat each other, and where that turns incoherent."""

from tertulia.manuscript.analysis import analyze
from tertulia.manuscript.findings import Analysis

__all__ = ["Analysis", "analyze"]
