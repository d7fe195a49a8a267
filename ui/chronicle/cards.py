"""A card of the chronicle: an action with its dice, its sum and what came of it."""

from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPixmap, QTextDocument

from bosque import Line, ToldRoll
from bosque.words.text import signed
from ui import theme
from ui.theme import px
from ui.translation import _

DIE = 20
INKS = {"heading": theme.TEXT, "good": theme.ACCENT, "harm": theme.HARM_TEXT}
FATE_FACES = {1: "plus-box", 0: "square-rounded", -1: "minus-box"}


def _styled(text: str, colour: str, size: int = theme.BODY, bold: str = "") -> str:
    """`bold` is the part of the text that stands out, if it begins with that."""
    style = f"color: {theme.qcolor(colour).name()}; font-size: {px(size)}px"
    words = _begun_in_bold(text, bold)
    return f'<div style="margin-top: {px(2)}px; white-space: pre-wrap; {style}">{words}</div>'


def _begun_in_bold(text: str, start: str) -> str:
    if not (start and text.startswith(start)):
        return escape(text)
    return f'<span style="font-weight: 600">{escape(start)}</span>{escape(text[len(start) :])}'


def _dice(told: ToldRoll) -> str:
    """The dice as HTML, where each picture's address is the name of its icon."""
    faces, is_fate = told.roll.faces, bool(told.die.symbols)
    icons = [FATE_FACES.get(n) if is_fate else 0 <= n <= 10 and f"numeric-{n}-box" for n in faces]
    if faces and all(icons):
        return "".join(f'<img src="{icon}" width="{px(DIE)}" height="{px(DIE)}">' for icon in icons)
    numbers = faces or [told.roll.total]  # Real dice may be typed in as their sum.
    ink, ground = (theme.qcolor(colour).name() for colour in (theme.GROUND, theme.TEXT))
    box = f'<b style="color: {ink}; background-color: {ground}">&nbsp;{{}}&nbsp;</b>'
    return "&nbsp;".join(box.format(signed(n) if is_fate else n) for n in numbers)


def _as_html(line: Line) -> Iterator[str]:
    if line.ruling:
        yield _styled(_("GM’s ruling"), theme.ACCENT, theme.SMALL)
    if line.tone == "divider":
        yield f"<center>{_styled(f'—  {line.text}  —', theme.DIM, 12)}</center>"
    else:
        start = line.who if line.who and line.text.startswith(line.who) else line.text
        bold = start if line.tone == "heading" else ""
        yield _styled(line.text, INKS.get(line.tone, theme.DIM), bold=bold)
    for told in line.rolls:
        dice = f'<td style="white-space: nowrap; padding-right: {px(4)}px">{_dice(told)}</td>'
        words = _styled(told.words, theme.DIM, theme.SMALL)
        yield f'<table cellspacing="0" cellpadding="0"><tr>{dice}<td>{words}</td></tr></table>'


def _as_one_sentence(lines: list[Line]) -> str:
    head, *rest = lines
    # The first clause begins the sentence, so it takes the text's capital letter.
    parts = [(_begun_in_bold(head.text[:1] + head.clause[1:], head.who), theme.TEXT)]
    for n, line in enumerate(rest):
        parts += [
            ("; " if n else ": ", theme.DIM),
            (escape(line.clause), INKS.get(line.tone, theme.DIM)),
        ]
    parts.append((".\N{NO-BREAK SPACE}▸", theme.DIM))
    spans = (
        f'<span style="color: {theme.qcolor(ink).name()}">{words}</span>' for words, ink in parts
    )
    return (
        f'<div style="white-space: pre-wrap; font-size: {px(theme.BODY)}px">{"".join(spans)}</div>'
    )


class Card:
    """A roll is told in one sentence, until it is opened."""

    def __init__(self, lines: list[Line], is_open: bool = False) -> None:
        self.lines, self.is_divider = lines, lines[0].tone == "divider"
        self.text = "\n".join(str(part) for line in lines for part in (line.text, *line.rolls))
        self.can_fold = any(line.rolls for line in lines) and all(line.clause for line in lines)
        self.is_open = is_open or not self.can_fold
        self._document: QTextDocument | None = None

    def toggle(self) -> None:
        self.is_open, self._document = not (self.is_open and self.can_fold), None

    def _html(self) -> str:
        if self.is_open:
            return "".join(part for line in self.lines for part in _as_html(line))
        ruling = (
            _styled(_("GM’s ruling"), theme.ACCENT, theme.SMALL) if self.lines[0].ruling else ""
        )
        return ruling + _as_one_sentence(self.lines)

    def document(self, width: int) -> QTextDocument:
        if self._document is None:
            self._document = _WithDice(documentMargin=px(2 if self.is_divider else 8))
            self._document.setHtml(self._html())
        if self._document.textWidth() != width:
            self._document.setTextWidth(width)
        return self._document


class _WithDice(QTextDocument):
    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap:
        side = px(3 * DIE)  # The picture is drawn large, because the TV enlarges it.
        picture = theme.icon(QUrl(name).path(), theme.TEXT, side).pixmap(side)
        self.addResource(kind, name, picture)
        return picture
