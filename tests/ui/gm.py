"""A GM's hands on the window: real mouse and key events, counted."""

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QScrollArea, QWidget

from maps.model import pair
from maps.seen_from_above import footing
from ui.map.render.outlines import seam
from ui.widgets import Stepper, Tabs

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def settle():
    for _ in range(6):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def at_rest(view):
    """A map view with all its scenery painted, and nothing in motion."""
    view.slides.setCurrentTime(view.slides.duration())
    for _round in range(2):
        if view.backdrop.owes(view.in_view):
            view.viewport().update()
        settle()
        view.backdrop.scenery_task.finish()
    assert not view.backdrop.owes(view.in_view)


class Gm:
    def __init__(self, window):
        self.window = window
        #: Clicks, drags and keys. Typed words don't count.
        self.inputs = 0

    @property
    def table(self):
        return self.window.table

    @property
    def screen(self):
        return self.window.game_screen

    @property
    def canvas(self):
        return self.screen.canvas

    @property
    def map(self):
        return self.table.state.map

    @property
    def mode(self):
        return self.screen.modes._fields[self.screen.modes.index(self.screen.mode)]

    @property
    def hint(self):
        if self.mode == "draw":
            return self.screen.modes.draw.bar.hint.text().replace("\xa0", " ")
        words = self.screen.modes.play.bar.words
        return (words.aside.text() or words.line.text()).replace("\xa0", " ")

    @property
    def warning(self):
        return self.window.toast.message.text() if self.window.toast.isVisible() else ""

    @property
    def chronicle(self):
        """The lines on the chronicle's cards. A fight keeps its chronicle among its tabs."""
        holder = self.screen if hasattr(self.screen, "chronicle") else self.screen.tabs
        cards = holder.chronicle.findChild(QListView).model().cards
        return [line for card in cards for line in card.lines]

    def _done(self, inputs=1):
        self.inputs += inputs
        settle()
        assert QApplication.activeModalWidget() is None

    def _focused(self):
        if popup := QApplication.activePopupWidget():
            return popup.focusWidget() or popup
        return QApplication.focusWidget() or self.window

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._focused(), combination.key(), combination.keyboardModifiers())
            self._done()

    def strike(self, key, text, modifiers=PLAIN):
        if text.isascii() and text:
            QTest.sendKeyEvent(QTest.KeyAction.Click, self._focused(), key, text, modifiers)
            return
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):  # An older QTest garbles it.
            QApplication.sendEvent(self._focused(), QKeyEvent(kind, key, modifiers, text))

    def type(self, text):
        for letter in text:
            self.strike(Qt.Key(ord(letter.upper())), letter)
        self._done(0)

    def shown(self, name):
        return [widget for widget in self.window.findChildren(QWidget, name) if widget.isVisible()]

    def find(self, name):
        assert self.shown(name), f"nothing called {name} is on screen"
        return self.shown(name)[0]

    def _tab(self, name):
        tabs = next(tabs for tabs in self.window.findChildren(Tabs) if tabs.isVisible())
        return tabs.bar, tabs.bar.tabRect([item.id for item in tabs.items()].index(name)).center()

    def click_row(self, fighter, move=None, button=LEFT):
        """A row of the turn order, or one of the buttons drawn on a closed one."""
        roster = self.screen.roster
        row = QRectF(roster.view.visualRect(roster.order.index_of(fighter)))
        drawn = roster.order.button_in(row, self.table.state.fighter(fighter))
        at = drawn[1].center() if move else row.topLeft() + QPointF(50, 12)
        at = roster.view.viewport().mapTo(self.window, at.toPoint())
        QTest.mouseClick(self.window.windowHandle(), button, PLAIN, at)
        self._done()

    def click(self, name, at=None, button=LEFT):
        widget, at = self._tab(name) if name.startswith("tab.") else (self.find(name), at)
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        target = widget.viewport() if hasattr(widget, "viewport") else widget
        at = at or target.rect().center()
        if isinstance(widget, Stepper):  # It is made of parts, and Qt sends a click to no child.
            part = widget.childAt(at)
            target, at = part, part.mapFrom(widget, at)
        QTest.mouseClick(target, button, PLAIN, at)
        self._done()

    def fill(self, name, text, finish="Return"):
        self.click(name)
        self._focused().selectAll()
        self.press("Backspace")
        self.type(text)
        self.press(finish)

    def set_number(self, name, number):
        self.click(name)
        self.type(str(number))
        self.press("Return")

    def choose(self, *path):
        """Go down the open menu by its items' ids."""
        menu = QApplication.activePopupWidget()
        for name in path:
            names = {action.objectName(): action for action in menu.actions()}
            assert name in names, f"the menu has only {list(names)}"
            submenu = names[name].menu()
            menu.setActiveAction(names[name])  # Scrolls a long menu.
            at = menu.actionGeometry(names[name]).center()
            for shift in range(8):  # A menu ignores a click that the pointer hasn't travelled to.
                QTest.mouseMove(menu.windowHandle(), at + QPoint(shift, 0))
            QTest.mouseClick(menu, LEFT, PLAIN, at)
            self._done()
            menu = submenu
        self.window.activateWindow()
        settle()

    def menu(self, button, *path):
        self.click(button)
        self.choose(*path)

    # The map. A place is a point of the map, or a pixel.

    def token(self, fighter):
        return self.canvas.mapFromScene(self.canvas.drawn.tokens[fighter][1].center())

    def prop(self, id):
        (lying,) = (each for each in self.canvas.drawn.things if each.thing.id == id)
        return self.canvas.mapFromScene(lying.rect.center())

    def zone(self, key):
        """A spot in the zone that no token covers."""
        x, y = footing(self.map, self.map.zone(key)).centre
        spots = (
            self.canvas.pixel_of((x + dx, y + dy)) for dy in (0, 30, -30, 40) for dx in (0, 45, -45)
        )
        found = ((at, self.canvas.spot_at(QPointF(at))) for at in spots)
        return next(
            at for at, spot in found if (spot.zone, spot.token, spot.border) == (key, None, None)
        )

    def border(self, a, b):
        middle = seam(self.map, pair(a, b)).middle
        return self.canvas.pixel_of((middle.x(), middle.y()))

    def _pixel(self, place):
        pixel = place if isinstance(place, QPoint) else self.canvas.pixel_of(place)
        assert self.canvas.viewport().rect().contains(pixel), f"{place} is off screen"
        return pixel

    def click_at(self, place, modifier=PLAIN, button=LEFT):
        QTest.mouseClick(self.canvas.viewport(), button, modifier, self._pixel(place))
        self._done()

    def hover(self, place):
        QTest.mouseMove(self.canvas.viewport(), self._pixel(place))
        self._done(0)

    def drag(self, *places, button=LEFT, modifier=PLAIN):
        viewport, pixels = self.canvas.viewport(), [self._pixel(place) for place in places]
        QTest.mousePress(viewport, button, modifier, pixels[0])
        for pixel in pixels[1:]:
            QTest.mouseMove(viewport, pixel)
            settle()
        QTest.mouseRelease(viewport, button, modifier, pixels[-1])
        self._done()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPoint(600, 300), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window, event)
        self._done()

    def roll(self, own=None, theirs=None):
        """Type real dice, if any, and press Enter."""
        for name, dice in (("dice", own), ("defence_dice", theirs)):
            if dice is not None:
                if not self.shown(name):
                    self.menu("adjust", "type_dice")
                self.click(name)
                self.type(str(dice))
        self.press("Return")
