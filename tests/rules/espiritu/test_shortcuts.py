"""A few rules skip their long way for a sheet with no stunts. Both ways must agree."""

from itertools import product

from rules.espiritu.character.boxes import box_count, slots
from rules.espiritu.character.stunts import Effect, Stunt
from rules.espiritu.combat.bow import shot_penalty, shot_terms
from rules.espiritu.combat.defence import best_melee_defence
from rules.espiritu.combat.order import turn_order
from tests.scenes import elf, orc, road, scene


def with_a_stunt_that_does_nothing(state):
    idle = Stunt(name="Idle", effects=(Effect(kind="set-rank", skill="musica", n=1),))
    return state.changing_all(stunts=(idle,))


def test_order_boxes_and_the_defence_that_is_picked():
    ranks = product((-1, 0, 2), repeat=2)
    sheets = (
        orc(f"o{n}", alerta=a, voluntad=b, combate=a, atletismo=b + n % 2)
        for n, (a, b) in enumerate(ranks)
    )
    plain = scene(elf(), *sheets).state

    def findings(state):
        return [
            (
                f.id,
                box_count(f, "mental"),
                slots(f),
                best_melee_defence(state, state.actor, f, edge),
            )
            for f in turn_order(state)
            for edge in (None, f.id)
        ]

    assert findings(plain) == findings(with_a_stunt_that_does_nothing(plain))


def test_a_shots_penalty():
    for far, cover, long_shots in product((1, 3), ("none", "light"), (False, True)):
        zones = road(0, 0, 0)
        zones["zones"][far]["cover"] = cover
        state = scene(
            elf(arco=2), orc(zone=f"z{far}"), map=zones, options={"long_shots": long_shots}
        ).state
        archer, target = state.fighters.values()
        assert shot_penalty(state, archer, target, far) == sum(
            t.value for t in shot_terms(state, archer, target)
        )
