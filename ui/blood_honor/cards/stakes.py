"""A risk before its reveal: the public pools, and the masked wagers."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from PySide6.QtWidgets import QLineEdit

from bosque import Action, RuleError
from bosque.text import signed
from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import Character
from rules.blood_honor.content import lore
from rules.blood_honor.fighting import duel
from rules.blood_honor.risk import odds, pools, real_dice, staking
from rules.blood_honor.state import MOST_DICE, Entrant, Risk
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor.cards.sources import SourceChips, fighting_chips
from ui.blood_honor.desk import Desk, guarded, number_key, primary
from ui.blood_honor.translation import _
from ui.widgets import Field, Item, Text
from ui.widgets.form import Form

#: Imposed by the rules, so they have no chip to show them.
UNTICKED = ("first-strike", "won-strike", "kaishaku", "surprised", "troops")
#: Fewer dice never make 10, and more all but always do.
DICE_WITH_ODDS = range(2, 7)


def chance_words(chance: Fraction, with_fraction: bool = True) -> str:
    """Never rounded up to a certainty."""
    if chance in (0, 1):
        return f"{chance * 100} %"
    if chance > Fraction(999, 1000):
        return f"> {_('99.9 %')}"
    whole, tenths = divmod(round(chance * 1000), 10)
    percent = _("{whole}.{tenths} %", whole=whole, tenths=tenths)
    return f"{percent}  ({chance})" if with_fraction else percent


def roll_typed(desk: Desk, action: Action, typed: str, count: int) -> bool:
    """With no die to roll the rules would never read the box, so it is refused here."""
    try:
        if typed and not count:
            real_dice.read(typed, count)
    except RuleError as error:
        desk.session.refused.emit(str(error))
        return False
    return desk.roll(action, typed)


def draw_heading(form: Form, desk: Desk, risk: Risk) -> None:
    top = form.row("heading", gap=12)
    top.title(" " + lore.name_in(lore.KINDS, risk.kind))
    fight = desk.state.mass_murder
    top.text(risk.about or (_("Round {n}", n=fight.round) if fight else ""), theme.DIM, stretch=1)


def warn_of_oath(form: Form, doomed: Character) -> None:
    if doomed.advantage == "blood-oath":
        form.prose(
            _(
                "Blood oath: {name} can’t die before trying to keep it. {oath}",
                name=doomed.name,
                oath=doomed.oath,
            ),
            theme.ACCENT,
            theme.BODY,
        )


def cards_for(form: Form, risk: Risk) -> Iterator[tuple[Form, Entrant]]:
    across = 2 if len(risk.entrants) == 4 else 3
    for n in range(0, len(risk.entrants), across):
        line = form.row("entrants", gap=8)
        for entrant in risk.entrants[n : n + across]:
            card = line.card(entrant.who, margins=10, stretch=1)
            card.setMinimumWidth(150)
            card.setObjectName(f"card.{entrant.who}")
            yield card, entrant


def call_off(desk: Desk) -> Item:
    risk = desk.state.risk
    item = desk.item("call_off", _("Call off"), actions.EndRisk(), icon="close")
    return guarded(item, "X", loses_work=bool(risk and staking.has_work(desk.state, risk)))


def draw(form: Form, desk: Desk, risk: Risk) -> None:
    draw_heading(form, desk, risk)
    waiting, typing = _waiting(desk, risk), set[str]()
    for n, (card, entrant) in enumerate(cards_for(form, risk), 1):
        who = entrant.who
        keys = () if desk.state.blows else number_key(n)  # A blow's answers have the numbers.
        # A wager or dice typed outside their box end on a name, where Enter plays nothing.
        stray = tuple("1234567890"[n:]) if keys and n == min(len(risk.entrants), 9) else ()
        whose = _("Dice of {name}", name=desk.name(who))
        desk.keys.append(desk.jump(f"card.{who}", whose, *keys, *stray))
        _draw_pool(card, desk, risk, entrant, keys)
        if risk.kind == "mass_murder":
            _draw_target(card, desk, risk, entrant)
        if _draw_wager(card, desk, risk, entrant):
            typing.add(who)
        _draw_dice(card, desk, risk, entrant)
    if not risk.is_open:
        form.prose(_odds_by_dice())
    if risk.kind == "duel":
        _warn_of_unfairness(form, desk, risk)
    if risk.kind == "seppuku":
        warn_of_oath(form, desk.state.character(risk.ids[0]))
    unbuilt = [e.who for e in risk.entrants if _lacks_virtue(desk, risk, e)]
    unaimed = [e.who for e in risk.entrants if risk.kind == "mass_murder" and not e.aimed]
    desk.hint = _hint(desk, unbuilt, waiting, unaimed)
    # Each keeps its place when it is closed, or Call off would slide under the pointer.
    ask, can_ask = partial(_ask_for_wager, desk), bool(waiting and not unbuilt)
    desk.moves.append(Item("wagers", _("Wagers"), ask, "eye-off-outline", ("W",), enabled=can_ask))
    if risk.kind == "mass_murder":
        aim = partial(desk.change, press=f"target.{unaimed[0]}" if unaimed else None)
        desk.moves.append(Item("aim", _("Target"), aim, "target", ("T",), enabled=bool(unaimed)))
    first = next(iter(_unrolled(desk, risk)), None)
    jump = desk.jump(f"dice.{first}", _("Real dice"), "D")
    can_roll = bool(first) and not (unbuilt or waiting)
    desk.moves.append(replace(jump, id="real_dice", icon="dice-multiple", enabled=can_roll))
    # A click on Reveal seals the wager that is still being typed.
    is_ready = not (unbuilt or unaimed) and typing.issuperset(waiting)
    reveal = primary("reveal", _("Reveal"), partial(desk.do, actions.Reveal()), is_ready)
    desk.moves += [call_off(desk), reveal]


def _odds_by_dice() -> str:
    """The same whatever is typed: the odds of a masked wager would give it away."""
    chances = (
        f"{sentences.dice_words(n)}: {chance_words(odds.chance(n), False)}".replace(" ", "\xa0")
        for n in DICE_WITH_ODDS
    )
    return _("To make 10 with {chances}", chances=" · ".join(chances))


def _hint(desk: Desk, unbuilt: list[str], waiting: list[str], unaimed: list[str]) -> str:
    names = ", ".join(map(desk.name, unbuilt or waiting or unaimed))
    if unbuilt:
        return _("Choose a Virtue for: {names}.", names=names)
    if waiting:
        return _("Tick the sources, then type the wagers of: {names}.", names=names)
    if unaimed:
        return _("Still without a target: {names}.", names=names)
    return _("Type any real dice, or let the program roll them.")


def _lacks_virtue(desk: Desk, risk: Risk, entrant: Entrant) -> bool:
    """So that a hasty Enter doesn't reveal a pool that nobody has built."""
    if entrant.sources.virtue or pools.is_surprised(desk.state, risk, entrant.who):
        return False
    return not (entrant.rolled or pools.pool(desk.state, risk, entrant.who))


