"""How a sentence stands to what it names: it may forbid it, rule it out, or only think it possible."""

import re

from tertulia.spanish.folding import fold

_NO = r"\bno (?:(?:me|te|se|nos|l[aeo]s?) )*"
_UNDOING = "saqu|quit|borr|elimin|retir|descart|cambi|cancel|anul"
_FORBIDDEN = re.compile(rf"{_NO}(?:{_UNDOING})e(?:s|n|is)?\b")
_UNABLE = re.compile(rf"{_NO}(?:pued[eo]n?|pod\w+|lleg\w+|voy|vamos|va|ire\w*|viene|sirve|queda|estoy|estare)\b")
_HEDGE = re.compile(
    r"\b(?:quizas?|capaz|tal ?vez|a lo mejor|puede que|en una de esas|(?:posible|probable)mente|no se si"
    r"|(?<!ver )(?<!saber )si (?:puedo|podemos|llego|tengo tiempo))\b"
)


def forbids_undoing(text: str) -> bool:
    """Whether it asks to leave something as it is: "no saques el peine", and not "no, saca el peine"."""
    return bool(_FORBIDDEN.search(fold(text)))


def says_it_cannot(text: str) -> bool:
    """Whether it says that something cannot be: "el jueves no puedo", "no voy a llegar"."""
    return bool(_UNABLE.search(fold(text)))


def is_hedged(text: str) -> bool:
    """Whether it is only a maybe. "Sí puedo" is none."""
    return bool(_HEDGE.search(fold(text.lower().replace("sí", ","))))
