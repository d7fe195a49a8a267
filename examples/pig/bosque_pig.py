"""Pig: roll as often as you dare. Hold to bank the pot, or lose it to a 1."""

from typing import Literal

from pydantic import Field, TypeAdapter

from bosque import (
    Action,
    Dice,
    Die,
    Example,
    Game,
    Line,
    Model,
    Outcome,
    RuleError,
    Seat,
    Sitter,
    by_type,
)

D6 = Die(faces=(1, 2, 3, 4, 5, 6))


class Scenario(Model):
    scores: dict[str, int] = Field(default={"North": 0, "South": 0}, min_length=2)
    goal: int = Field(default=50, ge=1)


class State(Scenario):
    turn: str
    pot: int = 0


class Roll(Action):
    """Add a die to the pot. A 1 loses the pot and the turn."""

    type: Literal["roll"] = "roll"


class Hold(Action):
    """Bank the pot and pass the die."""

    type: Literal["hold"] = "hold"


class SetGoal(Action):
    """The GM changes the score that wins."""

    type: Literal["set_goal"] = "set_goal"
    goal: int = Field(ge=1, le=500)


Move = Roll | Hold | SetGoal


class Event(Model):
    type: Literal["rolled", "lost", "banked", "won", "goal"]
    who: str = ""
    value: int = 0


def is_over(state: State) -> bool:
    return max(state.scores.values()) >= state.goal


def next_turn(state: State) -> State:
    names = list(state.scores)
    return state.but(turn=names[(names.index(state.turn) + 1) % len(names)], pot=0)


class Pig(Game[Scenario, State, Move, Event]):
    id = "pig"
    title = "Pig"
    interface_version = 1

    scenario_model = Scenario
    state_model = State
    actions = by_type(Move)
    events = TypeAdapter(Event)

    def setup(self, scenario: Scenario, dice: Dice) -> State:
        return State(scores=scenario.scores, goal=scenario.goal, turn=next(iter(scenario.scores)))

    def options(self, state: State, seat: Seat) -> list[Move]:
        if is_over(state) or seat not in (None, state.turn):
            return []
        return [Roll(), Hold()] if state.pot else [Roll()]

    def seats(self, state: State) -> list[Sitter]:
        return [Sitter(name, name) for name in state.scores]

    def apply(self, state: State, action: Move, dice: Dice) -> Outcome[State, Event]:
        who = state.turn
        if isinstance(action, SetGoal):
            return Outcome(state.but(goal=action.goal), [Event(type="goal", value=action.goal)])
        if action not in self.options(state, None):
            raise RuleError("The game is over." if is_over(state) else "Roll before you hold.")
        if isinstance(action, Roll):
            face = dice.roll(D6).total
            rolled = Event(type="rolled", who=who, value=face)
            if face == 1:
                return Outcome(next_turn(state), [rolled, Event(type="lost", value=state.pot)])
            return Outcome(state.but(pot=state.pot + face), [rolled])
        score = state.scores[who] + state.pot
        state = next_turn(state.but(scores=state.scores | {who: score}))
        event = Event(type="won" if is_over(state) else "banked", who=who, value=score)
        return Outcome(state, [event])

    def view(self, state: State, seat: Seat) -> State:
        return state  # Pig has no secrets.

    def witness(self, event: Event, seat: Seat) -> Event:
        return event

    def tell(self, event: Event) -> Line:
        return {
            "rolled": Line(f"{event.who} rolls a {event.value}.", "heading"),
            "lost": Line(f"The pot of {event.value} is lost.", "harm"),
            "banked": Line(f"{event.who} holds at {event.value}.", "good"),
            "won": Line(f"{event.who} wins with {event.value}.", "good"),
            "goal": Line(f"The goal is now {event.value}.", ruling=True),
        }[event.type]

    def describe(self, state: State) -> list[str]:
        return ["The game is over." if is_over(state) else f"{state.turn} has the die."]

    def export(self, state: State) -> Scenario:
        return Scenario(scores=state.scores, goal=state.goal)

    def examples(self) -> list[Example]:
        return [Example("First to 50", "Two players and one die.", {"game": "pig"})]
