"""Tell speech from narration, in each of the ways that Spanish books mark it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tertulia.manuscript.text.lexicon import words
from tertulia.manuscript.text.structure import Paragraph
from tertulia.manuscript.text.tokens import Kind, Segment, Turn, cut, words_of
from tertulia.manuscript.text.verbs import SPEECH, parse_verb

_OPENING_DASH = re.compile(r"[_*\\]{0,2}(?:--?|[—–―‒−─])(?!-)")
_DASH = re.compile(r"--?|[—–―‒−─]")
_INLINE_DASH = re.compile(r":\s?(?P<dash>--|[—―])(?= ?[¿¡A-ZÁÉÍÓÚÑ])")
_QUOTE = re.compile(r'[«»“”"]')
_COMMA_TAG = re.compile(r"[,!?…]\s(?=[a-zñ])")
_COMMA_TAG_END = re.compile(r"[,;:]|(?<!\bD)(?<!\bSr)\.")
_STAGE_DIRECTION = re.compile(r"\([^()]{4,200}\)")
_LOOKAHEAD = 60

_Piece = tuple[Kind, int, int]


@dataclass(slots=True)
class Script:
    """A whole text as segments in reading order, and the turns among them."""

    text: str
    segments: list[Segment] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    def narrate(self, start: int, end: int, paragraph: Paragraph) -> None:
        segment = cut(self.text, "narration", start, end, paragraph)
        if any(word.isalnum() for word in segment.words):
            last = self.segments[-1] if self.segments else None
            if last and last.kind != "narration" and last.paragraph.scene is paragraph.scene:
                self.turns[-1].after = segment
            self.segments.append(segment)

    def add_turn(self, pieces: list[_Piece], paragraph: Paragraph, *, quoted: bool, continues: bool = False) -> None:
        segments = [cut(self.text, kind, start, end, paragraph) for kind, start, end in pieces]
        segments = [s for i, s in enumerate(segments) if i == 0 or any(word.isalnum() for word in s.words)]
        before = self.segments[-1] if self.segments else None
        if before and (before.kind == "speech" or before.paragraph.scene is not paragraph.scene):
            before = None
        if before and before.kind == "tag" and before.word(len(before.words) - 1) != ":":
            before = None
        speech, tags = ([s for s in segments if s.kind == kind] for kind in ("speech", "tag"))
        self.turns.append(Turn(speech, tags, before, quoted, continues))
        self.segments += segments


def read_script(text: str, paragraphs: list[Paragraph]) -> Script:
    script = Script(text)
    for paragraph in paragraphs:
        start, end = paragraph.start, paragraph.end
        if dash := _OPENING_DASH.match(text, start, end):
            script.add_turn(_split_speech(text, start, dash.end(), end), paragraph, quoted=False)
        elif text[start] == "»" and script.turns:
            script.add_turn(_split_speech(text, start, start + 1, end), paragraph, quoted=False, continues=True)
        elif _lost_its_dash(script, paragraph):
            script.add_turn(_split_speech(text, start, start + 1, end), paragraph, quoted=False)
        elif (inline := _INLINE_DASH.search(text, start, end)) and not _QUOTE.search(text, start, inline.start()):
            script.narrate(start, inline.start("dash"), paragraph)
            script.add_turn(_split_speech(text, inline.start("dash"), inline.end(), end), paragraph, quoted=False)
        else:
            _read_prose(script, paragraph)
    return script


def _lost_its_dash(script: Script, paragraph: Paragraph) -> bool:
    """Whether a paragraph has a tag after its first words but no opening mark, which word processors make a bullet."""
    text, start = script.text, paragraph.start
    dash = _DASH.search(text, start, min(paragraph.end, start + 2 * _LOOKAHEAD))
    if dash is None or _QUOTE.search(text, start, dash.start()) or ":" in text[start : dash.start()]:
        return False
    return _opens_tag(text, dash.end(), paragraph.end)


def _read_prose(script: Script, paragraph: Paragraph) -> None:
    """Read a paragraph that opens with no dash: narration, perhaps with speech in quotation marks."""
    text, position = script.text, paragraph.start
    quotes = list(_quotations(text, paragraph.start, paragraph.end))
    pieces: list[_Piece] = []
    for index, (start, end) in enumerate(quotes):
        limit = quotes[index + 1][0] if index + 1 < len(quotes) else paragraph.end
        inner = _split_speech(text, start, start + 1, end)
        has_tag = _opens_tag(text, end, limit) and text[end:limit].lstrip(" \n,-—–")[:1].islower()
        if not (pieces or has_tag or _is_spoken(text, position, inner, paragraph)):
            continue
        if not pieces:
            script.narrate(position, start, paragraph)
        pieces += inner
        position = _sentence_end(text, end, limit) if has_tag else end
        if has_tag:
            pieces.append(("tag", end, position))
        if not (has_tag and position == limit < paragraph.end and text[end:limit].rstrip()[-1] != ":"):
            script.add_turn(pieces, paragraph, quoted=True)
            pieces = []
    script.narrate(position, paragraph.end, paragraph)


def _quotations(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Yield the outermost quotations with their marks. One that is left open runs to the end."""
    closers: list[str] = []
    opened = start
    for mark in _QUOTE.finditer(text, start, end):
        if closers and mark[0] == closers[-1]:
            closers.pop()
            if not closers:
                yield opened, mark.end()
        elif closer := {"«": "»", "“": "”", '"': '"'}.get(mark[0]):
            opened = opened if closers else mark.start()
            closers.append(closer)
    if closers and (closers[0] != '"' or _DASH.search(text, opened, end)):
        yield opened, end


