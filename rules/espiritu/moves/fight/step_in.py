"""Taking a held action (EB-8)."""

from collections.abc import Iterator
from typing import Literal

from bosque import Option
from rules.espiritu.character.ids import FighterId
from rules.espiritu.combat.order import cut_in
from rules.espiritu.drafts.draft import AtAnyTime, FightOption
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.groups import has_own_turn
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _

SENTENCES = {
    "steps_in": Sentence(N_("{who} steps in"), "heading", plural=N_("{who} step in")),
}


class StepIn(SceneAction, AtAnyTime):
    type: Literal["step_in"] = "step_in"
    fighter: FighterId

    players_fields = ("fighter",)
    outlasts_an_amendment = True

    def play(self, play: Play) -> None:
        fighter = play.state.fighter(self.fighter)
        if fighter.status != "waiting":
            play.refuse(_("{name} is not waiting.", name=fighter.name))
        cut_in(play, fighter)
        play.say("steps_in", fighter)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @property
    def leaves_roll_open(self) -> bool:
        return True

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        if can_step_in(state, fighter):
            yield StepIn(fighter=fighter.id)

    def as_option(self, state: State) -> FightOption:
        return Option("step_in", _("Step in"), commit(self))


def can_step_in(state: State, fighter: Fighter) -> bool:
    return (
        fighter.status == "waiting" and has_own_turn(state, fighter) and state.waiting_for is None
    )
