"""Beside the map while drawing: the selected zones or links, or else the map's check and note."""

from functools import partial

from PySide6.QtWidgets import QWidget

from maps import Link, edits
from maps.checks import left_out_in_words
from maps.model import Cover, Door, Light
from ui import theme
from ui.map.editor import Editor
from ui.map.render.style import OWN_COLOURS
from ui.map.tools.brushes import terrain_items
from ui.translation import _, ngettext
from ui.widgets import (
    STRETCH,
    Chips,
    Field,
    Item,
    Panel,
    Stepper,
    Text,
    TextBox,
    column,
    row,
    scrolling,
    toggle,
)
from ui.widgets.fields import lines_of
from ui.widgets.layout import caption

BARRIERS = (0, 99)


class ZoneForm(Panel):
    def __init__(self, editor: Editor) -> None:
        self._editor, change = editor, editor.change_zones
        self._title = Text(face=theme.font(18, serif=True))
        self._name = Field("zone.name", _("Name"), lambda text: change(name=text))
        self._own = Field("zone.own_terrain", _("A terrain of your own…"), self._define_terrain)
        self._aspects = TextBox(
            "zone.aspects", _("One on each line"), lambda text: change(aspects=lines_of(text)), 2
        )
        self._note = TextBox("zone.note", _("Only you see this"), lambda text: change(note=text))
        self._terrain, self._cover, self._light, self._actions = (Chips() for _n in range(4))
        super().__init__(
            column(
                *(self._title, self._name, caption(_("Terrain")), self._terrain, self._own),
                *(caption(_("Cover")), self._cover, caption(_("Light")), self._light),
                *(
                    caption(_("Aspects")),
                    self._aspects,
                    caption(_("GM's note")),
                    self._note,
                    self._actions,
                ),
                gap=5,
            )
        )

    def _define_terrain(self, name: str) -> None:
        editor = self._editor
        colour = OWN_COLOURS[len(editor.map.terrains) % len(OWN_COLOURS)]
        if name and editor.session.do({"type": "define_terrain", "name": name, "colour": colour}):
            editor.change_zones(terrain=name)

    def refresh(self) -> None:
        editor, change = self._editor, self._editor.change_zones
        zones = [editor.map.zone(key) for key in editor.zones]
        first, several = zones[0], len(zones) > 1

        def options(field: str, names: dict[Cover, str] | dict[Light, str]) -> list[Item]:
            held = {getattr(zone, field) for zone in zones}
            return [
                Item(
                    f"{field}.{value}",
                    text,
                    partial(change, **{field: value}),
                    on=held == {value},
                    look="chip",
                )
                for value, text in names.items()
            ]

        covers: dict[Cover, str] = {
            "none": _("None"),
            "light": _("Light cover"),
            "heavy": _("Heavy cover"),
        }
        lights: dict[Light, str] = {
            "good": _("Good light"),
            "poor": _("Poor light"),
            "dark": _("Darkness"),
        }
        terrain = first.terrain if len({zone.terrain for zone in zones}) == 1 else ""
        self._title.say(ngettext("{n} zone", "{n} zones", len(zones)) if several else first.label)
        for widget, text in (
            (self._name, first.name),
            (self._aspects, "\n".join(first.aspects)),
            (self._note, first.note),
        ):
            widget.present("" if several else text)
        self._name.setVisible(not several)
        self._terrain.present(
            terrain_items(editor.map, terrain, lambda picked: change(terrain=picked), "zone")
        )
        self._cover.present(options("cover", covers))
        self._light.present(options("light", lights))
        merge = Item(
            "merge", _("Merge"), partial(editor.merge, editor.zones), "vector-union", look="chip"
        )
        hidden = toggle(
            "zone.hidden",
            _("Hidden"),
            all(z.hidden for z in zones),
            lambda on: change(hidden=on),
            icon="eye-off",
        )
        delete = Item("delete", _("Delete"), editor.delete, "trash-can-outline", look="chip")
        self._actions.present([hidden, *[merge] * several, delete])


