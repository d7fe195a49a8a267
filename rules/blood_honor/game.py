"""The game as the core sees it."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import TypeAdapter

from bosque import (
    PLAYERS,
    AskingGame,
    Dice,
    Example,
    Game,
    Line,
    Outcome,
    Prompt,
    Question,
    Seat,
    Sitter,
    by_type,
)
from bosque.campaign import CampaignGame
from rules.blood_honor import engine
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.campaign import ClanCampaignRules
from rules.blood_honor.clan import library
from rules.blood_honor.model.events import Event
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts import open_moves
from rules.blood_honor.scenario import Scenario, export, set_up
from rules.blood_honor.seats import permissions, questions
from rules.blood_honor.seats.asking import ClanAsking, seat_prompt
from rules.blood_honor.seats.draft import Draft
from rules.blood_honor.seats.secrets import as_known_to, with_other_secrets
from rules.blood_honor.seats.sitters import sitters
from rules.blood_honor.views import sentences, summary, view


class BloodHonor(Game[Scenario, State, AnyAction, Event], CampaignGame, AskingGame):
    id = "blood-honor"
    title = "Blood & Honor"

    state_version = 2
    revealing_events = frozenset({"revealed"})
    has_plain_state = True
    scenario_model = Scenario
    state_model = State
    actions = by_type(AnyAction)
    events = TypeAdapter(Event)

    def campaign_rules(self) -> ClanCampaignRules:
        return ClanCampaignRules(self)

    def setup(self, scenario: Scenario, dice: Dice) -> State:
        return set_up(scenario, dice)

    def export(self, state: State) -> Scenario:
        return export(state)

    def options(self, state: State, seat: Seat) -> Sequence[AnyAction]:
        view.check_seat(seat, state)
        if seat is None:
            return open_moves.open_moves(state)
        return () if seat == PLAYERS else questions.own_moves(as_known_to(state, seat), str(seat))

    def seats(self, state: State) -> Sequence[Sitter]:
        return sitters(state)

    def authorize(self, state: State, action: AnyAction, seat: Seat) -> AnyAction:
        return permissions.authorized(state, action, seat)

    def question(self, state: State, seat: Seat) -> Question | None:
        view.check_seat(seat, state)
        return None if seat == PLAYERS else questions.question(as_known_to(state, seat), str(seat))

    def prompt(self, state: State, seat: Seat) -> Prompt[Any]:
        return seat_prompt(as_known_to(state, seat), str(seat), Draft())

    def asking(self) -> ClanAsking:
        return ClanAsking()

    def with_other_secrets(self, state: State, seat: Seat, chance: Random) -> State:
        return with_other_secrets(state, seat, chance)

    def apply(self, state: State, action: AnyAction, dice: Dice) -> Outcome[State, Event]:
        return engine.apply(state, action, dice)

    def restart(self, state: State, dice: Dice) -> Outcome[State, Event]:
        return engine.restart(state)

    def view(self, state: State, seat: Seat) -> view.View:
        return view.view(state, seat)

    def witness(self, event: Event, seat: Seat) -> Event | None:
        """The other houses' pools are the GM's to know."""
        return None if event.type == "honour" and event.text else event

    def tell(self, event: Event) -> Line:
        return sentences.tell(event)

    def describe(self, state: State) -> Sequence[str]:
        return list(view.describe(state))

    def summary(self, state: State, seat: Seat) -> Sequence[str]:
        return list(summary.summary(view.view(state, seat)))

    def name(self, state: State) -> str:
        return state.title or (state.clan.name if state.clan else self.title)

    def is_over(self, state: State) -> bool:
        return False

    def examples(self) -> Sequence[Example]:
        return library.examples()
