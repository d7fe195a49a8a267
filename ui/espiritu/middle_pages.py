"""What the other modes put in the middle of the screen. Each is loaded and made when first used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ui.espiritu.scenes import Scenes
from ui.espiritu.turn import Turn
from ui.map.bringing import Bringer
from ui.map.editor import Editor
from ui.session import Session

if TYPE_CHECKING:
    from ui.espiritu.forecast_page import ForecastPage
    from ui.espiritu.party_page import PartyPage
    from ui.espiritu.replay_page import ReplayPage
    from ui.forecast.runner import Sample
    from ui.map.draw_bar import DrawBar


def party(turn: Turn, scenes: Scenes, edit: Callable[[str], None]) -> PartyPage:
    from ui.espiritu.party_page import PartyPage

    return PartyPage(turn, scenes, edit)


def forecast(session: Session, watch: Callable[[Sample, int], None]) -> ForecastPage:
    from ui.espiritu.forecast_page import ForecastPage

    return ForecastPage(session, watch)


def replay(session: Session, leave: Callable[[], None]) -> ReplayPage:
    from ui.espiritu.replay_page import ReplayPage

    return ReplayPage(session.table, leave)


def draw_bar(editor: Editor, bringer: Bringer) -> DrawBar:
    from ui.map.draw_bar import DrawBar

    return DrawBar(editor, bringer)
