"""The forecast, and the bot at the GM's elbow."""

import multiprocessing

import pytest

from tests.scenes import elf, orc, told, turn
from ui.espiritu.action_bar import foe_player
from ui.espiritu.pages import forecast

FIGHTS = 20


@pytest.fixture
def short_forecasts(monkeypatch):
    """The menu's first size is smaller than a GM's."""
    monkeypatch.setattr(forecast, "SIZES", (FIGHTS, *forecast.SIZES[1:]))


def finished(gm, qtbot):
    qtbot.waitUntil(lambda: not gm.screen.modes.forecast.page.runner.is_running, timeout=60_000)
    return gm.screen.modes.forecast.page.runner.latest


def test_a_forecast_is_charted_compared_and_replayed(fight, qtbot, short_forecasts):
    gm = fight(elf(combate=4), orc(zone="2", combate=2))
    gm.press("Ctrl+4")
    assert gm.shown("forecast.progress")
    gm.press("Esc")
    assert (
        gm.screen.modes.forecast.page.runner.latest is None
        and not multiprocessing.active_children()
    )
    gm.menu("forecast.size", str(FIGHTS))
    gm.press("Return")
    first = finished(gm, qtbot)
    assert [(bar.name, bar.share.out_of) for bar in gm.find("latest.wins").bars] == [
        ("Elfos", FIGHTS),
        ("Orcos", FIGHTS),
    ]
    assert sum(gm.find("latest.rounds").counts.values()) == FIGHTS
    assert [name for name, _shares in gm.find("latest.risks").rows] == ["Elf"]

    gm.press("Q")
    gm.type("Troll x2: Combate 5")
    gm.press("Return", "Esc")
    gm.click("forecast.run")
    second = finished(gm, qtbot)
    before, now = (gm.find(f"{key}.wins").bars[0].share.times for key in ("previous", "latest"))
    assert (before, now) == (first.result.wins["elfos"], second.result.wins["elfos"])
    assert now < before and first.result.seed == second.result.seed

    state = gm.table.state
    gm.click("previous.fights", gm.find("previous.fights").square(7).center().toPoint())
    replay = gm.screen.modes.replay.page
    assert (replay.number, len(replay.frames) - 1) == (7, first.fights[7].moves)
    gm.press("Right")
    assert replay.place == 1
    gm.press("End")
    standing = {plate.name for plate in replay.view.board.plates if not plate.is_out}
    assert standing == {"Elf" if first.fights[7].verdict.winner == "elfos" else "Orc"}
    gm.press("Esc")
    assert gm.shown("latest.wins") and gm.table.state is state


def test_a_forecast_of_one_side_is_refused(fight):
    gm = fight(elf())
    gm.press("Ctrl+4", "Return")
    assert "two sides" in gm.warning


def test_a_suggestion_gives_its_reason_and_waits_for_enter(fight):
    gm = fight(elf(zone="2", combate=3), orc(alerta=5, combate=3))
    gm.click("suggest")
    assert (gm.hint, gm.table.can_undo) == (
        "The best choice within reach is to strike at Elf.",
        False,
    )
    gm.roll(-4, 0)
    assert turn(gm.table) == "elf" and not gm.shown("suggest")
    gm.click_at(gm.token("orc"))
    gm.roll(4, -2)
    gm.press("G")
    assert "Orc takes a consequence" in gm.hint
    gm.press("Return")
    assert gm.table.state.fighters["orc"].consequences


@pytest.fixture
def no_pause(monkeypatch):
    monkeypatch.setattr(foe_player, "PAUSE_MS", 0)


def test_the_foes_play_until_an_elfs_turn_and_leave_her_hits_to_her(fight, qtbot, no_pause):
    archers = [orc(name, zone="3", alerta=5, arco=5) for name in ("one", "two")]
    gm = fight(elf(resistencia=5, sheet={"boxes": {"physical": 20}}), *archers)
    gm.press("Shift+G")
    for shooter in ("one", "two"):
        qtbot.waitUntil(lambda: gm.table.state.pending is not None)
        assert gm.table.state.pending.attacker == shooter
        gm.press("Return")
    assert turn(gm.table) == "elf" and not gm.shown("stop_foes")


def test_the_foes_wait_for_real_dice_and_stop_at_an_undo(fight, no_pause):
    gm = fight(
        elf(sheet={"own_dice": True}), orc(alerta=5, combate=3), orc("two", alerta=4, combate=3)
    )
    gm.click("play_foes")
    assert gm.screen.turn.situation.action.target == "elf" and not told(gm.table)
    gm.roll(-4, 4)
    assert turn(gm.table) == "two" and gm.shown("stop_foes")
    gm.press("Ctrl+Z")
    assert turn(gm.table) == "orc" and not gm.shown("stop_foes")


@pytest.mark.parametrize("leave", ["restart", "go_to"])
def test_the_foes_stop_at_a_restart_and_in_another_scene(fight, leave):
    gm = fight(elf(zone="12"), orc(alerta=5), orc("two", alerta=4))
    other = gm.table.add_scene(gm.table.export())
    gm.press("Shift+G")
    assert gm.shown("stop_foes")
    gm.window.session.attempt(
        gm.table.restart if leave == "restart" else lambda: gm.table.go_to(other)
    )
    assert not gm.shown("stop_foes")


def test_a_forecast_outlasts_a_change_of_language(fight, qtbot, short_forecasts):
    gm = fight(elf(combate=4), orc(zone="2", combate=2))
    gm.press("Ctrl+4", "Esc")
    gm.menu("forecast.size", str(FIGHTS))
    gm.press("Return")
    first = finished(gm, qtbot)
    gm.menu("menu", "language", "es")
    gm.press("Ctrl+4")
    assert not gm.shown("forecast.progress")
    assert gm.find("latest.wins").bars[0].share.times == first.result.wins["elfos"]
    gm.press("Return")
    finished(gm, qtbot)
    assert gm.shown("previous.wins") and gm.find("latest.wins").bars[0].share.out_of == FIGHTS
