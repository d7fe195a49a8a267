"""BH-4: the sources that one roller can put in a pool, or take out of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bosque import RuleError
from bosque.text import signed
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import MOST_DICE, Entrant, Risk, Sources, State
from rules.blood_honor.prompts.options import Blank, Move, group, toggled, why_not
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _


class Gathering:
    """Each option replies with the whole pool as it would then be."""

    def __init__(self, state: State, risk: Risk, entrant: Entrant) -> None:
        self.state, self.risk, self.entrant = state, risk, entrant
        self.who, self.sources = entrant.who, entrant.sources
        self.character = state.leader(self.who)
        self.foes = pools.opponents(state, risk, self.who)
        # What an edit has taken away would have every other tick refused.
        self.held = pools.still_held(state, risk, entrant)
        self.as_held = actions.Gather(who=self.who, sources=self.held)

    def _why_not(self, sources: Sources) -> str:
        """The rest are the roller's by how they are listed, and a crowd has too many to try."""
        if self.entrant.rolled:
            return _("{name} has already rolled.", name=self.character.name)
        if self.risk.kind == "duel":
            return why_not(self.state, self.as_held.but(sources=sources))
        tags = sources.tags
        is_twice = len(tags) > 1 and len(set(map(lore.bare, tags))) < len(tags)
        if is_twice or pools.honour_cost(sources) > pools.honour_cost(self.held):
            trial = self.entrant.but(sources=sources)
            try:
                pools.check(self.state, self.risk.with_entrant(trial), trial)
            except RuleError as error:
                return str(error)
        return ""

    def _move(self, id: str, text: str, dice: int | None, on: bool, **change: object) -> Move:
        sources = self.held.but(**change)
        if sources.virtue not in pools.PHYSICAL:
            sources = sources.but(injuries={})
        action = self.as_held.but(sources=sources)
        cost = "" if dice is None else signed(dice)
        return Move(id, text, action, is_chosen=on, cost=cost, closed=self._why_not(sources))

    def _tick(self, id: str, text: str, dice: int, field: str, key: str) -> Move:
        on, held = key in getattr(self.sources, field), getattr(self.held, field)
        after = held if on and key not in held else toggled(held, key)
        return self._move(f"{id}.{self.who}", text, dice, on, **{field: after})

    def _one_of(self, field: str, name: str, dice: dict[str, int], listed: lore.Lore) -> Move:
        chosen = getattr(self.sources, field)
        options = [
            self._move(key, lore.name_in(listed, key), n, key == chosen, **{field: key})
            for key, n in dice.items()
        ]
        nothing = self._move("None", _("None"), None, not chosen, **{field: None})
        text = next((f"{each.text}  {each.cost}" for each in options if each.is_chosen), name)
        about = f"{name}. {lore.about(listed, chosen)}".strip() if chosen else ""
        return group(
            f"{field}.{self.who}", text, [nothing, *options], is_chosen=bool(chosen), about=about
        )

    def virtue(self) -> Move:
        ranks = {virtue: self.character.virtue(virtue) for virtue in lore.VIRTUES}
        if fixed := pools.fixed_virtue(self.risk.kind):
            name = lore.name_in(lore.VIRTUES, fixed)
            return self._move(f"virtue.{self.who}", name, ranks[fixed], True, virtue=fixed)
        return self._one_of("virtue", _("Virtue"), ranks, lore.VIRTUES)

    def ticks(self) -> Iterator[Move]:
        offers, clan = pools.offers(self.state, self.who), self.state.clan
        meanings = {
            "personal-name": self.character.meaning,
            "clan-name": clan.meaning if clan and self.character.player else "",
        }
        for key in dict.fromkeys((*offers, *self.sources.ticked)):
            name = lore.name_in(lore.SOURCES, key)
            about = f"{lore.about(lore.SOURCES, key)} {meanings.get(key, '')}".strip()
            yield replace(self._tick(key, name, offers.get(key, 0), "ticked", key), about=about)

    def injuries(self) -> Iterator[Move]:
        """BH-13."""
        for foe in self.foes:
            ranks = [injury.rank for injury in foe.injuries]
            tagged = Counter(self.held.injuries.get(foe.id, ()))
            for n, rank in enumerate(ranks):
                on = ranks[:n].count(rank) < tagged[rank]
                after = tagged - Counter([rank]) if on else tagged + Counter([rank])
                injuries = self.held.injuries | {foe.id: tuple(after.elements())}
                text = _("Injury of {name}", name=foe.name)
                option = self._move(f"injury{n}.{foe.id}", text, rank, on, injuries=injuries)
                why = _("Injuries can be tagged only with Prowess or Strength.")
                yield option if self.held.virtue in pools.PHYSICAL else replace(option, closed=why)

    def lists(self) -> Iterator[Move]:
        character, sources = self.character, self.sources
        if character.aspects or sources.aspect:
            dice = dict.fromkeys(character.aspects, pools.ASPECT_DICE)
            yield self._one_of("aspect", _("Aspect"), dice, lore.ASPECTS)
        if character.reputations or sources.reputation:
            dice = {each.name: each.dice for each in character.reputations}
            yield self._one_of("reputation", _("Reputation"), dice, {})
        if tags := list(self._tags()):
            used = sum(bool(tag.is_chosen) for tag in tags)
            text = f"{_('Tags')}  {signed(used * pools.TAG_DICE)}" if used else _("Tags")
            yield group(f"tags.{self.who}", text, tags, is_chosen=used > 0)

    def _tags(self) -> Iterator[Move]:
        known, dice = pools.known_tags(self.state, self.risk, self.who), pools.TAG_DICE
        for n, tag in enumerate(dict.fromkeys((*known, *self.sources.tags))):
            yield self._tick(f"tag{n}", lore.name_in(lore.ASPECTS, tag), dice, "tags", tag)
        for foe in self.foes:  # BH-14
            on, tag = self.sources.daimyo_tag == foe.id, pools.daimyo_tag(self.state, foe)
            if tag and (on or not foe.same_side(self.character)):
                id, text = f"daimyo.{foe.id}.{self.who}", _("{tag} (1 Honour)", tag=_(tag))
                yield self._move(id, text, dice, on, daimyo_tag=None if on else foe.id)

    def numbers(self) -> Iterator[Blank[int]]:
        names = {"extra": _("GM’s dice"), "free_wagers": _("GM’s free wagers")}
        if pools.shared_dice(self.state, self.who) or self.sources.shared:
            names["shared"] = lore.name_in(lore.SOURCES, "shared")
        for field, name in names.items():
            id, value = f"{field}.{self.who}", getattr(self.sources, field)
            limits = (-MOST_DICE if field == "extra" else 0, MOST_DICE)
            yield Blank(id, name, value, self.as_held, ("sources", field), limits=limits)
