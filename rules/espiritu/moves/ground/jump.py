"""A turn that is only a jump (G-8). After another action, a jump is that action's step."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from bosque import Option
from maps.compass import label_from
from maps.height import edges_from
from maps.model import ZoneId
from rules.espiritu.combat.movement import jump
from rules.espiritu.drafts.draft import FightOption, OnATurn, Reply, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.ground.falls import what_waits
from rules.espiritu.ground.props import do_deed
from rules.espiritu.model.actions import SceneAction, WithADeed
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _

SENTENCES = {
    "jumps": Sentence(
        N_("{who} jumps down to {zone}"), "heading", plural=N_("{who} jump down to {zone}")
    ),
}


class Jump(WithADeed, OnATurn):
    type: Literal["jump"] = "jump"
    to: ZoneId

    players_fields = ("to", "deed")
    place_in_the_bar: ClassVar[int] = 62

    def play(self, play: Play) -> None:
        if self.deed:
            do_deed(play, play.actor, self.deed)
        jump(play, play.actor, self.to)

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        return (Jump(to=zone) for zone in _edges(state, actor))

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        state = situation.state
        jumps = tuple(
            Option[Reply](
                f"jump.{zone}",
                _("Jump down to {zone}", zone=label_from(state.map, actor.zone, zone)),
                commit(Jump(to=zone)),
                cost=what_waits(state, actor, [zone], actor.zone),
            )
            for zone in _edges(state, actor)
        )
        return Option("jump", _("Jump down"), options=jumps) if jumps else None


def _edges(state: State, actor: Fighter) -> list[str]:
    return edges_from(state.map, actor.zone) if actor.zone else []
