"""A risk after its reveal: the rolls, the Honour that they earn, and the spending of wagers."""

from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan import glory
from rules.blood_honor.content import lore
from rules.blood_honor.risk import pools, reveal, spending
from rules.blood_honor.state import MOST_DICE, Entrant, Risk, is_troop
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor import gm_menu, wording
from ui.blood_honor.cards import fight, stakes
from ui.blood_honor.cards.faces import Faces
from ui.blood_honor.desk import Desk, guarded, lore_chips, primary, toggled
from ui.blood_honor.translation import _
from ui.widgets import Item
from ui.widgets.form import Form


def is_crowded(risk: Risk) -> bool:
    """Then the rolls fill the page, so what comes next goes above them."""
    return len(risk.entrants) > 4


def draw(form: Form, desk: Desk, risk: Risk) -> None:
    stakes.draw_heading(form, desk, risk)
    is_asking = not (desk.state.blows or spending.buy_attacks(desk.state, risk))
    if is_asking and is_crowded(risk):
        _draw_next(form.card("next"), desk, risk)
    for card, entrant in stakes.cards_for(form, risk):
        _draw_roll(card, desk, risk, entrant)
    if earner := next((who for who in risk.ids if _earns_honour(desk, who)), None):
        first = f"earn.{earner}.{next(iter(lore.CONDITIONS))}"
        desk.keys.append(desk.jump(first, _("Tick the Honour earned"), "O"))
    if is_asking and not is_crowded(risk):
        _draw_next(form.card("next"), desk, risk)


def _draw_next(card: Form, desk: Desk, risk: Risk) -> None:
    stages = {
        "tie": _draw_tie,
        "outcome": fight.draw_outcome,
        "draw": fight.draw_draw,
        "naming": fight.draw_naming,
        "opening": _draw_opening,
        "spending": _draw_spending,
        "done": _draw_done,
    }
    stages[risk.stage](card, desk, risk)
    if risk.stage in ("opening", "spending") and not desk.state.mass_murder:
        tip = _("Any wagers left are lost")
        end = desk.item(
            "end_risk", _("End the risk"), actions.EndRisk(), icon="flag-checkered", tip=tip
        )
        desk.moves.append(guarded(end, "E", loses_work=True))
    if risk.stage == "spending":
        fight.offer_raise(desk)


def _earns_honour(desk: Desk, who: str) -> bool:
    return not is_troop(who) and desk.state.honour_of(desk.state.character(who)) is not None


def _ink(risk: Risk, entrant: Entrant) -> str:
    if not entrant.succeeded:
        return theme.HARM_TEXT
    return theme.ACCENT if reveal.has_privilege(risk, entrant) else theme.DIM


def _draw_roll(card: Form, desk: Desk, risk: Risk, entrant: Entrant) -> None:
    who, verdict, ink = entrant.who, wording.verdict(risk, entrant), _ink(risk, entrant)
    top = card.row("name")
    top.text(desk.name(who), desk.colour(who), theme.font(15, bold=True), stretch=1)
    top.text(verdict, ink, theme.font(12, bold=True)).setObjectName(f"verdict.{who}")
    dice = card.row("dice")
    dice.place("faces", Faces, stretch=1).present(entrant.faces, entrant.wagers or 0)
    dice.text(str(entrant.total), ink, theme.font(24, serif=True)).setObjectName(f"total.{who}")
    line = card.row("kept")
    staked = wording.stake(entrant, pools.free_wagers(desk.state, entrant))
    line.text(_("Wagered {n}. Holds", n=staked), theme.DIM, theme.font(12), stretch=1)
    line.stepper(
        f"kept.{who}",
        _("Overrule the wagers held"),
        (0, MOST_DICE),
        entrant.kept,
        lambda n: desk.do(actions.SetWagers(who=who, kept=n)),
    )
    if entrant.target:
        card.text(_("Target: {name}", name=desk.name(entrant.target)), theme.DIM, theme.font(12))
    if _earns_honour(desk, who):
        card.caption(_("Honour earned, 1 each"))

        def tick(condition: str) -> None:
            desk.do(actions.EarnHonour(who=who, conditions=toggled(entrant.conditions, condition)))

        card.chips(lore_chips(f"earn.{who}", lore.CONDITIONS, entrant.conditions, tick))
    card.chips(_rulings(desk, risk, entrant))
    card.space()


def _rulings(desk: Desk, risk: Risk, entrant: Entrant) -> list[Item]:
    who, items = entrant.who, []
    if reveal.can_be_overruled(risk) and entrant.succeeded and risk.victor not in (None, who):
        items.append(
            desk.item(
                f"overrule.{who}",
                _("Make victor"),
                actions.PickVictor(who=who),
                look="chip",
                icon="gavel",
            )
        )
    if (
        risk.kind == "contested"
        and risk.victor not in (None, who)
        and not desk.state.character(who).dead
    ):
        items.append(
            Item(
                f"hit.{who}",
                _("Is hit by"),
                look="chip",
                menu=partial(gm_menu.hits, desk, who, risk.victor),
            )
        )
    return items


