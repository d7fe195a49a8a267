"""The choices of violence: who is hit, how a blow is met, a duel's end and the attack queue."""

from dataclasses import replace
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.actions import Answer, Claim
from rules.blood_honor.clan import glory
from rules.blood_honor.content import lore
from rules.blood_honor.fighting import blows, duel, mass_murder
from rules.blood_honor.prompts import open_moves
from rules.blood_honor.risk import staking
from rules.blood_honor.state import Attack, Blow, Risk
from ui import theme
from ui.blood_honor import wording
from ui.blood_honor.cards.stakes import call_off, warn_of_oath
from ui.blood_honor.desk import Desk, guarded, number_key, primary
from ui.blood_honor.translation import _, ngettext
from ui.widgets import Item, choice
from ui.widgets.form import Form

QUEUE_SHOWN = 12


Choices = list[tuple[str, str, actions.AnyAction]]


def offer(card: Form, desk: Desk, question: str, choices: Choices) -> None:
    answers = [
        desk.item(id, text, action, keys=number_key(n))
        for n, (id, text, action) in enumerate(choices, 1)
    ]
    card.chips(answers)
    desk.keys += [replace(item, text=f"{question} · {item.text}") for item in answers]


def ask(card: Form, desk: Desk, question: str, choices: Choices) -> None:
    card.title(question, 16)
    offer(card, desk, question, choices)


def draw_outcome(card: Form, desk: Desk, risk: Risk) -> None:
    teller = desk.name(risk.victor) if risk.victor else _("The GM")
    choices: Choices = [
        (f"struck.{who}", _("{name} is hit", name=desk.name(who)), actions.Decide(struck=(who,)))
        for who in sorted(risk.ids, key=lambda who: who == risk.victor)
    ]
    choices += [
        ("struck.both", _("Both"), actions.Decide(struck=risk.ids)),
        ("struck.none", _("Neither"), actions.Decide()),
    ]
    if duel.can_offer_draw(risk):
        choices.append(("offer_draw", _("Offer a draw"), actions.OfferDraw()))
    ask(card, desk, _("{name} tells how it ends", name=teller), choices)
    desk.hint = _("Privilege decides: even the attacker may fall.")
    desk.moves.append(call_off(desk))


def draw_draw(card: Form, desk: Desk, risk: Risk) -> None:
    desk.hint = _("In a draw both live, and keep their Glory.")
    ask(
        card,
        desk,
        _("Does {name} accept the draw?", name=desk.name(risk.opponents(risk.order[0])[0])),
        [
            ("accept_draw", _("Accepts"), actions.AnswerDraw(accepted=True)),
            ("refuse_draw", _("Refuses"), actions.AnswerDraw(accepted=False)),
        ],
    )


def _name_duel(desk: Desk, risk: Risk) -> None:
    claims = {who: claim for who in risk.ids if (claim := _claim(desk, who))}
    name = desk.text("name_duel") or open_moves.duel_name(desk.state, risk)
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
    desk.text_field(
        card, "duel_name", open_moves.duel_name(state, risk), "name_duel", done
    ).setAccessibleName(_("Name the duel"))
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
    desk.moves.append(desk.jump("duel_name", _("Name the duel"), "N"))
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
    """It goes last in the bar, so that nothing slides under the pointer when the wagers run out."""
    if blows.raiser(desk.state):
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
    fate = wording.fate(blow, target.name)
    card.text(fate, theme.HARM_TEXT, theme.font(20, serif=True))
    card.prose(
        f"{lore.name_in(lore.WEAPONS, blow.weapon)}. {lore.about(lore.WEAPONS, blow.weapon)}"
    )
    if not blow.rank:
        warn_of_oath(card, target)
    offer(
        card,
        desk,
        fate,
        [
            (f"answer.{each.choice}", _answer_words(desk, blow, each), each)
            for each in blows.answers(state)
        ],
    )
    desk.hint = _("The blow waits for an answer.")
    desk.moves.append(
        desk.item(
            "answer.spare",
            _("Spare, by the GM’s ruling"),
            Answer(choice="spare"),
            icon="gavel",
            keys=("S",),
        )
    )
    offer_raise(desk)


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
    items = [*_ways_on(desk, queue), _end_fight(desk)]
    if _is_spending(desk):
        _offer_aside(card, desk, items)
        return
    desk.moves += items
    desk.hint = (
        _("Each attack is a contested Prowess risk.")
        if queue
        else _("If foes still stand, gather dice again.")
    )


def _ways_on(desk: Desk, queue: list[Attack]) -> list[Item]:
    return _attack_items(desk, queue[0]) if queue else _round_items(desk)


def _end_fight(desk: Desk) -> Item:
    end = desk.item("end_fight", _("End the fight"), actions.EndMassMurder(), icon="flag-checkered")
    return guarded(
        end, "E", loses_work=_is_spending(desk) or not mass_murder.is_decided(desk.state)
    )


def _is_spending(desk: Desk) -> bool:
    return bool(desk.state.risk and desk.state.risk.stage != "done")


def _go_on(desk: Desk, id: str, text: str, action: actions.AnyAction) -> Item:
    return desk.item(id, text, action, look="primary", keys=("Return", "A"))


def _plain(items: list[Item]) -> list[Item]:
    """For when Enter has another use."""
    return [replace(i, look="button", keys=("A",)) if i.look == "primary" else i for i in items]


def _offer_aside(card: Form, desk: Desk, items: list[Item]) -> None:
    """The bar and Enter stay with the wagers that are being spent."""
    card.chips(_plain(items))
    desk.keys += _plain(items)


def _draw_end(card: Form, desk: Desk, queue: list[Attack], is_free: bool) -> None:
    """Enter ends the fight, and never sets one friend on another."""
    card.title(_("No foes are left"), 16)
    if standing := mass_murder.survivors(desk.state):
        names = ", ".join(map(desk.name, standing))
        card.prose(
            ngettext("{names} still stands.", "{names} still stand.", len(standing), names=names)
        )
    if not is_free:
        return
    if _is_spending(desk):
        _offer_aside(card, desk, [_end_fight(desk)])
        return
    desk.hint = _("End the fight to spend the opening wagers that bought no attack.")
    end = replace(_end_fight(desk), icon="", look="primary", keys=("Return", "E"))
    desk.moves += [*_plain(_ways_on(desk, queue)), end]


def _attack_items(desk: Desk, attack: Attack) -> list[Item]:
    target, standing = _target_of(desk, attack), mass_murder.targets(desk.state, attack)
    others = [
        desk.item(who, desk.name(who), actions.NextAttack(target=who, force=True))
        for who in standing
        if who != target
    ]
    items = [desk.item("hold", _("Hold back"), actions.HoldAttack(), icon="skip-next", keys=("H",))]
    retarget = desk.drop_down("retarget", _("Other target"), others, "T", "target")
    items.append(replace(retarget, enabled=bool(others)))
    if target:
        items.append(_go_on(desk, "attack", _("Next attack"), actions.NextAttack(target=target)))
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
        [desk.drop_down("join", _("New round, joined by"), joiners, "J")]
        if joiners and standing
        else []
    )
    if open_moves.is_allowed(state, actions.NewRound()):
        items.append(_go_on(desk, "new_round", _("New round"), actions.NewRound()))
    return items
