"""One character's sheet. Whatever the GM changes on it stands."""

from collections.abc import Callable
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.sheet import HELPLESS, Injury, Reputation
from rules.blood_honor.prompts.options import (
    text_blank,
    without,
)
from rules.blood_honor.views import sentences, wording
from ui import theme
from ui.blood_honor.pages import notes
from ui.blood_honor.session import ClanSession
from ui.blood_honor.translation import _
from ui.widgets import Item, choice, toggle
from ui.widgets.fields import in_turn
from ui.widgets.form import Form


def names_of(listed: lore.Lore, nothing: str) -> dict[str | None, str]:
    return {key: lore.name_in(listed, key) if key else nothing for key in (None, *listed)}


def removing(id: str, name: str, run: Callable[[], object]) -> Item:
    return Item(id, _("Remove {name}", name=name), run, "close").as_icon()


def draw_tags(
    form: Form, id: str, tags: tuple[str, ...], change: Callable[[tuple[str, ...]], object]
) -> None:
    def add(tag: str) -> None:
        if tag and lore.bare(tag) not in map(lore.bare, tags):
            change((*tags, tag))

    form.field(id, _("Add a tag"), "", add, keeps_focus=True)  # Above the list that it lengthens.
    chip = partial(Item, icon="close", look="chip", tip=_("Remove"))
    form.chips(
        [chip(f"{id}.{n}", t, partial(change, without(tags, n))) for n, t in enumerate(tags)]
    )


def draw(form: Form, game: ClanSession, who: str | None) -> None:
    if who:
        SheetForm(form.column(who), game, who).draw()
    else:
        form.prose(_("Click a name on the left to see its sheet."))


