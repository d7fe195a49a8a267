"""The GM sets a hazard, changes it, spreads it, or strikes a zone once: G-5 to G-7."""

from typing import Literal

from bosque.model import Id, Label
from maps.model import ZoneId
from rules.espiritu.character.skills import Skill
from rules.espiritu.character.tracks import Track
from rules.espiritu.combat.order import turn_order
from rules.espiritu.ground.hazards import (
    check_hazard,
    could_spread_to,
    must_resist,
    threat_of,
    with_hazard,
    with_threats,
)
from rules.espiritu.model.actions import Edit, SceneAction
from rules.espiritu.model.aspects import hazard_aspect_id
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.ground import Hazard, Strength, with_changed
from rules.espiritu.model.play import Play
from rules.espiritu.moves.gm.placed_aspects import RemoveAspect
from rules.espiritu.translation import N_, _

SENTENCES = {
    "hazard_set": Sentence(N_("A hazard in {zone}: {name} {value}"), "heading"),
    "hazard_changed": Sentence(N_("“{name}” in {zone} is now {value}"), "heading"),
    "hazard_spreads": Sentence(N_("“{name}” spreads to {zone}"), "heading"),
    "blow_lands": Sentence(N_("A blow of {value} strikes {zone}"), "heading"),
    "zone_struck": Sentence(N_("{zone} is struck: {name} {value}"), "heading"),
}


def _say(play: Play, event: str, hazard: Hazard) -> None:
    zone, name = play.state.map.zone(hazard.zone), hazard.name
    play.say(event, zone=zone, name=name, value=hazard.strength, secret=hazard.hidden, ruling=True)


class AddHazard(Edit):
    """Those who stand there first resist it as the next round starts."""

    type: Literal["add_hazard"] = "add_hazard"
    hazard: Hazard

    name_for_undo = N_("A hazard")

    def play(self, play: Play) -> None:
        play.state = with_hazard(play.state, self.hazard)
        _say(play, "hazard_set", self.hazard)


class EditHazard(Edit):
    """It takes the place of the hazard with the same id."""

    type: Literal["edit_hazard"] = "edit_hazard"
    hazard: Hazard

    name_for_undo = N_("A hazard")

    def play(self, play: Play) -> None:
        state, old, new = play.state, play.state.hazard(self.hazard.id), self.hazard
        check_hazard(state, new)
        threats = tuple(
            threat_of(new, state.fighter(t.target), t.attacker) if t.hazard == new.id else t
            for t in state.threats
        )
        play.state = state.but(hazards=with_changed(state.hazards, new), threats=threats)
        if old.hidden and not new.hidden:
            _say(play, "hazard_set", new)
        elif old.strength != new.strength:
            _say(play, "hazard_changed", new)


class RemoveHazard(Edit):
    type: Literal["remove_hazard"] = "remove_hazard"
    hazard: Id

    name_for_undo = N_("A hazard")

    def play(self, play: Play) -> None:
        RemoveAspect(aspect=hazard_aspect_id(play.state.hazard(self.hazard))).play(play)


class SpreadHazard(Edit):
    """G-6. With no zone, the GM turns down this round's offer."""

    type: Literal["spread_hazard"] = "spread_hazard"
    hazard: Id
    zone: ZoneId | None = None

    name_for_undo = N_("The hazard that didn’t spread")

    def play(self, play: Play) -> None:
        state, source = play.state, play.state.hazard(self.hazard)
        if self.zone is None:
            play.state = state.but(may_spread=tuple(k for k in state.may_spread if k != source.id))
            return
        zone = state.map.zone(self.zone)
        if zone not in could_spread_to(state, source):
            play.refuse(_("“{name}” can't spread to {zone}.", name=source.name, zone=zone.label))
        spread = source.but(id="", zone=zone.id, carries_to=None)
        play.state = with_hazard(state, spread)
        _say(play, "hazard_spreads", spread)


class StrikeZone(SceneAction):
    """G-7: everyone there resists once, as against a hazard that doesn't last."""

    type: Literal["strike_zone"] = "strike_zone"
    zone: ZoneId
    strength: Strength
    name: Label = ""
    defence: Skill = "atletismo"
    track: Track = "physical"

    begins_play = True

    def play(self, play: Play) -> None:
        zone = play.state.map.zone(self.zone)
        blow = Hazard(
            name=self.name or _("A blow"),
            zone=zone.id,
            strength=self.strength,
            defence=self.defence,
            track=self.track,
        )
        _say(play, "zone_struck" if self.name else "blow_lands", blow)
        victims = (f for f in turn_order(play.state) if f.zone == zone.id and must_resist(f))
        threats = (threat_of(blow, victim).but(name=self.name) for victim in victims)
        play.state = with_threats(play.state, threats)

    @property
    def is_open_during_a_threat(self) -> bool:
        return True
