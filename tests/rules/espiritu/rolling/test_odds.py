"""The odds against every throw of the dice, put through the engine."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from bosque import Dice
from rules.espiritu.moves.fight.run import run_chances
from rules.espiritu.scene.odds import odds_of
from tests.rules.espiritu.test_wider_examples import having, minions
from tests.scenes import do, elf, orc, road, scene

#: How many of the 81 throws of four dice give each total.
WAYS = Counter(map(sum, product((-1, 0, 1), repeat=4)))
HURT = {"stress": {"physical": [3, 4, 5]}, "consequences": {"severe": "Roto"}}


def outcomes(table, action, rollers):
    action = table.game.actions.validate_python(action)
    every = (
        (*table.game.apply(table.state, action, Dice(typed=dice)), prod(WAYS[n] for n in dice))
        for dice in product(WAYS, repeat=rollers)
    )
    return action, every, WAYS.total() ** rollers


def what_came_of(table, state, events):
    types = {event.type for event in events}
    found = {"hit"} if "hits" in types else set()
    found |= {
        name
        for name, who in (("critical", "elf"), ("parried", "orc"))
        if state.fighter(who).critical
    }
    answers = (o for o in table.game.options(state, None) if o.type == "absorb")
    falls = [table.game.apply(state, answer, Dice()).state.fighter("orc").out for answer in answers]
    if state.fighter("orc").out or (falls and all(falls)):
        return found | {"out"}
    return found | {"forced"} if any(falls) else found


@pytest.mark.parametrize(
    ("skill", "rollers", "foes", "extra"),
    [
        ("combate", 2, [orc(combate=3, sheet=HURT)], {"modifier": 1}),
        ("arco", 1, [orc(zone="z2", sheet=HURT)], {"step": "z1"}),
        ("arco", 1, [orc(sheet=minions(2, 2))], {}),
        (
            "arco",
            1,
            [
                orc(sheet={"takes_consequences": False}),
                orc("mob", sheet=minions(1, 1, leader="orc")),
            ],
            {},
        ),
    ],
)
def test_an_attacks_odds(skill, rollers, foes, extra):
    table = scene(
        orc("guard", alerta=9, zone=foes[0]["zone"]),
        elf(combate=3, arco=4, sheet=having("pendenciero")),
        *foes,
    )
    do(table, "block", 1, protect="orc")
    action, every, count = outcomes(
        table, {"type": "attack", "target": "orc", "skill": skill} | extra, rollers
    )
    seen = Counter()
    for state, events, ways in every:
        seen.update(dict.fromkeys(what_came_of(table, state, events), ways))
    assert {name: p for name, p in odds_of(table.state, action).items() if p} == {
        name: Fraction(n, count) for name, n in seen.items()
    }
    assert len(seen) >= 3


def test_a_manoeuvres_odds():
    table = scene(orc("guard", alerta=9), elf(cazar=2), orc(alerta=1))
    do(table, "block", 2, protect="orc")
    manoeuvre = {
        "type": "manoeuvre",
        "skill": "cazar",
        "aspect": "X",
        "target": "orc",
        "defence": "alerta",
    }
    action, every, count = outcomes(table, manoeuvre, 2)
    assert odds_of(table.state, action) == {
        "succeeds": Fraction(sum(ways for state, _, ways in every if state.aspects), count)
    }


def test_a_blocks_odds():
    table = scene(
        elf(combate=2), elf("ward", alerta=0, combate=-20, atletismo=-20), orc(alerta=1, combate=3)
    )
    action, every, count = outcomes(table, {"type": "block", "protect": "ward"}, 1)
    blow = table.game.actions.validate_python(
        {"type": "attack", "target": "ward", "skill": "combate"}
    )
    stopped = sum(
        ways * WAYS[dice]
        for state, _, ways in every
        for dice in WAYS
        if not table.game.apply(state, blow, Dice(typed=(dice, 0))).state.pending
    )
    assert odds_of(table.state, action) == {"stops": Fraction(stopped, count * WAYS.total())}


@pytest.mark.parametrize(
    ("sheet", "stunts"),
    [({}, []), ({"mount": {"speed": 2}}, []), (having("gran-salto"), ["gran-salto"])],
)
def test_the_chance_of_getting_to_each_zone(sheet, stunts):
    table = scene(elf(atletismo=2, sheet=sheet), map=road(0, 0, 3, 0, 1))
    for goal in (f"z{n}" for n in range(1, 6)):
        action, every, count = outcomes(table, {"type": "run", "to": goal, "stunts": stunts}, 1)
        arrivals = sum(ways for state, _, ways in every if state.fighter("elf").zone == goal)
        assert run_chances(table.state, action.but(to="z1"))[goal] == Fraction(arrivals, count)
