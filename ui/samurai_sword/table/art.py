"""The game's icons, colours and style rules, and the small parts that its panels share."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLabel

from rules.samurai_sword.content.cards import CARDS
from ui import theme
from ui.samurai_sword.card_art import KIND_INKS
from ui.theme import px
from ui.widgets import Text, row
from ui.widgets.form import Form

KIND_COLOURS = {kind: theme.shade(ink.on_dark, ink.on_light) for kind, ink in KIND_INKS.items()}
TEAM_COLOURS = {"shogun": theme.ACCENT, "ninja": theme.SIDES[2], "ronin": theme.SIDES[1]}
ROLE_ICONS = {"shogun": "crown", "samurai": "shield-crown", "ninja": "ninja", "ronin": "walk"}
HONOUR, RESILIENCE, HAND = "flower-poppy", "heart", "cards"
BACK, BACK_EDGE = theme.shade("#4a2724", "#9c3f36"), theme.shade("#7a423c", "#cf8d82")
BACK_EMBLEM = theme.shade("#a8615a", "#f0cfc4")
CLOTH, FOLD = theme.shade("#3d2220", "#efd3c9"), theme.shade("#492825", "#e7c5ba")
FELT, RIM = theme.shade("#1f3529", "#d3e0c6"), theme.shade("#3b4a34", "#a5b592")


def card_colour(card: str) -> str:
    return KIND_COLOURS[CARDS[card].kind]


def _css(colour: str, opacity: float = 1) -> str:
    shown = theme.faded(colour, opacity)
    return shown.name(shown.NameFormat.HexArgb)


def style_sheet() -> str:
    """A widget picks its rules by the properties `rim`, `wash` and `badge`."""
    thin = {kind: _css(ink, 0.55) for kind, ink in KIND_COLOURS.items()}
    thin |= {"plain": _css(theme.LINE), "empty": _css(RIM)}
    thick = TEAM_COLOURS | {"target": theme.GOOD, "active": theme.ACCENT, "attack": theme.HARM}
    cloth, fold, lit = _css(CLOTH), _css(FOLD), f"border: {px(2)}px solid {_css(theme.TEXT)};"
    rules = [
        f"[rim] {{ background: {_css(theme.CARD)}; border-radius: {px(9)}px; }}",
        *(f'[rim="{name}"] {{ border: {px(1)}px solid {ink}; }}' for name, ink in thin.items()),
        *(f'[rim="{k}"] {{ border: {px(2)}px solid {_css(ink)}; }}' for k, ink in thick.items()),
        f'[rim="back"] {{ background: {_css(BACK)}; border: {px(4)}px double {_css(BACK_EDGE)}; }}',
        f'[rim="empty"] {{ background: {_css(FELT)}; }}',
        f'[harmless="true"] {{ background: {_css(theme.PANEL)}; }}',
        f'[rim]:checked, [rim]:focus, [rim][open="true"]:hover {{ {lit} }}',
        *(
            f'[wash="{name}"] {{ background: {_css(ink, 0.17)}; border-radius: {px(5)}px; }}'
            for name, ink in (KIND_COLOURS | TEAM_COLOURS | {"none": theme.DIM}).items()
        ),
        *(
            f'[badge="{name}"] {{ background: {_css(ink)}; color: {_css(theme.GROUND)};'
            f" border-radius: {px(6 if name == 'target' else 10)}px; }}"
            for name, ink in (thick | {"none": theme.FAINT}).items()
        ),
        f"Curtain {{ border-radius: {px(10)}px; background: qlineargradient(spread: repeat, x1: 0,"
        f" x2: 0.051, stop: 0 {cloth}, stop: 0.6 {cloth}, stop: 0.61 {fold}, stop: 1 {fold}); }}",
    ]
    return "\n".join(rules)


def icon(form: Form, name: str, colour: str, size: int) -> QLabel:
    def make() -> QLabel:
        return QLabel(pixmap=theme.icon(name, colour).pixmap(px(size)), alignment=theme.CENTRE)

    return form.place((name, colour, size), make)


def centred(form: Form, text: str, colour: str, size: int, serif: bool = False) -> Text:
    """Wrapped text."""
    label = form.place("centred", lambda: Text(wrap=True), 1)
    label.setAlignment(theme.CENTRE)
    label.setFont(theme.font(size, serif=serif))
    label.say(text, colour)
    return label


class FoldingRow(Form):
    """A row that becomes a column where large text or a small window leaves it too narrow."""

    NARROWEST = 560

    def __init__(self) -> None:
        super().__init__(row())

    def resizeEvent(self, event: QResizeEvent) -> None:
        way, fits = QBoxLayout.Direction, self.width() >= px(self.NARROWEST)
        self._box.setDirection(way.LeftToRight if fits else way.TopToBottom)
