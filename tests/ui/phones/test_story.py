"""A scene of talk and the notebook, on a player's phone."""

from functools import partial

import pytest
from PySide6.QtGui import QImage

from tests.scenes import told
from tools.browser import until
from ui.map import images


@pytest.fixture
def gm(open_window):
    return open_window()


def test_the_gm_calls_for_a_roll_and_the_player_makes_it(gm, join):
    player = join(gm, "lirael")
    player.sees("Tempers are short")
    gm.click("skill.lirael.cazar")
    gm.type("The trail")
    gm.click("rung.4")
    gm.menu("call", "ask_one")
    player.sees("Roll Hunting vs Great +4: The trail")
    player.tap("called", "confirm")
    rolled = gm.table.history.open_roll().action
    assert (rolled.difficulty, rolled.about, gm.table.state.calls) == (4, "The trail", ())


def test_a_player_rolls_unasked_and_tags_the_partys_roll(gm, join):
    player = join(gm, "aerin")
    player.tap("roll", "skill.aerin.sigilo")
    player.field("about").fill("Slip out")
    player.tap("confirm")
    assert "Aerin makes a roll — Slip out" in told(gm.table)
    gm.window.session.do({"type": "party_roll", "skill": "cazar", "difficulty": 3})
    player.sees("The party rolls")
    player.tap("more_tags", "boost", "confirm")
    assert gm.table.state.fighter("aerin").fate_points == 2


def test_a_player_concedes_on_their_terms_and_picks_a_milestone(gm, join):
    player = join(gm, "lirael")
    gm.window.session.do({"type": "grant", "milestone": "skill"})
    player.tap("grow.skill", "skill..arco", "confirm")
    assert gm.table.state.fighter("lirael").skills["arco"] == 5
    gm.window.session.do({"type": "deal_hit", "target": "lirael", "shifts": 3})
    player.tap("concede")
    player.field("terms").fill("I keep my bow")
    player.tap("confirm")
    assert gm.table.state.pending.terms == "I keep my bow"


def test_a_shared_page_is_read_with_its_picture_and_no_other_is_sent(gm, join):
    player, picture = join(gm, "nariel"), QImage(64, 48, QImage.Format.Format_RGB32)
    picture.fill("blue")
    key = gm.table.images.add(images.encoded(picture))
    text = f"**Blow** [[The horn]], not [[Maelor]]. <b>x</b> ![](picture:{key}) ![far](http://a.test/b)"
    gm.window.session.do(
        {"type": "write_about", "fighter": "eiluned", "text": text, "shared": True}
    )
    player.press("Notes")
    player.press("Eiluned")
    player.sees("not Maelor. <b>x</b>")
    player.page.wait_for_selector("article img[src^='blob:']")
    assert player.page.locator("article :is(img, .link)").count() == 2
    player.press("The horn")
    player.sees("nine hundred years")
    assert not any(b"night watch" in body for body in player.received)


def narrate(gm, text):
    gm.window.session.do({"type": "narrate", "text": text})


def test_each_phone_follows_its_elf_plays_there_and_keeps_its_chronicle(gm, join):
    scout, other = join(gm, "lirael"), join(gm, "aerin")
    narrate(gm, "Before they part")
    gm.menu("menu.lirael", "send", "scene.1")
    gm.table.do_in(1, {"type": "give_turn", "fighter": "lirael"})
    narrate(gm, "After she has gone")
    gm.menu("scenes", "scene.2")
    scout.sees("Your turn")
    scout.tap("more_moves", "pass", "confirm")
    other.tap("roll", "skill.aerin.sigilo", "confirm")
    assert "Lirael passes" in told(gm.table.at_scene(1))
    assert "Aerin makes a roll" in told(gm.table.at_scene(0))
    scout.press("Chronicle")
    scout.sees("Before they part")
    assert not any(b"After she has gone" in body for body in scout.received)
    assert not any(b"deep mine" in body for body in (*scout.received, *other.received))


