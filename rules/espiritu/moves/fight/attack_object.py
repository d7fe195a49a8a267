"""An attack on an object that someone guards (EB-22)."""

from collections.abc import Iterator
from typing import Literal

from bosque import Option, RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.bow import shot_terms
from rules.espiritu.combat.hits import CRITICAL_MARGIN
from rules.espiritu.combat.movement import stepping
from rules.espiritu.combat.targets import WEAPONS, check_reach, foes_of
from rules.espiritu.drafts.draft import Draft, Drafted, FightOption, PointAt, Reply
from rules.espiritu.drafts.options import setting
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, Stepping
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.translation import N_, _

SENTENCES = {
    "attacks_object": Sentence(
        N_("{who} goes for {name}"), "heading", plural=N_("{who} go for {name}")
    ),
}


class AttackObject(Drafted, Stepping):
    type: Literal["attack_object"] = "attack_object"
    guard: FighterId
    skill: Literal["combate", "arco"]

    players_fields = ("guard", "skill", *STEP_FIELDS, *ROLLERS_FIELDS)

    def play(self, play: Play) -> None:
        """EB-22: an object has no defence of its own, so the block is all there is to beat."""
        guard = play.state.fighter(self.guard)
        thing = guard.block.object if guard.block else None
        if thing is None:
            raise RuleError(_("{name} is not guarding an object.", name=guard.name))
        blocks = (f.block for f in play.state.standing if f.block and f.zone == guard.zone)
        highest = max(0, *(block.total for block in blocks if block.object == thing))
        with stepping(play, play.unhidden(play.actor), self) as attacker:
            check_reach(play, attacker, guard, self.skill)
            terms = shot_terms(play.state, attacker, guard) if self.skill == "arco" else ()
            roll = rolls.alone(
                play, self, Attempt(attacker, self.skill, "object", circumstances=terms)
            )
            play.say(
                "attacks_object", attacker, name=thing, roll=roll, against=rolls.difficulty(highest)
            )
            shifts = roll.total - highest
            play.say("hits" if shifts > 0 else "misses", attacker, value=max(shifts, 0))
            if shifts >= CRITICAL_MARGIN:
                play.say("critical", play.change(attacker, critical=True))

    @property
    def skill_used(self) -> str | None:
        return self.skill

    @property
    def aimed_at(self) -> str | None:
        return self.guard

    def chances(self, state: State, roll: Event) -> Chances:
        return {
            "succeeds": chance_that(roll.roll, roll.against, lambda total, block: total > block)
        }

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        for skill in WEAPONS:
            yield setting(f"with.{skill}", skill_name(skill), skill == self.skill, skill=skill)
        name = guarded_objects(state).get(self.guard, "?")
        yield Option("target", name, options=things_to_strike(state, roller, self.skill))


def guarded_objects(state: State) -> dict[str, str]:
    """Their names, by their guards' ids."""
    return {f.id: f.block.object for f in state.standing if f.block and f.block.object}


def things_to_strike(state: State, actor: Fighter, skill: str | None) -> tuple[FightOption, ...]:
    """The foes, and then the objects."""
    weapon: Literal["combate", "arco"] = "arco" if skill == "arco" else "combate"
    foes = (Option[Reply](foe.id, foe.name, PointAt(foe.id)) for foe in foes_of(state, actor))
    objects = (
        Option[Reply](f"object.{guard}", name, Draft(AttackObject(guard=guard, skill=weapon)))
        for guard, name in guarded_objects(state).items()
    )
    return (*foes, *objects)
