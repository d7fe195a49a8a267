"""The chips that build one roller's pool."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bosque.text import signed
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.risk import pools
from rules.blood_honor.state import MOST_DICE, Entrant, Risk, is_troop
from rules.blood_honor.translation import _ as rule_words
from ui import theme
from ui.blood_honor import gm_menu
from ui.blood_honor.desk import Desk, names_of, toggled
from ui.blood_honor.translation import _
from ui.widgets import Item, choice
from ui.widgets.form import Form


class SourceChips:
    def __init__(self, desk: Desk, risk: Risk, entrant: Entrant) -> None:
        self.desk, self.risk, self.entrant = desk, risk, entrant
        self.who, self.sources = entrant.who, entrant.sources
        self.character = desk.state.leader(entrant.who)
        self.is_roomy = len(risk.entrants) in (1, 2, 4)

    def draw(self, card: Form) -> None:
        who, sources = self.who, self.sources
        if not is_troop(who):
            # A list's chip is as wide as its choice, so it has a place to itself.
            card.chips([self._virtue()])
            card.chips([*self._offers(), *self._injury_chips()])
            lists, across = [*self._own_lists(), *self._tags()], 2 if self.is_roomy else 1
            for n in range(0, len(lists), across):
                line = card.row("lists", gap=4)
                for chip in lists[n : n + across]:
                    line.chips([chip], stretch=1)
        card.space()
        numbers = [
            ("extra", _("GM’s dice"), -MOST_DICE, sources.extra),
            ("free_wagers", _("GM’s free wagers"), 0, sources.free_wagers),
        ]
        if pools.shared_dice(self.desk.state, who) or sources.shared:
            numbers.append(("shared", lore.name_in(lore.SOURCES, "shared"), 0, sources.shared))
        for field, name, least, value in numbers:
            card.number(
                f"{field}.{who}", name, (least, MOST_DICE), value, partial(self._set, field)
            )

    def _set(self, field: str, value: object) -> None:
        # What an edit has taken away has no chip to untick, and would have every tick refused.
        held = pools.still_held(self.desk.state, self.risk, self.entrant)
        sources = held.but(**{field: value})
        if sources.virtue not in pools.PHYSICAL:
            sources = sources.but(injuries={})
        self.desk.do(actions.Gather(who=self.who, sources=sources))

    def _chip(
        self,
        id: str,
        text: str,
        dice: int,
        on: bool,
        field: str,
        value: object,
        tip: str = "",
        colour: str = "",
    ) -> Item:
        run = partial(self._set, field, value)
        return Item(
            f"{id}.{self.who}",
            text,
            run,
            on=on,
            look="chip",
            detail=signed(dice),
            tip=tip,
            colour=colour,
        )

    def _one_of(self, field: str, nothing: str, dice: dict[str, int], listed: lore.Lore) -> Item:
        chosen = getattr(self.sources, field)
        names = {key: f"{lore.name_in(listed, key)}  {signed(n)}" for key, n in dice.items()}
        options: dict[str | None, str] = {None: _("None")}
        options.update(names.items())
        return choice(
            f"{field}.{self.who}",
            options,
            chosen,
            partial(self._set, field),
            text=names.get(chosen, nothing),
            on=bool(chosen),
            tip=lore.about(listed, chosen),
        )

    def _virtue(self) -> Item:
        character = self.character
        fixed = pools.fixed_virtue(self.risk.kind)
        if fixed:
            return self._chip(
                "virtue",
                lore.name_in(lore.VIRTUES, fixed),
                character.virtue(fixed),
                True,
                "virtue",
                fixed,
            )
        ranks = {virtue: character.virtue(virtue) for virtue in lore.VIRTUES}
        return self._one_of("virtue", _("Virtue"), ranks, lore.VIRTUES)

    def _offers(self) -> Iterator[Item]:
        character, sources, state = self.character, self.sources, self.desk.state
        offers = pools.offers(state, self.who)
        meanings = {
            "personal-name": character.meaning,
            "clan-name": state.clan.meaning if state.clan and character.player else "",
        }
        for source in dict.fromkeys((*offers, *sources.ticked)):
            tip = f"{lore.about(lore.SOURCES, source)} {meanings.get(source, '')}".strip()
            yield self._chip(
                source,
                lore.name_in(lore.SOURCES, source),
                offers.get(source, 0),
                source in sources.ticked,
                "ticked",
                toggled(sources.ticked, source),
                tip,
            )

    def _own_lists(self) -> Iterator[Item]:
        character, sources = self.character, self.sources
        if character.aspects or sources.aspect:
            yield self._one_of(
                "aspect",
                _("Aspect"),
                dict.fromkeys(character.aspects, pools.ASPECT_DICE),
                lore.ASPECTS,
            )
        if character.reputations or sources.reputation:
            yield self._one_of(
                "reputation",
                _("Reputation"),
                {each.name: each.dice for each in character.reputations},
                {},
            )

    def _tags(self) -> Iterator[Item]:
        state, sources = self.desk.state, self.sources
        tags = dict.fromkeys((*pools.known_tags(state, self.risk, self.who), *sources.tags))
        chips = [
            self._chip(
                f"tag{n}",
                lore.name_in(lore.ASPECTS, tag),
                pools.TAG_DICE,
                tag in sources.tags,
                "tags",
                toggled(sources.tags, tag),
            )
            for n, tag in enumerate(tags)
        ]
        for foe in pools.opponents(state, self.risk, self.who):
            on = sources.daimyo_tag == foe.id
            if (tag := pools.daimyo_tag(state, foe)) and (on or not foe.same_side(self.character)):
                text = _("{tag} (1 Honour)", tag=rule_words(tag))
                chips.append(
                    self._chip(
                        f"daimyo.{foe.id}",
                        text,
                        pools.TAG_DICE,
                        on,
                        "daimyo_tag",
                        None if on else foe.id,
                    )
                )
        if chips:
            used = sum(bool(chip.on) for chip in chips)
            text = f"{_('Tags')}  {signed(used * pools.TAG_DICE)}" if used else _("Tags")
            yield Item(f"tags.{self.who}", text, look="chip", on=used > 0, menu=lambda: chips)

    def _injury_chips(self) -> Iterator[Item]:
        for foe in pools.opponents(self.desk.state, self.risk, self.who):
            for chip in self._injuries(foe.id, [injury.rank for injury in foe.injuries]):
                yield replace(chip, enabled=self.sources.virtue in pools.PHYSICAL)

    def _injuries(self, foe: str, ranks: list[int]) -> Iterator[Item]:
        tagged = Counter(self.sources.injuries.get(foe, ())) & Counter(ranks)
        for n, rank in enumerate(ranks):
            on = ranks[:n].count(rank) < tagged[rank]
            after = tagged - Counter([rank]) if on else tagged + Counter([rank])
            injuries = self.sources.injuries | {foe: tuple(after.elements())}
            text = _("Injury of {name}", name=self.desk.name(foe))
            yield self._chip(
                f"injury{n}.{foe}", text, rank, on, "injuries", injuries, colour=theme.HARM_TEXT
            )


def fighting_chips(desk: Desk, risk: Risk, entrant: Entrant) -> Iterator[list[Item]]:
    """A line for the weapon, and one for surprise and guard."""
    who = entrant.who
    if risk.is_violent:
        weapon = choice(
            f"weapon.{who}",
            names_of(lore.WEAPONS),
            entrant.weapon,
            lambda weapon: desk.do(actions.Arm(who=who, weapon=weapon or "katana")),
            tip=lore.about(lore.WEAPONS, entrant.weapon),
        )
        yield [weapon]
    is_striker = risk.kind == "strike" and who == risk.ids[0]
    if risk.kind in ("strike", "contested") and not is_striker:
        yield [
            replace(item, id=f"{item.id}.{who}", look="chip", enabled=not entrant.rolled)
            for item in gm_menu.stances(desk, desk.state.character(who))
        ]
