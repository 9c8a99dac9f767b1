"""Other ways in which a labelled message might have been typed."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

import wordfreq

from tertulia.spanish.folding import fold
from tertulia.understanding.tagging.labels import CONTEXTS
from training.understanding.corpus import Message, Part

_ANSWERS = {"yes", "no", "faint", "later", "unsure"}
_SOCIAL = {"greet", "thanks", "bye", "chat", "identity", "help", "offtopic", "foreign", "reject"}
_ANYWHERE = {
    *("ask", "status", "handoff", "complain", "visit", "history", "switch", "reset", "overview.site", "cancel"),
    *("greet", "bye", "chat", "identity", "help", "offtopic", "foreign", "dealers", "dealers.best", "market.price"),
    *("preferences.save", "preferences.show", "preferences.forget", "market.trend"),
}
"""Acts that mean the same whatever came before."""
_CORES = {
    ("find",): {"what", "bound"},
    ("refine",): {"what", "bound", "order"},
    ("find", "sort"): {"what", "bound", "order"},
    ("sort",): {"order"},
    ("show",): {"ref", "field"},
    ("ask",): {"question"},
    ("describe",): {"problem"},
    ("give",): {"contact", "name"},
}
"""The kinds of span that say all that a message with these acts does."""
_SWAPPED = (
    *("what", "not", "than", "bound", "order", "field", "need", "question", "problem", "place", "name", "diet"),
    *("when", "down", "term"),
)
_OPENERS = ("hola", "buenas", "buenas tardes", "buen dia", "hola que tal", "disculpe", "oye", "una consulta", "che")
_CLOSERS = ("gracias", "porfa", "por favor", "muchas gracias", "saludos", "xfa", "jaja", "🙏", "😊")
_SLIPS = (
    *(("que", "q"), ("qu", "k"), ("v", "b"), ("b", "v"), ("z", "s"), ("ce", "se"), ("ci", "si"), ("ll", "y")),
    *(("h", ""), ("por", "x"), ("ñ", "n"), ("rr", "r")),
)
_WITH_QUESTIONS = (("find",), ("refine",), ("show",), ("reserve",), ("yes",), ("no",), ("sort",))
_JOINTS = (" y ", ", y ", "? y ", ". ", ", otra cosa ", ". ah y ")
_AMOUNT = re.compile(r"(?<![\w.,$])(\d{1,2}0|\d+(?= mil\b))( mil)?(?: pesos| euros| dolares)?(?=$| como | maximo| o m)")
_STORY_WORDS = 5
_SHORT_WORDS = 3


class Variants:
    def __init__(self, messages: list[Message], random: Random) -> None:
        self._random = random
        self._fillers: dict[tuple[object, ...], list[Part]] = defaultdict(list)
        for message in messages:
            for place, part in enumerate(message.parts):
                if part.kind in _SWAPPED:
                    self._fillers[_slot(message, place)].append(part)
        self._values = [it.text for message in messages for it in message.parts if it.label == "what"]
        self._stories = [story for message in messages if (story := _story(message))]
        self._questions = [it for it in messages if it.acts == ("ask",) and _is_bare_question(it)]
        self._rare = [word for word in wordfreq.top_n_list("es", 120_000, "large")[15_000:] if word.isalpha()]

    def vary(self, message: Message) -> Message:
        """Return a message with the same meaning or the same shape, in one context."""
        is_short = len(message.text.split()) <= _SHORT_WORDS
        if self._happens(0.5):
            message = self._swap_fillers(message)
        if self._happens(0.2):
            message = self._cut_down(message)
        elif message.acts in _WITH_QUESTIONS and self._questions and self._happens(0.04):
            question = self._random.choice(self._questions)
            parts = (*message.parts, Part(self._random.choice(_JOINTS)), *question.parts)
            message = replace(message, acts=(*message.acts, "ask"), parts=parts)
        elif not _is_social(message):
            message = self._pad(message, has_story=not is_short and not _ANSWERS & {*message.acts})
        return replace(self._retype(message), contexts=(self._context(message),))

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance

    def _context(self, message: Message) -> str:
        context, acts = self._random.choice(message.contexts), set(message.acts)
        if not self._happens(0.45):
            return context
        if acts & _ANSWERS:
            options = {"offer": ["list"]}.get(context, ["offer"] * (acts != {"faint"}))
        elif acts <= _ANYWHERE or context == "start":
            options = [*CONTEXTS[:6], "list", "offer", *(CONTEXTS[6:] if self._happens(0.4) else ())]
        else:
            options = {
                "list": ["offer", "offer", "record", "none"],
                "record": ["offer", "offer", "offer", "list", "contact"],
                "contact": ["offer", "record", "start"] * (acts == {"give"} and _has(message, "contact")),
                "offer": ["list", "record"],
                "none": ["offer", "list"],
                "quote": ["offer", "record"],
            }.get(context, [])
        return self._random.choice(options or [context])

    def _swap_fillers(self, message: Message) -> Message:
        parts = list(message.parts)
        for place, part in enumerate(parts):
            if part.kind in _SWAPPED and self._happens(0.5):
                parts[place] = part = self._random.choice(self._fillers[_slot(message, place)])
            leaves_an_order = part.kind == "drop" and "amend" in message.acts
            if (part.kind in ("not", "than") or leaves_an_order) and self._happens(0.3):
                parts[place] = part = Part(self._random.choice(self._values), part.label)
            if part.kind in ("what", "not", "than", "name", "place") and self._happens(0.1):
                words = part.text.split()
                words[self._random.choice((0, -1))] = self._random.choice(self._rare)
                parts[place] = Part(" ".join(words), part.label)
            elif part.kind in ("bound", "contact"):
                text = re.sub(r"\d+", self._another_figure, part.text)
                if part.kind == "bound" and part.role != "exact" and "años" not in text:
                    text = _AMOUNT.sub(self._another_amount, text)
                parts[place] = Part(text, part.label)
        return replace(message, parts=tuple(parts))

    def _another_figure(self, figure: re.Match[str]) -> str:
        if re.fullmatch(r"(19|20)\d\d", figure[0]):
            return str(self._random.randint(1900, 2030))
        return re.sub(r"[2-9]", lambda _: self._random.choice("23456789"), figure[0])

    def _another_amount(self, amount: re.Match[str]) -> str:
        figure = (
            f"{int(amount[1]) * 1000:,}".replace(",", self._random.choice((".", ".", ",", "")))
            if amount[2]
            else amount[1]
        )
        return self._random.choice((amount[0], amount[0], figure, f"${figure}", f"$ {figure}", f"{figure}€"))

    def _cut_down(self, message: Message) -> Message:
        """Leave only the spans, as someone who types keywords would."""
        spans = [part for part in message.parts if part.label]
        kinds = {part.kind for part in spans}
        if not spans or not kinds <= _CORES.get(message.acts, set()):
            return message
        if message.acts == ("show",) and "field" not in kinds:
            return message
        if message.acts == ("find",) and kinds == {"what"} and self._happens(0.15):
            spans.append(Part(str(self._random.randint(1900, 2030)), "exact"))
        if self._happens(0.5):
            spans = [Part(re.sub(r"^(del?|en) (?=\d{4}$)", "", it.text), it.label) for it in spans]
        parts = [spans[0]]
        for span in spans[1:]:
            parts += [Part(" "), span]
        return replace(message, parts=tuple(parts))

    def _pad(self, message: Message, *, has_story: bool) -> Message:
        parts = message.parts
        if has_story and message.has_spans and self._happens(0.15):
            story = self._random.choice(self._stories)
            parts = (Part(f"{story}, "), *parts) if self._happens(0.7) else (*parts, Part(f", {story}"))
        if not _ANSWERS & {*message.acts} and self._happens(0.08):
            parts = (Part(self._random.choice(_OPENERS) + self._random.choice((" ", ", ", "! "))), *parts)
        if "faint" not in message.acts and self._happens(0.06):
            parts = (*parts, Part(self._random.choice((" ", ", ", ". ")) + self._random.choice(_CLOSERS)))
        return replace(message, parts=parts)

    def _retype(self, message: Message) -> Message:
        texts = [part.text for part in message.parts]
        if self._happens(0.25 if message.has_spans else 0.5):
            bare = [re.sub(r"[¿¡?!]|[.,;:](?!\w)", "", text) for text in texts]
            texts = bare if any(map(str.isalnum, "".join(bare))) else texts
        elif texts[-1][-1].isalnum() and self._happens(0.25):
            may_ask = not (_ANSWERS | {"reserve", "cancel", "thanks", "give"}) & {*message.acts}
            ending = self._random.choice(("?", "?", "?", ".", "!") if may_ask else (".", "!"))
            texts[-1] += ending
            texts[0] = "¿" + texts[0] if ending == "?" and self._happens(0.5) else texts[0]
        if self._happens(0.35 if message.has_spans else 0.7):
            texts = [fold(text) for text in texts]
        elif self._happens(0.4):
            texts[0] = re.sub(r"\w", lambda letter: letter[0].upper(), texts[0], count=1)
            names = [part.kind in ("what", "name", "place", "not") and self._happens(0.3) for part in message.parts]
            texts = [text.title() if is_name else text for text, is_name in zip(texts, names, strict=True)]
        if self._happens(0.2):
            texts = [re.sub(r"[^\W\d_]{3,}", self._misspell, text) for text in texts]
        parts = [Part(text, part.label) for text, part in zip(texts, message.parts, strict=True)]
        return replace(message, parts=tuple(parts))

    def _misspell(self, found: re.Match[str]) -> str:
        word = found[0]
        if not self._happens(0.2):
            return word
        slips = [word.replace(right, wrong, 1) for right, wrong in _SLIPS if right in word] + [word + word[-1]]
        if len(word) > 4:
            at = self._random.randrange(1, len(word) - 1)
            slips += [word[:at] + word[at + 1 :], word[:at] + word[at + 1] + word[at] + word[at + 2 :]]
        return self._random.choice(slips)


def _has(message: Message, kind: str) -> bool:
    return any(part.kind == kind for part in message.parts)


def _is_bare_question(message: Message) -> bool:
    return message.parts[0].label == "question" and message.contexts == ("start",) and len(message.text) < 50


def _is_social(message: Message) -> bool:
    return message.acts[0].partition(".")[0] in _SOCIAL


def _slot(message: Message, place: int) -> tuple[object, ...]:
    """Spans that share a slot can stand for each other."""
    part = message.parts[place]
    if part.kind == "what":
        is_first = all(it.kind != "what" for it in message.parts[:place])
        is_subject = is_first and "find" in message.acts
        family = message.acts[0].partition(".")[0]
        return part.kind, is_subject, family if family in ("switch", "dealer", "market", "refine") else ""
    # A bare figure, a size and "de 1980" take their meaning from the words around them.
    opening = re.sub(r"\d+", "0", fold(part.text)).split()[0] if part.kind in ("bound", "field") else ""
    is_loose = part.role in ("max", "below", "min", "above", "range") and opening.isalpha()
    return ("limit", opening in ("de", "con", "que")) if is_loose else (part.role, opening, message.acts[0])


def _story(message: Message) -> str:
    """Return the chatter that opens a long search, up to its last comma."""
    if message.acts != ("find",) or message.parts[0].label or len(message.parts) == 1:
        return ""
    story = message.parts[0].text.rpartition(",")[0]
    return story if len(story.split()) >= _STORY_WORDS else ""
