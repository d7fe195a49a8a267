"""The campaign's scenes, as cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from rules.espiritu import overview
from rules.espiritu.model.cast import ElvenCampaign
from rules.espiritu.moves.gm.scene_setup import SetUpTable
from rules.espiritu.overview import SceneSummary
from ui.espiritu.campaign.elsewhere import do_anywhere
from ui.espiritu.campaign.scene_menus import Scenes
from ui.espiritu.home import cards
from ui.espiritu.home.judging import Judging
from ui.espiritu.home.ordering import Ordering
from ui.espiritu.home.shelf import Deck, Shelf
from ui.espiritu.home.thumbnails import Thumbnails
from ui.espiritu.translation import _
from ui.map.render.painter import Faces
from ui.session import Session
from ui.widgets import SEPARATOR, Item
from ui.widgets.asking import ask_for_words


class SceneShelf(Shelf[int]):
    def __init__(
        self, session: Session, scenes: Scenes, faces: Faces, open_scene: Callable[[int], object]
    ) -> None:
        self.ordering = Ordering(session, self.point_at)
        deck = Deck(
            size=cards.SCENE,
            paint=self._paint,
            in_words=self._in_words,
            open=open_scene,
            menu=self._menu,
            move=self.ordering.move,
        )
        super().__init__("home.scenes", _("Scenes"), deck)
        self._session, self._scenes, self._faces = session, scenes, faces
        self._summaries: dict[int, SceneSummary] = {}
        self.thumbnails = Thumbnails(self, session.table, self.in_view)
        self.judging = Judging(self, session, self.in_view)
        self.thumbnails.changed.connect(self.viewport().update)
        self.judging.changed.connect(self.viewport().update)

    @property
    def _campaign(self) -> ElvenCampaign:
        return self._session.table.viewpoint.campaign()

    def refresh(self, scale: float) -> None:
        self._summaries = {}
        self.present(self._campaign.listed_scenes, scale)

    def stop(self) -> None:
        self.thumbnails.work.stop()
        self.judging.stop()
        self.ordering.forget()

    def _summary(self, scene: int) -> SceneSummary:
        """Only the cards that are looked at are worked out."""
        if scene not in self._summaries:
            self._summaries[scene] = overview.summary(self._campaign, scene)
        return self._summaries[scene]

    def _paint(self, painter: QPainter, scene: int) -> None:
        picture, estimate = self.thumbnails.image(scene), self.judging.estimate(scene)
        cards.paint_scene(painter, self._summary(scene), picture, estimate, self._faces)

    def _in_words(self, scene: int) -> str:
        summary, estimate = self._summary(scene), self.judging.estimate(scene)
        lines = [summary.name, f"{summary.stage_in_words} · {summary.about}"]
        if estimate:
            lines.append(cards.verdict_of_a_card(estimate)[0])
        if summary.people:
            lines.append(f"{summary.presence}: {', '.join(who.name for who in summary.people)}")
        return "\n".join(lines)

    def _rename(self, scene: int, title: str) -> None:
        news = _("The scene is now called “{scene}”.", scene=title)
        do_anywhere(self._session, SetUpTable(title=title), news, scene)

    def _put_away(self, scene: int) -> None:
        """The GM can't be left in a scene that is put away."""
        table = self._session.table
        with table.changes.as_one():
            if scene == table.scene:
                others = [each for each in self.keys if each != scene]
                going_on = overview.scene_to_continue(self._campaign)
                table.go_to(going_on if going_on in others else others[0])
            table.put_away(scene)

    def _menu(self, scene: int) -> list[Item]:
        rename = partial(self._rename, scene)
        ask = partial(ask_for_words, _("Name of the scene"), rename, self._summary(scene).name)
        put_away = partial(self._session.attempt, partial(self._put_away, scene))
        return [
            Item("open", _("Open"), partial(self.deck.open, scene), "open-in-app"),
            self._scenes.fetching(scene),
            SEPARATOR,
            *self.ordering.items(scene),
            Item("rename", _("Rename…"), ask, "rename-outline"),
            Item(
                "put_away",
                _("Put it away"),
                put_away,
                "archive-outline",
                enabled=len(self.keys) > 1,
            ),
        ]
