"""What a seasoned player adds to the plain tactics: the scene's aim, first aid and patience."""

from rules.espiritu.bot.errands import errand
from rules.espiritu.bot.paths import can_strike
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import AN_ACTION, Scouting
from rules.espiritu.bot.tactics import CLOSING_IN, Tactics
from rules.espiritu.character.boxes import with_box
from rules.espiritu.model.state import Aim, Fighter, State
from rules.espiritu.moves.fight.total_defence import Defend
from rules.espiritu.moves.fight.wait import Wait
from rules.espiritu.moves.harm.first_aid import (
    FirstAid,
    boxes_within_reach,
    mild_within_reach,
    needs_first_aid,
)
from rules.espiritu.scene.line_up import sides
from rules.espiritu.scene.recovery import is_healer
from rules.espiritu.translation import N_

#: Whoever the aim names matters this many times more, to both sides.
AT_STAKE = {"protect": 4, "defeat": 12, "bring": 4}


def _at_stake(state: State, aim: Aim) -> str | None:
    return state.prop(aim.prop).carrier if aim.kind == "bring" and aim.prop else aim.fighter


class Veteran(Tactics):
    def __init__(self, state: State, actor: Fighter, scouting: Scouting) -> None:
        super().__init__(state, actor, scouting)
        if state.aim and state.aim.kind in AT_STAKE and (key := _at_stake(state, state.aim)):
            theirs, times = self.prowess[key], AT_STAKE[state.aim.kind]
            self.prowess = self.prowess | {key: theirs._replace(worth=theirs.worth * times)}

    def plan(self) -> Plan:
        if pursuit := self._pursue_the_aim():
            return pursuit
        usual = super().plan()
        return self._give_first_aid(usual) or self._let_them_come(usual) or usual

    def _pursue_the_aim(self) -> Plan | None:
        state, actor, aim = self.state, self.actor, self.state.aim
        if aim and aim.kind == "bring":
            return errand(self, aim)
        if aim is None or sides(state)[actor.side] != 0:
            return None
        if aim.kind == "protect" and aim.fighter == actor.id and self.allies:
            return self._hang_back()
        if aim.kind == "hold" and any(self._is_threatened_by(foe) for foe in self.foes):
            return Plan(Defend(), N_("The aim is to hold out, so defence comes first."))
        if aim.kind == "reach" and actor.zone != aim.zone:
            return self.head_for_zone(aim.zone, N_("The aim is to get there."))
        return None

    def _guard(self, to_beat: float) -> Plan | None:
        """One against one, a block could go on for ever."""
        has_help = any(self.prowess[ally.id].is_armed for ally in self.allies)
        return super()._guard(to_beat) if has_help or len(self.foes) > 1 else None

    def _is_threatened_by(self, foe: Fighter) -> bool:
        far = self._range_to(foe)
        return any(far <= weapon.reach + 1 for weapon in self.prowess[foe.id].weapons)

    def _let_them_come(self, usual: Plan) -> Plan | None:
        """EB-9: whoever runs up gives away the first blow, so wait for one who must."""
        if usual.reason != CLOSING_IN or self.actor.has_waited:
            return None
        for foe in self.foes:
            theirs = self.prowess[foe.id]
            must_close = theirs.melee > 0 and not any(weapon.reach for weapon in theirs.weapons)
            if must_close and foe.status == "ready" and not foe.has_waited:
                return Plan(
                    Wait(),
                    N_("Wait for {other} to come, and strike first."),
                    other=foe.name,
                )
        return None

    def _give_first_aid(self, usual: Plan) -> Plan | None:
        if not is_healer(self.actor):
            return None
        hurt = (a for a in self.allies if a.zone == self.zone and needs_first_aid(self.state, a))
        gains = [(self._gain_from_first_aid(ally), ally) for ally in hurt]
        gain, patient = max(gains, key=lambda each: each[0], default=(0, self.actor))
        if gain <= usual.value:
            return None
        return Plan(
            FirstAid(patient=patient.id),
            N_("First aid for {other} is worth more than an attack."),
            other=patient.name,
        )

    def _gain_from_first_aid(self, patient: Fighter) -> float:
        """W-24: on an even roll, less the action that the patient gives up."""
        state, shifts = self.state, self.actor.rank("erudicion")
        tended = patient
        if boxes := boxes_within_reach(self.actor, patient, shifts):
            tended = patient.but(stress=with_box(patient, "physical", boxes[-1], marked=False))
        elif mild := mild_within_reach(state, patient, shifts):
            tended = patient.but(
                consequences={s: c for s, c in patient.consequences.items() if s != mild}
            )
        before, after = (self.to_take_out(state, each) for each in (patient, tended))
        has_a_foe = any(can_strike(state, patient, foe.zone or "") for foe in self.foes)
        price = AN_ACTION if has_a_foe else 0
        return self.prowess[patient.id].worth * ((after - before) / after - price)