def _is_spoken(text: str, position: int, pieces: list[_Piece], paragraph: Paragraph) -> bool:
    """Whether a quotation with no tag after it is somebody's words, rather than a title or a term."""
    start, end = pieces[0][1], pieces[-1][2]
    before = text[max(position, start - _LOOKAHEAD) : start].rstrip(" \n_*")
    if before.endswith(":") or any(kind == "tag" and _opens_tag(text, a, b) for kind, a, b in pieces):
        return True
    is_sentence = any(mark in text[max(start, end - 3) : end + 1] for mark in ".?!…") or end == paragraph.end
    return is_sentence and (not before or before.endswith((".", "?", "!", "…")))


def _sentence_end(text: str, start: int, limit: int) -> int:
    for stop in _COMMA_TAG_END.finditer(text, start + 1, limit):
        if stop[0] == "." and text[stop.end() : limit].strip(" \n.-—–"):
            return stop.end()
    return limit


def _split_speech(text: str, start: int, body: int, end: int) -> list[_Piece]:
    """Cut a speech at the dashes around its tags. Its first word is at `body`, after the opening mark."""
    pieces: list[_Piece] = []
    kind: Kind = "speech"
    position = start
    # A story told within a speech has tags of its own.
    retold = [(first, last) for first, last in _quotations(text, body, end) if text[last - 1] in '»”"' and last < end]
    for dash in _DASH.finditer(text, body, end):
        while retold and retold[0][1] <= dash.start():
            del retold[0]
        if not (retold and retold[0][0] < dash.start()) and _is_mark(text, dash, kind, end):
            pieces.append((kind, position, dash.start()))
            kind, position = "tag" if kind == "speech" else "speech", dash.end()
    pieces.append((kind, position, end))
    if len(pieces) == 1:
        pieces = _split_at_comma(text, start, end)
    return [part for piece in pieces for part in _split_directions(text, piece)]


def _is_mark(text: str, dash: re.Match[str], kind: Kind, end: int) -> bool:
    """Whether a dash opens or closes a tag, rather than joining two words."""
    before, after = text[dash.start() - 1], text[dash.end() : dash.end() + 1]
    if dash[0] in "-–" and before.isalnum() and after.isalnum():
        return kind == "speech" and _opens_tag(text, dash.end(), end)
    return True


def _opens_tag(text: str, start: int, end: int) -> bool:
    """Whether a span begins with a verb of speech, perhaps after pronouns."""
    for word in words_of(text[start : min(end, start + _LOOKAHEAD)]):
        if word.isalpha() and word not in words("grammar.clitics"):
            verb = parse_verb(word)
            return bool(verb and verb.is_finite and verb.lemma in SPEECH)
    return False


def _split_at_comma(text: str, start: int, end: int) -> list[_Piece]:
    """Find a tag set off by commas alone, as older editions have it: "—Ya voy, dijo Ana, espera"."""
    for comma in _COMMA_TAG.finditer(text, start, min(end, start + 200)):
        stop = _COMMA_TAG_END.search(text, comma.end(), end)
        close = stop.end() if stop else end
        said = words_of(text[comma.end() : min(close, comma.end() + _LOOKAHEAD)])
        said = said[1:] if said[0] in ("le", "me", "les", "se") else said
        verb = parse_verb(said[0]) if said else None
        # Speech after a dash has its own "decía" and "pensó". Within quotation marks they are the narrator's.
        is_quoted, lemma = text[start] in "«“", verb.lemma if verb else ""
        is_thought = is_quoted and SPEECH.get(lemma) == "thought" and verb and verb.person != "first"
        tenses = ("past", "imperfect") if is_quoted else ("past",)
        is_past_speech = verb and verb.tense in tenses and (is_thought or lemma in words("verbs.bare_tags"))
        if is_past_speech and not {"que", "si", ":", "«"} & set(said) and "«" not in text[start + 1 : close]:
            return [("speech", start, comma.end()), ("tag", comma.end(), close), ("speech", close, end)]
    return [("speech", start, end)]


def _split_directions(text: str, piece: _Piece) -> Iterator[_Piece]:
    """Take stage directions such as "(abrazándola)" out of a speech."""
    kind, position, end = piece
    if kind == "speech":
        for aside in _STAGE_DIRECTION.finditer(text, position + 2, end):
            first = next(iter(words_of(aside[0][1:_LOOKAHEAD])), "")
            verb = parse_verb(first)
            if first == "con" or (verb and verb.tense == "gerund"):
                yield "speech", position, aside.start()
                yield "tag", aside.start() + 1, aside.end() - 1
                position = aside.end()
    yield kind, position, end
