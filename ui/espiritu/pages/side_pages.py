"""The pages right of the map. All but the chronicle are loaded and made when first opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from rules.espiritu.state import Fighter
from ui.chronicle import Chronicle
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.map.editor import Editor
from ui.session import Session
from ui.widgets import Page, Tabs

if TYPE_CHECKING:
    from ui.espiritu.pages.library import LibraryPanel
    from ui.espiritu.sheet.form import SheetForm
    from ui.map.inspector import Inspector


def _page(title: str, make: Callable[[], Any], icon: str = "") -> Page:
    made = cache(make)
    return Page(title, made, lambda: made().refresh(), icon)


class SidePages:
    def __init__(
        self,
        session: Session,
        editing: Editing,
        store: LibraryStore,
        editor: Editor,
        in_hand: Callable[[], Fighter | None],
    ) -> None:
        self._session, self._editing, self._store = session, editing, store
        self._editor, self._in_hand = editor, in_hand
        self.chronicle = Chronicle(session.table)

    def tabs(self) -> Tabs:
        return Tabs(
            {
                "chronicle": _page(_("Chronicle"), lambda: self.chronicle),
                "map": _page(_("Map"), lambda: self.inspector),
                "sheet": _page(_("Sheet"), lambda: self.sheet),
                "aspects": _page(_("Aspects"), self._aspects),
                "library": _page(_("Library"), lambda: self.library, "bookshelf"),
                "stunt": _page("", self._stunt),
                "spell": _page("", self._spell),
                "house": _page("", self._house),
            }
        )

    @cached_property
    def inspector(self) -> Inspector:
        from ui.map.inspector import Inspector

        return Inspector(self._editor)

    @cached_property
    def sheet(self) -> SheetForm:
        from ui.espiritu.sheet.form import SheetForm

        return SheetForm(self._editing)

    @cached_property
    def library(self) -> LibraryPanel:
        from ui.espiritu.pages.library import LibraryPanel

        return LibraryPanel(self._session, self._store, self._editor, self._in_hand)

    def _aspects(self) -> QWidget:
        from ui.espiritu.pages.aspects import AspectsPanel

        return AspectsPanel(self._session)

    def _stunt(self) -> QWidget:
        from ui.espiritu.sheet.stunt_form import StuntForm

        return StuntForm(self._editing)

    def _spell(self) -> QWidget:
        from ui.espiritu.sheet.spell_form import SpellForm

        return SpellForm(self._editing)

    def _house(self) -> QWidget:
        from ui.espiritu.pages.house_rules import HouseForm

        return HouseForm(self._session)
