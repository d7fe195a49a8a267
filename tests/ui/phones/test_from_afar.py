"""Playing through a proxy, on a laptop, and watching the TV's picture in a browser."""

import shutil

import pytest
from PySide6.QtGui import QGuiApplication

from maps.label_space import free_space
from tests.maps.foreign import png
from tests.scenes import elf, orc, scene
from tests.ui.phones.conftest import news
from tests.ui.phones.proxy import caddy
from tools.browser import LAPTOP, until

#: Notes what the page asks of the device.
DEVICE = """
window.asked = [];
navigator.audioSession = { type: "auto" };
navigator.vibrate = () => asked.push("buzz");
if (isSecureContext) {
  navigator.wakeLock.request = async (kind) => asked.push(kind);
  ServiceWorkerRegistration.prototype.showNotification = async (title, { body }) =>
    asked.push(`${title}: ${body}`);
}
"""


@pytest.fixture
def gm(open_window):
    lurker = orc("lurker", "z1", {"hidden": True}, alerta=-1)
    elves = elf(combate=4), elf("twin", alerta=2, combate=4)
    return open_window(scene(*elves, orc(), orc("troll", alerta=0), lurker))


@pytest.fixture
def public_url(gm, tmp_path):
    if not shutil.which("caddy"):
        pytest.skip("play from afar is tested through Caddy, which is not on the PATH")
    gm.press("Ctrl+J")
    with caddy(tmp_path, gm.window.phones.port) as url:
        gm.fill("public_url", url)
        yield url


def attack(player, foe):
    player.sees("Your turn")
    player.tap(f"token.{foe}", "confirm")


def test_a_whole_fight_with_one_player_through_caddy_and_one_in_the_room(gm, public_url, join):
    table, session = gm.table, gm.window.session
    gm.click("copy_invitation")
    invitation = QGuiApplication.clipboard().text()
    assert invitation.startswith(f"{public_url}#join=")
    gm.menu("address", "127.0.0.1")
    near, afar = join(gm, "twin"), join(gm, "twin")
    gm.press("Esc")
    afar.context.add_init_script(DEVICE)
    afar.context.grant_permissions(["notifications"])
    afar.open(public_url)
    afar.sees("Use the link that the GM gave you.")
    afar.open(invitation)
    afar.press("Elf")
    news(gm, "asks to play Elf")
    gm.click("let_in.0")
    afar.sees("Elf", "header")
    afar.press("Your seats")
    afar.press("Notify me in another tab")
    afar.page.wait_for_selector("[aria-pressed=true]:text('Notify me')")
    afar.press("Vibration")
    afar.press("Close")
    afar.page.evaluate("navigator.serviceWorker.ready.then(() => { asked.length = 1; })")
    afar.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0")

    players = {"elf": afar, "twin": near}
    afar.tap("more_moves", "pass", "confirm")
    while standing := [foe for foe in ("orc", "troll") if not table.state.fighter(foe).out]:
        state, edits = table.state, table.changes.count
        if state.pending:
            session.do(table.options()[0])
        elif state.turn in players:
            attack(players[state.turn], standing[0])
        else:
            gm.press("P")
        assert table.changes.count != edits
    for player in players.values():
        player.press("Chronicle")
        player.sees("Troll is taken out")
        assert b"lurker" not in b"".join(player.received).lower()
    near.sees("Elf attacks", "#chronicle")
    assert set(afar.page.evaluate("asked")) == {"screen", "Your move: Elf"}
    assert afar.page.evaluate("navigator.audioSession.type") == "playback"


def test_a_public_address_must_be_https_and_is_remembered(gm, open_window):
    gm.press("Ctrl+J")
    gm.fill("public_url", "http://game.example.org")
    assert gm.window.phones.host.public is None and "https://" in gm.warning
    gm.fill("public_url", "Game.example.org")
    later = open_window(scene(elf()))
    later.press("Ctrl+J")
    assert later.window.phones.link().startswith("https://game.example.org/#join=")
    later.fill("public_url", " ")
    assert "#" not in later.window.phones.link()


def test_the_buzz_is_a_setting_apart_from_the_sound(gm, join):
    player = join(gm, "twin")
    player.page.evaluate(f"() => {{ {DEVICE} }}")
    player.press("Your seats")
    player.press("Sound")
    player.press("Close")
    gm.press("P")
    until(lambda: player.page.evaluate("asked") == ["buzz"])


def test_a_laptop_has_a_large_map_with_the_sheet_and_the_chronicle_beside_it(gm, join):
    player = join(gm, "elf", size=LAPTOP)

    def shown():
        return player.page.eval_on_selector_all(".panel:visible", "all => all.map((e) => e.id)")

    assert shown() == ["play", "sheet", "chronicle"]
    assert player.page.locator(".map").bounding_box()["width"] > LAPTOP[0] / 2
    player.press("Aspects")
    assert shown() == ["play", "aspects", "chronicle"]


def test_the_tv_in_a_browser_follows_the_game_a_freeze_and_a_handout(gm, join):
    tv, session = join(gm, "elf", size=LAPTOP), gm.window.session
    tv.page.goto("about:blank")
    tv.received.clear()
    tv.open(gm.window.phones.links.tv)
    tv.sees("Elf's turn", "header")
    tv.control("token.orc").wait_for()
    tv.page.locator(".plate .track").get_by_text("Physical").first.wait_for()
    gm.press("F6", "P")
    session.handouts.show_picture(png(90, 22, 200))
    session.handed_out.emit()
    tv.page.wait_for_selector("img[src^='blob:']")
    gm.window.activateWindow()
    gm.press("F4")
    tv.sees("Elf's turn", "header")
    gm.press("F6")
    tv.sees("Twin's turn", "header")
    assert b"lurker" not in b"".join(tv.received).lower()
    gm.press("Ctrl+J")
    gm.click("withdraw_shared")
    tv.sees("This link no longer works.")


#: Notes the large dice and the pings as they appear, since they are gone in a moment.
FLASHES = """() => {
  window.flashed = [];
  const note = ({ target }) => flashed.push(`${target.className} ${target.textContent}`.trim());
  addEventListener("animationstart", note);
}"""


def test_the_tv_in_a_browser_shows_large_dice_and_pings_but_no_secret_ones(open_window, join):
    gm = open_window(scene(elf(), orc(), options={"fog": 1}))
    tv, session, zones = join(gm, "elf", size=LAPTOP), gm.window.session, gm.table.state.map
    tv.page.goto("about:blank")
    tv.open(gm.window.phones.links.tv)
    tv.control("token.orc").wait_for()
    tv.page.locator(".plate .track").get_by_text("Physical").first.wait_for()
    tv.page.evaluate(FLASHES)
    page = gm.window.phones.host.tv.page().data
    session.pinged.emit(free_space(zones.zone("z5")).centre)
    session.do({"type": "skill_roll", "fighter": "orc", "skill": "sigilo", "secret": True})
    assert gm.window.phones.host.tv.page().data == page
    session.pinged.emit(free_space(zones.zone("z0")).centre)
    until(lambda: tv.page.evaluate("flashed") == ["ping"])
    session.do({"type": "skill_roll", "fighter": "elf", "skill": "sigilo"}, ["++0-"])
    until(lambda: len(tv.page.evaluate("flashed")) == 2)
    assert tv.page.evaluate("flashed")[1].startswith("large-dice ++−Stealth")
    tv.page.wait_for_selector(".large-dice", state="detached")
