"""Telephone numbers and e-mail addresses: finding them in a text, and telling when two are the same.

Both libraries are imported on first use, as most texts hold no contact.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_REGIONS = (
    *("MX", "AR", "ES", "CO", "CL", "PE", "UY", "EC", "VE", "BO", "PY"),
    *("GT", "CR", "PA", "SV", "HN", "NI", "CU", "DO", "US", "GQ"),
)
"""Where a number that has no country code may be from."""
_MOBILE_MARKS = {52: "1", 54: "9"}
"""What Mexico and Argentina put before a mobile's ten digits, and people as often leave out."""
_FEWEST_DIGITS, _MOST_NATIONAL_DIGITS = 8, 11
_ENDING_DIGITS = 6
"""No prefix reaches so far into a number."""
_LOOK_AROUND = 40

_ADDRESS = re.compile(r"(?<![\w+-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[^\W\d_]{2,24}(?!\w)")
_IMAGE = re.compile(r"\.(?:png|jpe?g|webp|svg|gif|avif)$", re.IGNORECASE)

_GAP = r"[ \xa0.\u2010-\u2015-]"
_FIGURES = re.compile(rf"(?<![\d+])\(?(?:\+ ?)?\d++(?:(?:\) ?-? ?| ?\(| - |{_GAP})\d++){{0,40}}+")
_GROUP = re.compile(r"\(?(?:\+ ?)?\d+")
_MOST_GROUPS = 8
_DAY, _MONTH, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:0?[1-9]|1[0-2])", r"(?:1[5-9]|20)\d\d"
_DATE_OR_TIME = re.compile(
    rf"""(?<![\d+.-])(?:
        {_DAY}([./-]){_DAY}\1(?:{_YEAR}|\d\d) | {_YEAR}([./-]){_MONTH}\2{_DAY} | {_DAY}/{_MONTH} | [012]?\d:[0-5]\d
    )(?![.-]?\d)""",
    re.VERBOSE,
)
_ANOTHER_FIGURE = re.compile(
    rf"""{_DAY}\ {_MONTH}\ {_YEAR} | (?:0[1-9]|[12]\d|3[01])(?:0[1-9]|1[0-2])(?:19|20)\d\d
    | (?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])
    | {_YEAR}(?:\D+{_YEAR})+                                        # years
    | \d{{1,2}}(?:\.\d{{3}})+(?:-\d)? | \d\d-\d{{8}}-\d             # an amount, or a tax number
    | \d{{1,3}}(?:[ \xa0.]\d{{3}})*[ \xa0.]000 | \d+0000 | \d+\.\d{{1,2}} | \d{{1,2}}\.\d{{5,}}
    | [1-9][\d.]{{0,8}}[059]0\D+[1-9][\d.]{{0,8}}00 | \d+\.\d{{3}}\ ?[ \u2013-]\ ?\d+\.\d{{3}}  # a range of amounts
    | \d{{1,2}}(?:\.\d\d)?(?:\D+\d{{1,2}}(?:\.\d\d)?){{3}}          # sizes or hours
    | \d{{1,3}}(?:\.\d{{1,3}}){{3}}""",
    re.VERBOSE,
)
_CURRENCY = r"[$€£₡₲]|\b(?:usd|ars|mxn|clp|cop|eur|gs|bs)\b\.?|\bs/\.?"
_LEADS_ANOTHER = re.compile(
    rf"""(?:{_CURRENCY} | \b(?:cuesta|vale|precio|presupuesto|total)(?:\ de|\ es)?:?
    | \b(?:dni|cui[tl]|ru[tc]|rfc|ni[tf]|c[eé]dula|documento|cbu|clabe|isbn|ean|sku|c[oó]digo|tarjeta|cuenta
        |pedido|orden|factura|folio|ticket|seguimiento|referencia)(?:\ es|\ n[uú]mero|\ n(?:ro|[oº°])\.?)?[ :]*\#?
    | \b(?!tel|cel|whats|m[oó]vil|nuevo|este|otro|contacto)[^\W\d]{{4,20}}\ n(?:ro|[º°])\.?:?
    )\ ?$""",
    re.IGNORECASE | re.VERBOSE,
)
_UNIT_AFTER = re.compile(
    rf" ?(?:%|(?:{_CURRENCY})(?! ?\d)|(?:pesos|euros|d[oó]lares|soles|guaran[ií]es|colones|kms?|kil[oó]metros)\b)",
    re.IGNORECASE,
)
_JOINED_BEFORE = re.compile(r"(?:[\w/=#]|[A-Z][-_]|\d,)$")
_JOINED_AFTER = re.compile(r"[\w@]|[-/][^\W\d]|,\d\d?(?!\d)")
_TELEPHONE_LABEL = re.compile(r"(?:\b(?:tel|cel|tlf|tfno|whats|wsp|wpp)[^\W\d]*|wa\.me/|phone=)$", re.IGNORECASE)


class Contact(NamedTuple):
    """A telephone or an e-mail address. `text` is what stands from `start` to `end`."""

    start: int
    end: int
    text: str

    @property
    def is_email(self) -> bool:
        return "@" in self.text


def contacts_in(text: str) -> list[Contact]:
    """Return a text's contacts in order. A date, an amount, a range or a figure called an order's or an ID is none."""
    addresses = addresses_in(text)
    for address in addresses:
        text = text[: address.start] + "\0" * len(address.text) + text[address.end :]
    return sorted([*addresses, *telephones_in(text)])


