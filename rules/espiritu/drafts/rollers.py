"""Each side of a roll, with what it can add: aspects to tag, stunts, and fate points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bosque import Option
from rules.espiritu.character.stunt_sentences import stunt_in_words
from rules.espiritu.character.stunts import in_full
from rules.espiritu.drafts.draft import Change, FightOption, RollAtHand
from rules.espiritu.drafts.roles import Role
from rules.espiritu.model.actions import Extras, Reroll, field_of_side
from rules.espiritu.model.aspects import (
    TAG_BONUS,
    Aspect,
    aspects_in,
    aspects_to_tag,
    holder_name,
    is_free_for,
)
from rules.espiritu.model.events import Sum
from rules.espiritu.model.state import Fighter
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.translation import _

MOST_FAR_TAGS, MOST_FAR_REROLLS = 80, 20


@dataclass(frozen=True)
class Tag(Option[Change]):
    is_free: bool = False
    can_pay: bool = True
    #: The cost alone, where there is no room for the bonus.
    price: str = ""
    #: The name of whoever or whatever has the aspect.
    holder: str = ""


@dataclass(frozen=True)
class Roller:
    roll: RollAtHand
    is_defence: bool
    fighter: Fighter
    opponent: Fighter | None
    sum: Sum | None
    #: The target of a bow shot has no dice, and may still tag.
    has_dice: bool

    @property
    def extras(self) -> Extras:
        return self.roll.action.extras(self.is_defence)

    @property
    def _rerolled_with(self) -> list[str]:
        """An aspect counts only once in a roll."""
        return [x.aspect for x in self.roll.action.rerolls if x.defence == self.is_defence]

    def field(self, name: str) -> str:
        """The name of one of this side's fields, and so the start of its options' ids."""
        return field_of_side(name, self.is_defence)

    def _changing(self, name: str, value: object) -> Change:
        return Change({self.field(name): value}, self.roll.id)

    def stunts(self) -> Iterator[FightOption]:
        """Those whose condition only the GM can judge."""
        chosen, offered = self.extras.stunts, self.sum.offered if self.sum else ()
        for stunt in dict.fromkeys(map(in_full, self.fighter.stunts)):
            if stunt.key in (*offered, *chosen):
                yield Option(
                    f"{self.field('stunts')}.{stunt.key}",
                    stunt.label,
                    self._changing("stunts", tuple(sorted({*chosen} ^ {stunt.key}))),
                    is_chosen=stunt.key in chosen,
                    cost=_("{n} FP", n=stunt.cost) if stunt.cost else "",
                    about=stunt_in_words(stunt),
                    role=Role.BONUS,
                )

    def boosts(self) -> Iterator[FightOption]:
        """The fate points spent on a flat +1. Picking it takes one back."""
        if spent := self.extras.boost:
            one_less, cost = self._changing("boost", spent - 1), _("{n} FP", n=spent)
            yield Option(
                self.field("unboost"),
                f"+{spent}",
                one_less,
                is_chosen=True,
                cost=cost,
                role=Role.BONUS,
            )

    def tags(self) -> list[Tag]:
        """The aspects at hand, and any other that is tagged."""
        every = aspects_in(self.roll.state)
        near = aspects_to_tag(self.roll.state, self.fighter, self.opponent)
        chosen = (every[key] for key in self.extras.tags if key in every)
        near = [aspect for aspect in near if aspect.id not in self._rerolled_with]
        return list(map(self._tag, [*near, *(aspect for aspect in chosen if aspect not in near)]))

    def others(self) -> Iterator[FightOption]:
        """W-16: a flat +1 and, once the dice are seen, a reroll. Then every other aspect."""
        state, chosen = self.roll.state, (*self.extras.tags, *self._rerolled_with)

        def untagged(at_hand: bool) -> list[Aspect]:
            aspects = aspects_to_tag(state, self.fighter, self.opponent, at_hand)
            return [aspect for aspect in aspects if aspect.id not in chosen]

        near, far = untagged(at_hand=True), untagged(at_hand=False)
        one_more = self._changing("boost", self.extras.boost + 1)
        yield Tag("boost", _("+1 for 1 FP"), one_more, role=Role.OTHER_EXTRA)
        if self.roll.outcome and self.has_dice and (unused := [*near, *far[:MOST_FAR_REROLLS]]):
            rerolls = tuple(map(self._reroll, unused))
            yield Option(
                "reroll", _("Roll again, invoking"), options=rerolls, role=Role.OTHER_EXTRA
            )
        for place, aspect in enumerate(far[:MOST_FAR_TAGS]):
            tag = self._tag(aspect)
            text = f"{tag.holder}: {aspect.name}"
            yield replace(tag, text=text, about="", starts_a_group=not place, role=Role.OTHER_EXTRA)

    def _reroll(self, aspect: Aspect) -> FightOption:
        rerolls = (*self.roll.action.rerolls, Reroll(aspect=aspect.id, defence=self.is_defence))
        is_free, again = (
            is_free_for(aspect, self.fighter),
            Change({"rerolls": rerolls}, self.roll.id),
        )
        cost = _("roll again, free") if is_free else _("roll again, 1 FP")
        return Tag(aspect.id, aspect.name, again, cost=cost, is_free=is_free)

    def _tag(self, aspect: Aspect) -> Tag:
        state, chosen = self.roll.state, self.extras.tags
        holder = holder_name(state, aspect)
        is_chosen, is_free = aspect.id in chosen, is_free_for(aspect, self.fighter)
        rest = tuple(key for key in chosen if key != aspect.id)
        free, paid = _("+{bonus} free", bonus=TAG_BONUS), _("+{bonus} · 1 FP", bonus=TAG_BONUS)
        return Tag(
            f"{self.field('tags')}.{aspect.id}",
            aspect.name,
            self._changing("tags", rest if is_chosen else (*rest, aspect.id)),
            is_chosen=is_chosen,
            cost=free if is_free else paid,
            price=_("free") if is_free else _("{n} FP", n=1),
            about=_("Tag “{name}” ({holder})", name=aspect.name, holder=holder),
            holder=holder,
            role=Role.NEAR_TAG,
            is_free=is_free,
            can_pay=is_free or purse_for(state, self.fighter) is not None,
        )


def rollers(roll: RollAtHand | None) -> Iterator[Roller]:
    if roll is None or (actor := roll.roller) is None:
        return
    opponent = roll.state.fighters.get(roll.action.opponent or "")
    own, against = (roll.event.roll, roll.event.against) if roll.event else (None, None)
    yield Roller(roll, is_defence=False, fighter=actor, opponent=opponent, sum=own, has_dice=True)
    if opponent and opponent is not actor:
        has_dice = bool(against and against.dice)
        yield Roller(
            roll, is_defence=True, fighter=opponent, opponent=actor, sum=against, has_dice=has_dice
        )
