"""The library beside the map: search it, and drag things out of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from bosque.words.text import matches
from rules.espiritu.character.sheet import Mount, Sheet
from rules.espiritu.character.skills import skill_name
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import Stunt
from rules.espiritu.library.shelves import Entry, NamedMap, Shelf, Thing
from rules.espiritu.model.state import Fighter
from rules.espiritu.views.in_words import minions_in_words
from rules.espiritu.views.sheet_rows import gear_in_words
from ui import theme
from ui.espiritu.forms import chip
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.translation import N_, _
from ui.files.dialogs import ask_to_open, ask_to_save, save
from ui.map.editor import Editor
from ui.theme import px
from ui.widgets import SEPARATOR, Field, Item, Strip, Text, column, tooltip
from ui.widgets.half_typed import finish_typing
from ui.widgets.layout import Index

SHELVES: dict[Shelf, tuple[str, str]] = {
    "fighters": (N_("Fighter"), "account"),
    "stunts": (N_("Stunt"), "star-circle-outline"),
    "weapons": (N_("Weapon"), "sword"),
    "armours": (N_("Armour"), "shield-outline"),
    "mounts": (N_("Mount"), "horse"),
    "maps": (N_("Map"), "map-outline"),
}
ROW = 38


def summary(thing: Thing) -> str:
    if isinstance(thing, Sheet):
        if thing.minions:
            return minions_in_words(thing)
        best = sorted(thing.skills, key=thing.rank, reverse=True)[:3]
        return ", ".join(f"{skill_name(skill)} {thing.rank(skill)}" for skill in best)
    if isinstance(thing, Stunt):
        return stunt_in_words(thing)
    if isinstance(thing, Mount):
        return f"{_('Speed')} {thing.speed}"
    if isinstance(thing, NamedMap):
        return _("Zones: {n}", n=len(thing.map.zones))
    return gear_in_words(thing)


class _Rows(QStyledItemDelegate):
    """A card with the entry's icon, its name, and under that its summary."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, px(ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, role = QRectF(option.rect).adjusted(0, 1, -2, -1), Qt.ItemDataRole
        edge = theme.ACCENT if option.state & QStyle.StateFlag.State_Selected else None
        painter.setRenderHint(theme.SMOOTH)
        theme.draw_box(painter, rect, theme.CARD, px(7), edge)
        place = theme.square(QPointF(rect.left() + px(16), rect.center().y()), px(18))
        index.data(role.DecorationRole).paint(painter, place.toRect())
        text, ink = rect.adjusted(px(32), 0, -px(6), 0), index.data(role.ForegroundRole).color()
        theme.draw_text(painter, text.translated(0, -px(7)), index.data(), ink)
        about, small = index.data(role.AccessibleDescriptionRole), theme.font(theme.SMALL)
        theme.draw_text(painter, text.translated(0, px(8)), about, theme.DIM, small)


def _row(entry: Entry) -> QListWidgetItem:
    thing = entry.thing
    colour = theme.side_colour(int(not thing.player)) if isinstance(thing, Sheet) else theme.DIM
    row = QListWidgetItem(theme.icon(SHELVES[entry.shelf][1], colour), entry.name)
    row.setForeground(theme.qcolor(theme.ACCENT if entry.is_own else theme.TEXT))
    row.setData(Qt.ItemDataRole.AccessibleDescriptionRole, summary(thing))
    row.setToolTip(tooltip(summary(thing)))
    return row


