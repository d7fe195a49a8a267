"""BH-4: the sources that one roller can put in a pool, or take out of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bosque import Option, RuleError
from bosque.words.text import signed
from rules.blood_honor import actions
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.state import MOST_DICE, Entrant, Risk, Sources, State
from rules.blood_honor.prompts.options import ActionBlank, ActionOption, group, toggled, why_not
from rules.blood_honor.risk import pools
from rules.blood_honor.translation import _


def _after_a_tap(held: Sequence[str], key: str, *, is_ticked: bool) -> tuple[str, ...]:
    """Unticking a source that an edit has already taken away must not put it back."""
    if is_ticked and key not in held:
        return tuple(held)
    return toggled(held, key)


class Gathering:
    """Each option replies with the whole pool as it would then be."""

    def __init__(self, state: State, risk: Risk, entrant: Entrant) -> None:
        self.state, self.risk, self.entrant = state, risk, entrant
        self.who, self.sources = entrant.who, entrant.sources
        self.character = state.leader(self.who)
        self.foes = pools.opponents(state, risk, self.who)
        # If a source that an edit has taken away stayed in, every other tick would be refused.
        self.held = pools.still_held(state, risk, entrant)
        self.as_held = actions.Gather(who=self.who, sources=self.held)

    def _why_not(self, sources: Sources) -> str:
        """Only the roller's own sources are listed, so few need a check, which is slow."""
        if self.entrant.rolled:
            return _("{name} has already rolled.", name=self.character.name)
        if self.risk.kind == "duel" and any(each.rolled for each in self.risk.entrants):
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

    def _tick(
        self, id: str, text: str, after: Sources, *, dice: int | None, is_on: bool, about: str
    ) -> ActionOption:
        if after.virtue not in pools.PHYSICAL:
            after = after.but(injuries={})
        return Option(
            id,
            text,
            self.as_held.but(sources=after),
            is_chosen=is_on,
            cost="" if dice is None else signed(dice),
            about=about,
            closed=self._why_not(after),
            can_be_taken_back=True,
        )

    def _one_of(
        self,
        term: str,
        *,
        chosen: str | None,
        dice: dict[str, int],
        listed: lore.Lore,
        choosing: Callable[[str | None], Sources],
    ) -> ActionOption:
        """The list of the Virtues, of the Aspects or of the Reputations."""
        name, meaning = lore.name_in(help.TERMS, term), help.meaning(term)
        options = [
            self._tick(
                key,
                lore.name_in(listed, key),
                choosing(key),
                dice=count,
                is_on=key == chosen,
                about=lore.about(listed, key) or meaning,
            )
            for key, count in dice.items()
        ]
        nothing = self._tick(
            "None", _("None"), choosing(None), dice=None, is_on=not chosen, about=_("No dice")
        )
        text, about = name, meaning
        for each in options:
            if each.is_chosen:
                text, about = f"{each.text}  {each.cost}", f"{name}. {each.about}"
        return group(
            f"{term}.{self.who}", text, [nothing, *options], is_chosen=bool(chosen), about=about
        )

    def virtue(self) -> ActionOption:
        ranks = {virtue: self.character.virtue(virtue) for virtue in lore.VIRTUES}
        if fixed := pools.fixed_virtue(self.risk.kind):
            name = lore.name_in(lore.VIRTUES, fixed)
            return self._tick(
                f"virtue.{self.who}",
                name,
                self.held.but(virtue=fixed),
                dice=ranks[fixed],
                is_on=True,
                about=_("This risk is rolled with {virtue}.", virtue=name),
            )
        return self._one_of(
            "virtue",
            chosen=self.sources.virtue,
            dice=ranks,
            listed=lore.VIRTUES,
            choosing=lambda key: self.held.but(virtue=key),
        )

    def ticks(self) -> Iterator[ActionOption]:
        offers, clan = pools.offers(self.state, self.who), self.state.clan
        meanings = {
            "personal-name": self.character.meaning,
            "clan-name": clan.meaning if clan and self.character.player else "",
        }
        for key in dict.fromkeys((*offers, *self.sources.ticked)):
            is_on = key in self.sources.ticked
            yield self._tick(
                f"{key}.{self.who}",
                lore.name_in(lore.SOURCES, key),
                self.held.but(ticked=_after_a_tap(self.held.ticked, key, is_ticked=is_on)),
                dice=offers.get(key, 0),
                is_on=is_on,
                about=f"{lore.about(lore.SOURCES, key)} {meanings.get(key, '')}".strip(),
            )

    def injuries(self) -> Iterator[ActionOption]:
        """BH-13."""
        for foe in self.foes:
            ranks = [injury.rank for injury in foe.injuries]
            tagged = Counter(self.held.injuries.get(foe.id, ()))
            for n, rank in enumerate(ranks):
                is_on = ranks[:n].count(rank) < tagged[rank]
                after = tagged - Counter([rank]) if is_on else tagged + Counter([rank])
                option = self._tick(
                    f"injury{n}.{foe.id}",
                    _("Injury of {name}", name=foe.name),
                    self.held.but(injuries=self.held.injuries | {foe.id: tuple(after.elements())}),
                    dice=rank,
                    is_on=is_on,
                    about=lore.about(lore.SOURCES, "injury"),
                )
                why = _("Injuries can be tagged only with Prowess or Strength.")
                yield option if self.held.virtue in pools.PHYSICAL else replace(option, closed=why)

    def lists(self) -> Iterator[ActionOption]:
        character, sources = self.character, self.sources
        if character.aspects or sources.aspect:
            yield self._one_of(
                "aspect",
                chosen=sources.aspect,
                dice=dict.fromkeys(character.aspects, pools.ASPECT_DICE),
                listed=lore.ASPECTS,
                choosing=lambda key: self.held.but(aspect=key),
            )
        if character.reputations or sources.reputation:
            yield self._one_of(
                "reputation",
                chosen=sources.reputation,
                dice={each.name: each.dice for each in character.reputations},
                listed={},
                choosing=lambda key: self.held.but(reputation=key),
            )
        if tags := list(self._tags()):
            used = len([tag for tag in tags if tag.is_chosen])
            text = f"{_('Tags')}  {signed(used * pools.TAG_DICE)}" if used else _("Tags")
            about = help.meaning("tag")
            yield group(f"tags.{self.who}", text, tags, is_chosen=used > 0, about=about)

    def _tags(self) -> Iterator[ActionOption]:
        known = pools.known_tags(self.state, self.risk, self.who)
        for n, tag in enumerate(dict.fromkeys((*known, *self.sources.tags))):
            is_on = tag in self.sources.tags
            yield self._tick(
                f"tag{n}.{self.who}",
                lore.name_in(lore.ASPECTS, tag),
                self.held.but(tags=_after_a_tap(self.held.tags, tag, is_ticked=is_on)),
                dice=pools.TAG_DICE,
                is_on=is_on,
                about=help.meaning("tag"),
            )
        for foe in self.foes:  # BH-14
            is_on, tag = self.sources.daimyo_tag == foe.id, pools.daimyo_tag(self.state, foe)
            if tag and (is_on or not foe.same_side(self.character)):
                yield self._tick(
                    f"daimyo.{foe.id}.{self.who}",
                    _("{tag} (1 Honour)", tag=_(tag)),
                    self.held.but(daimyo_tag=None if is_on else foe.id),
                    dice=pools.TAG_DICE,
                    is_on=is_on,
                    about=lore.about(lore.SOURCES, "daimyo-tag"),
                )

    def _number(self, field: str, text: str, value: int, least: int = 0) -> ActionBlank:
        id = f"{field}.{self.who}"
        return ActionBlank(
            id,
            text,
            reply=id,
            about=lore.about(lore.SOURCES, field),
            kind="number",
            value=value,
            limits=(least, MOST_DICE),
            is_saved=True,
            action=self.as_held,
            path=("sources", field),
        )

    def gm_numbers(self) -> Iterator[ActionBlank]:
        yield self._number("extra", _("GM’s dice"), self.sources.extra, least=-MOST_DICE)
        yield self._number("free_wagers", _("GM’s free wagers"), self.sources.free_wagers)

    def shared_dice(self) -> ActionBlank | None:
        """BH-29: those that the roller takes from the Hatamoto's study."""
        if not (pools.shared_dice(self.state, self.who) or self.sources.shared):
            return None
        return self._number("shared", lore.name_in(lore.SOURCES, "shared"), self.sources.shared)
