"""Several risks at once. The rules play the one in hand, and the others lie aside.

Between actions the newest is in hand, which is the one that an action means if it names none.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from bosque import Action, RuleError
from rules.blood_honor.actions import InRisk
from rules.blood_honor.model.state import RISK_DRAFTS, TROOPS, Risk, State, Thread
from rules.blood_honor.translation import _

ActionT = TypeVar("ActionT", bound=Action)

#: The number for what happens outside every risk.
OUTSIDE = 0


def in_hand(state: State) -> int:
    return state.risk_number if state.risk or state.blows or state.mass_murder else OUTSIDE


def numbers(state: State) -> list[int]:
    """Of all that are open, oldest first."""
    return sorted(filter(None, (in_hand(state), *(each.number for each in state.aside))))


def risks(state: State) -> list[Risk]:
    return [risk for risk in (state.risk, *(each.risk for each in state.aside)) if risk]


def all_open(state: State) -> tuple[Thread, ...]:
    if not in_hand(state):
        return state.aside
    texts = state.drafts.texts
    held = Thread().but(
        number=state.risk_number,
        risk=state.risk,
        blows=state.blows,
        mass_murder=state.mass_murder,
        texts={key: text for key, text in texts.items() if key.split(".")[0] in RISK_DRAFTS},
    )
    return tuple(sorted((*state.aside, held), key=lambda each: each.number))


def counted(state: State) -> State:
    """No number is given twice, so a late answer never lands in another risk."""
    return state.but(risks_opened=in_hand(state)) if in_hand(state) > state.risks_opened else state


def holding(state: State, threads: Iterable[Thread], number: int) -> State:
    """With these as the open ones, and one of them in hand."""
    by_number, drafts = {each.number: each for each in threads}, state.drafts.without(*RISK_DRAFTS)
    held = by_number.pop(number, None) or Thread(number=state.risks_opened + 1)
    drafts = drafts.but(texts=drafts.texts | held.texts)
    return state.but(
        risk_number=held.number,
        risk=held.risk,
        blows=held.blows,
        mass_murder=held.mass_murder,
        aside=tuple(by_number.values()),
        drafts=state.drafts if drafts == state.drafts else drafts,
    )


def turned_to(state: State, number: int) -> State:
    if number == in_hand(state):
        is_numbered = number or state.risk_number > state.risks_opened
        return state if is_numbered else state.but(risk_number=state.risks_opened + 1)
    if number and number not in numbers(state):
        raise RuleError(_("Risk {n} is not open.", n=number))
    return holding(counted(state), all_open(state), number)


def looking_at(state: State, number: int | None) -> State:
    """`turned_to`, but a risk that has closed leaves the state as it is."""
    if number is None or number not in (OUTSIDE, *numbers(state)):
        return state
    return turned_to(state, number)


def each_in_hand(state: State) -> Iterator[State]:
    return (turned_to(state, number) for number in numbers(state))


def at_rest(state: State) -> State:
    return turned_to(counted(state), max(numbers(state), default=OUTSIDE))


def meant_by(state: State, action: Action) -> int:
    if isinstance(action, InRisk):
        return in_hand(state) if action.risk is None else action.risk
    return OUTSIDE if state.aside else in_hand(state)


def named(action: ActionT, number: int) -> ActionT:
    """For this risk, unless it names one already or belongs to none."""
    is_unnamed = isinstance(action, InRisk) and action.risk is None
    return action.but(risk=number) if is_unnamed else action


def told_apart(state: State, action: ActionT) -> ActionT:
    """For the risk in hand. A lone one needs no number."""
    return named(action, in_hand(state)) if state.aside else action


def involved(thread: Thread) -> set[str]:
    """The characters that it can't do without."""
    found = [who for blow in thread.blows for who in (blow.by, blow.target)]
    opening = thread.mass_murder.opening if thread.mass_murder else None
    for risk in filter(None, (thread.risk, opening)):
        found += risk.pitied
        for each in risk.entrants:
            wounded = each.wound[0] if each.wound else None
            found += (each.who, each.target, each.sources.daimyo_tag, wounded)
    return {who.removesuffix(TROOPS) for who in found if who}
