"""The bot on ground that takes part in the fight."""

from functools import partial
from random import Random

import pytest

from bosque import Table
from bosque.simulation.autoplay import bot_move, own_bot, play_out
from rules.espiritu import fairness
from rules.espiritu.bot.player import Tactician
from rules.espiritu.scene.aims import is_met
from tests.ravine import FIRE, HORN, chief, on_the_ravine, ravine, tarion, where
from tests.rules.espiritu.test_bot import forecast, plan
from tests.scenes import aspect, do, elf, orc, passes, road, scenario, scene

STAG = {"mount": {"name": "Stag", "speed": 2}}
FRAIL = {"takes_consequences": False, "boxes": {"physical": 3}}
FIREBALL = {"name": "Fireball", "kind": "attack", "skill": "erudicion", "area": True, "range": 2}
COLLAPSE = {"type": "collapse", "zone": "bridge"}
ROPES = {"id": "ropes", "name": "Ropes", "size": 2, "ticks": "round", "then": [COLLAPSE]}


def fire(zone, **more):
    return FIRE | {"id": f"fire-{zone}", "zone": zone} | more


def ring():
    """From z0 to z2, through z1 or round by z4 and z3."""
    zones = road(0, 0, 0, 0)
    zones["links"].append({"a": "z4", "b": "z0"})
    return zones


def test_it_strikes_and_steps_out_of_a_fire():
    table = scene(elf(combate=3), orc(combate=3), hazards=[fire("z0", strength=5)])
    assert plan(table) == {
        "type": "attack",
        "target": "orc",
        "skill": "combate",
        "step_after": "z1",
    }


def test_it_goes_round_a_fire_a_leg_at_a_time_and_through_it_if_it_must():
    fighters = elf(combate=3, atletismo=2), orc(zone="z2")
    assert plan(scene(*fighters, map=ring())) == {"type": "run", "to": "z2"}
    hazards = [fire("z1")]
    assert plan(scene(*fighters, map=ring(), hazards=hazards)) == {"type": "run", "to": "z3"}
    assert plan(scene(*fighters, hazards=hazards)) == {"type": "run", "to": "z2"}


def test_someone_nimble_crosses_a_small_fire():
    fighters = elf(combate=3, atletismo=4), orc(zone="z2")
    assert plan(scene(*fighters, map=ring(), hazards=[fire("z1", strength=1)]))["to"] == "z2"


def test_a_players_fighter_knows_nothing_of_a_hidden_hazard():
    fighters = elf(combate=3, atletismo=2), orc(zone="z2", atletismo=2)
    table = scene(*fighters, map=ring(), hazards=[fire("z1", hidden=True)])
    assert plan(table) == {"type": "run", "to": "z2"}
    passes(table)
    assert plan(table) == {"type": "run", "to": "z4"}


def test_it_leaves_a_foe_to_the_flames():
    table = scene(elf(combate=2), orc(zone="z1", combate=3), hazards=[fire("z1", strength=5)])
    assert plan(table) == {"type": "total_defence"}


def test_a_rider_does_not_wait_for_ever_for_a_foe_who_is_safe_beyond_a_fire():
    fighters = elf(sheet=STAG, combate=2), orc(zone="z2", combate=3)
    table = scene(*fighters, map=road(0, 0), hazards=[fire("z1", strength=5)])
    assert plan(table)["step"] == "z2"


def test_an_archer_climbs_and_stays_up_with_a_blade_beneath():
    assert plan(on_the_ravine(tarion("west", arco=2), chief("bridge")))["to"] == "lookout"
    shot = plan(on_the_ravine(tarion("lookout", arco=2), chief("west", combate=3)))
    assert shot == {"type": "attack", "target": "chief", "skill": "arco"}


def test_it_pushes_a_foe_off_an_edge_only_where_that_beats_a_blow():
    over_rock = on_the_ravine(tarion(fuerza=4, combate=2), chief(), map=ravine("rock", level=2))
    assert plan(over_rock)["push"] == "river"
    assert plan(on_the_ravine(tarion(combate=4), chief()))["type"] == "attack"


def test_a_climb_back_is_worth_only_the_blows_that_it_spares():
    bystander = orc("other", "east")
    assert plan(on_the_ravine(tarion(combate=4), chief(), bystander))["type"] == "attack"
    outmatched = on_the_ravine(tarion(combate=1, fuerza=4), chief(combate=4), bystander)
    assert plan(outmatched)["push"] == "river"


