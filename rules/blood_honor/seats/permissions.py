"""Whose move each action is. Any that isn't named here is the GM's."""

from collections.abc import Iterable
from dataclasses import replace

from bosque import Dice, RuleError, Seat
from bosque.seats import not_yours
from rules.blood_honor import actions, engine, spelling
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import Entrant, Risk, State
from rules.blood_honor.moves import blows, duel, mass_murder, staking
from rules.blood_honor.prompts.options import ActionOption
from rules.blood_honor.risk import threads
from rules.blood_honor.seats.secrets import as_known_to
from rules.blood_honor.translation import _
from rules.blood_honor.views.view import check_seat

#: What one roller does before the reveal.
Staking = (
    actions.Gather
    | actions.FinishGathering
    | actions.Arm
    | actions.Wager
    | actions.Aim
    | actions.RollSecretly
    | actions.Reroll
)


def _may_stake(state: State, risk: Risk, entrant: Entrant, action: AnyAction) -> bool:
    """What is sealed stays so, and the GM's dice are the GM's."""
    match action:
        case actions.Gather(sources=new):
            old = entrant.sources
            is_given = (new.extra, new.free_wagers) == (old.extra, old.free_wagers)
            return is_given and not entrant.sealed
        case actions.Wager():
            return not (entrant.sealed or staking.still_gathering(state, risk))
        case actions.Arm() | actions.FinishGathering():
            return not entrant.sealed
        case actions.Aim():
            return not entrant.aimed
        case actions.RollSecretly() | actions.Reroll():
            return staking.has_luck(state, entrant)
    return False


def _mover_in_a_risk(state: State, risk: Risk, action: AnyAction) -> str | None:
    match action:
        case actions.PickFirst():
            return next(iter(risk.order), None)
        case actions.Decide() | actions.OfferDraw():
            return risk.victor
        case actions.AnswerDraw() if risk.victor:
            return next(iter(risk.opponents(risk.victor)), None)
        case actions.ClaimGlory() if risk.stage == "naming":
            return action.who if action.who in duel.still_to_claim(state, risk) else None
        case actions.NameDuel() if risk.stage == "naming" and set(action.claims) <= {risk.victor}:
            # The loser's choice over the Reputation comes first.
            return risk.victor if set(duel.still_to_claim(state, risk)) <= {risk.victor} else None
        case actions.TakeGlory() if risk.stage == "done":
            return risk.ids[0]
        case actions.AddFact() | actions.TakeGlory() | actions.Pass():
            return risk.turn
        case actions.NextAttack(force=False) | actions.HoldAttack() if risk.stage == "done":
            return next((attack.who for attack in mass_murder.upcoming(state)), None)
    if isinstance(action, Staking) and risk.stage == "staking" and action.who in risk.ids:
        return action.who if _may_stake(state, risk, risk.entrant(action.who), action) else None
    return None


def _mover(state: State, action: AnyAction) -> str | None:
    match action:
        case actions.Narrate() | actions.BuyDetail() | actions.UseAbility() | actions.Guard():
            return action.who
        case actions.Stance(surprised=None):
            return action.who
        case actions.Compel():
            is_asked = state.compels.get(action.who) == lore.id_in(lore.ASPECTS, action.aspect)
            return action.who if is_asked else None
        case actions.Answer() if state.blows and action.choice != "spare":
            offered = (a for a in blows.answers(state) if a.choice == action.choice)
            by = next((a.by for a in offered if action.by in (None, a.by)), None)
            return by or state.blows[0].target
        case actions.RaiseInjury():
            return raiser.who if (raiser := blows.raiser(state)) else None
        case actions.NextAttack(force=False) | actions.HoldAttack() if state.risk is None:
            return next((attack.who for attack in mass_murder.upcoming(state)), None)
    return _mover_in_a_risk(state, state.risk, action) if state.risk else None


def is_move_of(state: State, action: AnyAction, seat: Seat) -> bool:
    """A troop's moves are its leader's."""
    if seat in state.drafts.recruits:
        if isinstance(action, actions.DraftRecruit):
            return action.seat == seat and action.samurai is not None
        return isinstance(action, actions.AddSamurai) and action.samurai.id == seat
    own = state.characters.get(str(seat))
    return bool(own and own.player and (who := _mover(state, action)) and state.leader(who) is own)


def own_only(state: State, seat: str, options: Iterable[ActionOption]) -> list[ActionOption]:
    """The options that are the seat's to play, and the lists that hold any."""
    kept = []
    for option in options:
        inner = tuple(own_only(state, seat, option.options))
        if inner or (option.reply and is_move_of(state, option.reply, seat)):
            kept.append(replace(option, options=inner))
    return kept


def _placed(state: State, action: AnyAction, seat: Seat) -> AnyAction:
    """Among several risks, an action that names none is for the newest where it is the seat's."""
    if not state.aside:
        return action
    own = [each for each in threads.each_in_hand(state) if is_move_of(each, action, seat)]
    return threads.told_apart(own[-1], action) if own else action


def authorized(state: State, action: AnyAction, seat: Seat) -> AnyAction:
    check_seat(seat, state)
    if isinstance(action, actions.Narrate | actions.BuyDetail) and action.who is None:
        action = action.but(who=seat if seat in state.characters else None)
    elif isinstance(action, actions.AddSamurai) and not action.samurai.id:
        action = action.but(samurai=action.samurai.but(id=seat))
    known, action = as_known_to(state, seat), spelling.with_ids(state, action)
    action = _placed(known, action, seat)
    if not is_move_of(threads.turned_to(known, threads.meant_by(known, action)), action, seat):
        raise not_yours()
    # It is tried first on what the seat knows, so that a refusal can name no secret.
    engine.apply(known, action, Dice())
    try:
        engine.apply(state, action, Dice())
    except RuleError:
        raise RuleError(_("That can’t be done just now. Ask the GM.")) from None
    return action
