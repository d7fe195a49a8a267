"""What a player has picked or typed and not yet played, and the replies that only change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.blood_honor.model.state import State
from rules.blood_honor.risk import threads
from rules.blood_honor.seats import questions


@dataclass(frozen=True)
class RiskDraft:
    """What is being prepared in one risk."""

    #: The point that the risk had reached. Once it goes on, this draft lapses.
    turn: object = None
    #: The samurai or their troop. With None, it is the first that the risk waits for.
    roller: str | None = None
    #: What is in each blank, by its id.
    values: Mapping[str, str | int] = field(default_factory=dict)

    def words(self, blank: str) -> str:
        return str(self.values.get(blank, ""))


@dataclass(frozen=True)
class Draft:
    #: The number of the risk that the player is looking at.
    risk: int = threads.OUTSIDE
    #: The risks that waited for the seat when the draft was last used.
    waiting: tuple[int, ...] = ()
    by_risk: Mapping[int, RiskDraft] = field(default_factory=dict)
    #: What the samurai is about to say or do out of turn.
    words: str = ""
    #: The step in making a samurai. With None, it is the one that they had reached.
    step: int | None = None

    @property
    def here(self) -> RiskDraft:
        return self.by_risk.get(self.risk, RiskDraft())

    def with_here(self, here: RiskDraft) -> "Draft":
        return replace(self, by_risk={**self.by_risk, self.risk: here})


@dataclass(frozen=True)
class ShowRisk:
    number: int


@dataclass(frozen=True)
class ShowRoller:
    who: str


@dataclass(frozen=True)
class ShowStep:
    number: int


@dataclass(frozen=True)
class JoinTheClan:
    """It holds no sheet, since the tap may follow words that have only just been saved."""


def _turn(state: State) -> object:
    """The point that the risk in hand has reached."""
    risk = state.risk
    if risk is None:
        return None
    return risk.kind, risk.ids, risk.stage, risk.turn, [each.kept for each in risk.entrants]


def up_to_date(draft: Draft, state: State, seat: str) -> Draft:
    """It stays on its risk until that closes, or is idle when another begins to wait."""
    by_risk, waiting = {}, []
    for each in threads.each_in_hand(state):
        old, turn = draft.by_risk.get(each.risk_number), _turn(each)
        by_risk[each.risk_number] = old if old and old.turn == turn else RiskDraft(turn)
        if questions.is_awaited(each, seat):
            waiting.append(each.risk_number)
    newly_waiting = [number for number in waiting if number not in draft.waiting]
    shown = draft.risk
    if newly_waiting and shown not in waiting:
        shown = newly_waiting[0]
    elif shown not in by_risk:
        shown = waiting[0] if waiting else threads.in_hand(state)
    return replace(draft, risk=shown, waiting=tuple(waiting), by_risk=by_risk)
