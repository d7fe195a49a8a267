"""The bot itself. It sits in the GM's seat, and moves whoever must act."""

from collections.abc import Sequence
from random import Random

from bosque import Bot, RuleError
from rules.espiritu.bot.answers import CONCEDE, answer, resist, set_off, tag_in_defence
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.bot.ranger import Ranger, ground_takes_part
from rules.espiritu.bot.tactics import STUCK
from rules.espiritu.bot.veteran import Veteran
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.events import Event
from rules.espiritu.model.ground import Clock
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.pass_turn import Pass
from rules.espiritu.scene.line_up import last_side_standing, sides
from rules.espiritu.translation import N_, _


class Tactician(Bot[State, AnyAction, Event]):
    """It takes the sheets to stay as they are, so make a new one after an edit."""

    listens = False
    reads_options = False

    def __init__(self) -> None:
        self._scouting: Scouting | None = None

    def choose(self, view: State, options: Sequence[AnyAction], chance: Random) -> AnyAction:
        return self.plan_with_no_gm(view).move

    def plan_with_no_gm(self, state: State) -> Plan:
        """G-13: with nobody to ask, as in a forecast, it also plays what a full clock holds."""
        due = _clock_to_answer(state)
        if due is None:
            return self.plan(state)
        self._scouting = None  # The clock may bring in fighters, or change their sheets.
        return set_off(state, due)

    def plan(self, state: State) -> Plan:
        """Raises RuleError if nobody is to act."""
        self._scouting = self._scouting or Scouting(state)
        if state.pending and state.pending.concession_offered:
            return Plan(
                CONCEDE,
                N_("There is an offer to concede from {name}."),
                state.fighter(state.pending.target).name,
            )
        if state.pending:
            hit = state.pending
            return tag_in_defence(state, hit) or answer(state, hit, self._scouting)
        if state.threat:
            return resist(state, state.threat)
        actor = state.actor
        if actor is None:
            raise RuleError(_("Nobody is left to act."))
        if is_neutral(actor.side):
            return Plan(Pass(), N_("This fight is no concern of {name}."), actor.name)
        if actor.zone is None:
            return Plan(Pass(), STUCK)
        tactics = Ranger if ground_takes_part(state) else Veteran
        return tactics(state, actor, self._scouting).plan()


def _clock_to_answer(state: State) -> Clock | None:
    due = next((clock for clock in state.clocks if clock.is_due), None)
    return None if due is None or state.waiting_for else due


def is_foe(state: State, fighter: Fighter) -> bool:
    return not fighter.is_a_players and sides(state)[fighter.side] != 0


def is_foes_move(state: State) -> bool:
    """A foe has the turn, or a hit or a hazard to answer."""
    mover = state.fighters.get(state.waiting_for.target) if state.waiting_for else state.actor
    return mover is not None and is_foe(state, mover) and not last_side_standing(state)


def awaits_a_player(state: State) -> bool:
    waiting = state.waiting_for
    return waiting is not None and not is_foe(state, state.fighter(waiting.target))


def is_gms_move(state: State) -> bool:
    """One of the GM's fighters, friend or foe, has the turn or something to answer."""
    if _clock_to_answer(state):
        return True
    if state.threat:
        return not state.fighter(state.threat.target).is_a_players
    hit = state.pending
    key = state.turn if hit is None else hit.attacker if hit.concession_offered else hit.target
    mover = state.fighters.get(key or "")
    if hit:
        return not (mover and mover.is_a_players)
    return mover is not None and not (
        mover.is_a_players or state.story or last_side_standing(state)
    )


def foes_play_on(state: State, last_round: int) -> bool:
    """Once set going, the foes play until an elf has the turn or that round is over.

    A hit that a player has yet to answer only holds them up.
    """
    is_theirs = awaits_a_player(state) or is_foes_move(state)
    return state.begun and state.round <= last_round and is_theirs


def last_round_for_the_foes(state: State) -> int:
    """With no elf left to take a turn, they would otherwise never stop."""
    return state.round + 1
