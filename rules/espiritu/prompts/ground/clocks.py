"""What the GM can do with a clock, and what the ground offers them as a round begins."""

from collections.abc import Iterator

from bosque import Option
from rules.espiritu.drafts.draft import Draft, FightOption, Reply
from rules.espiritu.drafts.options import commit, in_groups
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.ground import LARGEST_CLOCK, SMALLEST_CLOCK, Clock
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.gm.joining import BringIn
from rules.espiritu.moves.ground.clocks import EditClock, RemoveClock, SetOffClock, StartChase
from rules.espiritu.moves.ground.collapse import Collapse, CutLink
from rules.espiritu.moves.ground.hazards import AddHazard, SpreadHazard, StrikeZone
from rules.espiritu.moves.ground.prepared import prepared_in
from rules.espiritu.moves.story.narrate import Narrate
from rules.espiritu.moves.story.skill_roll import next_exchange
from rules.espiritu.prompts.ground.zones import spreading
from rules.espiritu.scene.roster import reserves
from rules.espiritu.translation import _

MOST_RIVALS = 30


def _zone_name(state: State, zone: str) -> str:
    return state.map.zone(zone).label if state.map.has(zone) else _("a zone that is gone")


def _in_a_few_words(state: State, action: SceneAction) -> str:
    match action:
        case Collapse():
            return _("{zone} falls", zone=_zone_name(state, action.zone))
        case CutLink():
            a, b = _zone_name(state, action.a), _zone_name(state, action.b)
            return _("The way between {zone} and {name} is cut", zone=a, name=b)
        case AddHazard(hazard=hazard):
            return _("“{name}” in {zone}", name=hazard.name, zone=_zone_name(state, hazard.zone))
        case StrikeZone():
            zone = _zone_name(state, action.zone)
            return _("A blow of {n} on {zone}", n=action.strength, zone=zone)
        case BringIn():
            return _("Reinforcements: {name}", name=action.reserve)
        case Narrate():
            return action.text
    return _("Another ruling")


def what_it_holds(state: State, clock: Clock) -> list[str]:
    return [_in_a_few_words(state, action) for action in prepared_in(clock)]


def clock_options(state: State, clock: Clock) -> tuple[FightOption, ...]:
    def edit(id: str, text: str, is_chosen: bool | None, **changes: object) -> FightOption:
        return Option(id, text, commit(EditClock(clock=clock.but(**changes))), is_chosen=is_chosen)

    sizes = tuple(
        edit(str(n), str(n), n == clock.size, size=n, filled=min(clock.filled, n))
        for n in range(SMALLEST_CLOCK, LARGEST_CLOCK + 1)
    )
    is_timed = clock.ticks == "round"
    settings = [
        Option[Reply]("size", _("Segments"), options=sizes),
        edit("ticks", _("It fills each round"), is_timed, ticks="hand" if is_timed else "round"),
        edit("hidden", _("Hidden"), clock.hidden, hidden=not clock.hidden),
    ]
    held = [
        edit(f"held.{n}", words[:80], True, then=(*clock.then[:n], *clock.then[n + 1 :]))
        for n, words in enumerate(what_it_holds(state, clock))
    ]
    entries = [BringIn(reserve=name) for name in reserves(state)]
    to_add = [
        edit(
            f"reserve.{x.reserve}",
            _in_a_few_words(state, x),
            False,
            then=(*clock.then, x.as_data()),
        )
        for x in entries
        if x.as_data() not in clock.then
    ]
    if held or to_add:
        settings.append(Option("then", _("When it is full"), options=(*held, *to_add)))
    remove = Option[Reply]("remove", _("Remove"), commit(RemoveClock(clock=clock.id)))
    return in_groups(settings, [remove])


def exchange_option(state: State, clock: Clock) -> FightOption | None:
    """G-14. It is offered on the first clock of a contest."""
    roll = next_exchange(state, clock)
    if roll is None or state.clocks.index(clock) > state.clocks.index(state.clock(clock.rival)):
        return None
    return Option(f"exchange.{clock.id}", _("Roll the chase"), Draft(roll))


def chases_by(state: State, runner: Fighter) -> FightOption:
    others = sorted(state.standing, key=lambda other: other.side == runner.side)
    rivals = tuple(
        Option[Reply](f.id, f.name, commit(StartChase(fighter=runner.id, rival=f.id)))
        for f in others[:MOST_RIVALS]
        if f.id != runner.id
    )
    closed = "" if rivals else _("A chase needs two sides.")
    return Option("chase", _("Start a chase with"), options=rivals, closed=closed)


def offers(state: State) -> Iterator[FightOption]:
    """G-6, G-13: each is a question, with its answers inside. Play doesn't wait for them."""
    for clock in state.clocks:
        if clock.is_due:
            answer = SetOffClock(clock=clock.id)
            answers: tuple[FightOption, ...] = (
                Option(f"set_off.{clock.id}", _("Let it happen"), commit(answer)),
                Option(f"hold_off.{clock.id}", _("Not now"), commit(answer.but(accepted=False))),
            )
            held = ". ".join(what_it_holds(state, clock))
            text = _("“{name}” is full", name=clock.name)
            yield Option(f"due.{clock.id}", text, options=answers, about=held)
    for hazard in state.hazards:
        if hazard.id in state.may_spread and (goals := spreading(state, hazard)):
            no = Option[Reply](
                f"stay.{hazard.id}", _("Not now"), commit(SpreadHazard(hazard=hazard.id))
            )
            zone = state.map.zone(hazard.zone).label
            text = _("Does “{name}” spread from {zone}?", name=hazard.name, zone=zone)
            yield Option(f"spreads.{hazard.id}", text, options=(*goals, no))
