"""A panel at the side of a screen, which folds away to a tab with its name."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar, QWidget

from ui import theme
from ui.widgets.form import take_focus_from
from ui.widgets.layout import STRETCH, Panel, column, row


class SidePanel(Panel):
    def __init__(
        self,
        content: QWidget,
        name: str,
        width: int,
        is_left: bool,
        chosen: bool | None,
        remember: Callable[[bool], object],
    ) -> None:
        """`chosen` is whether the user has folded it, or None if they have left that to Bosque."""
        self.name, self._chosen, self._remember = name, chosen, remember
        self._is_in_the_way = self._is_called_up = False
        self._body = Panel(column(content, margins=(0, 6, 0, 0)))
        self._body.setFixedWidth(theme.px(width))
        self.tab = QTabBar(drawBase=False)
        self.tab.setShape(QTabBar.Shape.RoundedWest if is_left else QTabBar.Shape.RoundedEast)
        self.tab.setProperty("look", "rail")
        self.tab.setAccessibleName(name)
        self.tab.setCursor(Qt.CursorShape.PointingHandCursor)
        self.tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tab.addTab(name)
        self.tab.tabBarClicked.connect(self.toggle)
        parts = [column(self.tab, STRETCH), self._body]
        super().__init__(row(*(parts if is_left else reversed(parts)), gap=0), theme.PANEL)
        self._show()

    @property
    def is_folded(self) -> bool:
        wished = self._is_in_the_way if self._chosen is None else self._chosen
        return wished and not self._is_called_up

    def toggle(self) -> None:
        """Opened and shut again, a panel that had given way is left to do so."""
        gives_way = self._chosen is None and self._is_in_the_way
        if self._is_called_up or gives_way:
            self._is_called_up = not self._is_called_up
        else:
            self._chosen = not self.is_folded
            self._remember(self._chosen)
        self._show()

    def call_up(self) -> None:
        """Unfold the panel for now, even if the user has folded it."""
        self._is_called_up |= self.is_folded
        self._show()

    def give_way(self, is_in_the_way: bool) -> None:
        """It folds, unless the user has chosen otherwise."""
        if is_in_the_way != self._is_in_the_way:
            self._is_in_the_way, self._is_called_up = is_in_the_way, False
            self._show()

    def _show(self) -> None:
        if self.is_folded:
            take_focus_from(self._body)
        self._body.setVisible(not self.is_folded)
        self.tab.setVisible(self.is_folded)
        # The layout is redone at once, so that the map isn't painted at both sizes.
        for widget in (self, self.parentWidget()):
            if widget and (layout := widget.layout()):
                layout.activate()
