"""What the GM can do while no risk is in hand: a quick risk, a detail, and moving time on."""

from dataclasses import dataclass, field, replace
from typing import Any

from bosque import Blank, Option
from rules.blood_honor import actions
from rules.blood_honor.model.state import MOST_DICE, State
from rules.blood_honor.prompts import open_risks
from rules.blood_honor.prompts.endings import Ending
from rules.blood_honor.prompts.options import ActionBlank, ActionOption, text_blank, typed
from rules.blood_honor.translation import _


@dataclass(frozen=True)
class AtTable:
    """The GM's draft while no risk is being declared, and no day is being ended."""

    quick: actions.QuickRisk = field(default_factory=lambda: actions.QuickRisk(pool=5))
    #: The quick risk's real dice.
    dice: str = ""

    def with_number(self, field: str, value: int) -> "AtTable":
        """The wagers never exceed the pool."""
        risk = self.quick.but(**{field: value})
        return replace(self, quick=risk.but(wagers=min(risk.wagers, risk.pool)))


@dataclass(frozen=True)
class BetweenRisks:
    hint: str
    #: The quick risk's pool and wagers. The reply of each is its field.
    numbers: tuple[Blank[str], ...]
    roll: ActionOption
    detail: ActionBlank
    facts: list[ActionOption]
    #: There is none without a clan.
    time: list[Option[Any]]


def time_passing() -> list[Option[Any]]:
    about = _("Clears the scene’s tags, guards and surprise")
    return [
        Option("time.scene", _("End scene"), actions.EndScene(), about=about),
        Option("time.day", _("End day…"), Ending("day")),
        Option("time.season", _("End season…"), Ending("season")),
        Option("time.chapter", _("New chapter…"), Ending("chapter")),
    ]


def between_risks(state: State, page: AtTable) -> BetweenRisks:
    if state.clan:
        hint = _("Start a risk, or open a name’s menu for compels, shame and blows.")
    else:
        hint = _("Make the clan first. A quick risk needs none.")
    detail = text_blank(
        state,
        "detail",
        _("A detail, for 1 Honour"),
        "detail",
        about=_("It adds to what is true, and never denies it."),
        plays=actions.BuyDetail(text=typed(state, "detail")),
    )
    return BetweenRisks(
        hint=hint,
        numbers=(
            _number("pool", _("Pool"), page.quick.pool),
            _number("wagers", _("Wagers"), page.quick.wagers),
        ),
        roll=Option("quick.roll", _("Roll"), page.quick),
        detail=detail,
        facts=open_risks.facts(state),
        time=time_passing() if state.clan else [],
    )


def _number(field: str, text: str, value: int) -> Blank[str]:
    return Blank(f"quick.{field}", text, field, kind="number", value=value, limits=(0, MOST_DICE))
