"""What the screen's parts share: the game, and what the GM has picked but not yet done."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from bosque import Action, Dice
from rules.blood_honor import actions, lore, telling
from rules.blood_honor.sheet import Character, Clan, Recruit
from rules.blood_honor.state import State
from ui import theme
from ui.session import Session
from ui.widgets import Item

Page = Literal["play", "clan", "new_clan", "new_samurai", "day", "season", "chapter"]


@dataclass
class Desk:
    session: Session
    redraw: Callable[[], object]
    page: Page = "play"
    selected: str | None = None
    #: The kind of risk whose rollers are being picked.
    kind: str | None = None
    picked: tuple[str, ...] = ()
    step: int = 0
    clan: Clan = field(default_factory=Clan)
    recruit: Recruit = field(default_factory=Recruit)
    #: Typed or ticked for an action to come, by the control's id.
    drafts: dict[str, Any] = field(default_factory=dict)
    #: The page's own buttons, for the bar at the foot and for the keys.
    moves: list[Item] = field(default_factory=list)
    #: Buttons on the page itself that have a key.
    keys: list[Item] = field(default_factory=list)
    hint: str = ""
    #: A field to start typing in, once it is drawn.
    focus: str | None = None

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    def name(self, fighter: str) -> str:
        return telling.name_of(self.state.who(fighter))

    def colour(self, fighter: str) -> str:
        return theme.side_colour(0 if self.state.leader(fighter).player else 1)

    def change(self, **fields: object) -> None:
        vars(self).update(fields)
        self.redraw()

    def open(self, page: Page, **fields: object) -> None:
        self.change(**{"page": page, "kind": None, "step": 0, "drafts": {}} | fields)

    def draft(self, id: str, value: object) -> None:
        self.drafts[id] = value
        self.redraw()

    def drafting(self, id: str) -> Callable[[Any], None]:
        return partial(self.draft, id)

    def text(self, id: str) -> str:
        return str(self.drafts.get(id, ""))

    def do(
        self, action: Action, dice: Sequence[int | str] | None = None, using: Sequence[str] = ()
    ) -> bool:
        """The drafts that it is `using` are cleared if the action is accepted."""

        def play() -> None:
            self.session.table.do(action, dice)
            for id in using:
                self.drafts.pop(id, None)

        return self.session.attempt(play)

    def item(self, id: str, text: str, action: Action, **more: Any) -> Item:
        return Item(id, text, partial(self.do, action), **more)

    def edit(self, who: str, **fields: object) -> None:
        character: Character = self.state.character(who).but(**fields)
        self.do(actions.EditCharacter.model_construct(character=character))

    def set_table(self, **fields: object) -> bool:
        return self.do(actions.SetTable().but(**fields))


def primary(id: str, text: str, run: Callable[[], object], enabled: bool = True) -> Item:
    return Item(id, text, run, keys=("Return",), look="primary", enabled=enabled)


def lore_chips(
    id: str, listed: lore.Lore, chosen: Sequence[str | None], pick: Callable[[str], object]
) -> list[Item]:
    return [
        Item(
            f"{id}.{key}",
            lore.name_in(listed, key),
            partial(pick, key),
            on=key in chosen,
            look="chip",
            tip=lore.about(listed, key),
        )
        for key in listed
    ]


def names_of(listed: lore.Lore, nothing: str | None = None) -> dict[str | None, str]:
    names: dict[str | None, str] = {None: nothing} if nothing else {}
    return names | {key: lore.name_in(listed, key) for key in listed}


def toggled(items: Sequence[str], item: str) -> tuple[str, ...]:
    return tuple(each for each in items if each != item) if item in items else (*items, item)


def without(items: Sequence[Any], place: int) -> tuple[Any, ...]:
    return (*items[:place], *items[place + 1 :])


def loose_dice() -> Dice:
    """For a suggestion that is no part of the game until the GM accepts it."""
    return Dice(secrets.randbits(63))
