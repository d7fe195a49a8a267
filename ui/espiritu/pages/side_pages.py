"""The pages right of the map. Each is made when it is first opened."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.fighters import Fighters
from ui.espiritu.forms import FormPage
from ui.espiritu.notebook.panel import NotebookPanel
from ui.espiritu.pages.aspects import AspectsPanel
from ui.espiritu.pages.chronicle import ChroniclePage
from ui.espiritu.pages.house_rules import house_form
from ui.espiritu.pages.library import LibraryPanel
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.sheet.at_a_glance import SheetAtAGlance
from ui.espiritu.sheet.importing import Importing
from ui.espiritu.translation import _
from ui.map.editor import Editor
from ui.map.inspector import Inspector
from ui.widgets import Item, Tab, Tabs


def _page(title: str, make: Callable[[], Any], icon: str = "") -> Tab:
    return Tab(title, make, lambda: make().refresh(), icon)


class SidePages(Tabs):
    def __init__(self, turn: Turn, editor: Editor, store: LibraryStore, fighters: Fighters) -> None:
        session = editor.session
        self.importing = Importing(session, self.call_up, fighters.select)
        self._log = ChroniclePage(session)
        self.chronicle, self.notebook = self._log.chronicle, cache(partial(NotebookPanel, session))
        self.inspector = cache(partial(Inspector, editor))
        self.sheet = cache(partial(SheetAtAGlance, turn, store, fighters))
        self.library = cache(partial(LibraryPanel, store, editor, fighters.in_hand))
        super().__init__(
            {
                "chronicle": Tab(_("Chronicle"), self._log, self.chronicle.refresh),
                "map": _page(_("Map"), self.inspector),
                "sheet": _page(_("Sheet"), self.sheet),
                "aspects": _page(_("Aspects"), cache(partial(AspectsPanel, turn))),
                "library": _page(_("Library"), self.library, "bookshelf"),
                "notes": _page(_("Notebook"), self.notebook, "notebook-outline"),
                "import": _page("", cache(lambda: FormPage(self.importing.describe))),
                "house": _page("", cache(lambda: FormPage(partial(house_form, session), gap=7))),
            }
        )

    def browse(self) -> None:
        self.call_up("library")
        self.library().search.start_typing()

    def read(self, note: str) -> None:
        self.call_up("notes")
        self.notebook().read(note)

    def write(self, note: str) -> None:
        self.call_up("notes")
        self.notebook().edit(note)

    def look_up(self, line: str) -> None:
        self.call_up("chronicle")
        self.chronicle.look_up(line)

    def _narrate(self) -> None:
        self.call_up("chronicle")
        self._log.begin_line()

    def whisper_to(self, seat: str) -> None:
        self.call_up("chronicle")
        self._log.begin_answer(seat)

    def key_items(self) -> list[Item]:
        notes = partial(self.call_up, "notes")
        return [
            Item("notebook", _("Notebook"), notes, "notebook-outline", ("Ctrl+T",)),
            Item("write_line", _("Write a line in the chronicle"), self._narrate, keys=("N",)),
        ]
