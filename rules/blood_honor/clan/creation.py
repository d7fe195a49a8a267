"""BH-23 to BH-32: making a clan and its samurai, and saying what is wrong with a draft."""

from collections.abc import Iterator
from typing import NamedTuple

from bosque import Dice
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import Character, Clan, Recruit, Reputation
from rules.blood_honor.risk.real_dice import FirstDie
from rules.blood_honor.translation import _

#: BH-30. The 0 is the Weakness.
VIRTUE_RANKS = (4, 3, 3, 2, 2, 0)
CLAN_ASPECTS, SAMURAI_ASPECTS = 4, 3


class Mistake(NamedTuple):
    #: The field of the draft that is wrong.
    part: str
    why: str


def clan_mistakes(clan: Clan) -> Iterator[Mistake]:
    if clan.daimyo is None:
        yield Mistake("daimyo", _("Choose the Daimyo’s personality."))
    if clan.virtue is None:
        yield Mistake("virtue", _("Choose the Virtue that the clan reveres."))
    chosen = set(clan.aspects)
    if lore.FIRST_ASPECT not in chosen or not len(chosen) == len(clan.aspects) == CLAN_ASPECTS:
        why = _(
            "A clan has four Aspects: All of Us and three others. This one has {n}.", n=len(chosen)
        )
        yield Mistake("aspects", why)
    if not clan.name:
        yield Mistake("name", _("Give the clan a name."))


def samurai_mistakes(recruit: Recruit, clan: Clan) -> Iterator[Mistake]:
    if not recruit.name:
        yield Mistake("name", _("Give the samurai a name."))
    if not recruit.reputation:
        yield Mistake("reputation", _("Say what the samurai is known for: the first Reputation."))
    if recruit.giri is None:
        yield Mistake("giri", _("Choose a Giri."))
    ranks = sorted((recruit.virtues.get(virtue, 0) for virtue in lore.VIRTUES), reverse=True)
    if not any(ranks):
        yield Mistake("virtues", _("Give each Virtue its rank."))
    elif tuple(ranks) != VIRTUE_RANKS:
        given = ", ".join(map(str, ranks))
        why = _("The Virtues must be 4, 3, 3, 2, 2 and one Weakness, not {ranks}.", ranks=given)
        yield Mistake("virtues", why)
    chosen = set(recruit.aspects) & set(clan.aspects)
    if not len(chosen) == len(recruit.aspects) == SAMURAI_ASPECTS:
        yield Mistake("aspects", _("Take three of the clan’s four Aspects."))
    if why_not := _advantage_mistake(recruit, clan):
        yield Mistake("advantage", why_not)


def _advantage_mistake(recruit: Recruit, clan: Clan) -> str | None:
    other = recruit.other_virtue
    match recruit.advantage:
        case None:
            return _("Choose an advantage.")
        case "blessed-virtue" if recruit.virtues.get(clan.virtue or "") != max(VIRTUE_RANKS):
            return _("A blessed Virtue starts from 5: put the 4 in the clan’s Virtue.")
        case "blessed-virtue" | "outsider" if other in (None, clan.virtue):
            return _("This advantage needs a Virtue other than the clan’s.")
        case "blessed-virtue" | "outsider" if not recruit.virtues.get(other or ""):
            return _("This advantage can’t change the Weakness.")
        case "extra-aspect" if recruit.extra_aspect in (None, *recruit.aspects):
            return _("Choose a fourth Aspect, different from the other three.")
    return None


def final_virtues(recruit: Recruit, clan: Clan) -> dict[str, int]:
    """BH-30, G-19: with every bonus. One that falls on the Weakness is lost."""
    bonuses = {clan.virtue: 1}
    if recruit.advantage == "outsider":
        bonuses = {recruit.other_virtue: 1}
    elif recruit.advantage == "blessed-virtue":
        bonuses = {recruit.other_virtue: -1, clan.virtue: 2}
    ranks = {virtue: recruit.virtues.get(virtue, 0) for virtue in lore.VIRTUES}
    return {virtue: rank and rank + bonuses.get(virtue, 0) for virtue, rank in ranks.items()}


def sworn(recruit: Recruit, clan: Clan, dice: Dice) -> Character:
    """BH-31: the sheet of a recruit who has no mistakes."""
    extra = recruit.extra_aspect if recruit.advantage == "extra-aspect" else None
    return Character(
        id=recruit.id,
        name=recruit.name,
        meaning=recruit.meaning,
        concept=recruit.concept,
        player=True,
        giri=recruit.giri,
        giri_rank=2 if recruit.advantage == "dedication" else 1,
        virtues=final_virtues(recruit, clan),
        aspects=(*recruit.aspects, extra) if extra else recruit.aspects,
        advantage=recruit.advantage,
        oath=recruit.oath if recruit.advantage == "blood-oath" else "",
        age=dice.roll(FirstDie()).total,
        reputations=(Reputation(name=recruit.reputation),),
    )


def with_new_mood(clan: Clan, dice: Dice) -> Clan:
    """G-17: a mad Daimyo's six faces are the six other personalities."""
    return clan.but(mood=list(lore.DAIMYOS)[dice.roll(FirstDie()).total - 1])


def founded(clan: Clan, dice: Dice) -> Clan:
    if clan.daimyo != "mad":
        return clan.but(mood=None)
    return with_new_mood(clan, dice) if clan.mood in (None, "mad") else clan
