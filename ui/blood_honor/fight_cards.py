"""The choices of violence: who is hit, how a blow is met, a duel's end and the attack queue."""

from functools import partial

from rules.blood_honor import actions, duel, glory, lore, mass_murder, moves, staking, violence
from rules.blood_honor.actions import Answer, Claim
from rules.blood_honor.state import Attack, Blow, Risk
from ui import theme
from ui.blood_honor.desk import Desk, primary
from ui.blood_honor.stake_cards import warn_of_oath
from ui.blood_honor.words import _
from ui.widgets import Item, choice
from ui.widgets.form import Form

QUEUE_SHOWN = 12


def offer(card: Form, desk: Desk, choices: list[tuple[str, str, actions.AnyAction]]) -> None:
    desk.keys = [
        desk.item(id, text, action, keys=(str(n),) if n < 10 else ())
        for n, (id, text, action) in enumerate(choices, 1)
    ]
    card.chips(desk.keys)


def draw_outcome(card: Form, desk: Desk, risk: Risk) -> None:
    teller = desk.name(risk.victor) if risk.victor else _("The GM")
    card.title(_("{name} tells how it ends", name=teller), 16)
    choices: list[tuple[str, str, actions.AnyAction]] = [
        (f"struck.{who}", _("{name} is hit", name=desk.name(who)), actions.Decide(struck=(who,)))
        for who in sorted(risk.ids, key=lambda who: who == risk.victor)
    ]
    choices += [
        ("struck.both", _("Both"), actions.Decide(struck=risk.ids)),
        ("struck.none", _("Neither"), actions.Decide()),
    ]
    if duel.can_offer_draw(risk):
        choices.append(("offer_draw", _("Offer a draw"), actions.OfferDraw()))
    offer(card, desk, choices)
    desk.hint = _("Privilege decides: even the attacker may fall.")
    desk.moves.append(desk.item("call_off", _("Call off"), actions.EndRisk(), icon="close"))


def draw_draw(card: Form, desk: Desk, risk: Risk) -> None:
    card.title(
        _("Does {name} accept the draw?", name=desk.name(risk.opponents(risk.order[0])[0])), 16
    )
    desk.hint = _("In a draw both live, and keep their Glory.")
    offer(
        card,
        desk,
        [
            ("accept_draw", _("Accepts"), actions.AnswerDraw(accepted=True)),
            ("refuse_draw", _("Refuses"), actions.AnswerDraw(accepted=False)),
        ],
    )


def _name_duel(desk: Desk, risk: Risk) -> None:
    claims = {who: claim for who in risk.ids if (claim := _claim(desk, who))}
    name = desk.text("name_duel") or moves.duel_name(desk.state, risk)
    desk.do(actions.NameDuel(name=name, claims=claims))


def _claim(desk: Desk, who: str) -> Claim | None:
    character = desk.state.character(who)
    if glory.has_room(character, ""):
        return None
    claim: Claim | None = desk.choices.get(
        f"claim.{who}", Claim(reputation=character.reputations[0].name)
    )
    return claim


def draw_naming(card: Form, desk: Desk, risk: Risk) -> None:
    state, done = desk.state, partial(_name_duel, desk, risk)
    card.title(_("Name the duel"), 16)
    desk.text_field(card, "duel_name", moves.duel_name(state, risk), "name_duel", done)
    for who in risk.ids:
        line, character = card.row(who), state.character(who)
        line.text(
            _("{name}: {n} Glory", name=character.name, n=duel.glory_for(state, risk, who)),
            theme.ACCENT,
            stretch=1,
        )
        if not glory.has_room(character, ""):
            claims: dict[Claim | None, str] = {}
            for each in character.reputations:
                claims[Claim(reputation=each.name)] = _("Add it to “{name}”", name=each.name)
                claims[Claim(reputation=each.name, erase=True)] = _(
                    "Erase “{name}”", name=each.name
                )
            claims[None] = _("Forgo it")
            line.text(_("No room for another Reputation"), theme.DIM, theme.font(12))
            line.button(
                choice(f"claim.{who}", claims, _claim(desk, who), desk.choosing(f"claim.{who}"))
            )
    desk.hint = _("Both duellists gain a Reputation of this name.")
    desk.moves.append(primary("name_duel", _("Take the Glory"), done))


def _answer_words(desk: Desk, blow: Blow, answer: Answer) -> str:
    by = desk.name(answer.by) if answer.by else ""
    return {
        "troops": _("The troops of {name} take it", name=by),
        "honour": _("1 Honour: rank 5 injury"),
        "yojimbo": _("{name} steps in", name=by),
        "take": _("Takes the injury") if blow.rank else _("Dies"),
    }[answer.choice]


def offer_raise(desk: Desk) -> None:
    if violence.raiser(desk.state):
        desk.moves.append(
            desk.item(
                "raise",
                _("Raise the injury"),
                actions.RaiseInjury(),
                icon="water-plus",
                keys=("I",),
                tip=_("Costs the attacker 1 wager"),
            )
        )


