"""The story view: no rounds, and everyone who is present."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from rules.espiritu.campaign.calendar import date_in_words
from rules.espiritu.model.aspects import aspects_of
from rules.espiritu.moves.story.call_for_rolls import CallForRolls
from rules.espiritu.moves.story.set_story import change_of_pace
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.forms import FormPage, chip
from ui.espiritu.story import results
from ui.espiritu.story.cards import Cards, columns_in
from ui.espiritu.story.setting import Setting, picture_item
from ui.espiritu.translation import _
from ui.widgets import Item
from ui.widgets.form import Form


class CardsPage(FormPage):
    """As many cards go side by side as there is room for."""

    def __init__(self, describe: Callable[[Form], object]) -> None:
        super().__init__(describe, gap=8)
        self.columns = 1
        self.setContentsMargins(0, theme.px(6), 0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        was, self.columns = self.columns, columns_in(self.width())
        if was != self.columns:
            self.refresh()


class StoryPage(CardsPage):
    def __init__(self, turn: Turn, cards: Cards, onward: Callable[[], list[Item]]) -> None:
        """`onward` gives the ways to another scene."""
        super().__init__(self._describe_scene)
        self._turn, self._session, self._cards, self._onward = turn, turn.session, cards, onward
        #: The scene that it last showed, and whether that was as the end of a fight.
        self._subject: tuple[int, bool] | None = None

    def refresh(self) -> None:
        """Another scene is read from the top."""
        was = self._subject
        self._subject = self._session.table.scene, self._turn.state.aftermath is not None
        super().refresh()
        if was != self._subject:
            self._area.verticalScrollBar().setValue(0)

    def key_items(self) -> list[Item]:
        state = self._turn.state
        if self._turn.is_choosing:
            return []
        going_on = [results.going_on(self._session)] if state.aftermath else []
        return [*going_on, *self._fight()]

    def _fight(self) -> list[Item]:
        return self._turn.items([change_of_pace(self._turn.state)])

    def _describe_scene(self, form: Form) -> None:
        state = self._turn.state
        if state.aftermath:
            results.describe_aftermath(form.card("aftermath"), state.aftermath, self._session)
            return
        top = form.card("setting").row(gap=14)
        if state.picture or state.map.zones:
            top.place("setting", partial(Setting, self._session)).present(state)
        self._describe_setting(top.column(stretch=1))
        results.describe_party_roll(form, self._session)
        present = sorted(state.standing, key=lambda fighter: not fighter.player)
        self._cards.lay_out(form, present, self.columns)
        how = _("Click a skill to roll it, or an aspect to compel it.")
        form.prose(how if present else _("Nobody is here yet. Add them on the left."))

    def _describe_setting(self, form: Form) -> None:
        state, do = self._turn.state, self._session.do
        form.title(self._session.table.name, 24)
        form.prose(date_in_words(self._session.table.viewpoint.campaign()))
        for aspect in aspects_of(state, None):
            text = f"{aspect.name} ({_('hidden')})" if aspect.hidden else aspect.name
            form.prose(text, theme.DIM if aspect.hidden else theme.ACCENT, 15)
        form.space()
        withdraw = chip("withdraw", _("Withdraw the call"), partial(do, CallForRolls()))
        commands = [*self._fight(), *self._onward(), picture_item(self._session, self)]
        form.chips([*commands, withdraw] if state.calls else commands)
