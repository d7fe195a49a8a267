"""The story's date (W-35), and the real evenings on which it is played (W-34)."""

from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import ElvenCampaign, is_open, party, players
from rules.espiritu.model.house_rules import DAY, HOUR
from rules.espiritu.translation import N_, _

SEASONS = (N_("spring"), N_("summer"), N_("autumn"), N_("winter"))
#: A campaign begins at this hour of the first day of spring.
DAWN = 6 * HOUR


def keeps_time(campaign: ElvenCampaign, scene: int) -> bool:
    """No time passes in a scene that is only being prepared."""
    return is_open(campaign, scene) or bool(party(campaign.stored(scene)))


def minutes_gone(campaign: ElvenCampaign) -> int:
    """The latest scene's, so that two halves of a party can spend the same days."""
    scenes = (scene for scene in campaign.scenes if keeps_time(campaign, scene))
    return max((campaign.stored(scene).minutes for scene in scenes), default=0)


def scene_ahead(campaign: ElvenCampaign) -> int | None:
    """Where other elves have got furthest beyond those of this scene."""
    scenes = {
        who.scene
        for who in players(campaign)
        if who.status == "present" and who.sheet.fate != "dead"
    }
    if campaign.here not in scenes:
        return None
    latest = max([campaign.here, *sorted(scenes)], key=lambda n: campaign.stored(n).minutes)
    return None if latest == campaign.here else latest


def minutes_here(campaign: ElvenCampaign) -> int:
    """Time goes on from the date, unless this half of a party has the other to catch up with."""
    if scene_ahead(campaign) is None:
        return minutes_gone(campaign)
    return campaign.stored(campaign.here).minutes


def date_in_words(campaign: ElvenCampaign, minutes: int | None = None) -> str:
    days, minute = divmod(DAWN + (minutes_gone(campaign) if minutes is None else minutes), DAY)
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