def test_it_pushes_a_foe_into_a_fire():
    table = scene(elf(fuerza=4, combate=1), orc(combate=2), hazards=[fire("z1", strength=5)])
    assert plan(table)["push"] == "z1"


def test_it_jumps_where_there_is_no_better_way_down():
    table = on_the_ravine(tarion(combate=3), chief("pool"))
    assert plan(table) == {"type": "jump", "to": "river"}


def test_it_jumps_out_of_a_fire_that_has_no_other_way_out():
    hazards = [fire(zone, strength=5) for zone in ("west", "bridge", "east")]
    table = on_the_ravine(tarion(arco=3), chief("pool"), hazards=hazards)
    assert plan(table)["jump"] == "river"


def test_it_gets_off_a_bridge_that_is_about_to_fall():
    fighters, deep = (tarion(arco=3), chief("pool")), ravine("rock", level=2)
    early = on_the_ravine(*fighters, map=deep, clocks=[ROPES])
    late = on_the_ravine(*fighters, map=deep, clocks=[ROPES | {"filled": 1}])
    for table in (early, late):
        table.do(bot_move(table))
    assert (where(early, "tarion"), where(late, "tarion")) == ("bridge", "west")


def test_a_rider_dismounts_for_a_ladder():
    table = on_the_ravine(tarion("west", STAG, combate=3), chief("lookout"))
    assert plan(table) == {"type": "total_defence", "mounting": True}
    table.do(bot_move(table))
    passes(table)
    assert plan(table) == {"type": "run", "to": "lookout"}


@pytest.mark.parametrize(("strength", "is_used"), [(4, True), (0, False)])
def test_it_resists_with_a_free_tag_if_it_might_fail(strength, is_used):
    wet = {"name": "Soaked", "fighter": "tarion", "free_for": "elfos"}
    table = on_the_ravine(hazards=[FIRE | {"strength": strength}], aspects=[wet])
    passes(table, 2)
    assert plan(table).get("tags") == ([aspect(table, "Soaked")] if is_used else None)


def test_an_area_spell_is_cast_on_a_friend_only_if_it_pays():
    caster = elf(sheet={"spells": [FIREBALL]}, erudicion=4)
    friend, foe = elf("friend", "z2", alerta=0, combate=3), orc(zone="z2")
    assert plan(scene(caster, foe))["spell"] == "Fireball"
    assert "spell" not in plan(scene(caster, friend, foe))
    assert "spell" not in plan(scene(caster, orc(), map=road()))
    crowd = [orc(f"orc{n}", "z2", FRAIL) for n in range(3)]
    assert plan(scene(caster, friend, *crowd))["spell"] == "Fireball"


def fetching(*fighters, **horn):
    aim = {"kind": "bring", "prop": "horn", "zone": "z0"}
    return scene(*fighters, props=[HORN | {"zone": "z3"} | horn], aim=aim)


def test_the_nearest_fetches_a_prop_and_carries_it_home():
    far = orc(zone="z6")
    table = fetching(elf(arco=1), elf("near", "z1", alerta=2, combate=3), far)
    assert Tactician().plan(table.state).in_words == "Get within range of Orc."
    passes(table)
    assert plan(table) == {"type": "run", "to": "z3"}
    taking = {"kind": "take", "prop": "horn"}
    table = fetching(elf(zone="z3", combate=3), far)
    assert plan(table) == {"type": "run", "to": "z0", "deed": taking}
    table.do(bot_move(table), [4])
    assert is_met(table.state)


def test_a_prop_is_seized_from_a_weak_foe_and_a_strong_one_is_fought_for_it():
    for rank, kind in ((2, "manoeuvre"), (5, "attack")):
        fighters = (
            elf(zone="z3", combate=3),
            orc("other", "z3", combate=5),
            orc(zone="z3", combate=rank),
        )
        move = plan(fetching(*fighters, carrier="orc"))
        assert (move["type"], move["target"]) == (kind, "orc")


def test_one_foe_guards_the_prop():
    table = fetching(elf(zone="z1"), *(orc(id, "z3", combate=3) for id in ("a", "b")))
    passes(table)
    assert plan(table) == {"type": "block", "object": "Horn"}
    table.do(bot_move(table))
    assert plan(table)["type"] == "run"


