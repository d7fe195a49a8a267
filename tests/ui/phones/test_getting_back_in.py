"""A player gets back to their seat, whatever their browser has forgotten."""

from bosque import Table
from tests.scenes import elf, orc, scene
from tests.ui.phones.conftest import news
from tools.browser import until
from ui.web import blocks
from ui.web.addresses import Address
from ui.web.phone import Phone


def two_elves():
    return scene(elf(), elf("twin", alerta=2), orc())


def test_a_phone_that_has_lost_its_key_comes_back_through_a_reload_and_a_cancel(open_window, join):
    gm = open_window(two_elves())
    host = gm.window.phones.start()
    host.keys.take("twin")
    ana = join(gm)
    gm.press("Ctrl+J", "Esc")
    ana.press("Elf")
    news(gm, "asks to play Elf.")
    ana.press("Cancel")
    until(lambda: not host.lobby.waiting)
    ana.press("Back as Twin")
    news(gm, "asks to come back as Twin.")
    ana.sees("Cancel")
    ana.page.reload()
    ana.sees("Waiting for the GM to let you in")
    gm.click("let_in.0")
    ana.sees("Twin", "header")


def test_a_seat_is_offered_again_soon_after_its_last_page_is_closed(open_window, join, monkeypatch):
    monkeypatch.setattr("ui.web.hosting.seat.HEARD_WITHIN", 3600)
    monkeypatch.setattr("ui.web.hosting.seat.BACK_WITHIN", 0)
    gm = open_window(two_elves())
    first, second = join(gm, "elf"), join(gm, "elf")
    hosted = gm.window.phones.host.seats["elf"]
    until(lambda: hosted.listeners == 2)
    first.page.close()
    until(lambda: hosted.listeners == 1)
    assert hosted.is_connected
    second.page.close()
    join(gm).sees("Back as Elf")


class WithABox(Phone):
    def page(self):
        box = blocks.Entry("terms", "Terms")
        return blocks.Page(str(self.seat), [blocks.Tab("play", "Play", [box])])


def test_two_tabs_keep_each_others_keys_and_typing(open_window, join, monkeypatch):
    monkeypatch.setattr("ui.web.host.phone_for", WithABox)
    gm = open_window(two_elves())
    player, phones = join(gm, "elf"), gm.window.phones
    links = {seat: phones.link(hosted.key.secret) for seat, hosted in phones.host.seats.items()}
    older, player.page = player.page, player.context.new_page()
    player.open(links["twin"])
    player.field("terms").fill("From the newer tab")
    older.locator("input").fill("From the older tab")
    gm.press("P")
    older.reload()
    player.page.reload()
    assert (older.inner_text("h1"), older.input_value("input")) == ("elf", "From the older tab")
    assert (player.text("h1"), player.field("terms").input_value()) == (
        "twin",
        "From the newer tab",
    )
    player.open(links["elf"])
    player.sees("elf", "header")
    player.field("terms").fill("The same seat")
    until(lambda: older.input_value("input") == "The same seat")
    player.press("Your seats")
    player.sees("twin", "#menu")


def test_the_address_that_the_gm_picked_is_remembered(open_window, own_addresses):
    own_addresses[:] = [Address("192.168.1.34", "Wi-Fi"), Address("10.8.0.2", "VPN")]
    gm = open_window(two_elves())
    gm.press("Ctrl+J")
    gm.menu("address", "10.8.0.2")
    gm = open_window(two_elves())
    gm.press("Ctrl+J")
    assert gm.find("link").text().startswith("http://10.8.0.2:")


def test_the_computer_stays_awake_while_it_serves_or_drives_the_tv(open_window):
    gm = open_window(two_elves())

    def kept():
        return gm.window.phones.awake.is_kept, gm.window.players.awake.is_kept

    assert kept() == (False, False)
    gm.press("Ctrl+J")
    assert kept() == (True, False)
    gm.click("stop_phones")
    gm.press("F5")
    assert kept() == (False, True)
    gm.window.players.close()
    assert kept() == (False, False)


def test_bots_play_for_a_phone_while_the_invitation_is_open(open_window):
    gm = open_window(Table.new({"game": "samurai-sword", "players": 4, "people": 1}, seed=5))
    table, own = gm.table, gm.table.seating.sitters()[0].id
    gm.screen.bots.pace = 0
    gm.press("Ctrl+J")
    host = gm.window.phones.host
    host.page(next(iter(host.seats.values())).key.secret)
    for _round in range(3):
        until(lambda: table.state.turn == own)
        while table.state.turn == own:
            gm.window.session.do(table.options(own)[-1])
    assert gm.window.page is not None
