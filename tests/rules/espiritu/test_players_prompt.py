"""What a player's phone is given to draw, and what its taps come to, with no browser."""

import pytest

from bosque import Blank, RuleError
from bosque.prompting.prompts import every_option
from rules.espiritu.drafts.draft import PointAt
from rules.espiritu.drafts.roles import Role
from tests.scenes import do, elf, marked, orc, scene, seen, shifts, strike
from ui.web.blocks import Story
from ui.web.phone import CONFIRM, phone_for

PLAYER = {"player": True, "aspects": ["Brave", "Swift"], "fate_points": 3}


class Player:
    def __init__(self, table, seat="elf"):
        self.table, self.seat, self.phone = table, seat, phone_for(table.at_seat(seat), seat)

    @property
    def prompt(self):
        return self.phone.answering.prompt

    def option(self, id):
        return next(each for each in every_option(self.prompt.options) if each.id == id)

    def ids(self, kind):
        return [x.id for x in every_option(self.prompt.options) if x.id.startswith(kind)]

    def send(self, reply, typed=None):
        if move := self.phone.answer(reply, typed or {}):
            move.play(self.table, self.seat)
            self.phone.played(move)

    def tap(self, *ids, typed=None):
        for id in ids:
            self.send(self.option(id).reply, typed)

    def confirm(self, typed=None):
        foot = self.phone.page().tabs[0].foot
        self.send(next(each for each in foot if each.id == CONFIRM).reply, typed)


def struck(by=3, **more):
    """The orc goes first, and hits the elf."""
    table = scene(orc(combate=by, alerta=9), elf(sheet=PLAYER), **more)
    strike(table, "elf")
    return table


def test_a_hit_leads_with_the_lightest_way_that_keeps_the_elf_standing():
    player = Player(struck(6))
    first, *_others, last, concede = (each.text for each in player.prompt.moves)
    assert (first, last, concede) == ("A consequence (mild) and box 5", "Be taken out", "Concede")
    assert player.prompt.confirm.closed == "Pick a way to take it."


def test_a_late_tag_is_picked_and_then_confirmed_with_its_cost():
    player = Player(table := struck())
    player.tap(player.ids("defence_tags")[0])
    assert (shifts(table), player.phone.page().tabs[0].foot[-1].cost) == (3, "+2 · 1 FP")
    player.confirm()
    assert (shifts(table), seen(table, "elf")["fate_points"]) == (1, 2)


def test_a_tag_meant_for_one_roll_never_reaches_the_next():
    table = scene(orc(combate=3, alerta=9), orc("two", combate=3, alerta=8), elf(sheet=PLAYER))
    strike(table, "elf")
    player = Player(table)
    late = player.option(player.ids("defence_tags")[0]).reply
    do(table, "absorb")
    strike(table, "elf")
    with pytest.raises(RuleError, match="earlier roll"):
        player.send(late)
    assert seen(table, "elf")["fate_points"] == 3


def test_a_name_typed_before_a_late_tag_is_kept():
    player = Player(table := struck(6))
    player.tap("way.moderate")
    player.tap(player.ids("defence_tags")[0], typed={"consequence.moderate": "Split lip"})
    player.confirm()
    player.confirm()
    assert table.state.fighter("elf").consequences["moderate"].name == "Split lip"
    assert marked(table, "elf") == [2]


def test_a_name_past_the_limit_is_refused_by_the_name_of_its_box():
    player = Player(table := struck())
    player.tap("way.mild")
    with pytest.raises(RuleError, match="“Mild” holds 200 characters at most"):
        player.confirm({"consequence.mild": "x" * 201})
    assert shifts(table) == 3


def test_terms_typed_for_one_concession_are_gone_at_the_next_hit():
    table = scene(orc(combate=3, alerta=9), orc("two", combate=3, alerta=8), elf(sheet=PLAYER))
    strike(table, "elf")
    player = Player(table)
    player.tap("concede")
    player.tap("way.stress", typed={"terms": "I drop my bow"})
    player.confirm()
    strike(table, "elf")
    player.tap("concede")
    assert player.option("terms").value == ""


def test_an_accepted_concession_closes_the_roll_to_the_player_alone():
    player = Player(table := struck())
    player.tap("concede")
    player.confirm({"terms": "I run"})
    do(table, "concede", accepted=True)
    change = {"type": "attack", "target": "elf", "skill": "combate", "defence": "atletismo"}
    assert player.ids("defence") == []
    with pytest.raises(RuleError, match="settled"):
        table.amend(change, seat="elf")
    table.amend(change)
    assert shifts(table) == 3


