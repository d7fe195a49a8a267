"""The table between risks, and the picking of who rolls next."""

from dataclasses import replace
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import Character, Clan, Recruit
from rules.blood_honor.content import lore
from rules.blood_honor.risk import odds, pools, staking
from rules.blood_honor.state import MOST_DICE, TROOPS, State
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor import roster
from ui.blood_honor.cards import fight, outcome, stakes
from ui.blood_honor.desk import Desk, PageName, lore_chips, number_key, primary, toggled
from ui.blood_honor.pages import sheet, time
from ui.blood_honor.translation import N_, _
from ui.widgets import Item
from ui.widgets.form import Form

STARTS = (
    ("simple", N_("Risk"), "dice-multiple", "R"),
    ("contested", N_("Contest"), "scale-balance", "C"),
    ("cooperative", N_("Together"), "account-multiple", "J"),
    ("strike", N_("Strike"), "sword", "A"),
    ("duel", N_("Duel"), "sword-cross", "D"),
    ("mass_murder", N_("Mass murder"), "skull", "M"),
)


def draw(form: Form, desk: Desk) -> None:
    state = desk.state
    risk = state.risk
    is_free = not state.blows and (risk is None or risk.stage in ("opening", "spending", "done"))
    if not is_free or state.mass_murder:
        desk.kind = None
    if desk.kind:
        _draw_picking(form.card("picking"), desk, desk.kind)
        return
    if state.blows:
        fight.draw_blow(form.card("blow", theme.PANEL), desk)
    has_queue = bool(state.mass_murder and state.mass_murder.opening)
    queue = form.card("queue") if has_queue and risk and outcome.is_crowded(risk) else None
    if risk and risk.stage == "staking":
        stakes.draw(form.column("staking", gap=8), desk, risk)
    elif risk:
        outcome.draw(form.column("outcome", gap=8), desk, risk)
    if has_queue:
        fight.draw_queue(queue or form.card("queue"), desk, is_free)
    elif is_free and (risk is None or risk.stage == "done"):
        desk.moves += _starts(desk)
        if risk is None:
            _draw_between_risks(form.column("between", gap=8), desk)
    elif is_free and risk and risk.kind == "strike":
        desk.moves.append(_starts(desk)[-1])


def fighters(state: State) -> list[str]:
    return [*state.characters, *(c.id + TROOPS for c in state.characters.values() if c.troop)]


def _start(desk: Desk, kind: str) -> None:
    state = desk.state
    joins = kind == "mass_murder" and state.risk and state.risk.kind == "strike"
    known = state.risk.ids if joins and state.risk else (desk.selected,)
    picked = tuple(who for who in known if who and not staking.why_not_in(state, kind, who))
    desk.change(kind=kind, picked=picked, selected=None, choices={})


def _starts(desk: Desk) -> list[Item]:
    return [
        Item(
            f"start.{kind}",
            _(text),
            partial(_start, desk, kind),
            icon,
            (key,),
            tip=lore.about(lore.KINDS, kind),
            enabled=bool(desk.state.characters),
        )
        for kind, text, icon, key in STARTS
    ]


