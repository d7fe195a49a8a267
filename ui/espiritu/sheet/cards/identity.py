"""The head of a sheet: the face, the name, and what can be done with the whole of it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.moves.gm.remove_fighter import RemoveFighter
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.token_faces import faces_in
from ui import theme
from ui.espiritu.paper.menu import print_cards, print_sheets
from ui.espiritu.sheet.cards.companion import give_a_companion
from ui.espiritu.sheet.cards.parts import in_place
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.sheet.ornaments import draw_face, draw_vine, draw_wreath
from ui.espiritu.sheet.portrait import Portrait, portrait_to_store
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.map.emblem_picker import ask_for_emblem
from ui.widgets import SEPARATOR, Item
from ui.widgets.form import Form
from ui.widgets.layout import smooth_painter

MEDALLION = 84


class _Medallion(Portrait):
    """In its side's colour. A player's has a wreath."""

    _emblem, _colour, _has_a_wreath = "person", theme.DIM, False

    def dress(self, emblem: str, colour: str, has_a_wreath: bool) -> None:
        self._emblem, self._colour, self._has_a_wreath = emblem, colour, has_a_wreath
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        square, gold = QRectF(self.rect()).adjusted(2, 2, -2, -2), theme.qcolor(theme.ACCENT)
        with smooth_painter(self) as painter:
            if self._has_a_wreath:
                square = draw_wreath(painter, square, gold, gold)
            else:
                square = theme.square(square.center(), 0.84 * square.width())
            theme.draw_box(painter, square, theme.faded(self._colour, 0.2), square.width() / 2)
            ink = theme.qcolor(theme.TEXT if self.hasFocus() else self._colour)
            pixels = round(square.width() * self.devicePixelRatioF())
            smooth = Qt.TransformationMode.SmoothTransformation  # A painter shrinks coarsely.
            portrait = self.image.scaledToWidth(pixels, smooth) if self.image else None
            draw_face(painter, square, self._emblem, portrait, ink)


class _Vine(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            start = QPointF(0, self.height() / 2)
            draw_vine(painter, start, self.width(), theme.faded(theme.GOOD, 0.45))


def describe_identity(line: Form, editing: Editing, fighter: Fighter) -> None:
    state = editing.state
    medallion = line.place("face", partial(_Medallion, editing.session.table, MEDALLION))
    medallion.show_fighter(fighter, _face_item(medallion, editing, fighter))
    colour = theme.side_colour(sides(state)[fighter.side])
    medallion.dress(faces_in(state)[fighter.id].emblem, colour, fighter.player)
    names, large = line.column("names", gap=0, stretch=1), theme.font(36, serif=True)
    names.space()
    in_place(names, "sheet.name", _("Name"), fighter.name, editing.setter("name"), large)
    hint, write = _("Who they are, in a line"), editing.setter("epithet")
    in_place(names, "sheet.epithet", hint, fighter.epithet, write, theme.font(), "quiet")
    names.space()
    tools = line.column("tools", gap=0)
    tools.place("vine", _Vine, stretch=1)
    buttons = tools.row(gap=2)
    for item in _commands(editing, fighter):
        buttons.button(item, 28)


def _face_item(parent: QWidget, editing: Editing, fighter: Fighter) -> Item:
    def set_portrait(path: Path) -> None:
        with naming(path):
            data = portrait_to_store(read_bytes(path))
        editing.change(portrait=editing.session.table.images.add(data))

    def ask_for_portrait() -> None:
        kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
        if path := ask_to_open(parent, _("Portrait"), kinds):
            editing.session.attempt(partial(set_portrait, path))

    remove = partial(editing.change, portrait=None)
    emblem = partial(ask_for_emblem, fighter.emblem, editing.setter("emblem"))
    menu = [
        Item("emblem", _("Choose an emblem…"), emblem),
        Item("choose", _("Choose a portrait…"), ask_for_portrait),
        Item("remove", _("Remove the portrait"), remove, enabled=bool(fighter.portrait)),
    ]
    return Item("sheet.portrait", tip=_("Portrait or emblem"), menu=menu.copy)


def _commands(editing: Editing, fighter: Fighter) -> list[Item]:
    session, flat = editing.session, partial(Item, look="flat")
    to_paper = partial(print_sheets if fighter.player else print_cards, session, [fighter])
    show_code = partial(session.inviting.emit, fighter.id)
    invite = flat("sheet.invite", _("To their phone"), show_code, "cellphone")
    return [
        *([invite] if fighter.player else []),
        flat("sheet.print", _("Print"), to_paper, "printer-outline"),
        flat("sheet.more", _("More"), menu=partial(_more, editing, fighter)),
    ]


def _more(editing: Editing, fighter: Fighter) -> list[Item]:
    do = editing.session.do
    keep = partial(editing.library.keep, "fighters", fighter)
    duplicate = partial(do, duplicating(editing.state, fighter))
    remove = partial(do, RemoveFighter(fighter=fighter.id))
    companion = partial(give_a_companion, editing)
    return [
        Item("traits", _("At the table…"), partial(editing.open, "traits"), "tune"),
        Item("companion", _("Give a companion"), companion, "paw", enabled=not fighter.companion),
        SEPARATOR,
        Item("keep", _("To the library"), keep, "bookshelf"),
        Item("duplicate", _("Duplicate"), duplicate, "content-copy"),
        Item("remove", _("Remove"), remove, "trash-can-outline"),
    ]
