"""The GM sets a clock going, marks it, starts a chase, and plays what a full one holds."""

from typing import Literal

from bosque import RuleError
from bosque.model import Id
from rules.espiritu.character.ids import FighterId
from rules.espiritu.ground.clocks import mark, rival_of, with_clock
from rules.espiritu.model.actions import Edit, SceneAction
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.ground import Clock, with_changed
from rules.espiritu.model.play import Play
from rules.espiritu.model.records import Modifier
from rules.espiritu.model.secrets import is_concealed
from rules.espiritu.moves.ground.prepared import prepared_in
from rules.espiritu.translation import N_, _

SENTENCES = {
    "clock_set": Sentence(N_("A clock starts: {name}, {value} of {out_of}"), "heading"),
    "clock_marked": Sentence(N_("{name}: {value} of {out_of}"), sets_a_value=True),
    "clock_full": Sentence(N_("{name}: the clock is full"), "harm"),
    "clock_in_part": Sentence(N_("Some of what “{name}” held could no longer happen")),
    "contest_starts": Sentence(N_("A chase starts between {who} and {whom}"), "heading"),
    "contest_won": Sentence(N_("The chase is won by {name}"), "good"),
}


def _say_it_starts(play: Play, clock: Clock) -> None:
    play.say(
        "clock_set",
        name=clock.name,
        value=clock.filled,
        out_of=clock.size,
        secret=clock.hidden,
        ruling=True,
    )


class AddClock(Edit):
    type: Literal["add_clock"] = "add_clock"
    clock: Clock

    name_for_undo = N_("A clock")

    def play(self, play: Play) -> None:
        prepared_in(self.clock)
        play.state = with_clock(play.state, self.clock)
        _say_it_starts(play, self.clock)


class EditClock(Edit):
    """It takes the place of the clock with the same id."""

    type: Literal["edit_clock"] = "edit_clock"
    clock: Clock

    name_for_undo = N_("A clock")

    def play(self, play: Play) -> None:
        old, new = play.state.clock(self.clock.id), self.clock
        prepared_in(new)
        if new.then != old.then or not new.is_full:
            new = new.but(is_answered=False)
        play.state = play.state.but(clocks=with_changed(play.state.clocks, new))
        if old.hidden and not new.hidden:
            _say_it_starts(play, new)


class MarkClock(Edit):
    type: Literal["mark_clock"] = "mark_clock"
    clock: Id
    #: A negative number clears that many.
    segments: Modifier = 1

    name_for_undo = N_("A clock")

    def play(self, play: Play) -> None:
        mark(play, play.state.clock(self.clock), self.segments, is_a_ruling=True)


class RemoveClock(Edit):
    """A contest goes with both its clocks."""

    type: Literal["remove_clock"] = "remove_clock"
    clock: Id

    name_for_undo = N_("A clock")

    def play(self, play: Play) -> None:
        state, clock = play.state, play.state.clock(self.clock)
        gone = (clock, rival_of(state, clock))
        play.state = state.but(clocks=tuple(each for each in state.clocks if each not in gone))


class StartChase(Edit):
    """G-14: a clock for each side, named after whoever leads it."""

    type: Literal["start_chase"] = "start_chase"
    fighter: FighterId
    rival: FighterId

    name_for_undo = N_("A chase")

    def play(self, play: Play) -> None:
        runners = play.able(self.fighter), play.able(self.rival)
        if self.fighter == self.rival:
            raise RuleError(_("A chase needs two sides."))
        state, size = play.state, play.state.options.house.chase_length
        is_unseen = any(is_concealed(state, runner) for runner in runners)
        for runner in runners:
            clock = Clock(name=runner.name, size=size, runner=runner.id, hidden=is_unseen)
            state = with_clock(state, clock)
        *others, first, second = state.clocks
        play.state = state.but(
            clocks=(*others, first.but(rival=second.id), second.but(rival=first.id))
        )
        play.say("contest_starts", *runners, ruling=True)


def _came_to_pass(play: Play, action: SceneAction) -> bool:
    """The fight may have overtaken it, as when the bridge has fallen already."""
    state, told = play.state, len(play.events)
    try:
        action.play(play)
    except RuleError:
        play.state = state
        del play.events[told:]
        return False
    return True


class SetOffClock(SceneAction):
    """G-13: all that a full clock holds is played as one step, or else turned down."""

    type: Literal["set_off_clock"] = "set_off_clock"
    clock: Id
    accepted: bool = True

    name_for_undo = N_("What the clock held")

    def play(self, play: Play) -> None:
        clock = play.state.clock(self.clock)
        if not clock.is_due:
            play.refuse(_("“{name}” is not full, or has nothing left to play.", name=clock.name))
        answered = clock.but(is_answered=True)
        play.state = play.state.but(clocks=with_changed(play.state.clocks, answered))
        if not self.accepted:
            return
        came_to_pass = [_came_to_pass(play, action) for action in prepared_in(clock)]
        if not any(came_to_pass):
            raise RuleError(_("What “{name}” holds can no longer be played.", name=clock.name))
        if not all(came_to_pass):
            play.say("clock_in_part", name=clock.name, secret=True)

    @property
    def leaves_roll_open(self) -> bool:
        return not self.accepted

    @property
    def is_open_during_a_threat(self) -> bool:
        return True
