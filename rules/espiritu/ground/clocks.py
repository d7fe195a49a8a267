"""Clocks, and contests between two of them: G-13 and G-14."""

from rules.espiritu.model.events import Event
from rules.espiritu.model.ground import MOST_CLOCKS, Clock, with_added, with_changed
from rules.espiritu.model.house_rules import HouseRules
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import State


def with_clock(state: State, clock: Clock) -> State:
    return state.but(clocks=with_added(state.clocks, clock, MOST_CLOCKS))


def rival_of(state: State, clock: Clock) -> Clock | None:
    return next((other for other in state.clocks if other.id == clock.rival), None)


def is_decided(state: State, clock: Clock) -> bool:
    rival = rival_of(state, clock)
    return clock.is_full or (rival is not None and rival.is_full)


def mark(play: Play, clock: Clock, segments: int, is_a_ruling: bool = False) -> None:
    """A clock that is wound back from full offers what it holds again."""
    filled = min(max(clock.filled + segments, 0), clock.size)
    if filled == clock.filled:
        return
    clock = clock.but(filled=filled, is_answered=False)
    play.state = play.state.but(clocks=with_changed(play.state.clocks, clock))
    event = "clock_marked"
    if clock.is_full:
        event = "contest_won" if rival_of(play.state, clock) else "clock_full"
    play.say(
        event,
        name=clock.name,
        value=filled,
        out_of=clock.size,
        secret=clock.hidden,
        ruling=is_a_ruling,
    )


def tick_for_the_round(play: Play) -> None:
    for clock in play.state.clocks:
        if clock.ticks == "round":
            first = len(play.events)
            mark(play, clock, 1)
            play.events[first:] = (event.but(what="round") for event in play.events[first:])


def is_a_rounds_tick(event: Event) -> bool:
    return event.type in ("clock_marked", "clock_full", "contest_won") and event.what == "round"


def segments_won(lead: int, house: HouseRules) -> int:
    """G-14: the higher marks one, or two if by 3 or more. A tie marks none."""
    if lead <= 0:
        return 0
    return 2 if lead >= house.chase_clear_lead else 1


def mark_after_a_roll(play: Play, clock: Clock, shifts: int) -> None:
    """The shifts are negative if the roll lost, which counts for a contest's other side."""
    rival, house = rival_of(play.state, clock), play.state.options.house
    if rival is None:
        mark(play, clock, max(shifts, 0))
    else:
        mark(play, clock, segments_won(shifts, house))
        mark(play, rival, segments_won(-shifts, house))
