"""Every action of the game. docs/espiritu-data.md describes them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from bosque import Action
from bosque.model import AS_TYPED, Id, Json, Label, Name
from maps.edits import AnyMapEdit
from rules.espiritu.sheet import Box, Fate, FatePoints, Severity, Sheet, Track
from rules.espiritu.skills import Skill, skill_id
from rules.espiritu.state import Placed

Modifier = Annotated[int, Field(ge=-99, le=99), AS_TYPED]
Tags = Annotated[tuple[str, ...], Field(max_length=50)]
AttackSkill = Annotated[
    Literal["combate", "arco"],
    BeforeValidator(lambda typed: skill_id(typed) if isinstance(typed, str) else typed),
]
RestLength = Literal["minutes", "hours", "days", "weeks"]


class Move(Action):
    #: EB-40: do it even though the rules refuse.
    force: bool = False


class Stepping(Move):
    """A turn's action that may come with a step (EB-11)."""

    step: Id | None = None
    step_after: Id | None = None

    @property
    def has_step(self) -> bool:
        return bool(self.step or self.step_after)


class Rolling(Move):
    tags: Tags = ()
    modifier: Modifier = 0
    #: EB-40: give or deny the critical bonus.
    critical: bool | None = None


class Opposed(Rolling, Stepping):
    target: Id | None = None
    defence: Skill | None = None
    defence_tags: Tags = ()
    defence_modifier: Modifier = 0
    #: EB-40: who has the gear edge, in place of EB-21.
    gear_edge: Literal["actor", "opponent", "nobody"] | None = None


# A turn's actions


class Attack(Opposed):
    type: Literal["attack"] = "attack"
    target: Id = Field()
    skill: AttackSkill


class AttackObject(Rolling, Stepping):
    type: Literal["attack_object"] = "attack_object"
    guard: Id
    skill: AttackSkill


class Run(Rolling):
    type: Literal["run"] = "run"
    to: Id


class Guard(Rolling, Stepping):
    type: Literal["block"] = "block"
    protect: Id | None = None
    object: Name | None = None
    link: Id | None = None
    skill: Skill = "combate"


class Manoeuvre(Opposed):
    type: Literal["manoeuvre"] = "manoeuvre"
    skill: Skill
    aspect: Name | None = None
    remove: str | None = None
    push: Id | None = None
    fragile: bool = False
    zone: Id | None = None
    difficulty: Modifier | None = None


class SkillRoll(Rolling, Stepping):
    type: Literal["skill_roll"] = "skill_roll"
    skill: Skill
    difficulty: Modifier = 0


class Defend(Stepping):
    type: Literal["total_defence"] = "total_defence"
    fighter: Id | None = None


class Pass(Stepping):
    type: Literal["pass"] = "pass"


class Wait(Move):
    type: Literal["wait"] = "wait"


class StepIn(Move):
    type: Literal["step_in"] = "step_in"
    fighter: Id


# Answers to a hit


class Absorb(Move):
    type: Literal["absorb"] = "absorb"
    consequences: dict[Severity, Name] | None = None


class Concede(Move):
    type: Literal["concede"] = "concede"
    accepted: bool
    fate: Fate | None = None


# The scene's course


class EndScene(Move):
    type: Literal["end_scene"] = "end_scene"


class Rest(Move):
    type: Literal["rest"] = "rest"
    length: RestLength
    #: Everyone, unless given.
    fighters: tuple[Id, ...] | None = None


class DealHit(Move):
    type: Literal["deal_hit"] = "deal_hit"
    target: Id
    shifts: Annotated[int, Field(ge=1, le=999), AS_TYPED]
    track: Track = "physical"


class Edit(Move):
    """Bookkeeping. It is open while a hit waits, and it outlasts an amendment."""


class DecideFate(Edit):
    type: Literal["decide_fate"] = "decide_fate"
    fighter: Id
    fate: Fate


class AddFighter(Edit):
    type: Literal["add_fighter"] = "add_fighter"
    fighter: Sheet


class EditFighter(Edit):
    type: Literal["edit_fighter"] = "edit_fighter"
    fighter: Id
    #: Fields of the sheet, with their new values.
    changes: Json


class RemoveFighter(Edit):
    type: Literal["remove_fighter"] = "remove_fighter"
    fighter: Id


class MoveToken(Edit):
    type: Literal["move_token"] = "move_token"
    fighter: Id
    to: Id


class SetBox(Edit):
    type: Literal["set_box"] = "set_box"
    fighter: Id
    track: Track = "physical"
    box: Box
    marked: bool


class SetConsequence(Edit):
    type: Literal["set_consequence"] = "set_consequence"
    fighter: Id
    severity: Severity
    #: Empty to clear the slot.
    name: Label = ""


class SetFatePoints(Edit):
    type: Literal["set_fate_points"] = "set_fate_points"
    #: The GM's pool, unless given.
    fighter: Id | None = None
    points: FatePoints


class SetCritical(Edit):
    type: Literal["set_critical"] = "set_critical"
    fighter: Id
    critical: bool


class SetOut(Edit):
    type: Literal["set_out"] = "set_out"
    fighter: Id
    out: bool


class GiveTurn(Edit):
    type: Literal["give_turn"] = "give_turn"
    fighter: Id


class AddAspect(Edit):
    type: Literal["add_aspect"] = "add_aspect"
    aspect: Placed


class RemoveAspect(Edit):
    type: Literal["remove_aspect"] = "remove_aspect"
    aspect: str


class SetUpTable(Edit):
    type: Literal["set_up_table"] = "set_up_table"
    title: Label | None = None
    long_shots: bool | None = None
    gm_pool_by_players: bool | None = None


TurnAction = Attack | AttackObject | Run | Guard | Manoeuvre | SkillRoll | Defend | Pass
AnyEdit = (
    DecideFate
    | AddFighter
    | EditFighter
    | RemoveFighter
    | MoveToken
    | SetBox
    | SetConsequence
    | SetFatePoints
    | SetCritical
    | SetOut
    | GiveTurn
    | AddAspect
    | RemoveAspect
    | SetUpTable
)
AnyAction = (
    TurnAction | Wait | StepIn | Absorb | Concede | EndScene | Rest | DealHit | AnyEdit | AnyMapEdit
)
