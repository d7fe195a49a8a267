"""The top bar's button for the players' window. It says when they don't see what the GM does."""

from functools import partial
from pathlib import Path

from bosque import Seat
from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from ui import theme
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.players.window import PlayersWindow
from ui.session import Session
from ui.translation import _
from ui.widgets import SEPARATOR, Item


def players_item(
    players: PlayersWindow, session: Session, enabled: bool, invite: Item, see_as: Item
) -> Item:
    table = session.table
    text, icon, tip = _("Players"), "monitor", ""
    if players.is_waiting:
        text, icon, tip = _("No TV"), "monitor-off", _("The players' window waits for its screen.")
    elif players.handout is not None or session.handouts:
        text, icon, tip = (
            _("Handout"),
            "image",
            _("You are showing the players a picture or a page."),
        )
    elif players.frozen:
        text, icon, tip = _("Frozen"), "snowflake", _("The players' window keeps its picture.")
    elif players.isVisible() and table.scene != table.scene_in_play:
        scene = table.game.name(table.state_in(table.scene_in_play))
        text, icon = _("Elsewhere"), "monitor-lock"
        tip = _("The players still see “{scene}”.", scene=scene)
    menu = partial(_menu, players, session, invite, see_as)
    colour = theme.SIDES[0] if tip else ""
    return Item(
        "players", text, icon=icon, enabled=enabled, tip=tip, look="flat", colour=colour, menu=menu
    )


def _menu(players: PlayersWindow, session: Session, invite: Item, see_as: Item) -> list[Item]:
    table = session.table
    each = [
        Item(f"handout.{seat.id}", seat.name, partial(_ask_for_handout, players, session, seat.id))
        for seat in table.seating.sitters()
    ]
    return [
        invite,
        see_as,
        SEPARATOR,
        Item(
            "show_players",
            _("Show the players' window"),
            players.toggle,
            keys=("F5",),
            on=players.isVisible() or players.is_waiting,
        ),
        Item(
            "full_screen",
            _("Let it fill its screen"),
            players.toggle_full_screen,
            keys=("F11",),
            on=players.isFullScreen(),
            enabled=players.isVisible(),
        ),
        Item(
            "freeze_players",
            _("Freeze it while you prepare"),
            players.toggle_frozen,
            keys=("F6",),
            on=players.frozen,
        ),
        Item(
            "bring_players",
            _("Show the players this scene"),
            partial(session.attempt, table.bring_players),
            keys=("F7",),
            enabled=table.scene != table.scene_in_play,
        ),
        SEPARATOR,
        Item("handout", _("Show them a picture…"), partial(_ask_for_handout, players, session)),
        Item(
            "private_handout", _("Show a picture to one player"), enabled=bool(each), menu=each.copy
        ),
        Item(
            "end_handout",
            _("Put the handouts away"),
            partial(_put_away, players, session),
            keys=("F4",),
            enabled=players.handout is not None or bool(session.handouts),
        ),
    ]


def _put_away(players: PlayersWindow, session: Session) -> None:
    session.handouts.put_away()
    players.hand_out(None)
    session.handed_out.emit()


def _ask_for_handout(players: PlayersWindow, session: Session, seat: Seat = None) -> None:
    def show(path: Path) -> None:
        with naming(path):
            session.handouts.show_picture(images.fit_to_store(read_bytes(path))[0], seat)
        session.handed_out.emit()

    kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
    if path := ask_to_open(players.gm, _("Show them a picture…"), kinds):
        session.attempt(partial(show, path))
