"""The frame's commands, as items for its menu, its top bar, the keys and the palette."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from textwrap import shorten

from PySide6.QtWidgets import QWidget

from bosque import Example, Seat, Table
from ui import theme
from ui.files.game_files import GameFiles
from ui.phones.gathering import GatheringPage
from ui.phones.invitation import InvitationPage
from ui.phones.items import matters
from ui.phones.phones import Phones
from ui.players.menu import players_item
from ui.players.window import PlayersWindow
from ui.screen import Screen
from ui.shell.about import AboutPage
from ui.shell.forum import Forum
from ui.shell.manual import ManualPage
from ui.shell.new_campaign import NewCampaignPage
from ui.shell.new_game import NewGamePage
from ui.shell.notices import Toast
from ui.shell.pages import Pages
from ui.shell.preferences import Preferences
from ui.shell.shortcuts import ShortcutsPage
from ui.translation import _, ngettext
from ui.widgets import SEPARATOR, Item
from ui.widgets.item import flattened

REDO_KEYS = ("Ctrl+Y", "Ctrl+Shift+Z")


def _aside(words: str) -> str:
    return f"({shorten(words, 60, placeholder='…')})" if words else ""


@dataclass(frozen=True, kw_only=True)
class Menus:
    """It is made again with each screen, and its items each time that they are asked for."""

    window: QWidget
    screen: Screen
    files: GameFiles
    pages: Pages
    players: PlayersWindow
    phones: Phones
    toast: Toast
    preferences: Preferences
    open_menu: Callable[[], object]
    open_palette: Callable[[], object]

    def main_items(self) -> list[Item]:
        restart = self.screen.restart
        return [
            Item("new", _("New…"), self._show_new_game_page, "file-outline", ("Ctrl+N",)),
            self._new_campaign_item(),
            *self.files.menu_items(),
            self.invite_item(),
            Forum(self.files.session, self.window).item(),
            SEPARATOR,
            *self.history_items(),
            self._discarded_item(),
            Item("restart", self.screen.restart_name(), restart, "restart", ("Ctrl+R",)),
            SEPARATOR,
            *self.screen.menu_items(),
            SEPARATOR,
            Item("palette", _("Find a command…"), self.open_palette, "magnify", ("Ctrl+K",)),
            Item("help", _("Help"), self._show_manual, "help-circle-outline", ("Shift+F1",)),
            Item("shortcuts", _("Shortcuts"), self._show_shortcuts, "keyboard-outline", ("F1",)),
            *self.screen.folding_items(),
            *self.preferences.items(),
            Item("about", _("About Bosque"), self._show_about, "information-outline"),
            Item("quit", _("Quit"), self.window.close, "exit-to-app", ("Ctrl+Q",)),
        ]

    def _frame_items(self) -> list[Item]:
        menu = Item("menu", _("Menu"), self.open_menu, keys=("F10",))
        return [*self.main_items(), self.players_item(), menu]

    def frame_key_items(self) -> Iterator[Item]:
        yield from (frame := self._frame_items())
        yield from flattened(frame)

    def key_items(self) -> Iterator[Item]:
        """The likeliest first: the later ones are made only if those don't have the key."""
        yield from self.toast.offers
        yield from self.screen.key_items()
        yield from self.history_items()
        yield from self._phone_items()
        yield from self.frame_key_items()

    def palette_items(self) -> list[Item]:
        """What is pressing comes first."""
        warned = [self.save_elsewhere_item()] if self.files.watchdog.unsaved else []
        offered = self.files.trouble_items() if self.files.trouble else []
        pressing = [*self.toast.offers, *warned, *offered, *self._phone_items()]
        return [*pressing, *self.screen.key_items(), *self._frame_items()]

    # The game and its file

    def save_elsewhere_item(self) -> Item:
        return Item("save_elsewhere", _("Save elsewhere…"), self.files.save_elsewhere)

    def saved_item(self) -> Item:
        if self.files.watchdog.unsaved:
            mend = self.files.save_elsewhere
            return Item("saved", _("Not saved"), mend, "alert", colour=theme.HARM, look="flat")
        tip = _("Every step is saved in {path}", path=self.files.table.autosave.path)
        say = partial(self.toast.inform, tip)
        return Item("saved", _("Saved"), say, "check", tip=tip, colour=theme.GOOD, look="flat")

    def history_items(self) -> tuple[Item, Item]:
        table, screen = self.files.table, self.screen
        undo = Item("undo", _("Undo"), screen.undo, "undo", ("Ctrl+Z",))
        redo = Item("redo", _("Redo"), screen.redo, "redo", REDO_KEYS)
        return screen.history_items(
            replace(undo, enabled=table.can_undo, detail=_aside(table.step_in_words())),
            replace(redo, enabled=table.can_redo, detail=_aside(table.step_in_words(undone=True))),
        )

    def _discarded_item(self) -> Item:
        runs = [
            Item(
                f"discarded.{n}",
                shorten(run.words, 70, placeholder="…") or _("A change"),
                partial(
                    self.files.session.attempt,
                    partial(self.files.table.discarded.bring_back, run.id),
                ),
                detail=ngettext("({n} step)", "({n} steps)", run.steps),
            )
            for n, run in enumerate(self.files.table.discarded.runs())
        ]
        text = _("Bring back undone steps")
        return Item("discarded", text, icon="source-branch", enabled=bool(runs), menu=runs.copy)

    # The players

    def players_item(self) -> Item:
        has_board = bool(self.screen.board)
        return players_item(
            self.players, self.files.session, has_board, self.invite_item(), self._see_as_item()
        )

    def _see_as_item(self) -> Item:
        def seats() -> list[Item]:
            return [
                Item(f"see_as.{each.id}", each.name, partial(self._see_as, each.id))
                for each in self.files.table.seating.sitters()
            ] or [Item("see_as.nobody", _("Nobody has a seat"), enabled=False)]

        return Item("see_as", _("See as…"), icon="eye-outline", menu=seats)

    def _see_as(self, seat: Seat) -> None:
        from ui.players.see_as import SeeAsPage  # A phone's page would slow every start.

        self.pages.cover_with(SeeAsPage(self.files.session, seat, self.pages.back_item()))

    def invite_item(self) -> Item:
        return Item("invite", _("Invite players…"), self.invite, "qrcode", ("Ctrl+J",))

    def invite(self, seat: str | None = None) -> None:
        """With a seat, the page opens on that seat's own code."""
        if host := self.phones.start():
            self.phones.do(host.lobby.open_or_close, True)
            more_seats, back = self.screen.seat_items, self.pages.back_item()
            person = next((key for key, each in host.seats.items() if each.seat == seat), None)
            self.pages.cover_with(
                InvitationPage(self.phones, self.players, more_seats, back, person)
            )

    def gather(self, is_inviting: bool) -> None:
        if make := self.screen.gathering_page:
            self.pages.cover_with(page := make(self.phones, self.players, self.pages.back_item()))
            if is_inviting:
                page.invite()

    def _phone_items(self) -> list[Item]:
        return [item for matter in matters(self.phones) for item in matter.answers]

    # Pages over the game

    def _show_shortcuts(self) -> None:
        everywhere = {_("Everywhere"): [*flattened(self._frame_items()), *self._phone_items()]}
        self.pages.cover_with(
            ShortcutsPage({**self.screen.key_help(), **everywhere}, self.pages.back_item())
        )

    def _show_manual(self) -> None:
        name = self.screen.help_page()
        if isinstance(self.pages.cover, InvitationPage):
            name = "phones"
        elif isinstance(self.pages.cover, GatheringPage | NewCampaignPage):
            name = "making-elves"
        self.pages.cover_with(ManualPage(name, self.pages.back_item()))

    def _show_about(self) -> None:
        self.pages.cover_with(AboutPage(self.pages.back_item()))

    def _show_new_game_page(self) -> None:
        page = NewGamePage(self._start, self._new_campaign_item(), self.pages.back_item())
        self.pages.cover_with(page)

    def _new_campaign_item(self) -> Item:
        text, keys = _("New campaign…"), ("Ctrl+Shift+N",)
        return Item("new_campaign", text, self._ask_for_a_name, "account-group-outline", keys)

    def _ask_for_a_name(self) -> None:
        self.pages.cover_with(page := NewCampaignPage(self._start_campaign, self.pages.back_item()))
        page.name.setFocus()

    def _start_campaign(self, make: Callable[[], Table]) -> None:
        if self.files.start(make):
            self.files.session.gathering.emit(True)

    def _start(self, example: Example) -> None:
        self.files.start(partial(Table.new, example.scenario))
