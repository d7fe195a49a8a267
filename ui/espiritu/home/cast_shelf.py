"""The campaign's characters, as cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from rules.espiritu import overview
from rules.espiritu.model.cast import ElvenCampaign, Person, cast, whereabouts
from ui.espiritu.campaign.cast import sending
from ui.espiritu.home import cards
from ui.espiritu.home.shelf import Deck, Shelf
from ui.espiritu.translation import _
from ui.map.render.painter import Faces
from ui.session import Session
from ui.widgets import Item, show_menu


class CastShelf(Shelf[str]):
    def __init__(
        self, session: Session, faces: Faces, open_sheet: Callable[[Person], object]
    ) -> None:
        deck = Deck(
            size=cards.CHARACTER,
            paint=self._paint,
            in_words=self._in_words,
            open=self._open,
            menu=self._menu,
        )
        super().__init__("home.cast", _("The cast"), deck)
        self._session, self._faces, self._open_sheet = session, faces, open_sheet
        self._people: dict[str, Person] = {}

    @property
    def _campaign(self) -> ElvenCampaign:
        return self._session.table.viewpoint.campaign()

    def refresh(self, scale: float) -> None:
        self._people = {who.id: who for who in overview.in_order(cast(self._campaign))}
        self.present(list(self._people), scale)

    def _paint(self, painter: QPainter, id: str) -> None:
        who, campaign = self._people[id], self._campaign
        likeness = overview.likeness(campaign, who)
        cards.paint_character(painter, who.sheet, likeness, whereabouts(campaign, who), self._faces)

    def _in_words(self, id: str) -> str:
        who = self._people[id]
        points = _("{n} FP", n=who.sheet.fate_points)
        harms = cards.harm_in_words(who.sheet)
        return "\n".join([who.name, whereabouts(self._campaign, who), points, *harms])

    def _open(self, id: str) -> None:
        """A sheet is edited in its scene, so one who is off stage is offered a way into one."""
        if self._people[id].status == "present":
            self._open_sheet(self._people[id])
        else:
            card = self.visualRect(self.model().index(self.keys.index(id), 0))
            show_menu(self._menu(id), self, self.mapToGlobal(card.center()))

    def _menu(self, id: str) -> list[Item]:
        who = self._people[id]
        edit, is_present = partial(self._open_sheet, who), who.status == "present"
        return [
            Item("edit", _("Open the sheet"), edit, "pencil", enabled=is_present),
            sending(self._session, who),
        ]
