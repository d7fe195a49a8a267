"""Each side of a roll, with what it can add: aspects to tag, stunts, and fate points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bosque import Option
from rules.espiritu.actions import Reroll
from rules.espiritu.character.stunts import in_full
from rules.espiritu.events import Sum
from rules.espiritu.prompts.draft import Subject
from rules.espiritu.prompts.open_moves import aspects_to_tag
from rules.espiritu.prompts.replies import Change, Choice, change
from rules.espiritu.rolling.aspects import TAG_BONUS, Aspect, aspects_in, is_free_for
from rules.espiritu.rolling.fate_points import purse_for
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.stunt_sentences import stunt_in_words

MOST_FAR_TAGS, MOST_FAR_REROLLS = 80, 20


@dataclass(frozen=True)
class Tag(Option[Change]):
    is_free: bool = False
    can_pay: bool = True
    #: The cost alone, where there is no room for the bonus.
    price: str = ""


def holder_name(state: State, aspect: Aspect) -> str:
    if aspect.fighter:
        return state.fighter(aspect.fighter).name
    return state.map.zone(aspect.zone).label if aspect.zone else _("The scene")


@dataclass(frozen=True)
class Roller:
    """`prefix` is "" for the actor and "defence_" for the opponent, as in the actions' fields."""

    roll: Subject
    prefix: str
    fighter: Fighter
    opponent: Fighter | None
    sum: Sum | None
    #: The target of a bow shot has no dice, and may still tag.
    has_dice: bool

    @property
    def modifier(self) -> int:
        return int(getattr(self.roll.action, f"{self.prefix}modifier"))

    def _chosen(self, field: str) -> tuple[str, ...]:
        return tuple(getattr(self.roll.action, self.prefix + field))

    def stunts(self) -> Iterator[Choice]:
        """Those whose condition only the GM can judge."""
        field, chosen = f"{self.prefix}stunts", self._chosen("stunts")
        for stunt in dict.fromkeys(map(in_full, self.fighter.stunts)):
            if stunt.key in (*(self.sum.offered if self.sum else ()), *chosen):
                yield Option(
                    f"{field}.{stunt.key}",
                    stunt.label,
                    Change({field: tuple(sorted({*chosen} ^ {stunt.key}))}),
                    is_chosen=stunt.key in chosen,
                    about=stunt_in_words(stunt),
                )

    def _boost(self, by: int) -> Change:
        field = f"{self.prefix}boost"
        return Change({field: getattr(self.roll.action, field) + by})

    def boosts(self) -> Iterator[Choice]:
        """The fate points spent on a flat +1. Picking it takes one back."""
        if spent := getattr(self.roll.action, f"{self.prefix}boost"):
            id, cost = f"{self.prefix}unboost", _("{n} FP", n=spent)
            yield Option(id, f"+{spent}", self._boost(-1), is_chosen=True, cost=cost)

    def tags(self) -> list[Tag]:
        """The aspects at hand, and any other that is tagged."""
        every = aspects_in(self.roll.state)
        near = aspects_to_tag(self.roll.state, self.fighter, self.opponent)
        chosen = (every[key] for key in self._chosen("tags") if key in every)
        return list(map(self._tag, [*near, *(aspect for aspect in chosen if aspect not in near)]))

    def others(self) -> Iterator[Choice]:
        """W-16: a flat +1 and, once the dice are seen, a reroll. Then every other aspect."""
        state, chosen = self.roll.state, self._chosen("tags")

        def untagged(at_hand: bool) -> list[Aspect]:
            aspects = aspects_to_tag(state, self.fighter, self.opponent, at_hand)
            return [aspect for aspect in aspects if aspect.id not in chosen]

        near, far = untagged(at_hand=True), untagged(at_hand=False)
        yield Option("boost", _("+1 for 1 FP"), self._boost(+1))
        if self.roll.outcome and self.has_dice and (unused := [*near, *far[:MOST_FAR_REROLLS]]):
            rerolls = tuple(map(self._reroll, unused))
            yield Option("reroll", _("Roll again, invoking"), options=rerolls)
        for place, aspect in enumerate(far[:MOST_FAR_TAGS]):
            text = f"{holder_name(state, aspect)}: {aspect.name}"
            yield replace(self._tag(aspect), text=text, starts_a_group=not place)

    def _reroll(self, aspect: Aspect) -> Choice:
        again = Reroll(aspect=aspect.id, defence=bool(self.prefix))
        return Option(aspect.id, aspect.name, change(rerolls=(*self.roll.action.rerolls, again)))

    def _tag(self, aspect: Aspect) -> Tag:
        state, field, chosen = self.roll.state, f"{self.prefix}tags", self._chosen("tags")
        is_chosen, is_free = aspect.id in chosen, is_free_for(aspect, self.fighter)
        rest = tuple(key for key in chosen if key != aspect.id)
        free, paid = _("+{bonus} free", bonus=TAG_BONUS), _("+{bonus} · 1 FP", bonus=TAG_BONUS)
        return Tag(
            f"{field}.{aspect.id}",
            aspect.name,
            Change({field: rest if is_chosen else (*rest, aspect.id)}),
            is_chosen=is_chosen,
            cost=free if is_free else paid,
            price=_("free") if is_free else _("{n} FP", n=1),
            about=_("Tag “{name}” ({holder})", name=aspect.name, holder=holder_name(state, aspect)),
            is_free=is_free,
            can_pay=is_free or purse_for(state, self.fighter) is not None,
        )


def rollers(roll: Subject | None) -> Iterator[Roller]:
    if roll is None or (actor := roll.roller) is None:
        return
    opponent = roll.state.fighters.get(getattr(roll.action, "target", None) or "")
    own, against = (roll.event.roll, roll.event.against) if roll.event else (None, None)
    yield Roller(roll, "", actor, opponent, own, has_dice=True)
    if opponent and opponent is not actor:
        yield Roller(roll, "defence_", opponent, actor, against, bool(against and against.dice))
