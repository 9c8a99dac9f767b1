"""Conversations that an owner writes down, with what should follow each message, and plays as a test."""

from tertulia.cli.stories.playing import Failure, describe, play, rehearsal
from tertulia.cli.stories.reading import read_stories

__all__ = ["Failure", "describe", "play", "read_stories", "rehearsal"]
