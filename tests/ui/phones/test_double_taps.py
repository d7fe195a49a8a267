"""The second half of a double tap presses nothing, whatever a game's page has on it."""

import random
import time
from itertools import chain

import pytest

from bosque import Table
from bosque.plugins import find_game
from bosque.testing.random_play import play
from bosque.words.language import speaking
from rules.espiritu.model.aspects import aspects_of
from tests.maps.foreign import png
from tests.scenes import elf, orc, scene
from tests.ui.phones.controls import AIM, OWN_CONTROLS, own_controls, sent_controls, unknown_buttons
from tools.browser import let_qt_run, until
from ui.web.phone import phone_for

GAMES = ["espiritu", "samurai-sword", "blood-honor"]

#: Notes each click that gets through to a control, and each tap that is sent to the game.
WATCH = """
Object.assign(window, { pressed: [], sent: 0 });
addEventListener("click", (click) => {
  const controls = "button, canvas, .shade, .viewer";
  const control = click.composedPath().find((e) => e.matches?.(controls));
  if (control) pressed.push(control);
});
const unwatched = fetch;
window.fetch = (path, details) => {
  if (path === "api/tap") sent += 1;
  return unwatched(path, details);
};
"""

OUTCOME = """() => {
  const name = (e) => e.dataset.id ?? `${e.className} ${e.textContent}`;
  return {
    aimed: name(aimed),
    pressed: [...new Set(pressed.map(name))],
    sent,
    isStepper: Boolean(aimed.closest(".stepper")),
  };
}"""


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


def spot_of(player, selector):
    """Once the control has stood still for longer than the page waits."""
    page = player.page
    page.wait_for_function("() => !document.querySelector('.open .overlay:empty')")
    page.wait_for_function(AIM, arg=selector)
    let_qt_run(320)
    return page.wait_for_function(AIM, arg=selector).json_value()


def outcome_of_a_double_tap(player, finger, selector, gap):
    spot = spot_of(player, selector)
    player.page.evaluate("Object.assign(window, { pressed: [], sent: 0 }) && 0")
    finger.double_tap(spot, gap)
    return player.page.evaluate(OUTCOME)


class DoubleTapper:
    """Double-taps one control of each kind that a game offers, and whatever that leads to."""

    def __init__(self, gm, player, only=None):
        self._gm, self._player, self._finger, self._only = gm, player, Finger(player), only
        self._host = gm.window.phones.host
        player.context.add_init_script(WATCH)
        #: The kinds that have been found, and those whose double tap has passed.
        self.found, self.tapped = set(), set()

    def try_what_is_new(self):
        """It leaves the game as it was."""
        now = self._gm.table.checkpoint()
        for hosted in list(self._host.seats.values()):
            secret, waiting = hosted.key.secret, self._new(self._sent(hosted.key.secret))
            while waiting:
                control = waiting.pop()
                self._open(secret)
                if self._double_tap(control):
                    after = [*self._sent(secret), *own_controls(self._player)]
                    waiting += self._new(x._replace(way=control.way + x.way) for x in after)
                self._go_back(now, secret)

    def _sent(self, secret):
        with speaking("en"):
            return list(sent_controls(self._host.page(secret).data))

    def _new(self, controls):
        new = []
        for control in controls:
            if control.kind not in self.found and (not self._only or control.kind in self._only):
                self.found.add(control.kind)
                new.append(control)
        return new

    def _open(self, secret):
        self._player.page.goto("about:blank")
        self._player.open(self._gm.window.phones.link(secret))

    def _go_back(self, checkpoint, secret):
        self._gm.window.session.attempt(lambda: self._gm.table.roll_back(checkpoint))
        self._host.follow()
        hosted = self._host.seat_of(secret)
        hosted.phone = phone_for(hosted.table, hosted.seat)
        self._host.renew_all()

    def _double_tap(self, control):
        """Says whether it came to the same as a single tap, as on all but a stepper."""
        *before, own = control.way
        for selector in before:
            self._finger.tap(spot_of(self._player, selector), time.time())
        gap = random.Random(control.kind).uniform(0.12, 0.25)
        outcome = outcome_of_a_double_tap(self._player, self._finger, own, gap)
        assert outcome["pressed"] == [outcome["aimed"]], control
        assert outcome["sent"] <= (2 if outcome["isStepper"] else 1), control
        assert unknown_buttons(self._player) == []
        self.tapped.add(control.kind)
        return not outcome["isStepper"]


