"""The scenes that the benchmark measures."""

from bosque import Table
from bosque.model import Json
from maps.editing.decks import platform
from maps.label_space import free_space
from maps.shapes import points_of
from rules.espiritu.content.stock import untranslated
from rules.espiritu.ground.hazards import ready_made

#: Zones a side, and fighters.
SIZES = {"usual": (6, 12), "ten times": (20, 120)}
PARTY = ("branoc", "ysolen", "corvane", "meliath", "tuilin")
WAR_BAND = ("orc-chief", "orc-archer", "cave-troll", "orc-archer", "orc")
CHAMPIONS = ("cave-troll", "rider-of-the-hunt", "orc-chief", "rider-of-the-hunt", "orc-archer")


def battle(side: int, fighters: int, foes: tuple[str, ...] = WAR_BAND, gap: int = 5) -> Table:
    """The library's elves and foes, in ranks `gap` zones apart on a generated river map."""
    table = Table.new({"game": "espiritu"}, seed=1)
    table.do({"type": "generate_map", "style": "river", "columns": side, "rows": side})
    stock = {sheet["id"]: sheet for sheet in untranslated("library")["fighters"]}
    sheets: list[Json] = []
    front = (side - gap) // 2
    for n in range(fighters):
        is_elf, place = n % 2 == 0, n // 2
        depth, row = divmod(place, side)
        column = front - depth if is_elf else front + gap + depth
        sheet = stock[(PARTY if is_elf else foes)[place % 5]]
        own = {
            "id": f"f{n}",
            "name": f"{sheet['name']} {place + 1}",
            "side": "elves" if is_elf else "foes",
            "player": is_elf,
            "zone": str(1 + row * side + column),
        }
        sheets.append(sheet | own)
    return Table.new(table.export() | {"fighters": sheets}, seed=1)


def with_rough_ground(table: Table) -> Table:
    """The same fight with five platforms and ten hazards, all between the two ranks."""
    scenario, state = table.export(), table.state
    stood_in = {fighter.zone for fighter in state.standing}
    free = [zone for zone in state.map.zones if zone.id not in stood_in]
    for zone in free[2::5][:5]:
        deck, outline = f"over {zone.id}", platform(free_space(zone).centre, 36).exterior
        raised = {"id": deck, "terrain": "platform", "level": zone.level + 1, "over": zone.id}
        scenario["map"]["zones"].append(raised | {"shape": points_of(outline)[:-1]})
        ladder = {"a": zone.id, "b": deck, "barrier": 1, "barrier_back": 0, "way": "ladder"}
        scenario["map"]["links"].append(ladder)
    kinds = ("fire", "smoke", "thorns", "fire", "dread") * 2
    scenario["hazards"] = [
        ready_made(state.options.house, zone.id)[kind].model_dump(mode="json")
        for zone, kind in zip(free[::2], kinds, strict=False)
    ]
    return Table.new(scenario, seed=1)
