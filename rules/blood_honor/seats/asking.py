"""The game's prompts for a seat, and what each reply does. `gm` has the GM's.

A player's are made of those in `prompts`, from the state as the seat knows it.
"""

from dataclasses import replace
from typing import Any

from bosque import Filled, Move, Option, Prompt, ReadOnlyTable, Response, RuleError, Seat
from bosque.prompting.asking import Asking
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import State
from rules.blood_honor.prompts import fight, making, open_risks
from rules.blood_honor.prompts.options import blanks_of
from rules.blood_honor.risk import threads
from rules.blood_honor.seats import gm, out_of_turn, questions, recruiting, resolving, wagering
from rules.blood_honor.seats.draft import (
    Draft,
    JoinTheClan,
    ShowRisk,
    ShowRoller,
    ShowStep,
    up_to_date,
)
from rules.blood_honor.seats.secrets import as_known_to
from rules.blood_honor.seats.sections import SeatPrompt, Section
from rules.blood_honor.translation import _
from rules.blood_honor.views.view import seat_ids


class ClanAsking(Asking[Any]):
    """A player's draft is a `Draft`, and the GM's is a `GmDraft`."""

    def prompt(self, table: ReadOnlyTable, seat: Seat, draft: Any) -> Prompt[Any]:
        if seat is None:
            return gm.prompt(table.state, draft or gm.GmDraft())
        if seat not in seat_ids(table.state):
            return Prompt("")
        return seat_prompt(as_known_to(table.state, seat), str(seat), draft or Draft())

    def respond(self, table: ReadOnlyTable, seat: Seat, draft: Any, reply: Any) -> Response[Any]:
        if seat is None:
            return gm.respond(table.state, draft or gm.GmDraft(), reply)
        state = as_known_to(table.state, seat)
        return _respond(state, str(seat), _current(state, str(seat), draft or Draft()), reply)

    def carried_over(
        self, table: ReadOnlyTable, seat: Seat, draft: Any, is_same_question: bool
    ) -> Any:
        if seat is None:
            return draft
        if seat not in seat_ids(table.state):
            return None
        return _current(as_known_to(table.state, seat), str(seat), draft)

    def usual_answer(self, table: ReadOnlyTable, seat: Seat) -> AnyAction:
        return questions.usual_answer(as_known_to(table.state, seat), str(seat))


def _current(state: State, seat: str, draft: Draft) -> Draft:
    if seat not in state.drafts.recruits:
        return up_to_date(draft, state, seat)
    if draft.step is None:
        return Draft(step=making.samurai_guide(state, seat).step_reached)
    return draft


def in_view(state: State, seat: str, draft: Draft) -> State:
    """With the risk that the seat's prompt is about in hand."""
    return threads.turned_to(state, up_to_date(draft, state, seat).risk)


def seat_prompt(state: State, seat: str, draft: Draft) -> SeatPrompt:
    draft = _current(state, seat, draft)
    if seat in state.drafts.recruits:
        return recruiting.prompt(making.samurai_guide(state, seat), draft.step or 0)
    state = threads.turned_to(state, draft.risk)
    asked = out_of_turn.compel(state, seat) or _in_a_risk(state, seat, draft)
    if state.aside:
        asked = asked.with_sections(main=[_other_risks(state, draft)])
    return asked


def _in_a_risk(state: State, seat: str, draft: Draft) -> SeatPrompt:
    risk, is_rolling = state.risk, False
    if state.blows or risk is None or risk.stage != "staking":
        asked = resolving.prompt(state, seat, draft.here)
    elif wagering.own_rollers(state, risk, seat):
        asked, is_rolling = wagering.prompt(state, risk, seat, draft.here), True
    else:
        asked = SeatPrompt(lore.name_in(lore.KINDS, risk.kind))
    queue = fight.queue(state)
    if queue and queue.attacks and (queue.is_aside or state.blows):
        coming = Section(title=queue.question, notes=fight.queue_lines(queue))
        asked = asked.with_sections(extras=[coming])
    # Nothing said out of turn competes with what the seat is being asked.
    if is_rolling or draft.risk in draft.waiting:
        return asked
    return asked.with_sections(extras=[out_of_turn.at_any_time(state, seat, draft.words)])


def _other_risks(state: State, draft: Draft) -> Section:
    """They go by number, since their titles would push the wager off a phone's screen."""
    return Section(
        [
            Option(
                each.id,
                _("No. {n}", n=number),
                ShowRisk(number),
                is_chosen=each.is_chosen,
                cost=_("Your move") if number in draft.waiting else "",
                about=each.about,
            )
            for number, each in zip(
                threads.numbers(state), open_risks.open_risks(state), strict=True
            )
        ]
    )


def _respond(state: State, seat: str, draft: Draft, reply: Any) -> Response[Draft]:
    match reply:
        case ShowRisk():
            return Response(replace(draft, risk=reply.number))
        case ShowRoller():
            return Response(draft.with_here(replace(draft.here, roller=reply.who)))
        case ShowStep():
            return Response(replace(draft, step=reply.number))
        case Filled():
            return _filled(state, seat, draft, reply)
        case JoinTheClan():
            finish = making.samurai_guide(state, seat).finish
            assert finish.reply
            return Response(moves=(Move(finish.reply),))
    action, draft = _completed(reply, draft)
    return Response(draft, (Move(_numbered(state, draft, action)),))


def _numbered(state: State, draft: Draft, action: AnyAction) -> AnyAction:
    """It names its risk, so that it lands in no other if it waits for the GM's leave."""
    return threads.named(action, draft.risk) if threads.numbers(state) else action


def _filled(state: State, seat: str, draft: Draft, filled: Filled[Any]) -> Response[Draft]:
    if filled.blank == out_of_turn.WORDS:
        return Response(replace(draft, words=str(filled.value)))
    blanks = {each.id: each for each in blanks_of(seat_prompt(state, seat, draft))}
    if filled.blank not in blanks:
        raise RuleError(_("That is no longer being asked."))
    blank = blanks[filled.blank]
    value = blank.answered(filled.value).value
    if blank.is_saved:
        return Response(draft, (Move(_numbered(state, draft, blank.filled(value))),))
    values = {**draft.here.values, blank.id: value}
    return Response(draft.with_here(replace(draft.here, values=values)))


def _required(words: str) -> str:
    """A wager, a point of Honour or a use is never spent on no words."""
    if not words:
        raise RuleError(_("Write it in the box first."))
    return words


def _completed(action: AnyAction, draft: Draft) -> tuple[AnyAction, Draft]:
    """The action with its words, and the draft without what the action has used."""
    here = draft.here
    match action:
        case actions.Narrate() | actions.BuyDetail() | actions.UseAbility():
            return action.but(text=_required(draft.words)), replace(draft, words="")
        case actions.Wager():
            rest = {id: value for id, value in here.values.items() if id != f"wager.{action.who}"}
            return action, draft.with_here(replace(here, roller=None, values=rest))
        case actions.Aim():
            return action, draft.with_here(replace(here, roller=None))
        case actions.AddFact():
            action = action.but(text=_required(here.words("fact")))
        case actions.TakeGlory():
            name = action.reputation or _required(here.words("new_reputation"))
            action = action.but(reputation=name)
        case actions.NameDuel():
            action = action.but(name=here.words("duel_name") or action.name)
        case actions.Pass():
            pass
        case _:
            return action, draft
    return action, draft.with_here(replace(here, values={}))
