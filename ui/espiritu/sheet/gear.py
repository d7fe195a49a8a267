"""A weapon or an armour on a sheet: a stock one, or the GM's own."""

from collections.abc import Callable
from functools import partial

from maps import ZoneMap
from maps.terrain import TERRAINS, terrain_name
from rules.espiritu.character.gear import Gear
from ui import theme
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.translation import _
from ui.widgets import Chips, Field, Item, Panel, Stepper, column, row


class GearForm(Panel):
    """`kind` is the sheet's field: "weapon" or "armour"."""

    def __init__(
        self,
        kind: str,
        placeholder: str,
        change: Callable[[Gear | None], object],
        library: LibraryStore,
    ) -> None:
        self._kind, self._change, self._library = kind, change, library
        self._gear: Gear | None = None
        self._name = Field(f"sheet.{kind}", placeholder, self._rename)
        self._name.offer(lambda: [gear.name for gear in self._known()])
        self._quality = Stepper(
            f"sheet.{kind}.quality",
            _("Quality"),
            (-9, 9),
            lambda n: self._edit(quality=n),
            "star",
            with_sign=True,
        )
        self._terrains = Chips()
        super().__init__(column(row((self._name, 1), self._quality), self._terrains, gap=4))

    def _known(self) -> list[Gear]:
        things = (e.thing for e in self._library.entries() if e.shelf == f"{self._kind}s")
        return [thing for thing in things if isinstance(thing, Gear)]

    def _rename(self, name: str) -> None:
        stock = next(
            (gear for gear in self._known() if gear.name.casefold() == name.casefold()),
            None,
        )
        self._change((stock or (self._gear or Gear(name=name)).but(name=name)) if name else None)

    def _edit(self, **fields: object) -> None:
        if self._gear:
            self._change(self._gear.but(**fields))

    def _cycle(self, gear: Gear, terrain: str) -> None:
        """Neutral, then suits, then hampers."""
        suits = tuple(other for other in gear.suits if other != terrain)
        hampers = tuple(other for other in gear.hampers if other != terrain)
        if terrain in gear.suits:
            hampers += (terrain,)
        elif terrain not in gear.hampers:
            suits += (terrain,)
        self._edit(suits=suits, hampers=hampers)

    def present(self, gear: Gear | None, zone_map: ZoneMap) -> None:
        self._gear = gear
        self._name.present(gear.name if gear else "")
        self._quality.setVisible(gear is not None and self._kind == "weapon")
        self._quality.present(gear.quality if gear else 0)
        self._terrains.present(
            [self._chip(gear, terrain) for terrain in _terrains(gear, zone_map)] if gear else []
        )

    def _chip(self, gear: Gear, terrain: str) -> Item:
        mark = " +1" if terrain in gear.suits else " −1" if terrain in gear.hampers else ""
        return Item(
            f"sheet.{self._kind}.{terrain}",
            terrain_name(terrain) + mark,
            partial(self._cycle, gear, terrain),
            tip=_("Click to say whether this terrain suits it or hampers it."),
            look="chip",
            colour={" +1": theme.GOOD, " −1": theme.HARM_TEXT, "": theme.DIM}[mark],
        )


def _terrains(gear: Gear, zone_map: ZoneMap) -> list[str]:
    return list(
        dict.fromkeys(
            [*TERRAINS, *(zone.terrain for zone in zone_map.zones), *gear.suits, *gear.hampers]
        )
    )
