"""The second half of a double tap presses nothing, whatever a game's page has on it."""

import random
import time

import pytest

from bosque import Table
from bosque.plugins import find_game
from bosque.testing.random_play import play
from tests.scenes import elf, orc, scene
from tools.browser import let_qt_run, until

GAMES = ["espiritu", "samurai-sword", "blood-honor"]

#: Notes each click that gets through to a control, and each tap that is sent to the game.
WATCH = """() => {
  Object.assign(window, { pressed: [], sent: 0 });
  addEventListener("click", (click) => {
    const controls = "button, canvas, .shade, .viewer";
    const control = click.composedPath().find((e) => e.matches?.(controls));
    if (control) pressed.push(control.dataset.id ?? `${control.className} ${control.innerText}`);
  });
  const send = fetch;
  window.fetch = (path, details) => {
    if (path === "api/tap") sent += 1;
    return send(path, details);
  };
}"""

#: Gives the page a clock that can be put forward, for its own times and for those of each tap.
CLOCK = """() => {
  window.skipped = 0;
  const now = performance.now.bind(performance);
  const made = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return made.call(this) + skipped; },
  });
}"""

#: A player looks for longer than a new control ignores taps. The page is drawn first.
LOOK = """async () => {
  for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
  skipped += 320;
}"""

#: Brings one control into view: of the kind that has been tapped least, and then by `chance`.
AIM = """({ chance, prefersMoves }) => {
  window.counts ??= {};
  const top = document.querySelector(".viewer") ?? document.querySelector(".sheet") ?? document;
  const nameOf = (e) =>
    e.dataset.id?.split(/[.:]/)[0] ?? (e.closest("nav") ? e.innerText : e.className);
  const open = [...top.querySelectorAll('button:not([aria-disabled="true"], .seats)')]
    .filter((e) => e.getBoundingClientRect().width)
    .filter((e, _n, all) => !prefersMoves || e.dataset.id || !all.some((each) => each.dataset.id));
  const least = Math.min(...open.map((e) => counts[nameOf(e)] ?? 0));
  const fresh = open.filter((e) => (counts[nameOf(e)] ?? 0) === least);
  window.aimed = fresh[Math.floor(chance * fresh.length)];
  counts[nameOf(aimed)] = least + 1;
  if (!aimed.closest(".map")) aimed.scrollIntoView({ block: "center", inline: "center" });
}"""

SPOT = """() => {
  const { x, y, width, height } = aimed.getBoundingClientRect();
  Object.assign(window, { pressed: [], sent: 0 });
  return { x: x + width / 2, y: y + height / 2 };
}"""

OUTCOME = """() => ({
  pressed: [...new Set(pressed)],
  sent,
  isStepper: Boolean(aimed.closest(".stepper")),
})"""


class Finger:
    """Its taps carry their own times, so a busy computer doesn't stretch the gap between two."""

    def __init__(self, player):
        self._player = player
        self._screen = player.context.new_cdp_session(player.page._target)

    def tap(self, spot, at):
        for kind, points, when in ("touchStart", [spot], at), ("touchEnd", [], at + 0.01):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            self._screen.send("Input.dispatchTouchEvent", touch)
        self._player.page.evaluate("() => new Promise(requestAnimationFrame)")
        self._player.settle()

    def double_tap(self, spot, gap):
        """The second lands on the page that the first has led to."""
        first = time.time()
        self.tap(spot, first)
        until(lambda: time.time() > first + gap)
        self.tap(spot, first + gap)


def double_tap_at_random(open_window, join, game, seed, taps):
    example = next(each for each in find_game(game).examples() if not each.blank)
    gm = open_window(Table.new(example.scenario, seed))
    table, chance = gm.table, random.Random(seed)
    seat = table.seating.sitters()[0].id
    player = join(gm, seat, in_real_time=True)
    player.page.evaluate(WATCH)
    player.page.evaluate(CLOCK)
    finger, sent = Finger(player), 0
    if game == "samurai-sword":
        gm.screen.bots.held = True

    def play_until_it_is_asked():
        for _move in play(table, chance.randrange(1000)):
            if table.options(seat):
                return

    for n in range(taps):
        if n % 8 == 7 or not table.options(seat):
            gm.window.session.attempt(play_until_it_is_asked)
            let_qt_run(200)
        player.page.evaluate(AIM, {"chance": chance.random(), "prefersMoves": n % 4 != 3})
        player.page.evaluate(LOOK)
        finger.double_tap(player.page.evaluate(SPOT), gap=chance.uniform(0.12, 0.25))
        outcome = player.page.evaluate(OUTCOME)
        assert len(outcome["pressed"]) <= 1, outcome
        assert outcome["sent"] <= (2 if outcome["isStepper"] else 1), outcome
        sent += outcome["sent"]
    assert sent, "no tap reached the game, and so nothing is proved"


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_presses_one_control_once(open_window, join, game):
    double_tap_at_random(open_window, join, game, seed=1, taps=10)


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_presses_one_control_once_all_through_a_game(open_window, join, game):
    double_tap_at_random(open_window, join, game, seed=2, taps=80)


def middle_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_double_tap_makes_one_choice_for_a_new_elf(open_window, join):
    table = scene(elf(), orc())
    table.do({"type": "open_seat"})
    table.do({"type": "draft_elf", "seat": "elf-1", "choices": {"name": "Ana"}, "step": "skills"})
    player = join(open_window(table), "elf-1", in_real_time=True)
    player.page.evaluate(WATCH)
    player.page.evaluate(CLOCK)
    finger = Finger(player)
    for id in ("skill.alerta", "confirm", "suggested.anticipacion", *["confirm"] * 3, "change"):
        player.control(id).evaluate("(control) => { window.aimed = control; }")
        player.page.evaluate(LOOK)
        finger.double_tap(player.page.evaluate(SPOT), gap=0.2)
        assert player.page.evaluate(OUTCOME) == {"pressed": [id], "sent": 1, "isStepper": False}


def test_a_quick_player_is_not_held_up(open_window, join):
    player = join(open_window(scene(elf(), orc())), "elf", in_real_time=True)
    finger, tabs = Finger(player), player.page.locator("#tabs button")
    player.control("token.orc").wait_for()
    spots = [middle_of(tabs.nth(n)) for n in (1, 2, 0)]
    let_qt_run(320)
    start = time.time()
    for n, spot in enumerate(spots[:2]):
        finger.tap(spot, start + n * 0.1)  # A control that stood still needs no wait at all.
    assert tabs.nth(2).get_attribute("aria-current") == "true"
    let_qt_run(320)
    finger.tap(spots[2], time.time())
    assert tabs.nth(0).get_attribute("aria-current") == "true"
