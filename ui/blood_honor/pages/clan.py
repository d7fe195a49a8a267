"""The clan as it stands, the other clans, and the counters for what the rules leave open."""

from functools import partial
from typing import TypeVar

from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import Clan, House
from rules.blood_honor.content import lore
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor.desk import Desk, names_of, primary
from ui.blood_honor.translation import _
from ui.widgets import Item, choice
from ui.widgets.form import Form

T = TypeVar("T")


def draw(form: Form, desk: Desk) -> None:
    clan = desk.state.clan or Clan()
    _draw_clan(form.card("clan"), desk, clan)
    pair = form.row(gap=8)
    _draw_province(pair.card("province", stretch=1), desk, clan)
    _draw_counters(pair.card("counters", stretch=1), desk)
    pair = form.row(gap=8)
    _draw_houses(pair.card("houses", stretch=1), desk)
    _draw_date(pair.card("date", stretch=1), desk)
    desk.hint = _("What you change here is a ruling, and can be undone.")
    desk.moves += [
        Item("edit_clan", _("Change the clan"), partial(desk.open, "new_clan"), "pencil"),
        primary("to_play", _("Play"), partial(desk.open, "play")),
    ]


def _draw_clan(card: Form, desk: Desk, clan: Clan) -> None:
    top = card.row(gap=12)
    top.title(_("Clan {name}", name=clan.name))
    top.text(clan.meaning, theme.DIM, stretch=1)
    top.text(
        _("Reveres {virtue}", virtue=lore.name_in(lore.VIRTUES, clan.virtue or "")), theme.ACCENT
    )
    tempers = " → ".join(
        lore.name_in(lore.DAIMYOS, each) for each in (clan.daimyo, clan.mood) if each
    )
    lord = clan.daimyo_name or _("Daimyo")
    card.prose(
        f"{lord} ({tempers}). {lore.about(lore.DAIMYOS, clan.temper or '')}", theme.TEXT, theme.BODY
    )
    card.prose(" · ".join(filter(None, (clan.meibutsu, clan.colours, clan.crest))))
    for aspect in clan.aspects:
        card.prose(f"{lore.name_in(lore.ASPECTS, aspect)}. {lore.about(lore.ASPECTS, aspect)}")
    for truth in clan.truths:
        card.prose(sentences.quoted(truth), theme.ACCENT)


def _draw_province(card: Form, desk: Desk, clan: Clan) -> None:
    def change(**fields: object) -> None:
        desk.do(actions.SetClan(clan=clan.but(**fields)))

    def rank(place: int, to: int) -> None:
        change(
            holdings=tuple(h.but(rank=to) if n == place else h for n, h in enumerate(clan.holdings))
        )

    card.title(_("Holdings"), 16)
    for n, holding in enumerate(clan.holdings):
        card.number(
            f"holding.{n}",
            lore.name_in(lore.HOLDINGS, holding.kind),
            (1, 10),
            holding.rank,
            partial(rank, n),
        )
    if clan.garrison:
        card.prose(_("Ranks of ashigaru in the garrison: {n}", n=clan.garrison))
    card.number(
        "daimyo_rank",
        _("The Daimyo’s rank"),
        (1, 10),
        clan.daimyo_rank,
        lambda n: change(daimyo_rank=n),
    )
    card.space()


def _remove(id: str, desk: Desk, field: str, listed: dict[str, T], name: str) -> Item:
    rest = {key: value for key, value in listed.items() if key != name}
    return Item(id, _("Remove"), partial(desk.set_table, **{field: rest}), "close").as_icon()


def _draw_counters(card: Form, desk: Desk) -> None:
    counters = desk.state.counters

    def count(name: str, value: int) -> None:
        desk.set_table(counters=counters | {name: value})

    card.title(_("Counters and notes"), 16)
    card.field(
        "add_counter",
        _("Add a counter, such as koku"),
        "",
        lambda name: name and desk.set_table(counters=counters | {name: counters.get(name, 0)}),
        keeps_focus=True,
    )
    for n, (name, value) in enumerate(counters.items()):
        line = card.row(name)
        line.text(name, stretch=1)
        line.stepper(f"counter.{n}", name, (0, 9999), value, partial(count, name))
        line.button(_remove(f"drop_counter.{n}", desk, "counters", counters, name), 22)
    card.lines(
        "notes", _("The GM’s notes"), desk.state.notes, lambda text: desk.set_table(notes=text)
    )
    card.space()


def _draw_houses(card: Form, desk: Desk) -> None:
    houses = desk.state.houses

    def change(name: str, field: str, value: object) -> None:
        desk.set_table(houses=houses | {name: houses[name].but(**{field: value})})

    card.title(_("Other clans and their Honour"), 16)
    card.field(
        "add_house",
        _("Add a clan"),
        "",
        lambda name: name and desk.set_table(houses=houses | {name: houses.get(name, House())}),
        keeps_focus=True,
    )
    for n, (name, house) in enumerate(houses.items()):
        line = card.row(name)
        line.text(name, stretch=1)
        line.button(
            choice(
                f"house_daimyo.{n}",
                names_of(lore.DAIMYOS, _("Daimyo")),
                house.daimyo,
                partial(change, name, "daimyo"),
            )
        )
        line.stepper(
            f"house_honour.{n}",
            _("Honour"),
            (0, 9999),
            house.honour,
            partial(change, name, "honour"),
        )
        line.button(_remove(f"drop_house.{n}", desk, "houses", houses, name), 22)
    card.space()


def _draw_date(card: Form, desk: Desk) -> None:
    date = desk.state.date

    def change(field: str, value: int) -> None:
        desk.set_table(date=date.but(**{field: value}))

    for field, name in (("day", _("Day")), ("season", _("Season")), ("chapter", _("Chapter"))):
        card.number(f"date.{field}", name, (1, 9999), getattr(date, field), partial(change, field))
    card.number(
        "gear_dice",
        _("Dice for good gear"),
        (0, 10),
        desk.state.gear_dice,
        lambda n: desk.set_table(gear_dice=n),
    )
    card.space()
