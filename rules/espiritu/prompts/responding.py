"""What each reply leads to: another draft, a move, or a change to the last roll."""

from collections.abc import Mapping
from dataclasses import replace

from bosque import Filled, Move, Response, RuleError
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Commit,
    Confirm,
    Draft,
    PointAt,
    PointAtZone,
    Reply,
    Situation,
)
from rules.espiritu.drafts.real_dice import corrected_dice, dice_for_the_draft, without_dice
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede
from rules.espiritu.moves.story.advance import Advance
from rules.espiritu.moves.story.call_for_rolls import CallForRolls
from rules.espiritu.moves.story.compel import Compel, OfferCompel
from rules.espiritu.moves.story.party_roll import PartyRoll
from rules.espiritu.prompts import aiming
from rules.espiritu.prompts.ground.threats import resisting
from rules.espiritu.prompts.hit_answers import absorbing, chosen_way
from rules.espiritu.prompts.story import NEW_ASPECT, with_new_aspect
from rules.espiritu.translation import _


def respond(situation: Situation, reply: Reply | None) -> Response[Draft] | None:
    """None if the reply means nothing just now."""
    state, draft = situation.state, situation.draft
    match reply:
        case Begin() if situation.actor:
            return respond(situation, reply.move.begin(situation, situation.actor, reply))
        case PointAt():
            return respond(situation, aiming.at_fighter(situation, state.fighter(reply.fighter)))
        case PointAtZone():
            return respond(situation, aiming.at_zone(situation, reply.zone))
        case Change():
            return _changed(situation, reply)
        case Filled():
            return Response(with_typed(situation, {reply.blank: str(reply.value)}))
        case Confirm():
            return _confirmed(situation)
        case Commit():
            words = draft.typed.get(NEW_ASPECT, "")
            moves = tuple(Move(with_new_aspect(action, words)) for action in reply.actions)
            return Response(Draft() if _uses_up(draft, reply) else draft, moves)
        case Draft():
            return Response(reply)
    return None


def with_typed(situation: Situation, typed: Mapping[str, str]) -> Draft:
    """The draft with these words, by the ids of their blanks."""
    action, others = situation.action, dict(typed)
    if action and action.naming and action.naming.field in others:
        action = action.named(others.pop(action.naming.field))
    return replace(situation.draft, action=action, typed={**situation.draft.typed, **others})


def _changed(situation: Situation, change: Change) -> Response[Draft] | None:
    draft, last = situation.draft, situation.last
    if draft.action and not change.roll:
        return Response(Draft(draft.action.but(**change.fields), typed=draft.typed))
    if last and change.roll in ("", last.id):
        return Response(draft, (Move(last.action.but(**change.fields), amends=True),))
    if change.roll:
        raise RuleError(_("That was for an earlier roll, which can no longer be changed."))
    return None


def _uses_up(draft: Draft, made: Commit) -> bool:
    """Whether the draft has been played, in its own form or in another."""
    other_forms = CallForRolls | PartyRoll | Compel | OfferCompel | Absorb | Concede | Advance
    is_played = any(x == draft.action or isinstance(x, other_forms) for x in made.actions)
    return is_played or draft.suggestion is not None


def _confirmed(situation: Situation) -> Response[Draft] | None:
    draft, hit = situation.draft, situation.state.pending
    if draft.action:
        if draft.action.lacks_a_name:
            raise RuleError(_("Give it a name first."))
        return Response(Draft(), (Move(draft.action, dice_for_the_draft(situation)),))
    if draft.suggestion:
        return Response(Draft(), (Move(draft.suggestion),))
    if situation.last and (dice := corrected_dice(situation.last, draft)):
        amendment = Move(situation.last.action, dice, amends=True)
        return Response(without_dice(draft), (amendment,))
    if draft.compel:
        giving_in = Compel(
            aspect=draft.compel, accepted=True, fighter=draft.compelled, terms=draft.terms
        )
        return Response(Draft(), (Move(giving_in),))
    if hit and (way := chosen_way(situation)):
        return Response(Draft(), (Move(absorbing(situation, hit, way)),))
    if threat := situation.state.threat:
        if situation.state.fighter(threat.target).own_dice:
            return Response(Draft(resisting(threat)))
        return Response(Draft(), (Move(resisting(threat)),))
    return None
