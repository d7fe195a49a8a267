"""Treating a consequence after the fight (W-25)."""

from collections.abc import Iterator
from typing import Literal

from bosque import RuleError
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.tracks import Slot, severity_of
from rules.espiritu.drafts.draft import Drafted, FightOption
from rules.espiritu.drafts.options import one_of
from rules.espiritu.model.events import Event, Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.scene.odds import Chances, chance_that
from rules.espiritu.scene.recovery import TREATMENT_DIFFICULTY, check_healer, heal, is_healer
from rules.espiritu.translation import N_, _

SENTENCES = {
    "treats": Sentence(
        N_("{who} treats {whom}: {name}"), "heading", plural=N_("{who} treat {whom}: {name}")
    ),
    "mends": Sentence(N_("“{name}” will heal sooner"), "good"),
}


class Treat(Drafted):
    type: Literal["treat"] = "treat"
    fighter: FighterId
    patient: FighterId
    slot: Slot

    def play(self, play: Play) -> None:
        healer, patient = play.able(self.fighter), play.state.fighter(self.patient)
        taken, severity = patient.consequences.get(self.slot), severity_of(self.slot)
        if taken is None:
            raise RuleError(_("{name} has no such consequence.", name=patient.name))
        check_healer(play, healer)
        if play.state.begun or taken.fresh:
            play.refuse(_("Treatment takes a scene outside the fight. End the scene first."))
        if taken.treatment != "none":
            play.refuse(_("“{aspect}” has had its one try.", aspect=taken.name))
        roll = rolls.alone(play, self, Attempt(healer, "erudicion", "healing"))
        needed = TREATMENT_DIFFICULTY[severity]
        play.say(
            "treats", healer, patient, name=taken.name, roll=roll, against=rolls.difficulty(needed)
        )
        goes = severity == "mild" or (
            severity == "moderate" and play.state.options.house.treated_moderate_goes
        )
        if roll.total >= needed and goes:
            heal(play, patient, self.slot)
            return
        # A tag on the consequence itself may have changed it.
        slots = play.state.fighter(patient.id).consequences
        treated = slots[self.slot].but(treatment="done" if roll.total >= needed else "failed")
        play.change(patient, consequences=slots | {self.slot: treated})
        play.say("mends" if roll.total >= needed else "fails", patient, name=taken.name)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter

    @property
    def aimed_at(self) -> str | None:
        return self.patient

    def chances(self, state: State, roll: Event) -> Chances:
        return {
            "succeeds": chance_that(roll.roll, roll.against, lambda total, needed: total >= needed)
        }

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        healers = {f.id: f.name for f in state.standing if is_healer(f) or f is roller}
        yield one_of("healer", "fighter", healers, self.fighter)
