"""Letting a turn go by."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from bosque import Option
from rules.espiritu.combat.movement import stepping
from rules.espiritu.drafts.draft import FightOption, OnATurn, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import STEP_FIELDS, SceneAction, Stepping
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _

SENTENCES = {
    "passes": Sentence(N_("{who} passes"), "heading", plural=N_("{who} pass")),
}


class Pass(Stepping, OnATurn):
    type: Literal["pass"] = "pass"

    players_fields = STEP_FIELDS
    place_in_the_bar: ClassVar[int] = 70

    def play(self, play: Play) -> None:
        with stepping(play, play.actor, self) as actor:
            play.say("passes", actor)

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        yield Pass()

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        passing = commit(Pass().but(**situation.chosen_step))
        return Option("pass", _("Pass"), passing, about=_("To step as well, pick the zone first."))
