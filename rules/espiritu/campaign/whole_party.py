"""Steps that are for the whole party, wherever each of them is."""

from collections import Counter
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from bosque.model import AS_TYPED
from rules.espiritu.campaign.calendar import (
    evening_under_way,
    keeps_time,
    minutes_gone,
    minutes_here,
)
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Milestone, Sheet
from rules.espiritu.model.campaign_state import Evening
from rules.espiritu.model.cast import (
    CampaignAction,
    ElvenCampaign,
    Person,
    is_open,
    person,
    players,
)
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State
from rules.espiritu.moves.story.advance import milestone_for
from rules.espiritu.moves.story.refresh import Refresh
from rules.espiritu.scene.recovery import at_ease
from rules.espiritu.translation import N_, _


def _by_scene(people: list[Person]) -> dict[int, list[Person]]:
    found: dict[int, list[Person]] = {}
    for who in people:
        found.setdefault(who.scene, []).append(who)
    return found


def _grant_to(people: list[Person], milestone: Milestone, play: Play) -> None:
    for who in people:
        play.state = play.state.changing_anyone(who.id, granted=(*who.sheet.granted, milestone))
        play.say(f"granted_{milestone}", at_ease(who.sheet).but(zone=None))


def _refresh(people: list[Person], play: Play) -> None:
    Refresh().play(play)
    for who in people:
        play.state = play.state.changing_anyone(who.id, fate_points=refresh_of(who.sheet))


class Grant(CampaignAction):
    type: Literal["grant"] = "grant"
    milestone: Milestone
    #: Every player's character in the campaign, unless given.
    fighters: tuple[FighterId, ...] | None = None

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        """W-36. It waits for one who is off stage."""
        if self.fighters is None:
            granted = [who for who in players(campaign) if who.sheet.fate != "dead"]
        else:
            granted = [person(campaign, id) for id in dict.fromkeys(self.fighters)]
        if not granted:
            raise RuleError(_("There is no living elf to grant it to."))
        for who in granted:
            if who.sheet.fate == "dead":
                raise RuleError(_("{name} is dead.", name=who.name))
        for scene, people in _by_scene(granted).items():
            play_in(campaign, scene, partial(_grant_to, people, self.milestone))
        campaign.keeps_rolls_open = True


class NoteEvening(CampaignAction):
    type: Literal["note_evening"] = "note_evening"
    evening: Evening

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        """W-34: an evening starts with the refresh."""
        evening, here = self.evening, campaign.here
        others = (each for each in campaign.state.evenings if each.number != evening.number)
        in_order = sorted((*others, evening), key=lambda each: each.number)
        campaign.state = campaign.state.but(evenings=tuple(in_order))
        event = "evening_starts" if evening.ended is None else "evening_ends"
        play_in(
            campaign, here, lambda play: play.say(event, value=evening.number, name=evening.date)
        )
        if evening.ended is None:
            living = (who for who in players(campaign) if who.sheet.fate != "dead")
            short = [who for who in living if who.sheet.fate_points < refresh_of(who.sheet)]
            by_scene = _by_scene(short)
            for scene in dict.fromkeys([here, *by_scene]):
                play_in(campaign, scene, partial(_refresh, by_scene.get(scene, [])))


class PassTime(CampaignAction):
    type: Literal["pass_time"] = "pass_time"
    minutes: Annotated[int, Field(ge=-(10**8), le=10**8), AS_TYPED]

    name_for_undo = N_("The change of date")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        """W-35: it is no rest, so it heals nothing.

        The date is the latest scene's, so going back turns back every scene that is later.
        """
        here, date = campaign.here, minutes_gone(campaign)
        if not keeps_time(campaign, here):
            raise RuleError(
                _("This scene is only being prepared. Pass the time where the party is.")
            )
        if self.minutes >= 0:
            minutes = minutes_here(campaign) + self.minutes
            campaign.change(here, campaign.stored(here).but(minutes=minutes))
            return
        if date == 0:
            raise RuleError(_("The campaign has only just begun, so the date can't go back."))
        minutes = max(date + self.minutes, 0)
        for scene in campaign.scenes:
            state = campaign.stored(scene)
            if state.minutes > minutes or scene == here:
                campaign.change(scene, state.but(minutes=min(state.minutes, minutes)))


def _steps_so_far(campaign: ElvenCampaign) -> dict[str, int]:
    """What is prepared in a closed scene belongs to the evening on which that opens."""
    opened = (n for n in campaign.scenes if is_open(campaign, n))
    return {str(n): place for n in opened if (place := campaign.last_place(n))}


def starting(campaign: ElvenCampaign, date: str) -> NoteEvening:
    if evening_under_way(campaign):
        raise RuleError(_("An evening is under way. End it first."))
    number = 1 + max((each.number for each in campaign.state.evenings), default=0)
    evening = Evening(number=number, date=date, began=_steps_so_far(campaign))
    return NoteEvening(evening=evening)


def ending(campaign: ElvenCampaign) -> NoteEvening:
    if not (evening := evening_under_way(campaign)):
        raise RuleError(_("No evening is under way."))
    return NoteEvening(evening=evening.but(ended=_steps_so_far(campaign)))


def check_can_pick(campaign: ElvenCampaign, id: str) -> None:
    who = person(campaign, id)
    if who.status == "off stage":
        raise RuleError(_("{name} is off stage, and picks once back in a scene.", name=who.name))


def grant_again(play: Play, now: State) -> None:
    """An amended roll is played from before it, without the milestones granted and spent since."""

    def sheets(state: State) -> dict[str, Sheet]:
        return {each.sheet.id: each.sheet for each in state.away} | state.fighters

    present = sheets(now)
    for id, sheet in sheets(play.state).items():
        latest = present.get(id, sheet)
        grown = latest.growth[len(sheet.growth) :]
        spent = [milestone_for(each.kind) for each in grown]
        for milestone in (Counter([*latest.granted, *spent]) - Counter(sheet.granted)).elements():
            play.state = play.state.changing_anyone(id, granted=latest.granted)
            play.say(f"granted_{milestone}", at_ease(sheet).but(zone=None))
        for growth in grown:
            gains = {"skills": latest.skills, "stunts": latest.stunts, "aspects": latest.aspects}
            play.state = play.state.changing_anyone(
                id, growth=latest.growth, granted=latest.granted, **gains
            )
            play.say("grows", at_ease(sheet).but(zone=None), growth=growth, secret=not sheet.player)
