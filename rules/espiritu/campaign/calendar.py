"""The story's date (W-35), and the real evenings on which it is played (W-34)."""

from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import ElvenCampaign
from rules.espiritu.model.house_rules import DAY, HOUR
from rules.espiritu.translation import N_, _

SEASONS = (N_("spring"), N_("summer"), N_("autumn"), N_("winter"))
#: A campaign begins at this hour of the first day of spring.
DAWN = 6 * HOUR


def minutes_gone(campaign: ElvenCampaign) -> int:
    """The latest scene's, so that two halves of a party can spend the same days."""
    return max(campaign.stored(scene).minutes for scene in campaign.scenes)


def date_in_words(campaign: ElvenCampaign) -> str:
    days, minute = divmod(DAWN + minutes_gone(campaign), DAY)
    seasons, day = divmod(days, campaign.state.house.days_a_season)
    year, season = divmod(seasons, len(SEASONS))
    return _(
        "Day {day} of {season}, year {year}, {time}",
        day=day + 1,
        season=_(SEASONS[season]),
        year=year + 1,
        time=f"{minute // HOUR}:{minute % HOUR:02}",
    )


def evening_under_way(campaign: ElvenCampaign) -> Evening | None:
    return next((each for each in campaign.state.evenings[-1:] if each.ended is None), None)
