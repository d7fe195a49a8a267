"""What a roll is for, and so which stunts bear on it (W-13)."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from rules.espiritu.character.sides import are_at_odds
from rules.espiritu.character.stunts import ANY_DEFENCE, ANY_ROLL, Effect, Stunt
from rules.espiritu.model.events import Term
from rules.espiritu.model.groups import heads, minions_with
from rules.espiritu.model.state import Fighter, State

Purpose = Literal[
    "attack", "object", "run", "block", "manoeuvre", "push", "fall", "healing", "other"
]


class Attempt(NamedTuple):
    """One side of a roll, before the dice. A defender takes the purpose of what they meet."""

    fighter: Fighter
    skill: str
    purpose: Purpose = "other"
    opponent: Fighter | None = None
    #: What the place, the gear and the like add.
    circumstances: tuple[Term, ...] = ()
    #: For a defender, the skill that is used against them.
    against: str | None = None
    tags_a_foe: bool = False

    @property
    def defends(self) -> bool:
        return self.against is not None


def _faces_a_group(state: State, attempt: Attempt) -> bool | None:
    if not (attempt.defends and attempt.opponent):
        return False
    if heads(state, attempt.opponent) > 1:
        return True
    own = attempt.fighter
    outnumbered = (
        sum(are_at_odds(f.side, own.side) for f in state.standing if f.zone == own.zone) > 1
    )
    return None if outnumbered else False


def _strikes_minions(state: State, attempt: Attempt) -> bool:
    is_melee = attempt.skill == "combate" and not attempt.defends
    return bool(is_melee and attempt.opponent and minions_with(state, attempt.opponent) >= 2)


def _aims_at_an_object(_state: State, attempt: Attempt) -> bool | None:
    return attempt.purpose == "object" or (False if attempt.opponent else None)


def _resists_fear(_state: State, attempt: Attempt) -> bool | None:
    return attempt.against == "intimidacion" or None


def _may_in_a_plain_roll(_state: State, attempt: Attempt) -> bool | None:
    return None if attempt.purpose == "other" and not attempt.defends else False


#: Each says yes, no, or None where only the GM can tell.
CONDITIONS: dict[str, Callable[[State, Attempt], bool | None]] = {
    "": lambda _s, _a: True,
    "running": lambda _s, a: a.purpose == "run",
    "healing": lambda _s, a: a.purpose == "healing",
    "attacking": lambda _s, a: a.purpose == "attack" and not a.defends,
    "defending": lambda _s, a: a.defends,
    "total_defence": lambda _s, a: a.defends and a.fighter.total_defence is not None,
    "ambushed": lambda _s, a: a.fighter.ambushed or a.fighter.surprised,
    "pushed": lambda _s, a: a.defends and a.purpose == "push",
    "tagging_a_foe": lambda _s, a: a.tags_a_foe,
    "against_a_group": _faces_a_group,
    "melee_on_minions": _strikes_minions,
    "object": _aims_at_an_object,
    "fear": _resists_fear,
    "aiming": lambda _s, a: None if a.purpose == "manoeuvre" and not a.defends else False,
    "acrobatics": lambda _s, a: a.purpose == "fall" or None,
    "fellowship": _may_in_a_plain_roll,
    "asking_the_forest": _may_in_a_plain_roll,
    "crafting": _may_in_a_plain_roll,
    "recalling": _may_in_a_plain_roll,
}


def verdict(state: State, attempt: Attempt, stunt: Stunt, effect: Effect) -> bool | None:
    """One that costs a point or can run out is never used unasked."""
    holds = CONDITIONS.get(effect.when, lambda _s, _a: None)(state, attempt)
    return None if holds and (stunt.cost or stunt.limit != "none") else holds


def bearing_on(attempt: Attempt) -> Iterator[tuple[Stunt, Effect]]:
    """The bonuses for this skill and, on an attack, the extra stress."""
    for stunt, effect in attempt.fighter.effects("bonus"):
        is_same = (effect.skill or "").casefold() == attempt.skill.casefold()
        if is_same or effect.skill == ANY_ROLL or (effect.skill == ANY_DEFENCE and attempt.defends):
            yield stunt, effect
    if attempt.purpose == "attack" and not attempt.defends:
        yield from attempt.fighter.effects("extra-stress")


def in_force(
    state: State, attempt: Attempt, chosen: tuple[str, ...]
) -> Iterator[tuple[Stunt, Effect]]:
    for stunt, effect in bearing_on(attempt):
        holds = verdict(state, attempt, stunt, effect)
        if holds or (holds is None and stunt.key in chosen):
            yield stunt, effect


def left_to_the_gm(state: State, attempt: Attempt) -> list[str]:
    """The stunts to offer as toggles."""
    return [
        s.key for s, effect in bearing_on(attempt) if verdict(state, attempt, s, effect) is None
    ]