def draw_blow(card: Form, desk: Desk) -> None:
    state = desk.state
    blow = state.blows[0]
    target = state.character(blow.target)
    fate = (
        _("{name} faces an injury of rank {n}", name=target.name, n=blow.rank)
        if blow.rank
        else _("{name} is about to die", name=target.name)
    )
    card.text(fate, theme.HARM_TEXT, theme.font(20, serif=True))
    card.prose(
        f"{lore.name_in(lore.WEAPONS, blow.weapon)}. {lore.about(lore.WEAPONS, blow.weapon)}"
    )
    if not blow.rank:
        warn_of_oath(card, target)
    offer(
        card,
        desk,
        [
            (f"answer.{each.choice}", _answer_words(desk, blow, each), each)
            for each in violence.answers(state)
        ],
    )
    desk.hint = _("The blow waits for an answer.")
    offer_raise(desk)
    desk.moves.append(
        desk.item(
            "answer.spare", _("Spare, by the GM’s ruling"), Answer(choice="spare"), icon="gavel"
        )
    )


def _target_of(desk: Desk, attack: Attack) -> str | None:
    """The chosen target or, once that has fallen, the only foe left."""
    fight = desk.state.mass_murder
    aimed = fight.opening.entrant(attack.who).target if fight and fight.opening else None
    foes = mass_murder.foes(desk.state, attack)
    return aimed if aimed in foes else foes[0] if len(foes) == 1 else None


def draw_queue(card: Form, desk: Desk, is_free: bool) -> None:
    queue = mass_murder.upcoming(desk.state)
    if mass_murder.is_decided(desk.state):
        _draw_end(card, desk, queue, is_free)
        return
    card.title(_("Attacks to come") if queue else _("No attacks are left in this round"), 16)
    waves = [attack.wave for attack in queue]
    for n, attack in enumerate(queue[:QUEUE_SHOWN], 1):
        line, target = card.row("attack"), _target_of(desk, attack)
        aim = desk.name(target) if target else _("a new target")
        line.text(
            f"{n}.  {desk.name(attack.who)} → {aim}", theme.TEXT if n == 1 else theme.DIM, stretch=1
        )
        notes = [_("simultaneous")] * (waves.count(attack.wave) > 1) + [
            _("costs 1 wager")
        ] * attack.extra
        line.text(" · ".join(notes), theme.DIM, theme.font(12))
    if not is_free:
        return
    items = _attack_items(desk, queue[0]) if queue else _round_items(desk)
    if _is_spending(desk):  # Enter stays with the wagers.
        items = _plain(items)
    else:
        desk.hint = (
            _("Each attack is a contested Prowess risk.")
            if queue
            else _("If foes still stand, gather dice again.")
        )
    desk.moves += [
        *items,
        desk.item("end_fight", _("End the fight"), actions.EndMassMurder(), icon="flag-checkered"),
    ]


def _is_spending(desk: Desk) -> bool:
    return bool(desk.state.risk and desk.state.risk.stage != "done")


def _plain(items: list[Item]) -> list[Item]:
    return [Item(item.id, item.text, item.run, item.icon, menu=item.menu) for item in items]


def _draw_end(card: Form, desk: Desk, queue: list[Attack], is_free: bool) -> None:
    """Enter ends the fight, and never sets one friend on another."""
    card.title(_("No foes are left"), 16)
    if standing := mass_murder.survivors(desk.state):
        card.prose(_("Still standing: {names}.", names=", ".join(map(desk.name, standing))))
    if not is_free:
        return
    end = primary("end_fight", _("End the fight"), partial(desk.do, actions.EndMassMurder()))
    if _is_spending(desk):
        desk.moves += _plain([end])
        return
    desk.hint = _("End the fight to spend the opening wagers that bought no attack.")
    desk.moves += [*_plain(_attack_items(desk, queue[0]) if queue else _round_items(desk)), end]


def _attack_items(desk: Desk, attack: Attack) -> list[Item]:
    target, standing = _target_of(desk, attack), mass_murder.targets(desk.state, attack)
    others = [
        desk.item(who, desk.name(who), actions.NextAttack(target=who, force=True))
        for who in standing
        if who != target
    ]
    items = [desk.item("hold", _("Hold back"), actions.HoldAttack(), icon="skip-next", keys=("H",))]
    if others:
        items.append(Item("retarget", _("Other target"), icon="target", menu=lambda: others))
    if target:
        items.append(
            primary("attack", _("Next attack"), partial(desk.do, actions.NextAttack(target=target)))
        )
    return items


def _round_items(desk: Desk) -> list[Item]:
    state = desk.state
    standing = mass_murder.survivors(state)
    joiners = [
        desk.item(who, desk.name(who), actions.NewRound(joining=(who,)))
        for who in state.characters
        if who not in standing and not staking.why_not_in(state, "mass_murder", who)
    ]
    items = (
        [Item("join", _("New round, joined by"), menu=lambda: joiners)]
        if joiners and standing
        else []
    )
    if moves.is_allowed(state, actions.NewRound()):
        items.append(primary("new_round", _("New round"), partial(desk.do, actions.NewRound())))
    return items
