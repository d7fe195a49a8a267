"""The game as the core sees it."""

from collections.abc import Sequence
from random import Random

from pydantic import TypeAdapter

from bosque import (
    AskingGame,
    Dice,
    Example,
    Game,
    Line,
    Outcome,
    Question,
    RuleError,
    Seat,
    Sitter,
    Tally,
    Verdict,
    by_type,
)
from bosque.campaign import CampaignGame
from rules.samurai_sword import engine
from rules.samurai_sword.actions import AnyAction
from rules.samurai_sword.bot.player import SwordBot
from rules.samurai_sword.campaign import SwordCampaignRules
from rules.samurai_sword.content.characters import CHARACTERS
from rules.samurai_sword.content.roles import TEAM_OF, team_name, teams
from rules.samurai_sword.events import REVEALING, Event, as_seen_by
from rules.samurai_sword.prompts import seats
from rules.samurai_sword.prompts.asking import SwordAsking
from rules.samurai_sword.prompts.new_game import new_game
from rules.samurai_sword.scenario import Scenario, deal_again, export, set_up
from rules.samurai_sword.state import State
from rules.samurai_sword.translation import _
from rules.samurai_sword.turn.scoring import final_score
from rules.samurai_sword.views import sentences, view
from rules.samurai_sword.views.summary import summary

CHARACTER_WINS = "character_wins"


class SamuraiSword(Game[Scenario, State, AnyAction, Event], CampaignGame, AskingGame):
    id = "samurai-sword"
    title = "Samurai Sword"
    restart_reseats = True
    revealing_events = REVEALING

    has_plain_state = True
    scenario_model = Scenario
    state_model = State
    actions = by_type(AnyAction)
    events = TypeAdapter(Event)

    def campaign_rules(self) -> SwordCampaignRules:
        return SwordCampaignRules(self)

    def setup(self, scenario: Scenario, dice: Dice) -> State:
        return set_up(scenario, dice).state

    def opening(self, scenario: Scenario, dice: Dice) -> Outcome[State, Event]:
        return set_up(scenario, dice)

    def export(self, state: State) -> Scenario:
        return export(state)

    def restart(self, state: State, dice: Dice) -> Outcome[State, Event]:
        return deal_again(state, dice)

    def options(self, state: State, seat: Seat) -> Sequence[AnyAction]:
        return seats.options(state, seat)

    def apply(self, state: State, action: AnyAction, dice: Dice) -> Outcome[State, Event]:
        return engine.apply(state, action, dice)

    def view(self, state: State, seat: Seat) -> view.View:
        return view.view(state, seat)

    def witness(self, event: Event, seat: Seat) -> Event:
        return as_seen_by(event, seat)

    def tell(self, event: Event) -> Line:
        return sentences.tell(event)

    def describe(self, state: State) -> Sequence[str]:
        return list(sentences.describe(state))

    def summary(self, state: State, seat: Seat) -> Sequence[str]:
        return list(summary(view.view(state, seat)))

    def name(self, state: State) -> str:
        return state.title or self.title

    def is_over(self, state: State) -> bool:
        return state.phase == "over"

    def examples(self) -> Sequence[Example]:
        return [new_game(self.id)]

    def seats(self, state: State) -> Sequence[Sitter]:
        return seats.sitters(state)

    def authorize(self, state: State, action: AnyAction, seat: Seat) -> AnyAction:
        return seats.authorized(state, action, seat)

    def question(self, state: State, seat: Seat) -> Question | None:
        return seats.question(state, seat)

    def asking(self) -> SwordAsking:
        return SwordAsking()

    def is_bots_move(self, state: State) -> bool:
        return state.seats[state.turn].bot and not (state.ending or state.reading)

    def with_other_secrets(self, state: State, seat: Seat, chance: Random) -> State:
        return seats.with_other_secrets(state, seat, chance)

    def decider(self, state: State) -> int:
        return state.reading[0] if state.reading else state.turn

    def sides(self, state: State) -> Sequence[str]:
        return teams(len(state.seats))

    def verdict(self, state: State) -> Verdict | None:
        if not (score := final_score(state)):
            return None
        tallies = (
            Tally(CHARACTER_WINS, player.character, TEAM_OF[player.role] == score.winner)
            for player in state.seats
        )
        return Verdict(score.winner, tuple(tallies))

    def bot(self, seat: Seat) -> SwordBot:
        if not isinstance(seat, int):
            raise RuleError(_("A bot needs a seat at the table."))
        return SwordBot(seat)

    def label(self, state: State, key: str) -> str:
        if key == CHARACTER_WINS:
            return _("Wins by character")
        return CHARACTERS[key].name if key in CHARACTERS else team_name(key)
