"""Short ways to play through the window."""


def click(gm, *names):
    for name in names:
        gm.click(name)


def text(gm, name):
    return gm.find(name).text()


def sheet(gm, who):
    return gm.table.state.characters[who]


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
