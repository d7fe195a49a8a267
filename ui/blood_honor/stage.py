"""The middle of the screen: the bar at its foot, and how a prompt's moves are shown there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest
from typing import Any

from bosque import Prompt
from rules.blood_honor.prompts.options import (
    ActionBlank,
    ActionOption,
    WayOut,
    answers_of,
)
from ui.blood_honor.navigation import Navigation
from ui.blood_honor.session import ClanSession
from ui.blood_honor.translation import _
from ui.widgets import Item
from ui.widgets.form import Form
from ui.widgets.half_typed import keeps_what_is_typed

#: The icon and the key of a move, by its id.
LOOKS = {
    "start.simple": ("dice-multiple", "R"),
    "start.contested": ("scale-balance", "C"),
    "start.cooperative": ("account-multiple", "J"),
    "start.strike": ("sword", "A"),
    "start.duel": ("sword-cross", "D"),
    "start.mass_murder": ("skull", "M"),
    "call_off": ("close", "X"),
    "pass": ("skip-next", "P"),
    "raise": ("water-plus", "I"),
    "end_risk": ("flag-checkered", "E"),
    "answer.spare": ("gavel", "S"),
    "hold": ("skip-next", "H"),
    "retarget": ("target", "T"),
    "attack": ("", "A"),
    "join": ("", "J"),
    "new_round": ("", "A"),
    "end_fight": ("flag-checkered", "E"),
    "roll_one": ("dice-multiple", "R"),
}


@dataclass
class Bar:
    """Each drawing of a page fills a new one."""

    hint: str = ""
    moves: list[Item] = field(default_factory=list)
    #: The page's other commands, worded to stand alone in the palette.
    keys: list[Item] = field(default_factory=list)


def with_look(item: Item, *, loses_work: bool | None = None) -> Item:
    """A stray letter must never throw work away, so then the key needs Alt."""
    icon, key = LOOKS.get(item.id, ("", ""))
    item = replace(item, icon=icon, keys=(key,) if key else (), detail="")
    if loses_work is None:
        return item
    with_alt = replace(item, keys=(f"Alt+{key}",))
    if loses_work:
        return replace(with_alt, detail=with_alt.key_label)
    return replace(item, keys=(key, *with_alt.keys))


def primary(item: Item) -> Item:
    return replace(item, icon="", detail="", keys=("Return", *item.keys), look="primary")


def numbered(items: Iterable[Item]) -> list[Item]:
    """The first nine get a number key. Tab reaches the rest."""
    return [replace(item, keys=(str(n),) if n < 10 else ()) for n, item in enumerate(items, 1)]


@dataclass
class Stage:
    """A page, or a card of one. It is made for one drawing, and keeps nothing."""

    game: ClanSession
    navigation: Navigation
    bar: Bar

    def button(self, move: ActionOption) -> Item:
        loses_work = move.loses_work if isinstance(move, WayOut) else None
        item = with_look(self.game.items([move])[0], loses_work=loses_work)
        if item.menu:  # Its key opens it.
            return replace(item, run=partial(self.navigation.press, item.id))
        return item

    def offer(self, asked: Prompt[Any]) -> None:
        self.bar.hint = asked.hint
        self.bar.moves += map(self.button, asked.moves)
        if asked.confirm:
            self.bar.moves.append(primary(self.button(asked.confirm)))

    def offer_cancel(self) -> None:
        self.bar.moves.append(
            Item("cancel", _("Cancel"), self.navigation.to_table, "close", ("Esc",))
        )

    def turn_to(self, risk: int) -> None:
        if keeps_what_is_typed():
            self.game.shown = risk
            self.navigation.to_table()

    def jump(self, to: str, text: str, *keys: str) -> None:
        """A command that takes the keyboard to a control, or to the first one of a card."""
        self.bar.keys.append(Item(f"go.{to}", text, partial(self.navigation.go_to, to), keys=keys))

    def pair(self, form: Form) -> Form:
        """For two parts that go side by side, if there is room."""
        return form.column(gap=8) if self.navigation.is_narrow else form.row(gap=8)

    def draw_answers(self, card: Form, asked: Prompt[Any]) -> None:
        answers = numbered(self.game.items(answers_of(asked)))
        card.chips(answers)
        self.bar.keys += [replace(each, text=f"{asked.question} · {each.text}") for each in answers]
        self.offer(asked)

    def draw_blanks(self, card: Form, blanks: Sequence[ActionBlank]) -> None:
        """Enter goes on from each to the next."""
        for blank, following in zip_longest(blanks, [each.id for each in blanks[1:]]):
            card.caption(blank.text)
            if not blank.is_long:
                self.game.field(card, blank, partial(self.navigation.go_to, following))
                continue
            fill = partial(self._fill_lines, blank)
            card.lines(blank.id, blank.example or blank.text, str(blank.value), fill)

    def _fill_lines(self, blank: ActionBlank, text: str) -> None:
        self.game.fill(blank, text.strip())


def notes_of(asked: Prompt[Any]) -> str:
    return " ".join(asked.notes)
