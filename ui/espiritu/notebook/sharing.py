"""Who may read a page, and holding it up for them."""

from collections.abc import Sequence
from functools import partial

from bosque import PLAYERS, Seat, Table
from rules.espiritu.model.cast import players
from rules.espiritu.writing.for_players import Readings
from rules.espiritu.writing.notebook import Note, notebook_of, share
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.handouts import Handout
from ui.session import Session
from ui.widgets import SEPARATOR, Item


def _handout(table: Table, key: str, seat: Seat) -> Handout | None:
    readings = Readings(table, seat)
    reading = readings.by_key.get(key)
    return Handout(reading.title, readings.as_markdown(reading)) if reading else None


def readers_in_words(table: Table, note: Note) -> str:
    names = [who.name for who in players(table.viewpoint.campaign()) if who.id in note.seen_by]
    if names:
        return names[0] if len(names) == 1 else _("For {n}", n=len(names))
    return _("Shared") if note.is_shared and not note.seen_by else _("Private")


def is_waiting_to_be_found(table: Table, note: Note) -> bool:
    """It is shared, but its subject is still hidden from all of its readers."""
    seats = note.seen_by or (PLAYERS,)
    is_due = note.has_readers and bool(note.text)
    return is_due and not any(_handout(table, note.key, seat) for seat in seats)


def sharing_item(session: Session, note: Note) -> Item:
    def share_with(everyone: bool, seats: Sequence[str] = ()) -> None:
        """It looks the page up afresh, since a click saves what was being written."""
        if now := notebook_of(session.table).note(note.key):
            session.attempt(partial(share, session.table, now, everyone, seats))

    def one_more_or_less(seat: str) -> None:
        share_with(False, sorted({*note.seen_by} ^ {seat}))

    is_for_all = note.is_shared and not note.seen_by
    menu = [
        Item("nobody", _("Nobody"), partial(share_with, False), on=not note.has_readers),
        Item("everyone", _("Every player"), partial(share_with, True), on=is_for_all),
        SEPARATOR,
        *(
            Item(
                f"seat.{who.id}",
                who.name,
                partial(one_more_or_less, who.id),
                on=who.id in note.seen_by,
            )
            for who in players(session.table.viewpoint.campaign())
        ),
    ]
    text, tip = readers_in_words(session.table, note), _("Who can read it")
    return chip("note.share", text, tip=tip, on=note.has_readers, menu=menu.copy)


def showing_item(session: Session, note: Note) -> Item:
    """It shares nothing, so one slip of the mouse gives nothing away."""
    show = partial(session.hand_out, partial(_handout, session.table, note.key))
    tip = _("Open it on its readers' phones and, if all may read it, on the TV")
    return chip(
        "note.show",
        _("Show"),
        show,
        "monitor",
        tip=tip if note.has_readers else _("Share it first"),
        enabled=note.has_readers,
    )
