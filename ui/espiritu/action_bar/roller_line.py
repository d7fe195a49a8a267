"""One side of a roll: who, the aspects to tag, the GM's modifier, and a box for real dice."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QResizeEvent

from bosque import RuleError
from bosque.words.text import signed
from rules.espiritu.character.skills import FATE_DICE
from rules.espiritu.drafts.draft import Change
from rules.espiritu.drafts.real_dice import typed_dice
from rules.espiritu.drafts.rollers import Roller, Tag
from ui import theme
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.translation import _
from ui.theme import px
from ui.widgets import Field, Item, Panel, Stepper, Strip, Text, row, tooltip
from ui.widgets.layout import keep_its_room

MODIFIERS, NARROW = (-20, 20), 900
#: Each side's keys for its first aspects, and how many of those always show.
KEYS, FEWEST_CHIPS = {"": "12345", "defence_": "67890"}, 3


class _DiceBox(Field):
    opponents: Field | None = None

    def focusNextPrevChild(self, next: bool) -> bool:
        """Once dice are typed, Tab goes to the opponent's, past the chips between."""
        if next and self.text() and self.opponents and self.opponents.isVisible():
            self.opponents.start_typing()
            return True
        return super().focusNextPrevChild(next)


class RollerLine(Panel):
    def __init__(self, turn: Turn, prefix: str, submit: Callable[[], object]) -> None:
        self._turn, self._prefix = turn, prefix
        self.roller: Roller | None = None
        self._name = Text(face=theme.font(12, bold=True))
        self._name.setFixedWidth(px(76))
        self.tags = Strip(24, more=f"{prefix}more")
        self._modifier = Stepper(
            f"{prefix}modifier", _("The GM's modifier"), MODIFIERS, self._modify, with_sign=True
        )
        self.dice = _DiceBox(f"{prefix}dice", submit=submit)
        self.dice.setFixedWidth(px(58))
        self.dice.setMaxLength(9)
        self.dice.setAlignment(theme.CENTRE)
        self.dice.setToolTip(
            tooltip(_("Real dice: their sum, such as +2, or their faces, such as ++0-"))
        )
        self._dice_label = Text(_("Dice"), theme.DIM, theme.font(12))
        self._real_dice = Panel(row(self._dice_label, self.dice))
        super().__init__(row(self._name, (self.tags, 1), self._modifier, self._real_dice, gap=4))
        keep_its_room(self, self._real_dice)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dice_label.setVisible(self.width() > px(NARROW))

    @property
    def has_dice(self) -> bool:
        return bool(self.roller and self.roller.has_dice)

    @property
    def typed(self) -> str | None:
        return typed_dice(self.dice.text()) if self.has_dice else None

    @property
    def awaits_dice(self) -> bool:
        rolls_their_own = self.roller and self.roller.fighter.own_dice
        return bool(self.has_dice and rolls_their_own and not self.dice.text().strip())

    @property
    def has_a_typo(self) -> bool:
        try:
            FATE_DICE.read(self.typed or 0)
        except RuleError:
            return True
        return False

    def _modify(self, value: int) -> None:
        self._turn.answer(Change({f"{self._prefix}modifier": value}))

    def commands(self) -> list[Item]:
        """Its chips and its menu, under the roller's name, for the palette."""
        chips, more = self.tags.items, self.tags.extra
        if self.roller is None or more is None:
            return []
        name = self.roller.fighter.name
        return [Item(f"{self._prefix}roller", name, menu=lambda: [*chips, *more()])]

    def present(self, roller: Roller | None) -> None:
        if roller and self.roller and self.roller.fighter.id != roller.fighter.id:
            self.dice.clear()
        self.roller = roller
        self.setVisible(roller is not None)
        if roller is None:
            self.tags.present([])
            return
        fighter, side, turn = roller.fighter, roller.sum, self._turn
        self._name.say(fighter.name)
        self._modifier.present(roller.extras.modifier)
        self._real_dice.setVisible(roller.has_dice)
        rolled = side.dice if side and roller.roll.outcome else None
        waiting = "…" if fighter.own_dice else _("auto")
        self.dice.setPlaceholderText(signed(rolled.total) if rolled else waiting)
        self.dice.setAccessibleName(_("{name}'s dice", name=fighter.name))
        keys = iter("" if turn.state.waiting_for else KEYS[self._prefix])  # A hit's ways have them.
        chips = [self._chip(tag, next(keys, "")) for tag in roller.tags()]
        own = turn.items([*roller.stunts(), *roller.boosts()])
        self.tags.fewest = len(own) + FEWEST_CHIPS
        self.tags.present([*own, *chips], lambda: turn.items(roller.others()))

    def _chip(self, tag: Tag, key: str) -> Item:
        return replace(
            self._turn.items([tag])[0],
            icon=f"numeric-{key}-box-outline" if key else "",
            keys=tuple(key),
            detail=tag.price,
            tip=f"{tag.about}: {tag.cost}",
            colour=theme.ACCENT if tag.is_free else "" if tag.can_pay else theme.DIM,
        )
