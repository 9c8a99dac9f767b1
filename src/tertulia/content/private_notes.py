"""Documents that are private by what they say: passwords, pay, or people and where they live.

A word such as "contraseña" or "sueldo" is never enough. There must be the secret itself, and no sign of teaching.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import PurePosixPath

from tertulia.content.credentials import has_a_credential
from tertulia.content.documents.blocks import ends_sentence, row_text
from tertulia.content.jottings import is_a_jotting
from tertulia.content.private_names import NAMES, is_named_for_secrets
from tertulia.content.reading import Block, Document
from tertulia.content.tables.columns.headers import read_header
from tertulia.content.tables.privacy.signs import given_name, is_given_name, subject
from tertulia.core.datafiles import alternatives, load_data
from tertulia.spanish.folding import fold

_DATA = load_data("content", "private")
_WORDS = {kind: alternatives(listed) for kind, listed in (_DATA["secrets"] | _DATA["people"]).items()}


def _word(kind: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_WORDS[kind]}(?!\w)")


_OPENS, _HARMLESS, _LOCKS, _UNLOCKING = _word("opens"), _word("harmless"), _word("locks"), _word("unlocking")
_PAY, _HOMES, _DIRECTORY = _word("pay"), _word("homes"), _word("directory")
_ENTERING, _PRICES, _AUDIENCE = _word("entering"), _word("prices"), _word("audience")
_GENERIC, _LEDGERS, _DWELLING = re.compile(_WORDS["generic"]), _word("ledgers"), _word("dwelling")
_GIVEN = re.compile(rf"\b{_WORDS['giving']} (?:el |la |\S++ ?/ ?)?([^\s,;/]++)")
_PLACEHOLDER = re.compile(_WORDS["placeholders"])
_NAMING = re.compile(rf"(?<![\w/.-])(?:(?P<sure>{_WORDS['sure']})|{_WORDS['vague']})(?![\w(/-])")
_CODE_SIGN = re.compile(r"[0-9#$&]")
_MAY_TELL = re.compile(f"{_WORDS['sure']}|{_WORDS['vague']}|{_WORDS['locks']}|{_WORDS['entering']}")
_VALUE = re.compile(
    r"(?P<about>(?: [^\s:=]++){0,8}?)(?P<link> ?[:=→] ?| (?:es|son|sera|sigue siendo|quedo en|-|–|—) (?:el |la )?| )"
    r"""["«“']?(?P<value>\d{1,2}(?:[ -]\d{1,2}){2,5}(?!\w)|[^\s"»”',;]{4,}+)"""
)
_CODE = re.compile(
    r"[#*]?\d{4,12}[#*]?|\d{1,2}(?:[ -]\d{1,2}){2,5}"  # For a keypad, or a dial
    r"|(?=.*[a-z])(?=.*(?:\d|\w[#$&]\w)).{5,}"
)
_NO_CODE = re.compile(r"^(?:(?:19|20)\d\d|[\d.,]++[a-z]{1,4}|(?:sha|md|aes|rsa|utf|base|wpa)-?\d++)$|//|@\w++\.|\(|%$")
_DIGITS = re.compile(r"(?<![\w$€.,/-])(?<![$€] )[#*]?\d{4,8}[#*]?(?![\w/-]|[.,]\d| ?(?:€|\$|pesos|euros|soles))")
_LOGIN = re.compile(r"\b(?:usuario|user|login)\b|\w@[\w-]++\.\w")
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{3}[.?]) ")
_STAMP = re.compile(
    rf"(?:.{{0,80}}[-–—(\[.] ?|\W*+)(?:{NAMES['papers']} )?(?:(?:de|para|solo) )*{NAMES['marks']}(?: ?[^\w\s].*)?"
    rf"|\W*+{NAMES['papers']} {NAMES['adjectives']}(?: ?[^\w\s].*)?"
)

