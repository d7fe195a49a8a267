"""The checks that every game must pass, for a plugin's own tests. They need no test framework.

Each plays a scenario at random, from a seed, and raises AssertionError at the first fault.
"""

import json
import random
import re
from collections.abc import Callable, Sequence
from importlib.metadata import entry_points
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bosque.audience import Seat
from bosque.errors import BosqueError, RuleError
from bosque.model import Json
from bosque.plugins import find_game
from bosque.table import Table
from bosque.testing.plain_state import faults_of
from bosque.testing.random_actions import ActionMaker
from bosque.testing.random_play import STEPS, Scenario, play, require
from bosque.testing.seat_checks import (
    a_seat_plays_its_own_options_alone,
    secrets_change_nothing_for_a_seat,
)
from bosque.words.language import LANGUAGES, chosen_language, set_language

Check = Callable[[Scenario, int], None]

#: After each move, this many types of action are made up, each until one is accepted.
KINDS_A_MOVE, MOST_TRIES = 3, 12


def scenarios_of(game_id: str) -> list[Json]:
    """The game's examples that are ready to play or, with none, its bare scenario."""
    ready = [example.scenario for example in find_game(game_id).examples() if not example.blank]
    return ready or [{"game": game_id}]


def _seen(table: Table) -> str:
    return json.dumps([table.view(), table.log(), table.options()])


def _played(scenario: Scenario, seed: int, steps: int = STEPS) -> Table:
    table = Table.new(scenario, seed)
    require(list(play(table, seed, steps)), "the scenario opens with no options")
    return table


def every_option_is_accepted(scenario: Scenario, seed: int) -> None:
    table = Table.new(scenario, seed)
    for _move in play(table, seed):
        before = table.state.model_dump_json()
        for option in table.options():
            try:
                table.preview(json.loads(json.dumps(option)))
            except RuleError as error:
                raise AssertionError(f"the option {option} was refused: {error}") from error
        require(table.state.model_dump_json() == before, "apply changed the state it was given")


def a_refusal_changes_nothing(scenario: Scenario, seed: int) -> None:
    table, chance = Table.new(scenario, seed), random.Random(seed)
    stale: list[Json] = [{"type": "no such action"}]
    for _move in play(table, seed):
        before, action = _seen(table), chance.choice(stale)
        try:
            table.do(action)
        except RuleError as error:
            require(str(error), f"{action} was refused with no reason")
            require(_seen(table) == before, f"{action} was refused, but changed the game")
        stale += table.options()[-3:]


def the_seed_decides_the_game(scenario: Scenario, seed: int) -> None:
    first, second = (_seen(_played(scenario, seed)) for _run in range(2))
    require(first == second, "the same seed and moves gave two games: use only the Dice given")


def undo_and_redo_restore(scenario: Scenario, seed: int) -> None:
    table = Table.new(scenario, seed)
    history = [_seen(table), *(_seen(table) for _move in play(table, seed))]
    for earlier in reversed(history[:-1]):
        table.undo()
        require(_seen(table) == earlier, "undo did not restore the game")
    for later in history[1:]:
        table.redo()
        require(_seen(table) == later, "redo did not restore the game")


def a_reopened_file_is_the_same_game(scenario: Scenario, seed: int) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.bosque"
        with Table.new(scenario, seed, path) as table:
            require(list(play(table, seed)), "the scenario opens with no options")
            table.undo()
            with Table.open(path) as reopened:
                again = reopened.fork()
            for travel in (Table.redo, Table.undo):
                require(_seen(again) == _seen(table), "the reopened game differs")
                travel(table)
                travel(again)
            require(_seen(again) == _seen(table), "the reopened game has another history")


def every_event_can_be_told(scenario: Scenario, seed: int) -> None:
    table, language = _played(scenario, seed, 3 * STEPS), chosen_language()
    try:
        for each in LANGUAGES:
            set_language(each)
            for event in table.log():
                text = table.tell(event).text
                require(text and not re.search(r"\{\w*\}", text), f"{event} is told as {text!r}")
            require(table.game.describe(table.state), "describe says nothing")
    finally:
        set_language(language)


