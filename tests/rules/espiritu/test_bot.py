from collections import Counter

import pytest

from bosque import RuleError, Table
from bosque.plugins import find_game
from bosque.simulation.autoplay import bot_move
from bosque.simulation.forecast import Forecast, Start, play_fight, play_fights, replay
from rules.espiritu.bot.player import Tactician
from rules.espiritu.content.stock import content
from tests.scenes import aspect, do, elf, hit, orc, road, scenario, scene, seen

READY = [e.scenario for e in find_game("espiritu").examples() if not (e.blank or e.featured)]


def plan(table):
    """The bot's move as data, once the rules have accepted it."""
    chosen = Tactician().plan(table.state)
    table.preview(chosen.move)
    assert "{" not in chosen.in_words
    return chosen.move.as_data()


def forecast(table, fights=30):
    start = Start.of(table)
    result = Forecast.empty(start, 1)
    result.add(play_fight(start, 1, n) for n in range(fights))
    return result


def test_it_closes_to_melee_and_then_strikes():
    assert plan(scene(elf(combate=3), orc(zone="z4"))) == {"type": "run", "to": "z4"}
    near = plan(scene(elf(combate=3), orc(zone="z1")))
    assert near == {"type": "attack", "target": "orc", "skill": "combate", "step": "z1"}


def test_an_archer_runs_only_as_far_as_bow_range_and_steps_clear_of_a_blade():
    assert plan(scene(elf(arco=3), orc(zone="z6", combate=3))) == {"type": "run", "to": "z3"}
    shot = plan(scene(elf(zone="z2", arco=3), orc(zone="z3", combate=3)))
    assert (shot["skill"], shot["step_after"]) == ("arco", "z1")


def test_it_goes_round_a_barrier_that_it_could_hardly_cross():
    """Over the wall costs 4, and round it 5. A run would take the wall."""
    ring = road(0, 0, 0, 0, 0)
    ring["links"].append({"a": "z0", "b": "z5", "barrier": 3})
    slow = scene(elf(combate=3, atletismo=-1), orc(zone="z5"), map=ring)
    assert plan(slow) == {"type": "run", "to": "z4"}
    quick = scene(elf(combate=3, atletismo=6), orc(zone="z5"), map=ring)
    assert plan(quick) == {"type": "run", "to": "z5"}


def test_it_guards_the_weak_who_keep_still_behind_the_block():
    table = scene(elf(combate=4), elf("herald", alerta=2), orc(combate=3), orc("two", combate=3))
    assert plan(table) == {"type": "block", "protect": "herald"}
    table.do(bot_move(table))
    assert plan(table) == {"type": "total_defence"}


def test_it_sets_up_a_hard_foe_and_a_friend_uses_the_tag():
    table = scene(elf(combate=1, sigilo=4), elf("blade", alerta=2, combate=4), orc(combate=4))
    move = plan(table)
    assert (move["type"], move["skill"], move["target"]) == ("manoeuvre", "sigilo", "orc")
    table.do(move, [0, 0])
    assert plan(table)["tags"] == [aspect(table, "Exposed")]


def test_it_spends_a_fate_point_where_that_may_fell_a_foe():
    sheet, frail = {"aspects": ["Keen"], "fate_points": 1}, {"boxes": {"physical": 3}}
    table = scene(
        elf(arco=3, sheet=sheet), orc(zone="z2", sheet=frail | {"takes_consequences": False})
    )
    assert plan(table)["tags"] == [aspect(table, "Keen")]


def test_it_leaves_the_hidden_alone_while_there_is_anyone_else():
    table = scene(elf(arco=3), orc("lurker", sheet={"hidden": True}), orc(zone="z3", combate=5))
    assert plan(table)["target"] == "orc"


@pytest.mark.parametrize(
    ("shifts", "taken"),
    [
        (5, []),
        (6, ["mild"]),
        (7, ["moderate"]),
        (8, ["mild", "moderate"]),
        (9, ["severe"]),
        (13, []),
    ],
)
def test_it_takes_the_lightest_consequences_that_will_do(shifts, taken):
    table = scene(elf(), orc())
    do(table, "deal_hit", target="orc", shifts=shifts)
    move = plan(table)
    assert (move["type"], list(move.get("consequences", {}))) == ("absorb", taken)


def test_it_concedes_a_lost_fight_but_a_lone_champion_fights_on():
    party = [elf(name, combate=4) for name in "abcd"]
    alone, broken = scene(*party, orc()), scene(*party, orc(), orc("two"))
    hit(broken, 9, "two")
    for table in (alone, broken):
        do(table, "deal_hit", target="orc", shifts=1)
    assert (plan(alone), plan(broken)) == (
        {"type": "absorb"},
        {"type": "concede", "accepted": True},
    )


def test_sides_that_cannot_meet_are_a_stalemate():
    apart = {"zones": road(0)["zones"], "links": []}
    result = forecast(scene(elf(arco=3), orc(zone="z1", combate=3), map=apart), 5)
    assert (result.stalemates, result.wins) == (5, {"elfos": 0, "orcos": 0})


def test_a_forecast_needs_two_sides_and_leaves_reserves_out():
    with pytest.raises(RuleError, match="two sides"):
        Start.of(scene(elf(), orc(sheet={"reserve": "Later"})))


def test_the_tallies_are_what_the_replay_ends_with():
    table = scene(elf(combate=3), orc(combate=3))
    start, counted = Start.of(table), Counter()
    for number in range(30):
        last = list(replay(start, 1, number)[1])[-1][1].state.fighters["elf"]
        counted.update(["taken_out"] * last.out + [f"{s}_consequence" for s in last.consequences])
    result = forecast(table)
    assert {topic: shares["elf"].times for topic, shares in result.tallies.items()} == counted
    assert result.wins["orcos"] == counted["taken_out"] and seen(table, "elf")["out"] is False


def test_a_seed_gives_the_same_fights_on_any_number_of_cores():
    start = Start.of(Table.new(READY[1]))
    alone, shared = ([*play_fights(start, 7, 40, workers)] for workers in (1, 2))
    assert alone == shared


def test_the_rules_accept_every_move_of_every_stock_fighter():
    """Spells, minions, riders and stunts all meet. A refused move would raise."""
    sheets = content("library")["fighters"]
    placed = [s | {"zone": "z0" if s["side"] == "Elves" else "z4"} for s in sheets]
    doubled = placed + [s | {"id": f"{s['id']}-{n}"} for s in placed[:5] for n in (2, 3)]
    result = forecast(Table.new(scenario(*doubled, map=road(0, 1, 0, 2, 0))), 10)
    assert sum(result.wins.values()) == 10


@pytest.mark.soak
@pytest.mark.parametrize("ready", READY, ids=lambda ready: ready["title"])
def test_the_elves_win_each_ready_scene_60_to_85_times_in_100(ready):
    result = forecast(Table.new(ready), 100)
    assert 60 <= result.wins[ready["fighters"][0]["side"]] <= 85
    assert result.stalemates == 0


def test_it_casts_with_skills_that_only_a_spell_names_and_never_a_shadowed_spell():
    spells = [
        {"name": "Fuego", "kind": "block"},
        {"name": "Fuego"},
        {"name": "Hielo", "defence": "Esquiva"},
    ]
    table = scene(elf(erudicion=4, sheet={"spells": spells}), orc(zone="z2"))
    assert plan(table)["spell"] == "Hielo"
