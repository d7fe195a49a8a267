"""Random legal play of every installed game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bosque import RuleError, Table
from bosque.language import LANGUAGES, set_language
from bosque.plugins import find_game, game_ids

SCENARIOS = [
    pytest.param(example.scenario, id=f"{game_id}-{n}")
    for game_id in game_ids()
    for n, example in enumerate(find_game(game_id).examples())
    if not example.blank
]


def random_option(table, chance):
    """First a type and then one of it, or runs to every zone would crowd out the rest."""
    options = table.options()
    kind = chance.choice(sorted({option["type"] for option in options}))
    return chance.choice([option for option in options if option["type"] == kind])


def play(table, chance, steps):
    for _ in range(steps):
        if table.options():
            table.do(random_option(table, chance))
            yield


def seen(table):
    return json.dumps([table.view(), table.log(), table.options()])


def property_test(test):
    test = given(chance=st.randoms(use_true_random=True), seed=st.integers(0, 999))(test)
    return pytest.mark.parametrize("scenario", SCENARIOS)(settings(max_examples=4)(test))


@property_test
def test_every_option_is_accepted(scenario, chance, seed):
    table = Table.new(scenario, seed)
    for _ in play(table, chance, 50):
        for option in table.options():
            assert table.preview(json.loads(json.dumps(option))).state is not None


@property_test
def test_a_refusal_changes_nothing(scenario, chance, seed):
    table, stale, refusals = Table.new(scenario, seed), [{"type": "nonsense"}], 0
    for _ in play(table, chance, 40):
        before = seen(table)
        try:
            table.do(chance.choice(stale))
        except RuleError:
            refusals += 1
            assert seen(table) == before
        stale += table.options()[-3:]
    assert refusals


@property_test
def test_undo_and_redo_restore(scenario, chance, seed):
    table = Table.new(scenario, seed)
    history = [seen(table), *(seen(table) for _ in play(table, chance, 40))]
    for earlier in reversed(history[:-1]):
        table.undo()
        assert seen(table) == earlier
    assert not table.can_undo
    for later in history[1:]:
        table.redo()
        assert seen(table) == later


@property_test
def test_a_reopened_file_is_the_same_game(tmp_path_factory, scenario, chance, seed):
    path = tmp_path_factory.mktemp("game") / "game.bosque"
    with Table.new(scenario, seed, path) as table:
        list(play(table, chance, 30))
        table.undo()
        with Table.open(path) as again:
            assert seen(again) == seen(table)
            fork = again.fork()
        for move in ("redo", "undo", "undo"):
            getattr(table, move)(), getattr(fork, move)()
            assert seen(fork) == seen(table)


@property_test
def test_every_event_can_be_told_and_an_export_can_be_played(scenario, chance, seed):
    table = Table.new(scenario, seed)
    list(play(table, chance, 120))
    for language in LANGUAGES:
        set_language(language)
        assert all(
            table.tell(event).text and "{" not in table.tell(event).text for event in table.log()
        )
        assert table.game.describe(table.state)
    exported = json.loads(json.dumps(table.export()))
    assert json.loads(json.dumps(Table.new(exported).export())) == exported
