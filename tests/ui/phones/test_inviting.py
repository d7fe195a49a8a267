"""The GM's side: the invitation, and the bar."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from tests.scenes import elf, orc, scene
from tests.ui.phones.conftest import news
from tools.browser import until
from ui.web.addresses import Address


def two_elves():
    return scene(elf(), elf("twin", alerta=2), orc())


def test_the_server_is_off_until_the_gm_invites_and_after_they_stop(open_window):
    gm = open_window(two_elves())
    assert gm.window.phones.host is None and not gm.shown("phones")
    gm.menu("players", "invite")
    assert gm.find("link").text().startswith("http://127.0.0.1:")
    gm.click("copy_link.twin")
    secret = gm.window.phones.host.seats["twin"].key.secret
    assert QGuiApplication.clipboard().text() == f"{gm.find('link').text()}#{secret}"
    gm.click("code_on_tv")
    assert gm.window.players.handout is not None
    gm.click("stop_phones")
    assert (gm.window.phones.host, gm.window.page, gm.window.players.handout) == (None, None, None)


def test_the_code_follows_the_computers_address_unless_the_gm_picks_one(
    open_window, own_addresses, monkeypatch
):
    monkeypatch.setattr("ui.phones.phones.LOOK_ROUND_MS", 20)
    gm = open_window(two_elves())
    gm.press("Ctrl+J")
    own_addresses[:] = [Address("192.168.1.34", "Wi-Fi"), Address("10.8.0.2", "VPN")]
    until(lambda: "192.168.1.34" in gm.find("link").text())
    gm.menu("address", "10.8.0.2")
    assert "10.8.0.2" in gm.find("link").text()


def test_if_nobody_comes_it_says_what_usually_stops_them(open_window, monkeypatch):
    monkeypatch.setattr("ui.phones.invitation_code.PATIENCE_MS", 20)
    gm = open_window(two_elves())
    gm.press("Ctrl+J")
    labels = gm.window.page.findChildren
    until(lambda: any("firewall" in each.text() for each in labels(type(gm.find("link")))))
    assert gm.window.phones.host.lobby.is_open


def test_a_player_picks_a_seat_and_the_gm_lets_them_in(open_window, join):
    gm = open_window(two_elves())
    ana = join(gm, language="es-ES")
    ana.field("name").fill("<b>Ana</b>")
    ana.press("Twin")
    news(gm, "<b>Ana</b> (127.0.0.1) asks to play Twin.")
    gm.click("turn_away.0")
    ana.sees("El máster no te ha dejado entrar.")
    ana.press("Twin")
    news(gm, "asks to play")
    gm.click("let_in.0")
    ana.sees("Turno de Elf")
    until(lambda: gm.find("phones").item.text == "Phones: 1 of 2")
    assert not ana.page.evaluate("isSecureContext")

    ana.press("Tus asientos")
    ana.press("Ocupar otro asiento")
    ana.press("Elf")
    news(gm, "asks to play Elf")
    gm.click("let_in.0")
    ana.sees("Te toca")
    ana.tap("more_moves", "pass", "confirm")
    ana.press("Tus asientos")
    ana.press("Twin")
    ana.sees("Twin", "header")

    gm.press("Ctrl+J")
    gm.click("withdraw.twin")
    ana.sees("Elf", "header")
    gm.click("withdraw.elf")
    ana.sees("Este enlace ya no vale.")


def test_one_key_answers_for_a_phone_that_keeps_the_game_waiting(open_window, join):
    gm = open_window(scene(orc(alerta=5, combate=2), elf()))
    player = join(gm, "elf")
    gm.window.session.do({"type": "attack", "target": "elf", "skill": "combate"}, [0, 0])
    news(gm, "Waiting for Elf.")
    player.sees("You are hit for 2")
    assert player.page.title() == "● Your move · Elf"
    gm.press("F3")
    assert gm.table.state.pending is None and not gm.table.state.fighter("elf").out


def test_the_gm_can_approve_each_move_and_pause_them_all(open_window, join):
    gm = open_window(two_elves())
    player = join(gm, "elf")
    gm.menu("phones", "ask_first")
    player.tap("more_moves", "pass", "confirm")
    player.sees("Your move has gone to the GM.")
    news(gm, "From Elf’s phone: Elf passes")
    gm.click("refuse_move")
    player.sees("The GM has turned that move down.")
    player.tap("more_moves", "pass", "confirm")
    news(gm, "From Elf’s phone")
    gm.press("F3")
    assert gm.table.state.turn == "twin"
    gm.menu("phones", "pause_phones")
    player.sees("The GM has paused the phones.")


def test_pages_that_are_asked_for_during_a_phones_move_come_before_the_window(open_window):
    gm, order = open_window(scene(elf(), orc())), []
    session = gm.window.session
    session.changed.connect(lambda: order.append("window"))
    session.play_from_afar(lambda: gm.table.do({"type": "pass"}, seat="elf"))
    QTimer.singleShot(0, session, lambda: order.append("page"))
    until(lambda: len(order) >= 2)
    assert order[:2] == ["page", "window"]
