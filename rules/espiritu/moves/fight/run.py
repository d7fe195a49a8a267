"""A run: EB-12 to EB-14."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Literal

from bosque import Dice, RuleError
from maps.compass import label_from
from maps.graph import Route, straightest_route
from maps.model import ZoneId
from rules.espiritu.combat.movement import (
    check_can_ride,
    guarded_links,
    map_for,
    route_for,
    routes_for,
    step_reach,
    steps_for,
    zones_run,
)
from rules.espiritu.combat.targets import run_goals, targets_of
from rules.espiritu.drafts.draft import (
    Begin,
    Draft,
    Drafted,
    FightOption,
    OnATurn,
    Outlook,
    Reply,
    Situation,
)
from rules.espiritu.drafts.options import change, drafting_button, following, one_of
from rules.espiritu.ground.falls import enter, what_waits
from rules.espiritu.ground.props import do_deed
from rules.espiritu.model.actions import ROLLERS_FIELDS, SceneAction, WithADeed
from rules.espiritu.model.events import Event, Sentence, Sum
from rules.espiritu.model.fog import looked_around
from rules.espiritu.model.play import Play
from rules.espiritu.model.secrets import with_known_ways
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.rolling.costs import spend
from rules.espiritu.scene.odds import NEVER, Chances, blank_roll, totals_of
from rules.espiritu.translation import N_, _

SENTENCES = {
    "runs": Sentence(
        N_("{who} runs for {zone} (cost {value})"),
        "heading",
        plural=N_("{who} run for {zone} (cost {value})"),
    ),
    "arrives": Sentence(N_("Reaches {zone}"), plural=N_("They reach {zone}")),
    "falls_short": Sentence(N_("Gets as far as {zone}"), plural=N_("They get as far as {zone}")),
    "stays": Sentence(N_("Doesn't get out of {zone}"), plural=N_("They don't get out of {zone}")),
}
MOST_GOALS = 30
#: A move that is less likely to work than this is never the one that Enter makes.
FAIR_CHANCE = Fraction(1, 4)


class Run(Drafted, WithADeed, OnATurn):
    type: Literal["run"] = "run"
    to: ZoneId

    players_fields = ("to", "deed", *ROLLERS_FIELDS)
    place_in_the_bar: ClassVar[int] = 20
    is_a_main_move: ClassVar[bool] = True

    def play(self, play: Play) -> None:
        runner, goal = play.actor, play.state.map.zone(self.to)
        if goal.id == runner.zone:
            raise RuleError(_("{name} is already in {zone}.", name=runner.name, zone=goal.label))
        ways = with_known_ways(play.state, runner) if self.by else play.state
        route = route_for(ways, runner, goal.id)
        if route is None:
            check_can_ride(play, runner, goal.id)
            play.refuse(_("{name} has no way to {zone}.", name=runner.name, zone=goal.label))
            route = Route((goal.id,), (0,))
        route, cost = route_with_leap(play, runner, route, self.stunts)
        mount = runner.riding
        speed = rolls.term("speed", mount.speed) if mount else ()
        attempt = Attempt(runner, "cabalgar" if mount else "atletismo", "run", circumstances=speed)
        roll = rolls.alone(play, self, attempt)
        if leap := runner.stunt_that("ignore", "height"):
            roll = roll.but(offered=(*roll.offered, leap.key))
        play.say("runs", runner, zone=goal, roll=roll, against=cost, value=route.cost)
        covered = zones_run(route, roll.total, step_reach(runner))
        was_unseen = play.events[-1].secret and bool(play.state.options.fog)
        if self.deed:
            do_deed(play, runner, self.deed)
        if covered:
            runner = enter(play, runner, route.zones[:covered])
            play.state = looked_around(
                play.state, route.zones[:covered] if runner.is_a_players else ()
            )
        outcome = "arrives" if runner.zone == goal.id else "falls_short" if covered else "stays"
        play.say(outcome, runner, zone=play.state.zone_of(runner), secret=was_unseen)

    @property
    def zones_named(self) -> tuple[str, ...]:
        return (self.to,)

    def outlook(self, state: State) -> Outlook | None:
        runner = state.actor
        route = route_for(state, runner, self.to) if runner and runner.zone else None
        if not (runner and route and route.zones):
            return None
        return Outlook(runner.id, self.to, what_waits(state, runner, route.zones))

    def chances(self, state: State, roll: Event) -> Chances:
        return {} if self.force else {"arrives": run_chances(state, self)[self.to]}

    @classmethod
    def open_on_turn(cls, state: State, actor: Fighter) -> Iterator[SceneAction]:
        return (Run(to=zone) for zone in run_goals(state, actor))

    @classmethod
    def button(cls, situation: Situation, actor: Fighter) -> FightOption:
        return drafting_button(cls, "run", _("Run"), situation)

    @classmethod
    def begin(cls, situation: Situation, actor: Fighter, asked: Begin) -> Draft:
        state = situation.state
        if not (goals := run_goals(state, actor)):
            return Draft(note=_("There is nowhere to run to."))
        foes = [situation.far_foe] if situation.far_foe else targets_of(state, actor)
        towards = next((foe.zone for foe in foes if foe.zone in goals), None)
        return Draft(run_towards(state, actor, towards) or Run(to=goals[0]))

    def choices(self, state: State, roller: Fighter) -> Iterator[FightOption]:
        goals = [self.to, *run_goals(state, roller)[:MOST_GOALS]]
        names = {key: label_from(state.map, roller.zone, key) for key in goals}
        yield one_of("goal", "to", names, self.to)

    def next_target(self, situation: Situation, actor: Fighter, by: int) -> Reply | None:
        """A run that was offered in place of an attack goes on to the next foe."""
        goals = [] if situation.draft.note else run_goals(situation.state, actor)
        return change(to=following(goals, self.to, by)) if goals else None

    def step_for_the_next(self, situation: Situation) -> dict[str, str | None]:
        """A zone that was picked first is the next action's step, if it is near."""
        actor = situation.actor
        if actor and self.to in steps_for(situation.state, actor):
            return {"step": None if situation.draft.note else self.to}
        return {}


