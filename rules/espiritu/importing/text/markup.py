"""Takes the Markdown, BBCode and HTML off a text, and keeps what they told of its shape."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bosque.words.text import fold
from rules.espiritu.importing import vocabulary

#: What parts a line's columns, or a table's cells.
GAP = "\t"

_BREAK = re.compile(r"<br\s*/?>|</(?:p|li|div|tr|h\d)>|(?=\[\*\]|<li>)", re.I)
_BULLET_TAG = re.compile(r"\[\*\]|<li>|\[li\]", re.I)
_HEADING_TAG = re.compile(r"^\s*[<\[]h([1-6])[>\]]", re.I)
_BOLD_TAG = re.compile(r"\[/?b\]|</?(?:b|strong)>|'{3}", re.I)
_ITALIC_TAG = re.compile(r"\[/?i\]|</?(?:i|em)>", re.I)
_CELL_TAG = re.compile(r"</t[dh]>|\[/t[dh]\]", re.I)
_OTHER_TAG = re.compile(
    r"\[/?(?:u|s|\*|li|list|size|color|quote|center|url|font|spoiler|code|table|t[dhr]|h\d|hr)"
    r"(?:=[^\]]{0,300})?\]|\[img\][^\[]{0,300}\[/img\]|\[!\w+\][+-]?|`"
    r"|!\[\[[^\]]{0,200}\]\]|!\[[^\]]{0,200}\]\([^()]{0,300}\)"
    r"|</?(?:[apu]|[uo]l|li|div|span|h\d|hr|table|t[dhr]|thead|tbody|img|font)\b[^>]{0,300}>",
    re.I,
)
_LINK = re.compile(
    r"\[([^\[\]]{2,200})\]\([^()]{0,300}\)|\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{1,200})\]\]"
)
_HEADING = re.compile(r"(#{1,6}(?!\d)|={2,6})\s*(?:\d\d?[.)]\s)?(.*)")
_BULLET = re.compile(
    r"(?:[-–—*+]\s+(?!\d\b)|[-–—*]\s+|[•·▪◦●►→✦]\s*|\*(?=[^*]+$)|-(?=[^\W\d])|\d{1,2}[.)]\s+)"
)
_RULE = re.compile(r"[-=_*~—─\s]{3,}")
_TABLE_RULE = re.compile(r"[|+: ]*-[-|+: ]*")
_BLANK_TO_FILL = re.compile(r"\[_+\]|_{3,}")
_BOLD_LEAD = re.compile(r"(\*\*|__)(.+?)\1")
#: A comma between two phrases in italics parts them, whatever commas they have inside.
_BETWEEN_ITALICS = re.compile(r"(?<=\w[*_]),\s*(?=[*_]\w)")
_EMPHASIS = re.compile(r"\*{2,}|__|(?<![\w\[])[*_](?=\S)|(?<=[^\s\[])[*_](?!\w)")


@dataclass(frozen=True)
class Line:
    text: str
    #: From 1 to 6 for a heading, and otherwise 0.
    level: int = 0
    is_bulleted: bool = False
    indent: int = 0
    #: The words in bold that it begins with.
    lead: str = ""
    #: An empty line, or a rule, comes before it.
    stands_apart: bool = False


def lines_of(text: str) -> Iterator[Line]:
    stands_apart = False
    for raw in _without_tables([part for row in text.splitlines() for part in _broken(row)]):
        line = _line(raw)
        if fold(line.text) or vocabulary.BOX.search(line.text):
            yield replace(line, stands_apart=stands_apart)
        stands_apart = not line.text or bool(_RULE.fullmatch(raw))


def _broken(row: str) -> list[str]:
    return [part for part in _BREAK.split(row) if part.strip()] or [""]


def _line(raw: str) -> Line:
    level = 2 if raw.lstrip("> ").startswith("[!") else 0
    raw = _HEADING_TAG.sub(lambda tag: "#" * int(tag[1]) + " ", raw)
    for tag, sign in ((_BULLET_TAG, "- "), (_BOLD_TAG, "**"), (_ITALIC_TAG, "*"), (_CELL_TAG, GAP)):
        raw = tag.sub(sign, raw)
    raw = _LINK.sub(lambda link: link[1] or link[2], _OTHER_TAG.sub("", raw))
    raw = _BLANK_TO_FILL.sub("", html.unescape(re.sub(r"\\([^\w\s])", r"\1", raw)))
    text = raw.lstrip("> \t\xa0").rstrip().removesuffix("\\")
    indent = len(raw) - len(raw.lstrip("> \t\xa0"))
    if heading := _HEADING.fullmatch(text):
        level, text = len(heading[1]), heading[2].rstrip(" #=")
    bullet = None if level else _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    lead = _BOLD_LEAD.match(text)
    return Line(_bare(text), level, bool(bullet), indent, _bare(lead[2]) if lead else "")


def _bare(text: str) -> str:
    cells = re.split(r"\t|\||\s{3,}", _EMPHASIS.sub("", _BETWEEN_ITALICS.sub("; ", text)))
    return GAP.join(filter(None, (" ".join(cell.split()) for cell in cells)))


def _without_tables(rows: Sequence[str]) -> Iterator[str]:
    """A table's titles are dropped, unless they name a part, or the one row of ranks under them."""
    place = 0
    while place < len(rows):
        row, rule, under = [*rows[place : place + 3], "", ""][:3]
        titles, values = _bare(row).split(GAP), _bare(under).split(GAP)
        if not ("|" in row and "|" in rule and _TABLE_RULE.fullmatch(rule.strip())):
            yield row
            place += 1
        elif len(titles) == len(values) and all(re.fullmatch(r"[-+−]?\d\d?", v) for v in values):
            yield from map(": ".join, zip(titles, values, strict=True))
            place += 3
        else:
            yield from _titles(titles)
            place += 2


def _titles(titles: Sequence[str]) -> list[str]:
    if not all(map(vocabulary.is_a_column_title, titles)):
        return [GAP.join(titles)]
    return [title for title in titles if vocabulary.heading(title) in vocabulary.RULED_PARTS][:1]
