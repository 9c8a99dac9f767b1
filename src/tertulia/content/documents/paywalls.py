"""What a WordPress post keeps for its members. There are countless plug-ins, so an unknown wrapper may be a gate."""

import re
from collections.abc import Mapping

from tertulia.content.documents.publication import how_to_release
from tertulia.content.reading import Notice
from tertulia.core.datafiles import load_data, phrases

_WORDS = {kind: phrases(listed) for kind, listed in load_data("content", "wordpress").items()}
_GATE = re.compile("|".join(_WORDS["gates"]))
_LAYOUT = re.compile(rf"(?<![a-z])(?:{'|'.join(_WORDS['layout'])})(?:s|es)?(?![a-z])")
_FOR_OUTSIDERS = re.compile("|".join(_WORDS["outsiders"]))
_CONDITION = re.compile(rf"""\s(?:{"|".join(_WORDS["conditions"])})s?=(?!["']{{2}})""")
_LOOKS = re.compile(rf"[\s_-](?:{'|'.join(_WORDS['looks'])})[\w-]*+=")
_NO_PROSE = frozenset(_WORDS["no_prose"])
_RESTRICTING_KEY = re.compile("|".join(_WORDS["restricting_keys"]))
_OPEN_VALUE = re.compile(r'|0|no|none|false|any|all|everybody|public|a:0:\{\}|.*"_um_custom_access_settings";[bi]:0.*')

_TAG = re.compile(r"(?<!\[)\[(/?)([A-Za-z][\w-]*+)([^\[\]]*+)\]")
_VERBATIM = re.compile(r"<(pre|code)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_BLOCK_MARK = re.compile(r"<!--\s++(/?)wp:([\w/-]*+)(.*?)(?:(/?)-->|\Z)", re.DOTALL)
_HIDDEN_BLOCK = re.compile(r'"blockVisibility"\s*+:\s*+false|"hideBlock"\s*+:\s*+true|"logged-in"')


class Gates:
    """Takes the restricted parts out of one export's posts, and remembers which shortcodes they were in."""

    def __init__(self, trusts_unknown: bool) -> None:
        self._trusts_unknown = trusts_unknown
        self._gates: set[str] = set()
        self._unknown: set[str] = set()

    def public_part(self, content: str) -> str:
        """Return a post's content without what a visitor who is not signed in cannot see."""
        content = _without_hidden_blocks(content)
        masked = _VERBATIM.sub(lambda code: " " * len(code[0]), content)
        tags = list(_TAG.finditer(masked))
        closed = {tag[2].lower() for tag in tags if tag[1]}
        shown, position, gate, depth = [], 0, "", 0
        for tag in tags:
            name = tag[2].lower()
            if tag[3].endswith("/"):
                continue
            if depth and name == gate:
                depth += -1 if tag[1] else 1
                position = tag.end()
            elif not depth and not tag[1] and self._closes_off(name, tag[3], is_paired=name in closed):
                shown.append(content[position : tag.start()])
                gate, depth = name, 1
        return "\n\n".join([*shown, "" if depth else content[position:]])

    def notices(self, file: str) -> list[Notice]:
        notices = []
        if self._gates:
            notices.append(Notice("info", f"left out, as for members only: the text in {_listed(self._gates)}."))
        if self._unknown:
            doubt = f"the text in {_listed(self._unknown)} is held back: it may be for members only."
            notices.append(Notice("warning", f"{doubt} {how_to_release(file)}"))
        return notices

    def _closes_off(self, name: str, attributes: str, is_paired: bool) -> bool:
        """A gate that is never closed takes the rest of the post, unless it is a form or a link of its plug-in."""
        if name in _NO_PROSE:
            return is_paired
        if _FOR_OUTSIDERS.search(name):
            return False
        is_a_gate = bool(_GATE.search(name) or _CONDITION.search(attributes.lower()))
        if (is_a_gate and is_paired and not _is_a_card(name)) or name in _WORDS["walls"]:
            self._gates.add(name)
            return True
        if is_paired and not (_LAYOUT.search(name) or _LOOKS.search(attributes) or self._trusts_unknown):
            self._unknown.add(name)
            return True
        return False


def why_restricted(meta: Mapping[str, str]) -> str | None:
    """Return why a post with these custom fields is for members only, or None if it is not."""
    is_restricted = any(_RESTRICTING_KEY.search(key) and not _OPEN_VALUE.fullmatch(it) for key, it in meta.items())
    return "it is for members only" if is_restricted else None


def _is_a_card(name: str) -> bool:
    """`team_member` lays out a person's portrait."""
    return "team" in name


def _listed(names: set[str]) -> str:
    return ", ".join(f"[{name}]" for name in sorted(names))


def _without_hidden_blocks(content: str) -> str:
    """A hidden or restricted block takes the blocks inside it along, and a paywall all that follows it."""
    shown, position, depth = [], 0, 0
    for mark in _BLOCK_MARK.finditer(content):
        name = mark[2].rpartition("/")[2]
        if mark[4] and not depth and name in _WORDS["walls"]:
            content = content[: mark.start()]
            break
        if mark[4]:
            continue
        is_a_gate = "/" in mark[2] and _GATE.search(name) and not (_FOR_OUTSIDERS.search(name) or _is_a_card(name))
        if depth:
            depth += -1 if mark[1] else 1
            position = mark.end()
        elif not mark[1] and (is_a_gate or _HIDDEN_BLOCK.search(mark[3])):
            shown.append(content[position : mark.start()])
            depth = 1
    return "\n\n".join([*shown, "" if depth else content[position:]])