def _ask_who(
    card: Form, desk: Desk, id: str, question: str, choices: dict[str, actions.AnyAction]
) -> None:
    answers = [(f"{id}.{who}", desk.name(who), action) for who, action in choices.items()]
    fight.ask(card, desk, question, answers)


def _draw_tie(card: Form, desk: Desk, risk: Risk) -> None:
    desk.hint = _("The GM picks the victor.")
    _ask_who(
        card,
        desk,
        "victor",
        _("A tie, in Virtue too. Who wins?"),
        {who: actions.PickVictor(who=who) for who in reveal.leaders(desk.state, risk)},
    )


def _draw_narration(card: Form, desk: Desk) -> None:
    def narrate() -> None:
        if text := desk.text("narrate"):
            desk.do(actions.Narrate(text=text))
        else:  # With nothing to tell, Enter is the page's.
            box.clearFocus()
            desk.change(
                press=next((move.id for move in desk.moves if move.look == "primary"), None)
            )

    prompt = _("What happens, for the chronicle (optional)")
    box = desk.text_field(card, "narration", prompt, "narrate", narrate)
    box.keeps_focus = True
    desk.keys.append(desk.jump("narration", _("Type what happens"), "N"))


def _draw_opening(card: Form, desk: Desk, risk: Risk) -> None:
    desk.hint = _("After the first, turns go by the totals.")
    _ask_who(
        card,
        desk,
        "first",
        _("{name} picks who spends first", name=desk.name(risk.order[0])),
        {who: actions.PickFirst(who=who) for who in spending.holders(risk)},
    )
    _draw_narration(card, desk)


def _add_fact(desk: Desk) -> bool:
    return desk.do(actions.AddFact(text=desk.text("fact")))


def _enter_fact(desk: Desk) -> None:
    if _add_fact(desk):
        desk.type_on()


def _draw_spending(card: Form, desk: Desk, risk: Risk) -> None:
    entrant = risk.entrant(risk.turns[0])
    top = card.row()
    top.title(_("{name} spends a wager", name=desk.name(entrant.who)), 16, stretch=1).setObjectName(
        "spender"
    )
    top.text(_("Holds {wagers}", wagers=sentences.wager_words(entrant.kept)), theme.ACCENT)
    desk.entry_field(card, "fact", _("Yes, and… Yes, but…"), "fact", partial(_enter_fact, desk))
    desk.hint = _("A wager adds a fact. It denies none, and settles no other risk.")
    desk.keys.append(desk.jump("fact", _("Type the fact"), "F"))
    if entrant.kept >= spending.WAGERS_A_POINT and not is_troop(entrant.who):
        _draw_glory(card, desk, entrant.who)
    desk.moves.append(
        desk.item(
            "pass",
            _("Pass"),
            actions.Pass(),
            icon="skip-next",
            keys=("P",),
            enabled=not entrant.passed,
        )
    )
    desk.moves.append(primary("add_fact", _("Add the fact"), partial(_add_fact, desk)))


def _draw_glory(card: Form, desk: Desk, who: str) -> None:
    character, name = desk.state.character(who), desk.text("glory")

    def found(replace: str | None = None) -> None:
        typed = desk.text("glory")
        if typed and desk.do(actions.TakeGlory(reputation=typed, replace=replace)):
            desk.type_on()

    card.caption(_("Or 2 wagers for 1 Glory"))
    line = card.row("glory")
    line.setObjectName("glories")
    desk.keys.append(desk.jump("glories", _("Trade 2 wagers for Glory"), "G"))
    line.chips(
        [
            desk.item(
                f"glory.{n}",
                each.name,
                actions.TakeGlory(reputation=each.name),
                icon="star-four-points",
                look="chip",
            )
            for n, each in enumerate(character.reputations)
        ],
        stretch=1,
    )
    has_room = glory.has_room(character, name)
    submit = found if has_room else partial(desk.change, press="in_place_of")
    desk.entry_field(line, "new_reputation", _("A new Reputation"), "glory", submit).setFixedWidth(
        170
    )
    if not glory.has_room(character, ""):
        swaps = [
            Item(str(n), each.name, partial(found, each.name))
            for n, each in enumerate(character.reputations)
        ]
        line.button(Item("in_place_of", _("In place of"), look="chip", menu=lambda: swaps))


def _draw_done(card: Form, desk: Desk, risk: Risk) -> None:
    first = risk.entrants[0]
    if risk.kind == "seppuku" and first.banked:
        card.title(_("Each wager has restored 1 Honour"), 16)
    elif first.banked:
        card.title(_("Each wager is now a die to share"), 16)
    else:
        card.title(_("No wagers are left") if risk.victor else _("The GM tells what happens"), 16)
    if first.banked >= spending.WAGERS_A_POINT:
        _draw_glory(card, desk, first.who)
    _draw_narration(card, desk)
    desk.hint = _("Tick any Honour earned, and go on.")
    if not desk.state.mass_murder:
        desk.moves.append(primary("end_risk", _("Done"), partial(desk.do, actions.EndRisk())))
