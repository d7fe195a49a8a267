"""About: the version, the credits and the licences, and the way to the user's own folders."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices

from bosque import __version__
from bosque.formats.paths import naming
from bosque.words.language import current_language
from ui import theme
from ui.plugin_folder import plugin_folder
from ui.settings import home
from ui.shell.manual import FOLDER, ManualPage, path_of
from ui.translation import _
from ui.widgets import Item
from ui.widgets.form import Form

FONTS = FOLDER.parent / "ui" / "fonts"
LICENCES = {
    "Bosque (MIT)": FOLDER / "licences" / "Bosque.txt",
    "Open Game License 1.0a": FOLDER / "licences" / "OGL-1.0a.txt",
    "Qt (LGPL 3)": FOLDER / "licences" / "LGPL-3.0.txt",
    "Inter (OFL)": FONTS / "Inter-LICENSE.txt",
    "Vollkorn (OFL)": FONTS / "Vollkorn-LICENSE.txt",
}


def _show_folder(folder: Path) -> None:
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


class AboutPage(ManualPage):
    def __init__(self, back: Item) -> None:
        super().__init__("about", back)

    def _list_beside(self, contents: Form) -> None:
        contents.text(f"Bosque {__version__}", face=theme.font(24, serif=True))
        contents.text(f"Qt {qVersion()}", theme.DIM)
        contents.button(self._link(path_of("about", current_language()), _("Credits")))
        for title, path in LICENCES.items():
            contents.button(self._link(path, title))
        for id, text, folder in (
            ("games_folder", _("Open the folder of games"), home() / "games"),
            ("plugin_folder", _("Open the folder of plugins"), plugin_folder()),
        ):
            show = partial(_show_folder, folder)
            contents.button(Item(id, text, show, "folder-open-outline", look="flat"))