def addresses_in(text: str) -> list[Contact]:
    found = _ADDRESS.finditer(text) if "@" in text else ()
    return [Contact(*it.span(), it[0]) for it in found if _is_address(it[0])]


def telephones_in(text: str) -> list[Contact]:
    """Return the figures that could be dialled abroad, or in a country where Spanish is spoken."""
    if not _FIGURES.search(text):
        return []
    undated = _DATE_OR_TIME.sub(lambda date: "\0" * len(date[0]), text)
    return [
        telephone
        for figures in _FIGURES.finditer(undated)
        if len(figures[0]) >= _FEWEST_DIGITS and _stands_alone(text, *figures.span())
        for telephone in _telephones_among(figures)
    ]


def is_contact(text: str) -> bool:
    """Whether a text is one contact and nothing else."""
    text = text.strip()
    return [it.text for it in contacts_in(text)] == [text]


def has_country_code(telephone: str) -> bool:
    """Whether a number's digits can be dialled from abroad: a plus sign says so, or they are a number there."""
    return telephone.startswith("+") or any(_readings(f"+{_digits(telephone)}", [None], must_be_assigned=True))


def same_contact(a: str, b: str) -> bool:
    """Whether two contacts are one: an address in any case, a telephone with or without its prefixes."""
    if a.strip().casefold() == b.strip().casefold():
        return True
    if not (_FIGURES.fullmatch(a.strip()) and _FIGURES.fullmatch(b.strip())) or ending_of(a) != ending_of(b):
        return False
    from phonenumbers import region_code_for_country_code

    stated = [region_code_for_country_code(code) for it in (a, b) if "+" in it for code, _ in _readings(it, [None])]
    regions = stated or _REGIONS
    return _digits(a) == _digits(b) or not set(_readings(a, regions)).isdisjoint(_readings(b, regions))


def ending_of(telephone: str) -> str:
    """Return the last digits, which every way of writing a number has."""
    return _digits(telephone)[-_ENDING_DIGITS:]


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))


def _is_address(text: str) -> bool:
    from email_validator import EmailNotValidError, validate_email

    try:
        # The library refuses endings such as .local, and an address that has one is still somebody's.
        validate_email(f"{text}.com", check_deliverability=False)
    except EmailNotValidError:
        return False
    return not _IMAGE.search(text)


def _stands_alone(text: str, start: int, end: int) -> bool:
    """Whether figures are neither part of a code or a link, nor called something else by the words around them."""
    before = text[max(start - _LOOK_AROUND, 0) : start]
    if text[start] == "+" or _TELEPHONE_LABEL.search(before):
        return True
    is_joined = _JOINED_BEFORE.search(before) or _JOINED_AFTER.match(text, end)
    return not (is_joined or _LEADS_ANOTHER.search(before) or _UNIT_AFTER.match(text, end))


def _telephones_among(figures: re.Match[str]) -> Iterator[Contact]:
    """Yield the telephones in a run of figures, which may hold two, or a quantity beside one."""
    text, start, end = figures.string, *figures.span()
    if _ANOTHER_FIGURE.fullmatch(figures[0].lstrip("(")):
        return
    groups = list(_GROUP.finditer(text, start, end))
    starts = [it.start() for it in groups if it.start() == start or text[it.start() - 1] == " "]
    ends = [it.end() for it in groups if it.end() == end or text[it.end()] == " "]
    spans = [(first, last) for first in starts for last in [it for it in ends if it > first][:_MOST_GROUPS]]
    is_evenly_spaced = len({len(it[0]) for it in groups}) == 1 and len(ends) == len(groups) > 2
    taken: set[int] = set()
    for first, last in sorted(spans, key=lambda span: span[0] - span[1]):
        is_whole = (first, last) == (start, end)
        if taken.isdisjoint(range(first, last)) and (is_whole or not is_evenly_spaced):
            has_stray_bracket = text[first] == "(" and ")" not in text[first:last]
            if _is_telephone(written := text[first + has_stray_bracket : last], must_be_assigned=not is_whole):
                taken.update(range(first, last))
                yield Contact(last - len(written), last, written)


def _is_telephone(text: str, *, must_be_assigned: bool) -> bool:
    if len(_digits(text)) < _FEWEST_DIGITS or _ANOTHER_FIGURE.fullmatch(text):
        return False
    # "2 1155667788" is a quantity and a telephone. A country's code has no such look.
    if re.fullmatch(r"[2-8] \d{9,}|\d{8,} \d+", text):
        return False
    may_be_a_bar_code = text.isdigit() and len(text) > _MOST_NATIONAL_DIGITS
    return any(_readings(text, _REGIONS, must_be_assigned=must_be_assigned or may_be_a_bar_code))


def _readings(text: str, regions: Iterable[str | None], *, must_be_assigned: bool = False) -> Iterator[tuple[int, str]]:
    """Yield the country code and national number that a telephone has if it is dialled in each region."""
    import phonenumbers

    for region in regions:
        try:
            number = phonenumbers.parse(re.sub(r"^\(?00", "+", text.strip()), region)
        except phonenumbers.NumberParseException:
            continue
        code, national = number.country_code or 0, phonenumbers.national_significant_number(number)
        if len(national) == 11 and national[0] == _MOBILE_MARKS.get(code):
            yield code, national[1:]
        elif must_be_assigned:
            if phonenumbers.is_valid_number(number):
                yield code, national
        elif phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE:
            yield code, national
