"""The page that lists the keys."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from ui import theme
from ui.shell.mac import with_own_keys
from ui.translation import _
from ui.widgets import STRETCH, Button, Item, Panel, Text, column, row, scrolling

COLUMNS = 3


def _keys_by_name(items: Sequence[Item]) -> dict[str, str]:
    """Items of one name share a line, and a run of digits is given by its ends."""
    keys: dict[str, list[str]] = {}
    for item in items:
        if item.keys and item.name:
            keys.setdefault(item.name, []).append(item.key_label)
    return {
        name: f"{each[0]}–{each[-1]}" if len(each) > 4 else "  ".join(dict.fromkeys(each))
        for name, each in keys.items()
    }


def _section(title: str, keys: Mapping[str, str]) -> QWidget:
    lines = []
    for name, key in keys.items():
        label = Text(key, theme.ACCENT, theme.font(12, bold=True))
        label.setFixedWidth(theme.px(84))
        lines.append(row(label, (Text(name, face=theme.font(12), wrap=True), 1)))
    heading = Text(title, face=theme.font(17, serif=True))
    return Panel(column(heading, *lines, gap=3, margins=12), theme.PANEL, 10)


def scrolling_keys(area: QAbstractScrollArea) -> list[Item]:
    bar = area.verticalScrollBar()
    return [
        Item("down", run=lambda: bar.setValue(bar.value() + 120), keys=("Down", "PgDown")),
        Item("up", run=lambda: bar.setValue(bar.value() - 120), keys=("Up", "PgUp")),
    ]


class ShortcutsPage(Panel):
    def __init__(self, sections: Mapping[str, Sequence[Item]], back: Item) -> None:
        self.items = [back]
        self.listed = {
            title: keys for title, items in sections.items() if (keys := _keys_by_name(items))
        }
        stacks: list[list[str]] = [[] for _n in range(COLUMNS)]
        for title in sorted(self.listed, key=lambda title: -len(self.listed[title])):
            min(stacks, key=lambda stack: sum(len(self.listed[t]) + 3 for t in stack)).append(title)
        columns = (
            (column(*(_section(title, self.listed[title]) for title in stack), STRETCH, gap=10), 1)
            for stack in stacks
        )
        heading = row(Text(_("Shortcuts"), face=theme.font(28, serif=True)), STRETCH, Button(back))
        note = Text(
            with_own_keys(
                _("Ctrl+K finds any command by its name. Tab goes from one control to the next.")
            ),
            theme.DIM,
        )
        area = scrolling(
            Panel(
                column(heading, note, (row(*columns, gap=10), 1), gap=8, margins=(32, 16, 32, 16))
            )
        )
        self.items += scrolling_keys(area)
        super().__init__(column(area), theme.GROUND)
