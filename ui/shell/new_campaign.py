"""The page that asks for a new campaign's name, and what it starts with."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from bosque import Example, FileError, Table
from bosque.campaign import CampaignGame
from bosque.game import AnyGame
from bosque.plugins import find_game
from ui import theme
from ui.files.loading import listed_ids
from ui.translation import _
from ui.widgets import STRETCH, Field, Item, Panel, column, row
from ui.widgets.form import Form

WIDTH, LONGEST_TITLE = 560, 80


def _games_with_campaigns() -> Iterator[AnyGame]:
    for game_id in listed_ids():
        with suppress(FileError):  # The page of new games tells of a broken plugin.
            game = find_game(game_id)
            if isinstance(game, CampaignGame) and game.new_campaign(""):
                yield game


def _new_table(game: AnyGame, title: str, example: Example | None) -> Table:
    """An example gives its scenes, and none of its ready characters."""
    assert isinstance(game, CampaignGame)
    adventure = Table.new(example.scenario).adventure() if example else None
    scenario = game.new_campaign(title, adventure)
    assert scenario
    return Table.new(scenario)


class NewCampaignPage(Panel):
    def __init__(self, start: Callable[[Callable[[], Table]], object], back: Item) -> None:
        self._card = Form(column(gap=12, margins=24), theme.PANEL, 12)
        self._card.setFixedWidth(theme.px(WIDTH))
        super().__init__(column(STRETCH, row(STRETCH, self._card, STRETCH), STRETCH), theme.GROUND)
        go_on = _("Start the campaign")
        self.items = [back, Item("start", go_on, self._begin, keys=("Return",), look="primary")]
        self._start, self._game = start, next(_games_with_campaigns())
        self._examples = [each for each in self._game.examples() if each.featured]
        self._example: Example | None = None
        self._lacks_a_name = False
        self.name = Field("campaign_name", _("The campaign's name"), submit=self._begin)
        self.name.keeps_focus = True
        self.name.setMaxLength(LONGEST_TITLE)
        self.name.setFont(theme.font(20, serif=True))
        self.name.setFixedHeight(theme.px(44))
        self._present()

    def _present(self) -> None:
        card, (back, go_on) = self._card, self.items
        with card.redrawn():
            card.title(_("New campaign"), 28)
            if self._lacks_a_name:
                card.text(_("Give it a name first."), theme.HARM_TEXT)
            else:
                card.text(_("What is it called? You can change the name later."))
            card.place("name", lambda: self.name)
            ready = (
                self._way_to_start(f"scenes.{n}", _("The scenes of “{title}”", title=x.title), x)
                for n, x in enumerate(self._examples)
            )
            ways = card.row("ways")
            for item in (self._way_to_start("empty", _("An empty scene"), None), *ready):
                ways.button(item, stretch=1)
            how = _(
                "Next you get a code for the players to scan, and each makes their elf on their "
                "own phone. The game in play is saved, and stays under Recent."
            )
            card.prose(how, size=theme.BODY)
            buttons = card.row("buttons")
            buttons.button(back)
            buttons.space()
            buttons.button(go_on)

    def _way_to_start(self, id: str, text: str, example: Example | None) -> Item:
        pick, about = partial(self._pick, example), example.blurb if example else ""
        return Item(f"start_with.{id}", text, pick, on=example is self._example, tip=about)

    def _pick(self, example: Example | None) -> None:
        self._example = example
        if example and not self.name.text().strip():
            self.name.setText(example.title)
        self._present()

    def _begin(self) -> None:
        if title := self.name.text().strip():
            self._start(partial(_new_table, self._game, title, self._example))
            return
        self._lacks_a_name = True
        self._present()
        self.name.setFocus()
