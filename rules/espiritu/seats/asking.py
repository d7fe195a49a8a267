"""The prompts of the GM and of each player, as the core asks for them."""

from dataclasses import replace
from typing import Any

from bosque import PLAYERS, Action, Asking, Move, Prompt, ReadOnlyTable, Response, RuleError, Seat
from bosque.model import Json
from rules.espiritu.bot.answers import answer
from rules.espiritu.bot.player import Tactician
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.drafts.draft import (
    Change,
    Confirm,
    Draft,
    Drafted,
    Reply,
    RollAtHand,
    Situation,
)
from rules.espiritu.drafts.real_dice import OWN_DICE, typed_dice, without_dice
from rules.espiritu.drafts.rollers import rollers
from rules.espiritu.making.asking import MakingAsking
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.state import State
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.moves.harm.concede import OfferConcession
from rules.espiritu.moves.story.call_for_rolls import calls_for
from rules.espiritu.moves.story.skill_roll import called_roll
from rules.espiritu.prompts.ground.clocks import offers
from rules.espiritu.prompts.responding import respond
from rules.espiritu.prompts.situations import carried_over, parts_of_the_party_roll, situation_at
from rules.espiritu.prompts.story import talk_prompt
from rules.espiritu.prompts.turn import gms_prompt
from rules.espiritu.seats.amendments import (
    amendment_of,
    amendment_of_a_part,
    authorized_amendment,
    own_late_dice,
)
from rules.espiritu.seats.knowledge import as_known_to
from rules.espiritu.seats.own_rolls import own_roll
from rules.espiritu.seats.permissions import players_part
from rules.espiritu.seats.prompt import players_prompt
from rules.espiritu.seats.questions import calls_to_answer, compelled, own_threat
from rules.espiritu.translation import _


class ElvenAsking(Asking[Situation]):
    """It keeps the whole situation that a draft was made in, to tell later whether it holds."""

    def prompt(self, table: ReadOnlyTable, seat: Seat, draft: Situation | None) -> Prompt[Reply]:
        if seat == PLAYERS:
            return Prompt("")
        if table.state.is_unfinished:
            making: Prompt[Any] = MakingAsking().prompt(table, seat, None)
            return making
        situation = situation_for(table, seat, draft)
        if seat is not None:
            return players_prompt(situation, str(seat))
        if situation.state.is_talk and not (situation.state.waiting_for or draft):
            return talk_prompt(situation.state)
        asked = gms_prompt(situation)
        extras = (x for side in rollers(situation.roll) for x in (*side.stunts(), *side.tags()))
        return replace(asked, choices=(*asked.choices, *extras, *offers(situation.state)))

    def respond(
        self, table: ReadOnlyTable, seat: Seat, draft: Situation | None, reply: Any
    ) -> Response[Situation]:
        if table.state.is_unfinished:
            return MakingAsking().respond(table, seat, None, reply)
        situation = situation_for(table, seat, draft)
        if seat is None:
            response = respond(situation, reply)
        else:
            response = _as_a_player(table, seat, situation, reply)
        if response is None:
            return Response(situation)
        return Response(replace(situation, draft=response.draft or Draft()), response.moves)

    def carried_over(
        self, table: ReadOnlyTable, seat: Seat, draft: Situation, is_same_question: bool
    ) -> Situation:
        return _situation_now(table, seat, draft)

    def why_not(self, table: ReadOnlyTable, seat: Seat, draft: Situation) -> str:
        return str(draft.refusal or "")

    def can_still_amend(self, table: ReadOnlyTable, seat: Seat) -> bool:
        return seat not in (None, PLAYERS) and own_roll(table, str(seat)) is not None

    def usual_answer(self, table: ReadOnlyTable, seat: Seat) -> Action | Json:
        state: State = table.state
        if compelled(state, str(seat)):
            return table.options(seat)[0]
        if calls := calls_to_answer(state, str(seat)):
            return called_roll(calls[0])
        if threat := own_threat(as_known_to(state, seat), str(seat)):
            return Resist(fighter=threat.target)
        if state.pending and not state.pending.concession_offered:
            # Unlike the bot's own plan, this spends none of the player's fate points.
            return answer(state, state.pending, Scouting(state)).move
        return Tactician().plan(state).move


def situation_for(table: ReadOnlyTable, seat: Seat, before: Situation | None) -> Situation:
    known = table.state if seat is None else as_known_to(table.state, seat)
    return before if before and before.state is known else _situation_now(table, seat, before)


def _situation_now(table: ReadOnlyTable, seat: Seat, before: Situation | None) -> Situation:
    """What was being chosen is kept for as long as it makes sense."""
    if seat is None:
        return situation_at(table, before)
    seat, known = str(seat), as_known_to(table.state, seat)
    now = Situation(known, last=own_roll(table, seat), scene=table.scene)
    if before is None or _demands_on(before.state, seat) != _demands_on(known, seat):
        return now
    return replace(now, draft=carried_over(before, now))


def _demands_on(state: State, seat: str) -> object:
    """A new call or compel takes the place of whatever the player was choosing."""
    return calls_for(state, seat), [aspect.id for aspect in compelled(state, seat)]


def _as_a_player(
    table: ReadOnlyTable, seat: Seat, situation: Situation, reply: Reply
) -> Response[Draft] | None:
    """A player's moves hold only what is theirs to say."""
    draft, last = situation.draft, situation.last
    if isinstance(reply, Confirm) and draft.is_conceding:
        return Response(Draft(), (Move(OfferConcession().but(terms=draft.terms)),))
    if isinstance(reply, Change) and last and reply.roll == last.id:
        return _amending(table, seat, draft, last, reply)
    if isinstance(reply, Confirm) and not draft.action:
        situation = replace(situation, draft=without_dice(draft))
    if (response := respond(situation, reply)) is None:
        return None
    return Response(response.draft, tuple(map(_players_move, response.moves)))


def _players_move(move: Move) -> Move:
    assert isinstance(move.action, SceneAction)
    return replace(move, action=players_part(move.action))


def _amending(
    table: ReadOnlyTable, seat: Seat, draft: Draft, last: RollAtHand, change: Change
) -> Response[Draft]:
    if parts_of_the_party_roll(table, seat):
        part = amendment_of_a_part(last.action.but(**change.fields))
        return Response(draft, (Move(part, amends=True),))
    amendment = amendment_of(last.action, change.fields)
    if change.fields and "rerolls" not in change.fields:
        return Response(draft, (Move(amendment, amends=True),))
    typed = typed_dice(draft.typed.get(OWN_DICE, ""))
    if not (typed or change.fields):
        raise RuleError(_("Type your dice first."))
    dice = _in_their_place(table, seat, last.action.but(**change.fields), typed) if typed else []
    return Response(without_dice(draft), (Move(amendment, dice, amends=True),))


def _in_their_place(
    table: ReadOnlyTable, seat: Seat, amended: Drafted, typed: str
) -> list[str | None]:
    """Where a side's last dice come in the list depends on who else has rolled."""
    roll = table.history.open_roll(seat)
    assert roll
    as_said = type(amended).model_validate(amendment_of(amended, {}))
    places = own_late_dice(roll, authorized_amendment(roll, as_said, seat), seat)
    return [typed if n in places else None for n in range(max(places, default=0) + 1)]
