"""What one `send` does to the scenes that are left, and to the one that is reached."""

from collections.abc import Mapping, Sequence

from bosque.words.text import fold
from rules.espiritu.campaign import identity
from rules.espiritu.campaign.places import at_their_place, place_of
from rules.espiritu.campaign.restarting import has_been_left, no_earlier_than, with_the_past_settled
from rules.espiritu.character.sheet import Sheet, sheet_of
from rules.espiritu.ground.props import with_brought_prop
from rules.espiritu.model.cast import ElvenCampaign, Person, is_open, party
from rules.espiritu.model.ground import Prop
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Arrival, Away, Place, State
from rules.espiritu.scene.aftermath import aftermath_of
from rules.espiritu.scene.line_up import entry_zone
from rules.espiritu.scene.recovery import after_scene, at_ease, stays_out
from rules.espiritu.scene.roster import take_off


def on_the_road(who: Person) -> Sheet:
    """As the end of their scene leaves them (EB-37). One who was removed is just as they were."""
    sheet = who.sheet
    if who.status != "removed":
        sheet = after_scene(at_ease(sheet))
        if sheet.fate != "dead":
            sheet = sheet.but(out=False, fate=None, has_conceded=False, terms="", minion_stress=0)
    return sheet_of(sheet).but(leader=None)


def way_in(state: State) -> str | None:
    """The map's first start, or else its first zone that isn't hidden."""
    zones = sorted(state.map.zones, key=lambda zone: zone.hidden)
    return next(iter([*state.map.starts, *(zone.id for zone in zones)]), None)


