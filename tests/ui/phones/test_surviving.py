"""A phone sleeps, reloads, loses the Wi-Fi, and outlives the app."""

from bosque import Table
from tests.scenes import elf, orc, scenario, scene
from tools.browser import until


def test_a_reload_and_a_lost_network_keep_what_was_being_typed(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player = join(gm, "elf")
    player.tap("manoeuvre")
    player.field("aspect").fill("Sun in his ey")
    player.page.reload()
    assert player.field("aspect").input_value() == "Sun in his ey"
    player.context.set_offline(True)
    player.sees("No connection. Trying again…")
    gm.window.session.do({"type": "add_fighter", "fighter": orc("another")})
    player.context.set_offline(False)
    player.control("token.another").wait_for()
    assert (player.text("#cut-off"), player.field("aspect").input_value()) == ("", "Sun in his ey")


def test_a_connection_that_died_in_silence_is_replaced_on_waking(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player, swallowed = join(gm, "elf"), []
    player.page.route("**/api/page", lambda route: swallowed.append(route), times=1)
    gm.press("P")
    until(lambda: player.text() and swallowed)
    gm.press("P")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.page.get_by_text("Your turn · Round 2").wait_for(timeout=8000)


def test_a_double_tap_and_a_lost_answer_each_act_once(open_window, join):
    gm = open_window(scene(elf()))
    player = join(gm, "elf")

    def lose_the_answer(route):
        route.fetch(
            url=route.request.url.replace("bosque.test", "127.0.0.1"),
            headers={"Authorization": route.request.headers["authorization"]},
        )
        route.abort()

    player.tap("more_moves", "pass")
    player.page.route("**/api/tap", lose_the_answer, times=1)
    player.tap("confirm")
    assert gm.table.state.round == 2
    player.tap("zone.z1")
    player.control("confirm").evaluate("button => { button.click(); button.click(); }")
    player.sees("Round 3")
    player.settle()
    assert gm.table.state.round == 3 and player.text("#notice") == ""


def test_a_phone_outlives_the_app_and_a_change_of_scene(open_window, join):
    gm = open_window(scene(elf(), orc()))
    player, path = join(gm, "elf"), gm.table.autosave.path
    gm.press("P")
    gm.window.shut_down()
    gm.window.hide()
    player.sees("No connection.")
    gm = open_window(Table.open(path))
    player.sees("Orc's turn")
    until(lambda: player.text("#cut-off") == "")
    later = scenario(elf(), orc("troll"), title="The bridge")
    gm.window.session.attempt(lambda: gm.table.go_to(gm.table.add_scene(later)))
    gm.window.session.attempt(lambda: gm.table.do_in(0, {"type": "pass"}))
    player.sees("Your turn · Round 2")
    assert b"Troll" not in b"".join(player.received)
    gm.window.session.do({"type": "send", "to": 1, "characters": ["elf"]})
    player.sees("The bridge", "header")
    player.control("token.troll").wait_for()
