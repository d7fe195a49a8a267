"""Sending people to another scene or off stage, and bringing back those who were removed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from bosque import RuleError
from bosque.model import Id
from rules.espiritu.campaign.journey import Journey
from rules.espiritu.campaign.places import awaited
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.model.campaign_state import Count
from rules.espiritu.model.cast import (
    CampaignAction,
    ElvenCampaign,
    Person,
    character,
    is_open,
    nobody_called,
    of_this_scene,
    party,
    players,
    scene_name,
    stored_in,
)
from rules.espiritu.model.play import AgainstTheRules
from rules.espiritu.model.state import MOST_FIGHTERS
from rules.espiritu.scene.companions import check_is_no_companion
from rules.espiritu.scene.recovery import stays_out
from rules.espiritu.translation import N_, _


def usual_travellers(campaign: ElvenCampaign, to: int | None) -> list[Person]:
    """The party of this scene, and whoever is awaited. The dead, captured and fled stay behind.

    An elf who has left that scene for another isn't fetched back along with the rest. A foe who
    fled does turn up where they are awaited.
    """
    here = (each for each in stored_in(campaign, campaign.here) if each.status == "present")
    elves = [each for each in here if each.sheet.player and not stays_out(each.sheet)]
    if to is None:
        return elves

    def comes(who: Person) -> bool:
        if not who.sheet.player:
            return who.sheet.fate not in ("dead", "captured")
        has_parted_from_them = elves and who.id in campaign.stored(to).departed
        return not (stays_out(who.sheet) or has_parted_from_them)

    return _distinct([*elves, *(who for who, _place in awaited(campaign, to) if comes(who))])


def _without_those_in_play_elsewhere(campaign: ElvenCampaign, going: list[Person]) -> list[Person]:
    """A foe or a friend isn't taken from a scene in which an elf plays on."""
    keys = {who.key for who in going}
    played_on = {
        who.scene
        for who in players(campaign)
        if who.status == "present" and who.key not in keys and not stays_out(who.sheet)
        if is_open(campaign, who.scene)
    }
    return [who for who in going if who.sheet.player or who.stands_in not in played_on]


def going_with_the_party(campaign: ElvenCampaign, to: int) -> list[Person]:
    """`usual_travellers`, but for elves who play on in a third scene, and whoever is with them."""
    usual = usual_travellers(campaign, to)
    if not any(who.sheet.player and who.scene == campaign.here for who in usual):
        raise RuleError(_("Nobody here is a player's, so there is no party to move."))
    going = [
        who
        for who in usual
        if who.scene == campaign.here or not (who.sheet.player and is_open(campaign, who.scene))
    ]
    return _without_those_in_play_elsewhere(campaign, going)


def where_they_went(campaign: ElvenCampaign, before: Sequence[Person], scene: int) -> int | None:
    """The scene that now holds the elves who stood in this one, if none who can play is left."""
    were_there = {who.id for who in before if who.stands_in == scene}
    able = [who for who in players(campaign) if not stays_out(who.sheet)]
    if any(who.stands_in == scene and who.id in were_there for who in able):
        return None
    return next((who.stands_in for who in able if who.id in were_there), None)


def friends_left_behind(campaign: ElvenCampaign, to: int) -> list[Person]:
    """Those on the party's side who would stay here if it went."""
    state = campaign.stored(campaign.here)
    going = {each.key for each in _with_their_mounts(campaign, usual_travellers(campaign, to))}
    own_sides = {elf.side for elf in party(state)}
    return [
        each
        for each in stored_in(campaign, campaign.here)
        if each.status == "present" and each.key not in going and each.sheet.side in own_sides
        if not (each.sheet.is_a_players or each.sheet.reserve or stays_out(each.sheet))
    ]


def _distinct(people: Sequence[Person]) -> list[Person]:
    return list({each.key: each for each in people}.values())


