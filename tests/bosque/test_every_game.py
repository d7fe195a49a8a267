"""Random legal play of every installed game."""

from itertools import product

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game, game_ids
from bosque.testing import conformance
from maps import ZoneMap
from rules.espiritu.campaign import exporting

SCENARIOS = [
    pytest.param(scenario, id=f"{game_id}-{n}")
    for game_id in game_ids()
    for n, scenario in enumerate(conformance.scenarios_of(game_id))
]


def runs_of(game_id):
    """Each check always plays one of the game's scenarios, in turn. A soak plays them all."""
    scenarios = conformance.scenarios_of(game_id)
    for turn, check in enumerate(conformance.CHECKS):
        for (n, scenario), seed in product(enumerate(scenarios), (1, 2, 3)):
            marks = () if (n, seed) == (turn % len(scenarios), 1) else pytest.mark.soak
            name = f"{seed}-{check.__name__}-{game_id}-{n}"
            yield pytest.param(check, scenario, seed, id=name, marks=marks)


@pytest.mark.parametrize(
    ("check", "scenario", "seed"), [run for game_id in game_ids() for run in runs_of(game_id)]
)
def test_the_game_conforms(check, scenario, seed):
    check(scenario, seed)


def has_seat(table, seat):
    try:
        table.view(seat)
    except RuleError:
        return False
    return True


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_seats_get_only_open_moves(scenario):
    seats = [seat for seat in ("players", 0, 1) if has_seat(Table.new(scenario, 1), seat)]
    conformance.seats_get_only_open_moves(scenario, 1, seats)


@pytest.mark.parametrize("cause", ["export or a restart", "no move"])
def test_a_game_that_accepts_what_breaks_it_fails_the_check(monkeypatch, cause):
    """Once the scene has a new note, it exports nonsense or offers nothing."""
    game, scenario = find_game("espiritu"), conformance.scenarios_of("espiritu")[0]
    export, options = game.export, game.options

    def is_sound(state):
        return state.map.note == scenario["map"].get("note", "")

    if "export" in cause:
        broken = export(Table.new(scenario).state).but(map=ZoneMap())
        monkeypatch.setattr(exporting, "export", lambda s: export(s) if is_sound(s) else broken)
    else:
        monkeypatch.setattr(
            game, "options", lambda s, seat: options(s, seat) if is_sound(s) else []
        )
    with pytest.raises(AssertionError, match=cause):
        for seed in (1, 2, 3):
            conformance.whatever_is_accepted_leaves_a_sound_game(scenario, seed)
