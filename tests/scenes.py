"""Small scenes, and short ways to play them."""

from itertools import pairwise

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game
from bosque.words.text import fold
from rules.espiritu.content.library import stock_library


def road(*barriers, terrain="clearing"):
    """Zones z0, z1, ... in a line, with these barriers between them."""
    ids = [f"z{n}" for n in range(len(barriers) + 1)]
    return {
        "zones": [{"id": key, "name": key.upper(), "terrain": terrain} for key in ids],
        "links": [
            {"a": a, "b": b, "barrier": n}
            for (a, b), n in zip(pairwise(ids), barriers, strict=True)
        ],
    }


def fighter(id, side, zone="z0", sheet=None, **skills):
    return {"id": id, "name": id.title(), "side": side, "zone": zone, "skills": skills} | (
        sheet or {}
    )


def elf(id="elf", zone="z0", sheet=None, **skills):
    """Elves act first unless a test says otherwise."""
    return fighter(id, "elfos", zone, {"player": True} | (sheet or {}), **{"alerta": 3} | skills)


def orc(id="orc", zone="z0", sheet=None, **skills):
    return fighter(id, "orcos", zone, sheet, **skills)


def scenario(*fighters, map=None, **more):
    return {
        "game": "espiritu",
        "map": map or road(0, 0, 0, 0, 0, 0),
        "fighters": list(fighters),
    } | more


def scene(*fighters, **more):
    return Table.new(scenario(*fighters, **more), seed=1)


def do(table, type, *dice, **fields):
    return table.do({"type": type, **fields}, list(dice))


def strike(table, target="orc", dice=(0, 0), skill="combate", **fields):
    return do(table, "attack", *dice, target=target, skill=skill, **fields)


def shoot(table, target="orc", dice=0, **fields):
    return strike(table, target, [dice], "arco", **fields)


def passes(table, times=1):
    for _ in range(times):
        do(table, "pass")


def hit(table, shifts, target="orc", track="physical", **consequences):
    do(table, "deal_hit", target=target, shifts=shifts, track=track)
    do(table, "absorb", consequences=consequences)


def seen(table, who="orc"):
    return table.view()["fighters"][who]


def marked(table, who="orc", track="physical"):
    return [n for n, box in enumerate(seen(table, who)["stress"][track], start=1) if box]


def shifts(table):
    pending = table.view()["pending"]
    return pending["shifts"] if pending else 0


def turn(table):
    return table.view()["turn"]


def aspect(table, name):
    return next(each["id"] for each in table.view()["aspects"] if fold(each["name"]) == fold(name))


def aspects(table):
    return [each["name"] for each in table.view()["aspects"]]


def told(table, seat=None):
    lines = map(table.tell, table.log(seat))
    return [
        text.replace("\xa0", " ")
        for line in lines
        for text in (line.text, *(r.words for r in line.rolls))
    ]


def refused(table, cause, type, *dice, **fields):
    """The action is refused with this cause, and nothing changes."""
    before = table.view(), table.log()
    with pytest.raises(RuleError, match=cause):
        do(table, type, *dice, **fields)
    assert (table.view(), table.log()) == before


def crowded_ford(name=None):
    """The first ready scene, with a caster, a healer and reserves. All may bear one name."""
    scenario = find_game("espiritu").examples()[0].scenario
    sheets = [
        s.model_dump(mode="json")
        for s in stock_library().fighters
        if s.id in ("tuilin", "meliath", "wolves")
    ]
    scenario["fighters"] += [sheet | {"zone": "dolmen"} for sheet in sheets]
    scenario["fighters"][-1]["reserve"] = name or "Z"
    for fighter in scenario["fighters"]:
        fighter["zone"] = "dolmen" if fighter["id"] == "gruk" else fighter["zone"]
        fighter |= {"name": name, "aspects": [name], "notes": name} if name else {}
    for zone in scenario["map"]["zones"] if name else ():
        zone |= {"name": name, "note": name}
    return Table.new(scenario | ({"title": name} if name else {}), seed=1)
