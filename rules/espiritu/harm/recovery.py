"""The end of a scene, starting it again, and rest: EB-37 and EB-38."""

from typing import get_args

from rules.espiritu.actions import EndScene, Rest, RestLength
from rules.espiritu.character.sheet import Condition, Sheet, fields_of
from rules.espiritu.harm.tracks import Consequence, Severity, Slot, severity_of
from rules.espiritu.play import Play
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _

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


def after_scene(fighter: Fighter) -> Fighter:
    """EB-37."""
    stays_out = fighter.out and fighter.fate in STAY_OUT
    lasting = {
        slot: c.but(fresh=False)
        for slot, c in fighter.consequences.items()
        if severity_of(slot) != "mild"
    }
    fate = fighter.fate if stays_out else None
    return at_ease(fighter).but(
        stress={},
        consequences=lasting,
        out=stays_out,
        fate=fate,
        minion_stress=fighter.minion_stress * stays_out,
    )


def _at_round_one(state: State, fighters: dict[str, Fighter]) -> State:
    return state.but(
        fighters=fighters,
        round=1,
        interrupted=(),
        pending=None,
        opening=None,
        last_paid={},
        compels=(),
    )


def end_scene(play: Play, _action: EndScene) -> None:
    state = play.state
    state = _at_round_one(state, {key: after_scene(f) for key, f in state.fighters.items()})
    play.state = state.but(aspects=tuple(aspect for aspect in state.aspects if aspect.lasting))
    play.say("scene_ends")


def restarted(state: State) -> State:
    """Everyone as they were when play began. The map and the sheets keep their edits."""
    opening = state.opening
    if opening is None:
        return state.but(pending=None)
    fighters = {}
    for key, fighter in state.fighters.items():
        was = opening.fighters[key]
        zone = was.zone if state.map.has(was.zone) else fighter.zone
        fighters[key] = at_ease(fighter).but(**fields_of(Condition, was.but(zone=zone)))
    return _at_round_one(state, fighters).but(
        aspects=opening.aspects, gm_fate_points=opening.gm_fate_points, memory=opening.memory
    )


def rest_needed(slot: Slot, taken: Consequence) -> RestLength:
    """EB-38, W-25: treatment cuts it by one step."""
    step = RESTS.index(REST_NEEDED[severity_of(slot)])
    return RESTS[max(0, step - (taken.treatment == "done"))]


def healed_by_rest(fighter: Fighter, length: RestLength) -> list[Slot]:
    """The dead don't heal."""
    slots = () if fighter.fate == "dead" else fighter.consequences.items()
    return [
        slot
        for slot, taken in slots
        if RESTS.index(rest_needed(slot, taken)) <= RESTS.index(length)
    ]


def rest(play: Play, action: Rest) -> None:
    ids = play.state.fighters if action.fighters is None else dict.fromkeys(action.fighters)
    resting = [play.state.fighter(key) for key in ids]
    hurt_here = any(taken.fresh for fighter in resting for taken in fighter.consequences.values())
    if action.length != "minutes" and (play.state.begun or hurt_here):
        play.refuse(_("A long rest never fits in the same scene. End the scene first."))
    play.say("rest", what=action.length)
    for fighter in resting:
        healed = healed_by_rest(fighter, action.length)
        for severity in healed:
            play.say("heals", fighter, name=fighter.consequences[severity].name)
        left = {slot: taken for slot, taken in fighter.consequences.items() if slot not in healed}
        play.change(fighter, consequences=left)
