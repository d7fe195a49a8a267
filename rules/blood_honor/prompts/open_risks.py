"""Going from one open risk to another, and the facts that they have left. A reply is a number."""

from bosque import Option
from rules.blood_honor import actions
from rules.blood_honor.model.state import State
from rules.blood_honor.moves import awaiting
from rules.blood_honor.prompts.options import (
    ActionOption,
    without,
)
from rules.blood_honor.risk import threads
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, summary, wording

LONGEST_TITLE = 26


def _title(state: State) -> str:
    """What is at stake or, failing that, who is in it."""
    risk = state.risk
    who = risk.ids if risk else [blow.target for blow in state.blows]
    told = (risk and risk.about) or ", ".join(wording.name(state, each) for each in who)
    if not told:
        return wording.heading(state.risk_number, risk, state.blows)
    short = told if len(told) <= LONGEST_TITLE else f"{told[: LONGEST_TITLE - 1].rstrip()}…"
    return sentences.numbered(state.risk_number, short)


def open_risks(state: State) -> list[Option[int]]:
    return [
        Option(
            f"risk.{each.risk_number}",
            _title(each),
            each.risk_number,
            is_chosen=each.risk_number == threads.in_hand(state),
            about=f"{wording.heading(each.risk_number, each.risk, each.blows)}. "
            + wording.waits_for([wording.name(each, who) for who in awaiting.awaited(each)]),
        )
        for each in threads.each_in_hand(state)
    ]


def another(state: State) -> Option[int]:
    return Option(
        "another_risk",
        _("Another risk"),
        threads.OUTSIDE,
        is_chosen=not threads.in_hand(state),
        about=_("Leave this open, to start another or to move time on"),
    )


def facts(state: State) -> list[ActionOption]:
    """The newest first. Each one's move strikes it out."""
    return [
        Option(
            f"fact.{n}", summary.fact_words(each), actions.SetTable(facts=without(state.facts, n))
        )
        for n, each in reversed(list(enumerate(state.facts)))
    ]
