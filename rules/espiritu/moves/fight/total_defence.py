"""Total defence (EB-18)."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from bosque import Option
from rules.espiritu.character.ids import FighterId
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.order import is_caught_off_guard
from rules.espiritu.drafts.draft import AtAnyTime, FightOption, OnATurn, Situation
from rules.espiritu.drafts.options import commit
from rules.espiritu.model.actions import STEP_FIELDS, SceneAction, Stepping
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.groups import carriers, has_own_turn
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State, TotalDefence
from rules.espiritu.rolling import rolls
from rules.espiritu.translation import N_, _

SENTENCES = {
    "defends": Sentence(
        N_("{who} takes total defence (+{value})"),
        "heading",
        plural=N_("{who} take total defence (+{value})"),
    ),
}
TOTAL_DEFENCE_BONUS = 2


class Defend(Stepping, OnATurn, AtAnyTime):
    type: Literal["total_defence"] = "total_defence"
    fighter: FighterId | None = None

    players_fields = ("fighter", *STEP_FIELDS)
    place_in_the_bar: ClassVar[int] = 50

    def play(self, play: Play) -> None:
        """EB-18. Out of turn, it spends this round's turn and ends a block."""
        fighter = play.able(self.fighter or play.actor.id)
        has_a_turn = fighter.status != "done" and fighter.id not in carriers(play.state)
        if not has_a_turn and fighter.id != play.state.turn:
            play.refuse(_("{name} has no turn left this round.", name=fighter.name))
        if fighter.id != play.state.turn and is_caught_off_guard(play.state, fighter):
            play.refuse(_("{name} is surprised, and must wait for their turn.", name=fighter.name))
        with stepping(play, fighter, self) as fighter:
            penalties = rolls.supplemental_terms(play.state, fighter, self)
            bonus = TOTAL_DEFENCE_BONUS + sum(term.value for term in penalties)
            stance = TotalDefence(bonus=bonus, round=play.state.round)
            play.change(fighter, total_defence=stance, block=None, status="done")
            play.say("defends", fighter, value=bonus)

    def spend_the_turn(self, play: Play) -> None:
        """Its rule does that, since the turn may be another's than the actor's."""

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @property
    def is_open_during_a_threat(self) -> bool:
        return self.fighter is not None

    @property
    def needs_the_turn(self) -> bool:
        return self.fighter is None

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        yield Defend()

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return Option(
            "total_defence",
            _("Total defence"),
            commit(Defend().but(**situation.chosen_step)),
            about=_("To step as well, pick the zone first."),
        )

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        if can_defend_out_of_turn(state, fighter):
            yield Defend(fighter=fighter.id)

    def as_option(self, state: State) -> FightOption:
        return Option("defend", _("Total defence, out of turn"), commit(self))


def can_defend_out_of_turn(state: State, fighter: Fighter) -> bool:
    has_a_turn = fighter.status != "done" and has_own_turn(state, fighter)
    is_between_actions = state.pending is None and (fighter.id != state.turn or bool(state.threat))
    return has_a_turn and is_between_actions and not is_caught_off_guard(state, fighter)
