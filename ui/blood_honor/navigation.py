"""Where the GM is on the screen. Each page holds what has been picked on it but not yet done."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules.blood_honor.prompts.between_risks import AtTable
from rules.blood_honor.prompts.declaring import Picking
from rules.blood_honor.prompts.endings import Ending
from rules.blood_honor.prompts.making import ClanOrSamurai

MOST_ACROSS, CARD_WIDTH = 3, 215


@dataclass(frozen=True)
class AtClan: ...


@dataclass(frozen=True)
class Making:
    subject: ClanOrSamurai
    #: None goes to the first that is unfinished.
    step: int | None = None


ShownPage = AtTable | AtClan | Making | Picking | Ending


def name_of(page: ShownPage) -> str:
    """The same whatever has been picked on it."""
    match page:
        case Making():
            return f"new_{page.subject}"
        case Picking():
            return page.kind
        case Ending():
            return page.span
    return "clan" if isinstance(page, AtClan) else "play"


@dataclass
class Navigation:
    redraw: Callable[[], object]
    page: ShownPage = field(default_factory=AtTable)
    #: Whose sheet is open.
    selected: str | None = None
    #: Once the page is drawn, the control or the card that takes the keyboard.
    focus: str | None = None
    is_pressing: bool = False
    #: How many cards the page has room for, side by side. Large text leaves room for fewer.
    across: int = MOST_ACROSS

    @property
    def is_narrow(self) -> bool:
        return self.across < MOST_ACROSS

    def show(self, page: ShownPage) -> None:
        self.page = page
        self.redraw()

    def to_table(self) -> None:
        self.show(AtTable())

    def select(self, who: str | None) -> None:
        self.selected = who
        self.redraw()

    def go_to(self, name: str | None, *, press: bool = False) -> None:
        self.focus, self.is_pressing = name, press
        self.redraw()

    def press(self, name: str | None) -> None:
        self.go_to(name, press=True)
