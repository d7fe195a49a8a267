"""The chronicle, with a box for the GM's own lines."""

from rules.espiritu import actions
from ui.chronicle import Chronicle
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Button, Field, Item, Panel, column, row


class ChroniclePage(Panel):
    def __init__(self, session: Session) -> None:
        self._session, self._is_secret = session, False
        self.chronicle = Chronicle(session.table)
        self.line = Field(
            "narrate", _("Write a line in it"), submit=self._narrate, keeps_focus=True
        )
        self.line.setMaxLength(actions.LONGEST_LINE)
        self._secret = Button(self._secret_item())
        foot = row((self.line, 1), self._secret, gap=4, margins=(10, 0, 6, 5))
        super().__init__(column((self.chronicle, 1), foot, gap=4))

    def _secret_item(self) -> Item:
        tip = _("For the GM alone")
        return Item(
            "narrate.secret", _("Secret"), self._flip, on=self._is_secret, tip=tip, look="chip"
        )

    def _flip(self) -> None:
        self._is_secret = not self._is_secret
        self._secret.present(self._secret_item())

    def _narrate(self) -> None:
        text = self.line.text().strip()
        if text and self._session.do(actions.Narrate(text=text, secret=self._is_secret)):
            self.line.clear()
