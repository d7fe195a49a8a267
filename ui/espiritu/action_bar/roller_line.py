"""One side of a roll: who, the aspects to tag, the GM's modifier, and a box for real dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from bosque import RuleError
from bosque.text import signed
from rules.espiritu.actions import Reroll
from rules.espiritu.character.skills import FATE_DICE, skill_name
from rules.espiritu.character.stunts import in_full
from rules.espiritu.events import Sum
from rules.espiritu.prompts import open_moves
from rules.espiritu.rolling.aspects import TAG_BONUS, Aspect, aspects_in, is_free_for
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.state import Fighter, State
from rules.espiritu.views.stunt_sentences import stunt_in_words
from ui import theme
from ui.espiritu.action_bar.turn import Rolled, Turn
from ui.espiritu.translation import _
from ui.sprites import stamp_widget
from ui.widgets import SEPARATOR, Field, Item, Stepper, Strip, Text, tooltip
from ui.widgets.line import Line

MODIFIERS = (-20, 20)
#: Typed in the dice box, this has the program roll for someone who rolls their own.
ROLL_FOR_ME = "?"


def typed_dice(text: str) -> str | None:
    return None if text.strip() in ("", ROLL_FOR_ME) else text.strip()


def holder_name(state: State, aspect: Aspect) -> str:
    if aspect.fighter:
        return state.fighter(aspect.fighter).name
    return state.map.zone(aspect.zone).label if aspect.zone else _("The scene")


class _DiceBox(Field):
    """It is empty at nearly every step, and then a sprite stands in for the style sheet."""

    #: The opponent's box.
    opponents: Field | None = None

    def focusNextPrevChild(self, next: bool) -> bool:
        """Once dice are typed, Tab goes to the opponent's, past the chips between."""
        if next and self.text() and self.opponents and self.opponents.isVisible():
            self.opponents.start_typing()
            return True
        return super().focusNextPrevChild(next)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.text():
            super().paintEvent(event)
        else:
            stamp_widget(self, self.placeholderText(), self._paint)

    def _paint(self, painter: QPainter, whole: QRectF) -> None:
        theme.draw_box(painter, whole, theme.GROUND, 6, theme.LINE)
        theme.draw_text(painter, whole, self.placeholderText(), theme.DIM, align=theme.CENTRE)


