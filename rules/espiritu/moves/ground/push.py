"""A short way to a push (G-9). It is no action of its own, but a manoeuvre."""

from typing import ClassVar

from bosque import Option
from rules.espiritu.combat.pushes import pushes_on
from rules.espiritu.combat.targets import foes_of
from rules.espiritu.drafts.draft import Begin, Draft, FightOption, OnATurn, Situation
from rules.espiritu.ground.hazards import hazards_in
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.manoeuvre import Manoeuvre
from rules.espiritu.moves.fight.manoeuvre_choices import PUSHING_SKILL, manoeuvre_on
from rules.espiritu.translation import _


class Push(OnATurn):
    place_in_the_bar: ClassVar[int] = 45

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption | None:
        if not _within_reach(situation.state, actor):
            return None
        return Option("push", _("Push"), Begin(cls))

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft | None:
        """At whoever is aimed at already, and over an edge or into a hazard if there is one."""
        state, foes = situation.state, _within_reach(situation.state, actor)
        if not foes:
            return None
        aimed_at = situation.action.aimed_at if situation.action else None
        foe = next((each for each in foes if each.id == aimed_at), foes[0])
        here = state.zone_of(foe).level
        goal = max(
            pushes_on(state, foe),
            key=lambda zone: (here - state.map.zone(zone).level, len(hazards_in(state, zone))),
        )
        pushing = manoeuvre_on(state, actor, foe) | {"push": goal}
        return Draft(Manoeuvre(skill=PUSHING_SKILL).but(**pushing))


def _within_reach(state: State, actor: Fighter) -> list[Fighter]:
    at_hand = (foe for foe in foes_of(state, actor) if foe.zone == actor.zone)
    return [foe for foe in at_hand if pushes_on(state, foe)]
