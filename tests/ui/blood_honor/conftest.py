import pytest

from bosque import Table
from bosque.plugins import find_game


@pytest.fixture
def gm(open_window):
    return open_window(Table.new(find_game("blood-honor").examples()[0].scenario, seed=1))
