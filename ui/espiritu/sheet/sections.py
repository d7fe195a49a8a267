"""The smaller parts of the sheet's form."""

from functools import partial

from rules.espiritu import actions
from rules.espiritu.character.creation import aspect_themes, stunt_warnings
from rules.espiritu.character.sheet import (
    MOST_BOXES,
    MOST_FATE_POINTS,
    MOST_MINIONS,
    Minions,
    Mount,
    Spell,
)
from rules.espiritu.character.stunts import Effect, Stunt, in_full
from rules.espiritu.gm.ambush_and_compels import refresh_of
from rules.espiritu.harm.free_boxes import own_boxes
from rules.espiritu.harm.tracks import TRACKS, Track
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import rule_word
from rules.espiritu.views.stunt_sentences import spell_in_words, stunt_in_words
from ui import theme
from ui.espiritu.sheet.editing import Editing, number_choice, replaced
from ui.espiritu.translation import _
from ui.widgets import (
    SEPARATOR,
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
from ui.widgets.layout import caption


class StuntsSection(Panel):
    """Stunts, and spells."""

    def __init__(self, editing: Editing) -> None:
        self._editing, self._stunts, self._spells = editing, Chips(), Chips()
        self.warning = Text(colour=theme.ACCENT, face=theme.font(theme.SMALL), wrap=True)
        super().__init__(
            column(
                caption(_("Stunts")),
                self._stunts,
                self.warning,
                caption(_("Spells")),
                self._spells,
                gap=4,
            )
        )

    def _add(self, fighter: Fighter, field: str, thing: object, page: str = "") -> None:
        held = getattr(fighter, field)
        if self._editing.change(**{field: (*held, thing)}) and page:
            self._editing.open(page, len(held))

    def _offered(self, fighter: Fighter) -> list[Item]:
        own = Stunt(name=_("New stunt"), effects=(Effect(kind="bonus", skill="combate", n=1),))
        known = sorted(self._editing.library.stunts(), key=lambda stunt: stunt.label)
        return [
            Item(
                "new_stunt",
                _("Make one of your own…"),
                partial(self._add, fighter, "stunts", own, "stunt"),
            ),
            SEPARATOR,
            *(
                Item(
                    s.key,
                    s.label,
                    partial(self._add, fighter, "stunts", s.id or s),
                    tip=stunt_in_words(s),
                )
                for s in known
            ),
        ]

    def _held(
        self, fighter: Fighter, field: str, index: int, key: str, name: str, words: str
    ) -> Item:
        page = field.removesuffix("s")
        menu = [
            Item("edit", _("Edit…"), partial(self._editing.open, page, index)),
            Item(
                "remove",
                _("Remove"),
                partial(self._editing.change, **{field: replaced(getattr(fighter, field), index)}),
            ),
        ]
        return Item(f"{page}.{key}", name, tip=words, look="chip", menu=lambda: menu)

    def present(self, fighter: Fighter) -> None:
        stunts = enumerate(map(in_full, fighter.stunts))
        self._stunts.present(
            [
                *(
                    self._held(fighter, "stunts", n, s.key, s.label, stunt_in_words(s))
                    for n, s in stunts
                ),
                Item(
                    "add_stunt",
                    _("Add"),
                    icon="plus",
                    look="chip",
                    menu=partial(self._offered, fighter),
                ),
            ]
        )
        new_spell = partial(
            self._add,
            fighter,
            "spells",
            Spell(name=f"{_('Spell')} {len(fighter.spells) + 1}"),
            "spell",
        )
        self._spells.present(
            [
                *(
                    self._held(fighter, "spells", n, str(n), s.name, spell_in_words(s))
                    for n, s in enumerate(fighter.spells)
                ),
                Item("add_spell", _("Add"), new_spell, "plus", look="chip"),
            ]
        )
        self.warning.say("\n".join(stunt_warnings(fighter)))
        self.warning.setVisible(bool(self.warning.text()))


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
        self._name.offer(lambda: [mount.name for mount in self._known()])
        self._speed = Stepper("sheet.speed", _("Speed"), (0, 20), self._set_speed, "horse")
        super().__init__(
            column(caption(_("Mount")), row((self._name, 1), self._speed), self._chips, gap=4)
        )

    def _known(self) -> list[Mount]:
        return [
            entry.thing
            for entry in self._editing.library.entries()
            if isinstance(entry.thing, Mount)
        ]

    def _now(self) -> Mount:
        fighter, speed = self._editing.fighter, self._editing.state.options.house.horse_speed
        return (fighter.mount if fighter else None) or Mount(name=_("Mount"), speed=speed)

    def _rename(self, name: str) -> None:
        known = next(
            (mount for mount in self._known() if mount.name.casefold() == name.casefold()), None
        )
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
        beasts |= {
            f.id: f.name
            for f in editing.state.fighters.values()
            if f.side == fighter.side and not (f.player or f.mount)
        }
        own_sheet = choice(
            "sheet.mount_sheet",
            beasts,
            mount.sheet,
            lambda key: editing.change(mount=mount.but(sheet=key)),
            tip=_("Give the mount a fighter's sheet, and it can be attacked."),
        )
        self._chips.present(
            [
                toggle("sheet.mounted", _("Mounted"), fighter.mounted, editing.setter("mounted")),
                own_sheet,
            ]
        )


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
            "sheet.minions.count",
            _("How many"),
            (1, MOST_MINIONS),
            lambda n: self._regroup(count=n),
        )
        lines = (
            row(Text(rule_word(track)), STRETCH, stepper) for track, stepper in self._boxes.items()
        )
        self._one = Panel(column(caption(_("Stress boxes")), *lines, gap=3))
        self._many = Panel(
            column(
                caption(_("Minions")),
                row(Text(_("How many")), STRETCH, self._count),
                self._group,
                gap=3,
            )
        )
        super().__init__(column(self._one, self._many, gap=0))

    def _set_boxes(self, track: Track, count: int) -> None:
        if fighter := self._editing.fighter:
            others = {name: n for name, n in fighter.boxes.items() if name != track}
            is_usual = count == own_boxes(fighter.but(boxes={}), track)
            self._editing.change(boxes=others if is_usual else others | {track: count})

    def _regroup(self, **fields: object) -> None:
        fighter = self._editing.fighter
        self._editing.change(
            minions=((fighter and fighter.minions) or Minions(count=4)).but(**fields)
        )

    def present(self, fighter: Fighter) -> None:
        self._one.setVisible(fighter.minions is None)
        self._many.setVisible(fighter.minions is not None)
        for track, stepper in self._boxes.items():
            stepper.present(own_boxes(fighter, track))
        if group := fighter.minions:
            self._count.present(group.count)
            self._group.present(
                [
                    number_choice(
                        "sheet.minions.quality",
                        lambda n: f"{_('Quality')} {n}",
                        (1, 2, 3),
                        group.quality,
                        lambda n: self._regroup(quality=n),
                        sign=True,
                    ),
                    choice(
                        "sheet.minions.kind",
                        {t: rule_word(t) for t in TRACKS},
                        group.kind,
                        lambda kind: self._regroup(kind=kind),
                    ),
                ]
            )