class _List(QListWidget):
    """`dropped` is given the place on screen where a dragged entry was let go."""

    def __init__(self, dropped: Callable[[Entry, QPoint], object]) -> None:
        super().__init__()
        self.setObjectName("library")
        self.setProperty("look", "bare")
        self.setAccessibleName(_("Library"))
        self.entries: list[Entry] = []
        self._dropped, self._dragging = dropped, False
        self.setItemDelegate(_Rows(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def chosen(self) -> Entry | None:
        return self.entries[self.currentRow()] if self.currentRow() >= 0 else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        finish_typing()  # The keys are the game's again.
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._dragging = True
            self.viewport().setCursor(Qt.CursorShape.DragCopyCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.viewport().unsetCursor()
        was_dragging, self._dragging = self._dragging, False
        if was_dragging and self.chosen:
            self._dropped(self.chosen, event.globalPosition().toPoint())


class LibraryPanel(QWidget):
    def __init__(
        self, store: LibraryStore, editor: Editor, selected: Callable[[], Fighter | None]
    ) -> None:
        super().__init__()
        self._session, self._store, self._selected = editor.session, store, selected
        self._editor, self._canvas = editor, editor.canvas
        prompt = _("Search, then drag onto the map")
        self.search = Field("library.search", prompt, submit=self._use, keeps_focus=True)
        self.search.textChanged.connect(self.refresh)
        self.list, self._commands = _List(self._drop), Strip(24)
        self.list.doubleClicked.connect(self._use)
        self.list.currentRowChanged.connect(self._present_commands)
        self._trouble = Text(colour=theme.HARM_TEXT, face=theme.font(theme.SMALL), wrap=True)
        parts = (self.search, self._trouble, (self.list, 1), self._commands)
        self.setLayout(column(*parts, margins=(12, 0, 8, 8)))

    def refresh(self) -> None:
        query = self.search.text()
        found = [
            e
            for e in self._store.entries()
            if matches(query, e.name, _(SHELVES[e.shelf][0]), summary(e.thing))
        ]
        found.sort(key=lambda entry: not matches(query, entry.name))
        if found != self.list.entries:
            self.list.clear()
            self.list.entries = found
            for entry in found:
                self.list.addItem(_row(entry))
            self.list.setCurrentRow(0 if found else -1)
        self._trouble.say(self._store.trouble)
        self._trouble.setVisible(bool(self._store.trouble))
        self._present_commands()

    def _use(self) -> None:
        fighter = self._selected()
        if self.list.chosen:
            self._take(self.list.chosen, None, fighter.id if fighter else None)

    def _drop(self, entry: Entry, at: QPoint) -> None:
        place = self._canvas.viewport().mapFromGlobal(at)
        if self._canvas.isVisible() and self._canvas.viewport().rect().contains(place):
            spot = self._canvas.spot_at(QPointF(place))
            self._take(entry, spot.zone, spot.token)

    def _take(self, entry: Entry, zone: str | None, fighter: str | None) -> None:
        if isinstance(entry.thing, NamedMap):
            self._editor.replace_map(self._store.replacing_map(entry.thing), title=entry.name)
        else:
            self._store.use(entry, zone, fighter)

    def _present_commands(self) -> None:
        use = chip("library.use", _("Add"), self._use, "plus", enabled=bool(self.list.chosen))
        keep = chip("library.keep", _("Keep"), icon="bookshelf", menu=self._keepable)
        tip = _("Import, export, delete")
        more = chip("library.more", icon="dots-horizontal", tip=tip, menu=self._file_items)
        self._commands.present([use, keep, more])

    def _keepable(self) -> list[Item]:
        fighter, table, keep = self._selected(), self._session.table, self._store.keep
        things: list[tuple[Shelf, Thing | None]] = []
        if table.state.map.zones:
            things.append(("maps", NamedMap(name=table.name, map=table.state.map)))
        if fighter:
            things.append(("fighters", fighter))
            things += (("weapons", weapon) for weapon in fighter.weapons)
            things.append(("armours", fighter.armour))
            if mount := fighter.mount:
                things.append(("mounts", mount.but(sheet=None, name=mount.name or _("Mount"))))
        return [
            Item(shelf, f"{_(SHELVES[shelf][0])}: {thing.name}", partial(keep, shelf, thing))
            for shelf, thing in things
            if thing
        ]

    def _file_items(self) -> list[Item]:
        delete, sure = _("Delete from the library"), []
        if (chosen := self.list.chosen) and chosen.is_own:
            forget = partial(self._store.forget, chosen)
            sure.append(Item("sure", _("Yes, delete “{name}”", name=chosen.name), forget))
        return [
            Item("import", _("Import a library…"), self._import, "import"),
            Item("export", _("Export your library…"), self._export, "export"),
            SEPARATOR,
            Item("delete", delete, icon="trash-can-outline", enabled=bool(sure), menu=sure.copy),
        ]

    def _import(self) -> None:
        if path := ask_to_open(self, _("Import a library…"), {_("Library"): "*.json"}):
            self._store.import_file(path)

    def _export(self) -> None:
        if path := ask_to_save(
            self, _("Export your library…"), _("Library"), ".json", _("Library")
        ):
            save(self._session, path, partial(self._store.export_file, path))