def _waiting(desk: Desk, risk: Risk) -> list[str]:
    unready = [e.who for e in risk.entrants if not staking.is_ready(desk.state, risk, e)]
    return (
        [staking.first_duellist(desk.state, risk)] if risk.kind == "duel" and unready else unready
    )


def _unrolled(desk: Desk, risk: Risk) -> list[str]:
    """Those with a box for their dice."""
    ready = (e for e in risk.entrants if staking.is_ready(desk.state, risk, e))
    return [e.who for e in ready if not e.rolled and pools.pool(desk.state, risk, e.who)]


def _ask_for_wager(desk: Desk) -> None:
    risk = desk.state.risk
    for who in _waiting(desk, risk)[:1] if risk and risk.stage == "staking" else ():
        desk.change(focus=f"wager.{who}")


def _draw_pool(card: Form, desk: Desk, risk: Risk, entrant: Entrant, keys: tuple[str, ...]) -> None:
    terms = pools.terms(desk.state, risk, entrant)
    top = card.row("name")
    how = _("Tab goes through the sources. W types the wagers, and D real dice.")
    explain, ink = partial(desk.session.informed.emit, how), desk.colour(entrant.who)
    top.button(
        Item(f"roller.{entrant.who}", desk.name(entrant.who), explain, look="flat", colour=ink), 24
    )
    top.text("".join(keys), theme.DIM, theme.font(theme.SMALL), stretch=1)
    size = top.text(
        sentences.dice_words(pools.size(terms)), theme.ACCENT, theme.font(17, serif=True)
    )
    size.setObjectName(f"pool.{entrant.who}")
    for line in fighting_chips(desk, risk, entrant):
        card.chips(line)
    notes = [
        f"{sentences.term_name(t)} {signed(t.dice)}" if t.dice else sentences.term_name(t)
        for t in terms
        if t.kind in UNTICKED
    ]
    if free := pools.free_wagers(desk.state, entrant):
        notes.append(sentences.free_words(free))
    # Two lines, even with nothing on them, and the sources stay once rolled: nothing may move.
    label = card.place("notes", partial(Text, "", theme.ACCENT, theme.font(12), wrap=True))
    label.setFixedHeight(2 * label.fontMetrics().lineSpacing())
    label.say(" · ".join(notes))
    sources = card.column("sources", stretch=1)
    sources.setEnabled(not entrant.rolled)
    SourceChips(desk, risk, entrant).draw(sources)


