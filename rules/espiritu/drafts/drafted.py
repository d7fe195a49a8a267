"""What a move's class writes in order to be offered, aimed and put together on a screen."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple, Self

from bosque import Option
from rules.espiritu.drafts.draft import Begin, FightOption, PointAt, Reply, RollAtHand, Situation
from rules.espiritu.model.actions import Rolling, SceneAction, Stepping
from rules.espiritu.model.state import Fighter, State


class Naming(NamedTuple):
    """A field of a draft that takes free words."""

    field: str
    label: str
    words: str
    is_required: bool = True


class OnATurn:
    """A move with a button of its own on a fighter's turn."""

    #: The buttons go from the lowest to the highest.
    place_in_the_bar: ClassVar[int]

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        """None if the actor has no such move."""
        raise NotImplementedError

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Reply | None:
        """Its opening draft, for a button whose reply is `Begin`."""
        raise NotImplementedError

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        """For `Table.options`: those of its actions that need no typing."""
        return iter(())


class AtAnyTime:
    """A move that a fighter may make when it isn't their turn."""

    @classmethod
    def open_at_any_time(cls, state: State, fighter: Fighter) -> Iterator[SceneAction]:
        raise NotImplementedError

    def as_option(self, state: State) -> FightOption:
        raise NotImplementedError


class Drafted(Rolling):
    """A roll that is put together before it is made."""

    @property
    def skill_used(self) -> str | None:
        return None

    @property
    def spell_cast(self) -> str | None:
        return None

    @property
    def aimed_at(self) -> str | None:
        """The fighter whom it strikes, guards or tends."""
        return self.opponent

    @property
    def zones_named(self) -> tuple[str, ...]:
        """Those that the map lights up for it."""
        return steps_of(self)

    @property
    def naming(self) -> Naming | None:
        return None

    @property
    def lacks_a_name(self) -> bool:
        return self.naming is not None and self.naming.is_required and not self.naming.words

    def named(self, words: str) -> Self:
        assert self.naming
        blank = None if self.naming.is_required else ""
        return self.but(**{self.naming.field: words or blank})

    def for_a_trial(self) -> Self:
        """Its sum and its odds don't wait for its name."""
        return self.named("…") if self.lacks_a_name else self

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        """What can be settled before the dice, but for a step, the tags and the GM's say."""
        return iter(())

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        """What can still be changed after them."""
        return iter(())

    def rulings(self) -> Iterator[FightOption]:
        """Its own part of the GM's say (EB-40)."""
        return iter(())

    def price(self, state: State) -> str:
        """What else its roller should know before the dice, as a clause."""
        return ""

    def zones_in_range(self, state: State, roller: Fighter) -> frozenset[str] | None:
        """If it has any, the map shades all others."""
        return None

    def others_who_roll(self, state: State) -> list[Fighter]:
        """Those with dice in it besides its two sides."""
        return []

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        """None leaves the pointing its usual meaning, which is to attack a foe."""
        return None

    def pointed_at_zone(self, situation: Situation, zone: str) -> Reply | None:
        """None leaves it its usual meaning, which is a step or a run."""
        return None

    def pointed_at_way(self, beyond: str) -> Reply | None:
        """At the border between the roller's zone and another."""
        return None

    def next_target(self, situation: Situation, actor: Fighter, by: int) -> Reply | None:
        """None goes through the foes."""
        return None

    def step_for_the_next(self, situation: Situation) -> dict[str, str | None]:
        """The step that is kept if another kind of move takes this one's place."""
        if isinstance(self, Stepping):
            return {"step": self.step, "step_after": self.step_after}
        return {}


def steps_of(action: SceneAction) -> tuple[str, ...]:
    if isinstance(action, Stepping):
        return tuple(filter(None, (action.step, action.step_after)))
    return ()


def drafting_button(
    move: type[OnATurn], id: str, text: str, situation: Situation, *kinds: type
) -> FightOption:
    """It is lit while the draft is that move, or one of these other kinds."""
    action = situation.action
    is_plain = action is not None and not (action.spell_cast or action.own_fighter)
    return Option(id, text, Begin(move), is_chosen=is_plain and isinstance(action, (move, *kinds)))


def following(ids: list[str], now: str | None, by: int = 1) -> str:
    return ids[(ids.index(now) + by) % len(ids)] if now in ids else ids[0]


def next_of(situation: Situation, fighters: Sequence[Fighter], by: int) -> PointAt | None:
    """The one after whoever the draft is aimed at or, with a `by` of −1, the one before."""
    now = situation.draft.far_foe or (situation.action.aimed_at if situation.action else None)
    return PointAt(following([fighter.id for fighter in fighters], now, by)) if fighters else None