def test_a_full_clock_is_set_off_only_with_no_gm_to_ask():
    table = on_the_ravine(clocks=[ROPES | {"filled": 2}])
    assert plan(table)["type"] != "set_off_clock"
    table.do(bot_move(table))
    assert where(table) == "river"


def test_a_clock_that_can_no_longer_be_played_is_turned_down():
    full = ROPES | {"filled": 2, "ticks": "hand"}
    table = on_the_ravine(tarion("west"), chief("east"), clocks=[full])
    do(table, "collapse", zone="bridge")
    assert bot_move(table).as_data() == {
        "type": "set_off_clock",
        "clock": "ropes",
        "accepted": False,
    }


def test_a_forecast_counts_those_whom_a_clock_brings_in():
    troll = {
        "id": "troll",
        "name": "Troll",
        "side": "trolls",
        "zone": "z0",
        "skills": {"combate": 8},
    }
    clock = ROPES | {"filled": 2, "then": [{"type": "add_fighters", "fighters": [troll]}]}
    table, estimate = scene(elf(combate=4), orc(), clocks=[clock]), fairness.Estimate()
    assert forecast(table, 3).wins == {"elfos": 0, "orcos": 0, "trolls": 3}
    list(fairness.judging(table.state, estimate, most=3))
    assert (estimate.fights, estimate.won, estimate.lost_an_elf) == (3, 0, 3)


def rough_ground(chance):
    """Every zone can be walked to, though maybe by a ladder, and a ladder leads to each deck."""
    zones, links = [], []
    for n in range(chance.randint(4, 8)):
        zone = {"id": f"z{n}", "terrain": chance.choice(["rock", "water", "forest"])}
        zones.append(zone | {"level": chance.randint(-2, 1)})
        for other in chance.sample(zones[:-1], min(n, 2)):
            rise = zones[-1]["level"] - other["level"]
            link = {"a": other["id"], "b": zone["id"], "way": chance.choice([None, None, "ladder"])}
            links.append(link | {"barrier": int(rise > 0), "barrier_back": int(rise < 0)})
    ground = [zone["id"] for zone in zones]
    for beneath in chance.sample(zones, 2):
        deck = {"id": f"over-{beneath['id']}", "over": beneath["id"], "level": 2}
        zones.append(deck)
        links.append({"a": beneath["id"], "b": deck["id"], "barrier": 1, "way": "ladder"})
    return {"zones": zones, "links": links}, ground


def rough_scene(seed):
    chance = Random(seed)
    zone_map, ground = rough_ground(chance)
    ids = [zone["id"] for zone in zone_map["zones"]]
    kinds = [{}, {}, STAG, {"spells": [FIREBALL]}, {"minions": {"quality": 2, "count": 3}}]

    def anyone(make, id):
        trade = chance.choice(["combate", "combate", "arco", "fuerza", "erudicion"])
        skills = {"combate": 2, "atletismo": chance.randint(0, 2), trade: chance.randint(3, 4)}
        sheet = chance.choice(kinds[:-1] if make is elf else kinds)
        return make(id, chance.choice(ids), sheet | ({} if "minions" in sheet else FRAIL), **skills)

    fighters = [anyone(make, f"{make.__name__}{n}") for make in (elf, orc) for n in range(3)]
    hazards = [fire(z, strength=chance.randint(1, 5), spreads=True) for z in chance.sample(ids, 3)]
    hazards[0] |= {"strength": 2, "carries_to": next(z for z in ground if z != hazards[0]["zone"])}
    horn = HORN | {"zone": chance.choice(ids), "carrier": chance.choice([None, None, "orc0"])}
    aim = {"kind": "bring", "prop": "horn", "zone": chance.choice(ground)}
    clock = ROPES | {"then": [{"type": "collapse", "zone": ids[-1]}]}
    more = {
        "hazards": hazards,
        "props": [horn],
        "clocks": [clock],
        "aim": chance.choice([None, aim]),
    }
    return Table.new(scenario(*fighters, map=zone_map, **more), seed=1)


@pytest.mark.parametrize("seed", range(20))
def test_on_any_ground_no_move_is_refused_and_the_fight_ends(seed):
    table = rough_scene(seed)
    game, state = table.game, table.state
    for _move, outcome in play_out(game, state, str(seed), partial(own_bot, game)):
        assert "{" not in Tactician().plan_with_no_gm(state).in_words
        assert len(outcome.state.hazards) <= len(state.hazards)
        state = outcome.state
    assert game.verdict(state)
