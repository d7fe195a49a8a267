"""The calendar and the evenings of play."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QDate, Qt

from rules.espiritu.campaign import calendar
from rules.espiritu.campaign.whole_party import PassTime, ending, starting
from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import ElvenCampaign, scene_name
from rules.espiritu.model.house_rules import DAY, HOUR
from rules.espiritu.writing.recap import recap_title, write_recap
from ui.espiritu.forms import chip
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item


class Time:
    def __init__(self, session: Session, edit_page: Callable[[str], object]) -> None:
        self._session, self._table, self._edit_page = session, session.table, edit_page

    @property
    def _campaign(self) -> ElvenCampaign:
        return self._table.viewpoint.campaign()

    def in_words(self) -> str:
        evening = calendar.evening_under_way(self._campaign)
        return recap_title(evening) if evening else _("No evening is under way.")

    def _start(self) -> None:
        today = QDate.currentDate().toString(Qt.DateFormat.ISODate)
        self._session.attempt(lambda: self._table.do(starting(self._campaign, today)))

    def _end(self) -> None:
        if self._session.attempt(lambda: self._table.do(ending(self._campaign))):
            self._session.offered.emit(_("The evening is over."), [self._recap_of_the_last()])

    def _draft_recap(self, evening: Evening | None) -> None:
        pages: list[str] = []
        if self._session.attempt(lambda: pages.extend(write_recap(self._table, evening))):
            self._edit_page(pages[0])
            if len(pages) > 1:
                self._session.informed.emit(_("The recap takes {n} pages.", n=len(pages)))

    def _recap_of_the_last(self) -> Item:
        last = self._campaign.state.evenings[-1]
        return Item("recap_last", _("Draft a recap"), partial(self._draft_recap, last))

    def _recaps(self) -> list[Item]:
        return [
            Item(f"recap.{n}", recap_title(evening), partial(self._draft_recap, evening))
            for n, evening in enumerate([*reversed(self._campaign.state.evenings), None])
        ]

    def lag_in_words(self) -> str:
        """Why time that passes here leaves the date as it is. Empty if it doesn't."""
        campaign = self._campaign
        if (ahead := calendar.scene_ahead(campaign)) is None:
            return ""
        return _(
            "The date is that of “{scene}”, where more time has passed. Here: {date}.",
            scene=scene_name(campaign, ahead),
            date=calendar.date_in_words(campaign, calendar.minutes_here(campaign)),
        )

    def _pass(self, minutes: int) -> None:
        if self._session.do(PassTime(minutes=minutes)) and (lag := self.lag_in_words()):
            self._session.informed.emit(lag)

    def _spans(self) -> list[Item]:
        season = self._table.state.options.house.days_a_season * DAY
        spans = {
            HOUR: _("An hour"),
            6 * HOUR: _("Six hours"),
            DAY: _("A day"),
            7 * DAY: _("A week"),
            season: _("A season"),
            -HOUR: _("An hour back"),
            -DAY: _("A day back"),
        }
        return [
            Item(f"pass.{minutes}", text, partial(self._pass, minutes))
            for minutes, text in spans.items()
        ]

    def evening(self) -> Item:
        if calendar.evening_under_way(self._campaign):
            return chip("end_evening", _("End the evening"), self._end, "weather-sunset-up")
        return chip("start_evening", _("Start the evening"), self._start, "weather-night")

    def recapping(self) -> Item:
        return chip("recap", _("Draft a recap"), icon="script-text-outline", menu=self._recaps)

    def items(self) -> list[Item]:
        return [
            self.evening(),
            self.recapping(),
            chip("pass_time", _("Time passes, with no rest"), icon="calendar", menu=self._spans),
        ]
