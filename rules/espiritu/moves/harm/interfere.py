"""Run Interference: a held action becomes a block against a hit that waits."""

from collections.abc import Iterator
from typing import Literal

from bosque import Option, RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import Skill
from rules.espiritu.drafts.choices import skill_choice
from rules.espiritu.drafts.draft import AtAnyTime, Draft, Drafted, FightOption
from rules.espiritu.model.actions import ROLLERS_FIELDS, SceneAction
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Block, Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.rolling.costs import spend
from rules.espiritu.rolling.fate_points import can_pay
from rules.espiritu.scene.clash import clash_again, lessen
from rules.espiritu.translation import _


class Interfere(Drafted, AtAnyTime):
    type: Literal["interfere"] = "interfere"
    fighter: FighterId
    skill: Skill = "combate"

    players_fields = ("fighter", "skill", *ROLLERS_FIELDS)
    is_open_during_a_hit = True

    def play(self, play: Play) -> None:
        """Interferir: a held action becomes a block against an attack that is already rolled."""
        fighter, hit = play.able(self.fighter), play.state.pending
        stunt = fighter.stunt_that("unlock", "interrupt")
        if not (hit and stunt and hit.total is not None and can_interfere(play.state, fighter)):
            raise RuleError(
                _("That takes the stunt, a fate point, a held action and a hit in the same zone.")
            )
        target, state = play.state.fighter(hit.target), play.state
        spend(play, fighter, stunt)
        roll = rolls.alone(
            play,
            self,
            Attempt(fighter, self.skill, "block", circumstances=(rolls.stunt_term(stunt, 0),)),
        )
        block = Block(
            total=roll.total, round=state.round, zone=state.zone_of(fighter).id, protect=target.id
        )
        play.change(fighter, block=block, status="done")
        play.say("blocks", fighter, target, roll=roll)
        blocked = clash_again(hit, block=roll.total)
        lessen(play, hit.but(beat_a_block=hit.beat_a_block or blocked.margin < hit.margin), blocked)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def leaves_roll_open(self) -> bool:
        return False

    @property
    def spends_the_critical(self) -> bool:
        return True

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        if can_interfere(state, fighter):
            yield Interfere(fighter=fighter.id)

    def as_option(self, state: State) -> FightOption:
        text = _("{name} interferes", name=state.fighter(self.fighter).name)
        return Option(f"interfere.{self.fighter}", text, Draft(self))

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        return skill_choice(roller, self)


def can_interfere(state: State, fighter: Fighter) -> bool:
    hit, stunt = state.pending, fighter.stunt_that("unlock", "interrupt")
    if not (
        hit and stunt and hit.total is not None and fighter.status == "waiting" and fighter.in_play
    ):
        return False
    target = state.fighter(hit.target)
    return (
        target is not fighter
        and target.zone == fighter.zone
        and can_pay(state, fighter, stunt.cost)
    )
