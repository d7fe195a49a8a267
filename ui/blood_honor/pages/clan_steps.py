"""BH-23 to BH-27: the clan, a page at a time."""

from collections.abc import Callable
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan import creation
from rules.blood_honor.clan.sheet import Clan, Holding
from rules.blood_honor.content import help, library, lore
from ui.blood_honor import roster
from ui.blood_honor.desk import Desk, loose_dice, lore_chips, toggled, without
from ui.blood_honor.pages.steps import Step, draw_fields, draw_list, draw_steps
from ui.blood_honor.translation import N_, _
from ui.widgets import Item
from ui.widgets.fields import lines_of
from ui.widgets.form import Form


def _keep(desk: Desk, clan: Clan) -> None:
    if clan != desk.clan:
        desk.do(actions.DraftClan().but(clan=clan))


def _setter(desk: Desk, name: str) -> Callable[[object], None]:
    return lambda value: _keep(desk, desk.clan.but(**{name: value}))


def _draw_daimyo(card: Form, desk: Desk) -> None:
    card.prose(
        _("What is the lord like? His gift helps all his samurai, and his tag falls on them too.")
    )
    draw_list(
        card, "daimyo", lore.DAIMYOS, lore.DAIMYOS, [desk.clan.daimyo], _setter(desk, "daimyo")
    )
    prompts = {"daimyo_name": _("The Daimyo’s name")}
    draw_fields(card, desk, "clan", prompts, desk.clan, partial(_setter, desk))


def _draw_virtue(card: Form, desk: Desk) -> None:
    card.prose(_("The clan reveres one Virtue. Its samurai gain +1 in it."))
    draw_list(
        card, "virtue", lore.VIRTUES, lore.VIRTUES, [desk.clan.virtue], _setter(desk, "virtue")
    )


def _draw_holdings(card: Form, desk: Desk) -> None:
    held, change = desk.clan.holdings, _setter(desk, "holdings")
    card.prose(_("Each player picks one holding, at rank 1. Two may pick the same."))
    card.chips(
        lore_chips("holding", lore.HOLDINGS, (), lambda kind: change((*held, Holding(kind=kind))))
    )
    card.caption(_("In the province"))
    card.chips(
        [
            Item(
                f"held.{n}",
                lore.name_in(lore.HOLDINGS, each.kind),
                partial(change, without(held, n)),
                "close",
                on=True,
                look="chip",
                tip=_("Remove"),
            )
            for n, each in enumerate(held)
        ]
    )


def _draw_aspects(card: Form, desk: Desk) -> None:
    chosen, change = desk.clan.aspects, _setter(desk, "aspects")
    card.prose(_("Every clan has the first Aspect. Choose three more."))
    draw_list(
        card,
        "aspect",
        lore.ASPECTS,
        lore.ASPECTS,
        chosen,
        lambda key: key == lore.FIRST_ASPECT or change(toggled(chosen, key)),
    )


def _draw_name(card: Form, desk: Desk) -> None:
    card.prose(lore.about(help.HELP, "BH-27"))
    prompts = {
        "name": _("The clan’s name"),
        "meaning": _("What the name means"),
        "meibutsu": _("Meibutsu: what the province makes best"),
        "colours": _("Colours"),
        "crest": _("Crest (mon)"),
    }
    draw_fields(card, desk, "clan", prompts, desk.clan, partial(_setter, desk), "clan.truths")
    change = _setter(desk, "truths")
    card.lines(
        "clan.truths",
        _("Truths, one a line"),
        "\n".join(desk.clan.truths),
        lambda text: change(tuple(lines_of(text))),
        4,
    )


STEPS = (
    Step(N_("Daimyo"), ("daimyo",), _draw_daimyo),
    Step(N_("Virtue"), ("virtue",), _draw_virtue),
    Step(N_("Holdings"), (), _draw_holdings),
    Step(N_("Aspects"), ("aspects",), _draw_aspects),
    Step(N_("Name and truths"), ("name",), _draw_name),
)


def _finish(desk: Desk) -> None:
    # A season may have ended since the draft was begun.
    mood = desk.state.clan.mood if desk.state.clan else None
    if desk.do(actions.SetClan(clan=desk.clan.but(mood=mood))):
        if desk.state.characters:
            desk.open("clan")
        else:
            roster.recruit(desk)


def draw(form: Form, desk: Desk) -> None:
    def roll() -> None:
        _keep(desk, library.keeping_words(desk.clan, library.random_clan(loose_dice())))

    text = _("Keep the changes") if desk.state.clan else _("Found the clan")
    title = _("Clan {name}", name=desk.clan.name) if desk.clan.name else _("A new clan")
    finish = Item("finish", text, partial(_finish, desk), "check")
    discard = actions.DraftClan() if desk.state.drafts.clan else None
    draw_steps(
        form,
        desk,
        title,
        STEPS,
        creation.clan_mistakes(desk.clan),
        roll,
        finish,
        discard,
        has_choices=library.has_choices(desk.clan),
    )
