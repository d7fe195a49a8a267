"""One side of a roll: its aspects to tag, the GM's modifier, and a box for real dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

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
from ui.widgets import Field, Item, Panel, Stepper, Text, row, tooltip

MODIFIERS, USUAL_MODIFIERS = (-20, 20), range(4, -5, -1)
#: Each side's keys for its first aspects.
KEYS = {"": "12345", "defence_": "67890"}


class _DiceBox(Field):
    opponents: Field | None = None

    def focusNextPrevChild(self, next: bool) -> bool:
        """Once dice are typed, Tab goes to the opponent's, past the modifier between."""
        if next and self.text() and self.opponents and self.opponents.isVisible():
            self.opponents.start_typing()
            return True
        return super().focusNextPrevChild(next)


class Side(Panel):
    """The modifier and the dice show only once they are wanted, and then until the next roll."""

    def __init__(self, turn: Turn, prefix: str, submit: Callable[[], object]) -> None:
        self._turn, self._prefix = turn, prefix
        self.roller: Roller | None = None
        self.wants_dice = self._was_modified = False
        self._name = Text(colour=theme.DIM, face=theme.font(12))
        self._name.setMaximumWidth(px(76))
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
        super().__init__(row(self._name, self._modifier, self.dice, gap=4))

    @property
    def has_dice(self) -> bool:
        return bool(self.roller and self.roller.has_dice)

    @property
    def typed(self) -> str | None:
        return typed_dice(self.dice.text()) if self.has_dice else None

    @property
    def _rolls_their_own(self) -> bool:
        return bool(self.roller and self.roller.fighter.own_dice and not self.roller.roll.outcome)

    @property
    def awaits_dice(self) -> bool:
        return self.has_dice and self._rolls_their_own and not self.dice.text().strip()

    @property
    def has_a_typo(self) -> bool:
        try:
            FATE_DICE.read(self.typed or 0)
        except RuleError:
            return True
        return False

    @property
    def controls_shown(self) -> int:
        return len([part for part in (self._modifier, self.dice) if not part.isHidden()])

    def _modify(self, value: int) -> None:
        self._turn.answer(Change({f"{self._prefix}modifier": value}))

    def fold(self) -> None:
        self.wants_dice = self._was_modified = False

    def present(self, roller: Roller | None) -> None:
        if roller and self.roller and self.roller.fighter.id != roller.fighter.id:
            self.dice.clear()
        self.roller = roller
        self._was_modified |= bool(roller and roller.extras.modifier)
        is_for_dice = self.wants_dice or self._rolls_their_own or bool(self.dice.text())
        self._modifier.setVisible(roller is not None and self._was_modified)
        self.dice.setVisible(self.has_dice and is_for_dice)
        self.setVisible(self.controls_shown > 0)
        if roller is None:
            return
        fighter, side = roller.fighter, roller.sum
        self._name.say(fighter.name)
        self._modifier.present(roller.extras.modifier)
        rolled = side.dice if side and roller.roll.outcome else None
        waiting = _("dice") if fighter.own_dice else _("auto")
        self.dice.setPlaceholderText(signed(rolled.total) if rolled else waiting)
        self.dice.setAccessibleName(_("{name}'s dice", name=fighter.name))

    def chips(self, has_keys: bool) -> list[Item]:
        """Its stunts, the fate points that it has spent, and the aspects at hand."""
        if (roller := self.roller) is None:
            return []
        keys = iter(KEYS[self._prefix] if has_keys else "")
        tags = (self._chip(tag, next(keys, "")) for tag in roller.tags())
        chips = [*self._turn.items([*roller.stunts(), *roller.boosts()]), *tags]
        if not (roller.is_defence or roller.roll.outcome):
            return chips  # The bar's sentence says whose they are.
        whose = roller.fighter.name
        return [replace(c, detail=" · ".join(filter(None, (whose, c.detail)))) for c in chips]

    def _chip(self, tag: Tag, key: str) -> Item:
        return replace(
            self._turn.items([tag])[0],
            icon=f"numeric-{key}-box-outline" if key else "",
            keys=tuple(key),
            detail=tag.price,
            tip=f"{tag.about}: {tag.cost}",
            colour=theme.ACCENT if tag.is_free else "" if tag.can_pay else theme.DIM,
        )

    def other_extras(self) -> list[Item]:
        return self._turn.items(self.roller.others()) if self.roller else []

    def commands(self) -> list[Item]:
        """All that it can add to the roll, under the roller's name, for the palette."""
        if self.roller is None:
            return []

        def menu() -> list[Item]:
            return [*self.chips(has_keys=False), *self.other_extras()]

        return [Item(f"{self._prefix}roller", self.roller.fighter.name, menu=menu)]

    def modifier_items(self) -> list[Item]:
        """One menu of the usual modifiers, if there is a roller."""
        if (roller := self.roller) is None:
            return []
        now, text = roller.extras.modifier, _("Modifier for {name}", name=roller.fighter.name)

        def menu() -> list[Item]:
            return [
                Item(str(n), signed(n), partial(self._modify, n), on=n == now)
                for n in USUAL_MODIFIERS
            ]

        return [Item(f"{self._prefix}modifier", text, icon="plus-minus-variant", menu=menu)]
