"""One character's sheet. Whatever the GM changes on it stands."""

from collections.abc import Callable
from functools import partial

from rules.blood_honor import actions
from rules.blood_honor.clan.sheet import HELPLESS, Character, Injury, Reputation
from rules.blood_honor.content import lore
from rules.blood_honor.views import sentences
from ui import theme
from ui.blood_honor import wording
from ui.blood_honor.desk import Desk, names_of, without
from ui.blood_honor.translation import _
from ui.widgets import Item, choice, toggle
from ui.widgets.form import Form


def _setter(desk: Desk, who: str, name: str) -> Callable[[object], None]:
    return lambda value: desk.edit(who, **{name: value})


def draw(form: Form, desk: Desk) -> None:
    if desk.selected is None:
        form.prose(_("Click a name on the left to see its sheet."))
        return
    character = desk.state.character(desk.selected)
    page, set_ = form.column(character.id), partial(_setter, desk, character.id)
    to_meaning = partial(desk.change, focus="sheet.meaning")
    to_concept = partial(desk.change, focus="sheet.concept")
    page.field(
        "sheet.name",
        _("Name"),
        character.name,
        lambda name: name and set_("name")(name),
        to_meaning,
    )
    page.field(
        "sheet.meaning", _("What the name means"), character.meaning, set_("meaning"), to_concept
    )
    page.field("sheet.concept", _("Concept"), character.concept, set_("concept"), keeps_focus=True)
    page.chips(_allegiance(desk, character))
    page.caption(_("Virtues (0 is the Weakness)"))
    for virtue in lore.VIRTUES:
        change = partial(_set_virtue, desk, character, virtue)
        page.number(
            f"sheet.{virtue}",
            lore.name_in(lore.VIRTUES, virtue),
            (0, 10),
            character.virtue(virtue),
            change,
        )
    _draw_duty(page, desk, character)
    _draw_marks(page, desk, character)
    _draw_reputations(page, desk, character)
    page.number(
        "sheet.honour_rank", _("Honour rank"), (0, 10), character.honour_rank, set_("honour_rank")
    )
    page.number("sheet.age", _("Age points"), (0, 10), character.age, set_("age"))
    page.lines(
        "sheet.notes",
        _("Notes: Blessings, sword Qualities, favours owed"),
        character.notes,
        set_("notes"),
    )


def _allegiance(desk: Desk, character: Character) -> list[Item]:
    set_ = partial(_setter, desk, character.id)
    items = [
        toggle("sheet.samurai", _("Samurai"), character.samurai, set_("samurai")),
        toggle("sheet.player", _("Of the clan"), character.player, set_("player")),
    ]
    houses = {"": _("No clan")} | {
        name: name for name in (*desk.state.houses, character.house) if name
    }
    if not character.player:
        items.append(choice("sheet.house", houses, character.house, set_("house")))
    return items


def _set_virtue(desk: Desk, character: Character, virtue: str, rank: int) -> None:
    desk.edit(character.id, virtues=character.virtues | {virtue: rank})


def _draw_duty(page: Form, desk: Desk, character: Character) -> None:
    who, set_ = character.id, partial(_setter, desk, character.id)
    page.caption(_("Giri and advantage"))
    line = page.row("giri")
    line.button(
        choice("sheet.giri", names_of(lore.GIRI, _("No Giri")), character.giri, set_("giri"))
    )
    line.space()
    line.stepper("sheet.giri_rank", _("Giri rank"), (1, 10), character.giri_rank, set_("giri_rank"))
    page.prose(lore.about(lore.GIRI, character.giri or ""))
    if character.troop:
        rank = character.giri_rank
        page.number(
            "sheet.troops",
            _("Rank of the troops"),
            (0, rank),
            character.troop_rank,
            lambda n: desk.edit(who, troops_lost=rank - n),
        )
    page.chips(
        [
            choice(
                "sheet.advantage",
                names_of(lore.ADVANTAGES, _("No advantage")),
                character.advantage,
                set_("advantage"),
            )
        ]
    )
    page.prose(lore.about(lore.ADVANTAGES, character.advantage or ""))
    if character.advantage == "blood-oath":
        page.field("sheet.oath", _("The oath"), character.oath, set_("oath"), keeps_focus=True)
    if not character.allowances:
        return
    page.caption(_("Uses left"))
    desk.text_field(page, "sheet.use", _("What for (optional)"), "use").keeps_focus = True
    for use, most in character.allowances.items():
        line, name, left = page.row(use), lore.name_in(lore.USES, use), character.uses_left(use)
        line.text(name, theme.DIM, theme.font(12), stretch=1)
        line.button(
            Item(
                f"use.{use}", _("Use"), partial(_use, desk, who, use), look="chip", enabled=left > 0
            )
        )
        line.stepper(f"left.{use}", name, (0, most), left, partial(_set_left, desk, character, use))
    page.prose(character.prediction, theme.ACCENT)


def _use(desk: Desk, who: str, use: str) -> None:
    desk.do(actions.UseAbility(who=who, use=use, text=desk.text("use")))


def _set_left(desk: Desk, character: Character, use: str, left: int) -> None:
    desk.edit(character.id, used=character.used | {use: character.allowances[use] - left})


