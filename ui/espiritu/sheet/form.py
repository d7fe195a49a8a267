"""The sheet's form, put together from its sections."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bosque.formats.files import naming, read_bytes
from rules.espiritu import actions
from rules.espiritu.character.sheet import Minions
from rules.espiritu.gm.roster import copy_of, reserves, usual_sides
from rules.espiritu.state import Fighter
from rules.espiritu.views.rule_names import side_name
from ui import theme
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.sheet.gear import GearForm
from ui.espiritu.sheet.portrait import Portrait, portrait_to_store
from ui.espiritu.sheet.printing import print_sheets
from ui.espiritu.sheet.sections import AspectsSection, MountSection, StuntsSection, ToughnessSection
from ui.espiritu.sheet.skills import SkillsSection
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.widgets import (
    STRETCH,
    Chips,
    Field,
    Item,
    Panel,
    Text,
    TextBox,
    column,
    row,
    scrolling,
    toggle,
)
from ui.widgets.layout import caption


class SheetForm(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, setter = editing, editing.setter
        self._portrait = Portrait(editing.session.table, 58)
        self.name = Field("sheet.name", _("Name"), setter("name"))
        self._side = Field("sheet.side", _("Side"), setter("side"))
        self._side.offer(lambda: [side_name(side) for side in usual_sides(editing.state)])
        self._traits, self._commands = Chips(), Chips()
        self.skills, self.stunts = SkillsSection(editing), StuntsSection(editing)
        self._gear = {
            "weapon": GearForm("weapon", _("Weapon"), setter("weapon"), editing.library),
            "armour": GearForm("armour", _("Armour"), setter("armour"), editing.library),
        }
        others = (MountSection(editing), AspectsSection(editing), ToughnessSection(editing))
        self._sections = (self.skills, self.stunts, *others)
        self._reserve = Field("sheet.reserve", _("In the scene"), setter("reserve"))
        self._reserve.offer(lambda: list(reserves(editing.state)) or [_("Reinforcements")])
        self._notes = TextBox("sheet.notes", _("Only you see this"), setter("notes"))
        self._form = Panel(
            column(
                *(row(self._portrait, (column(self.name, self._side), 1)), self._traits),
                *(self.skills, self.stunts, caption(_("Gear")), *self._gear.values(), *others),
                *(
                    caption(_("Waits in reserve as")),
                    self._reserve,
                    caption(_("Notes")),
                    self._notes,
                    self._commands,
                ),
                gap=5,
            )
        )
        self._empty = Text(_("Add a fighter to see their sheet."), theme.DIM, wrap=True)
        self.area = scrolling(
            Panel(column(self._empty, self._form, STRETCH, margins=(12, 0, 12, 10)))
        )
        self.setLayout(column(self.area))

    def _ask_for_portrait(self) -> None:
        kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
        if path := ask_to_open(self, _("Portrait"), kinds):
            self._editing.session.attempt(partial(self._set_portrait, path))

    def _set_portrait(self, path: Path) -> None:
        with naming(path):
            data = portrait_to_store(read_bytes(path))
        self._editing.change(portrait=self._editing.session.table.add_image(data))

    def refresh(self) -> None:
        editing, fighter = self._editing, self._editing.fighter
        self._empty.setVisible(fighter is None)
        self._form.setVisible(fighter is not None)
        if fighter is None:
            return
        portrait_menu = [
            Item("choose", _("Choose a portrait…"), self._ask_for_portrait),
            Item(
                "remove",
                _("Remove"),
                partial(editing.change, portrait=None),
                enabled=bool(fighter.portrait),
            ),
        ]
        self._portrait.show_fighter(
            fighter, Item("sheet.portrait", tip=_("Portrait"), menu=lambda: portrait_menu)
        )
        self.name.present(fighter.name)
        self._side.present(side_name(fighter.side))
        self._traits.present(self._trait_items(fighter))
        for section in self._sections:
            section.present(fighter)
        for kind, form in self._gear.items():
            form.present(getattr(fighter, kind), editing.state.map)
        self._reserve.present(fighter.reserve)
        self._notes.present(fighter.notes)
        self._commands.present(self._command_items(fighter))

    def _trait_items(self, fighter: Fighter) -> list[Item]:
        change, setter = self._editing.change, self._editing.setter
        return [
            toggle("sheet.player", _("Player's"), fighter.player, setter("player")),
            toggle("sheet.own_dice", _("Rolls own dice"), fighter.own_dice, setter("own_dice")),
            toggle(
                "sheet.lesser",
                _("Takes no consequences"),
                not fighter.takes_consequences,
                lambda on: change(takes_consequences=not on),
            ),
            *[toggle("sheet.shared", _("Players see the sheet"), fighter.shared, setter("shared"))]
            * (not fighter.player),
            toggle("sheet.hidden", _("Hidden"), fighter.hidden, setter("hidden")),
            toggle(
                "sheet.minions",
                _("Minions"),
                bool(fighter.minions),
                lambda on: change(minions=Minions(count=4) if on else None, minion_stress=0),
            ),
        ]

    def _command_items(self, fighter: Fighter) -> list[Item]:
        editing, do = self._editing, self._editing.session.do
        return [
            Item(
                "sheet.print",
                _("PDF"),
                partial(print_sheets, self, editing.session, [fighter]),
                "printer-outline",
                look="chip",
            ),
            Item(
                "sheet.keep",
                _("To the library"),
                partial(editing.library.keep, "fighters", fighter),
                "bookshelf",
                look="chip",
            ),
            Item(
                "sheet.duplicate",
                _("Duplicate"),
                lambda: do(actions.AddFighter(fighter=copy_of(editing.state, fighter))),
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
