"""What the other modes put in the middle of the screen. Each is loaded and made when first used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.scene_menus import Scenes
from ui.map.editor import Editor
from ui.map.import_export import ImportExport
from ui.session import Session

if TYPE_CHECKING:
    from ui.espiritu.pages.forecast import ForecastPage
    from ui.espiritu.pages.party import PartyPage
    from ui.espiritu.pages.replay import ReplayPage
    from ui.forecast.runner import Sample
    from ui.map.draw_bar import DrawBar


def party(turn: Turn, scenes: Scenes, edit: Callable[[str], None]) -> PartyPage:
    from ui.espiritu.pages.party import PartyPage

    return PartyPage(turn, scenes, edit)


def forecast(session: Session, watch: Callable[[Sample, int], None]) -> ForecastPage:
    from ui.espiritu.pages.forecast import ForecastPage

    return ForecastPage(session, watch)


def replay(session: Session, leave: Callable[[], None]) -> ReplayPage:
    from ui.espiritu.pages.replay import ReplayPage

    return ReplayPage(session.table, leave)


def draw_bar(editor: Editor, map_files: ImportExport) -> DrawBar:
    from ui.map.draw_bar import DrawBar

    return DrawBar(editor, map_files)