def _draw_marks(page: Form, desk: Desk, character: Character) -> None:
    edit, injuries = partial(desk.edit, character.id), character.injuries

    def ranks(others: tuple[Injury, ...]) -> list[Item]:
        return [
            Item(
                str(rank),
                wording.injury(rank),
                partial(edit, injuries=(*others, Injury(rank=rank))),
            )
            for rank in range(1, HELPLESS + 1)
        ]

    def changes(place: int) -> list[Item]:
        others = without(injuries, place)
        return [Item("heal", _("Healed"), partial(edit, injuries=others)), *ranks(others)]

    page.caption(_("Injuries"))
    held = [
        Item(
            f"injury.{n}",
            lore.injury_name(each.rank),
            detail=str(each.rank),
            look="chip",
            colour=theme.HARM_TEXT,
            menu=partial(changes, n),
        )
        for n, each in enumerate(injuries)
    ]
    page.chips(
        [
            Item("add_injury", _("Add"), icon="plus", look="chip", menu=partial(ranks, injuries)),
            *held,
        ]
    )

    def add_aspect(text: str) -> None:
        if text and (aspect := lore.id_in(lore.ASPECTS, text)) not in character.aspects:
            edit(aspects=(*character.aspects, aspect))

    page.caption(_("Aspects"))
    add = page.field("sheet.aspect", _("Add an Aspect"), "", add_aspect, keeps_focus=True)
    if not add.actions():
        add.offer(lambda: [lore.name_in(lore.ASPECTS, key) for key in lore.ASPECTS])
    for n, aspect in enumerate(character.aspects):
        line = page.row("aspect")
        line.text(lore.name_in(lore.ASPECTS, aspect), stretch=1)
        line.button(
            Item(
                f"drop_aspect.{n}",
                _("Remove"),
                partial(edit, aspects=without(character.aspects, n)),
                "close",
            ).as_icon(),
            22,
        )
        page.prose(lore.about(lore.ASPECTS, aspect), size=theme.SMALL)
    page.caption(_("Tags"))
    draw_tags(page, "sheet.tag", character.tags, lambda tags: edit(tags=tags))


def draw_tags(
    form: Form, id: str, tags: tuple[str, ...], change: Callable[[tuple[str, ...]], object]
) -> None:
    def add(tag: str) -> None:
        if tag and lore.bare(tag) not in map(lore.bare, tags):
            change((*tags, tag))

    form.field(id, _("Add a tag"), "", add, keeps_focus=True)  # Above the list that it lengthens.
    form.chips(
        [
            Item(
                f"{id}.{n}",
                tag,
                partial(change, without(tags, n)),
                "close",
                look="chip",
                tip=_("Remove"),
            )
            for n, tag in enumerate(tags)
        ]
    )


def _draw_reputations(page: Form, desk: Desk, character: Character) -> None:
    who = character.id
    page.caption(
        _("Glory {rank} of {most}", rank=character.glory_rank, most=character.most_reputations)
    )
    # It stays when there is no room, or the next name typed would run as hotkeys.
    page.field(
        "sheet.reputation",
        _("Award a new Reputation"),
        "",
        lambda name: name and desk.do(actions.AwardGlory(who=who, reputation=name)),
        keeps_focus=True,
    )
    for n, reputation in enumerate(character.reputations):
        line = page.row("reputation")
        line.text(reputation.name, theme.HARM_TEXT if reputation.stain else theme.TEXT, stretch=1)
        line.button(
            desk.item(
                f"award.{n}",
                "+1",
                actions.AwardGlory(who=who, reputation=reputation.name),
                look="chip",
                tip=_("Award a point of Glory"),
            )
        )
        line.button(
            Item(
                f"reputation.{n}",
                icon="dots-vertical",
                tip=_("More"),
                look="flat",
                menu=partial(_reputation_menu, desk, character, n),
            ),
            24,
        )
        page.prose(_progress(reputation), size=theme.SMALL)


def _progress(reputation: Reputation) -> str:
    if reputation.stain:
        return _("Stained: no dice until {n} more Glory.", n=reputation.stain)
    return _(
        "{dice} · {points}/10 to the next rank",
        dice=sentences.dice_words(reputation.dice),
        points=reputation.points,
    )


def _reputation_menu(desk: Desk, character: Character, place: int) -> list[Item]:
    who, held = character.id, character.reputations
    reputation = held[place]

    def ruled(id: str, text: str, enabled: bool = True, **fields: int) -> Item:
        changed = (*held[:place], reputation.but(**fields), *held[place + 1 :])
        return Item(id, text, partial(desk.edit, who, reputations=changed), enabled=enabled)

    return [
        desk.item("stain", _("Stain"), actions.Stain(who=who, reputation=reputation.name)),
        ruled("clean", _("Clean"), reputation.stain > 0, stain=0),
        ruled("raise", _("One rank more"), rank=reputation.rank + 1),
        ruled("lower", _("One rank less"), reputation.rank > 1, rank=reputation.rank - 1),
        Item("erase", _("Erase"), partial(desk.edit, who, reputations=without(held, place))),
    ]