_CAPITAL = r"[A-ZÁÉÍÓÚÑ][a-záéíóúñü]++"
_TITLE = r"Doña|Don|Señora?|Sra?\.?|Familia|Flia\.?"
_PERSON = re.compile(rf"(?<!\w)(?<!San )(?<!Santa )(?P<title>(?:{_TITLE}) )?(?P<name>{_CAPITAL})")
_AMOUNT = re.compile(r"[$€] ?\d|\d ?(?:€|mil\b|euros|pesos|soles|lucas)|\d[.,]\d{3}|\b(?!19|20)\d{4,}\b")
_ADDRESS = re.compile(
    rf"(?i:(?<!\w){_WORDS['streets']})\W[^\d;]{{1,30}}\d"  # Calle Mayor, 5
    rf"|(?=\w{{3}}){_CAPITAL},? (?!19\d\d|20[0-3]\d)\d{{2,4}}\b(?![.,:]\d| [a-z]{{3,}}s\b)"  # Salta 455, not Bs 70
)
_PERSONAL = re.compile(rf"(?i:\b{_WORDS['identity']})\W{{1,3}}\d|\d(?:[ -]?\d){{7,}}")
_STREET = re.compile(rf"\b{_WORDS['streets']}\.? $", re.IGNORECASE)
_ROLE = re.compile(r"^(?!Nombre)[^\W\d_][^\d;]{2,30}[:,(] ?$")
_WHO = re.compile(_WORDS["who"])
_FIGURE = re.compile(r"[0-9]++")
_REACH = 70
"""How many characters after a name may still be about that person."""
_CHARACTERS_A_FINDING = 400
"""A note is dense with what it records. An article or a novel that mentions a wage is not."""
_LONGEST_NOTE = 5_000
_HEAD = 3


def why_private(document: Document, name: str, in_site: bool) -> str | None:
    """Return why a file's document reads as a private note, or None. `name` is the file's path."""
    if why := why_secret(document, name, in_site):
        return why
    title = document.record.title
    is_for_visitors = is_a_post(document, in_site) or _AUDIENCE.search(fold(title))
    if is_for_visitors or not is_a_jotting(_with_file_name(title, name), document.blocks):
        return None
    return "it reads like a note for oneself or for staff"


def _with_file_name(title: str, name: str) -> str:
    """`pendientes.md` says more than the date at its head."""
    named = subject(PurePosixPath(name).stem)
    return title if named in subject(title) else f"{title} {named}"


def why_secret(document: Document, name: str, in_site: bool) -> str | None:
    """As `why_private`, by what it gives away and not by how it reads."""
    record, blocks = document.record, document.blocks
    is_posted = is_a_post(document, in_site)
    if not is_posted and any(map(_is_stamped, [record.title, *(it.text for it in blocks[:_HEAD] + blocks[-1:])])):
        return "it says that it is private"
    size = sum(len(block.text) for block in blocks)
    secrets = sum(1 for _ in _secrets(record.title, blocks, is_posted, is_named_for_secrets(name)))
    is_in_passing = is_posted and size > secrets * _CHARACTERS_A_FINDING / 2
    if secrets and not is_in_passing and secrets > sum(len(_GENERIC.findall(fold(it.text))) for it in blocks):
        return "it gives a password or an access code"
    if is_posted or _AUDIENCE.search(fold(record.title)):
        return None
    if size < _LONGEST_NOTE and _has_credentials(record.title, blocks):
        return "it gives a password or an access code"
    if is_named_for_secrets(name) and _is_a_list_of_logins(blocks):
        return "it looks like a list of passwords"
    return _why_personal(f"{name} {record.title}", blocks, size)


def is_a_post(document: Document, in_site: bool) -> bool:
    """Whether its place or its front matter shows that it was written to be published."""
    record = document.record
    return in_site or bool(record.url or (record.date and len(record.fields) > 1))


def _has_credentials(title: str, blocks: list[Block]) -> bool:
    lines = [block.text for block in blocks if block.kind != "code"]
    found = (fold(f"{above} {line}") for above, line in pairwise([title, *lines]) if has_a_credential(line))
    is_a_lesson = any(_GENERIC.search(fold(line)) for line in lines)
    return not is_a_lesson and any(not _HARMLESS.search(text) for text in found)


