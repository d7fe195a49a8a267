"""A line under the top bar while phones are served: who is there, and what waits."""

from collections.abc import Callable
from dataclasses import replace

from ui import theme
from ui.phones import items
from ui.phones.phones import Phones
from ui.translation import _
from ui.widgets import SEPARATOR, Item, row
from ui.widgets.form import Form


class PhoneBar(Form):
    """Its height never changes, so nothing moves under the GM's hand."""

    def __init__(self, phones: Phones, invite: Callable[[], Item]) -> None:
        super().__init__(row(margins=(14, 0, 10, 0)), theme.PANEL)
        self._phones, self._invite = phones, invite
        self.setFixedHeight(theme.px(32))
        phones.changed.connect(self.present)

    def present(self) -> None:
        phones, host = self._phones, self._phones.host
        self.setVisible(host is not None)
        if host is None:
            return
        matter = next(items.matters(phones), None)
        held = [hosted for hosted in host.seats.values() if hosted.key.is_taken]
        away = ", ".join(hosted.sitter.name for hosted in held if not hosted.is_connected)
        with self.redrawn():
            text = host.why_closed or (matter.text if matter else "")
            self.text(text, theme.ACCENT).setObjectName("phone_news")
            for item in matter.answers if matter else ():
                self.button(replace(item, look="chip"))
            self.space()
            if away:
                self.text(_("Away: {names}", names=away), theme.HARM_TEXT)
            connected = sum(hosted.is_connected for hosted in held)
            count = _("Phones: {n} of {seats}", n=connected, seats=len(host.seats))
            self.button(Item("phones", count, icon="cellphone", look="flat", menu=self._menu), 28)

    def _menu(self) -> list[Item]:
        host = self._phones.host
        return [self._invite(), SEPARATOR, *items.switches(self._phones, host)] if host else []
