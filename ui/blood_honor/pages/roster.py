"""The left column: the Honour pool, and everyone's injuries, tags and uses."""

from collections.abc import Iterator
from functools import partial

from bosque.words.text import fresh_id
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts.declaring import Picking
from rules.blood_honor.prompts.incidents import incidents
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _ as rule_words
from ui import theme
from ui.blood_honor.navigation import Making, Navigation
from ui.blood_honor.pages import side
from ui.blood_honor.session import ClanSession
from ui.blood_honor.translation import _
from ui.widgets import SEPARATOR, Item
from ui.widgets.form import Form

LATEST_ENTRIES, ENTRY_HEIGHT = 2, 17


def draw_pool(form: Form, game: ClanSession) -> None:
    state, overrule = game.state, game.setter(actions.SetHonour(honour=0), "honour")
    card = form.card(colour=theme.CARD, margins=(12, 6, 10, 8))
    top = card.row(gap=10)
    top.text(str(state.honour), theme.ACCENT, theme.font(28, serif=True)).setObjectName("honour")
    top.title(_("Honour"), 16, stretch=1)
    top.stepper("set_honour", _("Overrule the Honour pool"), (0, 9999), state.honour, overrule)
    entries = card.column(gap=1)
    entries.setFixedHeight(theme.px(LATEST_ENTRIES * ENTRY_HEIGHT))  # The names must not move.
    for entry in reversed(state.ledger[-LATEST_ENTRIES:]):
        side.draw_entry(entries, entry)
    entries.space()


def draw(form: Form, game: ClanSession, navigation: Navigation) -> None:
    characters = game.state.characters.values()
    for character in sorted(characters, key=lambda each: (each.dead, not each.player)):
        _draw_character(form, game, navigation, character)
    if not characters:
        form.prose(_("The clan’s samurai will be listed here."))


def _draw_character(
    form: Form, game: ClanSession, navigation: Navigation, character: Character
) -> None:
    who, name, page = character.id, character.name, navigation.page
    if isinstance(page, Picking):
        is_lit, pick = who in page.who, partial(navigation.show, page.toggling(who))
    else:
        is_lit = who == navigation.selected
        pick = partial(navigation.select, None if is_lit else who)
    card = form.card(who, theme.ACCENT_WASH if is_lit else theme.CARD, (4, 2, 4, 4)).column(gap=0)
    card.setAccessibleName(name)
    top = card.row(gap=2)
    shape = "skull" if character.dead else "circle" if character.player else "square-rounded"
    ink = theme.FAINT if character.dead else game.colour(who)
    top.button(Item(f"who.{who}", name, pick, shape, on=is_lit, look="flat", colour=ink), 26)
    top.space()
    giri = character.giri and f"{lore.name_in(lore.GIRI, character.giri)} {character.giri_rank}"
    top.text(" · ".join(filter(None, (character.house, giri))), theme.DIM, theme.font(theme.SMALL))
    text, menu = _("What happens to {name}", name=name), partial(_menu, game, navigation, who)
    top.button(Item(f"menu.{who}", text, icon="dots-vertical", menu=menu).as_icon(), 26)
    chip = partial(Item, run=partial(navigation.select, who), look="chip")
    marks = () if character.dead else enumerate(_marks(game.state, character))
    card.chips([chip(f"mark.{who}.{n}", text, detail=d, colour=c) for n, (text, d, c) in marks])


def _menu(game: ClanSession, navigation: Navigation, who: str) -> list[Item]:
    remove = partial(game.do, actions.RemoveCharacter(who=who))
    return [
        *game.items(incidents(game.state, game.state.character(who))),
        SEPARATOR,
        Item(
            "sheet",
            _("Open the sheet"),
            partial(navigation.select, who),
            "card-account-details-outline",
        ),
        Item("remove", _("Remove"), remove, "delete-outline"),
    ]


def _marks(state: State, character: Character) -> Iterator[tuple[str, str, str]]:
    """Each one's words, its figure and its colour."""
    for injury in character.injuries:
        yield lore.injury_name(injury.rank), str(injury.rank), theme.HARM_TEXT
    for tag in filter(None, (rule_words(pools.daimyo_tag(state, character)), *character.tags)):
        yield tag, "", theme.DIM
    if character.on_guard:
        yield _("On guard"), "", theme.ACCENT
    if character.surprised:
        yield _("Surprised"), "", theme.ACCENT
    if character.troop:
        troop = _("Guards") if character.troop == "guards" else _("Ashigaru")
        yield troop, f"{character.troop_rank}/{character.giri_rank}", ""
    for use, most in character.allowances.items():
        yield lore.name_in(lore.USES, use), f"{character.uses_left(use)}/{most}", ""


def _add_other(game: ClanSession, navigation: Navigation) -> None:
    name = _("Stranger")
    who = fresh_id(name, game.state.persons)
    stranger = Character(id=who, name=name, virtues=dict.fromkeys(lore.VIRTUES, 2))
    if game.do(actions.AddCharacter(character=stranger)):
        navigation.select(who)
        navigation.go_to("sheet.name")


def recruit(game: ClanSession, navigation: Navigation) -> None:
    """A draft that was left is taken up again."""
    navigation.show(Making("samurai" if game.state.clan else "clan"))
    if game.state.clan and not game.state.drafts.samurai:
        navigation.go_to("samurai.name")


def adding_items(game: ClanSession, navigation: Navigation) -> list[Item]:
    plus, (ours, theirs) = partial(Item, icon="plus", look="outline"), theme.SIDES[:2]
    samurai, other = partial(recruit, game, navigation), partial(_add_other, game, navigation)
    make, add = _("Make a samurai of the clan"), _("Add one of the GM’s characters")
    return [
        plus("add_samurai", _("Samurai"), samurai, keys=("Ctrl+L",), tip=make, colour=ours),
        plus("add_other", _("Other"), other, keys=("Ctrl+F",), tip=add, colour=theirs),
    ]
