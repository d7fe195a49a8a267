"""Whose turn it is: EB-7 to EB-10."""

from functools import partial

from bosque import RuleError
from bosque.caching import per_part
from rules.espiritu.character.sheet import Condition, fields_of
from rules.espiritu.combat.hits import with_the_next_hit
from rules.espiritu.ground.clocks import tick_for_the_round
from rules.espiritu.ground.hazards import at_a_rounds_start
from rules.espiritu.model.groups import carriers, has_own_turn
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, Opening, State
from rules.espiritu.translation import _


def initiative(state: State, fighter: Fighter) -> int:
    """Alerta, or a group's quality (W-20), and any stunt."""
    base = fighter.rank("alerta")
    if fighter.minions and "alerta" not in fighter.skills:
        base = fighter.minions.quality + state.options.house.minion_initiative
    for _stunt, effect in fighter.effects("initiative"):
        base += effect.n
    return base


def is_caught_off_guard(state: State, fighter: Fighter) -> bool:
    """W-7: they act after everyone else, and can't take total defence until then."""
    if not (fighter.surprised and state.options.house.surprised_act_last):
        return False
    return fighter.stunt_that("ignore", "surprise") is None


def _precedence(state: State, fighter: Fighter) -> tuple[bool, int, bool, int]:
    has_stunt = bool(fighter.effects("initiative"))
    is_last = is_caught_off_guard(state, fighter)
    return is_last, -initiative(state, fighter), not has_stunt, -fighter.rank("voluntad")


def _what_sets_the_order(state: State) -> object:
    fighters = state.fighters.values()
    return state.options, [(f.id, f.skills, f.stunts, f.minions, f.surprised) for f in fighters]


@partial(per_part, _what_sets_the_order)
def _ranking(state: State) -> list[str]:
    return sorted(state.fighters, key=lambda key: _precedence(state, state.fighters[key]))


def turn_order(state: State) -> list[Fighter]:
    """EB-7: by Alerta, then by Voluntad, then by who joined first. Reserves are not in it."""
    ranked = map(state.fighters.__getitem__, _ranking(state))
    return [fighter for fighter in ranked if not fighter.reserve]


def turn_takers(state: State) -> list[Fighter]:
    carried = carriers(state)
    return [f for f in turn_order(state) if not f.out and f.id not in carried]


def still_to_act(state: State) -> list[Fighter]:
    """EB-8, EB-9: whoever was stepped in on, then the usual order, then those who wait.

    W-7: the surprised come after all of them.
    """
    able = [f for f in turn_takers(state) if f.status != "done"]
    about_to = {key: -n for n, key in enumerate(state.interrupted, start=1)}

    def place(fighter: Fighter) -> tuple[bool, int, bool]:
        is_last = is_caught_off_guard(state, fighter)
        return is_last, about_to.get(fighter.id, 0), fighter.status == "waiting"

    return sorted(able, key=place)


def turns_to_come(state: State) -> list[str]:
    """From the present turn to the end of the next round."""
    later = [*still_to_act(state), *turn_takers(state)]
    return [key for key in (state.turn, *(f.id for f in later)) if key]


def place_has_gone_by(state: State, newcomer: Fighter) -> bool:
    """EB-10. The round has got as far as the fighter who was about to act before any step in."""
    reached = state.fighters.get(state.interrupted[0]) if state.interrupted else state.actor
    if not state.begun or reached is None or reached.reserve or newcomer.reserve:
        return False
    ids = [fighter.id for fighter in turn_order(state)]
    return reached.has_waited or ids.index(newcomer.id) < ids.index(reached.id)


def condition_of(fighter: Fighter) -> Condition:
    return Condition().but(**fields_of(Condition, fighter))


def opening_of(state: State) -> Opening:
    return Opening(
        fighters={key: condition_of(fighter) for key, fighter in state.fighters.items()},
        aspects=state.aspects,
        gm_fate_points=state.gm_fate_points,
        memory=state.memory,
        story=state.story,
        minutes=state.minutes,
        hazards=state.hazards,
        props=state.props,
        clocks=state.clocks,
        wrecks=len(state.wrecks),
    )