def test_a_call_or_a_compel_takes_the_place_of_a_roll_half_chosen():
    player = Player(table := scene(elf(sheet=PLAYER), orc(), story=True))
    player.tap("skill.elf.sigilo")
    do(table, "call_for_rolls", calls=[{"fighter": "elf", "skill": "alerta"}])
    assert (player.prompt.confirm, player.ids("called")) == (None, ["called"])
    player.tap("called")
    do(table, "offer_compel", aspect="sheet:elf:brave", terms="You charge")
    assert (player.prompt.hint, player.prompt.confirm) == ("The terms: You charge", None)


def test_a_manoeuvre_has_its_sum_and_odds_before_it_has_a_name():
    player = Player(scene(elf(sheet=PLAYER, combate=2), orc()))
    player.tap("manoeuvre")
    assert isinstance(player.option("aspect"), Blank) and "%" in player.prompt.notes[-1]
    with pytest.raises(RuleError, match="name"):
        player.confirm()


def test_after_a_victory_nobody_is_told_that_it_is_their_turn():
    player = Player(table := scene(elf(sheet=PLAYER), orc()))
    do(table, "pass")
    do(table, "set_out", fighter="orc", out=True)
    assert player.prompt.question.startswith("Victory: ")
    assert not table.prompt("elf")["awaited"]


def test_a_blow_from_the_fog_is_shown_with_its_own_roll():
    table = scene(elf(sheet=PLAYER), orc(zone="z2", arco=5), options={"fog": 1})
    do(table, "skill_roll", 0, skill="alerta")
    strike(table, "elf", dice=(0,), skill="arco")
    blocks = Player(table).phone.page().tabs[0].blocks
    lines = [x.text for block in blocks if isinstance(block, Story) for x in block.entries[0]]
    assert "Elf makes a roll" not in lines and any("unseen" in line for line in lines)


def test_a_tap_on_the_map_only_ever_begins_a_move():
    player = Player(table := scene(elf(sheet=PLAYER), orc()))
    for _tap in range(3):
        player.send(PointAt("orc"))
    assert (table.can_undo, player.prompt.confirm.text) == (False, "Roll")


def test_with_no_fate_point_only_free_tags_are_open():
    table = scene(elf(sheet=PLAYER | {"fate_points": 0}), orc())
    do(table, "add_aspect", aspect={"name": "Mud", "free_for": table.state.fighter("elf").side})
    player = Player(table)
    player.tap("attack")
    extras = [x for x in player.prompt.choices if x.id.startswith(("tags", "boost"))]
    assert [each.text for each in extras if not each.closed] == ["Mud"] and len(extras) == 4


def test_a_script_is_told_which_choices_inside_a_move_are_closed():
    table = scene(elf(sheet=PLAYER, arco=3), orc(), orc("far", zone="z6"))
    attack = next(move for move in table.prompt("elf")["moves"] if move["id"] == "attack")
    targets = next(each for each in attack["options"] if each["id"] == "target")["options"]
    assert {each["id"]: "closed" in each for each in targets} == {"orc": False, "far": True}


def test_in_a_scene_of_talk_the_gms_prompt_is_not_the_fights():
    table = scene(elf(sheet=PLAYER), orc(), story=True)
    assert [move["id"] for move in table.prompt()["moves"]] == ["roll", "compel", "start_fight"]


@pytest.mark.parametrize("granted_first", [True, False])
def test_a_milestone_that_another_spends_leaves_my_roll_open(granted_first):
    table = scene(elf(sheet=PLAYER), elf("twin", sheet=PLAYER, arco=2), story=True)
    player, twin = Player(table), Player(table, "twin")
    steps = [
        lambda: do(table, "grant", milestone="skill", fighters=["twin"]),
        lambda: do(table, "skill_roll", 0, fighter="elf", skill="sigilo"),
    ]
    for step in steps if granted_first else reversed(steps):
        step()
    assert twin.option("skill..arco").text == "Bow +2 → +3"
    twin.tap("skill..arco")
    twin.confirm()
    player.tap(player.ids("tags")[0])
    player.confirm()
    grown = table.state.fighter("twin")
    assert (seen(table, "elf")["fate_points"], grown.skills["arco"], grown.granted) == (2, 3, ())
    kinds = [event["type"] for event in table.log()]
    assert (kinds.count("granted_skill"), kinds.count("grows")) == (1, 1)


def test_the_button_that_rolls_says_all_that_it_spends():
    bolt = {"name": "Bolt", "kind": "attack", "skill": "arco", "fate_cost": 1, "mental_cost": 2}
    player = Player(scene(elf(sheet=PLAYER | {"spells": [bolt]}), orc()))
    player.tap("spell")
    player.tap(player.ids("tags")[0])
    assert player.prompt.confirm.cost == "2 FP · mental box 2"


def test_conceding_can_be_cancelled_and_an_offer_is_not_undone_by_a_tag():
    player = Player(struck())
    player.tap("concede")
    cancel, _offer = player.phone.page().tabs[0].foot
    player.send(cancel.reply)
    assert player.prompt.confirm.text == "Take it"
    player.tap("concede")
    player.confirm()
    assert (player.prompt.question, player.prompt.options) == ("You have offered to concede", ())


