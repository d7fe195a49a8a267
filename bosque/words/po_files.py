"""Reads a gettext catalogue from its source, so that a checkout needs no build step.

Babel, which writes these files, takes a tenth of a second to read those that the window needs.
"""

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


@dataclass
class _Entry:
    is_fuzzy: bool = False
    #: By keyword, such as "msgid" or "msgstr[1]".
    texts: dict[str, str] = field(default_factory=dict)


def _unquoted(quoted: str) -> str:
    text = quoted.strip()[1:-1]
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)


def _entries(source: str) -> Iterator[_Entry]:
    entry, keyword = _Entry(), ""
    for line in filter(None, map(str.strip, source.split("\n"))):
        if keyword.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            yield entry
            entry, keyword = _Entry(), ""
        if line.startswith("msg"):
            keyword, _space, quoted = line.partition(" ")
            entry.texts[keyword] = _unquoted(quoted)
        elif line.startswith('"') and keyword:
            entry.texts[keyword] += _unquoted(line)
        elif line.startswith("#,"):
            entry.is_fuzzy |= "fuzzy" in line
        elif line.startswith("#~"):  # The flags above were those of an obsolete entry.
            entry = _Entry()
    yield entry


class Translations:
    """A message is left as it is if its entry is missing, empty or marked fuzzy."""

    def __init__(self, po_file: bytes = b"") -> None:
        charset = re.search(rb'^"Content-Type:.*charset=(?!CHARSET)([\w-]+)', po_file, re.MULTILINE)
        source = po_file.decode(charset[1].decode() if charset else "utf-8").removeprefix("\ufeff")
        self._texts = {
            entry.texts["msgid"]: entry.texts
            for entry in _entries(source)
            if "msgid" in entry.texts and "msgctxt" not in entry.texts and not entry.is_fuzzy
        }
        header = self._texts.get("", {}).get("msgstr", "")
        rule = re.search(r"\bplural=(?!EXPRESSION)([^;\n]+)", header)
        self._plural_form = gettext.c2py(rule[1] if rule else "n != 1")

    def gettext(self, message: str) -> str:
        texts = self._texts.get(message, {})
        return texts.get("msgstr") or texts.get("msgstr[0]") or message

    def ngettext(self, one: str, many: str, n: int) -> str:
        text = self._texts.get(one, {}).get(f"msgstr[{self._plural_form(n)}]")
        return text or (one if n == 1 else many)