def _draw_target(card: Form, desk: Desk, risk: Risk, entrant: Entrant) -> None:
    who = entrant.who
    targets = [
        desk.item(other, desk.name(other), actions.Aim(who=who, target=other))
        for other in staking.possible_targets(desk.state, risk, who)
    ]
    whose = Item("whose", _("The target of {name}", name=desk.name(who)), enabled=False)
    text = _("Target sealed") if entrant.aimed else _("Secret target")
    card.button(
        Item(
            f"target.{who}",
            text,
            icon="lock" if entrant.aimed else "target",
            on=entrant.aimed,
            tip=whose.text,
            menu=lambda: [whose, *targets],
        ),
        28,
    )


def _wager(desk: Desk, who: str, typed: str) -> None:
    if typed.isdecimal() and int(typed) <= MOST_DICE:
        desk.do(actions.Wager(who=who, wagers=int(typed)))
    elif typed:
        desk.session.refused.emit(_("A wager is a number of dice, such as 0 or 2."))


def _masked(field: Field, desk: Desk, risk: Risk, *, length_tells: bool) -> Field:
    """A dot for each die, or for each digit of a large wager, would give the wager away."""
    modes = QLineEdit.EchoMode
    masked = modes.NoEcho if length_tells else modes.Password
    field.setEchoMode(modes.Normal if risk.is_open else masked)
    if not field.property("watched"):
        field.setProperty("watched", True)
        field.textEdited.connect(lambda _text: desk.redraw())
        field.left.connect(desk.redraw)
    return field


def _is_typing(card: Form) -> bool:
    return any(box.hasFocus() and box.text() for box in card.findChildren(Field))


def _draw_wager(card: Form, desk: Desk, risk: Risk, entrant: Entrant) -> bool:
    """Says whether a wager is being typed there."""
    state, who = desk.state, entrant.who
    pool, most = pools.pool(state, risk, who), staking.most_wagers(state, risk, who)
    line, is_roomy = card.row("wager"), len(risk.entrants) < 3
    if risk.kind == "duel" and who != staking.first_duellist(state, risk):
        line.text(_("Matches the wagers"), theme.DIM).setFixedHeight(26)
        typed = ""
    else:
        said = str(entrant.wagers) if risk.is_open and entrant.sealed else ""
        prompt = (
            _("Sealed") if entrant.sealed else _("Wager 0–{n}", n=most) if most else _("No dice")
        )
        field = _masked(
            line.field(
                f"wager.{who}",
                prompt,
                said,
                partial(_wager, desk, who),
                partial(_ask_for_wager, desk),
            ),
            desk,
            risk,
            length_tells=most > 9,
        )
        field.setFixedWidth(108)
        field.setAccessibleName(f"{desk.name(who)}: {prompt}")
        field.setEnabled(most > 0 and not entrant.rolled)
        typed = field.text().strip() if field.hasFocus() else ""
    if not risk.is_open and _is_typing(card):
        words = _("Typing…")
    elif typed.isdecimal():
        words = (
            chance_words(odds.chance(pool - int(typed)), is_roomy)
            if int(typed) <= most
            else _("Too many")
        )
    elif entrant.sealed and risk.is_open:
        words = chance_words(odds.chance(pool - (entrant.wagers or 0)), is_roomy)
    else:
        words = _("✓ Ready") if entrant.sealed else ""
    line.text(words, theme.ACCENT, theme.font(12), stretch=1).setObjectName(f"chance.{who}")
    return typed.isdecimal()


