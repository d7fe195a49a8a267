"""The switch between a screen's modes, in the middle of the top bar."""

from collections.abc import Sequence

from ui import theme
from ui.widgets.form import Form
from ui.widgets.item import Item
from ui.widgets.layout import row


class ModeSwitch(Form):
    def __init__(self) -> None:
        super().__init__(row(gap=2, margins=2), theme.GROUND, 9)
        self.setFixedHeight(theme.px(34))

    def present(self, items: Sequence[Item]) -> None:
        with self.redrawn():
            for item in items:
                self.button(item, 30)