def test_a_phone_off_stage_has_its_sheet_and_comes_back_with_its_elf(gm, join):
    player = join(gm, "lirael")
    gm.menu("menu.lirael", "send", "off_stage")
    player.sees("You are in no scene just now")
    player.sees("Hawk's eye")
    gm.press("Ctrl+Z")
    player.sees("The council in the oak")


def test_a_players_notes_are_saved_as_typed_outlast_undo_and_keep_their_versions(gm, join):
    def notes():
        return gm.table.state.fighter("lirael").own_notes

    player = join(gm, "lirael")
    narrate(gm, "A slip")
    player.press("Notes")
    player.field("notes").press_sequentially("The elder lies ")
    until(lambda: notes() == "The elder lies")
    gm.press("Ctrl+Z")
    player.field("notes").press_sequentially("often")
    until(lambda: notes() == "The elder lies often")
    assert gm.table.can_redo
    player.field("notes").fill("Oops")
    until(lambda: notes() == "Oops")
    player.tap("versions", "version.0", "bring_back")
    assert notes() == player.field("notes").input_value() == "The elder lies often"


def test_a_phone_lists_two_pages_of_one_title(gm, join):
    player = join(gm, "lirael")
    for text in ("Mine", "Theirs"):
        pages = {"notes": {"title": "Rumours", "text": text, "shared": True}}
        gm.window.session.attempt(partial(gm.table.add_scene, {"game": "espiritu", "pages": pages}))
    player.press("Notes")
    until(lambda: player.text().count("Rumours") == 2)
    player.press("Rumours")
    player.sees("Theirs")


@pytest.fixture
def reader(gm, join):
    """A player who has opened a page with a picture."""
    player, picture = join(gm, "nariel"), QImage(1200, 900, QImage.Format.Format_RGB32)
    picture.fill("blue")
    key = gm.table.images.add(images.encoded(picture))
    text = f"_Dear_ elf,\ncome.\n\n7. Bread\n8. Salt\n\n![The seal](picture:{key})"
    gm.window.session.do(
        {"type": "write_about", "fighter": "eiluned", "text": text, "shared": True}
    )
    player.press("Notes")
    player.press("Eiluned")
    player.page.wait_for_function("() => document.querySelector('article img')?.naturalWidth")
    return player


def drag(player, *fingers):
    """Each finger goes from one point to another."""
    screen = player.context.new_cdp_session(player.page._target)
    for step in range(6):
        points = [
            {"id": n, "x": ax + (bx - ax) * step / 5, "y": ay + (by - ay) * step / 5}
            for n, ((ax, ay), (bx, by)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    # Fingers that leave at speed start a fling, and Chromium spends the next tap on stopping it.
    player.page.wait_for_timeout(200)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_page_keeps_its_line_breaks_and_its_numbers(reader):
    assert reader.text("article p") == "Dear elf,\ncome."
    assert reader.page.get_attribute("article ol", "start") == "7"


def test_a_picture_opens_large_and_is_zoomed_panned_and_closed_by_a_tap(reader):
    def left_and_width():
        box = reader.page.locator(".viewer img").bounding_box()
        return round(box["x"]), round(box["width"])

    reader.press("The seal")
    reader.page.wait_for_function("() => document.querySelector('.viewer img').naturalWidth")
    assert left_and_width() == (0, 360)
    drag(reader, ((130, 360), (80, 360)), ((230, 360), (280, 360)))
    until(lambda: left_and_width()[1] == 720)
    drag(reader, ((20, 360), (340, 360)))
    until(lambda: left_and_width() == (0, 720))
    reader.page.touchscreen.tap(180, 360)
    reader.page.wait_for_selector(".viewer", state="detached")
    reader.sees("Bread")


def test_back_closes_a_picture_and_stays_on_the_page(reader):
    address = reader.page.url
    for _again in range(2):
        reader.press("The seal")
        reader.page.wait_for_selector(".viewer")
        reader.page.go_back()
        reader.page.wait_for_selector(".viewer", state="detached")
        reader.sees("Bread")
    assert (reader.page.url, reader.faults) == (address, [])
