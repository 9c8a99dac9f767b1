"""How a sentence stands to what it names: it may forbid it, rule it out, or only think it possible."""

import re

from tertulia.spanish.folding import fold

_NO = r"\bno (?:(?:me|te|se|nos|l[aeo]s?) )*"
_UNDOING = "saqu|quit|borr|elimin|retir|descart|cambi|cancel|anul"
_FORBIDDEN = re.compile(rf"{_NO}(?:{_UNDOING})e(?:s|n|is)?\b")
_UNABLE = re.compile(
    rf"{_NO}(?:pued[eo]n?|pod\w+|lleg\w+|alcanz\w+|voy|vamos|va|ire\w*|viene|sirve|queda|estoy|estare)\b"
)
_HEDGE = re.compile(
    r"\b(?:quizas?|capaz|tal ?vez|a lo mejor|puede que|en una de esas|(?:posible|probable)mente|no se si"
    r"|(?<!ver )(?<!saber )si (?:puedo|podemos|llego|tengo tiempo))\b"
)
_IT = r"(?:(?:me|se|nos)?l[aeo]s?)"
_VISITING = re.compile(
    r"\b(?:citas?|turnos?|visita\w*|agend\w+|pruebas?|test ?drive"
    rf"|(?:prob|mir|manej|conoc|revis|chec|med)[aei]r(?:me|se)?{_IT}?|(?<!^a )ver(?! si){_IT}?)\b"
)
_COLLECTING = re.compile(
    rf"\b(?:(?:retir|reco[gj])(?:o|[ae]n?|[ae]mos|[ae]r|[ae]re|[ae]ria){_IT}?"
    rf"|a (?:buscar|traer|levantar){_IT}?|buscar{_IT}|l[ao]s? (?:busco|buscamos|levanto)"
    r"|(?:pas|voy|va|ir)\w*(?: \w+){0,5} por (?:el$|el (?:el|a|hoy|mañana|pedido)|ell[ao]s?|mi pedido)"
    r"|(?:me|nos) l[ao]s? (?:pueden |podrian )?(?:tra[ei]|mand|envi|entreg|llev[ae]|teng|tien|tene)\w+"
    rf"|(?:trae|manda|envia|entrega)r?{_IT})\b"
)
_REFUSAL = re.compile(r"\bno(?: van?| l[ao]s? (?:quiero|llevo|pongas|necesito))?[.! ]*$|\b(?:a?fuera|sobran?)[.! ]*$")
_COMING = re.compile(r"\b(?:pas(?:o|ar|are|aria|amos|a|an)|voy|vamos|va|van|ir|ire|ira|iria|lleg\w+|acerc\w+|para)\b")
_TAKING_AWAY = re.compile(
    rf"(?<!no )\b(?:sac|quit|borr|elimin|rest|descont|descuent|baj)a(?:r?(?:me|le)|{_IT})?\b"
    r"|\bsi (?:le )?(?:sac|quit)(?:o|as|amos)\b"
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


def asks_for_a_visit(text: str) -> bool:
    """Whether it speaks of an appointment, or of seeing or trying something."""
    return bool(_VISITING.search(fold(text)))


def speaks_of_collecting(text: str) -> bool:
    """Whether it speaks of fetching something, or of having it brought: "paso a buscarlo", "me lo mandan"."""
    return bool(_COLLECTING.search(fold(text)))


def speaks_of_coming(text: str) -> bool:
    """Whether it says that someone will come by, or what time something is for."""
    return bool(_COMING.search(fold(text)))


def ends_in_a_refusal(text: str) -> bool:
    """Whether it turns down what it has just named: "el gorro no va", "y el peine no"."""
    return bool(_REFUSAL.search(fold(text)))


def takes_away(text: str) -> bool:
    """Whether it orders something out: "sacale", "quítame", "descontá"."""
    return bool(_TAKING_AWAY.search(fold(text)))
