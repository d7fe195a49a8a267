"""The chronicle, with a box for the GM's own lines."""

from functools import partial

from bosque import RuleError
from rules.espiritu.campaign.seating import within_earshot
from rules.espiritu.model.actions import LONGEST_LINE
from rules.espiritu.moves.story.narrate import Narrate
from rules.espiritu.scene.line_up import sides
from rules.espiritu.views.token_faces import faces_in
from ui.chronicle import Chronicle
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import SEPARATOR, Button, Field, Item, Panel, column, row


class ChroniclePage(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        #: Who is told of the next line: the GM alone, these seats, or else everyone.
        self._is_secret, self._seats = False, list[str]()
        #: The audience was set by answering a player's word, and not picked by the GM.
        self._is_an_answer = False
        self.chronicle = Chronicle(session.table, emblem_of=self._emblem_of)
        self.line = Field(
            "narrate", _("Write a line in it"), submit=self._narrate, keeps_focus=True
        )
        self.line.setMaxLength(LONGEST_LINE)
        self._audience = Button(self._audience_item())
        foot = row((self.line, 1), self._audience, gap=4, margins=(10, 0, 6, 5))
        super().__init__(column((self.chronicle, 1), foot, gap=4))

    def _emblem_of(self, name: str) -> tuple[int, str] | None:
        """Events hold names, so one who has left or been renamed has no emblem."""
        state = self._session.table.state
        fighter = next((each for each in state.fighters.values() if each.name == name), None)
        return (sides(state)[fighter.side], faces_in(state)[fighter.id].emblem) if fighter else None

    def address(self, seats: list[str], is_secret: bool = False) -> None:
        self._seats, self._is_secret, self._is_an_answer = seats, is_secret, False
        self._audience.present(self._audience_item())

    def begin_answer(self, seat: str) -> None:
        self.address([seat])
        self._is_an_answer = True
        self.line.start_typing()

    def begin_line(self) -> None:
        """An answer that is still in the box stays private."""
        if self._is_an_answer and not self.line.text():
            self.address([])
        self.line.start_typing()

    def _audience_item(self) -> Item:
        # Finding the players reads every scene that holds someone of the cast.
        listeners = within_earshot(self._session.table.viewpoint.campaign()) if self._seats else []
        names = [who.name for who in listeners if who.id in self._seats]
        text = _("Secret") if self._is_secret else _("For all")
        if names:
            text = names[0] if len(names) == 1 else _("For {n}", n=len(names))
        is_private, tip = self._is_secret or bool(self._seats), _("Who is told of it")
        return Item("narrate.audience", text, on=is_private, tip=tip, look="chip", menu=self._menu)

    def _menu(self) -> list[Item]:
        is_for_all = not (self._is_secret or self._seats)
        return [
            Item("everyone", _("Every player"), partial(self.address, []), on=is_for_all),
            Item(
                "secret", _("For the GM alone"), partial(self.address, [], True), on=self._is_secret
            ),
            SEPARATOR,
            *(
                Item(
                    f"seat.{who.id}",
                    who.name,
                    partial(self.address, sorted({*self._seats} ^ {who.id})),
                    on=who.id in self._seats,
                )
                for who in within_earshot(self._session.table.viewpoint.campaign())
            ),
        ]

    def _narrate(self) -> None:
        text = self.line.text().strip()
        if text and self._session.attempt(partial(self._tell, text)):
            self.line.clear()

    def _tell(self, text: str) -> None:
        """A line for some players is written in the scene where each of them is."""
        table, line = self._session.table, Narrate(text=text, secret=self._is_secret)
        if not self._seats:
            table.do(line)
            return
        told = [who for who in within_earshot(table.viewpoint.campaign()) if who.id in self._seats]
        if not told:
            raise RuleError(_("None of those players is in a scene just now."))
        with table.changes.as_one():
            for scene in dict.fromkeys(who.scene for who in told):
                seats = tuple(who.id for who in told if who.scene == scene)
                table.do_in(scene, line.but(seen_by=seats))
