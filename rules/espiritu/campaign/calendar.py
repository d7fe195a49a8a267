"""The story's date (W-35), and the real evenings on which it is played (W-34)."""

from collections.abc import Iterator

from bosque import RuleError, Table
from rules.espiritu import actions
from rules.espiritu.campaign.records import Evening
from rules.espiritu.gm.ambush_and_compels import refresh
from rules.espiritu.gm.house_rules import DAY, HOUR
from rules.espiritu.play import Play
from rules.espiritu.state import State
from rules.espiritu.translation import N_, _

SEASONS = (N_("spring"), N_("summer"), N_("autumn"), N_("winter"))
#: A campaign begins at this hour of the first day of spring.
DAWN = 6 * HOUR


def states(table: Table) -> Iterator[State]:
    return (table.state_in(scene.number) for scene in table.scenes())


def minutes_gone(table: Table) -> int:
    return max(sum(state.elapsed for state in states(table)), 0)


def date_in_words(table: Table) -> str:
    days, minute = divmod(DAWN + minutes_gone(table), DAY)
    seasons, day = divmod(days, table.state.options.house.days_a_season)
    year, season = divmod(seasons, len(SEASONS))
    return _(
        "Day {day} of {season}, year {year}, {time}",
        day=day + 1,
        season=_(SEASONS[season]),
        year=year + 1,
        time=f"{minute // HOUR}:{minute % HOUR:02}",
    )


def pass_time(play: Play, action: actions.PassTime) -> None:
    """It is no rest, so it heals nothing."""
    play.state = play.state.but(elapsed=play.state.elapsed + action.minutes)


def evenings(table: Table) -> list[Evening]:
    """The first first."""
    noted = (evening for state in states(table) for evening in state.evenings)
    in_order = sorted(noted, key=lambda each: (each.number, each.ended is not None))
    return list({evening.number: evening for evening in in_order}.values())


def evening_under_way(table: Table) -> Evening | None:
    return next((each for each in evenings(table)[-1:] if each.ended is None), None)


def _steps_so_far(table: Table) -> dict[str, int]:
    latest = ((scene.number, next(table.steps(scene.number), None)) for scene in table.scenes())
    return {str(number): step.place for number, step in latest if step}


def starting(table: Table, date: str) -> actions.NoteEvening:
    if evening_under_way(table):
        raise RuleError(_("An evening is under way. End it first."))
    number = 1 + max((each.number for each in evenings(table)), default=0)
    return actions.NoteEvening(
        evening=Evening(number=number, date=date, began=_steps_so_far(table))
    )


def ending(table: Table) -> actions.NoteEvening:
    if not (evening := evening_under_way(table)):
        raise RuleError(_("No evening is under way."))
    return actions.NoteEvening(evening=evening.but(ended=_steps_so_far(table)))


def note_evening(play: Play, action: actions.NoteEvening) -> None:
    """An evening starts with the refresh."""
    evening = action.evening
    play.state = play.state.but(evenings=(*play.state.evenings, evening))
    event = "evening_starts" if evening.ended is None else "evening_ends"
    play.say(event, value=evening.number, name=evening.date)
    if evening.ended is None:
        refresh(play, actions.Refresh())
