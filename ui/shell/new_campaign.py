"""The page that asks for a new campaign's name."""

from collections.abc import Callable

from bosque import FileError
from bosque.campaign import CampaignGame
from bosque.model import Json
from bosque.plugins import find_game
from ui import theme
from ui.files.loading import listed_ids
from ui.translation import _
from ui.widgets import STRETCH, Button, Field, Item, Panel, Text, column, row

WIDTH, LONGEST_TITLE = 520, 80


def new_campaign(title: str) -> Json:
    """The scenario of the first game that has one to give."""
    for game_id in listed_ids():
        try:
            game = find_game(game_id)
        except FileError:  # The page of new games tells of a broken plugin.
            continue
        if isinstance(game, CampaignGame) and (scenario := game.new_campaign(title)):
            return scenario
    raise FileError(_("No installed game has campaigns to start."))


class NewCampaignPage(Panel):
    def __init__(self, start: Callable[[str], object], back: Item) -> None:
        self.items, self._start = [back], start
        self.name = Field("campaign_name", _("The stolen horn"), submit=self._begin)
        self.name.keeps_focus = True
        self.name.setAccessibleName(_("The campaign's name"))
        self.name.setMaxLength(LONGEST_TITLE)
        self.name.setFont(theme.font(20, serif=True))
        self.name.setFixedHeight(theme.px(44))
        self._missing = Text("", theme.HARM_TEXT)
        how = _(
            "Next you get a code for the players to scan, and each makes their elf on their own "
            "phone. The game in play is saved, and stays under Recent."
        )
        go_on = Item("start_campaign", _("Start the campaign"), self._begin, look="primary")
        card = Panel(
            column(
                Text(_("New campaign"), face=theme.font(28, serif=True)),
                Text(_("What is it called? You can change the name later."), wrap=True),
                self.name,
                self._missing,
                Text(how, theme.DIM, wrap=True),
                row(Button(back), STRETCH, Button(go_on)),
                gap=12,
                margins=24,
            ),
            theme.PANEL,
            12,
        )
        card.setFixedWidth(theme.px(WIDTH))
        super().__init__(column(STRETCH, row(STRETCH, card, STRETCH), STRETCH), theme.GROUND)

    def _begin(self) -> None:
        if title := self.name.text().strip():
            self._start(title)
        else:
            self._missing.say(_("Give it a name first."), theme.HARM_TEXT)
            self.name.setFocus()
