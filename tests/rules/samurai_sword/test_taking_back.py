"""An undo past something revealed is told, and stays told."""

from bosque import Table
from bosque.formats.markdown import chronicle
from tests.rules.samurai_sword.tables import B, play, position, seat

TOLD = [
    "Undone, after it had been seen",
    "Nobunaga plays Diversion on Hanzō",
    "Nobunaga takes 1 card from Hanzō",
]


def texts(lines):
    return [line.text for line in lines]


def test_a_look_at_a_card_leaves_a_trace_that_names_no_card(tmp_path):
    scenario = position(seat(hand="diversion focus"), seat(hand="parry"))
    with Table.new(scenario, 1, tmp_path / "a.bosque") as game:
        play(game, "diversion", B)
        game.undo()
        assert texts(game.taken_back()) == TOLD
        game.redo()
        assert game.taken_back() == []
        for _again in range(2):
            game.undo()
            game.do({"type": "rename", "title": "A"})
    with Table.open(tmp_path / "a.bosque") as again:
        assert (texts(again.taken_back(next(again.history.steps()))), again.taken_back()) == (
            TOLD,
            [],
        )
        assert TOLD[2] in chronicle(again)


def test_an_undo_that_showed_nothing_is_not_told():
    game = Table.new(position(), 1)
    game.do({"type": "rename", "title": "A"})
    game.undo()
    assert game.taken_back() == []
