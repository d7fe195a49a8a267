"""Whether a seat is asked anything, and the actions open to it. The state is the one it knows."""

from collections.abc import Iterator

from bosque import Question, Sitter
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.aspects import Aspect
from rules.espiritu.model.companions import run_by, seat_of
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.records import Call
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede, OfferConcession, can_refuse_concession
from rules.espiritu.moves.story.advance import open_advances
from rules.espiritu.moves.story.call_for_rolls import calls_for
from rules.espiritu.moves.story.compel import Compel, offered_compels
from rules.espiritu.moves.story.skill_roll import called_roll
from rules.espiritu.prompts.open_moves import answers, any_time_actions, turn_actions
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.scene.line_up import last_side_standing
from rules.espiritu.seats.permissions import players_part


def sitters(state: State) -> list[Sitter]:
    return [Sitter(f.id, f.name) for f in state.fighters.values() if f.player]


def compelled(state: State, seat: str) -> list[Aspect]:
    return [aspect for aspect in offered_compels(state) if seat_of(state, aspect.fighter) == seat]


def calls_to_answer(state: State, seat: str) -> list[Call]:
    """They wait while a hit does."""
    return [] if state.waiting_for else calls_for(state, seat)


def is_hit(state: State, seat: str) -> bool:
    hit = state.pending
    return hit is not None and seat_of(state, hit.target) == seat and not hit.concession_offered


def own_threat(state: State, seat: str) -> Threat | None:
    return state.threat if state.threat and seat_of(state, state.threat.target) == seat else None


def is_offered_a_concession(state: State, seat: str) -> bool:
    hit = state.pending
    return hit is not None and seat_of(state, hit.attacker) == seat and hit.concession_offered


def has_the_turn(state: State, seat: str) -> bool:
    return seat_of(state, state.turn) == seat and not (state.waiting_for or state.story)


def in_the_spotlight(state: State, seat: str) -> Fighter:
    """The elf, unless it is their companion that must answer or has the turn (W-41)."""
    hit, waiting = state.pending, state.waiting_for
    if hit and is_offered_a_concession(state, seat):
        asked = hit.attacker
    elif waiting:
        asked = waiting.target
    else:
        asked = None if state.story else state.turn
    return state.fighter(asked if asked and seat_of(state, asked) == seat else seat)


def can_roll_freely(state: State, own: Fighter) -> bool:
    """That is no question, so a script's prompt is None all the same."""
    return state.is_talk and own.in_play and not state.waiting_for


def at_any_time(state: State, seat: str) -> list[SceneAction]:
    """In a scene of talk, a player is offered nothing that would begin a fight."""
    actions = (each for own in run_by(state, seat) for each in any_time_actions(state, own))
    return [each for each in actions if not (state.is_talk and each.spends_a_turn)]


def own_moves(state: State, seat: str) -> Iterator[SceneAction]:
    if state.is_closed:
        return
    own, hit = state.fighter(seat), state.pending
    for aspect in compelled(state, seat):
        yield Compel(aspect=aspect.id, accepted=True)
        if purse_for(state, own) is not None:
            yield Compel(aspect=aspect.id, accepted=False)
    if hit and is_hit(state, seat):
        yield from (each for each in answers(state, hit) if isinstance(each, Absorb))
        if not hit.concession_refused:
            yield OfferConcession()
    elif hit and is_offered_a_concession(state, seat):
        yield Concede(accepted=True)
        if can_refuse_concession(state, hit):
            yield Concede(accepted=False)
    elif own_threat(state, seat):
        yield Resist()
    elif has_the_turn(state, seat):
        yield from turn_actions(state, in_the_spotlight(state, seat))
    yield from (players_part(called_roll(call)) for call in calls_to_answer(state, seat))
    yield from open_advances(state, own)
    yield from at_any_time(state, seat)


def _main_question(state: State, seat: str) -> list[object] | None:
    hit, own = state.pending, in_the_spotlight(state, seat)
    if hit and is_hit(state, seat):
        harm = [own.stress, list(own.consequences)]
        return ["hit", hit.shifts, hit.track, hit.concession_refused, *harm]
    if is_offered_a_concession(state, seat):
        return ["concession"]
    if threat := own_threat(state, seat):
        # Two falls or spells in a row may be alike in all but how many are left.
        return ["threat", threat, sum(each.target == own.id for each in state.threats)]
    return ["turn", own.has_waited] if has_the_turn(state, seat) else None


def question(state: State, seat: str) -> Question | None:
    """Where the others stand is no part of its key, so the GM's edits leave a choice alone."""
    if state.is_closed:
        return Question("making", is_awaited=False) if state.is_unfinished else None
    own = state.fighter(seat)
    asked, calls = _main_question(state, seat), calls_to_answer(state, seat)
    compels = [aspect.id for aspect in compelled(state, seat)]
    anyway = [move.as_data() for move in at_any_time(state, seat)]
    if not (asked or compels or calls or anyway or own.granted):
        return None
    is_under_way = not (state.is_talk or victor(state))
    is_awaited = bool(compels or calls or (asked and (state.waiting_for or is_under_way)))
    if asked and (whose := in_the_spotlight(state, seat)).companion_of:
        asked = [*asked, whose.id]
    return Question([state.round, asked, compels, calls, anyway, own.granted], is_awaited)


def victor(state: State) -> str | None:
    """The side that has won, unless the fog may still hide a foe."""
    return last_side_standing(state) if state.begun and not state.options.fog else None


def is_behind_the_hidden(state: State, seat: str) -> bool:
    """Whether the game really waits for someone unseen. Here the state is the GM's."""
    is_asked_aside = bool(compelled(state, seat) or calls_for(state, seat))
    return not is_asked_aside and past_the_hidden(state, seat) is not state
