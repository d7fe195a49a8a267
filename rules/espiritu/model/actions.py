"""What every action has. Each kind is a subclass, in a module of `moves` or of `campaign`."""

from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from bosque import Action, Model
from bosque.model import AS_TYPED, Id, Label, Name
from maps.edits import MapEdit
from maps.model import ZoneId
from rules.espiritu.character.ids import AspectId, FighterId
from rules.espiritu.character.skills import Skill
from rules.espiritu.model.events import Event
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Modifier
from rules.espiritu.model.state import State

LONGEST_LINE = 2000
Tags = Annotated[tuple[AspectId, ...], Field(max_length=50)]
StuntKeys = Annotated[tuple[str, ...], Field(max_length=50)]
Boost = Annotated[int, Field(ge=0, le=20), AS_TYPED]
#: The fields of a step or a small deed, and those with which a side adds to its roll.
STEP_FIELDS = ("step", "step_after", "mounting", "jump", "deed")
ROLLERS_FIELDS = ("tags", "boost", "stunts")


class SceneAction(Action):
    """A subclass says here how it differs from the usual action, so the engine knows no type."""

    #: EB-40: do it even though the rules refuse.
    force: bool = False
    #: The seat that made it. It then goes ahead of any hidden fighter, and uses no secret way.
    by: FighterId | None = None

    #: The fields that a player may set. With None, only the GM plays it.
    players_fields: ClassVar[tuple[str, ...] | None] = None
    #: What Undo calls it, if it leaves no line in the chronicle.
    name_for_undo: ClassVar[str] = ""
    is_open_during_a_hit: ClassVar[bool] = False
    #: It is played again after the roll that it followed is amended.
    outlasts_an_amendment: ClassVar[bool] = False
    #: Playing it ends the scene's preparation, as a roll or a turn does.
    begins_play: ClassVar[bool] = False
    #: While the scene is being prepared it is a part of that, and the chronicle leaves it out.
    sets_the_scene: ClassVar[bool] = False
    #: It reads and changes only the player's own things, so they may play it while in no scene.
    needs_no_scene: ClassVar[bool] = False

    def play(self, play: Play) -> None:
        """Its rule. Raises RuleError to refuse it."""
        raise NotImplementedError

    @property
    def spends_a_turn(self) -> bool:
        return False

    @property
    def needs_the_turn(self) -> bool:
        return self.spends_a_turn

    @property
    def is_open_during_a_threat(self) -> bool:
        """Whether it can be played while someone has yet to resist."""
        return self.is_open_during_a_hit

    @property
    def leaves_roll_open(self) -> bool:
        return self.is_open_during_a_hit

    @property
    def settles_the_outcome(self) -> bool:
        """Whether it is a ruling after which no player may change the last roll."""
        return False

    @property
    def is_overruled(self) -> bool:
        return self.force

    @property
    def own_fighter(self) -> str | None:
        """Who does it, if that need not be whoever has the turn."""
        return None

    def doer(self, state: State) -> str | None:
        return self.own_fighter or state.turn

    def mover(self, state: State) -> str | None:
        """The fighter whose player may play it just now."""
        return self.own_fighter or (None if state.story else state.turn)

    def completed_for(self, state: State, mover: str) -> Self:
        """A player's action, with whatever is the GM's to fill in."""
        return self

    def spend_the_turn(self, play: Play) -> None:
        play.change(play.actor, status="done", total_defence=None)


class Edit(SceneAction):
    """Bookkeeping. It is open while a hit waits, and it outlasts an amendment."""

    is_open_during_a_hit = True
    outlasts_an_amendment = True
    sets_the_scene = True


class Deed(Model):
    """G-11, G-12: something small that needs no roll."""

    kind: Literal["take", "drop", "give", "other"] = "other"
    prop: Id | None = None
    to: FighterId | None = None
    words: Label = ""


class WithADeed(SceneAction):
    """A turn's action that may come with a small deed."""

    deed: Deed | None = None

    @property
    def spends_a_turn(self) -> bool:
        return True


class Stepping(WithADeed):
    """A turn's action that may also come with a step (EB-11)."""

    step: ZoneId | None = None
    step_after: ZoneId | None = None
    #: G-8: over an edge, after the action.
    jump: ZoneId | None = None
    #: W-23: mount or dismount first, in place of a step.
    mounting: bool = False

    @property
    def has_step(self) -> bool:
        return bool(self.step or self.step_after or self.jump)


class Reroll(Model):
    aspect: AspectId
    #: It is the opponent who rolls again.
    defence: bool = False


class Extras(Model):
    """What one side adds to a roll."""

    tags: Tags = ()
    boost: Boost = 0
    stunts: StuntKeys = ()
    modifier: Modifier = 0


class Rolling(SceneAction):
    #: W-16: fate points spent for +1 each, and aspects invoked to roll again.
    boost: Boost = 0
    rerolls: Annotated[tuple[Reroll, ...], Field(max_length=20)] = ()
    #: W-13: the stunts that the GM says fit.
    stunts: StuntKeys = ()
    #: W-3.
    limited_by: Skill | None = None
    complemented_by: Skill | None = None
    tags: Tags = ()
    modifier: Modifier = 0
    #: EB-40: give or deny the critical bonus.
    critical: bool | None = None

    #: The fields that its roller's player may change once the dice are seen.
    late_fields: ClassVar[tuple[str, ...]] = ROLLERS_FIELDS

    @property
    def spends_the_critical(self) -> bool:
        """EB-19."""
        return self.spends_a_turn

    @property
    def is_overruled(self) -> bool:
        return self.force or bool(self.modifier) or self.critical is not None

    @property
    def is_secret(self) -> bool:
        return False

    @property
    def opponent(self) -> str | None:
        """The fighter who may add to the other side of the roll."""
        return None

    def extras(self, is_defence: bool) -> Extras:
        if is_defence:
            return Extras()
        return Extras.model_construct(
            tags=self.tags, boost=self.boost, stunts=self.stunts, modifier=self.modifier
        )

    def chances(self, state: State, roll: Event) -> dict[str, Fraction]:
        """By the keys of `CHANCE_NAMES`. It is given its own roll, with blank dice."""
        return {}


class Opposed(Rolling, Stepping):
    target: FighterId | None = None
    defence: Skill | None = None
    defence_tags: Tags = ()
    defence_modifier: Modifier = 0
    defence_boost: Boost = 0
    defence_stunts: StuntKeys = ()
    #: W-31: it sets the skill, the range and the opposition.
    spell: Name | None = None
    #: EB-40: who has the gear edge, in place of EB-21.
    gear_edge: Literal["actor", "opponent", "nobody"] | None = None

    @property
    def is_overruled(self) -> bool:
        return super().is_overruled or bool(self.gear_edge or self.defence_modifier)

    @property
    def opponent(self) -> str | None:
        return self.target

    @property
    def weapon_picked(self) -> str | None:
        """W-40: in place of the one that fits the terrain best."""
        return None

    @property
    def defences_to_choose_from(self) -> tuple[str, ...]:
        """The skills between which the opponent's player may choose."""
        return ()

    def extras(self, is_defence: bool) -> Extras:
        if not is_defence:
            return super().extras(is_defence)
        return Extras.model_construct(
            tags=self.defence_tags,
            boost=self.defence_boost,
            stunts=self.defence_stunts,
            modifier=self.defence_modifier,
        )


def field_of_side(name: str, is_defence: bool) -> str:
    """The action's field that holds one of a side's `Extras`."""
    return f"defence_{name}" if is_defence else name


AnyAction = SceneAction | MapEdit
