import pytest

from bosque import Table
from tests.rules.samurai_sword.tables import A, position


@pytest.fixture
def sit(open_window):
    """Opens a position. People sit in the seats given, and bots in the rest."""

    def opened(*seats, people=(A,), **more):
        scenario = position(*seats, **more)
        for n, each in enumerate(scenario["seats"]):
            each["bot"] = n not in people
        return open_window(Table.new(scenario, seed=1))

    return opened
