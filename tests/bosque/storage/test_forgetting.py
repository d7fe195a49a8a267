"""Undone steps that a screen has no more use for."""

from bosque import Table


def test_a_forgotten_step_is_not_offered_unless_another_follows_it(tmp_path):
    def honour(points):
        table.do({"type": "set_honour", "honour": points})
        return next(table.history.steps())

    with Table.new({"game": "blood-honor"}, path=tmp_path / "game.bosque") as table:
        followed, _follower = honour(1), honour(2)
        table.undo()
        last = honour(3)
        table.undo()
        table.undo()
        honour(4)
        table.discarded.forget([followed, last])
    with Table.open(tmp_path / "game.bosque") as table:
        (run,) = table.discarded.runs()
        table.discarded.bring_back(run.id)
        assert (run.steps, table.state.honour) == (2, 2)
