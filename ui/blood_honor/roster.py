"""The left column: the Honour pool, and everyone's injuries, tags and uses."""

from functools import partial

from bosque.text import fresh_id
from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import Character
from rules.blood_honor.content import lore
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _ as rule_words
from ui import theme
from ui.blood_honor import gm_menu
from ui.blood_honor.desk import Desk, toggled
from ui.blood_honor.pages import side
from ui.blood_honor.translation import _
from ui.widgets import Item
from ui.widgets.form import Form

LATEST_ENTRIES, ENTRY_HEIGHT = 2, 17


def draw_pool(form: Form, desk: Desk) -> None:
    state = desk.state
    card = form.card(colour=theme.CARD, margins=(12, 6, 10, 8))
    top = card.row(gap=10)
    top.text(str(state.honour), theme.ACCENT, theme.font(28, serif=True)).setObjectName("honour")
    top.title(_("Honour"), 16, stretch=1)
    top.stepper(
        "set_honour",
        _("Overrule the Honour pool"),
        (0, 9999),
        state.honour,
        lambda n: desk.do(actions.SetHonour(honour=n)),
    )
    entries = card.column(gap=1)
    entries.setFixedHeight(LATEST_ENTRIES * ENTRY_HEIGHT)  # The names below must not move.
    for entry in reversed(state.ledger[-LATEST_ENTRIES:]):
        side.draw_entry(entries, entry)
    entries.space()


def draw(form: Form, desk: Desk) -> None:
    characters = desk.state.characters.values()
    for character in sorted(characters, key=lambda each: (each.dead, not each.player)):
        _draw_character(form, desk, character)
    if not characters:
        form.prose(_("The clan’s samurai will be listed here."))


def _choose(desk: Desk, who: str) -> None:
    if desk.kind:
        desk.change(picked=toggled(desk.picked, who))
    else:
        desk.change(selected=None if desk.selected == who else who)


def _draw_character(form: Form, desk: Desk, character: Character) -> None:
    who = character.id
    is_lit = who in desk.picked if desk.kind else who == desk.selected
    card = form.card(who, theme.ACCENT_WASH if is_lit else theme.CARD, (4, 2, 4, 4)).column(gap=0)
    top = card.row(gap=2)
    shape = "skull" if character.dead else "circle" if character.player else "square-rounded"
    colour = theme.FAINT if character.dead else desk.colour(who)
    top.button(
        Item(
            f"who.{who}",
            character.name,
            partial(_choose, desk, who),
            shape,
            look="flat",
            colour=colour,
        ),
        26,
    )
    top.space()
    giri = (
        f"{lore.name_in(lore.GIRI, character.giri)} {character.giri_rank}" if character.giri else ""
    )
    top.text(" · ".join(filter(None, (character.house, giri))), theme.DIM, theme.font(theme.SMALL))
    menu = partial(gm_menu.for_character, desk, who)
    top.button(
        Item(
            f"menu.{who}",
            icon="dots-vertical",
            tip=_("What happens to {name}", name=character.name),
            look="flat",
            menu=menu,
        ),
        26,
    )
    if not character.dead:
        card.chips(_marks(desk, character))


def _marks(desk: Desk, character: Character) -> list[Item]:
    who, show = character.id, partial(desk.change, selected=character.id)
    marks = [(lore.injury_name(i.rank), str(i.rank), theme.HARM_TEXT) for i in character.injuries]
    tags = (rule_words(pools.daimyo_tag(desk.state, character)), *character.tags)
    marks += [(tag, "", theme.DIM) for tag in tags if tag]
    for is_so, text in ((character.on_guard, _("On guard")), (character.surprised, _("Surprised"))):
        if is_so:
            marks.append((text, "", theme.ACCENT))
    if character.troop:
        troop = _("Guards") if character.troop == "guards" else _("Ashigaru")
        marks.append((troop, f"{character.troop_rank}/{character.giri_rank}", ""))
    marks += [
        (lore.name_in(lore.USES, use), f"{character.uses_left(use)}/{most}", "")
        for use, most in character.allowances.items()
    ]
    return [
        Item(f"mark.{who}.{n}", text, show, look="chip", detail=detail, colour=colour)
        for n, (text, detail, colour) in enumerate(marks)
    ]


def _add_other(desk: Desk) -> None:
    name = _("Stranger")
    who = fresh_id(name, desk.state.characters)
    stranger = Character(id=who, name=name, virtues=dict.fromkeys(lore.VIRTUES, 2))
    if desk.do(actions.AddCharacter(character=stranger)):
        desk.change(selected=who, focus="sheet.name")


def recruit(desk: Desk) -> None:
    """A draft that was left is taken up again."""
    if desk.state.clan is None:
        desk.open("new_clan", step=None)
    else:
        is_new = desk.state.drafts.samurai is None
        desk.open("new_samurai", step=None, focus="samurai.name" if is_new else None)


def adding_items(desk: Desk) -> list[Item]:
    return [
        Item(
            "add_samurai",
            _("Samurai"),
            partial(recruit, desk),
            "plus",
            ("Ctrl+L",),
            tip=_("Make a samurai of the clan"),
            look="outline",
            colour=theme.SIDES[0],
        ),
        Item(
            "add_other",
            _("Other"),
            partial(_add_other, desk),
            "plus",
            ("Ctrl+F",),
            tip=_("Add one of the GM’s characters"),
            look="outline",
            colour=theme.SIDES[1],
        ),
    ]
