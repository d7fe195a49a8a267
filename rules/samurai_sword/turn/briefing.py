"""Before play, each person reads their role. Nobody moves until all have."""

from bosque import RuleError
from rules.samurai_sword.play import Play
from rules.samurai_sword.translation import _


def finish_reading(play: Play, seat: int | None) -> None:
    """With no seat, the table waits for nobody any longer."""
    reading = play.state.reading
    if not reading or seat not in (None, *reading):
        raise RuleError(_("The table isn’t waiting for that."))
    play.change(reading=tuple(each for each in reading if seat not in (None, each)))
    play.note("skipped-reading" if seat is None else "ready", seat)


def after_handover(play: Play, seat: int) -> None:
    """A person who takes a seat over has its role to read. A bot has none."""
    state = play.state
    is_new = state.briefing and not (state.seats[seat].bot or play.over)
    reading = {*state.reading, seat} if is_new else {*state.reading} - {seat}
    play.change(reading=tuple(sorted(reading)))
