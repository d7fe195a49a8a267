"""The end of a scene, starting it again, and what rest heals: EB-37 and EB-38."""

from typing import Literal, get_args

from rules.espiritu.character.sheet import Condition, Sheet, fields_of
from rules.espiritu.character.stunts import in_full
from rules.espiritu.character.tracks import Consequence, Severity, Slot, severity_of
from rules.espiritu.ground.wrecks import with_wrecks_rebuilt
from rules.espiritu.model.house_rules import DAY, HOUR, HouseRules
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import _

RestLength = Literal["minutes", "hours", "days", "weeks"]
STAY_OUT = ("dead", "captured", "fled")
RESTS: tuple[RestLength, ...] = get_args(RestLength)
REST_NEEDED: dict[Severity, RestLength] = {
    "mild": "minutes",
    "moderate": "hours",
    "severe": "weeks",
}


def at_ease(sheet: Sheet) -> Fighter:
    """A fighter with no turn spent, no stance and no critical."""
    return Fighter.model_construct(None, **fields_of(Sheet, sheet))


def stays_out(sheet: Sheet) -> bool:
    return sheet.out and sheet.fate in STAY_OUT


def after_scene(fighter: Fighter, beaten_stay_out: bool = False) -> Fighter:
    """EB-37. W-41: a companion always comes back."""
    is_out = stays_out(fighter) or (beaten_stay_out and fighter.out and not fighter.player)
    lasting = {
        slot: c.but(fresh=False)
        for slot, c in fighter.consequences.items()
        if severity_of(slot) != "mild"
    }
    rested = at_ease(fighter).but(stress={}, companion_stress=(), consequences=lasting)
    if is_out and not fighter.companion_of:
        return rested
    return rested.but(out=False, fate=None, has_conceded=False, terms="", minion_stress=0)


def at_round_one(state: State, fighters: dict[str, Fighter]) -> State:
    return state.but(
        fighters=fighters,
        round=1,
        round_shown=0,
        interrupted=(),
        pending=None,
        next_hits=(),
        threats=(),
        may_spread=(),
        opening=None,
        last_paid={},
        compels=(),
        compelled={},
        terms={},
    )


def restarted(state: State) -> State:
    """As the fight began or, with none under way, as play did. The map and sheets keep their edits.

    What has collapsed or been cut is whole again. Whoever has come since is as they came, and
    whoever has left is awaited.
    """
    opening = state.opening or state.prepared
    if opening is None:
        return state.but(pending=None, next_hits=(), threats=())
    state, fighters = with_wrecks_rebuilt(state, opening.wrecks), {}
    for key, fighter in state.fighters.items():
        was = opening.fighters[key]
        zone = was.zone if state.map.has(was.zone) else fighter.zone
        fighters[key] = at_ease(fighter).but(**fields_of(Condition, was.but(zone=zone)))
    return at_round_one(state, fighters).but(
        aspects=opening.aspects,
        sketch=(),
        hazards=opening.hazards,
        props=opening.props,
        clocks=opening.clocks,
        gm_fate_points=opening.gm_fate_points,
        memory=opening.memory,
        story=state.story if state.begun else opening.story,
        minutes=state.minutes if opening.minutes is None else min(opening.minutes, state.minutes),
        aftermath=None,
        calls=(),
        places=state.departed | state.places,
        prepared=None if opening == state.prepared else state.prepared,
    )


def has_a_scene_to_end(state: State) -> bool:
    elves = (fighter for fighter in state.fighters.values() if fighter.player)
    return state.begun or any(taken.fresh for elf in elves for taken in elf.consequences.values())


def rest_needed(slot: Slot, taken: Consequence) -> RestLength:
    """EB-38, W-25: treatment cuts it by one step."""
    step = RESTS.index(REST_NEEDED[severity_of(slot)])
    if taken.treatment == "done":
        step = max(0, step - 1)
    return RESTS[step]


def minutes_in(length: RestLength, house: HouseRules) -> int:
    """W-35."""
    return {
        "minutes": house.minutes_of_rest,
        "hours": house.hours_of_rest * HOUR,
        "days": house.days_of_rest * DAY,
        "weeks": house.weeks_of_rest * 7 * DAY,
    }[length]


def share_healed(slot: Slot, taken: Consequence, house: HouseRules) -> float:
    return min(taken.rested / minutes_in(rest_needed(slot, taken), house), 1)


def after_rest(fighter: Sheet, length: RestLength, house: HouseRules) -> dict[Slot, Consequence]:
    """W-35: rests add up. The dead don't heal, and EB-38: a pause in its own scene is no help."""

    def counts(slot: Slot, taken: Consequence) -> bool:
        is_too_soon = taken.fresh and length == "minutes" and severity_of(slot) != "mild"
        return fighter.fate != "dead" and not is_too_soon

    rested = {
        slot: c.but(rested=c.rested + minutes_in(length, house)) if counts(slot, c) else c
        for slot, c in fighter.consequences.items()
    }
    return {slot: c for slot, c in rested.items() if share_healed(slot, c, house) < 1}


def healed_by_rest(
    fighter: Fighter, length: RestLength, house: HouseRules | None = None
) -> list[Slot]:
    left = after_rest(fighter, length, house or HouseRules())
    return [slot for slot in fighter.consequences if slot not in left]


TREATMENT_DIFFICULTY: dict[Severity, int] = {"mild": 0, "moderate": 2, "severe": 4}


def is_healer(fighter: Sheet) -> bool:
    return fighter.stunt_that("unlock", "heal") is not None


def best_healer(state: State, patient: Fighter) -> Fighter | None:
    """One of the patient's own side if there is any, and of those the most learned."""
    healers = filter(is_healer, state.standing)
    return max(healers, key=lambda f: (f.side == patient.side, f.rank("erudicion")), default=None)


def check_healer(play: Play, healer: Fighter) -> None:
    if not is_healer(healer):
        play.refuse(
            _("{name} lacks the stunt {stunt}.", name=healer.name, stunt=in_full("sanador").label)
        )


def heal(play: Play, patient: Fighter, slot: Slot) -> None:
    taken = play.state.fighter(patient.id).consequences
    play.change(patient, consequences={other: c for other, c in taken.items() if other != slot})
    play.say("heals", patient, name=taken[slot].name)