def what_the_gm_does(table):
    """Moves that put on a phone what random play doesn't."""
    seat = table.seats()[0]["id"]
    if table.game.id == "blood-honor":
        yield {"type": "declare", "kind": "simple", "who": [seat], "virtue": "courage"}
    if table.game.id == "espiritu":
        picture = table.images.add(png(90, 22, 200))
        page = f"![Seal](picture:{picture}) [[{table.state.fighter(seat).name}]]"
        yield {"type": "write_about", "fighter": seat, "text": page, "shared": True}
        yield {"type": "grant", "milestone": "skill"}
        yield {"type": "deal_hit", "target": seat, "shifts": 3}
        yield {"type": "absorb"}
        yield {
            "type": "offer_compel",
            "aspect": aspects_of(table.state, table.state.fighter(seat))[0].id,
        }
        yield {"type": "offer_compel", "aspect": table.state.compels[0], "withdrawn": True}


def double_tap_through_a_game(open_window, join, game, moves, only=None):
    example = next(each for each in find_game(game).examples() if not each.blank)
    gm = open_window(Table.new(example.scenario, seed=2))
    if game == "samurai-sword":
        gm.screen.bots.held = True
    tapper = DoubleTapper(gm, join(gm, gm.table.seats()[0]["id"], in_real_time=True), only)
    for _move in chain(map(gm.table.do, what_the_gm_does(gm.table)), play(gm.table, 2, moves)):
        tapper.try_what_is_new()
        if tapper.tapped == only:
            break
    assert tapper.tapped == tapper.found
    return tapper.tapped


#: A double tap on each of these once spent something, or skipped a question.
TRAPS = {
    "espiritu": {"attack", "more_tags", "grow", "concede"},
    "samurai-sword": {"hint", "end_phase"},
    "blood-honor": {"wager", "confirm"},
}
#: The long run must come across at least these.
EXPECTED = {
    "espiritu": {*OWN_CONTROLS, "way", "tags", "reroll", "give_in", "resist", "pass", "cancel"},
    "samurai-sword": {
        "weapon",
        "action",
        "card to read",
        "seat",
        "suffer",
        "put_down",
        "confirm",
        "cancel",
    },
    "blood-honor": {"narrate", "answer", "cancel"},
}


@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_on_an_old_trap_presses_it_once(open_window, join, game):
    assert double_tap_through_a_game(open_window, join, game, 60, TRAPS[game]) == TRAPS[game]


@pytest.mark.soak
@pytest.mark.parametrize("game", GAMES)
def test_a_double_tap_on_every_kind_of_control_presses_it_once(open_window, join, game):
    tapped = double_tap_through_a_game(open_window, join, game, moves=120)
    assert (TRAPS[game] | EXPECTED[game]) - tapped == set()


def middle_of(control):
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_double_tap_makes_one_choice_for_a_new_elf(open_window, join):
    table = scene(elf(), orc())
    table.do({"type": "open_seat"})
    table.do({"type": "draft_elf", "seat": "elf-1", "choices": {"name": "Ana"}, "step": "skills"})
    player = join(open_window(table), "elf-1", in_real_time=True)
    player.page.evaluate(f"() => {{ {WATCH} }}")
    finger = Finger(player)
    for id in ("skill.alerta", "confirm", "suggested.anticipacion", *["confirm"] * 3, "change"):
        outcome = outcome_of_a_double_tap(player, finger, f'.open [data-id="{id}"]', gap=0.2)
        assert (outcome["pressed"], outcome["sent"]) == ([id], 1)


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
