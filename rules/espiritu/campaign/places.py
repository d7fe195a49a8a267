"""A prepared scene holds places for the cast, and no copies of their sheets."""

from functools import partial
from typing import Literal

from bosque import RuleError
from bosque.model import LONGEST_PROSE, Id, Name
from maps.model import ZoneId
from rules.espiritu.campaign.storing import play_in
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Condition, Sheet, fields_of, sheet_of
from rules.espiritu.model.cast import (
    CampaignAction,
    ElvenCampaign,
    Person,
    character,
    nobody_called,
)
from rules.espiritu.model.groups import followers
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Place, State
from rules.espiritu.scene.line_up import entry_zone, usual_sides
from rules.espiritu.scene.roster import joined, take_off
from rules.espiritu.translation import N_, _
from rules.espiritu.writing import notes

#: What a sheet says of its part in one scene, of how it stands, or of its story so far.
_NOT_WHO_THEY_ARE = {
    *Condition.model_fields,
    *notes.NO_NOTES,
    *("id", "name", "side", "player", "kept", "own_dice", "shared", "granted", "growth"),
}


def awaited(campaign: ElvenCampaign, scene: int) -> list[tuple[Person, Place]]:
    places = campaign.stored(scene).places
    found = ((character(campaign, id), place) for id, place in places.items())
    return [(who, place) for who, place in found if who and who.status != "removed"]


def place_of(state: State, fighter: Fighter) -> Place:
    """Where a fighter stood before play, with what the scene says of them."""
    opening = state.opening or state.prepared
    at_first = opening.fighters[fighter.id] if opening else fighter
    return Place(
        name=fighter.name,
        side=fighter.side,
        zone=at_first.zone,
        hidden=at_first.hidden,
        reserve=at_first.reserve,
        aspects=tuple(a for a in state.aspects if a.fighter == fighter.id and a.lasting),
        followers=tuple(group.id for group in followers(state, fighter)),
        aim=state.aim if state.aim and state.aim.fighter == fighter.id else None,
    )


def at_their_place(state: State, sheet: Sheet, place: Place) -> State:
    zone = place.zone if state.map.has(place.zone) else entry_zone(state, place.side)
    at_it = sheet.but(side=place.side, zone=zone, hidden=place.hidden, reserve=place.reserve)
    state = joined(state, at_it)
    for id in place.followers:
        if id in state.fighters and not state.fighters[id].leader:
            state = state.changing(id, leader=sheet.id)
    return state.but(
        aspects=(*state.aspects, *(aspect.but(fighter=sheet.id) for aspect in place.aspects)),
        aim=state.aim or (place.aim and place.aim.but(fighter=sheet.id)),
    )


def _abilities(sheet: Sheet) -> dict[str, object]:
    sheet = sheet.but(mount=sheet.mount and sheet.mount.but(sheet=None))
    return {k: v for k, v in fields_of(Sheet, sheet).items() if k not in _NOT_WHO_THEY_ARE}


def holds_something_of_its_own(stand_in: Sheet, real: Sheet) -> bool:
    """A blank sheet doesn't, and nor does one that only lacks the character's wounds and notes."""
    blank = Sheet(id=real.id, name=real.name, side=real.side)
    wounds = {taken.name for taken in real.consequences.values()}
    return (
        _abilities(stand_in) not in (_abilities(real), _abilities(blank))
        or any(taken.name not in wounds for taken in stand_in.consequences.values())
        or stand_in.notes not in ("", real.notes)
        or stand_in.own_notes not in ("", real.own_notes)
    )


def make_a_place(campaign: ElvenCampaign, play: Play, fighter_id: str, who: Person) -> None:
    """The stand-in's sheet goes to the removed, unless nothing would be lost without it."""
    fighter, key = play.state.fighter(fighter_id), play.state.fighter_keys[fighter_id]
    stand_in = notes.sheet_with_notes(campaign, fighter, key)
    real = notes.sheet_with_notes(campaign, who.sheet, who.key)
    differs = holds_something_of_its_own(stand_in, real)
    is_a_rival = differs and bool(stand_in.skills) and _abilities(stand_in) != _abilities(real)
    place = place_of(play.state, fighter).but(name=who.name, other_sheet=key if is_a_rival else 0)
    without = take_off(play.state, fighter)
    play.state = without.but(
        places=without.places | {who.id: place},
        away=without.away if differs else play.state.away,
    )
    if not stand_in.skills:
        notes.write_down_sheet(campaign, real.but(notes=_both(real.notes, stand_in.notes)), who.key)


def _both(own: str, other: str) -> str:
    """If one page can't hold the two, the other note stays on its sheet among the removed."""
    if other in own:
        return own
    both = other if own in other else f"{own}\n\n{other}"
    return both if len(both) <= LONGEST_PROSE else own