def begun(state: State) -> State:
    return state if state.begun else state.but(opening=opening_of(state))


def _with_old_stances_ended(state: State, fighter: Fighter) -> State:
    """EB-18, EB-24: total defence and a block last until a turn comes up in a later round.

    G-5: hazards come before any turn, so both still count against those.
    """
    if state.waiting_for:
        return state
    if fighter.total_defence and fighter.total_defence.round < state.round:
        state = state.changing(fighter.id, total_defence=None)
    if fighter.block and fighter.block.round < state.round:
        state = state.changing(fighter.id, block=None)
    return state


def with_turn(state: State, fighter: Fighter) -> State:
    state = _with_old_stances_ended(state, fighter)
    if fighter.status != "ready":
        state = state.changing(fighter.id, status="ready")
    others = tuple(key for key in state.interrupted if key != fighter.id)
    return state.but(turn=fighter.id, interrupted=others)


def _was_ambushed(fighter: Fighter) -> bool:
    return fighter.ambushed or fighter.surprised or fighter.surprised_next


def _next_round(state: State) -> State:
    """W-7: surprise wears off. W-24: a patient who had already acted loses this turn."""
    fighters = {
        key: f.but(
            status="done" if f.owes_a_turn else "ready",
            has_waited=False,
            ambushed=False,
            surprised=f.surprised_next,
            surprised_next=False,
            owes_a_turn=False,
            has_met=(),
        )
        if f.status != "ready" or f.has_waited or f.owes_a_turn or f.has_met or _was_ambushed(f)
        else f
        for key, f in state.fighters.items()
    }
    state = state.but(fighters=fighters, round=state.round + 1, interrupted=())
    for skipped in (f for f in fighters.values() if f.status == "done"):
        state = state.changing(skipped.id, total_defence=None, block=None)
    return state


def move_on(play: Play) -> None:
    """Pass the turn on, if whoever had it is finished."""
    play.state = with_the_next_hit(play.state)
    state, actor = play.state, play.state.actor
    if actor and state.begun and (state.waiting_for or _is_still_to_move(state, actor)):
        play.state = _with_old_stances_ended(state, actor)
        return
    if not (state.begun and ((coming := still_to_act(state)) or turn_takers(state))):
        first = next(iter(turn_takers(state)), None)
        play.state = state.but(turn=first.id if first else None, interrupted=())
        return
    while not coming:
        _begin_the_next_round(play)
        coming = still_to_act(play.state)
    play.state = with_turn(play.state, coming[0])


def _begin_the_next_round(play: Play) -> None:
    play.state = _next_round(play.state)
    play.say("round", value=play.state.round)
    tick_for_the_round(play)
    if play.state.hazards:
        play.state = at_a_rounds_start(play.state, turn_order(play.state))


def _is_still_to_move(state: State, actor: Fighter) -> bool:
    return actor.status == "ready" and has_own_turn(state, actor)


def set_back_the_surprised(play: Play) -> None:
    """W-7: one who is surprised as they were about to act now waits for everyone else."""
    state, actor = play.state, play.state.actor
    if actor and state.begun and not state.pending and is_caught_off_guard(state, actor):
        play.state = state.but(turn=None)


def cut_in(play: Play, fighter: Fighter) -> None:
    """EB-8: the turn then goes back to whoever was about to act."""
    if fighter.out:
        raise RuleError(_("{name} is out of the fight.", name=fighter.name))
    if fighter.reserve or fighter.id in carriers(play.state):
        raise RuleError(_("{name} has no turn of their own just now.", name=fighter.name))
    state = begun(play.state)
    if state.actor and state.actor.status == "ready":
        state = state.but(interrupted=(*state.interrupted, state.actor.id))
    play.state = with_turn(state, fighter)