def _draw_picking(card: Form, desk: Desk, kind: str) -> None:
    state = desk.state
    fewest, most = staking.headcount(kind, state.risk)
    able = [who for who in fighters(state) if not staking.why_not_in(state, kind, who)]
    desk.picked = tuple(who for who in desk.picked if who in able)[-most:]
    card.title(lore.name_in(lore.KINDS, kind))
    card.prose(lore.about(lore.KINDS, kind))
    card.caption(_("Who rolls"))
    picks = [
        Item(
            f"pick.{who}",
            desk.name(who),
            partial(desk.change, picked=toggled(desk.picked, who)),
            keys=number_key(n),
            on=who in desk.picked,
        )
        for n, who in enumerate(able, 1)
    ]
    card.chips(picks)
    desk.hint = _("Click the names, or press their numbers.")
    if kind in ("strike", "duel"):
        one, other, *_rest = [*map(desk.name, desk.picked), "…", "…"]
        words = (
            _("{one} strikes at {other}.", one=one, other=other)
            if kind == "strike"
            else _("{one} challenges {other}.", one=one, other=other)
        )
        card.text(words, theme.ACCENT)
    if not pools.fixed_virtue(kind):
        card.caption(_("Virtue"))
        card.chips(
            lore_chips(
                "virtue", lore.VIRTUES, [desk.choices.get("virtue")], desk.choosing("virtue")
            )
        )
        desk.keys.append(
            Item("next_virtue", _("Next Virtue"), partial(_next_virtue, desk), keys=("V",))
        )
        desk.hint = _("Click the names, or press their numbers. V goes through the Virtues.")
    card.caption(_("What is at stake"))
    about = desk.text_field(card, "about", _("Optional"), "declare", partial(_declare, desk))
    about.setAccessibleName(_("What is at stake"))
    card.prose(_("Roll only if the story turns on it, or it touches another character."))
    desk.keys += [replace(pick, text=_("Who rolls: {name}", name=pick.text)) for pick in picks]
    desk.keys.append(desk.jump("about", _("Type what is at stake"), "N"))
    desk.moves += [
        Item("cancel", _("Cancel"), partial(desk.change, kind=None), "close", ("Esc",)),
        primary("begin", _("Gather dice"), partial(_declare, desk), len(desk.picked) >= fewest),
    ]


def _next_virtue(desk: Desk) -> None:
    order = [None, *lore.VIRTUES]
    desk.choose("virtue", order[order.index(desk.choices.get("virtue")) % len(lore.VIRTUES) + 1])


def _declare(desk: Desk) -> None:
    if desk.picked:
        fields = {"kind": desk.kind, "who": desk.picked, "virtue": desk.choices.get("virtue")}
        desk.do(actions.Declare.model_validate(fields | {"about": desk.text("declare")}))


def _draw_between_risks(form: Form, desk: Desk) -> None:
    state = desk.state
    desk.hint = _("Start a risk, or open a name’s menu for compels, shame and blows.")
    banner = form.card("banner")
    if state.clan is None:
        banner.title(_("There is no clan yet"))
        banner.prose(
            _(
                "A few short pages make the clan, and a few more each samurai. Any of them can be"
                " rolled for you."
            )
        )
        desk.hint = _("Make the clan first. A quick risk needs none.")
        desk.moves = [primary("make_clan", _("Make the clan"), partial(roster.recruit, desk))]
    else:
        top = banner.row(gap=12)
        top.title(_("Clan {name}", name=state.clan.name))
        top.text(state.clan.meaning, theme.DIM, stretch=1)
        banner.prose(lore.about(lore.DAIMYOS, state.clan.temper or ""))
        banner.chips(time.menu(desk))
        if not state.characters:
            desk.moves = [
                primary("first_samurai", _("Make a samurai"), partial(roster.recruit, desk))
            ]
    banner.chips(_unfinished(desk))
    _draw_quick_risk(form.card("quick"), desk)
    pair = form.row(gap=8)
    scene = pair.card("scene", stretch=1)
    scene.title(_("Tags of the scene"), 16)
    sheet.draw_tags(scene, "scene.tag", state.tags, lambda tags: desk.set_table(tags=tags))
    if state.study:
        dice = sentences.dice_words(state.study.dice)
        scene.prose(
            _(
                "{name} has studied the ground: {dice} to share.",
                name=desk.name(state.study.by),
                dice=dice,
            ),
            theme.ACCENT,
        )
    scene.space()
    detail = pair.card("detail", stretch=1)
    detail.title(_("A detail, for 1 Honour"), 16)
    detail.prose(_("It adds to what is true, and never denies it."))
    field = desk.entry_field(
        detail, "detail", _("Type it and press Enter"), "detail", partial(_buy_detail, desk)
    )
    field.setAccessibleName(_("A detail, for 1 Honour"))
    desk.keys.append(desk.jump("detail", _("A detail, for 1 Honour")))
    detail.space()
    if living := [character for character in state.characters.values() if not character.dead]:
        _draw_virtues(form.card("virtues"), desk, living)


