"""The action bar shows little, and never hides what the GM needs or has changed."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from bosque import Option
from bosque.words.language import set_language
from rules.espiritu.drafts.draft import Confirm, Draft
from rules.espiritu.drafts.options import commit, setting
from rules.espiritu.drafts.roles import Role
from rules.espiritu.prompts.turn import TurnPrompt
from tests.ravine import on_the_ravine
from tests.scenes import crowded_ford, elf, orc, seen
from tests.ui.gm import settle
from ui.espiritu.action_bar.places import places_for
from ui.widgets import Button

ASPECTS = [
    "Una peste para todos los orcos del norte y del este",
    "Protejo a mi hermana",
    "Jinete del alba",
    "Nunca deja a nadie atrás",
    "Terco",
]
MANY = {"aspects": ASPECTS, "fate_points": 3}


def controls(gm):
    found = gm.find("action_bar").findChildren(QWidget)
    return [w for w in found if w.isVisible() and isinstance(w, QAbstractButton | QLineEdit)]


def names(gm):
    return [control.objectName() for control in controls(gm)]


def sentence(gm):
    return gm.screen.modes.play.bar.words.title.text()


@pytest.mark.folding
@pytest.mark.parametrize(
    ("language", "size", "has_the_panel"),
    [("en", (1366, 768), False), ("es", (1280, 720), False), ("es", (1280, 720), True)],
)
def test_a_turn_has_twelve_controls_at_most_and_none_is_cut(
    open_window, language, size, has_the_panel
):
    set_language(language)
    table = crowded_ford()
    for fighter in ("nariel", "gruk"):
        table.do({"type": "edit_fighter", "fighter": fighter, "changes": MANY})
    gm = open_window(table, size)
    gm.press(*["F9"] if has_the_panel else [])
    height = gm.find("action_bar").height()

    def check():
        assert len(controls(gm)) <= 12, names(gm)
        assert gm.find("action_bar").height() == height
        for button in (each for each in controls(gm) if isinstance(each, Button)):
            assert button.item.text in button.text()
            assert button.visibleRegion().boundingRect() == button.rect()

    for keys in ([], ["A"], ["2"], ["R"], ["B"], ["T"], ["M"], ["Esc", "Esc", "A", "X"]):
        gm.press(*keys)
        check()
    for own, theirs in ((-4, 0), (4, -4)):  # The last roll, and then a hit.
        gm.roll(own, theirs)
        check()


def test_an_attack_is_a_sentence_a_line_and_the_usual_moves(fight):
    gm = fight(elf(combate=3, sheet={"aspects": ["Brave"]}), orc(combate=2))
    gm.press("A")
    assert (sentence(gm), gm.hint) == ("Elf attacks Orc", "Melee 3, against Melee 2")
    assert " ".join(gm.find("odds").text().split()) == "hits 58 %"
    moves = ["attack", "run", "manoeuvre", "block", "more_moves"]
    assert sorted(names(gm)) == sorted(
        [*moves, "adjust", "tags.sheet:elf:brave", "more", "confirm"]
    )
    gm.press("M")
    gm.type("Blind")
    assert sentence(gm) == "Elf manoeuvres: Blind (on Orc)"


def test_the_line_ends_with_the_moves_caveat(fight):
    gm = fight(elf(), elf("ally"), orc())
    gm.press("B")
    gm.roll(2)
    gm.press("P", "A")
    gm.click_at(gm.token("ally"))
    assert gm.find("caveat").text() == "it must also beat Elf's block of 2"


def test_a_move_under_more_lends_it_its_name(fight):
    gm = fight(elf(), orc())
    gm.menu("more_moves", "skill_roll")
    assert (gm.find("more_moves").text(), sentence(gm)) == ("Other roll", "Elf makes a roll")


def test_an_aspect_that_has_no_chip_is_under_others_and_gets_one_when_tagged(fight):
    gm = fight(elf(sheet=MANY), orc())
    gm.press("A")
    hidden = "tags.sheet:elf:nunca-deja-a-nadie-atras"
    assert not gm.shown(hidden)
    gm.menu("more", hidden)
    assert gm.find(hidden).isChecked()
    gm.press("Return")
    assert seen(gm.table, "elf")["fate_points"] == 2


def test_what_is_changed_under_adjust_stays_in_view_for_that_roll(fight):
    gm = fight(elf(), orc())
    gm.press("A")
    changed = {"defence", "rulings", "modifier"}
    assert changed.isdisjoint(names(gm))
    gm.menu("adjust", "defence", "atletismo")
    gm.menu("adjust", "rulings", "critical", "True")
    gm.menu("adjust", "modifier", "2")
    assert all(map(gm.shown, changed))
    gm.set_number("modifier", 9)
    assert "9 GM" in gm.hint
    gm.press("Esc", "A")
    assert not any(map(gm.shown, changed))


def test_dice_that_must_be_typed_have_their_box_in_view(fight):
    gm = fight(elf(sheet={"own_dice": True}), orc())
    gm.press("A")
    assert {"dice", "defence_dice"} & set(names(gm)) == {"dice"}


def test_a_compel_shows_its_whole_aspect_and_nothing_of_the_last_roll(fight):
    gm = fight(elf(sheet=MANY), orc())
    gm.press("A")
    gm.roll(-4, 0)
    gm.screen.turn.answer(Draft(compel=gm.table.view()["aspects"][0]["id"]))
    settle()
    assert (sentence(gm), gm.hint) == ("Compel Elf", f"“{ASPECTS[0]}”")
    assert sorted(names(gm)) == ["ask", "aspect_name", "confirm", "refuse"]


def test_options_that_the_bar_has_never_heard_of_find_their_places():
    main = [Option(f"main.{n}", "", role=Role.MAIN_MOVE) for n in range(3)]
    asked = TurnPrompt(
        "",
        moves=(Option("early", ""), *main, Option("late", "")),
        choices=(
            setting("off", "", False, x=1),
            setting("on", "", True, x=1),
            Option("instead", "", commit()),
        ),
        confirm=Option("confirm", "", Confirm()),
    )
    places = places_for(asked, is_a_draft=True, adjusted=())
    found = (
        places.moves[3:],
        places.under_more,
        places.chips,
        places.under_adjust,
        places.alternatives,
    )
    assert [[option.id for option in place] for place in found] == [
        ["early", "late"],
        ["late"],
        ["on"],
        ["off", "on"],
        ["instead"],
    ]


def test_the_party_page_has_the_bar_only_for_its_own_rolls(fight):
    gm = fight(elf(arco=2), orc())
    gm.window.session.do({"type": "skill_roll", "fighter": "elf", "skill": "arco"})
    gm.press("Ctrl+3")
    assert not gm.shown("action_bar")
    gm.click("skill.elf.arco")
    gm.press("Return")
    gm.click("roll_done")
    assert not gm.shown("action_bar")


def test_a_push_over_an_edge_says_what_waits_and_the_fall_is_then_resisted(open_window):
    gm = open_window(on_the_ravine())
    gm.press("M", "Esc")
    gm.menu("effect", "push.river")
    assert sentence(gm) == "Tarion tries to push Chief over the edge"
    assert "then: Falls 2 levels" in gm.find("caveat").text()
    gm.roll(4, -4)
    assert {"resist", "spare"} <= set(names(gm)) and len(controls(gm)) <= 12
    assert gm.find("lead").text() == "Last roll:"
    gm.press("1")
    assert not gm.shown("lead")
    gm.roll(4)
    assert (seen(gm.table, "chief")["zone"], gm.table.state.waiting_for) == ("river", None)


def test_a_hard_hit_offers_the_fall_and_the_ways_to_stand(fight):
    gm = fight(elf(), orc())
    gm.window.session.do({"type": "deal_hit", "target": "orc", "shifts": 9})
    settle()
    buttons = [each.item for each in controls(gm) if each.objectName().startswith("way.")]
    assert [item.id for item in buttons if item.text == "Taken out"] == ["way.stress"]
    assert len(buttons) > 1
