"""First aid in a fight: EB-39, W-24 and W-26."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from bosque import Option
from rules.espiritu.character.boxes import with_box
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Box, Sheet
from rules.espiritu.character.tracks import Slot, severity_of
from rules.espiritu.combat.movement import step_to, stepping
from rules.espiritu.combat.targets import allies_at_hand, can_be_helped
from rules.espiritu.drafts.draft import (
    Begin,
    Draft,
    Drafted,
    FightOption,
    OnATurn,
    PointAt,
    Reply,
    RollAtHand,
    Situation,
)
from rules.espiritu.drafts.options import among, change, drafting_button, next_of, setting
from rules.espiritu.drafts.roles import up_front
from rules.espiritu.model.actions import ROLLERS_FIELDS, STEP_FIELDS, SceneAction, Stepping
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.recovery import check_healer, heal, is_healer
from rules.espiritu.translation import N_, _

SENTENCES = {
    "gives_first_aid": Sentence(
        N_("{who} gives {whom} first aid"), "heading", plural=N_("{who} give {whom} first aid")
    ),
    "gives_up_a_turn": Sentence(
        N_("{who} gives up their next action"), plural=N_("{who} give up their next action")
    ),
}


class FirstAid(Drafted, Stepping, OnATurn):
    type: Literal["first_aid"] = "first_aid"
    patient: FighterId
    #: The highest box that the roll reaches, unless this one is within it.
    box: Box | None = None
    mild: bool = False

    late_fields = ("box", "mild", *ROLLERS_FIELDS)
    players_fields = ("patient", *STEP_FIELDS, *late_fields)
    place_in_the_bar: ClassVar[int] = 80

    def play(self, play: Play) -> None:
        patient = play.able(self.patient)
        with stepping(play, play.actor, self) as healer:
            _check_first_aid(play, healer, patient)
            better = healer.stunt_that("unlock", "better_first_aid")
            noted = (rolls.stunt_term(better, 0),) if better else ()
            roll = rolls.alone(
                play, self, Attempt(healer, "erudicion", "healing", circumstances=noted)
            )
            play.say("gives_first_aid", healer, patient, roll=roll, against=rolls.difficulty(0))
            self._cure(play, healer, patient, roll.total)
            has_acted = patient.status == "done"
            play.change(patient, tended_in=play.state.round, status="done", owes_a_turn=has_acted)
            play.say("gives_up_a_turn", patient)

    def _cure(self, play: Play, healer: Fighter, patient: Fighter, shifts: int) -> None:
        within_reach = boxes_within_reach(healer, patient, shifts)
        mild = mild_within_reach(play.state, patient, shifts)
        if mild and (self.mild or not within_reach):
            heal(play, patient, mild)
        elif within_reach:
            box = self.box if self.box and self.box in within_reach else within_reach[-1]
            play.change(patient, stress=with_box(patient, "physical", box, marked=False))
            play.say("box_healed", patient, value=box)
        else:
            play.say("fails", healer)

    @property
    def aimed_at(self) -> str | None:
        return self.patient

    def caveat(self, state: State) -> str:
        return _("it costs {name} an action", name=state.fighter(self.patient).name)

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        beside = (f for f in patients_at_hand(state, actor) if actor.zone and f.zone == actor.zone)
        return (FirstAid(patient=patient.id) for patient in beside)

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        return (
            drafting_button(cls, "first_aid", _("First aid"), situation)
            if is_healer(actor)
            else None
        )

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        if not (patients := patients_at_hand(situation.state, actor)):
            return Draft(note=_("Nobody at hand needs first aid."))
        step = step_to(situation.state, actor, patients[0])
        return Draft(FirstAid(patient=patients[0].id, step=step))

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        yield _patient(state, roller, self)

    def late_choices(self, roll: RollAtHand, roller: Fighter) -> Iterator[FightOption]:
        if roll.event and roll.event.roll:
            yield from _cures(roll.state, roller, self, roll.event.roll.total)

    def pointed_at(self, situation: Situation, fighter: Fighter) -> Reply | None:
        actor = situation.actor
        if actor and can_be_helped(fighter, actor):
            step = step_to(situation.state, actor, fighter)
            return change(patient=fighter.id, step=step, step_after=None)
        return None

    def next_target(self, situation: Situation, actor: Fighter, by: int) -> Reply | None:
        return next_of(situation, allies_at_hand(situation.state, actor), by) or change()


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


def _check_first_aid(play: Play, healer: Fighter, patient: Fighter) -> None:
    check_healer(play, healer)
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


def patients_at_hand(state: State, healer: Fighter) -> list[Fighter]:
    return [
        f for f in allies_at_hand(state, healer) if is_healer(healer) and needs_first_aid(state, f)
    ]


def _patient(state: State, healer: Fighter, action: FirstAid) -> FightOption:
    patients = [state.fighter(action.patient), *patients_at_hand(state, healer)]
    names = {patient.id: patient.name for patient in patients}
    options = (
        Option(k, name, PointAt(k), is_chosen=k == action.patient) for k, name in names.items()
    )
    return among("patient", *options)


def _cures(state: State, healer: Fighter, aid: FirstAid, shifts: int) -> Iterator[FightOption]:
    """W-24, W-26: what else the healer's roll could have cleared."""
    patient = state.fighter(aid.patient)
    boxes = boxes_within_reach(healer, patient, shifts)
    mild = mild_within_reach(state, patient, shifts)
    now = 0 if (aid.mild and mild) or not boxes else aid.box if aid.box in boxes else boxes[-1]
    cures = [setting(str(n), _("Box {n}", n=n), n == now, box=n, mild=False) for n in boxes]
    if mild:
        cures.append(setting("0", patient.consequences[mild].name, not now, box=None, mild=True))
    if cures:
        yield up_front(among("cure", *cures))
