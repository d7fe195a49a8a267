"""BH-41 and BH-42: how a duel ends, and its Glory."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.clan import glory
from rules.blood_honor.model.state import Claim, Risk, State
from rules.blood_honor.moves import spending, staking
from rules.blood_honor.play import Play
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _

HOPELESS_DICE = 2


def is_unfair(state: State, risk: Risk, wagers: int) -> bool:
    """Whether these wagers cut the second duellist to 2 dice or fewer."""
    second = risk.opponents(staking.first_duellist(state, risk))[0]
    return wagers > 0 and pools.pool(state, risk, second) - wagers <= HOPELESS_DICE


def glory_for(state: State, risk: Risk, who: str) -> int:
    """A point for each opposing wager. Free ones are worth nothing (G-10)."""
    wagers = risk.entrant(risk.opponents(who)[0]).wagers or 0
    bullied = who == staking.first_duellist(state, risk) and is_unfair(state, risk, wagers)
    return wagers if risk.entrant(who).succeeded and not bullied else 0


def can_offer_draw(risk: Risk) -> bool:
    return risk.kind == "duel" and risk.victor is not None and not risk.draw_refused


def offer_draw(play: Play, action: actions.OfferDraw) -> None:
    risk = play.risk("outcome")
    if not can_offer_draw(risk):
        raise RuleError(_("Only a duel’s victor can offer a draw, and only once."))
    play.change(risk=risk.but(stage="draw"))
    play.note("draw_offered", risk.victor)


def answer_draw(play: Play, action: actions.AnswerDraw) -> None:
    risk = play.risk("draw")
    stage = "naming" if action.accepted else "outcome"
    play.change(risk=risk.but(stage=stage, draw_refused=not action.accepted))
    play.note("drawn" if action.accepted else "draw_refused")


def possible_claims(state: State, who: str) -> list[Claim | None]:
    """G-10: the ways open to a duellist with no room for the Reputation. None forgoes it."""
    character = state.character(who)
    if glory.has_room(character, ""):
        return []
    claims = (
        Claim(reputation=each.name, erase=erase)
        for each in character.reputations
        for erase in (False, True)
    )
    return [*claims, None]


def has_claimed(state: State, risk: Risk, who: str) -> bool:
    """A claim lapses if the GM edits its Reputation away, or makes room."""
    entrant = risk.entrant(who)
    return entrant.has_claimed and entrant.claim in possible_claims(state, who)


def still_to_claim(state: State, risk: Risk) -> tuple[str, ...]:
    return tuple(
        who for who in risk.ids if possible_claims(state, who) and not has_claimed(state, risk, who)
    )


def claim_glory(play: Play, action: actions.ClaimGlory) -> None:
    play.check_no_blow()
    entrant, claim = play.risk("naming").entrant(action.who), action.claim
    character = play.state.character(action.who)
    if glory.has_room(character, ""):
        raise RuleError(_("{name} has room for another Reputation.", name=character.name))
    if claim:
        claim = claim.but(reputation=glory.held(character, claim.reputation).name)
    play.put_entrant(entrant.but(has_claimed=True, claim=claim))


def name_duel(play: Play, action: actions.NameDuel) -> None:
    """At the limit with no claim, a duellist forgoes the Reputation and its Glory (G-10)."""
    play.check_no_blow()
    risk = play.risk("naming")
    for who in action.claims:
        risk.entrant(who)
    play.note("duel_named", text=action.name)
    for who in risk.ids:
        points, claim = glory_for(play.state, risk, who), action.claims.get(who)
        if claim is None and has_claimed(play.state, risk, who):
            claim = risk.entrant(who).claim
        if claim and claim.erase:
            glory.gain(play, who, action.name, points, claim.reputation)
        elif claim:
            glory.gain(play, who, claim.reputation, points)
        elif glory.has_room(play.state.character(who), action.name):
            glory.gain(play, who, action.name, points)
        else:
            play.note("reputation_forgone", who, text=action.name)
    spending.begin(play)
