"""An elf as it takes shape, with the GM's answers to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from bosque import Table
from rules.espiritu.campaign.newcomers import (
    AcceptElf,
    DropSeat,
    SendBack,
    where_they_join,
    why_unready,
)
from rules.espiritu.character.blanks import blanks_in_words
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.making.asking import has_a_namesake, step_name
from rules.espiritu.making.summary import beyond_the_usual, sections
from rules.espiritu.model.cast import character, scene_name
from rules.espiritu.model.newcomers import LONGEST_NOTE, Newcomer, newcomer
from rules.espiritu.views.token_faces import token_faces
from ui import theme
from ui.espiritu.sheet.portrait import portrait_of
from ui.espiritu.translation import _
from ui.map.render.emblems import emblem_image
from ui.session import Session
from ui.widgets import Item
from ui.widgets.asking import ask_for_words
from ui.widgets.form import Form


def accept(session: Session, seat: str) -> bool:
    scene = where_they_join(session.table.viewpoint.campaign())
    return session.attempt(partial(session.table.do_in, scene, AcceptElf(seat=seat)))


def accept_item(session: Session, who: Newcomer) -> Item:
    campaign, why = session.table.viewpoint.campaign(), why_unready(who)
    where = scene_name(campaign, where_they_join(campaign))
    return Item(
        f"accept.{who.seat}",
        _("Accept"),
        partial(accept, session, who.seat),
        enabled=not why,
        tip=why or _("{name} joins “{scene}”. Undo takes that back.", name=who.name, scene=where),
        look="primary" if who.is_handed_in else "button",
    )


def describe_face(form: Form, table: Table, sheet: Sheet, side: int) -> None:
    emblem, size = token_faces([sheet])[sheet.id].emblem, theme.px(side)

    def make() -> QLabel:
        ink = theme.qcolor(theme.SIDES[0]).name()
        image = portrait_of(table, sheet) or emblem_image(emblem, ink, 2 * size)
        label = QLabel(pixmap=QPixmap.fromImage(image), scaledContents=True)
        label.setFixedSize(size, size)
        return label

    form.place(("face", sheet.portrait or emblem), make)


def describe_so_far(card: Form, who: Newcomer, in_full: bool = False) -> None:
    """In full, each stunt has its sentence, and the blanks are left for the prompt to tell."""
    for step, rows in sections(who.choices):
        if step != "name":
            card.caption(step_name(step))
        if step == "skills":
            lines = [f"{rank}  {names}" for names, rank in rows]
        elif in_full and step != "aspects":
            lines = [": ".join(filter(None, row)) for row in rows]
        else:
            lines = [name for name, _about in rows]
        is_a_list = in_full or step in ("aspects", "skills")
        ink = theme.ACCENT if step == "aspects" else theme.TEXT
        card.prose(("\n" if is_a_list else ", ").join(lines), ink, theme.BODY)
    if not in_full and (left := blanks_in_words(who.sheet)):
        card.prose(_("Still blank: {blanks}.", blanks=left))
    card.prose(" ".join(beyond_the_usual(who.sheet)), theme.HARM_TEXT)


def _progress(who: Newcomer) -> tuple[str, str]:
    """In words, and their colour."""
    if who.is_handed_in:
        return _("Ready for you"), theme.GOOD
    if who.was_sent_back:
        return _("Sent back"), theme.ACCENT
    return _("At the step “{step}”", step=step_name(who.step)), theme.DIM


class NewcomerCards:
    def __init__(self, session: Session, open_steps: Callable[[str], object]) -> None:
        self._session, self._open_steps = session, open_steps

    def describe(self, card: Form, seat: str) -> None:
        campaign = self._session.table.viewpoint.campaign()
        if who := newcomer(campaign, seat):
            self._describe_newcomer(card, who)
        elif accepted := character(campaign, seat):
            self._describe_head(card, accepted.sheet, _("In the party"), theme.GOOD)
        else:
            card.prose(_("This seat has been taken away."))
        card.space()

    def _describe_head(self, card: Form, sheet: Sheet, progress: str, ink: str) -> Form:
        head = card.row("head", gap=10)
        describe_face(head, self._session.table, sheet, 48)
        names = head.column(gap=0, stretch=1)
        names.title(sheet.name)
        names.text(progress, ink, theme.font(12)).setObjectName(f"progress.{sheet.id}")
        return head

    def _describe_newcomer(self, card: Form, who: Newcomer) -> None:
        """The buttons are at the top, where a player's next choice doesn't move them."""
        progress, ink = _progress(who)
        said = " · ".join(filter(None, [progress, who.player]))
        head = self._describe_head(card, who.sheet, said, ink)
        drop = partial(self._session.do, DropSeat(seat=who.seat))
        tip = _("Take this seat away. You can bring it back.")
        head.button(Item(f"drop.{who.seat}", "", drop, "close", tip=tip, look="flat"))
        answers = card.row("answers", gap=4)
        for item in (accept_item(self._session, who), *self._other_answers(who)):
            answers.button(item, 30, stretch=1)
        if who.was_sent_back and who.note:
            card.prose(_("You said: {note}", note=who.note), theme.ACCENT)
        if has_a_namesake(self._session.table.viewpoint.campaign(), who):
            card.prose(_("Another elf has this name."), theme.HARM_TEXT)
        describe_so_far(card, who)

    def _other_answers(self, who: Newcomer) -> list[Item]:
        def send_back(note: str) -> None:
            self._session.do(SendBack(seat=who.seat, note=note))

        ask = partial(ask_for_words, _("What should change?"), send_back, longest=LONGEST_NOTE)
        return [
            Item(f"send_back.{who.seat}", _("Send back"), ask, enabled=who.is_handed_in),
            Item(f"steps.{who.seat}", _("Open"), partial(self._open_steps, who.seat)),
        ]
