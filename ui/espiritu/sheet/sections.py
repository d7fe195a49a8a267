"""The smaller parts of the sheet's form."""

from functools import partial

from bosque.words.text import signed
from rules.espiritu import actions
from rules.espiritu.character.creation import aspect_themes, stunt_warnings
from rules.espiritu.character.sheet import MOST_BOXES, MOST_FATE_POINTS, MOST_MINIONS, Mount, Spell
from rules.espiritu.character.stunts import in_full
from rules.espiritu.combat.groups import possible_mounts
from rules.espiritu.gm.ambush_and_compels import refresh_of
from rules.espiritu.harm.free_boxes import own_boxes
from rules.espiritu.harm.tracks import TRACKS, Track
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import spell_in_words, stunt_in_words
from ui import theme
from ui.espiritu.forms import chip, numbers, rule_words
from ui.espiritu.sheet.editing import Editing, replaced
from ui.espiritu.translation import _
from ui.widgets import (
    STRETCH,
    Chips,
    Field,
    Item,
    Panel,
    Stepper,
    Text,
    choice,
    column,
    row,
    toggle,
)
from ui.widgets.fields import in_turn
from ui.widgets.form import Form
from ui.widgets.layout import caption


class StuntsSection(Form):
    """Stunts, and spells."""

    def __init__(self, editing: Editing) -> None:
        super().__init__(column(gap=4))
        self._editing = editing

    def _add(self, field: str, thing: object, page: str = "") -> None:
        held = getattr(self._editing.fighter, field)
        if self._editing.change(**{field: (*held, thing)}) and page:
            self._editing.open(page, len(held))

    def _menu(self, field: str, index: int) -> list[Item]:
        editing, rest = self._editing, replaced(getattr(self._editing.fighter, field), index)
        return [
            Item("edit", _("Edit…"), partial(editing.open, field.removesuffix("s"), index)),
            Item("remove", _("Remove"), partial(editing.change, **{field: rest})),
        ]

    def present(self, fighter: Fighter) -> None:
        stunt_menu, spell_menu = partial(self._menu, "stunts"), partial(self._menu, "spells")
        stunts = [
            chip(f"stunt.{s.key}", s.label, tip=stunt_in_words(s), menu=partial(stunt_menu, n))
            for n, s in enumerate(map(in_full, fighter.stunts))
        ]
        spells = [
            chip(f"spell.{n}", s.name, tip=spell_in_words(s), menu=partial(spell_menu, n))
            for n, s in enumerate(fighter.spells)
        ]
        new = Spell(name=f"{_('Spell')} {len(spells) + 1}")
        add_spell = partial(self._add, "spells", new, "spell")
        pick = partial(self._editing.open_page, "stunts")
        with self.redrawn():
            self.caption(_("Stunts"))
            self.chips([*stunts, chip("add_stunt", _("Add"), pick, "plus")])
            self.prose("\n".join(stunt_warnings(fighter)), theme.ACCENT, theme.SMALL)
            self.caption(_("Spells"))
            self.chips([*spells, chip("add_spell", _("Add"), add_spell, "plus")])


class AspectsSection(Panel):
    """An elf has a line for each of the seven themes. Anyone has one line to spare."""

    def __init__(self, editing: Editing) -> None:
        self._editing, self._fields, self._list = editing, list[Field](), column(gap=3)
        limits = (0, MOST_FATE_POINTS)
        self._points = Stepper(
            "sheet.fate_points", _("Fate points"), limits, self._set_points, "star-four-points"
        )
        self._refresh = Stepper("sheet.refresh", _("Refresh"), limits, editing.setter("refresh"))
        self._refresh_row = Panel(row(Text(_("Refresh")), STRETCH, self._refresh))
        points = row(Text(_("Fate points")), STRETCH, self._points)
        super().__init__(
            column(caption(_("Aspects")), self._list, points, self._refresh_row, gap=4)
        )

    def _set_points(self, points: int) -> None:
        self._editing.session.do(actions.SetFatePoints(fighter=self._editing.key, points=points))

    def _write(self, index: int, text: str) -> None:
        if fighter := self._editing.fighter:
            aspects = list(replaced((*fighter.aspects, *[""] * (index + 1)), index, text))
            while aspects and not aspects[-1]:
                aspects.pop()
            self._editing.change(aspects=aspects)

    def present(self, fighter: Fighter) -> None:
        themes = aspect_themes(fighter)
        count = max(len(themes), len(fighter.aspects) + 1)
        for index in range(len(self._fields), count):
            self._fields.append(Field(f"sheet.aspect.{index}", commit=partial(self._write, index)))
            self._list.addWidget(self._fields[-1])
        in_turn(self._fields)
        for index, field in enumerate(self._fields):
            field.setVisible(index < count)
            field.prompt(themes[index] if index < len(themes) else _("Another aspect…"))
            field.setToolTip(field.placeholderText())
            field.present(fighter.aspects[index] if index < len(fighter.aspects) else "")
        self._points.present(fighter.fate_points)
        self._refresh.present(refresh_of(fighter))
        self._refresh_row.setVisible(fighter.player)


