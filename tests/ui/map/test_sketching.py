import pytest
from PySide6.QtCore import QPointF

from bosque import PLAYERS, RuleError, Table
from rules.espiritu.views.known import known_to
from tests.scenes import do, elf, orc
from tests.ui.gm import SHIFT

ARROW = [(100, 40), (250, 60), (400, 50)]
RING = [(500, 30), (560, 60), (500, 90), (460, 60), (500, 34)]


def players_sketch(table):
    return table.game.picture(table.state, for_players=True).sketch


def test_the_gm_sketches_in_play_and_wipes_one_line_or_all(fight):
    gm = fight(elf(), orc())
    told = gm.chronicle
    gm.press("F5")
    gm.window.activateWindow()
    gm.press("I")
    gm.drag(*ARROW)
    gm.drag(*RING)
    gm.drag((100, 150), (400, 150), modifier=SHIFT)
    shown = gm.window.players.board.picture.sketch
    assert [stroke.is_arrow for stroke in shown] == [True, False, False]
    gm.click_at(gm.canvas.mapFromScene(QPointF(*shown[1].points[1]) * gm.canvas.drawn.scale))
    assert [stroke.is_arrow for stroke in gm.table.state.sketch] == [True, False]
    gm.press("Esc", "Shift+I")
    assert (gm.window.players.board.picture.sketch, gm.chronicle, gm.mode) == ((), told, "play")
    gm.press("Ctrl+Z")
    assert len(gm.table.state.sketch) == 2
    gm.click_at(gm.token("orc"))
    assert gm.screen.turn.situation.action.aimed_at == "orc"


def test_a_sketch_leaves_a_roll_open_outlasts_its_amendment_and_is_saved(fight, tmp_path):
    table = fight(elf(sheet={"fate_points": 2}), orc()).table
    roll = {"type": "skill_roll", "fighter": "elf", "skill": "alerta"}
    table.do(roll)
    do(table, "sketch", stroke={"points": ARROW, "is_arrow": True})
    table.amend(roll | {"boost": 1})
    table.save_copy(tmp_path / "game.bosque")
    assert table.state.fighter("elf").fate_points == 1
    assert [stroke.points[-1] for stroke in table.state.sketch] == [ARROW[-1]]
    with Table.open(tmp_path / "game.bosque") as opened:
        assert opened.state.sketch == table.state.sketch


def test_the_players_get_only_what_is_drawn_over_zones_that_they_know(fight):
    table = fight(elf(), orc(), options={"fog": 1}).table
    do(table, "sketch", stroke={"points": [(50, 50), (850, 50)], "is_arrow": True})
    do(table, "sketch", stroke={"points": [(x + 250, y) for x, y in RING]})
    (arrow,) = players_sketch(table)
    assert arrow.is_arrow
    assert 280 < arrow.points[-1][0] < 302
    assert known_to(table.state, PLAYERS).sketch == (arrow,)


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ({"type": "sketch", "stroke": {"points": [(1, 1), (1, 1)]}}, "two different points"),
        ({"type": "wipe_sketch", "stroke": 3}, "no such line"),
    ],
)
def test_a_bad_sketch_is_refused(action, why):
    with pytest.raises(RuleError, match=why):
        Table.new({"game": "espiritu"}).do(action)