class Journey:
    def __init__(
        self,
        campaign: ElvenCampaign,
        going: Sequence[Person],
        to: int | None,
        riders: Mapping[int, Person],
    ) -> None:
        """`riders` has the rider of each mount that goes, by the mount's key."""
        self._campaign, self._going, self._to, self._riders = campaign, going, to, riders
        self._before = {who.scene: campaign.stored(who.scene) for who in going}
        self._was_open = {scene: is_open(campaign, scene) for scene in self._before}
        self._party_leaves = self._scene_that_the_party_leaves()
        self._was_left = to is not None and has_been_left(campaign, campaign.stored(to))

    def _scene_that_the_party_leaves(self) -> int | None:
        """None unless the elves who go are all that could leave one scene."""
        elves = [who for who in self._going if who.sheet.player]
        scenes = {who.stands_in for who in elves}
        if len(scenes) != 1 or (scene := scenes.pop()) is None:
            return None
        able = {elf.id for elf in party(self._before[scene]) if not stays_out(elf)}
        return scene if able <= {who.id for who in elves} else None

    def _left_at(self, who: Person) -> int:
        """The place of the step with which they left their scene."""
        earlier = (each.left_at for each in self._before[who.scene].away if each.key == who.key)
        return next(earlier, self._campaign.next_place(who.scene))

    def _goes_with_the_party(self, who: Person) -> bool:
        rider = self._riders.get(who.key)
        return self._party_leaves is not None and (rider or who).sheet.player

    def _carried_by(self, who: Person) -> list[Prop]:
        """G-12: it goes with them to another scene. Whoever goes off stage drops theirs."""
        props = self._before[who.scene].props if who.status == "present" else ()
        return [prop for prop in props if prop.carrier == who.id]

    # Leaving

    def depart(self, scene: int, play: Play) -> None:
        before = state = play.state
        leaving = [who for who in self._going if who.scene == scene]
        present = [who for who in leaving if who.status == "present"]
        self._say_who_leaves(scene, play, present)
        for who in present:
            state = take_off(state, state.fighter(who.id))
        if self._to is not None:
            taken = [prop for who in present for prop in self._carried_by(who)]
            state = state.but(props=tuple(prop for prop in state.props if prop not in taken))
        keys = {who.key for who in leaving}
        away = [each for each in state.away if each.key not in keys]
        if self._to is None:
            away += map(self._off_stage, leaving)
        of_the_cast = (before.fighter(who.id) for who in present if who.sheet.is_in_the_cast)
        places = {fighter.id: place_of(before, fighter) for fighter in of_the_cast}
        state = state.but(away=tuple(away), departed=state.departed | places)
        if state.prepared is None:
            state = state.but(places=state.places | places)
        if state.begun and scene == self._party_leaves:
            state = state.but(aftermath=aftermath_of(before))
        play.state = state

    def _off_stage(self, who: Person) -> Away:
        rider = self._riders.get(who.key)
        return Away(
            sheet=on_the_road(who),
            key=who.key,
            is_removed=False,
            rider=rider.key if rider else 0,
            left_at=self._left_at(who),
        )

    def _say_who_leaves(self, scene: int, play: Play, leaving: Sequence[Person]) -> None:
        if self._to is not None and scene == self._party_leaves:
            play.say("party_leaves", name=self._campaign.stored(self._to).title)
            leaving = [who for who in leaving if not self._goes_with_the_party(who)]
        for who in leaving:
            # The players never saw one who leaves while the scene is closed.
            play.say("leaves", play.state.fighter(who.id), secret=not self._was_open[scene])

    # Arriving

    def arrive(self, scene: int, play: Play) -> None:
        arrivals = [self._arrival(scene, who) for who in self._going if who.sheet.is_in_the_cast]
        if any(who.sheet.player for who in self._going) and self._was_left:
            play.state = with_the_past_settled(play.state)
        play.state = no_earlier_than(play.state, max(s.minutes for s in self._before.values()))
        self._remove_stand_ins_for_mounts(play)
        ids = self._make_room(play)
        for who in sorted(self._going, key=lambda each: each.key in self._riders):
            sheet = on_the_road(who).but(id=ids[who.key])
            if sheet.mount:
                sheet = sheet.but(mount=sheet.mount.but(sheet=self._mount_id(scene, who, ids)))
            state = at_their_place(play.state, sheet, self._place(scene, play.state, who, ids))
            play.state = state.but(fighter_keys=state.fighter_keys | {sheet.id: who.key})
            for prop in self._carried_by(who):
                play.state = with_brought_prop(play.state, prop.but(carrier=sheet.id))
        state, came = play.state, {arrival.character for arrival in arrivals}
        play.state = state.but(
            places={id: place for id, place in state.places.items() if id not in came},
            departed={id: place for id, place in state.departed.items() if id not in came},
            arrivals=(*state.arrivals, *arrivals),
            aftermath=None if state.begun else state.aftermath,
        )
        self._say_who_arrives(play, ids)

    def _arrival(self, scene: int, who: Person) -> Arrival:
        campaign = self._campaign
        has_been_here = who.scene == scene or who.id in campaign.stored(scene).departed
        return Arrival(
            character=who.id,
            key=identity.new_key(campaign),
            is_a_players=who.sheet.player,
            after=campaign.last_place(scene) if has_been_here else 0,
            came_at=campaign.next_place(scene),
            came_from=who.scene if self._was_open[who.scene] else None,
            left_at=self._left_at(who),
        )

    def _remove_stand_ins_for_mounts(self, play: Play) -> None:
        """A scene that awaits a rider may have been prepared with a copy of their mount."""
        for mount in (who for who in self._going if who.key in self._riders):
            place = play.state.places.get(self._riders[mount.key].id)
            copies = (
                fighter
                for fighter in play.state.fighters.values()
                if place and (fighter.side, fold(fighter.name)) == (place.side, fold(mount.name))
            )
            if (copy := next(copies, None)) and not copy.is_in_the_cast:
                play.state = take_off(play.state, copy)

    def _make_room(self, play: Play) -> dict[int, str]:
        """Each one's id here, by their key. Only a character is sure to keep theirs."""
        ids = {who.key: who.id for who in self._going if who.sheet.is_in_the_cast}
        for id in ids.values():
            if id in play.state.fighters:
                free = identity.free_id(self._campaign, play.state, id)
                play.state = identity.renamed(play.state, id, free)
        for who in (each for each in self._going if each.key not in ids):
            is_taken = who.id in play.state.fighters or who.id in ids.values()
            free = identity.free_id(self._campaign, play.state, who.id, *ids.values())
            ids[who.key] = free if is_taken else who.id
        return ids

    def _mount_id(self, scene: int, rider: Person, ids: Mapping[int, str]) -> str | None:
        for key, who in self._riders.items():
            if who.key == rider.key and key in ids:
                return ids[key]
        # One who is restored to their own scene finds their mount still there.
        is_restored = rider.status == "removed" and rider.scene == scene
        return rider.sheet.mount.sheet if is_restored and rider.sheet.mount else None

    def _place(self, scene: int, state: State, who: Person, ids: Mapping[int, str]) -> Place:
        sheet, is_of_the_cast = who.sheet, who.sheet.is_in_the_cast
        if is_of_the_cast and who.id in state.places:
            return state.places[who.id]
        place = Place(name=sheet.name, side=sheet.side)
        if is_of_the_cast and who.id in state.departed:
            place = place.but(aspects=state.departed[who.id].aspects)
        if who.status == "removed" and who.scene == scene:
            return place.but(zone=sheet.zone, hidden=sheet.hidden, reserve=sheet.reserve)
        if rider := self._riders.get(who.key):
            beside = state.fighter(ids[rider.key])
            return place.but(side=beside.side, zone=beside.zone, reserve=beside.reserve)
        if sheet.player or sheet.side in {
            each.sheet.side for each in self._going if each.sheet.player
        }:
            elves = party(state)
            return place.but(side=elves[0].side if elves else sheet.side, zone=way_in(state))
        return place.but(zone=entry_zone(state, sheet.side), hidden=sheet.hidden)

    def _say_who_arrives(self, play: Play, ids: Mapping[int, str]) -> None:
        source, coming = self._party_leaves, self._going
        if source is not None and self._was_open[source]:
            play.say("party_arrives", name=self._before[source].title)
            coming = [who for who in coming if not self._goes_with_the_party(who)]
        for who in coming:
            # Before play begins the GM may yet hide them.
            is_secret = not (who.sheet.player or play.state.begun)
            play.say("joins", play.state.fighter(ids[who.key]), secret=is_secret)
