"""The models' tokeniser. Most of its pieces are of other alphabets, and are loaded only for a text that has one."""

import re
import struct
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from tertulia.core.caching import kept

_UNKNOWN = 3
_FOREIGN = re.compile(r"[^\W\x00-\xff]")
"""A letter or a digit that Latin-1 lacks. Signs and emoji are not."""
_COUNT = struct.Struct("<I")


class Tokeniser:
    """A text with no foreign letter can match no piece that has one, so both vocabularies cut it alike."""

    def __init__(self, file: Path) -> None:
        self._file = file
        packed = kept(file.parent / "latin", [file, Path(__file__)], self._latin_part)
        (count,) = _COUNT.unpack_from(packed)
        self._ids = np.frombuffer(packed, np.int32, count, _COUNT.size).copy()
        self._latin = _processor(packed[_COUNT.size + self._ids.nbytes :])

    def tokens(self, text: str) -> list[int]:
        """The models' ids are sentencepiece's plus one, but for the unknown piece."""
        if text.isascii() or not _FOREIGN.search(self._latin.normalize(text)):
            pieces = self._ids[self._latin.encode(text)].tolist()
        else:
            pieces = self._whole.encode(text)
        return [piece + 1 if piece else _UNKNOWN for piece in pieces]

    @cached_property
    def _whole(self) -> Any:
        return _processor(self._file.read_bytes())

    def _latin_part(self) -> bytes:
        """Return how many pieces it has, the id of each in the whole vocabulary, and its model."""
        from sentencepiece.sentencepiece_model_pb2 import ModelProto  # type: ignore[attr-defined]

        model = ModelProto.FromString(self._file.read_bytes())
        pieces = list(model.pieces)
        # The cost of an unknown character is counted from the rarest piece.
        rarest = min(range(len(pieces)), key=lambda place: pieces[place].score)
        ids = [place for place, it in enumerate(pieces) if place == rarest or not _FOREIGN.search(it.piece)]
        model.ClearField("pieces")
        model.pieces.extend(pieces[place] for place in ids)
        return b"".join([_COUNT.pack(len(ids)), np.array(ids, np.int32).tobytes(), model.SerializeToString()])


def _processor(model: bytes) -> Any:
    import sentencepiece

    return sentencepiece.SentencePieceProcessor(model_proto=model)
