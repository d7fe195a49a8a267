"""A scene of talk on the TV, in its window and in a browser."""

from PySide6.QtGui import QColor, QImage

from bosque import Table
from tests.scenes import do, elf, orc
from tests.ui.gm import settle
from ui.map.images import encoded

COLOURS = {"scene": "#ff0000", "ana": "#00ff00", "lurker": "#0000ff", "late": "#ff00ff"}


def plain(colour):
    image = QImage(60, 60, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    return encoded(image, "png")


def colours_in(widget):
    image = widget.grab().toImage()
    spots = ((x, y) for x in range(0, image.width(), 12) for y in range(0, image.height(), 12))
    found = {image.pixelColor(*spot).name() for spot in spots}
    return {name for name, colour in COLOURS.items() if colour in found}


def test_it_has_its_picture_and_the_faces_of_those_who_are_seen(open_window, join):
    people = [
        elf("ana", None),
        orc("guard", None),
        orc("lurker", None, {"hidden": True}),
        orc("late", None, {"reserve": "Later"}),
    ]
    table = Table.new({"game": "espiritu", "story": True, "fighters": people})
    keys = {name: table.images.add(plain(colour)) for name, colour in COLOURS.items()}
    do(table, "set_picture", picture=keys["scene"])
    for who in ("ana", "lurker", "late"):
        do(table, "edit_fighter", fighter=who, changes={"portrait": keys[who]})
    gm = open_window(table)
    tv = join(gm, "ana", size=(1280, 720))
    tv.page.goto("about:blank")
    tv.received.clear()
    tv.open(gm.window.phones.links.tv)
    gm.press("F5")
    for picture in ("article img", ".likeness img"):
        tv.page.wait_for_selector(f"{picture}[src^='blob:']")
    assert tv.page.locator(".person b").all_inner_texts() == ["Ana", "Guard"]
    assert colours_in(gm.window.players) == {"scene", "ana"}
    received = b"".join(tv.received)
    assert [name for name, key in keys.items() if key.encode() in received] == ["scene", "ana"]

    gm.window.session.do(
        {"type": "edit_fighter", "fighter": "lurker", "changes": {"hidden": False}}
    )
    tv.sees("Lurker", ".people")
    settle()
    assert colours_in(gm.window.players) == {"scene", "ana", "lurker"}
