"""The top bar's button for the players' window. It says when they don't see what the GM does."""

from functools import partial
from pathlib import Path

from bosque.formats.files import naming, read_bytes
from ui import theme
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.players.window import PlayersWindow
from ui.session import Session
from ui.translation import _
from ui.widgets import SEPARATOR, Item


def players_item(players: PlayersWindow, session: Session, enabled: bool, invite: Item) -> Item:
    table = session.table
    text, icon, tip = _("Players"), "monitor", ""
    if players.is_waiting:
        text, icon, tip = _("No TV"), "monitor-off", _("The players' window waits for its screen.")
    elif players.handout is not None:
        text, icon, tip = _("Handout"), "image", _("The players see a picture, and not the game.")
    elif players.frozen:
        text, icon, tip = _("Frozen"), "snowflake", _("The players' window keeps its picture.")
    elif players.isVisible() and table.scene != table.scene_in_play:
        scene = table.game.name(table.state_in(table.scene_in_play))
        text, icon = _("Elsewhere"), "monitor-lock"
        tip = _("The players still see “{scene}”.", scene=scene)
    menu = partial(_menu, players, session, invite)
    colour = theme.SIDES[0] if tip else ""
    return Item(
        "players", text, icon=icon, enabled=enabled, tip=tip, look="flat", colour=colour, menu=menu
    )


def _menu(players: PlayersWindow, session: Session, invite: Item) -> list[Item]:
    table = session.table
    return [
        invite,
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
            "end_handout",
            _("Put the picture away"),
            partial(players.hand_out, None),
            keys=("F4",),
            enabled=players.handout is not None,
        ),
    ]


def _ask_for_handout(players: PlayersWindow, session: Session) -> None:
    def show(path: Path) -> None:
        with naming(path):
            players.hand_out(images.fit_to_store(read_bytes(path))[1])

    kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
    if path := ask_to_open(players.gm, _("Show them a picture…"), kinds):
        session.attempt(partial(show, path))