def an_export_can_be_played(scenario: Scenario, seed: int) -> None:
    exported = json.loads(json.dumps(_played(scenario, seed, 3 * STEPS).export()))
    again = json.loads(json.dumps(Table.new(exported, seed).export()))
    require(again == exported, "an exported scenario sets up another game")


def whatever_is_accepted_leaves_a_sound_game(scenario: Scenario, seed: int) -> None:
    """After any action that isn't refused, the game exports, restarts and offers a move."""
    table, chance = Table.new(scenario, seed), random.Random(seed)
    maker = ActionMaker(table.game.actions.json_schema(), chance)
    kinds = cycle(chance.sample(maker.kinds, len(maker.kinds)))
    for _move in play(table, seed):
        maker.learn_words([table.view(), table.options()])
        for kind in islice(kinds, KINDS_A_MOVE):
            last = next(table.history.steps(), None)
            tries = (maker.action(kind) for _try in range(MOST_TRIES))
            if accepted := next((action for action in tries if _plays(table, action)), None):
                _require_sound(table, accepted)
                is_a_step = next(table.history.steps(), None) is not last
                # Most made-up steps are undone, since they would soon leave little to play with.
                if is_a_step and chance.random() < 0.8:
                    table.undo()


def _plays(table: Table, action: Json) -> bool:
    try:
        table.do(action)
    except RuleError:
        return False
    return True


def _require_sound(table: Table, action: Json) -> None:
    require(table.options() or table.game.is_over(table.state), f"no move is open after {action}")
    try:
        Table.new(json.loads(json.dumps(table.export())), 1)
        table.fork().restart()
    except BosqueError as error:
        raise AssertionError(f"after {action}, an export or a restart fails: {error}") from error


def a_plain_state_is_plain(scenario: Scenario, seed: int) -> None:
    """A game that sets `has_plain_state` is saved by parts, which must come to the whole."""
    table = Table.new(scenario, seed)
    if not table.game.has_plain_state:
        return
    model, advice = table.game.state_model, "so it can't set has_plain_state"
    for fault in faults_of(model):
        raise AssertionError(f"{fault}, {advice}")
    try:
        for _move in play(table, seed):
            stored = table.checkpoint().scenes[table.scene]
            whole = stored.state.model_dump(mode="json")
            read_back = model.model_validate(whole).model_dump(mode="json")
            is_same = stored.data == whole == read_back
            require(is_same, f"a validator changes {model.__name__}, {advice}")
    except (TypeError, AttributeError) as error:
        raise AssertionError(f"a validator may expect dicts ({error}), {advice}") from error


def seats_get_only_open_moves(scenario: Scenario, seed: int, seats: Sequence[Seat]) -> None:
    table = Table.new(scenario, seed)
    for _move in play(table, seed):
        for seat in seats:
            json.dumps([table.view(seat), table.log(seat)])
            strays = [option for option in table.options(seat) if option not in table.options()]
            require(not strays, f"seat {seat!r} is offered {strays}, which the GM is not")


CHECKS: tuple[Check, ...] = (
    every_option_is_accepted,
    a_refusal_changes_nothing,
    the_seed_decides_the_game,
    undo_and_redo_restore,
    a_reopened_file_is_the_same_game,
    every_event_can_be_told,
    an_export_can_be_played,
    a_plain_state_is_plain,
    whatever_is_accepted_leaves_a_sound_game,
    a_seat_plays_its_own_options_alone,
    secrets_change_nothing_for_a_seat,
    # The phones' checks are in `ui`, which the core doesn't import.
    *(entry.load() for entry in entry_points(group="bosque.checks")),
)


def check_game(game_id: str, seeds: Sequence[int] = (1, 2, 3), seats: Sequence[Seat] = ()) -> None:
    """Every check, on every ready example of an installed game. Name its `seats` to try them."""
    for scenario in scenarios_of(game_id):
        for seed in seeds:
            for check in CHECKS:
                check(scenario, seed)
            if seats:
                seats_get_only_open_moves(scenario, seed, seats)
