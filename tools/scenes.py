"""The scenes that the benchmark measures."""

from bosque import Table
from bosque.model import Json

SPEAR = {"name": "Spear", "suits": ["clearing", "path"]}
#: Two blades, two bows and a scout, whom each side repeats.
BAND: list[Json] = [
    {"skills": {"combate": 4, "resistencia": 3, "atletismo": 2, "alerta": 2}, "weapon": SPEAR},
    {"skills": {"arco": 4, "alerta": 3, "atletismo": 2, "combate": 1}, "stunts": ["tirolargo"]},
    {"skills": {"combate": 3, "atletismo": 3, "resistencia": 2, "alerta": 1}},
    {"skills": {"arco": 3, "alerta": 2, "combate": 2, "resistencia": 1, "atletismo": 1}},
    {"skills": {"sigilo": 4, "alerta": 3, "atletismo": 3, "combate": 2}},
]


def battle(side: int, fighters: int) -> Table:
    """A river map of side × side zones. Two equal bands with full sheets start at its two ends."""
    table = Table.new({"game": "espiritu"}, seed=1)
    table.do({"type": "generate_map", "style": "river", "columns": side, "rows": side})
    sheets = []
    for n in range(fighters):
        is_elf, place = n % 2 == 0, n // 2
        row, depth = place % side, place // side
        column = depth if is_elf else side - 1 - depth
        sheets.append(
            BAND[place % len(BAND)]
            | {
                "id": f"f{n}",
                "name": f"{'Elf' if is_elf else 'Orc'} {place + 1}",
                "side": "elves" if is_elf else "orcs",
                "player": is_elf,
                "fate_points": 3,
                "aspects": ["Never gives in"],
                "zone": str(1 + row * side + column),
            }
        )
    return Table.new(table.export() | {"fighters": sheets}, seed=1)
