"""Spending a milestone (W-36). The GM grants one, and the player picks what it brings."""

from collections.abc import Iterator
from typing import Literal

from bosque import RuleError
from bosque.model import Label
from bosque.words.text import signed
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Growth, GrowthKind, Milestone
from rules.espiritu.character.skills import SKILLS
from rules.espiritu.character.stunts import in_full, stock_stunts
from rules.espiritu.model.actions import Edit
from rules.espiritu.model.events import Sentence
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.translation import N_, _

SENTENCES = {
    "grows": Sentence(N_("{who} grows"), "heading", plural=N_("{who} grow")),
}
MILESTONES: dict[Milestone, str] = {
    "change": N_("A change"),
    "skill": N_("A skill point"),
    "stunt": N_("A stunt"),
}


class Advance(Edit):
    """Its fields are those of the `Growth` that it brings."""

    type: Literal["advance"] = "advance"
    fighter: FighterId
    kind: GrowthKind
    old: Label = ""
    new: Label = ""

    players_fields = ("fighter", "kind", "old", "new")
    sets_the_scene = False

    def play(self, play: Play) -> None:
        fighter, milestone = play.state.fighter(self.fighter), milestone_for(self.kind)
        granted = list(fighter.granted)
        if milestone in granted:
            granted.remove(milestone)
        else:
            play.refuse(_("{name} has been granted no such milestone.", name=fighter.name))
        if not self.new:
            raise RuleError(_("Give it a name first."))
        match self.kind:
            case "skill":
                grown, growth = _raised(play, fighter, self.new)
            case "swap":
                grown, growth = _swapped(play, fighter, self.old, self.new)
            case "aspect":
                grown, growth = _with_aspect(fighter, self.old, self.new)
            case _:
                old = self.old if self.kind == "other_stunt" else ""
                grown, growth = _with_stunt(play, fighter, old, self.new)
        growth = growth.but(where=play.state.title)
        changes = {"skills": grown.skills, "stunts": grown.stunts, "aspects": grown.aspects}
        play.change(fighter, granted=tuple(granted), growth=(*fighter.growth, growth), **changes)
        play.say("grows", fighter, growth=growth, secret=fighter.is_private)

    @property
    def own_fighter(self) -> str | None:
        return self.fighter


def milestone_names() -> dict[Milestone, str]:
    return {kind: _(name) for kind, name in MILESTONES.items()}


def skills_to_raise(state: State, fighter: Fighter) -> list[str]:
    known = dict.fromkeys([*fighter.skills, *SKILLS])
    below = (key for key in known if fighter.own_rank(key) < state.options.house.highest_skill)
    return sorted(below, key=lambda key: -fighter.own_rank(key))


def skills_to_swap(fighter: Fighter) -> Iterator[tuple[str, str]]:
    """In each pair, the first is one rank above the second."""
    ranks = {key: fighter.own_rank(key) for key in [*fighter.skills, *SKILLS]}
    return ((a, b) for a in ranks for b in ranks if ranks[a] == ranks[b] + 1)


def stunts_to_take(fighter: Fighter, without: str = "") -> list[str]:
    held = {in_full(stunt).key for stunt in fighter.stunts}
    return [
        key
        for key, stunt in stock_stunts().items()
        if key not in held and not (stunt.needs and (held - {without}).isdisjoint(stunt.needs))
    ]


def _with_ranks(fighter: Fighter, ranks: dict[str, int]) -> Fighter:
    skills = fighter.skills | ranks
    return fighter.but(skills={key: n for key, n in skills.items() if n or key not in ranks})


def _raised(play: Play, fighter: Fighter, skill: str) -> tuple[Fighter, Growth]:
    if skill not in skills_to_raise(play.state, fighter):
        highest = signed(play.state.options.house.highest_skill)
        play.refuse(_("A skill point raises a known skill, up to {rank}.", rank=highest))
    rank = fighter.own_rank(skill) + 1
    return _with_ranks(fighter, {skill: rank}), Growth(kind="skill", new=skill, rank=rank)


def _swapped(play: Play, fighter: Fighter, high: str, low: str) -> tuple[Fighter, Growth]:
    if (high, low) not in skills_to_swap(fighter):
        play.refuse(_("Two skills change places only if they are one rank apart."))
    ranks = {high: fighter.own_rank(low), low: fighter.own_rank(high)}
    return _with_ranks(fighter, ranks), Growth(kind="swap", old=high, new=low)


def _with_stunt(play: Play, fighter: Fighter, old: str, new: str) -> tuple[Fighter, Growth]:
    kept = tuple(stunt for stunt in fighter.stunts if in_full(stunt).key != old)
    if old and kept == fighter.stunts:
        raise RuleError(_("{name} lacks the stunt {stunt}.", name=fighter.name, stunt=old))
    if new not in stunts_to_take(fighter, old):
        play.refuse(_("{name} can't take that stunt.", name=fighter.name))
    growth = Growth(kind="other_stunt" if old else "stunt", old=old, new=new)
    return fighter.but(stunts=(*kept, new)), growth


def _with_aspect(fighter: Fighter, old: str, new: str) -> tuple[Fighter, Growth]:
    """With no old one it fills a blank, or is added."""
    if old and old not in fighter.aspects:
        raise RuleError(_("There is no aspect “{id}”.", id=old))
    aspects = list(fighter.aspects)
    if old not in aspects:
        aspects.append(old)
    aspects[aspects.index(old)] = new
    return fighter.but(aspects=tuple(aspects)), Growth(kind="aspect", old=old, new=new)


def milestone_for(kind: GrowthKind) -> Milestone:
    return kind if kind in ("skill", "stunt") else "change"


def open_advances(state: State, fighter: Fighter) -> Iterator[Advance]:
    """Those that need no typing."""
    pick = Advance(fighter=fighter.id, kind="skill", new="").but
    if "skill" in fighter.granted:
        yield from (pick(new=skill) for skill in skills_to_raise(state, fighter))
    if "stunt" in fighter.granted:
        yield from (pick(kind="stunt", new=stunt) for stunt in stunts_to_take(fighter))
    if "change" in fighter.granted:
        yield from (pick(kind="swap", old=a, new=b) for a, b in skills_to_swap(fighter))
