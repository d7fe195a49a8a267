"""The sheet's form, put together from its sections."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from bosque.formats.paths import naming
from bosque.formats.reading import read_bytes
from rules.espiritu.character.rule_names import side_name
from rules.espiritu.character.sheet import Minions
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.gm.joining import duplicating
from rules.espiritu.moves.gm.remove_fighter import RemoveFighter
from rules.espiritu.scene.line_up import usual_sides
from rules.espiritu.scene.roster import reserves
from ui import theme
from ui.espiritu.forms import MARGINS, chip
from ui.espiritu.paper.menu import print_sheets
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.sheet.gear import GearSection
from ui.espiritu.sheet.portrait import Portrait, portrait_to_store
from ui.espiritu.sheet.sections import AspectsSection, MountSection, StuntsSection, ToughnessSection
from ui.espiritu.sheet.skills import SkillsSection
from ui.espiritu.translation import _
from ui.files.dialogs import ask_to_open
from ui.map import images
from ui.map.emblem_picker import ask_for_emblem
from ui.widgets import Chips, Field, Item, Panel, Text, TextBox, column, row, scrolling, toggle
from ui.widgets.layout import STRETCH, caption


class SheetForm(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, setter = editing, editing.setter
        self._portrait = Portrait(editing.session.table, 58)
        self.name = Field("sheet.name", _("Name"), setter("name"))
        self._side = Field("sheet.side", _("Side"), setter("side"))
        self._side.offer(lambda: [side_name(side) for side in usual_sides(editing.state)])
        self._traits, self._commands = Chips(), Chips()
        self.skills, stunts = SkillsSection(editing), StuntsSection(editing)
        weapon = GearSection(editing, "weapons", _("Weapon"))
        armour = GearSection(editing, "armours", _("Armour"))
        others = (MountSection(editing), AspectsSection(editing), ToughnessSection(editing))
        self._sections = (self.skills, stunts, weapon, armour, *others)
        self._reserve = Field("sheet.reserve", _("In the scene"), setter("reserve"))
        self._reserve.offer(lambda: list(reserves(editing.state)) or [_("Reinforcements")])
        self._notes = TextBox(
            "sheet.notes", _("Only you see this"), setter("notes"), saves_as_typed=True
        )
        head = (row(self._portrait, (column(self.name, self._side), 1)), self._traits)
        body = (self.skills, stunts, caption(_("Gear")), weapon, armour, *others)
        foot = (caption(_("Waits in reserve as")), self._reserve, caption(_("Notes")), self._notes)
        self._form = Panel(column(*head, *body, *foot, self._commands, gap=5))
        self._empty = Text(_("Add a fighter to see their sheet."), theme.DIM, wrap=True)
        self.area = scrolling(Panel(column(self._empty, self._form, STRETCH, margins=MARGINS)))
        self.setLayout(column(self.area))

    def _ask_for_portrait(self) -> None:
        kinds = {_("Pictures"): images.patterns(), _("All files"): "*"}
        if path := ask_to_open(self, _("Portrait"), kinds):
            self._editing.session.attempt(partial(self._set_portrait, path))

    def _set_portrait(self, path: Path) -> None:
        with naming(path):
            data = portrait_to_store(read_bytes(path))
        self._editing.change(portrait=self._editing.session.table.images.add(data))

    def refresh(self) -> None:
        fighter = self._editing.fighter
        self._empty.setVisible(fighter is None)
        self._form.setVisible(fighter is not None)
        if fighter is None:
            return
        self._portrait.show_fighter(fighter, self._portrait_item(fighter))
        self.name.present(fighter.name)
        self._side.present(side_name(fighter.side))
        self._traits.present(self._trait_items(fighter))
        for section in self._sections:
            section.present(fighter)
        self._reserve.present(fighter.reserve)
        self._notes.present(fighter.notes)
        self._commands.present(self._command_items(fighter))

    def _portrait_item(self, fighter: Fighter) -> Item:
        remove = partial(self._editing.change, portrait=None)
        emblem = partial(ask_for_emblem, fighter.emblem, self._editing.setter("emblem"))
        menu = [
            Item("emblem", _("Choose an emblem…"), emblem),
            Item("choose", _("Choose a portrait…"), self._ask_for_portrait),
            Item("remove", _("Remove the portrait"), remove, enabled=bool(fighter.portrait)),
        ]
        return Item("sheet.portrait", tip=_("Portrait or emblem"), menu=menu.copy)

    def _trait_items(self, fighter: Fighter) -> list[Item]:
        change, setter = self._editing.change, self._editing.setter

        def set_lesser(on: bool) -> None:
            change(takes_consequences=not on)

        def set_minions(on: bool) -> None:
            change(minions=Minions(count=4) if on else None, minion_stress=0)

        is_lesser = not fighter.takes_consequences
        shared = toggle(
            "sheet.shared", _("Players see the sheet"), fighter.shared, setter("shared")
        )
        return [
            toggle("sheet.player", _("Player's"), fighter.player, setter("player")),
            toggle("sheet.own_dice", _("Rolls own dice"), fighter.own_dice, setter("own_dice")),
            toggle("sheet.lesser", _("Takes no consequences"), is_lesser, set_lesser),
            *([] if fighter.player else [shared]),
            toggle("sheet.hidden", _("Hidden"), fighter.hidden, setter("hidden")),
            toggle("sheet.minions", _("Minions"), bool(fighter.minions), set_minions),
        ]

    def _command_items(self, fighter: Fighter) -> list[Item]:
        editing, session = self._editing, self._editing.session

        def duplicate() -> None:
            session.do(duplicating(editing.state, fighter))

        to_pdf = partial(print_sheets, session, [fighter])
        keep = partial(editing.library.keep, "fighters", fighter)
        remove = partial(session.do, RemoveFighter(fighter=fighter.id))
        return [
            chip("sheet.print", _("PDF"), to_pdf, "printer-outline"),
            chip("sheet.keep", _("To the library"), keep, "bookshelf"),
            chip("sheet.duplicate", _("Duplicate"), duplicate, "content-copy"),
            chip("sheet.remove", _("Remove"), remove, "trash-can-outline"),
        ]