class RollerLine(Line):
    """`prefix` is "" for the actor and "defence_" for the opponent, as in the actions' fields."""

    def __init__(self, turn: Turn, prefix: str, submit: Callable[[], object]) -> None:
        super().__init__(26)
        self._turn, self._tags_field, self._modifier_field = (
            turn,
            f"{prefix}tags",
            f"{prefix}modifier",
        )
        self._prefix = prefix
        self.fighter: Fighter | None = None
        self.rolls = False
        self._name = Text(face=theme.font(12, bold=True))
        self.tags = Strip(24, more=f"{prefix}more")
        self._modifier = Stepper(
            self._modifier_field, _("The GM's modifier"), MODIFIERS, self._modify, with_sign=True
        )
        self._dice_label = Text(_("Dice"), theme.DIM, theme.font(12))
        self.dice = _DiceBox(f"{prefix}dice", submit=submit)
        self.dice.setMaxLength(9)
        self.dice.setAlignment(theme.CENTRE)
        self.dice.setToolTip(
            tooltip(_("Real dice: their sum, such as +2, or their faces, such as ++0-"))
        )
        self.hold(self._name, self.tags, self._modifier, self._dice_label, self.dice)

    @property
    def typed(self) -> str | None:
        return typed_dice(self.dice.text()) if self.rolls else None

    @property
    def awaits_dice(self) -> bool:
        return bool(
            self.rolls and self.fighter and self.fighter.own_dice and not self.dice.text().strip()
        )

    @property
    def has_a_typo(self) -> bool:
        try:
            FATE_DICE.read(self.typed or 0)
        except RuleError:
            return True
        return False

    def _modify(self, value: int) -> None:
        self._turn.change(**{self._modifier_field: value})

    def commands(self) -> list[Item]:
        """Its chips and its menu, under the roller's name, for the palette."""
        chips, more = self.tags.items, self.tags.extra
        if self.fighter is None or more is None:
            return []
        return [Item(f"{self._prefix}roller", self.fighter.name, menu=lambda: [*chips, *more()])]

    def clear(self) -> None:
        self.fighter, self.rolls = None, False
        self.show_only()
        self.tags.present([])

    def present(
        self,
        action: Rolled,
        state: State,
        fighter: Fighter,
        opponent: Fighter | None,
        side: Sum | None,
        rolls: bool,
    ) -> None:
        if self.fighter and self.fighter.id != fighter.id:
            self.dice.clear()
        self.fighter, self.rolls = fighter, rolls
        is_rolled = self._turn.draft is None
        skill = f" · {skill_name(side.skill)}" if side and side.skill else ""
        self._name.say(fighter.name + skill)
        self._modifier.present(getattr(action, self._modifier_field))
        self.show_only(
            (self._name, 132),
            (self.tags, None),
            (self._modifier, self._modifier.width()),
            (self._dice_label if rolls else None, self._dice_label.text_width()),
            (self.dice if rolls else None, 58),
        )
        self.dice.setAccessibleName(_("{name}'s dice", name=fighter.name))
        waiting = "…" if fighter.own_dice else _("auto")
        self.dice.setPlaceholderText(
            signed(side.dice.total) if is_rolled and side and side.dice else waiting
        )
        chosen: tuple[str, ...] = getattr(action, self._tags_field)
        near, every = open_moves.aspects_to_tag(state, fighter, opponent), aspects_in(state)
        shown = [*near, *(every[key] for key in chosen if key in every and every[key] not in near)]
        keyed = self._tags_field == "tags" and not self._turn.state.pending
        tags = [
            self._tag(state, fighter, a, chosen, (str(n),) if keyed and n < 10 else ())
            for n, a in enumerate(shown, start=1)
        ]

        def more() -> list[Item]:
            far = open_moves.aspects_to_tag(state, fighter, opponent, at_hand=False)
            others = [
                self._tag(state, fighter, a, chosen, (), holder_name(state, a))
                for a in far[:80]
                if a.id not in chosen
            ]
            unused = [aspect for aspect in (*near, *far[:20]) if aspect.id not in chosen]
            fate = self._fate_items(action, unused if is_rolled and rolls else [])
            return [*fate, *[SEPARATOR] * bool(others), *others]

        self.tags.present(
            [*self._stunts(action, fighter, side), *self._boosts(action), *tags], more
        )

    def _stunts(self, action: Rolled, fighter: Fighter, side: Sum | None) -> list[Item]:
        """Those whose condition only the GM can judge."""
        field = f"{self._prefix}stunts"
        chosen: tuple[str, ...] = getattr(action, field)
        keys = {*(side.offered if side else ()), *chosen}
        return [
            Item(
                f"{field}.{stunt.key}",
                stunt.label,
                partial(self._turn.change, **{field: tuple(sorted({*chosen} ^ {stunt.key}))}),
                "star-circle-outline",
                on=stunt.key in chosen,
                tip=stunt_in_words(stunt),
                look="chip",
            )
            for stunt in dict.fromkeys(map(in_full, fighter.stunts))
            if stunt.key in keys
        ]

    def _boost(self, action: Rolled, by: int) -> Callable[[], None]:
        field = f"{self._prefix}boost"
        return partial(self._turn.change, **{field: getattr(action, field) + by})

    def _boosts(self, action: Rolled) -> list[Item]:
        spent: int = getattr(action, f"{self._prefix}boost")
        taken_back = Item(
            f"{self._prefix}unboost",
            f"+{spent}",
            self._boost(action, -1),
            on=True,
            look="chip",
            detail=_("{n} FP", n=spent),
        )
        return [taken_back] * bool(spent)

    def _fate_items(self, action: Rolled, aspects: list[Aspect]) -> list[Item]:
        """W-16: a flat +1 and, once the dice are seen, a reroll."""

        def again(aspect: Aspect) -> Item:
            reroll = Reroll(aspect=aspect.id, defence=bool(self._prefix))
            return Item(
                aspect.id,
                aspect.name,
                partial(self._turn.change, rerolls=(*action.rerolls, reroll)),
            )

        rerolls = Item(
            "reroll",
            _("Roll again, invoking"),
            icon="dice-multiple",
            menu=lambda: [*map(again, aspects)],
        )
        return [
            Item("boost", _("+1 for 1 FP"), self._boost(action, +1), "star-four-points"),
            *[rerolls] * bool(aspects),
        ]

    def _tag(
        self,
        state: State,
        fighter: Fighter,
        aspect: Aspect,
        chosen: tuple[str, ...],
        keys: tuple[str, ...],
        holder: str = "",
    ) -> Item:
        on, free = aspect.id in chosen, is_free_for(aspect, fighter)
        tags = tuple(key for key in chosen if key != aspect.id) if on else (*chosen, aspect.id)
        cost = (
            _("+{bonus} free", bonus=TAG_BONUS) if free else _("+{bonus} · 1 FP", bonus=TAG_BONUS)
        )
        return Item(
            f"{self._tags_field}.{aspect.id}",
            f"{holder}: {aspect.name}" if holder else aspect.name,
            partial(self._turn.change, **{self._tags_field: tags}),
            keys=keys,
            on=on,
            tip=_("Tag “{name}” ({holder})", name=aspect.name, holder=holder_name(state, aspect)),
            look="chip",
            detail=cost,
            colour=theme.ACCENT if free else "" if purse_for(state, fighter) else theme.DIM,
        )