def _draw_dice(card: Form, desk: Desk, risk: Risk, entrant: Entrant) -> None:
    state, who = desk.state, entrant.who
    line, lucky = card.row("dice"), staking.has_luck(state, entrant)
    ready = staking.is_ready(state, risk, entrant)
    action: Action = actions.Reroll(who=who) if entrant.rolled else actions.RollSecretly(who=who)
    prompt = (
        _("Real dice")
        if not entrant.rolled
        else _("Real dice for the ones")
        if lucky
        else _("Rolled")
    )
    count = staking.dice_to_roll(state, risk, entrant)
    commit, go_on = partial(_type_dice, desk, action, count), partial(_after_dice, desk, who)
    field = line.field(f"dice.{who}", prompt, "", commit, go_on, stretch=1)
    _masked(field, desk, risk, length_tells=True)
    field.setAccessibleName(f"{desk.name(who)}: {prompt}")
    is_open = ready and (lucky or not entrant.rolled)
    if not is_open:
        field.clearFocus()  # Or Qt hands the focus, and so the next Enter, to a neighbour's chip.
    field.setEnabled(is_open)
    if not lucky:
        return
    if entrant.rolled:
        faces = " ".join(map(str, entrant.faces))
        peek = [
            Item("faces", f"{faces}  = {entrant.total}".strip()),
            desk.item("reroll", _("Roll the ones again"), action, enabled=1 in entrant.faces),
        ]
        line.button(
            Item(
                f"luck.{who}",
                _("Peek"),
                look="chip",
                tip=_("For this player’s eyes only"),
                menu=lambda: peek,
            )
        )
    else:
        line.button(
            desk.item(
                f"luck.{who}",
                _("Luck"),
                action,
                look="chip",
                enabled=ready,
                tip=_("Roll in secret now, to decide on a reroll"),
            )
        )


def _type_dice(desk: Desk, action: Action, count: int, typed: str) -> None:
    # D, pressed to reach a box that Enter had already reached, can't be seen there.
    if typed := typed.lower().removeprefix("d"):
        roll_typed(desk, action, typed, count)


def _after_dice(desk: Desk, who: str) -> None:
    """Enter goes on to the next roller's box and, if the last is left empty, reveals."""
    risk = desk.state.risk
    if risk is None or risk.stage != "staking":
        return
    later = [each for each in _unrolled(desk, risk) if risk.ids.index(each) > risk.ids.index(who)]
    if later:
        desk.change(focus=f"dice.{later[0]}")
    elif not risk.entrant(who).rolled:
        desk.change(press="reveal")


def _warn_of_unfairness(form: Form, desk: Desk, risk: Risk) -> None:
    state = desk.state
    first = staking.first_duellist(state, risk)
    names = {"first": desk.name(first), "second": desk.name(risk.opponents(first)[0])}
    limits = range(staking.most_wagers(state, risk, first) + 1)
    unfair = next((n for n in limits if duel.is_unfair(state, risk, n)), None)
    if duel.is_unfair(state, risk, risk.entrant(first).wagers or 0):
        form.prose(
            _("{second} is left with 2 dice or fewer: {first} will gain no Glory.", **names),
            theme.HARM_TEXT,
            theme.BODY,
        )
    elif unfair:
        form.prose(
            _(
                "{first} is the first duellist. A wager of {n} or more leaves {second} 2 dice or "
                "fewer, and earns no Glory.",
                n=unfair,
                **names,
            )
        )
