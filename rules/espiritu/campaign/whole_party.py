"""Steps that are for the whole party, wherever each of them is."""

from functools import partial

from bosque import RuleError
from rules.espiritu import actions
from rules.espiritu.campaign.calendar import keeps_time, minutes_gone, minutes_here
from rules.espiritu.campaign.cast import ElvenCampaign, Person, person, players
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.character.sheet import Milestone, Sheet
from rules.espiritu.gm.ambush_and_compels import refresh, refresh_of
from rules.espiritu.harm.recovery import at_ease
from rules.espiritu.play import Play
from rules.espiritu.state import State
from rules.espiritu.translation import _


def _by_scene(people: list[Person]) -> dict[int, list[Person]]:
    found: dict[int, list[Person]] = {}
    for who in people:
        found.setdefault(who.scene, []).append(who)
    return found


def grant(campaign: ElvenCampaign, action: actions.Grant) -> None:
    """W-36. It waits for one who is off stage."""
    if action.fighters is None:
        granted = [who for who in players(campaign) if who.sheet.fate != "dead"]
    else:
        granted = [person(campaign, id) for id in dict.fromkeys(action.fighters)]
    if not granted:
        raise RuleError(_("There is no living elf to grant it to."))
    for who in granted:
        if who.sheet.fate == "dead":
            raise RuleError(_("{name} is dead.", name=who.name))
    for scene, people in _by_scene(granted).items():
        play_in(campaign, scene, partial(_grant_to, people, action.milestone))
    campaign.keeps_rolls_open = True


def check_can_pick(campaign: ElvenCampaign, id: str) -> None:
    who = person(campaign, id)
    if who.status == "off stage":
        raise RuleError(_("{name} is off stage, and picks once back in a scene.", name=who.name))


def grant_again(play: Play, now: State) -> None:
    """An amended roll is played from before it, which is without the milestones granted since."""

    def sheets(state: State) -> dict[str, Sheet]:
        return {each.sheet.id: each.sheet for each in state.away} | state.fighters

    present = sheets(now)
    for id, sheet in sheets(play.state).items():
        for milestone in present.get(id, sheet).granted[len(sheet.granted) :]:
            play.state = play.state.changing_anyone(id, granted=present[id].granted)
            play.say(f"granted_{milestone}", at_ease(sheet).but(zone=None))


def _grant_to(people: list[Person], milestone: Milestone, play: Play) -> None:
    for who in people:
        play.state = play.state.changing_anyone(who.id, granted=(*who.sheet.granted, milestone))
        play.say(f"granted_{milestone}", at_ease(who.sheet).but(zone=None))


def note_evening(campaign: ElvenCampaign, action: actions.NoteEvening) -> None:
    """W-34: an evening starts with the refresh."""
    evening, here = action.evening, campaign.here
    others = (each for each in campaign.state.evenings if each.number != evening.number)
    in_order = sorted((*others, evening), key=lambda each: each.number)
    campaign.state = campaign.state.but(evenings=tuple(in_order))
    event = "evening_starts" if evening.ended is None else "evening_ends"
    play_in(campaign, here, lambda play: play.say(event, value=evening.number, name=evening.date))
    if evening.ended is None:
        living = (who for who in players(campaign) if who.sheet.fate != "dead")
        short = [who for who in living if who.sheet.fate_points < refresh_of(who.sheet)]
        by_scene = _by_scene(short)
        for scene in dict.fromkeys([here, *by_scene]):
            play_in(campaign, scene, partial(_refresh, by_scene.get(scene, [])))


def _refresh(people: list[Person], play: Play) -> None:
    refresh(play, actions.Refresh())
    for who in people:
        play.state = play.state.changing_anyone(who.id, fate_points=refresh_of(who.sheet))


def pass_time(campaign: ElvenCampaign, action: actions.PassTime) -> None:
    """W-35: it is no rest, so it heals nothing.

    The date is the latest scene's, so going back turns back every scene that is later.
    """
    here, date = campaign.here, minutes_gone(campaign)
    if not keeps_time(campaign, here):
        raise RuleError(_("This scene is only being prepared. Pass the time where the party is."))
    if action.minutes >= 0:
        minutes = minutes_here(campaign) + action.minutes
        campaign.change(here, campaign.stored(here).but(minutes=minutes))
        return
    if date == 0:
        raise RuleError(_("The campaign has only just begun, so the date can't go back."))
    minutes = max(date + action.minutes, 0)
    for scene in campaign.scenes:
        state = campaign.stored(scene)
        if state.minutes > minutes or scene == here:
            campaign.change(scene, state.but(minutes=min(state.minutes, minutes)))
