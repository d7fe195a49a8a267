"""Placing an aspect, or removing one, by the GM's word."""

from typing import Literal

from rules.espiritu.character.ids import AspectId
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.aspects import find_aspect, with_checked_aspect, without_aspect
from rules.espiritu.model.fog import with_it_unnoticed
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import is_private_to_its_sheet
from rules.espiritu.model.state import Placed


class AddAspect(Edit):
    type: Literal["add_aspect"] = "add_aspect"
    aspect: Placed

    def play(self, play: Play) -> None:
        aspect = self.aspect
        play.state = with_it_unnoticed(with_checked_aspect(play.state, aspect), aspect)
        fighter = play.state.fighter(aspect.fighter) if aspect.fighter else None
        zone = play.state.map.zone(aspect.zone) if aspect.zone else None
        event = "aspect_on_fighter" if fighter else "aspect_on_zone" if zone else "aspect_on_scene"
        play.say(
            event, whom=fighter, zone=zone, name=aspect.name, ruling=True, secret=aspect.hidden
        )


class RemoveAspect(Edit):
    type: Literal["remove_aspect"] = "remove_aspect"
    aspect: AspectId

    def play(self, play: Play) -> None:
        aspect = find_aspect(play.state, self.aspect)
        holder = play.state.fighter(aspect.fighter) if aspect.fighter else None
        zone = play.state.map.zone(aspect.zone) if aspect.zone else None
        secret = aspect.hidden or is_private_to_its_sheet(play.state, aspect)
        play.state = without_aspect(play.state, aspect)
        play.say("aspect_removed", holder, zone=zone, name=aspect.name, ruling=True, secret=secret)