def _is_stamped(text: str) -> bool:
    return len(text) < 200 and _STAMP.fullmatch(fold(text)) is not None


def _secrets(title: str, blocks: list[Block], is_posted: bool, is_named: bool) -> Iterator[str]:
    """Yield the sentences that give a secret. Code is an example, unless it is all that a note has."""
    heading, before = title, ""
    reads_code = is_named and not is_posted and not any(ends_sentence(it.text) for it in blocks if it.kind != "code")
    for block in blocks:
        if block.kind == "heading":
            heading = block.text
        if (block.kind != "code" or reads_code) and _may_hold_code(block.text):
            lead_in = fold(f"{heading} {'' if before.endswith('.') else before[-_REACH:]}")
            above = fold(f"{heading} {before[-_REACH:]}")
            sentences = filter(_MAY_TELL.search, _SENTENCE_END.split(fold(_without_product_code(block))))
            yield from (it for it in sentences if _gives_secret(it, above, is_named) and not _HARMLESS.search(lead_in))
        if block.kind != "code" and (block.kind not in ("item", "row") or not before.endswith(":")):
            before = block.text


def _without_product_code(block: Block) -> str:
    """In a row that has a price, a plain `Código` is the product's."""
    if not block.headers or not any(read_header(name).concept == "price" for name in block.headers):
        return block.text
    named = zip(block.headers, block.cells, strict=False)
    return row_text(block.headers, ["" if fold(name) == "codigo" else cell for name, cell in named])


def _may_hold_code(text: str) -> bool:
    return ":" in text[-_REACH:] or _CODE_SIGN.search(text) is not None


def _gives_secret(sentence: str, above: str, is_named: bool) -> bool:
    for naming in _NAMING.finditer(sentence):
        near = sentence[max(naming.start() - _REACH, 0) : naming.end() + _REACH]
        has_login = bool(_LOGIN.search(f"{above} {near}"))
        if _HARMLESS.search(near):
            continue
        if (naming["sure"] or is_named or has_login or _OPENS.search(near)) and _has_value(sentence, naming, has_login):
            return True
    return any(_gives_lock_code(sentence, it) for it in _LOCKS.finditer(sentence)) or _gives_way_in(sentence)


def _gives_way_in(sentence: str) -> bool:
    """As in "al sistema entrás con caja / Luna2026", where only its shape tells the password."""
    entering = _ENTERING.search(sentence)
    if entering is None or _HARMLESS.search(sentence):
        return False
    for found in _GIVEN.finditer(sentence, entering.start(), entering.end() + _REACH):
        value = found[1].rstrip(".)")
        is_a_count = value.isdigit() and not re.match(r"$|\W\W| y | o |[.,)]", sentence[found.end() :] or ".")
        if _is_code(value) and not is_a_count:
            return True
    return False


def _gives_lock_code(sentence: str, lock: re.Match[str]) -> bool:
    """As in "Alarma: 4471" and "la alarma se desactiva con 4471"."""
    code = _DIGITS.search(sentence, lock.end(), lock.end() + _REACH)
    if code is None or not _is_code(code[0]) or _HARMLESS.search(sentence[: code.end()][-_REACH:]):
        return False
    is_a_label = re.fullmatch(r"(?: del? \w+(?: \w+)?)?: ", sentence[lock.end() : code.start()])
    return bool(is_a_label or _UNLOCKING.search(sentence))


def _has_value(sentence: str, naming: re.Match[str], has_login: bool) -> bool:
    """Look through the words after "contraseña" for the password. After a colon and a user name, any word is one."""
    position = naming.end()
    while (found := _VALUE.match(sentence, position)) and found.start("value") - naming.end() < _REACH:
        value, link = found["value"].rstrip(".)"), found["link"].strip()
        if link and value.isdigit() and _LOCKS.search(sentence, naming.end(), found.end()):
            return True
        if _is_code(value) and (link or found.start("value") - naming.end() < 2 or value.isdigit()):
            return not re.match(r" ?(?:caracteres|bits|digitos|veces|€|pesos|euros)", sentence[found.end() :])
        if link:
            is_last = found.end() == len(sentence) and not sentence.endswith(".")
            return link == ":" and is_last and has_login and not _PLACEHOLDER.fullmatch(value)
        position = found.end()
    return False


