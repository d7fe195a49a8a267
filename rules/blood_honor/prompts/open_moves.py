"""The players' moves that are open now. Those with free text or many choices are sampled."""

from collections.abc import Iterator
from itertools import permutations

from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.model.state import MOST_DICE, MOST_ROLLERS, Risk, State
from rules.blood_honor.moves import blows, duel, mass_murder, spending, staking
from rules.blood_honor.prompts.options import why_not
from rules.blood_honor.risk import pools, threads
from rules.blood_honor.translation import _


def is_allowed(state: State, action: AnyAction) -> bool:
    return not why_not(state, action)


def open_moves(state: State) -> list[AnyAction]:
    """Those of every open risk, the newest first."""
    if not state.aside:
        return _in_hand(state)
    newest_first = reversed(list(threads.each_in_hand(state)))
    return [threads.told_apart(each, move) for each in newest_first for move in _in_hand(each)]


def _in_hand(state: State) -> list[AnyAction]:
    """Where a ruling has left the players none, the GM's way out is offered."""
    ways_out: list[AnyAction] = [
        actions.Answer(choice="spare"),
        actions.EndRisk(),
        actions.EndMassMurder(),
    ]
    moves = [move for move in candidates(state) if is_allowed(state, move)]
    return moves or [move for move in ways_out if is_allowed(state, move)][:1]


def candidates(state: State) -> Iterator[AnyAction]:
    risk = state.risk
    if state.blows:
        yield actions.RaiseInjury()
        yield from blows.answers(state)
    elif risk and risk.stage == "staking":
        yield from _stakes(state, risk)
    elif risk and risk.stage != "done":
        yield from _after_reveal(state, risk)
    elif state.mass_murder:
        for attack in mass_murder.upcoming(state)[:1]:
            yield from (
                actions.NextAttack(target=who) for who in mass_murder.targets(state, attack)
            )
            yield actions.HoldAttack()
        yield actions.NewRound()
        if not mass_murder.upcoming(state):
            yield actions.EndMassMurder()
    else:
        if risk and risk.entrants[0].banked:
            yield from _glories(state, risk.ids[0])
        yield from _openings(state)


def _openings(state: State) -> Iterator[AnyAction]:
    standing = tuple(who for who in state.characters if state.stands(who))
    yield actions.QuickRisk(pool=5, wagers=1)
    yield actions.EndDay()
    for who in standing:
        yield actions.Declare(kind="simple", who=(who,))
    for pair in permutations(standing, 2):
        if not state.character(pair[0]).same_side(state.character(pair[1])):
            for kind in ("contested", "strike", "duel"):
                yield actions.Declare(kind=kind, who=pair)
    if 1 < len(standing) <= MOST_ROLLERS:
        yield actions.Declare(kind="cooperative", who=standing)
        yield actions.Declare(kind="mass_murder", who=standing)


def _stakes(state: State, risk: Risk) -> Iterator[AnyAction]:
    for entrant in risk.entrants:
        who, sources = entrant.who, entrant.sources
        if not entrant.rolled and (left := pools.still_held(state, risk, entrant)) != sources:
            yield actions.Gather(who=who, sources=left)
        if not entrant.sealed:
            for source in pools.offers(state, who):
                if source not in sources.ticked:
                    yield actions.Gather(
                        who=who, sources=sources.but(ticked=(*sources.ticked, source))
                    )
            most = min(staking.most_wagers(state, risk, who), MOST_DICE)
            yield from (actions.Wager(who=who, wagers=n) for n in range(most + 1))
        if risk.kind == "mass_murder" and not entrant.aimed:
            yield from (actions.Aim(who=who, target=other) for other in risk.ids)
    yield from (actions.FinishGathering(who=who) for who in staking.still_gathering(state, risk))
    yield actions.Reveal()


def _after_reveal(state: State, risk: Risk) -> Iterator[AnyAction]:
    match risk.stage:
        case "tie":
            yield from (actions.PickVictor(who=who) for who in risk.ids)
        case "outcome":
            yield from (
                actions.Decide(struck=struck)
                for struck in ((), risk.ids[:1], risk.ids[1:], risk.ids)
            )
            yield actions.OfferDraw()
        case "draw":
            yield from (actions.AnswerDraw(accepted=accepted) for accepted in (True, False))
        case "naming":
            yield actions.NameDuel(name=duel_name(state, risk))
            for who in duel.still_to_claim(state, risk):
                claims = duel.possible_claims(state, who)
                yield from (actions.ClaimGlory(who=who, claim=claim) for claim in claims)
        case "opening":
            yield from (actions.PickFirst(who=who) for who in spending.holders(risk))
        case _:
            yield from (actions.AddFact(), actions.RaiseInjury(), actions.Pass())
            yield from _glories(state, risk.turns[0])


def _glories(state: State, who: str) -> Iterator[AnyAction]:
    return (actions.TakeGlory(reputation=each.name) for each in state.leader(who).reputations)


def duel_name(state: State, risk: Risk) -> str:
    """For a duel that the players don't name."""
    one, other = (state.leader(who).name[:80] for who in risk.ids)
    return _("Duel of {one} and {other}", one=one, other=other)
