"""The latest recap, to read out when the next evening starts."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QUrl

from rules.espiritu.writing.notebook import notebook_of
from rules.espiritu.writing.recap import last_recap
from ui import theme
from ui.espiritu.campaign.time import Time
from ui.espiritu.forms import chip
from ui.espiritu.notebook.page import Reader
from ui.espiritu.notebook.sharing import sharing_item, showing_item
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import column
from ui.widgets.form import Form
from ui.widgets.layout import restyle

#: Large headings would take most of its few lines.
HEADING, SMALL_HEADING = re.compile(r"^#{1,3} ", re.MULTILINE), "#### "


class LastEvening(Form):
    def __init__(
        self,
        session: Session,
        time: Time,
        read: Callable[[str], object],
        write: Callable[[str], object],
    ) -> None:
        """`read` and `write` open a page of the notebook."""
        super().__init__(column(margins=(16, 12, 14, 12)), theme.PANEL, 11)
        self._session, self._time, self._read, self._write = session, time, read, write

    def refresh(self) -> None:
        session, notebook = self._session, notebook_of(self._session.table)
        key = last_recap(session.table.viewpoint.campaign())
        note = notebook.note(key) if key else None
        with self.redrawn():
            if note is None:
                nothing = _(
                    "No recap yet. Bosque drafts one from what the players saw in an evening."
                )
                self.prose(nothing, size=theme.BODY)
                self.space()
                self.chips([self._time.recapping()])
                return
            text = HEADING.sub(SMALL_HEADING, notebook.as_markdown(note))
            self.place("recap", self._make_reader, stretch=1).present(text)
            foot = self.row(gap=4)
            foot.text(note.title, theme.DIM, theme.font(theme.SMALL), stretch=1)
            foot.button(chip("recap.edit", _("Write"), partial(self._write, note.key), "pencil"))
            foot.button(replace(sharing_item(session, note), id="recap.share"))
            foot.button(replace(showing_item(session, note), id="recap.show"))

    def _make_reader(self) -> Reader:
        reader = Reader(self._session.handouts.picture, theme.font(15, serif=True))
        reader.setObjectName("recap")
        reader.anchorClicked.connect(self._follow)
        reader.setMinimumHeight(theme.px(60))
        restyle(reader, look="bare")
        return reader

    def _follow(self, link: QUrl) -> None:
        if link.scheme() == "note" and (note := notebook_of(self._session.table).at(link.path())):
            self._read(note.key)
