"""A bridge falls, or a link is cut (G-10)."""

from typing import Literal

from bosque import RuleError
from maps.edits import Edited
from maps.model import ZoneId
from rules.espiritu.combat.order import turn_order
from rules.espiritu.ground.falls import enter, fall_strength, threat_of_a_fall
from rules.espiritu.ground.hazards import with_threats
from rules.espiritu.ground.wrecks import (
    with_the_link_cut,
    with_the_wreck,
    without_the_zone,
    wreck_of,
)
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.ground import Clock, Wreck
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_concealed, is_covered
from rules.espiritu.scene.map_changes import on_the_edited_map
from rules.espiritu.translation import N_, _

SENTENCES = {
    "collapses": Sentence(N_("{zone} falls"), "heading"),
    "collapses_with": Sentence(N_("{zone} falls, with {names}"), "heading"),
    "falls_too": Sentence(N_("{who} falls too"), "harm", plural=N_("{who} fall too")),
    "link_cut": Sentence(N_("The way between {zone} and {name} is cut"), "heading"),
    "link_cut_from": Sentence(N_("A way out of {zone} is cut"), "heading"),
    "named_link_cut": Sentence(N_("“{name}” is cut"), "heading"),
}


class Collapse(SceneAction):
    type: Literal["collapse"] = "collapse"
    zone: ZoneId

    begins_play = True

    def play(self, play: Play) -> None:
        before, zone = play.state, play.state.map.zone(self.zone)
        if zone.over is None:
            raise RuleError(_("{zone} lies over no zone, so it can't collapse.", zone=zone.label))
        fallers = [f for f in turn_order(before) if f.zone == zone.id and f.in_play]
        names = tuple(f.name for f in fallers if not is_concealed(before, f))
        play.say("collapses_with" if names else "collapses", zone=zone, names=names, ruling=True)
        for unseen in (f for f in fallers if f.name not in names):
            play.say("falls_too", unseen)
        strength = fall_strength(before, zone.id, zone.over)
        fallen = Edited(without_the_zone(before.map, zone), moved={zone.id: zone.over})
        clocks = tuple(clock for clock in before.clocks if not self._ends_the_countdown(clock))
        after = on_the_edited_map(before, fallen).but(clocks=clocks)
        play.state = with_the_wreck(after, wreck_of(before, zone))
        for faller in fallers:
            play.state = with_threats(play.state, threat_of_a_fall(faller, strength))
            enter(play, play.state.fighter(faller.id), [zone.over])

    def _ends_the_countdown(self, clock: Clock) -> bool:
        """It was still counting the rounds to this fall, and to nothing else."""
        is_counting = clock.ticks == "round" and not clock.is_answered
        return is_counting and clock.then == (Collapse(zone=self.zone).as_data(),)

    @property
    def is_open_during_a_threat(self) -> bool:
        return True


class CutLink(SceneAction):
    type: Literal["cut_link"] = "cut_link"
    a: ZoneId
    b: ZoneId

    begins_play = True

    def play(self, play: Play) -> None:
        state = play.state
        # The players are told of it from whichever end they see.
        near, far = sorted(
            map(state.map.zone, (self.a, self.b)), key=lambda zone: is_covered(state, zone.id)
        )
        link = state.map.link(near.id, far.id)
        if link is None or not link.walkable:
            raise RuleError(_("{a} has no link to {b}.", a=near.label, b=far.label))
        event, name, for_the_gm = "link_cut", far.name, ""
        if far.goes_by_a_number or is_covered(state, far.id):
            event, name, for_the_gm = "link_cut_from", "", far.label
        elif link.name:
            event, name = "named_link_cut", link.name
        play.say(
            event,
            zone=near,
            name=name,
            words=for_the_gm,
            words_are_private=True,
            secret=link.secret,
            ruling=True,
        )
        after = state.but(map=with_the_link_cut(state.map, link))
        play.state = with_the_wreck(after, Wreck(links=(link,)))

    @property
    def is_open_during_a_threat(self) -> bool:
        return True
