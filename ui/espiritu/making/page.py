"""The elves who are being made, beside the players' code. Each can be opened at its steps."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QResizeEvent

from rules.espiritu.campaign.newcomers import DropSeat, OpenSeat, why_no_seat
from rules.espiritu.campaign.seating import title
from rules.espiritu.model.cast import ElvenCampaign, players
from rules.espiritu.model.newcomers import dropped, newcomer, newcomers
from ui import theme
from ui.espiritu.making.cards import NewcomerCards, describe_face
from ui.espiritu.making.steps import Steps
from ui.espiritu.translation import _
from ui.phones.gathering import GatheringPage
from ui.phones.phones import Phones
from ui.players.window import PlayersWindow
from ui.session import Session
from ui.widgets import Field, Item
from ui.widgets.form import Form

#: A card of an elf needs this much of the width that the code leaves.
CARD_WIDTH, CODE_WIDTH = 280, 390
FACES_SHOWN = 8


def making_item(session: Session) -> Item:
    show = partial(session.gathering.emit, False)
    return Item("make_elves", _("Make elves…"), show, "account-edit-outline")


class ElvesPage(GatheringPage):
    def __init__(self, phones: Phones, players: PlayersWindow, back: Item) -> None:
        super().__init__(phones, players, back)
        self._cards = NewcomerCards(self.session, self._open)
        self._steps: Steps | None = None
        #: A card keeps its place once it is answered, so a second click lands on no other.
        self._seats: list[str] = []
        self.present()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.present_soon()

    @property
    def _campaign(self) -> ElvenCampaign:
        return self.session.table.viewpoint.campaign()

    def _open(self, seat: str | None) -> None:
        """A card is redrawn a moment late, so its seat may have gone."""
        who = newcomer(self._campaign, seat) if seat else None
        self._steps = Steps(self.session, who.seat, self._show_step) if who else None
        self._show_step(is_another=True)

    def _show_step(self, is_another: bool) -> None:
        self.present()
        if is_another:
            self.area.verticalScrollBar().setValue(0)

    def _make_one_here(self) -> None:
        if self.session.do(OpenSeat()):
            self._open(newcomers(self._campaign)[-1].seat)
            if name := self.findChild(Field, "elf.name"):
                name.setFocus()

    def describe(self) -> None:
        if self._steps and newcomer(self._campaign, self._steps.seat):
            to_all = partial(self._open, None)
            self.items = [Item("all_elves", _("All the elves"), to_all, "arrow-left", ("Esc",))]
            self._steps.describe(self.heading, self.body, self.foot)
            self.heading.button(self.items[0])
        else:
            self._steps = None
            self._describe_everyone(self._campaign)

    def _describe_everyone(self, campaign: ElvenCampaign) -> None:
        self.items = [Item("back", _("Go to the game"), self.leave, "arrow-right", ("Esc",))]
        self.heading.title(_("The elves of “{title}”", title=title(campaign)), 28, stretch=1)
        self._seats += (who.seat for who in newcomers(campaign) if who.seat not in self._seats)
        self._describe_commands(campaign)
        sides = self.body.row("sides", gap=12)
        self.describe_invitation(sides.column("invitation", gap=12))
        elves = sides.column("elves", gap=10, stretch=1)
        self._describe_party(elves, campaign)
        self._describe_newcomers(elves, campaign)
        elves.space()
        if host := self.phones.host:
            self.describe_knocks(self.foot.column("knocks", stretch=1), host)

    def _describe_commands(self, campaign: ElvenCampaign) -> None:
        back = [
            Item(
                who.seat, who.name, partial(self.session.do, DropSeat(seat=who.seat, dropped=False))
            )
            for who in dropped(campaign)
        ]
        if back:
            self.heading.button(Item("dropped", _("Bring back"), icon="restore", menu=back.copy))
        why = why_no_seat(campaign)
        here = Item("make_here", _("Make an elf here"), self._make_one_here, "plus", tip=why)
        self.heading.button(replace(here, enabled=not why))
        is_done = players(campaign) and not newcomers(campaign)
        self.heading.button(replace(self.items[0], look="primary" if is_done else "button"))

    def _describe_party(self, form: Form, campaign: ElvenCampaign) -> None:
        if not (party := [who for who in players(campaign) if who.id not in self._seats]):
            return
        line = form.card("party", margins=(12, 6, 12, 6)).row(gap=8)
        line.text(_("In the party"), theme.DIM)
        for who in party[:FACES_SHOWN]:
            describe_face(line, self.session.table, who.sheet, 28)
        line.prose(", ".join(who.name for who in party), theme.TEXT, theme.BODY, stretch=1)

    def _describe_newcomers(self, form: Form, campaign: ElvenCampaign) -> None:
        if not self._seats:
            how = _(
                "Each player scans the code and picks “Make a new elf”, and you let them in. "
                "Their elves take shape here, and you accept each one."
            )
            form.card("nobody", margins=16).prose(how, theme.TEXT, 15)
        room = self.window().width() - theme.px(CODE_WIDTH)
        across = max(room // theme.px(CARD_WIDTH), 1)
        for first in range(0, len(self._seats), across):
            line = form.row(f"line.{first}", gap=10)
            for seat in self._seats[first : first + across]:
                self._cards.describe(line.card(seat, stretch=1), seat)
            for _gap in range(first + across - len(self._seats)):
                line.space()
