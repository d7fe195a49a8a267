"""The skills on the ladder, with a warning where an elf is off the pyramid."""

from functools import partial

from rules.espiritu.character.creation import skill_warnings
from rules.espiritu.character.skills import (
    HIGHEST_RANK,
    LOWEST_RANK,
    SKILLS,
    ladder_name,
    skill_id,
    skill_name,
)
from rules.espiritu.model.state import Fighter
from ui import theme
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.widgets import Field, Panel, Stepper, Text, column, row
from ui.widgets.layout import caption

#: These are always on the form. Other skills show once they have a rank.
FIGHT_SKILLS = list(SKILLS)[:7]


class SkillsSection(Panel):
    def __init__(self, editing: Editing) -> None:
        self._editing, self._listed = editing, FIGHT_SKILLS
        self._rows: dict[str, tuple[Panel, Text, Stepper]] = {}
        self._list = column(gap=2)
        self._new = Field("sheet.new_skill", _("Another skill…"), self._add, keeps_focus=True)
        self._new.offer(lambda: sorted(skill_name(s) for s in SKILLS if s not in self._listed))
        self.warning = Text(colour=theme.ACCENT, face=theme.font(theme.SMALL), wrap=True)
        super().__init__(column(caption(_("Skills")), self._list, self._new, self.warning, gap=4))

    def _add_row(self, skill: str) -> None:
        ladder = Text(colour=theme.DIM, face=theme.font(theme.SMALL))
        limits = (LOWEST_RANK, HIGHEST_RANK)
        stepper = Stepper(
            f"skill.{skill}", skill_name(skill), limits, partial(self._set, skill), with_sign=True
        )
        line = Panel(row((Text(skill_name(skill)), 1), ladder, stepper))
        self._list.addWidget(line)
        self._rows[skill] = (line, ladder, stepper)

    def _set(self, skill: str, rank: int) -> None:
        if fighter := self._editing.fighter:
            self._editing.change(skills=fighter.skills | {skill: rank})

    def _add(self, typed: str) -> None:
        if typed and (fighter := self._editing.fighter):
            self._set(skill_id(typed), fighter.own_rank(skill_id(typed)) or 1)

    def present(self, fighter: Fighter) -> None:
        ranked = (skill for skill, rank in fighter.skills.items() if rank)
        self._listed = list(dict.fromkeys([*FIGHT_SKILLS, *ranked]))
        for skill in (skill for skill in self._listed if skill not in self._rows):
            self._add_row(skill)
        for skill, (line, ladder, stepper) in self._rows.items():
            line.setVisible(skill in self._listed or stepper.hasFocus())
            ladder.say(ladder_name(fighter.own_rank(skill)))
            stepper.present(fighter.own_rank(skill))
        self.warning.say("\n".join(skill_warnings(fighter)))
        self.warning.setVisible(bool(self.warning.text()))
