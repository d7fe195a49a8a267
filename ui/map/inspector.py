"""Beside the map while drawing: the selected zones or links, or else the map's check and note."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QWidget

from maps import Link, Zone, edits
from maps.checks import left_out_in_words
from maps.editing.raising import could_lie_over
from maps.editing.slopes import is_set_by_hand
from maps.height import levels_down
from maps.model import HIGHEST_LEVEL, LOWEST_LEVEL
from maps.scenery.grounds import ground_of
from maps.terrain import OWN_COLOURS, TERRAINS, terrain_name
from ui import theme
from ui.map.chips import one_of, terrain_chips
from ui.map.descriptions import WAYS
from ui.map.editor import Editor
from ui.translation import _, ngettext
from ui.widgets import STRETCH, Chips, Item, Panel, Text, choice, column, scrolling, toggle
from ui.widgets.fields import lines_of
from ui.widgets.form import Form
from ui.widgets.layout import caption

BARRIERS = (0, 99)


def _define_terrain(editor: Editor, name: str) -> None:
    colour = OWN_COLOURS[len(editor.map.terrains) % len(OWN_COLOURS)]
    if name and editor.session.do({"type": "define_terrain", "name": name, "colour": colour}):
        editor.change_zones(terrain=name)


def _draw_own_terrain(form: Form, editor: Editor, terrain: str) -> None:
    ground = ground_of(editor.map, terrain)

    def define(**look: str) -> None:
        editor.session.do(
            {"type": "define_terrain", "name": terrain, "colour": ground.colour} | look
        )

    def ask_for_colour() -> None:
        if (colour := QColorDialog.getColor(QColor(ground.colour), form, _("Colour"))).isValid():
            define(colour=colour.name())

    textures = {key: terrain_name(key) for key in TERRAINS}
    text = _("Painted as: {texture}", texture=textures[ground.texture])
    texture = choice(
        "zone.texture", textures, ground.texture, lambda to: define(texture=to), text=text
    )
    colour = Item(
        "zone.colour",
        _("Colour…"),
        ask_for_colour,
        "square-rounded",
        look="chip",
        colour=ground.colour,
    )
    form.chips([texture, colour])


def _draw_height(form: Form, editor: Editor, zones: list[Zone]) -> None:
    first, set_level = zones[0], partial(editor.set_level, editor.zones)
    form.number("zone.level", _("Level"), (LOWEST_LEVEL, HIGHEST_LEVEL), first.level, set_level)
    if len(zones) == 1:
        beneath = {"": _("On the ground")} | {
            zone.id: _("Lies over {zone}", zone=zone.label)
            for zone in could_lie_over(editor.map, first)
        }
        over = choice(
            "zone.over", beneath, first.over or "", lambda to: editor.change_zones(over=to)
        )
        form.chips([over])


def _draw_zones(form: Form, editor: Editor) -> None:
    zones, change = [editor.map.zone(key) for key in editor.zones], editor.change_zones
    first, several = zones[0], len(zones) > 1

    def shared(field: str) -> str | None:
        values = {getattr(zone, field) for zone in zones}
        return values.pop() if len(values) == 1 else None

    form.title(ngettext("{n} zone", "{n} zones", len(zones)) if several else first.label, 18)
    if not several:
        form.field("zone.name", _("Name"), first.name, lambda text: change(name=text))
    _draw_height(form, editor, zones)
    form.caption(_("Terrain"))
    form.chips(
        terrain_chips("zone", editor.map, shared("terrain"), partial(editor.paint, editor.zones))
    )
    form.field(
        "zone.own_terrain", _("A terrain of your own…"), "", partial(_define_terrain, editor)
    )
    if (terrain := shared("terrain")) and (
        terrain not in TERRAINS or terrain in editor.map.terrains
    ):
        _draw_own_terrain(form, editor, terrain)
    form.caption(_("Cover"))
    covers = {"none": _("None"), "light": _("Light cover"), "heavy": _("Heavy cover")}
    form.chips(one_of("cover", covers, shared("cover"), lambda to: change(cover=to)))
    form.caption(_("Light"))
    lights = {"good": _("Good light"), "poor": _("Poor light"), "dark": _("Darkness")}
    form.chips(one_of("light", lights, shared("light"), lambda to: change(light=to)))
    aspects, note = ("", "") if several else ("\n".join(first.aspects), first.note)
    form.caption(_("Aspects"))
    form.lines(
        "zone.aspects",
        _("One on each line"),
        aspects,
        lambda text: change(aspects=lines_of(text)),
        2,
    )
    form.caption(_("GM's note"))
    form.lines(
        "zone.note",
        _("Only you see this"),
        note,
        lambda text: change(note=text),
        saves_as_typed=True,
    )
    all_hidden = all(zone.hidden for zone in zones)
    hide = toggle(
        "zone.hidden", _("Hidden"), all_hidden, lambda on: change(hidden=on), icon="eye-off"
    )
    merge = Item(
        "merge", _("Merge"), partial(editor.merge, editor.zones), "vector-union", look="chip"
    )
    delete = Item("delete", _("Delete"), editor.delete, "trash-can-outline", look="chip")
    gaps = [replace(item, look="chip", keys=()) for item in editor.gap_items()]
    form.chips([hide, merge, delete, *gaps] if several else [hide, delete, *gaps])


def _draw_climb(form: Form, editor: Editor, link: Link) -> None:
    change, items = editor.change_links, []
    if levels_down(editor.map, link.a, link.b) and link.door == "none":
        follows = not is_set_by_hand(editor.map, link)
        text = _("Follows the levels")
        items.append(toggle("link.by_level", text, follows, lambda on: change(by_hand=not on)))
    for way, name in WAYS.items():
        switch = partial(change, way="none" if way == link.way else way)
        items.append(Item(f"way.{way}", _(name), switch, on=way == link.way, look="chip"))
    form.chips(items)


def _draw_links(form: Form, editor: Editor) -> None:
    a, b = editor.borders[0]
    found, change = editor.map.link(a, b), editor.change_links
    link, count = found or Link(a=a, b=b), len(editor.borders)
    start, end = (editor.map.zone(key).label for key in (link.a, link.b))
    title = form.place("title", partial(Text, face=theme.font(16, serif=True), wrap=True))
    title.say(ngettext("{n} border", "{n} borders", count) if count > 1 else f"{start} – {end}")
    form.field("link.name", _("Name: a rope, a ravine…"), link.name, lambda text: change(name=text))
    form.caption(_("Barrier"))
    is_even, there, back = link.barrier_back is None, form.row(), form.row()
    there.text(_("Both ways") if is_even else _("Towards {zone}", zone=end), stretch=1)
    there.stepper("link.barrier", _("Barrier"), BARRIERS, link.barrier, lambda n: change(barrier=n))
    back.text(_("Towards {zone}", zone=start), theme.DIM if is_even else theme.TEXT, stretch=1)
    back.stepper(
        "link.barrier_back",
        _("On the way back"),
        BARRIERS,
        link.barrier if link.barrier_back is None else link.barrier_back,
        lambda n: change(barrier_back=n),
    )
    _draw_climb(form, editor, link)
    traits = [
        toggle(
            "link.impassable",
            _("Impassable"),
            not link.passable,
            lambda on: change(passable=not on),
        ),
        toggle(
            "link.blocks_sight",
            _("Blocks sight"),
            link.blocks_sight,
            lambda on: change(blocks_sight=on),
        ),
        toggle("link.secret", _("Secret way"), link.secret, lambda on: change(secret=on)),
        toggle("link.window", _("Window"), link.window, lambda on: change(window=on)),
    ]
    form.chips(traits)
    form.caption(_("Door"))
    doors = {"none": _("No door"), "open": _("Open door"), "shut": _("Shut door")}
    form.chips(one_of("door", doors, link.door, lambda to: change(door=to)))
    remove = Item("unlink", _("Remove the link"), editor.delete, "wall", look="chip")
    restore = Item("relink", _("This is a wall. Open it"), change, "link", look="chip")
    form.chips([remove if found else restore])


def _draw_look(form: Form, editor: Editor) -> None:
    def setting(field: str, title: str, options: Mapping[Any, str]) -> None:
        def pick(value: object) -> None:
            editor.session.do({"type": "set_look", field: value})

        form.caption(title)
        form.chips(one_of(field, options, getattr(editor.map, field), pick))

    if editor.map.background is None:
        setting("flat", _("Look"), {False: _("Painted"), True: _("Flat")})
    if editor.map.is_painted:
        seasons = {
            "spring": _("Spring"),
            "summer": _("Summer"),
            "autumn": _("Autumn"),
            "winter": _("Winter"),
        }
        setting("season", _("Season"), seasons)
        setting(
            "hour",
            _("Hour"),
            {"dawn": _("Dawn"), "day": _("Day"), "dusk": _("Dusk"), "night": _("Night")},
        )


def _draw_map(form: Form, editor: Editor) -> None:
    def set_note(text: str) -> None:
        editor.do(edits.SetMapNote.model_construct(note=text))

    form.title(ngettext("{n} zone", "{n} zones", len(editor.map.zones)), 16)
    form.prose(_("Click a zone or a border to change it."), size=theme.BODY)
    _draw_look(form, editor)
    form.caption(_("GM's note"))
    form.lines(
        "map.note", _("Only you see this"), editor.map.note, set_note, 6, saves_as_typed=True
    )


class Inspector(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        #: Each form keeps its own widgets, so that a change of selection creates no new ones.
        self._forms = {
            _draw_zones: Form(column(gap=5)),
            _draw_links: Form(column(gap=7)),
            _draw_map: Form(),
        }
        self.hints = Text(colour=theme.DIM, face=theme.font(12), wrap=True)
        self._show_me = Chips()
        check = column(caption(_("Map check")), self.hints, self._show_me, margins=(10, 2, 10, 8))
        self._check = Panel(check, theme.CARD, 8)
        page = column(*self._forms.values(), STRETCH, self._check, margins=(12, 0, 12, 10))
        self.setLayout(column(scrolling(Panel(page))))

    def refresh(self) -> None:
        editor = self._editor
        draw = _draw_links if editor.borders else _draw_zones if editor.zones else _draw_map
        shown = self._forms[draw]
        for form in self._forms.values():
            form.setVisible(form is shown)
        with shown.redrawn():
            draw(shown, editor)
        self._refresh_check()

    def _refresh_check(self) -> None:
        editor = self._editor
        hints, left_out = editor.hooks.hints(), left_out_in_words(editor.map)
        zones = list(dict.fromkeys(zone for hint in hints for zone in hint.zones))
        texts = list(filter(None, [left_out, *(hint.text for hint in hints)]))
        self._check.setVisible(bool(texts))
        self.hints.say("\n".join(f"• {text}" for text in texts))
        show = Item("show_hint", _("Show where"), partial(editor.select, zones), look="chip")
        bring_back = partial(editor.do, edits.RestoreZones())
        restore = Item("restore_zones", _("Bring them back"), bring_back, look="chip")
        items = [restore] if left_out else []
        if zones:
            items.append(show)
        self._show_me.present(items)