def _unfinished(desk: Desk) -> list[Item]:
    drafts = desk.state.drafts
    pages: list[tuple[PageName, Clan | Recruit | None, str]] = [
        ("new_clan", drafts.clan, _("A new clan")),
        ("new_samurai", drafts.samurai if desk.state.clan else None, _("A new samurai")),
    ]
    return [
        Item(
            f"resume.{page}",
            _("Unfinished: {name}", name=draft.name or unnamed),
            partial(desk.open, page, step=None),
            "pencil",
            on=True,
        )
        for page, draft, unnamed in pages
        if draft
    ]


def _draw_virtues(card: Form, desk: Desk, characters: list[Character]) -> None:
    """Everyone's Virtues at a glance. A dash is the Weakness."""
    heads = [*(lore.name_in(lore.VIRTUES, virtue) for virtue in lore.VIRTUES), _("Glory")]
    lines = [(_("Virtues"), theme.DIM, heads)]
    for each in characters:
        ranks = [str(each.virtue(virtue) or "–") for virtue in lore.VIRTUES]
        lines.append((each.name, desk.colour(each.id), [*ranks, str(each.glory_rank)]))
    for n, (name, ink, cells) in enumerate(lines):
        line, face = card.row(gap=0), theme.font(theme.BODY if n else 12)
        line.text(name, ink, face, stretch=1)
        for cell in cells:
            label = line.text(cell, theme.TEXT if n else theme.DIM, face)
            label.setFixedWidth(68)
            label.setAlignment(theme.CENTRE)


def _buy_detail(desk: Desk) -> None:
    desk.do(actions.BuyDetail(text=desk.text("detail")))


def _quick_risk(desk: Desk) -> actions.QuickRisk:
    pool = desk.choices.get("quick.pool", 5)
    return actions.QuickRisk(pool=pool, wagers=min(pool, desk.choices.get("quick.wagers", 0)))


def _roll_quickly(desk: Desk) -> None:
    risk = _quick_risk(desk)
    typed = desk.choices.get("quick.dice", "")
    if stakes.roll_typed(desk, risk, typed, risk.pool - risk.wagers):
        desk.choose("quick.dice", "")
    elif typed:
        desk.change(focus="quick.dice")


def _draw_quick_risk(card: Form, desk: Desk) -> None:
    risk, last = _quick_risk(desk), desk.state.last_risk
    top = card.row()
    top.title(_("Quick risk"), 16, stretch=1)
    if last:
        told = _(
            "Last risk: {total}, with {wagers}",
            total=last.total,
            wagers=sentences.wager_words(last.wagers),
        )
        top.text(told, theme.ACCENT if last.success else theme.HARM_TEXT)
    line = card.row(gap=8)
    for id, name, value in (
        ("quick.pool", _("Pool"), risk.pool),
        ("quick.wagers", _("Wagers"), risk.wagers),
    ):
        line.text(name, theme.DIM)
        line.stepper(id, name, (0, MOST_DICE), value, desk.choosing(id))
    line.text(stakes.chance_words(odds.chance(risk.pool - risk.wagers)), theme.ACCENT, stretch=1)
    roll = partial(_roll_quickly, desk)
    line.field(
        "quick.dice",
        _("Real dice"),
        desk.choices.get("quick.dice", ""),
        desk.choosing("quick.dice"),
        roll,
        keeps_focus=True,
    ).setFixedWidth(110)
    item = Item("quick.roll", _("Roll"), roll, "dice-multiple", ("Q",))
    line.button(item)
    desk.keys += [
        replace(item, text=_("Roll the quick risk")),
        desk.jump("quick.pool", _("Set the quick risk’s dice")),
        desk.jump("scene.tag", _("Add a tag to the scene")),
    ]
