"""What can be chosen in a fight, with no window."""

from dataclasses import replace
from random import Random

import pytest

from bosque import Filled, RuleError, Table
from bosque.prompting.prompts import every_option
from rules.espiritu.drafts.draft import Commit, PointAt
from rules.espiritu.drafts.real_dice import DICE_BLANKS
from rules.espiritu.drafts.rollers import rollers
from rules.espiritu.prompts import aiming
from rules.espiritu.prompts.out_of_turn import fighter_options
from rules.espiritu.prompts.responding import respond, with_typed
from rules.espiritu.prompts.situations import situation_at
from rules.espiritu.prompts.turn import gms_prompt
from tests.scenes import crowded_ford, do, elf, marked, orc, scene, seen, shifts

BRAVE = {"aspects": ["Brave"], "fate_points": 1}


class Seat:
    """Does with a prompt what any screen does."""

    def __init__(self, table: Table):
        self.table, self.situation = table, situation_at(table)

    def options(self):
        asked, sides = gms_prompt(self.situation), list(rollers(self.situation.roll))
        extras = [x for r in sides for x in (*r.stunts(), *r.boosts(), *r.tags(), *r.others())]
        return list(every_option([*asked.moves, *asked.choices, asked.confirm, *extras]))

    def option(self, id):
        return next(option for option in self.options() if option.id == id)

    def answer(self, reply, *dice):
        typed = dict(zip(DICE_BLANKS, map(str, dice), strict=False))
        situation = replace(self.situation, draft=with_typed(self.situation, typed))
        if response := respond(situation, reply):
            self.situation = replace(self.situation, draft=response.draft)
            for move in response.moves:
                move.play(self.table)
                self.situation = situation_at(self.table, self.situation)

    def pick(self, *ids, dice=()):
        for id in ids:
            self.answer(self.option(id).reply, *dice)


def test_an_attack_is_a_foe_a_tag_and_a_roll():
    seat = Seat(scene(elf(combate=2, sheet=BRAVE), orc()))
    assert seat.option("confirm").closed == "Pick a foe to attack, or a zone to move."
    seat.answer(PointAt("orc"))
    (tag,) = next(rollers(seat.situation.roll)).tags()
    assert (tag.text, tag.cost, tag.is_chosen, tag.can_pay) == ("Brave", "+2 · 1 FP", False, True)
    seat.pick(tag.id, "confirm", dice=(0, 0))
    assert (gms_prompt(seat.situation).question, shifts(seat.table)) == ("A hit of 4 on Orc", 4)
    seat.pick(tag.id, "confirm")
    assert (marked(seat.table), seen(seat.table, "elf")["fate_points"]) == ([2], 1)


def test_a_closed_move_says_why_and_the_gm_may_force_it():
    seat = Seat(scene(elf(arco=3), orc(zone="z6")))
    seat.pick("attack")
    assert seat.option("confirm").closed == "Orc is 6 zones away, and Elf's bow reaches 3."
    seat.pick("force")
    assert seat.option("confirm").closed == ""


def test_a_consequence_waits_for_its_name_and_stress_alone_does_not():
    table = scene(elf(), orc())
    do(table, "deal_hit", target="orc", shifts=3)
    seat = Seat(table)
    seat.pick("way.mild")
    assert shifts(table) == 3
    name = seat.option("suggested.1").text
    seat.pick("suggested.1")
    assert table.state.fighter("orc").consequences["mild"].name == name


def test_targets_go_round_nearest_first_and_a_friend_is_no_target():
    seat = Seat(scene(elf(arco=3), elf("ally"), orc("far", zone="z2"), orc("near", zone="z1")))
    assert respond(seat.situation, PointAt("ally")) is None
    met = []
    for _n in range(3):
        seat.answer(aiming.next_target(seat.situation, +1))
        met.append(seat.situation.action.target)
    assert met == ["near", "far", "near"]


def test_a_draft_outlives_an_edit_but_not_its_target():
    seat = Seat(table := scene(elf(), orc(), orc("other")))
    seat.answer(PointAt("orc"))
    do(table, "set_box", fighter="other", box=1, marked=True)
    assert situation_at(table, seat.situation).action.target == "orc"
    do(table, "remove_fighter", fighter="orc")
    assert situation_at(table, seat.situation).action is None


def test_every_open_option_out_of_turn_is_accepted():
    table = crowded_ford()
    for fighter in table.state.fighters.values():
        for option in every_option(fighter_options(table.state, fighter)):
            if isinstance(option.reply, Commit) and not option.closed:
                assert table.preview(option.reply.actions[0]).state


@pytest.mark.parametrize("seed", range(4))
def test_in_random_picking_what_is_open_is_accepted_and_what_is_closed_is_not(seed):
    seat, chance = Seat(crowded_ford()), Random(seed)
    for _pick in range(120):
        if (action := seat.situation.action) and action.lacks_a_name:
            seat.answer(Filled(action.naming.field, "Dust"))
        asked = gms_prompt(seat.situation)
        if seat.situation.action and asked.confirm.closed:
            with pytest.raises(RuleError):
                seat.table.preview(seat.situation.action)
        among = [asked.confirm] if chance.random() < 0.3 else [*asked.moves, *asked.choices]
        if options := [x for x in every_option(among) if x.reply and not x.closed]:
            seat.answer(chance.choice(options).reply)
    assert seat.table.changes.count > 10
