"""The top of the story view: the scene's picture, or else its map."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from bosque import FileError
from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from rules.espiritu import Espiritu
from rules.espiritu.model.state import State
from rules.espiritu.moves.gm.scene_setup import SetPicture
from ui import theme
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.players.table_map import TableMap
from ui.session import Session
from ui.widgets import Item, Panel, row

ROOM = QSize(340, 220)


class Setting(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._room = session, ROOM * theme.px(100) / 100
        self._label, self._map = QLabel(), TableMap(self)
        self._shown: str | None = None
        self._label.setObjectName("scene_picture")
        self._label.setAccessibleName(_("The scene's picture"))
        self._map.setFixedSize(self._room)
        self.setLayout(row(self._label, self._map))

    def present(self, state: State) -> None:
        self._label.setVisible(bool(state.picture))
        self._map.setVisible(not state.picture)
        if not state.picture:
            picture = replace(Espiritu().picture(state), tokens=(), current=None, is_bare=True)
            self._map.show_picture(picture.without_fog(), self._session.table.images.read)
        elif state.picture != self._shown:
            self._shown = state.picture
            self._label.clear()
            with suppress(FileError):
                self._show(QPixmap(images.decoded(self._session.table.images.read(state.picture))))

    def _show(self, whole: QPixmap) -> None:
        density = self.devicePixelRatioF()
        fit, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        fitted = whole.scaled(self._room * density, fit, smooth)
        fitted.setDevicePixelRatio(density)
        self._label.setPixmap(fitted)


def set_picture(session: Session, path: Path) -> None:
    def put() -> None:
        with naming(path):
            data = images.fit_to_store(read_bytes(path))[0]
        session.table.do(SetPicture(picture=session.table.images.add(data)))

    session.attempt(put)


def picture_item(session: Session, parent: Panel) -> Item:
    def ask() -> None:
        kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
        if path := ask_to_open(parent, _("The scene's picture"), kinds):
            set_picture(session, path)

    if session.table.state.picture:
        take_away = partial(session.do, SetPicture())
        return Item(
            "no_picture", _("Remove the picture"), take_away, "image-off-outline", look="chip"
        )
    return Item("picture", _("Add a picture…"), ask, "image-outline", look="chip")
