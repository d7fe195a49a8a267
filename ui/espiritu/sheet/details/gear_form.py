"""Weapons, armour, a mount and belongings. Each is a stock one, or the GM's own."""

from collections.abc import Callable
from functools import partial

from maps.terrain import TERRAINS, terrain_name
from rules.espiritu.character.gear import Gear, carrying
from rules.espiritu.character.sheet import Mount
from rules.espiritu.library.shelves import Shelf
from rules.espiritu.model.groups import possible_mounts
from rules.espiritu.model.state import Fighter
from ui import theme
from ui.espiritu.forms import chip
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.translation import _
from ui.widgets import Item, choice, toggle
from ui.widgets.form import Form


def gear_form(editing: Editing, form: Form) -> None:
    if (fighter := editing.fighter) is None:
        return
    weapons = fighter.weapons

    def put_weapon(index: int, *weapon: Gear) -> None:
        editing.change(**carrying(replaced(weapons, index, *weapon)))

    def put_armour(armour: Gear | None = None) -> None:
        editing.change(armour=armour)

    form.caption(_("Weapons"))
    for n, weapon in enumerate((*weapons, None)):
        card, put = form.card("weapon", theme.CARD, 6), partial(put_weapon, n)
        _describe_piece(card, editing, "weapons", f"sheet.weapon.{n}", weapon, put)
    form.caption(_("Armour"))
    card = form.card("armour", theme.CARD, 6)
    _describe_piece(card, editing, "armours", "sheet.armour", fighter.armour, put_armour)
    form.caption(_("Mount"))
    _describe_mount(form.card("mount", theme.CARD, 6), editing, fighter)
    form.caption(_("Belongings"))
    for n, thing in enumerate((*fighter.belongings, "")):
        rename = partial(_rename_belonging, editing, fighter, n)
        form.field(f"sheet.belonging.{n}", _("Something else…"), thing, rename)
    form.prose(_("To remove something, clear its name."), size=theme.SMALL)


def _rename_belonging(editing: Editing, fighter: Fighter, index: int, name: str) -> None:
    editing.change(belongings=replaced(fighter.belongings, index, *filter(None, [name])))


def _describe_piece(
    card: Form,
    editing: Editing,
    shelf: Shelf,
    id: str,
    gear: Gear | None,
    put: Callable[..., object],
) -> None:
    """`put` is given the changed piece, or nothing to remove it."""

    def rename(name: str) -> None:
        if name:
            put(editing.library.find(shelf, name) or (gear or Gear(name=name)).but(name=name))
        else:
            put()

    is_a_weapon = shelf == "weapons"
    name = card.field(
        id, _("A weapon…") if is_a_weapon else _("Armour"), gear.name if gear else "", rename
    )
    if not name.actions():
        name.offer(partial(editing.library.names, shelf))
    if gear is None:
        return
    is_a_bow, line = is_a_weapon and gear.is_a_bow, card.row()
    line.field(
        f"{id}.note", _("A note"), gear.note, lambda text: put(gear.but(note=text)), stretch=1
    )
    if is_a_weapon:
        tip = _("It is shot with Bow, and is no help in melee.")
        line.button(
            toggle(f"{id}.bow", _("A bow"), is_a_bow, lambda on: put(gear.but(bow=on)), tip=tip)
        )
    if is_a_weapon and not is_a_bow:
        card.number(
            f"{id}.quality", _("Quality"), (-9, 9), gear.quality, lambda n: put(gear.but(quality=n))
        )
    if not is_a_bow:
        on_the_map = (zone.terrain for zone in editing.state.map.zones)
        terrains = dict.fromkeys([*TERRAINS, *on_the_map, *gear.suits, *gear.hampers])
        card.chips([_terrain_chip(f"{id}.{each}", gear, each, put) for each in terrains])


def _terrain_chip(id: str, gear: Gear, terrain: str, put: Callable[[Gear], object]) -> Item:
    """Clicks go from neutral to suits, to hampers, and back."""
    suits = tuple(other for other in gear.suits if other != terrain)
    hampers = tuple(other for other in gear.hampers if other != terrain)
    if terrain in gear.suits:
        mark, colour, hampers = " +1", theme.GOOD, (*hampers, terrain)
    elif terrain in gear.hampers:
        mark, colour = " −1", theme.HARM_TEXT
    else:
        mark, colour, suits = "", theme.DIM, (*suits, terrain)
    return chip(
        id,
        terrain_name(terrain) + mark,
        partial(put, gear.but(suits=suits, hampers=hampers)),
        tip=_("Click to say whether this terrain suits it or hampers it."),
        colour=colour,
    )


def _describe_mount(card: Form, editing: Editing, fighter: Fighter) -> None:
    mount = fighter.mount or Mount(speed=editing.state.options.house.horse_speed)

    def rename(name: str) -> None:
        known = editing.library.find("mounts", name)
        editing.change(mount=(known or mount.but(name=name)) if name else None)

    def set_speed(speed: int) -> None:
        editing.change(mount=mount.but(speed=speed) if speed else None)

    shown = (mount.name or _("Mount")) if fighter.mount else ""
    name = card.field("sheet.mount", _("On foot"), shown, rename)
    if not name.actions():
        name.offer(partial(editing.library.names, "mounts"))
    if fighter.mount is None:
        return
    card.number("sheet.speed", _("Speed"), (0, 20), mount.speed, set_speed)
    beasts: dict[str | None, str] = {None: _("Not a target")}
    beasts |= {beast.id: beast.name for beast in possible_mounts(editing.state, fighter)}
    own_sheet = choice(
        "sheet.mount_sheet",
        beasts,
        mount.sheet,
        lambda key: editing.change(mount=mount.but(sheet=key)),
        tip=_("Give the mount a fighter's sheet, and it can be attacked."),
    )
    mounted = toggle("sheet.mounted", _("Mounted"), fighter.mounted, editing.setter("mounted"))
    card.chips([mounted, own_sheet])
