"""What the screen's parts share: the game, and what the GM has picked but not yet done."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from bosque import Action, BosqueError, Dice
from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import Character, Clan, Recruit
from rules.blood_honor.content import lore
from rules.blood_honor.risk import real_dice
from rules.blood_honor.state import State
from rules.blood_honor.views import sentences
from ui import theme
from ui.session import Session
from ui.widgets import Field, Item
from ui.widgets.form import Form

PageName = Literal["play", "clan", "new_clan", "new_samurai", "day", "season", "chapter"]
#: The actions whose words are typed and played in one go. Longer notes keep a step of their own.
TYPED_AND_PLAYED = ("declare", "detail", "fact", "glory", "name_duel", "narrate", "use")


@dataclass
class Desk:
    session: Session
    redraw: Callable[[], object]
    page: PageName = "play"
    selected: str | None = None
    #: The kind of risk whose rollers are being picked.
    kind: str | None = None
    picked: tuple[str, ...] = ()
    #: Of the guided pages. None goes to the first that is unfinished.
    step: int | None = 0
    #: Ticks and real dice for the next action, by the control's id. Words go to `write`.
    choices: dict[str, Any] = field(default_factory=dict)
    #: The page's own buttons, for the bar at the foot and for the keys.
    moves: list[Item] = field(default_factory=list)
    #: The page's other commands, worded to stand alone in the palette.
    keys: list[Item] = field(default_factory=list)
    hint: str = ""
    #: The control or the card that the keyboard goes to, once it is drawn.
    focus: str | None = None
    #: The button whose menu opens, once it is drawn.
    press: str | None = None

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def clan(self) -> Clan:
        """As the guided pages show it: the draft or, until there is one, the clan itself."""
        return self.state.drafts.clan or self.state.clan or Clan()

    @property
    def recruit(self) -> Recruit:
        return self.state.drafts.samurai or Recruit()

    def name(self, fighter: str) -> str:
        return sentences.name_of(self.state.who(fighter))

    def colour(self, fighter: str) -> str:
        return theme.side_colour(0 if self.state.leader(fighter).player else 1)

    def change(self, **fields: object) -> None:
        vars(self).update(fields)
        self.redraw()

    def open(self, page: PageName, **fields: object) -> None:
        self.change(**{"page": page, "kind": None, "step": 0, "choices": {}} | fields)

    def choose(self, id: str, value: object) -> None:
        self.change(choices=self.choices | {id: value})

    def choosing(self, id: str) -> Callable[[Any], None]:
        return partial(self.choose, id)

    def text(self, key: str) -> str:
        """The saved draft with this key, which starts with the type of its action."""
        return self.state.drafts.texts.get(key, "")

    def write(self, key: str, text: str) -> None:
        if text.strip() != self.text(key):
            self.do(actions.DraftText(key=key).but(text=text))

    def text_field(
        self, form: Form, id: str, prompt: str, key: str, submit: Callable[[], object] | None = None
    ) -> Field:
        return form.field(id, prompt, self.text(key), partial(self.write, key), submit)

    def entry_field(
        self, form: Form, id: str, prompt: str, key: str, play: Callable[[], object]
    ) -> Field:
        """For one entry after another. It keeps the keyboard until Enter finds it empty."""

        def enter() -> None:
            if self.text(key):
                play()
            else:
                box.clearFocus()

        box = self.text_field(form, id, prompt, key, enter)
        box.keeps_focus = True
        return box

    def type_on(self) -> None:
        """After an entry that ends a turn, what is typed next still lands in a box."""
        if risk := self.state.risk:
            self.change(focus="fact" if risk.stage == "spending" else "narration")

    def do(self, action: Action, dice: Sequence[int | str] | None = None) -> bool:
        if self._ends_in_draft_of(action):
            return self.session.attempt(partial(self._do_in_place_of_draft, action))
        return self.session.do(action, dice)

    def roll(self, action: Action, typed: str) -> bool:
        """With the real dice that one box holds, if any."""
        return self.do(action, [real_dice.as_entry(typed)] if typed else None)

    def _ends_in_draft_of(self, action: Action) -> bool:
        step = next(self.session.table.steps(), None) if action.type in TYPED_AND_PLAYED else None
        last = json.loads(step.action) if step else {}
        return (last.get("type"), last.get("key")) == ("draft_text", action.type)

    def _do_in_place_of_draft(self, action: Action) -> None:
        """Typing a fact and playing it are one thing to the GM, and so one undo."""
        table = self.session.table
        drafted = table.checkpoint()
        try:
            while self._ends_in_draft_of(action):
                table.undo()
            table.do(action)
        except BosqueError:
            table.roll_back(drafted)
            raise

    def item(self, id: str, text: str, action: Action, **more: Any) -> Item:
        return Item(id, text, partial(self.do, action), **more)

    def jump(self, to: str, text: str, *keys: str) -> Item:
        """Takes the keyboard to a control, or to the first one of a card."""
        return Item(f"go.{to}", text, partial(self.change, focus=to), keys=keys)

    def drop_down(self, id: str, text: str, items: list[Item], key: str, icon: str = "") -> Item:
        """A button with a menu, which its key opens."""
        press = partial(self.change, press=id)
        return Item(id, text, press, icon, (key,), menu=lambda: items)

    def edit(self, who: str, **fields: object) -> None:
        character: Character = self.state.character(who).but(**fields)
        self.do(actions.EditCharacter.model_construct(character=character))

    def set_table(self, **fields: object) -> bool:
        return self.do(actions.SetTable().but(**fields))


def primary(id: str, text: str, run: Callable[[], object], enabled: bool = True) -> Item:
    return Item(id, text, run, keys=("Return",), look="primary", enabled=enabled)


def guarded(item: Item, key: str, *, loses_work: bool) -> Item:
    """A stray letter must never throw work away, so then the key needs Alt."""
    with_alt = replace(item, keys=(f"Alt+{key}",))
    if loses_work:
        return replace(with_alt, detail=with_alt.key_label)
    return replace(item, keys=(key, *with_alt.keys))


def number_key(place: int) -> tuple[str, ...]:
    """Counted from 1. Past 9 there is Tab."""
    return (str(place),) if place < 10 else ()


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
