import pytest

from bosque import Table
from tests.scenes import elf, orc, scenario


@pytest.fixture
def campaign():
    """Two elves and a chief who is kept, in the first of three scenes."""
    people = elf("ana", combate=2), elf("bel"), orc("chief", sheet={"kept": True}, combate=3)
    table = Table.new(scenario(*people, title="Ford"), seed=1)
    for title in ("Mine", "Tower"):
        table.add_scene(scenario(title=title))
    return table
