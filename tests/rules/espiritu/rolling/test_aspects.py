import pytest

from bosque import RuleError
from tests.scenes import (
    aspect,
    aspects,
    do,
    elf,
    marked,
    orc,
    passes,
    refused,
    road,
    scene,
    seen,
    shifts,
    shoot,
    strike,
    told,
    turn,
)

RICH = {"fate_points": 2}


def place(table, name="Niebla", dice=1, **fields):
    do(table, "manoeuvre", dice, skill="cazar", aspect=name, difficulty=0, **fields)


def points(table, who):
    return seen(table, who)["fate_points"]


def test_eb_2_a_tie_places_no_aspect():
    table = scene(elf(), orc())
    place(table, dice=0)
    assert aspects(table) == []


def test_eb_26_a_manoeuvre_can_remove_an_aspect_or_push():
    table = scene(elf(), orc(), map=road(0, 1))
    place(table, zone="z1")
    do(table, "manoeuvre", 1, skill="cazar", remove=aspect(table, "Niebla"), difficulty=0)
    push = {"skill": "fuerza", "target": "orc", "defence": "fuerza"}
    do(table, "manoeuvre", 1, 0, push="z1", **push)
    assert (aspects(table), seen(table)["zone"]) == ([], "z1")
    passes(table)
    refused(table, "one zone", "manoeuvre", push="z1", **push)
    do(table, "manoeuvre", 1, 0, push="z2", **push)
    assert seen(table)["zone"] == "z1"
    passes(table)
    do(table, "manoeuvre", 2, 0, push="z2", **push)
    assert seen(table)["zone"] == "z2"


def test_eb_29_the_free_tag_is_the_placing_sides_and_a_spent_point_goes_to_no_one():
    table = scene(elf(sheet=RICH), orc(sheet=RICH))
    place(table)
    mist = [aspect(table, "Niebla")]
    strike(table, "elf", (-2, 0), tags=mist)
    strike(table, dice=(-2, 0), tags=mist)
    assert (points(table, "elf"), points(table, "orc")) == (2, 1)
    strike(table, "elf", (2, 0), defence_tags=mist)
    assert (points(table, "elf"), points(table, "orc"), shifts(table)) == (1, 1, 0)


def test_eb_27_a_fragile_aspect_goes_after_its_tag():
    table = scene(elf("a"), elf("b"), orc())
    place(table, fragile=True)
    shoot(table, tags=[aspect(table, "Niebla")])
    assert (shifts(table), aspects(table)) == (2, [])


def test_eb_29_a_sheet_aspect_costs_a_point_and_counts_once():
    table = scene(elf(sheet=RICH | {"aspects": ["Valiente"]}), orc())
    brave = aspect(table, "Valiente")
    refused(table, "only once", "run", to="z1", tags=[brave, brave])
    strike(table, tags=[brave])
    assert (shifts(table), points(table, "elf")) == (2, 1)


def test_eb_29_the_gms_fighters_pay_their_own_and_then_from_the_pool():
    table = scene(elf(), orc(sheet={"fate_points": 1, "aspects": ["A", "B"]}), gm_fate_points=3)
    tags = [aspect(table, "A"), aspect(table, "B")]
    refused(table, "no fate point", "run", to="z1", tags=tags[:1])
    passes(table)
    do(table, "run", to="z1", tags=tags)
    assert (points(table, "orc"), table.view()["gm_fate_points"]) == (0, 2)


def test_eb_29_the_pool_can_follow_the_party_each_scene():
    table = scene(elf(), orc(), options={"gm_pool_by_players": True})
    do(table, "add_fighter", fighter=elf("second"))
    assert table.view()["gm_fate_points"] == 2
    passes(table)
    do(table, "set_fate_points", points=0)
    do(table, "end_scene")
    assert table.view()["gm_fate_points"] == 2


def test_eb_35_enemies_tag_a_consequence_free_once():
    table = scene(elf("a"), elf("b"), elf("c"), orc())
    shoot(table, dice=1)
    do(table, "absorb", consequences={"mild": "Confuso"})
    tags = [aspect(table, "Confuso")]
    shoot(table, dice=-2, tags=tags)
    refused(table, "no fate point", "attack", target="orc", skill="arco", tags=tags)


class TestAmending:
    ATTACK = {"type": "attack", "target": "orc", "skill": "combate"}  # noqa: RUF012

    @pytest.fixture
    def table(self):
        return scene(
            elf(sheet={"fate_points": 1, "aspects": ["Valiente"]}), orc(sheet={"aspects": ["Duro"]})
        )

    def test_a_miss_becomes_a_hit_with_the_same_dice(self, table):
        strike(table, dice=(1, 2))
        assert turn(table) == "orc"
        table.amend(self.ATTACK | {"tags": [aspect(table, "Valiente")]})
        assert (shifts(table), turn(table), points(table, "elf")) == (1, "elf", 0)
        assert told(table).count("Elf attacks Orc") == 1

    def test_taking_a_tag_back_gives_the_point_back(self, table):
        strike(table, tags=[aspect(table, "Valiente")])
        table.amend(self.ATTACK)
        assert (shifts(table), points(table, "elf")) == (0, 1)

    def test_one_die_can_be_corrected(self, table):
        strike(table, dice=(3, 2))
        table.amend(self.ATTACK, [None, -1])
        assert shifts(table) == 4

    def test_a_point_earned_by_a_refused_concession_can_pay(self, table):
        strike(table, dice=(3, 0))
        do(table, "concede", accepted=False)
        table.amend(self.ATTACK | {"defence_tags": [aspect(table, "Duro")]})
        assert (shifts(table), points(table, "elf"), points(table, "orc")) == (1, 0, 0)
        refused(table, "must be absorbed", "concede", accepted=True)

    def test_bookkeeping_is_kept_and_an_answer_to_the_old_hit_is_not(self, table):
        strike(table, dice=(2, 0))
        do(table, "absorb")
        do(table, "add_fighter", fighter=orc("late", alerta=9))
        do(table, "set_fate_points", fighter="elf", points=5)
        do(table, "add_aspect", aspect={"name": "Barro"})
        for modifier in (1, 2):
            table.amend(self.ATTACK | {"modifier": modifier, "tags": [aspect(table, "Barro")]})
        assert (shifts(table), marked(table), points(table, "elf")) == (6, [], 4)
        assert "late" in table.view()["fighters"]

    def test_it_closes_with_the_next_turns_action(self, table):
        strike(table)
        with pytest.raises(RuleError, match="same type"):
            table.amend({"type": "run", "to": "z1"})
        passes(table)
        with pytest.raises(RuleError, match="no roll to change"):
            table.amend(self.ATTACK)

    def test_undo_takes_back_the_amendment_alone(self, table):
        strike(table, dice=(1, 0))
        before = table.view(), table.log()
        table.amend(self.ATTACK | {"modifier": 2})
        table.undo()
        assert (table.view(), table.log()) == before
