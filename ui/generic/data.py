"""Any view, as cards of names and values."""

from typing import Any

from ui import theme
from ui.generic.schema import label
from ui.translation import _
from ui.widgets.form import Form

MOST_LINES = 40


def in_words(value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, dict):
        return " · ".join(f"{label(key)}: {in_words(each)}" for key, each in value.items()) or "—"
    if isinstance(value, list):
        return ", ".join(in_words(each) for each in value) or "—"
    return "—" if value is None or value == "" else str(value)


def _is_table(value: Any) -> bool:
    rows = isinstance(value, list) and any(isinstance(each, dict | list) for each in value)
    return rows or (isinstance(value, dict) and bool(value))


def _draw_lines(card: Form, values: dict[Any, Any]) -> None:
    for key, value in list(values.items())[:MOST_LINES]:
        line = card.row(gap=10)
        line.text(label(key), theme.DIM).setFixedWidth(theme.px(140))
        line.prose(in_words(value), theme.TEXT, theme.BODY, stretch=1)
    if len(values) > MOST_LINES:
        card.prose(_("And {n} more.", n=len(values) - MOST_LINES))


def draw_view(form: Form, view: dict[str, Any]) -> None:
    if plain := {key: value for key, value in view.items() if not _is_table(value)}:
        _draw_lines(form.card(), plain)
    for key, value in view.items():
        if _is_table(value):
            card = form.card(key)
            card.title(label(key), 16)
            _draw_lines(card, value if isinstance(value, dict) else dict(enumerate(value)))
