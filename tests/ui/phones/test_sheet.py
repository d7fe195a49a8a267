"""An elf's sheet on their phone."""

from tests.scenes import elf, orc, scene
from tests.ui.espiritu.test_paper import LIRAEL
from tests.ui.phones.conftest import BLEMISHES


def test_the_whole_sheet_and_its_shortcuts_to_a_roll(open_window, join):
    sheet = LIRAEL | {"armour": {"name": "Plain jerkin"}, "fate_points": 2}
    gm = open_window(scene(elf(arco=4, cazar=3, sheet=sheet), orc(), story=True))
    player = join(gm, "elf")
    player.press("Sheet")
    for text in ("Archer of the Great Oak", "Hawk's eye", "Mental stress", "80 minutes of"):
        player.sees(text, "#sheet")
    assert player.page.evaluate(BLEMISHES) == []
    for opener, texts in {
        "Wrenched shoulder": ["It heals with"],
        "Gear": ["Yew bow", "Long knife", "Plain jerkin", "Reed flute, Rope"],
        "Stunts": ["Long Shot", "Your bow"],
        "Companion": ["Ithil, a goshawk", "1 of 3 advances"],
    }.items():
        player.press(opener)
        assert all(text in player.text("#menu") for text in texts)
        player.press("Close")
    player.tap("own_skill.cazar")
    player.press("Sheet")
    player.tap("own_aspect.0", "confirm")
    rolled = gm.table.history.open_roll().action
    assert (rolled.skill, rolled.tags) == ("cazar", ("sheet:elf:hawk-s-eye",))
    assert not any(b"Her brother lives" in body for body in player.received)