def _someone_to_await(campaign: ElvenCampaign, id: str) -> Person:
    who = character(campaign, id)
    if who is None or who.status == "removed":
        raise nobody_called(campaign, id)
    if who.stands_in == campaign.here:
        raise RuleError(_("{name} is already here.", name=who.name))
    return who


def _place_for(campaign: ElvenCampaign, id: str) -> Place:
    place = campaign.stored(campaign.here).places.get(id)
    if place is None:
        raise RuleError(_("Nobody with the id “{id}” is awaited here.", id=id))
    return place


def other_sheet(state: State, place: Place) -> Sheet | None:
    """The sheet that a scenario gave for this place, while the GM is yet to choose."""
    return next((each.sheet for each in state.away if each.key == place.other_sheet), None)


def _take_the_sheet(who: Person, other: Sheet, play: Play) -> None:
    """They stay where they are, and keep their wounds."""
    changes = _abilities(other) | {"consequences": other.consequences | who.sheet.consequences}
    if not who.sheet.skills:
        changes["fate_points"] = other.fate_points
    if other.mount and who.sheet.mount:
        changes["mount"] = other.mount.but(sheet=who.sheet.mount.sheet)
    play.state = play.state.changing_anyone(who.id, **changes)


def _add_notes(campaign: ElvenCampaign, who: Person, other: Sheet) -> None:
    own = notes.sheet_with_notes(campaign, who.sheet, who.key)
    filled = own.but(
        notes=_both(own.notes, other.notes), own_notes=_both(own.own_notes, other.own_notes)
    )
    if not own.notes:
        filled = filled.but(notes_shared=other.notes_shared)
    notes.write_down_sheet(campaign, filled, who.key)


class SetPlace(CampaignAction):
    """A character is awaited in this scene. What is left out stays as it is."""

    type: Literal["set_place"] = "set_place"
    character: Id
    zone: ZoneId | None = None
    side: Name | None = None
    hidden: bool | None = None

    name_for_undo = N_("A change to who is awaited")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who, state = _someone_to_await(campaign, self.character), campaign.stored(campaign.here)
        side = usual_sides(state)[0] if who.sheet.player else who.sheet.side
        place = state.places.get(who.id) or Place(name=who.name, side=side)
        zone = state.map.zone(self.zone).id if self.zone else place.zone
        place = place.but(
            side=self.side or place.side,
            zone=zone or entry_zone(state, self.side or place.side),
            hidden=place.hidden if self.hidden is None else self.hidden,
        )
        campaign.change(campaign.here, state.but(places=state.places | {who.id: place}))


class RemovePlace(CampaignAction):
    type: Literal["remove_place"] = "remove_place"
    character: Id

    name_for_undo = N_("A change to who is awaited")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        _place_for(campaign, self.character)
        state = campaign.stored(campaign.here)
        others = {id: place for id, place in state.places.items() if id != self.character}
        campaign.change(campaign.here, state.but(places=others))


class StandIn(CampaignAction):
    """A fighter of this scene becomes the place of a character."""

    type: Literal["stand_in"] = "stand_in"
    fighter: FighterId
    character: Id

    name_for_undo = N_("A change to who is awaited")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        who = _someone_to_await(campaign, self.character)
        rule = partial(make_a_place, campaign, fighter_id=self.fighter, who=who)
        play_in(campaign, campaign.here, rule)


class ChooseSheet(CampaignAction):
    """Between a character's own sheet, and the one that this scene was written with."""

    type: Literal["choose_sheet"] = "choose_sheet"
    character: Id
    use: Literal["cast", "scene"]

    name_for_undo = N_("The choice between two sheets")

    def play_in_campaign(self, campaign: ElvenCampaign) -> None:
        """The sheet that isn't chosen is among the removed, so either choice loses nothing."""
        state, place = campaign.stored(campaign.here), _place_for(campaign, self.character)
        who, other = _someone_to_await(campaign, self.character), other_sheet(state, place)
        if other is None:
            raise RuleError(_("This scene has no other sheet for {name}.", name=who.name))
        state = state.but(places=state.places | {who.id: place.but(other_sheet=0)})
        if self.use == "cast":
            campaign.change(campaign.here, state)
            return
        old = sheet_of(who.sheet).but(id=other.id, player=other.player, kept=other.kept)
        away = tuple(a.but(sheet=old) if a.key == place.other_sheet else a for a in state.away)
        campaign.change(campaign.here, state.but(away=away))
        play_in(campaign, who.scene, partial(_take_the_sheet, who, other))
        _add_notes(campaign, who, notes.sheet_with_notes(campaign, other, place.other_sheet))