class MountSection(Panel):
    def __init__(self, editing: Editing) -> None:
        self._editing, self._chips = editing, Chips()
        self._name = Field("sheet.mount", _("On foot"), self._rename)
        self._name.offer(partial(editing.library.names, "mounts"))
        self._speed = Stepper("sheet.speed", _("Speed"), (0, 20), self._set_speed, "horse")
        super().__init__(
            column(caption(_("Mount")), row((self._name, 1), self._speed), self._chips, gap=4)
        )

    def _now(self) -> Mount:
        fighter, speed = self._editing.fighter, self._editing.state.options.house.horse_speed
        return (fighter.mount if fighter else None) or Mount(name=_("Mount"), speed=speed)

    def _rename(self, name: str) -> None:
        known = self._editing.library.find("mounts", name)
        self._editing.change(mount=(known or self._now().but(name=name)) if name else None)

    def _set_speed(self, speed: int) -> None:
        self._editing.change(mount=self._now().but(speed=speed) if speed else None)

    def present(self, fighter: Fighter) -> None:
        mount, editing = fighter.mount, self._editing
        self._name.present((mount.name or _("Mount")) if mount else "")
        self._speed.present(mount.speed if mount else 0)
        if mount is None:
            self._chips.present([])
            return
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
        self._chips.present([mounted, own_sheet])


class ToughnessSection(Panel):
    """Stress boxes or, for minions, their quality and number."""

    def __init__(self, editing: Editing) -> None:
        self._editing, self._group = editing, Chips()
        self._boxes = {
            t: Stepper(
                f"sheet.boxes.{t}", rule_word(t), (0, MOST_BOXES), partial(self._set_boxes, t)
            )
            for t in TRACKS
        }
        self._count = Stepper(
            "sheet.minions.count", _("How many"), (1, MOST_MINIONS), partial(self._regroup, "count")
        )
        lines = (row(Text(rule_word(t)), STRETCH, self._boxes[t]) for t in TRACKS)
        self._one = Panel(column(caption(_("Stress boxes")), *lines, gap=3))
        count = row(Text(_("How many")), STRETCH, self._count)
        self._many = Panel(column(caption(_("Minions")), count, self._group, gap=3))
        super().__init__(column(self._one, self._many, gap=0))

    def _set_boxes(self, track: Track, count: int) -> None:
        if fighter := self._editing.fighter:
            others = {name: n for name, n in fighter.boxes.items() if name != track}
            is_usual = count == own_boxes(fighter.but(boxes={}), track)
            self._editing.change(boxes=others if is_usual else others | {track: count})

    def _regroup(self, field: str, value: object) -> None:
        if (fighter := self._editing.fighter) and fighter.minions:
            self._editing.change(minions=fighter.minions.but(**{field: value}))

    def present(self, fighter: Fighter) -> None:
        self._one.setVisible(fighter.minions is None)
        self._many.setVisible(fighter.minions is not None)
        for track, stepper in self._boxes.items():
            stepper.present(own_boxes(fighter, track))
        if group := fighter.minions:
            self._count.present(group.count)
            qualities = numbers((1, 2, 3), group.quality, lambda n: f"{_('Quality')} {signed(n)}")
            set_quality, set_kind = (
                partial(self._regroup, "quality"),
                partial(self._regroup, "kind"),
            )
            quality = choice("sheet.minions.quality", qualities, group.quality, set_quality)
            kind = choice("sheet.minions.kind", rule_words(TRACKS), group.kind, set_kind)
            self._group.present([quality, kind])