def _leaping(route: Route, points: int) -> Route:
    """The route with its first barrier lowered."""
    first = next((n for n, barrier in enumerate(route.barriers) if barrier), None)
    lowered = (max(0, b - points) if n == first else b for n, b in enumerate(route.barriers))
    return Route(route.zones, tuple(lowered))


def route_with_leap(
    play: Play, runner: Fighter, route: Route, chosen: tuple[str, ...]
) -> tuple[Route, Sum | None]:
    """Gran Salto. Only the GM knows whether a barrier is one of height."""
    for stunt, effect in runner.effects("ignore"):
        if effect.what == "height" and stunt.key in chosen:
            spend(play, runner, stunt)
            raised = guarded_links(play.state, runner)
            ways = map_for(play.state, runner)
            direct = straightest_route(ways, runner.zone or "", route.zones[-1], raised)
            full = min(route, direct or route, key=lambda way: _leaping(way, effect.n).cost)
            route = _leaping(full, effect.n)
            return route, Sum(
                rank=full.cost, terms=(rolls.stunt_term(stunt, route.cost - full.cost),)
            )
    return route, None


def run_chances(state: State, action: Run) -> Chances:
    """For each zone that there is a way to, the chance that this run would get there instead."""
    runner = state.fighter(state.turn or "")
    totals, reach = totals_of(blank_roll(state, action).roll), step_reach(runner)
    every, farthest = sum(totals.values()), max(*totals, reach)
    # Routes with the same barriers in the same order have the same chance.
    by_barriers: dict[tuple[int, ...], Fraction] = {}
    found: Chances = {}
    for zone, route in list(routes_for(state, runner).items())[1:]:
        if action.stunts:
            route = route_with_leap(Play(state, Dice(), force=True), runner, route, action.stunts)[
                0
            ]
        if route.barriers not in by_barriers and route.cost <= farthest:
            arrives = (
                n
                for total, n in totals.items()
                if zones_run(route, total, reach) == len(route.zones)
            )
            by_barriers[route.barriers] = Fraction(sum(arrives), every)
        found[zone] = by_barriers.get(route.barriers, NEVER)
    return found


def run_towards(state: State, runner: Fighter, zone: str | None) -> Run | None:
    """To the zone or, if that is near hopeless, as far along the way as has a fair chance."""
    route = route_for(state, runner, zone or "")
    if not (route and route.zones):
        return None
    chances = run_chances(state, Run(to=route.zones[-1]))
    goal = next((key for key in reversed(route.zones) if chances[key] >= FAIR_CHANCE), None)
    return Run(to=goal) if goal else None
