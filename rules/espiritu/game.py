"""The game as the core sees it."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import reduce
from operator import or_
from pathlib import Path
from random import Random
from typing import get_args

from pydantic import BaseModel, TypeAdapter

from bosque import (
    PLAYERS,
    AskingGame,
    Dice,
    Example,
    Game,
    Line,
    OpenRoll,
    Question,
    RuleError,
    Seat,
    Sitter,
    Verdict,
    by_type,
)
from bosque.campaign import CampaignGame
from bosque.model import Json
from maps import MapGame, Picture, ZoneMap
from maps.edits import AnyMapEdit
from maps.game import Figure
from rules.espiritu.bot import verdict
from rules.espiritu.bot.player import Tactician, is_gms_move
from rules.espiritu.campaign.rules import ElvenCampaignRules
from rules.espiritu.content import stock
from rules.espiritu.importing import matching, tokens
from rules.espiritu.library.shelves import stock_library
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.events import Event
from rules.espiritu.model.state import State
from rules.espiritu.moves import amending, open_rolls
from rules.espiritu.moves.gm.joining import AddFighters
from rules.espiritu.moves.open_rolls import LastRoll
from rules.espiritu.moves.registry import actions_in
from rules.espiritu.prompts import open_moves
from rules.espiritu.scenario import Scenario, export, set_up
from rules.espiritu.scene import engine
from rules.espiritu.scene.engine import Result
from rules.espiritu.scene.map_changes import as_scene_action
from rules.espiritu.seats import questions
from rules.espiritu.seats.amendments import authorized_amendment, own_late_dice
from rules.espiritu.seats.asking import ElvenAsking
from rules.espiritu.seats.knowledge import as_known_to, with_other_secrets
from rules.espiritu.seats.permissions import authorized, own_dice
from rules.espiritu.seats.questions import own_moves, question
from rules.espiritu.translation import _
from rules.espiritu.views import abridging, in_words, map_picture, sentences, view, witness
from rules.espiritu.views.known import known_to
from rules.espiritu.views.summary import summary

MAP_EDITS = get_args(AnyMapEdit)
OWN_ACTIONS = [
    kind
    for package in ("moves", "writing", "campaign")
    for kind in actions_in(f"rules.espiritu.{package}")
]


class Espiritu(Game[Scenario, State, AnyAction, Event], MapGame[State], CampaignGame, AskingGame):
    id = "espiritu"
    title = "Espíritu del Bosque"
    can_amend = True
    state_version = 2

    has_plain_state = True
    scenario_model = Scenario
    state_model = State
    actions = by_type(reduce(or_, [*OWN_ACTIONS, *MAP_EDITS]))
    events = TypeAdapter(Event)

    def setup(self, scenario: Scenario, dice: Dice) -> State:
        return set_up(scenario, dice)

    def campaign_rules(self) -> ElvenCampaignRules:
        return ElvenCampaignRules(self)

    def new_campaign(self, title: str, adventure: Json | None = None) -> Json:
        return (adventure or {"game": self.id, "title": _("First scene")}) | {"campaign": title}

    def scenario_from(
        self, document: object, folder: Path, remark: Callable[[str], object]
    ) -> Json | None:
        scenario = matching.scenario_from(document, folder, remark)
        return scenario and {"game": self.id} | scenario

    def summary(self, state: State, seat: Seat) -> Sequence[str]:
        return list(summary(self.view(state, seat)))

    def export(self, state: State) -> Scenario:
        return export(state)

    def options(self, state: State, seat: Seat) -> Sequence[AnyAction]:
        if seat is None:
            return list(open_moves.open_moves(state))
        known = as_known_to(state, seat)
        return () if seat == PLAYERS else list(own_moves(known, str(seat)))

    def seats(self, state: State) -> Sequence[Sitter]:
        return questions.sitters(state)

    def authorize(self, state: State, action: AnyAction, seat: Seat) -> AnyAction:
        return authorized(state, action, seat)

    def authorize_amendment(
        self, roll: OpenRoll[State, AnyAction], action: AnyAction, seat: Seat
    ) -> AnyAction:
        return authorized_amendment(roll, action, seat)

    def own_dice(self, state: State, action: AnyAction, seat: Seat) -> Container[int]:
        return own_dice(state, action, seat)

    def own_late_dice(self, roll: LastRoll, action: AnyAction, seat: Seat) -> Container[int]:
        return own_late_dice(roll, action, seat)

    def question(self, state: State, seat: Seat) -> Question | None:
        known = as_known_to(state, seat)
        return None if seat == PLAYERS else question(known, str(seat))

    def asking(self) -> ElvenAsking:
        return ElvenAsking()

    def is_bots_move(self, state: State) -> bool:
        return is_gms_move(state)

    def with_other_secrets(self, state: State, seat: Seat, chance: Random) -> State:
        return with_other_secrets(state, seat, chance)

    def apply(self, state: State, action: AnyAction, dice: Dice) -> Result:
        return engine.apply(state, action, dice)

    def leaves_roll_open(self, action: AnyAction) -> bool:
        return as_scene_action(action).leaves_roll_open

    def roll_to_amend(
        self, state: State, rolls: Sequence[AnyAction], seat: Seat, amendment: AnyAction | None
    ) -> int | None:
        return open_rolls.roll_to_amend(state, rolls, seat, amendment)

    def amend(self, roll: OpenRoll[State, AnyAction], action: AnyAction, dice: Dice) -> Result:
        return amending.amend(roll, action, dice)

    def restart(self, state: State, dice: Dice) -> Result:
        return engine.restart(state, dice)

    def view(self, state: State, seat: Seat) -> view.View:
        return view.view(state, seat)

    def witness(self, event: Event, seat: Seat) -> Event | None:
        return witness.witness(event, seat)

    def in_hindsight(self, steps: Iterator[Sequence[Event]]) -> Iterator[Sequence[Event]]:
        return witness.in_hindsight(steps)

    def worth_telling(self, steps: Iterator[Sequence[Event]]) -> Iterator[Sequence[Event]]:
        return abridging.worth_telling(steps)

    def tell(self, event: Event) -> Line:
        return sentences.tell(event)

    def describe(self, state: State) -> Sequence[str]:
        return in_words.describe(state)

    def name(self, state: State) -> str:
        return state.title or self.title

    def is_over(self, state: State) -> bool:
        return not state.standing

    def examples(self) -> Sequence[Example]:
        return stock.examples()

    def images(self, state: State) -> Sequence[str]:
        sheets = (*state.fighters.values(), *(each.sheet for each in state.away))
        portraits, background = (sheet.portrait for sheet in sheets), state.map.background
        shown = (*portraits, background and background.image, state.picture)
        return [key for key in shown if key]

    def silent_step(self, kind: str) -> str:
        for each in OWN_ACTIONS:
            if each.model_fields["type"].default == kind:
                return _(each.name_for_undo) if each.name_for_undo else ""
        is_of_the_map = any(kind == each.model_fields["type"].default for each in MAP_EDITS)
        return _("A change to the map") if is_of_the_map else ""

    def sides(self, state: State) -> Sequence[str]:
        return verdict.sides_in_the_fight(state)

    def verdict(self, state: State) -> Verdict | None:
        return verdict.verdict(state)

    def bot(self, seat: Seat) -> Tactician:
        if seat is not None:
            raise RuleError(_("The bot plays from the GM's seat."))
        return Tactician()

    def bot_view(self, state: State, seat: Seat) -> BaseModel:
        return state if seat is None else self.view(state, seat)

    def round(self, state: State) -> int:
        return state.round

    def label(self, state: State, key: str) -> str:
        return verdict.label(key)

    def subject_label(self, state: State, subject: str) -> str:
        """Someone whom a clock adds to the scene is known only by their id."""
        return state.fighters[subject].name if subject in state.fighters else subject

    def scenario_on(self, zone_map: ZoneMap, title: str) -> Json:
        data = zone_map.model_dump(mode="json", exclude_defaults=True)
        return {"game": self.id, "title": title, "map": data}

    def adding_figures(self, state: State, figures: Sequence[Figure]) -> Sequence[Json]:
        foes = tokens.foes_for(state, figures, stock_library().fighters)
        return [AddFighters(fighters=tuple(foes)).model_dump(mode="json")]

    def picture(self, state: State, for_players: bool = False) -> Picture:
        if not for_players:
            return map_picture.picture(state)
        return map_picture.seats_picture(known_to(state, PLAYERS), state.map.background)
