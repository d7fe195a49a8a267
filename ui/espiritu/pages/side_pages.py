"""The pages right of the map. Each is made when it is first opened."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from PySide6.QtWidgets import QApplication

from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.fighters import Fighters
from ui.espiritu.forms import FormPage
from ui.espiritu.notebook.panel import NotebookPanel
from ui.espiritu.pages.aspects import AspectsPanel
from ui.espiritu.pages.chronicle import ChroniclePage
from ui.espiritu.pages.house_rules import house_form
from ui.espiritu.pages.library import LibraryPanel
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.sheet.form import SheetForm
from ui.espiritu.sheet.importing import Importing
from ui.espiritu.sheet.spell_form import spell_form
from ui.espiritu.sheet.stunt_form import stunt_form
from ui.espiritu.sheet.stunt_picker import StuntPicker
from ui.espiritu.translation import _
from ui.map.editor import Editor
from ui.map.inspector import Inspector
from ui.widgets import Item, Tab, Tabs, TextBox


def _page(title: str, make: Callable[[], Any], icon: str = "") -> Tab:
    return Tab(title, make, lambda: make().refresh(), icon)


class SidePages(Tabs):
    def __init__(self, turn: Turn, editor: Editor, store: LibraryStore, fighters: Fighters) -> None:
        session, self._fighters = editor.session, fighters
        self._editing = editing = Editing(session, store, self._open_for_the_sheet)
        self.importing = Importing(session, self.call_up, fighters.select)
        self._picker = cache(partial(StuntPicker, editing))
        self._log = ChroniclePage(session)
        self.chronicle, self.notebook = self._log.chronicle, cache(partial(NotebookPanel, session))
        self.inspector = cache(partial(Inspector, editor))
        self.sheet = cache(partial(SheetForm, editing))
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
                "stunts": _page("", self._picker),
                "stunt": _page("", cache(lambda: FormPage(partial(stunt_form, editing)))),
                "spell": _page("", cache(lambda: FormPage(partial(spell_form, editing)))),
                "house": _page("", cache(lambda: FormPage(partial(house_form, session), gap=7))),
            }
        )

    def refresh(self) -> None:
        # The turn may pass from a phone, and what is being typed is for no other sheet.
        is_typed_in = self.current == "sheet" and isinstance(QApplication.focusWidget(), TextBox)
        if not (is_typed_in and self._editing.fighter):
            in_hand = self._fighters.in_hand()
            self._editing.key = in_hand.id if in_hand else None
        super().refresh()

    def _open_for_the_sheet(self, page: str) -> None:
        self.open(page)
        if page == "stunts":
            self._picker().search.start_typing()

    def edit_sheet(self) -> None:
        self.call_up("sheet")
        self.sheet().area.verticalScrollBar().setValue(0)
        self.sheet().name.start_typing()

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
