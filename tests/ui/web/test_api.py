"""The requests that scripts are written against, and the page's own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from bosque import Table
from bosque.plugins import find_game
from tests.scenes import elf, orc, scene

PASS = {"type": "pass"}


@pytest.fixture
def fight(serve):
    return serve(scene(elf(), elf("twin", alerta=2), orc()))


def test_the_state_is_the_seats(fight):
    table = fight.table
    parts = {"view": table.view, "prompt": table.prompt, "options": table.options, "log": table.log}
    expected = {name: part("elf") for name, part in parts.items()}
    assert fight.ask("/api/state", seat="elf") == (200, expected)


def test_a_move_is_played_once(fight):
    sent = {"prompt": fight.table.seating.prompt_id("elf"), "action": PASS}
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _n: fight.ask("/api/move", sent, "elf"), range(4)))
    assert sorted(status for status, _data in answers) == [200, 409, 409, 409]
    assert fight.table.state.turn == "twin"


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe",
        b"[" * 20_000,
        [],
        {"action": PASS},
        {"prompt": "ID", "action": "pass"},
        {"prompt": "ID", "action": {"type": "dance"}},
        {"prompt": "ID", "action": {"type": "remove_fighter", "fighter": "orc"}},
        {"prompt": "ID", "action": {"type": "attack", "target": "\ud800", "skill": "arco"}},
    ],
    ids=range(9),
)
def test_a_bad_move_says_why_and_changes_nothing(fight, body):
    if isinstance(body, dict) and "prompt" in body:
        body = body | {"prompt": fight.table.seating.prompt_id("elf")}
    status, data = fight.ask("/api/move", body, "elf")
    assert (status, bool(data["error"]), fight.table.can_undo) == (422, True, False)


def test_a_refusal_is_in_the_phones_language(fight):
    sent = {"prompt": fight.table.seating.prompt_id("elf"), "action": PASS | {"force": True}}
    _status, data = fight.ask("/api/move", sent, "elf", **{"Accept-Language": "ca,es-ES;q=0.9"})
    assert data["error"] == "Solo el máster puede fijar «force»."


def test_two_phones_that_answer_at_once_both_count(serve):
    table, who = Table.new(find_game("blood-honor").examples()[0].scenario), ["isamu", "tomoe"]
    table.do({"type": "declare", "kind": "contested", "who": who, "virtue": "courage"})
    served = serve(table)
    moves = [
        {
            "prompt": table.seating.prompt_id(seat),
            "action": {"type": "wager", "who": seat, "wagers": 1},
        }
        for seat in who
    ]
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(served.ask, ["/api/move"] * 2, moves, who))
    assert [status for status, _data in answers] == [200, 200]
    assert [each.sealed for each in table.state.risk.entrants] == [True, True]


def control(page, id):
    options = (each for block in page["tabs"][0]["blocks"] for each in block.get("options", ()))
    found = (inner for each in options for inner in (each, *each.get("options", ())))
    return next(each["control"] for each in found if each["id"] == id)


def second_tap_on_pass(fight, seat):
    """Makes the first tap, and gives the one that would play the move."""
    page = fight.page(seat)
    first = {"prompt": page["prompt"], "control": control(page, "pass"), "once": "0"}
    foot = fight.ask("/api/tap", first, seat)[1]["page"]["tabs"][0]["foot"]
    return first | {"control": foot[-1]["control"], "once": "1"}


def test_a_tap_that_is_sent_again_is_not_played_again(serve):
    fight = serve(scene(elf()))
    tap = second_tap_on_pass(fight, "elf")
    assert [fight.ask("/api/tap", tap, "elf")[0] for _n in range(2)] == [200, 200]
    assert fight.ask("/api/tap", tap | {"once": "2"}, "elf")[0] == 409
    assert fight.table.state.round == 2


def test_a_tap_on_a_prompt_that_was_undone_does_nothing(fight):
    fight.gm(fight.table.do, PASS)
    tap = second_tap_on_pass(fight, "twin")
    fight.gm(fight.table.undo)
    assert fight.ask("/api/tap", tap, "twin")[0] == 409
    assert fight.table.can_redo


def test_a_secret_move_does_not_end_a_phones_wait(fight, monkeypatch):
    monkeypatch.setattr("ui.web.routes.playing.HEARTBEAT", 0.3)
    wait = {"stamp": fight.page("elf")["stamp"]}
    lurker = orc("lurker", sheet={"hidden": True})
    fight.gm(fight.table.do, {"type": "add_fighter", "fighter": lurker})
    assert fight.ask("/api/page", wait, "elf") == (200, None)
    fight.gm(fight.table.do, PASS)
    assert fight.ask("/api/page", wait, "elf")[1]["banner"] == "Twin's turn · Round 1"


def test_a_move_waits_for_a_hidden_fighter_and_the_phone_is_not_told_why(serve):
    fight = serve(scene(orc("lurker", sheet={"hidden": True}, alerta=5), elf(), orc()))
    page = fight.page("elf")
    assert page["banner"] == "Your turn"
    answer = fight.ask("/api/tap", second_tap_on_pass(fight, "elf"), "elf")[1]
    assert answer["page"]["closed"] == "Your move has gone to the GM."
    fight.gm(fight.table.do, PASS)
    fight.gm(fight.host.play_what_waited)
    assert fight.table.state.turn == "orc"


def test_paused_phones_can_look_and_not_move(fight):
    fight.gm(fight.host.pause, True)
    assert fight.move("elf", PASS) == (422, {"error": "The GM has paused the phones."})
    fight.gm(fight.host.pause, False)
    assert fight.move("elf", PASS)[0] == 200


def test_a_late_amendment_never_lands_on_the_next_roll(serve):
    game = serve(scene(elf("twin", alerta=5), elf(sheet={"fate_points": 3})))
    roll = {"type": "skill_roll", "fighter": "elf", "skill": "alerta"}

    def amend(prompt):
        sent = {"prompt": prompt, "action": roll | {"boost": 1}, "amend": True}
        return game.ask("/api/move", sent, "elf")[0]

    game.gm(game.table.do, roll, [0])
    first = game.table.prompt("elf")["id"]
    game.gm(game.table.do, roll, [0])
    assert (amend(first), amend(None)) == (409, 409)
    assert amend(game.table.prompt("elf")["id"]) == 200
    assert game.table.state.fighter("elf").fate_points == 2


def test_a_fire_is_fetched_apart_from_the_ground_and_only_while_it_burns(serve):
    served = serve(scene(elf(), orc()))

    def the_map():
        blocks = (block for tab in served.page("elf")["tabs"] for block in tab["blocks"])
        return next(block for block in blocks if block["kind"] == "map")

    before = the_map()
    served.gm(served.table.do, {"type": "add_aspect", "aspect": {"name": "On fire", "zone": "z1"}})
    burning = the_map()
    assert (before["effects"], burning["ground"]) == ("", before["ground"])
    status, drawing = served.ask(f"/api/effects/{burning['effects']}", seat="elf")
    assert (status, "#fdc02f" in str(drawing["symbols"])) == (200, True)
    served.gm(served.table.undo)
    assert served.ask(f"/api/effects/{burning['effects']}", seat="elf")[0] == 404
