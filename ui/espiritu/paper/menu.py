"""The ways to print from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.cast import players
from rules.espiritu.writing.for_players import all_handouts, as_handout
from rules.espiritu.writing.notebook import Note
from ui.espiritu.campaign.adventures import Adventures
from ui.espiritu.paper import printouts
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_save, save
from ui.session import Session
from ui.widgets import Item

ICON = "printer-outline"


def _window() -> QWidget:
    return QApplication.activeWindow() or QApplication.topLevelWidgets()[0]


def _print(session: Session, name: str, write: Callable[[Path], object]) -> None:
    if path := ask_to_save(_window(), _("Print to PDF"), "PDF", ".pdf", name):
        save(session, path, partial(write, path))


def print_sheets(session: Session, sheets: Sequence[Sheet]) -> None:
    name = sheets[0].name if len(sheets) == 1 else _("Party")
    _print(session, name, partial(printouts.write_sheets, session.table, sheets))


def print_cards(session: Session, foes: Sequence[Sheet]) -> None:
    name = foes[0].name if len(foes) == 1 else _("Foes")
    _print(session, name, partial(printouts.write_cards, session.table, foes))


def printing_a_note(session: Session, note: Note) -> Item:
    """It needn't be shared yet, since a handout is printed before the evening."""

    def write(path: Path) -> None:
        handout = as_handout(session.table.viewpoint.campaign(), note.key, note.title)
        printouts.write_handouts(session.table, [handout], path)

    return Item(
        "note.print", _("Print as a handout"), partial(_print, session, note.title, write), ICON
    )


def printing(session: Session) -> Item:
    return Item("print", _("Print"), icon=ICON, menu=partial(_all_that_prints, session))


def _all_that_prints(session: Session) -> list[Item]:
    table = session.table
    campaign = table.viewpoint.campaign()
    party = [who.sheet for who in players(campaign)]
    here, everywhere = (
        printouts.foes_in(table, n) for n in ([table.scene], campaign.listed_scenes)
    )
    handouts = partial(printouts.write_every_handout, table)
    ways = {
        "print.sheets": (_("The party's sheets…"), partial(print_sheets, session, party), party),
        "print.foes": (
            _("This scene's foes, as cards…"),
            partial(print_cards, session, here),
            here,
        ),
        "print.all_foes": (
            _("Every scene's foes, as cards…"),
            partial(print_cards, session, everywhere),
            everywhere,
        ),
        "print.handouts": (
            _("The shared pages, as handouts…"),
            partial(_print, session, _("Handouts"), handouts),
            all_handouts(campaign),
        ),
    }
    items = [Item(id, text, run, enabled=bool(what)) for id, (text, run, what) in ways.items()]
    return [*items, Adventures(session, _window()).printing()]
