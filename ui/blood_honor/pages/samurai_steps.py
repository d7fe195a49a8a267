"""BH-28 to BH-32: a samurai, a page at a time."""

from collections.abc import Callable
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan import creation
from rules.blood_honor.clan.sheet import Clan, Recruit
from rules.blood_honor.content import library, lore
from ui import theme
from ui.blood_honor.desk import Desk, loose_dice, lore_chips, toggled
from ui.blood_honor.pages.steps import Step, draw_fields, draw_list, draw_steps
from ui.blood_honor.translation import N_, _
from ui.widgets import Item
from ui.widgets.form import Form


def _clan(desk: Desk) -> Clan:
    return desk.state.clan or Clan()


def _keep(desk: Desk, recruit: Recruit) -> None:
    if recruit != desk.recruit:
        desk.do(actions.DraftSamurai().but(samurai=recruit))


def _setter(desk: Desk, name: str) -> Callable[[object], None]:
    return lambda value: _keep(desk, desk.recruit.but(**{name: value}))


def _draw_name(card: Form, desk: Desk) -> None:
    card.prose(_("A name gives a die whenever its meaning fits the risk."))
    prompts = {
        "name": _("Name"),
        "meaning": _("What the name means"),
        "concept": _("Concept"),
        "reputation": _("Known for: the first Reputation"),
    }
    draw_fields(card, desk, "samurai", prompts, desk.recruit, partial(_setter, desk), "age_die")
    prompt = _("A real die for the age points (optional)")
    card.caption(prompt)
    desk.text_field(card, "age_die", "", "add_samurai.die").setAccessibleName(prompt)


def _draw_giri(card: Form, desk: Desk) -> None:
    card.prose(_("The samurai’s duty. It gives 3 dice to any risk that is part of it."))
    draw_list(card, "giri", lore.GIRI, lore.GIRI, [desk.recruit.giri], _setter(desk, "giri"))


def _draw_virtues(card: Form, desk: Desk) -> None:
    recruit, clan = desk.recruit, _clan(desk)
    final, change = creation.final_virtues(recruit, clan), _setter(desk, "virtues")
    revered = lore.name_in(lore.VIRTUES, clan.virtue or "")
    card.prose(
        _(
            "Give out 4, 3, 3, 2, 2 and one Weakness. The clan adds 1 to {virtue}, unless it is "
            "the Weakness.",
            virtue=revered,
        )
    )
    for virtue in lore.VIRTUES:
        line, given = card.row(virtue), recruit.virtues.get(virtue)
        line.text(lore.name_in(lore.VIRTUES, virtue)).setFixedWidth(90)
        for rank in dict.fromkeys(creation.VIRTUE_RANKS):
            pick = partial(change, recruit.virtues | {virtue: rank})
            line.button(
                Item(
                    f"{virtue}.{rank}",
                    f" {rank} " if rank else _("Weakness"),
                    pick,
                    on=given == rank,
                ),
                28,
            )
        bonus = f"→ {final[virtue]}" if given and final[virtue] != given else ""
        line.text(bonus, theme.ACCENT, theme.font(15, bold=True)).setFixedWidth(40)
        line.text(lore.about(lore.VIRTUES, virtue), theme.DIM, theme.font(12), stretch=1)


def _draw_aspects(card: Form, desk: Desk) -> None:
    chosen, change = desk.recruit.aspects, _setter(desk, "aspects")
    card.prose(
        _(
            "Invoking an Aspect gives 3 dice. Obeying its compel earns 1 Honour, and refusing "
            "costs 3."
        )
    )
    draw_list(
        card,
        "aspect",
        lore.ASPECTS,
        _clan(desk).aspects,
        chosen,
        lambda key: change(toggled(chosen, key)),
    )


def _draw_advantage(card: Form, desk: Desk) -> None:
    recruit = desk.recruit
    card.chips(
        lore_chips("advantage", lore.ADVANTAGES, [recruit.advantage], _setter(desk, "advantage"))
    )
    card.prose(lore.about(lore.ADVANTAGES, recruit.advantage or ""), theme.TEXT, theme.BODY)
    if recruit.advantage in ("outsider", "blessed-virtue"):
        card.caption(
            _("Which Virtue rises?")
            if recruit.advantage == "outsider"
            else _("Which Virtue drops?")
        )
        card.chips(
            lore_chips("other", lore.VIRTUES, [recruit.other_virtue], _setter(desk, "other_virtue"))
        )
    elif recruit.advantage == "extra-aspect":
        change, extra = _setter(desk, "extra_aspect"), recruit.extra_aspect or ""
        card.caption(_("The fourth Aspect"))
        card.chips(lore_chips("extra", lore.ASPECTS, [extra], change))
        card.field(
            "samurai.extra",
            _("Or one of your own"),
            "" if extra in lore.ASPECTS else extra,
            lambda text: change(text or None),
        )
    elif recruit.advantage == "blood-oath":
        card.field("samurai.oath", _("The oath"), recruit.oath, _setter(desk, "oath"))
    final = creation.final_virtues(recruit, _clan(desk))
    card.caption(_("Virtues, with every bonus"))
    card.prose(
        " · ".join(f"{lore.name_in(lore.VIRTUES, v)} {rank}" for v, rank in final.items()),
        theme.ACCENT,
        theme.BODY,
    )


STEPS = (
    Step(N_("Name"), ("name", "reputation"), _draw_name),
    Step(N_("Giri"), ("giri",), _draw_giri),
    Step(N_("Virtues"), ("virtues",), _draw_virtues),
    Step(N_("Aspects"), ("aspects",), _draw_aspects),
    Step(N_("Advantage"), ("advantage",), _draw_advantage),
)


def _finish(desk: Desk) -> None:
    if desk.roll(actions.AddSamurai(samurai=desk.recruit), desk.text("add_samurai.die")):
        desk.open("play")


def draw(form: Form, desk: Desk) -> None:
    def roll() -> None:
        taken = [character.name for character in desk.state.characters.values()]
        rolled = library.random_samurai(loose_dice(), _clan(desk), taken)
        _keep(desk, library.keeping_words(desk.recruit, rolled))

    mistakes = creation.samurai_mistakes(desk.recruit, _clan(desk))
    finish = Item("finish", _("Join the clan"), partial(_finish, desk), "check")
    discard = actions.DraftSamurai() if desk.state.drafts.samurai else None
    title = desk.recruit.name or _("A new samurai")
    draw_steps(
        form,
        desk,
        title,
        STEPS,
        mistakes,
        roll,
        finish,
        discard,
        has_choices=library.has_choices(desk.recruit),
    )
