"""Sanador: first aid in a fight, and treatment after it (EB-39, W-24 to W-26)."""

from bosque import RuleError
from rules.espiritu.actions import FirstAid, Treat
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.stunts import in_full
from rules.espiritu.combat.movement import stepping
from rules.espiritu.harm.free_boxes import with_box
from rules.espiritu.harm.tracks import Severity, Slot, severity_of
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _

TREATMENT_DIFFICULTY: dict[Severity, int] = {"mild": 0, "moderate": 2, "severe": 4}


def is_healer(fighter: Sheet) -> bool:
    return fighter.stunt_that("unlock", "heal") is not None


def best_healer(state: State, patient: Fighter) -> Fighter | None:
    """One of the patient's own side if there is any, and of those the most learned."""
    healers = filter(is_healer, state.standing)
    return max(healers, key=lambda f: (f.side == patient.side, f.rank("erudicion")), default=None)


def boxes_within_reach(healer: Sheet, patient: Sheet, shifts: int) -> list[int]:
    """W-24: up to half the shifts, rounded up, or all of them with Médico de Campaña."""
    highest = shifts if healer.stunt_that("unlock", "better_first_aid") else (shifts + 1) // 2
    return [box for box in sorted(patient.marked("physical")) if box <= highest]


def mild_for_first_aid(state: State, patient: Sheet) -> Slot | None:
    """W-26."""
    mild = (
        s
        for s, c in patient.consequences.items()
        if severity_of(s) == "mild" and c.track == "physical"
    )
    return next(mild, None) if state.options.house.first_aid_removes_mild else None


def mild_within_reach(state: State, patient: Sheet, shifts: int) -> Slot | None:
    is_enough = shifts >= state.options.house.shifts_to_remove_mild
    return mild_for_first_aid(state, patient) if is_enough else None


def needs_first_aid(state: State, patient: Fighter) -> bool:
    is_hurt = patient.marked("physical") or mild_for_first_aid(state, patient)
    return bool(is_hurt) and patient.tended_in != state.round


def _check_healer(play: Play, healer: Fighter) -> None:
    if not is_healer(healer):
        play.refuse(
            _("{name} lacks the stunt {stunt}.", name=healer.name, stunt=in_full("sanador").label)
        )


def heal(play: Play, patient: Fighter, slot: Slot) -> None:
    taken = play.state.fighter(patient.id).consequences
    play.change(patient, consequences={other: c for other, c in taken.items() if other != slot})
    play.say("heals", patient, name=taken[slot].name)


def first_aid(play: Play, action: FirstAid) -> None:
    patient = play.able(action.patient)
    with stepping(play, play.actor, action) as healer:
        _check_first_aid(play, healer, patient)
        better = healer.stunt_that("unlock", "better_first_aid")
        noted = (rolls.stunt_term(better, 0),) if better else ()
        roll = rolls.alone(play, action, Attempt(healer, "erudicion", "healing", situation=noted))
        play.say("gives_first_aid", healer, patient, roll=roll, against=rolls.difficulty(0))
        boxes = boxes_within_reach(healer, patient, roll.total)
        mild = mild_within_reach(play.state, patient, roll.total)
        if mild and (action.mild or not boxes):
            heal(play, patient, mild)
        elif boxes:
            box = action.box if action.box in boxes else boxes[-1]
            play.change(patient, stress=with_box(patient, "physical", box or 0, marked=False))
            play.say("box_healed", patient, value=box)
        else:
            play.say("fails", healer)
        play.change(
            patient, tended_in=play.state.round, status="done", owes_a_turn=patient.status == "done"
        )
        play.say("gives_up_a_turn", patient)


def _check_first_aid(play: Play, healer: Fighter, patient: Fighter) -> None:
    _check_healer(play, healer)
    if patient.id == healer.id:
        play.refuse(_("First aid is for someone else."))
    elif patient.zone != healer.zone:
        play.refuse(
            _("{name} must be in the same zone as {other}.", name=healer.name, other=patient.name)
        )
    if patient.tended_in == play.state.round:
        play.refuse(_("{name} has already had first aid this round.", name=patient.name))
    elif not needs_first_aid(play.state, patient):
        play.refuse(_("{name} has nothing that first aid can heal.", name=patient.name))


def treat(play: Play, action: Treat) -> None:
    healer, patient = play.able(action.fighter), play.state.fighter(action.patient)
    taken, severity = patient.consequences.get(action.slot), severity_of(action.slot)
    if taken is None:
        raise RuleError(_("{name} has no such consequence.", name=patient.name))
    _check_healer(play, healer)
    if play.state.begun or taken.fresh:
        play.refuse(_("Treatment takes a scene outside the fight. End the scene first."))
    if taken.treatment != "none":
        play.refuse(_("“{aspect}” has had its one try.", aspect=taken.name))
    roll = rolls.alone(play, action, Attempt(healer, "erudicion", "healing"))
    needed = TREATMENT_DIFFICULTY[severity]
    play.say(
        "treats", healer, patient, name=taken.name, roll=roll, against=rolls.difficulty(needed)
    )
    goes = severity == "mild" or (
        severity == "moderate" and play.state.options.house.treated_moderate_goes
    )
    if roll.total >= needed and goes:
        heal(play, patient, action.slot)
        return
    # A tag on the consequence itself may have changed it.
    slots = play.state.fighter(patient.id).consequences
    treated = slots[action.slot].but(treatment="done" if roll.total >= needed else "failed")
    play.change(patient, consequences=slots | {action.slot: treated})
    play.say("mends" if roll.total >= needed else "fails", patient, name=taken.name)
