"""A weapon or an armour on a sheet: a stock one, or the GM's own."""

from functools import partial

from maps.terrain import TERRAINS, terrain_name
from rules.espiritu.character.gear import Gear
from rules.espiritu.library.shelves import Shelf
from rules.espiritu.model.state import Fighter
from ui import theme
from ui.espiritu.forms import chip
from ui.espiritu.sheet.editing import Editing
from ui.espiritu.translation import _
from ui.widgets import Chips, Field, Item, Panel, Stepper, column, row


class GearSection(Panel):
    def __init__(self, editing: Editing, shelf: Shelf, placeholder: str) -> None:
        self._editing, self._shelf = editing, shelf
        #: The sheet's field: "weapon" or "armour".
        self._kind = kind = shelf.removesuffix("s")
        self._change = editing.setter(kind)
        self._gear: Gear | None = None
        self._name = Field(f"sheet.{kind}", placeholder, self._rename)
        self._name.offer(partial(editing.library.names, shelf))
        self._quality = Stepper(
            f"sheet.{kind}.quality", _("Quality"), (-9, 9), self._rate, "star", with_sign=True
        )
        self._terrains = Chips()
        super().__init__(column(row((self._name, 1), self._quality), self._terrains, gap=4))

    def _rename(self, name: str) -> None:
        known = self._editing.library.find(self._shelf, name)
        self._change((known or (self._gear or Gear(name=name)).but(name=name)) if name else None)

    def _rate(self, quality: int) -> None:
        if self._gear:
            self._change(self._gear.but(quality=quality))

    def _cycle(self, gear: Gear, terrain: str) -> None:
        """Neutral, then suits, then hampers."""
        suits = tuple(other for other in gear.suits if other != terrain)
        hampers = tuple(other for other in gear.hampers if other != terrain)
        if terrain in gear.suits:
            hampers += (terrain,)
        elif terrain not in gear.hampers:
            suits += (terrain,)
        self._change(gear.but(suits=suits, hampers=hampers))

    def present(self, fighter: Fighter) -> None:
        self._gear = gear = getattr(fighter, self._kind)
        self._name.present(gear.name if gear else "")
        self._quality.setVisible(gear is not None and self._kind == "weapon")
        self._quality.present(gear.quality if gear else 0)
        self._terrains.present(self._terrain_chips(gear) if gear else [])

    def _terrain_chips(self, gear: Gear) -> list[Item]:
        on_the_map = (zone.terrain for zone in self._editing.state.map.zones)
        terrains = dict.fromkeys([*TERRAINS, *on_the_map, *gear.suits, *gear.hampers])
        return [self._chip(gear, terrain) for terrain in terrains]

    def _chip(self, gear: Gear, terrain: str) -> Item:
        mark = " +1" if terrain in gear.suits else " −1" if terrain in gear.hampers else ""
        return chip(
            f"sheet.{self._kind}.{terrain}",
            terrain_name(terrain) + mark,
            partial(self._cycle, gear, terrain),
            tip=_("Click to say whether this terrain suits it or hampers it."),
            colour={" +1": theme.GOOD, " −1": theme.HARM_TEXT, "": theme.DIM}[mark],
        )
