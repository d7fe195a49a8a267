"""Who is in the campaign, and where each one's sheet is."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from bosque import RuleError
from bosque.campaign import Campaign
from bosque.words.text import fold, suggestion
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.campaign_state import CampaignState
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

ElvenCampaign = Campaign[State, CampaignState]


class Person(NamedTuple):
    """A character or any other fighter, with the scene in which their sheet is stored."""

    sheet: Sheet
    key: int
    scene: int
    status: Literal["present", "off stage", "removed"]

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def stands_in(self) -> int | None:
        return self.scene if self.status == "present" else None


def stored_in(campaign: ElvenCampaign, scene: int) -> Iterator[Person]:
    state = campaign.stored(scene)
    for fighter in state.fighters.values():
        yield Person(fighter, state.fighter_keys[fighter.id], scene, "present")
    yield from _away_from(state, scene)


def _away_from(state: State, scene: int) -> Iterator[Person]:
    for away in state.away:
        yield Person(away.sheet, away.key, scene, "removed" if away.is_removed else "off stage")


def character(campaign: ElvenCampaign, id: str) -> Person | None:
    """None also for one whose making has been undone, or who is no longer kept."""
    home = campaign.state.characters.get(id)
    if home is None:
        return None
    state = campaign.stored(home.scene)
    present = state.fighters.get(id)
    if present and state.fighter_keys[id] == home.key and present.is_in_the_cast:
        return Person(present, home.key, home.scene, "present")
    alike = (each for each in _away_from(state, home.scene) if each.key == home.key)
    return next((each for each in alike if each.id == id and each.sheet.is_in_the_cast), None)


def of_this_scene(campaign: ElvenCampaign, id: str) -> Person | None:
    return next((each for each in stored_in(campaign, campaign.here) if each.id == id), None)


def nobody_called(campaign: ElvenCampaign, id: str) -> RuleError:
    known = [*campaign.stored(campaign.here).fighters, *(each.id for each in cast(campaign))]
    return RuleError(_("There is no fighter “{id}”.", id=id) + suggestion(id, known))


def person(campaign: ElvenCampaign, id: str) -> Person:
    """Whoever stands in this scene under that id, or else the character. Raises RuleError."""
    here = of_this_scene(campaign, id)
    found = here if here and here.status == "present" else character(campaign, id)
    if found is None:
        raise nobody_called(campaign, id)
    return found


def cast(campaign: ElvenCampaign) -> list[Person]:
    """The characters but for the removed, in the order in which they joined."""
    found = (character(campaign, id) for id in campaign.state.characters)
    return [each for each in found if each and each.status != "removed"]


def players(campaign: ElvenCampaign) -> list[Person]:
    return [each for each in cast(campaign) if each.sheet.player]


def checked_seats(campaign: ElvenCampaign, ids: Sequence[str]) -> tuple[str, ...]:
    """Raises RuleError for an id that has never been a character's."""
    for id in ids:
        if id not in campaign.state.characters:
            seats = (who.id for who in players(campaign))
            raise RuleError(_("There is no seat “{seat}”.", seat=id) + suggestion(id, seats))
    return tuple(dict.fromkeys(ids))


def namesakes(campaign: ElvenCampaign, name: str) -> list[Person]:
    """A name with no letter in it, such as "?", is only like itself."""
    wanted = fold(name) or name
    return [each for each in cast(campaign) if (fold(each.name) or each.name) == wanted]


def removed(campaign: ElvenCampaign) -> list[Person]:
    """Those who can be brought back, whether or not they were of the cast."""
    everyone = (each for scene in campaign.scenes for each in stored_in(campaign, scene))
    return [each for each in everyone if each.status == "removed"]


def party(state: State) -> list[Fighter]:
    return [fighter for fighter in state.fighters.values() if fighter.player]


def living_party(state: State) -> list[Fighter]:
    return [elf for elf in party(state) if elf.fate != "dead"]


def scene_name(campaign: ElvenCampaign, scene: int) -> str:
    return campaign.stored(scene).title or _("Scene {n}", n=scene + 1)


def whereabouts(campaign: ElvenCampaign, who: Person) -> str:
    if who.status == "present":
        return scene_name(campaign, who.scene)
    return _("Removed") if who.status == "removed" else _("Off stage")


def has_been_entered(campaign: ElvenCampaign, scene: int) -> bool:
    return any(arrival.is_a_players for arrival in campaign.stored(scene).arrivals)


def is_open(campaign: ElvenCampaign, scene: int) -> bool:
    """A scene is closed to the players until one of them is sent there, or the GM shows it."""
    return campaign.was_shown(scene) or has_been_entered(campaign, scene)


class CampaignAction(SceneAction):
    """It reaches beyond one scene's state, so only a table can play it."""

    needs_no_scene = True

    def play(self, play: Play) -> None:
        raise RuleError(_("That takes a whole campaign, and not one scene."))

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        """Its rule. Raises RuleError to refuse it."""
        raise NotImplementedError
