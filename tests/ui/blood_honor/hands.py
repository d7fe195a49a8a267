"""Short ways to play through the window."""

from tests.ui.gm import settle


def click(gm, *names):
    for name in names:
        gm.click(name)


def text(gm, name):
    return gm.find(name).text()


def sheet(gm, who):
    return gm.table.state.characters[who]


def edit(gm, who, **fields):
    character = sheet(gm, who).model_dump() | fields
    assert gm.screen.session.do({"type": "edit_character", "character": character})
    settle()


def start(gm, kind, *who):
    click(gm, f"start.{kind}", *(f"pick.{each}" for each in who), "begin")


def reveal(gm, **stakes):
    for who, (wagers, _faces) in stakes.items():
        if wagers is not None:
            gm.fill(f"wager.{who}", str(wagers))
    for who, (_wagers, faces) in stakes.items():
        gm.fill(f"dice.{who}", faces)
    gm.click("reveal")
    assert not gm.warning
