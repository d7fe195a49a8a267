"""The GM sets a prop down, moves it, changes it or takes it away (G-12)."""

from functools import partial
from typing import Literal

from bosque import RuleError
from bosque.model import Id, Name
from maps.emblems import EmblemKey
from maps.model import ZoneId
from rules.espiritu.character.ids import FighterId
from rules.espiritu.ground.props import with_prop, with_prop_changed
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.ground import Prop, without
from rules.espiritu.model.play import Play
from rules.espiritu.translation import N_, _

SENTENCES = {
    "prop_lies": Sentence(N_("“{name}” lies in {zone}"), "heading"),
    "prop_is_here": Sentence(N_("“{name}” is in the scene"), "heading"),
    "has_prop": Sentence(N_("{who} has “{name}”"), "heading", plural=N_("{who} have “{name}”")),
    "prop_is_gone": Sentence(N_("“{name}” is gone"), "heading"),
}


def _say_where(play: Play, prop: Prop) -> None:
    state, say = play.state, partial(play.say, name=prop.name, secret=prop.hidden, ruling=True)
    if prop.carrier:
        say("has_prop", state.fighter(prop.carrier))
    elif prop.zone:
        say("prop_lies", zone=state.map.zone(prop.zone))
    else:
        say("prop_is_here")


class AddProp(Edit):
    type: Literal["add_prop"] = "add_prop"
    prop: Prop

    name_for_undo = N_("A prop")

    def play(self, play: Play) -> None:
        play.state = with_prop(play.state, self.prop)
        _say_where(play, self.prop)


class MoveProp(Edit):
    """By the GM's word, at the cost of no deed."""

    type: Literal["move_prop"] = "move_prop"
    prop: Id
    zone: ZoneId | None = None
    carrier: FighterId | None = None

    name_for_undo = N_("A prop")

    def play(self, play: Play) -> None:
        if self.zone and self.carrier:
            raise RuleError(_("A prop lies in a zone or is carried, not both."))
        if self.carrier and play.state.fighter(self.carrier).out:
            raise RuleError(_("Whoever is out of the fight carries nothing."))
        prop = play.state.prop(self.prop)
        zone = self.zone or prop.zone
        play.state = with_prop_changed(play.state, prop, zone=zone, carrier=self.carrier)
        _say_where(play, play.state.prop(prop.id))


class EditProp(Edit):
    """Sets the fields that are given."""

    type: Literal["edit_prop"] = "edit_prop"
    prop: Id
    name: Name | None = None
    emblem: EmblemKey | None = None
    hidden: bool | None = None

    name_for_undo = N_("A prop")

    def play(self, play: Play) -> None:
        prop = play.state.prop(self.prop)
        given = self.model_dump(include={"name", "emblem", "hidden"}, exclude_none=True)
        play.state = with_prop_changed(play.state, prop, **given)
        if prop.hidden and self.hidden is False:
            _say_where(play, play.state.prop(prop.id))


class RemoveProp(Edit):
    type: Literal["remove_prop"] = "remove_prop"
    prop: Id

    name_for_undo = N_("A prop")

    def play(self, play: Play) -> None:
        state, prop = play.state, play.state.prop(self.prop)
        play.state = state.but(props=without(state.props, prop))
        play.say(
            "prop_is_gone",
            state.fighters.get(prop.carrier or ""),
            name=prop.name,
            about_zone=prop.zone,
            secret=prop.hidden,
            ruling=True,
        )