class LinkForm(Panel):
    def __init__(self, editor: Editor) -> None:
        self._editor, change = editor, editor.change_links
        self._title = Text(face=theme.font(16, serif=True), wrap=True)
        self._name = Field(
            "link.name", _("Name: a rope, a ravine…"), lambda text: change(name=text)
        )
        self._there = Stepper("link.barrier", _("Barrier"), BARRIERS, lambda n: change(barrier=n))
        self._back = Stepper(
            "link.barrier_back", _("On the way back"), BARRIERS, lambda n: change(barrier_back=n)
        )
        self._there_label, self._back_label = Text(), Text()
        self._traits, self._door, self._actions = (Chips() for _n in range(3))
        super().__init__(
            column(
                *(self._title, self._name, caption(_("Barrier"))),
                row((self._there_label, 1), self._there),
                row((self._back_label, 1), self._back),
                *(self._traits, caption(_("Door")), self._door, self._actions),
                gap=7,
            )
        )

    def refresh(self) -> None:
        editor, change = self._editor, self._editor.change_links
        a, b = editor.borders[0]
        found = editor.map.link(a, b)
        link, count = found or Link(a=a, b=b), len(editor.borders)
        start, end = (editor.map.zone(key).label for key in (link.a, link.b))
        self._title.say(
            ngettext("{n} border", "{n} borders", count) if count > 1 else f"{start} – {end}"
        )
        self._name.present(link.name)
        is_even = link.barrier_back is None
        self._there_label.say(_("Both ways") if is_even else _("Towards {zone}", zone=end))
        self._back_label.say(_("Towards {zone}", zone=start), theme.DIM if is_even else theme.TEXT)
        self._there.present(link.barrier)
        self._back.present(link.barrier if link.barrier_back is None else link.barrier_back)
        self._traits.present(
            [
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
        )
        doors: dict[Door, str] = {
            "none": _("No door"),
            "open": _("Open door"),
            "shut": _("Shut door"),
        }
        self._door.present(
            [
                Item(
                    f"door.{door}",
                    text,
                    partial(change, door=door),
                    on=door == link.door,
                    look="chip",
                )
                for door, text in doors.items()
            ]
        )
        remove = Item("unlink", _("Remove the link"), editor.delete, "wall", look="chip")
        restore = Item("relink", _("This is a wall. Open it"), change, "link", look="chip")
        self._actions.present([remove if found else restore])


class MapForm(Panel):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._summary = Text(face=theme.font(16, serif=True))
        self._note = TextBox(
            "map.note",
            _("Only you see this"),
            lambda text: editor.do(edits.SetMapNote(note=text[:20_000])),
            6,
        )
        advice = Text(_("Click a zone or a border to change it."), theme.DIM, wrap=True)
        super().__init__(column(self._summary, advice, caption(_("GM's note")), self._note))

    def refresh(self) -> None:
        zone_map = self._editor.map
        self._summary.say(ngettext("{n} zone", "{n} zones", len(zone_map.zones)))
        self._note.present(zone_map.note)


class Inspector(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._zone, self._link, self._map = ZoneForm(editor), LinkForm(editor), MapForm(editor)
        self.hints = Text(colour=theme.DIM, face=theme.font(12), wrap=True)
        self._show_me = Chips()
        self._check = Panel(
            column(caption(_("Map check")), self.hints, self._show_me, margins=(10, 2, 10, 8)),
            theme.CARD,
            8,
        )
        page = Panel(
            column(self._zone, self._link, self._map, STRETCH, self._check, margins=(12, 0, 12, 10))
        )
        self.setLayout(column(scrolling(page)))

    def refresh(self) -> None:
        editor = self._editor
        shown = self._link if editor.borders else self._zone if editor.zones else self._map
        for form in (self._zone, self._link, self._map):
            form.setVisible(form is shown)
        shown.refresh()
        hints = editor.host.hints()
        zones = [zone for hint in hints for zone in hint.zones]
        left_out = left_out_in_words(editor.map)
        texts = list(filter(None, [left_out, *(hint.text for hint in hints)]))
        self._check.setVisible(bool(texts))
        self.hints.say("\n".join(f"• {text}" for text in texts))
        show = Item(
            "show_hint",
            _("Show where"),
            partial(editor.select, list(dict.fromkeys(zones))),
            look="chip",
        )
        restore = Item(
            "restore_zones",
            _("Bring them back"),
            partial(editor.do, edits.RestoreZones()),
            look="chip",
        )
        self._show_me.present([*[restore] * bool(left_out), *[show] * bool(zones)])