class SheetForm:
    def __init__(self, page: Form, game: ClanSession, who: str) -> None:
        self.page, self.game, self.who = page, game, who
        self.character = game.state.character(who)
        edit = actions.EditCharacter(character=self.character)
        self.setter = partial(game.setter, edit, "character")

    def _number(self, field: str, name: str, value: int) -> None:
        self.page.number(f"sheet.{field}", name, (0, 10), value, self.setter(field))

    def _choice(
        self, field: str, names: dict[str | None, str], chosen: str | None, tip: str
    ) -> Item:
        return choice(f"sheet.{field}", names, chosen, self.setter(field), tip=tip)

    def draw(self) -> None:
        page, character, set_ = self.page, self.character, self.setter
        boxes = [
            page.field("sheet.name", _("Name"), character.name, lambda t: t and set_("name")(t)),
            page.field(
                "sheet.meaning", _("What the name means"), character.meaning, set_("meaning")
            ),
            page.field("sheet.concept", _("Concept"), character.concept, set_("concept")),
        ]
        in_turn(boxes)
        sides = [
            toggle("sheet.samurai", _("Samurai"), character.samurai, set_("samurai")),
            toggle("sheet.player", _("Of the clan"), character.player, set_("player")),
        ]
        if not character.player:
            houses = ("", *self.game.state.houses, character.house)
            names: dict[str | None, str] = {house: house or _("No clan") for house in houses}
            sides.append(self._choice("house", names, character.house, _("Clan")))
        page.chips(sides)
        page.caption(_("Virtues (0 is the Weakness)"))
        for key in lore.VIRTUES:
            name, rank = lore.name_in(lore.VIRTUES, key), character.virtue(key)
            page.number(f"sheet.{key}", name, (0, 10), rank, set_("virtues", key))
        self._draw_duty()
        if character.allowances:
            self._draw_uses()
        self._draw_injuries()
        self._draw_aspects()
        page.caption(_("Tags"))
        draw_tags(page, "sheet.tag", character.tags, set_("tags"))
        self._draw_reputations()
        self._number("honour_rank", _("Honour rank"), character.honour_rank)
        self._number("age", _("Age points"), character.age)
        prompt = _("Notes: Blessings, sword Qualities, favours owed")
        notes.draw(page, self.game, "sheet.notes", prompt, self.who)

    def _set_left(self, most: int, path: tuple[str, ...], left: int) -> None:
        """The sheet counts what is gone, and shows what is left."""
        self.setter(*path)(most - left)

    def _draw_duty(self) -> None:
        page, character, rank = self.page, self.character, self.character.giri_rank
        page.caption(_("Giri and advantage"))
        line = page.row("giri")
        duties = names_of(lore.GIRI, _("No Giri"))
        line.button(self._choice("giri", duties, character.giri, _("Giri")))
        line.space()
        line.stepper("sheet.giri_rank", _("Giri rank"), (1, 10), rank, self.setter("giri_rank"))
        page.prose(lore.about(lore.GIRI, character.giri or ""))
        if character.troop:
            name, muster = _("Rank of the troops"), partial(self._set_left, rank, ("troops_lost",))
            page.number("sheet.troops", name, (0, rank), character.troop_rank, muster)
        advantages = names_of(lore.ADVANTAGES, _("No advantage"))
        page.chips([self._choice("advantage", advantages, character.advantage, _("Advantage"))])
        page.prose(lore.about(lore.ADVANTAGES, character.advantage or ""))
        if character.advantage == "blood-oath":
            swear = self.setter("oath")
            page.field("sheet.oath", _("The oath"), character.oath, swear, keeps_focus=True)

    def _draw_uses(self) -> None:
        page, prompt = self.page, _("What for (optional)")
        page.caption(_("Uses left"))
        why = text_blank(self.game.state, "sheet.use", prompt, "use", example=prompt)
        self.game.field(page, why).keeps_focus = True
        for use, most in self.character.allowances.items():
            line, name = page.row(use), lore.name_in(lore.USES, use)
            left, recount = (
                self.character.uses_left(use),
                partial(self._set_left, most, ("used", use)),
            )
            spend = partial(
                self.game.do, actions.UseAbility(who=self.who, use=use, text=str(why.value))
            )
            line.text(name, theme.DIM, theme.font(12), stretch=1)
            line.button(
                Item(f"use.{use}", _("Use"), spend, look="chip", enabled=left > 0, tip=name)
            )
            line.stepper(f"left.{use}", name, (0, most), left, recount)
        page.prose(self.character.prediction, theme.ACCENT)

    def _draw_injuries(self) -> None:
        injuries, change = self.character.injuries, self.setter("injuries")

        def ranks(others: tuple[Injury, ...]) -> list[Item]:
            return [
                Item(str(rank), wording.injury(rank), partial(change, (*others, Injury(rank=rank))))
                for rank in range(1, HELPLESS + 1)
            ]

        def changes(others: tuple[Injury, ...]) -> list[Item]:
            return [Item("heal", _("Healed"), partial(change, others)), *ranks(others)]

        self.page.caption(title := _("Injuries"))
        chip = partial(Item, look="chip", tip=title)
        chips = [chip("add_injury", _("Add"), icon="plus", menu=partial(ranks, injuries))]
        for n, rank in enumerate(each.rank for each in injuries):
            name, menu = lore.injury_name(rank), partial(changes, without(injuries, n))
            chips.append(
                chip(f"injury.{n}", name, detail=str(rank), colour=theme.HARM_TEXT, menu=menu)
            )
        self.page.chips(chips)

    def _draw_aspects(self) -> None:
        page, aspects, change = self.page, self.character.aspects, self.setter("aspects")

        def add(text: str) -> None:
            if text and (aspect := lore.id_in(lore.ASPECTS, text)) not in aspects:
                change((*aspects, aspect))

        page.caption(_("Aspects"))
        box = page.field("sheet.aspect", _("Add an Aspect"), "", add, keeps_focus=True)
        if not box.actions():
            box.offer(lambda: [lore.name_in(lore.ASPECTS, key) for key in lore.ASPECTS])
        for n, aspect in enumerate(aspects):
            line, name = page.row("aspect"), lore.name_in(lore.ASPECTS, aspect)
            line.text(name, stretch=1)
            line.button(
                removing(f"drop_aspect.{n}", name, partial(change, without(aspects, n))), 22
            )
            page.prose(lore.about(lore.ASPECTS, aspect), size=theme.SMALL)

    def _award(self, name: str) -> None:
        if name:
            self.game.do(actions.AwardGlory(who=self.who, reputation=name))

    def _draw_reputations(self) -> None:
        page, held, most = self.page, self.character.reputations, self.character.most_reputations
        page.caption(_("Glory {rank} of {most}", rank=len(held), most=most))
        # It stays when there is no room, or the next name typed would run as hotkeys.
        page.field(
            "sheet.reputation", _("Award a new Reputation"), "", self._award, keeps_focus=True
        )
        for n, each in enumerate(held):
            line, award = page.row("reputation"), partial(self._award, each.name)
            line.text(each.name, theme.HARM_TEXT if each.stain else theme.TEXT, stretch=1)
            tip = f"{each.name}: {_('Award a point of Glory')}"
            line.button(Item(f"award.{n}", "+1", award, look="chip", tip=tip))
            text, menu = f"{each.name}: {_('More')}", partial(self._reputation_menu, n)
            line.button(
                Item(f"reputation.{n}", text, icon="dots-vertical", menu=menu).as_icon(), 24
            )
            page.prose(_progress(each), size=theme.SMALL)

    def _reputation_menu(self, place: int) -> list[Item]:
        held, set_ = self.character.reputations, partial(self.setter, "reputations")
        one, rank = held[place], set_(place, "rank")
        stain = partial(self.game.do, actions.Stain(who=self.who, reputation=one.name))
        return [
            Item("stain", _("Stain"), stain),
            Item("clean", _("Clean"), partial(set_(place, "stain"), 0), enabled=one.stain > 0),
            Item("raise", _("One rank more"), partial(rank, one.rank + 1)),
            Item("lower", _("One rank less"), partial(rank, one.rank - 1), enabled=one.rank > 1),
            Item("erase", _("Erase"), partial(set_(), without(held, place))),
        ]


def _progress(reputation: Reputation) -> str:
    if reputation.stain:
        return _("Stained: no dice until {n} more Glory.", n=reputation.stain)
    dice = sentences.dice_words(reputation.dice)
    return _("{dice} · {points}/10 to the next rank", dice=dice, points=reputation.points)
