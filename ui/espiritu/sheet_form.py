"""A fighter's sheet. Every change is made, and saved, as soon as it is typed."""

from functools import partial

from PySide6.QtWidgets import QWidget

from rules.espiritu import actions
from rules.espiritu.names import rule_word, side_name
from rules.espiritu.roster import copy_of, usual_sides
from rules.espiritu.sheet import MOST_BOXES, MOST_FATE_POINTS, TRACKS, Mount, Track
from rules.espiritu.skills import HIGHEST_RANK, LOWEST_RANK, SKILLS, skill_id, skill_name
from rules.espiritu.state import Fighter, State
from rules.espiritu.stress import box_count
from rules.espiritu.stunts import TIROLARGO
from ui import theme
from ui.espiritu.gear_form import GearForm
from ui.espiritu.words import _
from ui.session import Session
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

#: These are always on the form. Other skills show once they have a rank.
FIGHT_SKILLS = list(SKILLS)[:7]


class SheetForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.fighter: Fighter | None = None
        self.name = Field("sheet.name", _("Name"), lambda text: self._change(name=text))
        self._side = Field("sheet.side", _("Side"), lambda text: self._change(side=text))
        self._side.offer(lambda: [side_name(side) for side in usual_sides(self._state)])
        self._traits, self._stunts, self._commands = Chips(), Chips(), Chips()
        self._skill_rows: dict[str, tuple[Panel, Stepper]] = {}
        self._skills = column(gap=2)
        self._new_skill = Field("sheet.new_skill", _("Another skill…"), self._add_skill)
        self._new_skill.offer(
            lambda: sorted(skill_name(s) for s in SKILLS if s not in self._listed_skills())
        )
        self._weapon = GearForm("weapon", _("Weapon"), lambda gear: self._change(weapon=gear))
        self._armour = GearForm("armour", _("Armour"), lambda gear: self._change(armour=gear))
        self._mount = Field("sheet.mount", _("On foot"), self._name_mount)
        self._speed = Stepper("sheet.speed", _("Speed"), (0, 20), self._set_speed, "horse")
        self._aspects = TextBox(
            "sheet.aspects",
            _("One on each line"),
            lambda text: self._change(aspects=lines_of(text)),
        )
        self._points = Stepper(
            "sheet.fate_points",
            _("Fate points"),
            (0, MOST_FATE_POINTS),
            self._set_points,
            "star-four-points",
        )
        self._boxes = {
            t: Stepper(
                f"sheet.boxes.{t}", rule_word(t), (0, MOST_BOXES), partial(self._set_boxes, t)
            )
            for t in TRACKS
        }
        self._notes = TextBox(
            "sheet.notes", _("Only you see this"), lambda text: self._change(notes=text)
        )
        self._form = Panel(
            column(
                *(row((self.name, 3), (self._side, 2)), self._traits),
                *(caption(_("Skills")), self._skills, self._new_skill, self._stunts),
                *(caption(_("Gear")), self._weapon, self._armour),
                *(caption(_("Mount")), row((self._mount, 1), self._speed)),
                *(
                    caption(_("Aspects")),
                    self._aspects,
                    row(Text(_("Fate points")), STRETCH, self._points),
                ),
                caption(_("Stress boxes")),
                *(
                    row(Text(rule_word(track)), STRETCH, stepper)
                    for track, stepper in self._boxes.items()
                ),
                *(caption(_("Notes")), self._notes, self._commands),
                gap=5,
            )
        )
        self._empty = Text(_("Add a fighter to see their sheet."), theme.DIM, wrap=True)
        self.area = scrolling(
            Panel(column(self._empty, self._form, STRETCH, margins=(12, 0, 12, 10)))
        )
        self.setLayout(column(self.area))

    @property
    def _state(self) -> State:
        state: State = self._session.table.state
        return state

    def _change(self, **fields: object) -> None:
        if self.fighter:
            self._session.do(actions.EditFighter(fighter=self.fighter.id, changes=fields))

    def _set_points(self, points: int) -> None:
        if self.fighter:
            self._session.do(actions.SetFatePoints(fighter=self.fighter.id, points=points))

    def _set_rank(self, skill: str, rank: int) -> None:
        if self.fighter:
            self._change(skills=self.fighter.skills | {skill: rank})

    def _add_skill(self, typed: str) -> None:
        if typed and self.fighter:
            self._set_rank(skill_id(typed), self.fighter.rank(skill_id(typed)) or 1)

    def _set_boxes(self, track: Track, count: int) -> None:
        if self.fighter:
            by_rules = box_count(self.fighter.but(boxes={}), track)
            others = {name: n for name, n in self.fighter.boxes.items() if name != track}
            self._change(boxes=others if count == by_rules else others | {track: count})

    def _name_mount(self, name: str) -> None:
        mount = (self.fighter.mount if self.fighter else None) or Mount(speed=2)
        self._change(mount=mount.but(name=name) if name else None)

    def _set_speed(self, speed: int) -> None:
        mount = (self.fighter.mount if self.fighter else None) or Mount(name=_("Mount"), speed=0)
        self._change(mount=mount.but(speed=speed) if speed else None)

    def _listed_skills(self) -> list[str]:
        own = self.fighter.skills if self.fighter else {}
        return list(dict.fromkeys([*FIGHT_SKILLS, *(skill for skill, rank in own.items() if rank)]))

    def _present_skills(self, fighter: Fighter) -> None:
        listed = self._listed_skills()
        for skill in (skill for skill in listed if skill not in self._skill_rows):
            stepper = Stepper(
                f"skill.{skill}",
                skill_name(skill),
                (LOWEST_RANK, HIGHEST_RANK),
                partial(self._set_rank, skill),
                with_sign=True,
            )
            self._skill_rows[skill] = (Panel(row((Text(skill_name(skill)), 1), stepper)), stepper)
            self._skills.addWidget(self._skill_rows[skill][0])
            before = [s for _line, s in self._skill_rows.values()][-2:-1]
            self.setTabOrder(before[0] if before else self._side, stepper)
        for skill, (line, stepper) in self._skill_rows.items():
            line.setVisible(skill in listed or stepper.hasFocus())
            stepper.present(fighter.rank(skill))

    def present(self, fighter: Fighter | None) -> None:
        self.fighter = fighter
        self._empty.setVisible(fighter is None)
        self._form.setVisible(fighter is not None)
        if fighter is None:
            return
        self.name.present(fighter.name)
        self._side.present(side_name(fighter.side))
        self._traits.present(
            [
                toggle(
                    "sheet.player",
                    _("Player's"),
                    fighter.player,
                    lambda on: self._change(player=on),
                ),
                toggle(
                    "sheet.own_dice",
                    _("Rolls own dice"),
                    fighter.own_dice,
                    lambda on: self._change(own_dice=on),
                ),
                toggle(
                    "sheet.lesser",
                    _("Takes no consequences"),
                    not fighter.takes_consequences,
                    lambda on: self._change(takes_consequences=not on),
                ),
                toggle(
                    "sheet.hidden", _("Hidden"), fighter.hidden, lambda on: self._change(hidden=on)
                ),
            ]
        )
        self._present_skills(fighter)
        self._stunts.present(
            [
                toggle(
                    f"stunt.{stunt}",
                    stunt.capitalize(),
                    stunt in fighter.stunts,
                    partial(self._set_stunt, fighter, stunt),
                )
                for stunt in dict.fromkeys([TIROLARGO, *fighter.stunts])
            ]
        )
        self._weapon.present(fighter.weapon, self._state.map)
        self._armour.present(fighter.armour, self._state.map)
        self._mount.present((fighter.mount.name or _("Mount")) if fighter.mount else "")
        self._speed.present(fighter.mount.speed if fighter.mount else 0)
        self._aspects.present("\n".join(fighter.aspects))
        self._points.present(fighter.fate_points)
        for track, stepper in self._boxes.items():
            stepper.present(box_count(fighter, track))
        self._notes.present(fighter.notes)
        do = self._session.do
        self._commands.present(
            [
                Item(
                    "sheet.duplicate",
                    _("Duplicate"),
                    lambda: do(actions.AddFighter(fighter=copy_of(self._state, fighter))),
                    "content-copy",
                    look="chip",
                ),
                Item(
                    "sheet.remove",
                    _("Remove"),
                    partial(do, actions.RemoveFighter(fighter=fighter.id)),
                    "trash-can-outline",
                    look="chip",
                ),
            ]
        )

    def _set_stunt(self, fighter: Fighter, stunt: str, on: bool) -> None:
        self._change(
            stunts=[*fighter.stunts, stunt] if on else [s for s in fighter.stunts if s != stunt]
        )
