"""The campaign's home: its name, its scenes, its cast, the last recap, and the way back in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent

from rules.espiritu import overview
from rules.espiritu.campaign.calendar import evening_under_way
from rules.espiritu.model.cast import ElvenCampaign, Person, scene_name
from ui import theme
from ui.espiritu.campaign.scene_menus import Scenes
from ui.espiritu.home import cards
from ui.espiritu.home.cast_shelf import CastShelf
from ui.espiritu.home.dressing import EmptyCard, MainButton, Vine
from ui.espiritu.home.last_evening import LastEvening
from ui.espiritu.home.scene_shelf import SceneShelf
from ui.espiritu.home.shelf import Shelf
from ui.espiritu.making.page import making_item
from ui.espiritu.pages.side_pages import SidePages
from ui.espiritu.translation import _
from ui.map import images
from ui.session import Session
from ui.theme import px
from ui.widgets import STRETCH, Field, Item, Panel, Text, column, row, scrolling
from ui.widgets.form import Form

#: The page's size at which the cards have their own. In a larger window they grow, up to a point.
USUAL_WIDTH, USUAL_HEIGHT, LARGEST = 1270, 668, 1.5
NEW_SCENE_WIDTH, RECAP_WIDTH = 116, 416
FACE_SIDE, TITLE_WIDTH = 168, 420


class HomePage(Panel):
    def __init__(
        self,
        session: Session,
        scenes: Scenes,
        tabs: SidePages,
        open_scene: Callable[[int], object],
        open_sheet: Callable[[Person], object],
    ) -> None:
        self._session, self._scenes, self._open_scene = session, scenes, open_scene
        self._tabs = tabs
        faces = images.faces_from(session.table.images.read, FACE_SIDE)
        self.scenes = SceneShelf(session, scenes, faces, open_scene)
        self.cast = CastShelf(session, faces, open_sheet)
        self._recap = LastEvening(session, scenes.time, tabs.read, tabs.write)
        self._title = Field("home.title", _("Name of the campaign"), self._rename, look="title")
        self._title.setFont(theme.font(38, serif=True))
        self._title.setFixedHeight(px(56))
        self._progress = Text(colour=theme.DIM, face=theme.font(14))
        self._new_scene = EmptyCard()
        self._new_scene.setFixedWidth(px(NEW_SCENE_WIDTH))
        self._evening, self._continue = MainButton(), MainButton()
        self._over_scenes = Form(row(gap=10))
        self._over_cast, self._over_recap = Form(row(gap=10)), Form(row(gap=4))
        self._no_cast = Text(_("Nobody yet. The elves appear here as they are made."), theme.DIM)
        super().__init__(column(scrolling(self._laid_out())))

    def _laid_out(self) -> Panel:
        name = column(self._title, row(self._progress, margins=(8, 0, 0, 0)), gap=0)
        head = row(
            (name, 1000), (Vine(), 1), self._evening, self._continue, gap=10, margins=(0, 0, 0, 6)
        )
        scenes = row((self.scenes, 1000), column(self._new_scene, STRETCH), STRETCH, gap=10)
        cast = column(self._over_cast, self._no_cast, self.cast, STRETCH)
        self._recap_column = Panel(column(self._over_recap, self._recap, STRETCH))
        lower = row((cast, 1), self._recap_column, gap=12)
        for heading in (self._over_scenes, self._over_cast, self._over_recap):
            heading.setFixedHeight(px(32))
        body = column(self._over_scenes, scenes, gap=6)
        rest = column(body, lower, STRETCH, gap=0, margins=(8, 0, 0, 0))
        return Panel(column(head, (rest, 1), gap=4, margins=(14, 14, 22, 0)))

    @property
    def _campaign(self) -> ElvenCampaign:
        return self._session.table.viewpoint.campaign()

    def enter(self) -> None:
        self.scenes.judging.forget_the_stale()
        self.refresh()
        # The row has no width to scroll in until the page is laid out.
        going_on = overview.scene_to_continue(self._campaign)
        QTimer.singleShot(0, self, partial(self.scenes.point_at, going_on))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        room = min(self.width() / px(USUAL_WIDTH), self.height() / px(USUAL_HEIGHT))
        scale = px(100) / 100 * min(max(room, 1), LARGEST)
        self._title.present(self._session.table.title)
        self._progress.say(overview.progress_in_words(self._campaign))
        longest = theme.text_width(self._session.table.title, self._title.font())
        self._title.setMaximumWidth(max(round(longest) + px(30), px(TITLE_WIDTH)))
        self.scenes.refresh(scale)
        self.cast.refresh(scale)
        self.cast.setVisible(bool(self.cast.keys))
        self._no_cast.setVisible(not self.cast.keys)
        self._recap.refresh()
        self._recap_column.setFixedWidth(min(round(RECAP_WIDTH * scale), self.width() * 2 // 5))
        self._recap.setFixedHeight(round(cards.CHARACTER.height() * scale))
        adding = replace(self._scenes.preparing(), text=_("New scene"), icon="sprout", look="flat")
        self._new_scene.present(adding)
        self._new_scene.setFixedHeight(round(cards.SCENE.height() * scale))
        self._evening.present(self._evening_item())
        self._continue.present(self._continue_item())
        self._describe_headings()
        # Whether all the cards fit isn't known until the page is laid out.
        QTimer.singleShot(0, self, self._describe_headings)

    def _describe_headings(self) -> None:
        with self._over_scenes.redrawn():
            _heading(self._over_scenes, _("Scenes"), overview.party_in_words(self._campaign))
            for item in (*self._spreading(self.scenes), *self._scenes.home_items()):
                self._over_scenes.button(replace(item, look="outline"), 28)
        with self._over_cast.redrawn():
            _heading(self._over_cast, _("The cast"), _("Fate points, stress and wounds"))
            making = replace(making_item(self._session), look="flat")
            for item in (*self._spreading(self.cast), making):
                self._over_cast.button(item, 28)
        with self._over_recap.redrawn():
            self._over_recap.title(_("Last evening"), stretch=1)
            whole = Item("home.chronicle", _("The whole chronicle"), menu=self._chronicle_items)
            self._over_recap.button(replace(whole, look="flat"), 28)

    def _spreading(self, shelf: Shelf[Any]) -> list[Item]:
        def switch() -> None:
            shelf.spread(not shelf.isWrapping())
            self.refresh()

        if not shelf.has_more_than_fit:
            return []
        text = _("One row") if shelf.isWrapping() else _("Show all {n}", n=len(shelf.keys))
        return [Item(f"{shelf.objectName()}.all", text, switch, look="flat")]

    def _evening_item(self) -> Item:
        is_under_way = evening_under_way(self._campaign) is not None
        detail = _("Then draft its recap") if is_under_way else _("Refreshes fate points")
        return replace(self._scenes.time.evening(), look="button", detail=detail)

    def _continue_item(self) -> Item:
        go_on = partial(self._open_scene, overview.scene_to_continue(self._campaign))
        where = overview.continuing_in_words(self._campaign)
        return Item(
            "home.continue", _("Continue"), go_on, "play", ("Return",), look="primary", detail=where
        )

    def _chronicle_items(self) -> list[Item]:
        campaign = self._campaign
        told = [n for n in campaign.listed_scenes if overview.stage_of(campaign, n) != "prepared"]
        return [
            *(
                Item(f"scene.{n}", scene_name(campaign, n), partial(self._open_chronicle, n))
                for n in told
            ),
            self._scenes.time.recapping(),
            self._scenes.exporting(),
        ]

    def _rename(self, title: str) -> None:
        if title:
            self._scenes.rename_campaign(title)

    def _open_chronicle(self, scene: int) -> None:
        self._open_scene(scene)
        self._tabs.call_up("chronicle")

    def key_items(self) -> list[Item]:
        back = partial(self._open_scene, self._session.table.scene)
        focus = self.scenes.setFocus
        return [
            self._continue_item(),
            Item("home.back", _("Back to the open scene"), back, keys=("Esc",)),
            Item("home.pick", _("Pick a scene"), focus, keys=("Right", "Left")),
            *(self.scenes.ordering.items(self.scenes.current) if self.scenes.hasFocus() else ()),
        ]


def _heading(line: Form, title: str, about: str) -> None:
    line.title(title)
    line.text(about, theme.DIM, theme.font(12), stretch=1)
