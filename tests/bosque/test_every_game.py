"""Random legal play of every installed game."""

import pytest

from bosque import RuleError, Table, conformance
from bosque.plugins import game_ids

SCENARIOS = [
    pytest.param(scenario, id=f"{game_id}-{n}")
    for game_id in game_ids()
    for n, scenario in enumerate(conformance.scenarios_of(game_id))
]


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("check", conformance.CHECKS)
def test_the_game_conforms(check, scenario):
    for seed in (1, 2, 3):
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