def _is_code(value: str) -> bool:
    return bool(_CODE.fullmatch(value)) and not _NO_CODE.search(value) and not _PLACEHOLDER.fullmatch(value)


def _is_a_list_of_logins(blocks: list[Block]) -> bool:
    """Under such a name, what is not an article in sentences is the passwords themselves."""
    lines = [block.text for block in blocks if block.kind not in ("heading", "code")]
    terse = [line for line in lines if not ends_sentence(line) or any(map(_is_code, fold(line).rstrip(".").split()))]
    return 2 * sum(len(line) for line in terse if not _HARMLESS.search(fold(line))) > sum(map(len, lines))


def _why_personal(title: str, blocks: list[Block], size: int) -> str | None:
    found: Counter[str] = Counter()
    heading = title = fold(title)
    least = size / _CHARACTERS_A_FINDING
    if sum(len(_FIGURE.findall(block.text)) for block in blocks) <= least:
        return None
    for block in blocks:
        if block.kind == "heading" or block.text.endswith(":") or (block is blocks[0] and len(block.text) < _REACH):
            heading = f"{title} {fold(block.text)}"
        if block.kind != "code" and _FIGURE.search(block.text):
            found.update(_findings(block, heading))
    if found["pay"] > least or found["sum"] > max(least, 1):
        return "it gives people's pay or debts"
    # A list of addresses with people among them is of homes, though most of their names are not known to be names.
    homes = found["address"] if found["home"] and found["address"] > 2 else found["home"]
    if homes > max(least, 1) or found["telephone"] > max(least, 2):
        return "it lists people with their addresses or telephones"
    return None


def _findings(block: Block, heading: str) -> Iterator[str]:
    text = fold(block.text)
    context = f"{heading} {text}"
    is_of_homes = _HOMES.search(heading) is not None
    is_directory = _DIRECTORY.search(context) and not is_of_homes
    is_a_ledger = _LEDGERS.search(heading) is not None and not _PRICES.search(context)
    if not is_directory:
        yield from ("home" for it in _DWELLING.finditer(text) if _FIGURE.search(text, it.end(), it.end() + _REACH // 2))
        yield from ("address" for _ in _ADDRESS.finditer(block.text))
    if block.headers and _is_a_person(block) and _AMOUNT.search(block.text) and not _PRICES.search(context):
        yield "sum"
    for before, after in _about_people(block.text, is_any_name=is_of_homes or is_a_ledger):
        if _AMOUNT.search(after) and (is_a_ledger or _PAY.search(f"{heading} {fold(before + after)}")):
            yield "pay"
        if not is_directory and _ADDRESS.search(after):
            yield "home"
        # After "Taxi:" or "Ventas,", a name and a number are someone to call.
        if not is_directory and _PERSONAL.search(after) and not _ROLE.search(before):
            yield "telephone"


def _is_a_person(row: Block) -> bool:
    """Whether a row is about a person and a sum of money, as its first column says."""
    first = row.cells[0]
    is_money = any(re.search("[$€]", cell) for cell in row.cells[1:])
    return is_money and bool(_WHO.fullmatch(fold(row.headers[0])) or given_name(first))


def _about_people(text: str, is_any_name: bool) -> Iterator[tuple[str, str]]:
    """Yield the words before and after each person's name. In a list of customers, any that opens a line is one."""
    end = 0
    for found in _PERSON.finditer(text):
        before = text[max(found.start() - _REACH // 2, 0) : found.start()]
        is_a_person = found["title"] or is_given_name(found["name"]) or (is_any_name and not before)
        if is_a_person and found.start() >= end and not _STREET.search(before):
            end = found.end() + _REACH // 4
            yield before, text[found.end() : found.end() + _REACH]