@pytest.mark.parametrize(
    ("move", "choices"),
    [
        ("attack", ["with.combate", "with.arco", "mental_attack", "target", "step", "deed"]),
        ("manoeuvre", ["aspect", "skill", "holder", "effect", "step", "deed"]),
        ("skill_roll", ["skill", "step", "deed"]),
    ],
)
def test_a_draft_offers_the_players_own_choices_and_none_of_the_gms(move, choices):
    player = Player(scene(elf(sheet=PLAYER), orc()))
    player.tap(move)
    assert [
        each.id for each in player.prompt.choices if each.role in ("", Role.UP_FRONT)
    ] == choices


OWN_DICE = PLAYER | {"own_dice": True}
BRAVE = "sheet:elf:brave"


def last_dice(table, side):
    return next(each for each in reversed(table.log()) if side in each)[side]["dice"]["total"]


@pytest.mark.parametrize("skill", ["combate", "arco"])
def test_a_player_types_the_dice_of_a_reroll(skill):
    table = scene(elf(sheet=OWN_DICE), orc(zone="z1" if skill == "arco" else "z0"))
    table.do({"type": "attack", "target": "orc", "skill": skill}, [-4], seat="elf")
    player = Player(table)
    player.tap(BRAVE, typed={"dice": "+++0"})
    player.confirm()
    assert (last_dice(table, "roll"), player.option("dice").value) == (3, "")


def test_a_player_types_their_defence_once_and_the_chronicle_says_so():
    table = scene(orc(combate=9, alerta=9), elf(sheet=OWN_DICE))
    table.do({"type": "attack", "target": "elf", "skill": "combate"}, [4])
    player, thrown = Player(table), last_dice(table, "against")
    with pytest.raises(RuleError, match="Type your dice first"):
        player.tap("own_dice")
    player.tap("own_dice", typed={"dice": "-3"})
    player.confirm()
    player.tap(f"defence_tags.{BRAVE}")
    player.confirm()
    heading = next(line for line in map(table.tell, table.log("elf")) if line.rolls)
    assert heading.rolls[1].roll.instead_of == thrown
    assert "own dice, in place of a" in heading.rolls[1].words
    assert (last_dice(table, "against"), player.ids("own_dice")) == (-3, [])
    with pytest.raises(RuleError, match="typed already"):
        table.amend({"type": "attack", "target": "elf"}, [None, 4], seat="elf")
    player.tap("sheet:elf:swift", typed={"dice": "+4"})
    player.confirm()
    assert last_dice(table, "against") == 4


def test_the_target_of_a_shot_cannot_type_the_archers_reroll():
    table = scene(orc(zone="z1", arco=9, alerta=9, sheet=PLAYER), elf(sheet=OWN_DICE))
    shot = {"type": "attack", "target": "elf", "skill": "arco"}
    table.do(shot | {"rerolls": [{"aspect": "sheet:orc:brave"}]})
    with pytest.raises(RuleError, match="Only the GM can type"):
        table.amend({"type": "attack", "target": "elf"}, [None, -4], seat="elf")


def after_the_last_foe_falls(*others, **more):
    table = scene(elf(sheet=PLAYER), elf("twin", alerta=2), orc(), *others, **more)
    while table.state.round == 1:
        do(table, "pass")
    do(table, "set_out", fighter="orc", out=True)
    return table


def test_after_a_victory_the_moves_are_put_away_and_a_hidden_foe_changes_nothing():
    table = after_the_last_foe_falls()
    (go_on,) = Player(table).prompt.moves
    assert go_on.text == "Act anyway" and "pass" in [each.id for each in go_on.options]
    lurking = after_the_last_foe_falls(orc("lurker", sheet={"hidden": True}))
    assert Player(lurking).prompt == Player(table).prompt


def test_under_fog_no_foe_is_left_in_sight_whether_or_not_one_is_left():
    over = after_the_last_foe_falls(options={"fog": 1})
    not_over = after_the_last_foe_falls(orc("lurker", "z5"), options={"fog": 1})
    for seat, question in ("elf", "Your turn: no foe"), ("twin", "No foe left in sight"):
        assert Player(over, seat).prompt.question.startswith(question)
        assert Player(not_over, seat).prompt == Player(over, seat).prompt


def test_no_aspect_to_tag_names_itself_twice():
    table = scene(elf(sheet=PLAYER), elf("twin", alerta=2, sheet={"aspects": ["Far"]}), orc())
    player = Player(table)
    player.tap("attack")
    tags = [player.option(id) for id in player.ids("tags.")]
    assert [(tag.text, tag.about) for tag in tags[-2:]] == [
        ("Swift", "Tag this aspect (Elf)"),
        ("Twin: Far", ""),
    ]
