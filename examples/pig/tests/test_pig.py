from bosque import Table
from bosque.testing.conformance import check_game


def test_pig_conforms():
    check_game("pig")


def test_a_one_loses_the_pot_and_the_turn():
    table = Table.new({"game": "pig"})
    table.do({"type": "roll"}, dice=[5])
    table.do({"type": "roll"}, dice=[1])
    assert (table.view()["pot"], table.view()["turn"]) == (0, "South")