def _asked_for(campaign: ElvenCampaign, action: Send) -> Iterator[Person]:
    if action.characters is None:
        usual = usual_travellers(campaign, action.to)
        if not (usual or action.others):
            raise RuleError(_("Nobody here is a player's, so there is no party to move."))
        yield from usual
    for id in action.characters or ():
        if not (who := character(campaign, id) or of_this_scene(campaign, id)):
            raise nobody_called(campaign, id)
        yield who
    for id in action.others:
        if not (who := of_this_scene(campaign, id)):
            raise nobody_called(campaign, id)
        yield who


def _but_for_companions(campaign: ElvenCampaign, asked: list[Person]) -> list[Person]:
    """W-41: one turns up wherever its elf does, and can't be sent anywhere alone."""
    ids = {who.id for who in asked}
    for who in asked:
        if who.sheet.companion_of not in ids:
            check_is_no_companion(campaign.stored(who.scene), who.sheet)
    return [who for who in asked if not who.sheet.companion_of]


def _mount_of(campaign: ElvenCampaign, rider: Person) -> Person | None:
    state, stored = campaign.stored(rider.scene), stored_in(campaign, rider.scene)
    if rider.status == "present":
        id = rider.sheet.mount and rider.sheet.mount.sheet
        return next((each for each in stored if each.id == id and each.status == "present"), None)
    keys = {each.key for each in state.away if each.rider == rider.key}
    return next((each for each in stored if each.key in keys), None)


def _with_their_mounts(campaign: ElvenCampaign, riders: Sequence[Person]) -> list[Person]:
    mounts = filter(None, (_mount_of(campaign, rider) for rider in riders))
    return _distinct([*riders, *(each for each in mounts if not stays_out(each.sheet))])


def _check_they_can_go(campaign: ElvenCampaign, going: list[Person], action: Send) -> None:
    for who in going:
        if who.sheet.fate == "dead" and who.status != "removed" and action.to is not None:
            raise RuleError(_("{name} is dead.", name=who.name))
        state = campaign.stored(who.scene)
        hit = state.pending
        own = {who.id, *(f.id for f in state.fighters.values() if f.companion_of == who.id)}
        is_in_it = (
            hit and who.status == "present" and not own.isdisjoint((hit.target, hit.attacker))
        )
        if hit and is_in_it and not action.force:
            name = state.fighter(hit.target).name
            raise AgainstTheRules(_("{name} must first absorb the hit, or concede.", name=name))
        must_resist = who.status == "present" and any(t.target in own for t in state.threats)
        if must_resist and not action.force:
            raise AgainstTheRules(_("{name} must first resist.", name=who.name))


def travel(campaign: ElvenCampaign, people: Sequence[Person], to: int | None) -> None:
    """Their mounts go with them."""
    going = _with_their_mounts(campaign, _distinct(people))
    mounts = ((who, _mount_of(campaign, who)) for who in going)
    journey = Journey(campaign, going, to, {mount.key: who for who, mount in mounts if mount})
    for scene in dict.fromkeys(each.scene for each in going):
        play_in(campaign, scene, partial(journey.depart, scene))
    if to is not None and going:
        play_in(campaign, to, partial(journey.arrive, to))


class Send(CampaignAction):
    """To a scene or, with null, off stage. It also brings back one who was removed."""

    type: Literal["send"] = "send"
    to: Count | None
    #: Unless given, the players' characters of this scene, and whoever is awaited where they go.
    characters: Annotated[tuple[Id, ...], Field(max_length=MOST_FIGHTERS)] | None = None
    #: Any other fighters of this scene who go too.
    others: Annotated[tuple[Id, ...], Field(max_length=MOST_FIGHTERS)] = ()

    name_for_undo = N_("A move between scenes")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        to = self.to
        if to is not None and to not in campaign.scenes:
            raise RuleError(_("There is no scene {number}.", number=to))
        if to is not None and campaign.record.scenes[to].put_away:
            name = scene_name(campaign, to)
            raise RuleError(_("“{scene}” has been put away. Bring it back first.", scene=name))
        asked = _but_for_companions(campaign, list(_asked_for(campaign, self)))
        moving = [each for each in asked if each.status == "removed" or each.stands_in != to]
        _check_they_can_go(campaign, _with_their_mounts(campaign, moving), self)
        travel(campaign, moving, to)
