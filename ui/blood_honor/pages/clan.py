"""The clan as it stands, the other clans, and the counters for what the rules leave open."""

from collections.abc import Iterator, Mapping
from functools import partial

from rules.blood_honor.actions import SetClan, SetTable
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Clan, House
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor.navigation import Making
from ui.blood_honor.pages import notes
from ui.blood_honor.pages.sheet import names_of, removing
from ui.blood_honor.session import ClanSession
from ui.blood_honor.stage import Stage, primary
from ui.blood_honor.translation import _
from ui.widgets import Item, choice
from ui.widgets.form import Form


class ClanPage(Stage):
    def draw(self, form: Form) -> None:
        clan = self.game.state.clan or Clan()
        card = form.card("clan")
        _draw_clan(card, self.pair(card), clan)
        for draws in ((_draw_province, _draw_counters), (_draw_houses, _draw_date)):
            pair = self.pair(form)
            for draw in draws:
                draw(card := pair.card(stretch=1), self.game)
                card.space()
        self.bar.hint = _("What you change here is a ruling. All but the notes can be undone.")
        change = partial(self.navigation.show, Making("clan", 0))
        self.bar.moves += [
            Item("edit_clan", _("Change the clan"), change, "pencil"),
            primary(Item("to_play", _("Play"), self.navigation.to_table)),
        ]


def _draw_clan(card: Form, top: Form, clan: Clan) -> None:
    revered = lore.name_in(lore.VIRTUES, clan.virtue or "")
    top.title(_("Clan {name}", name=clan.name))
    top.text(clan.meaning, theme.DIM, stretch=1)
    top.text(_("Reveres {virtue}", virtue=revered), theme.ACCENT)
    tempers = " → ".join(lore.name_in(lore.DAIMYOS, key) for key in (clan.daimyo, clan.mood) if key)
    lord, gift = clan.daimyo_name or _("Daimyo"), lore.about(lore.DAIMYOS, clan.temper or "")
    card.prose(f"{lord} ({tempers}). {gift}", theme.TEXT, theme.BODY)
    card.prose(" · ".join(filter(None, (clan.meibutsu, clan.colours, clan.crest))))
    for aspect in clan.aspects:
        card.prose(f"{lore.name_in(lore.ASPECTS, aspect)}. {lore.about(lore.ASPECTS, aspect)}")
    for truth in clan.truths:
        card.prose(sentences.quoted(truth), theme.ACCENT)


def _draw_province(card: Form, game: ClanSession) -> None:
    clan = game.state.clan or Clan()
    set_ = partial(game.setter, SetClan(clan=clan), "clan")
    card.title(_("Holdings"), 16)
    for n, holding in enumerate(clan.holdings):
        name = lore.name_in(lore.HOLDINGS, holding.kind)
        card.number(f"holding.{n}", name, (1, 10), holding.rank, set_("holdings", n, "rank"))
    if clan.garrison:
        card.prose(_("Ranks of ashigaru in the garrison: {n}", n=clan.garrison))
    name = _("The Daimyo’s rank")
    card.number("daimyo_rank", name, (1, 10), clan.daimyo_rank, set_("daimyo_rank"))


def _lines(
    card: Form, game: ClanSession, kind: str, listed: Mapping[str, object], prompt: str, new: object
) -> Iterator[tuple[int, str, Form]]:
    """A box that adds to one of the game's tables, and a line to fill for each name in it."""
    change = game.setter(SetTable(), f"{kind}s")

    def add(name: str) -> None:
        if name and name not in listed:
            change({**listed, name: new})

    card.field(f"add_{kind}", prompt, "", add, keeps_focus=True)
    for n, name in enumerate(listed):
        line = card.row(name)
        line.text(name, stretch=1)
        yield n, name, line
        rest = {key: value for key, value in listed.items() if key != name}
        line.button(removing(f"drop_{kind}.{n}", name, partial(change, rest)), 22)


def _draw_counters(card: Form, game: ClanSession) -> None:
    counters = game.state.counters
    card.title(_("Counters and notes"), 16)
    for n, name, line in _lines(
        card, game, "counter", counters, _("Add a counter, such as koku"), 0
    ):
        count = game.setter(SetTable(counters=counters), "counters", name)
        line.stepper(f"counter.{n}", name, (0, 9999), counters[name], count)
    notes.draw(card, game, "notes", _("The GM’s notes"))


def _draw_houses(card: Form, game: ClanSession) -> None:
    houses, lords = game.state.houses, names_of(lore.DAIMYOS, _("Daimyo"))
    card.title(_("Other clans and their Honour"), 16)
    for n, name, line in _lines(card, game, "house", houses, _("Add a clan"), House()):
        house, set_ = houses[name], partial(game.setter, SetTable(houses=houses), "houses", name)
        lord, honour = f"{name}: {_('Daimyo')}", f"{name}: {_('Honour')}"
        line.button(choice(f"house_daimyo.{n}", lords, house.daimyo, set_("daimyo"), tip=lord))
        line.stepper(f"house_honour.{n}", honour, (0, 9999), house.honour, set_("honour"))


def _draw_date(card: Form, game: ClanSession) -> None:
    state = game.state
    parts = (
        ("day", _("Day"), state.date.day),
        ("season", _("Season"), state.date.season),
        ("chapter", _("Chapter"), state.date.chapter),
    )
    for field, name, value in parts:
        change = game.setter(SetTable(date=state.date), "date", field)
        card.number(f"date.{field}", name, (1, 9999), value, change)
    change = game.setter(SetTable(), "gear_dice")
    card.number("gear_dice", _("Dice for good gear"), (0, 10), state.gear_dice, change)
