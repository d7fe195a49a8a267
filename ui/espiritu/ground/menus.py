"""What a right click offers in play, on a zone, a border or a prop."""

from collections.abc import Callable
from functools import partial

from maps import Zone
from maps.model import Pair
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.library.quick_line import LONGEST_LINE
from rules.espiritu.model.ground import Clock, Prop
from rules.espiritu.model.state import Placed
from rules.espiritu.moves.gm.placed_aspects import AddAspect
from rules.espiritu.moves.ground.clocks import AddClock
from rules.espiritu.moves.ground.props import AddProp, EditProp
from rules.espiritu.prompts.ground import zones
from rules.espiritu.prompts.ground.props import prop_options
from ui.espiritu.action_bar.turn import Turn
from ui.espiritu.pages.library_store import LibraryStore
from ui.espiritu.translation import _
from ui.map.emblem_picker import ask_for_emblem
from ui.session import Session
from ui.widgets import SEPARATOR, Item
from ui.widgets.asking import ask_for_words

MOST_FOES_LISTED = 30


def new_clock(session: Session) -> Item:
    def start(name: str) -> None:
        session.do(AddClock(clock=Clock(name=name)))

    ask = partial(ask_for_words, _("What is the clock counting towards?"), start)
    return Item("new_clock", _("Start a clock…"), ask, "timer-outline")


def new_prop(session: Session, zone: str | None = None, carrier: str | None = None) -> Item:
    def add(name: str) -> None:
        session.do(AddProp(prop=Prop(name=name, zone=zone, carrier=carrier)))

    ask = partial(ask_for_words, _("Name the prop"), add)
    text = _("Give them a prop…") if carrier else _("Drop a prop…")
    return Item("new_prop", text, ask, "treasure-chest")


def prop_menu(turn: Turn, id: str) -> list[Item]:
    prop = turn.state.prop(id)

    def edit(field: str) -> Callable[[str], object]:
        return lambda value: turn.session.do(EditProp(prop=id).but(**{field: value}))

    *others, remove = turn.items(prop_options(turn.state, prop))
    rename = partial(ask_for_words, _("Name the prop"), edit("name"), prop.name)
    emblem = partial(ask_for_emblem, prop.emblem, edit("emblem"))
    return [
        *others,
        Item("rename", _("Rename…"), rename, "pencil"),
        Item("emblem", _("Emblem…"), emblem, "shield-star"),
        remove,
    ]


def prop_item(turn: Turn, prop: Prop) -> Item:
    menu = partial(prop_menu, turn, prop.id)
    return Item(f"prop.{prop.id}", prop.name, icon="treasure-chest", look="chip", menu=menu)


class GroundMenus:
    def __init__(
        self, turn: Turn, library: LibraryStore, add_typed: Callable[[str, str], object]
    ) -> None:
        """`add_typed` is given a line that describes foes, and their zone."""
        self._turn, self._library, self._add_typed = turn, library, add_typed

    def border(self, ends: Pair) -> list[Item]:
        link = self._turn.state.map.link(*ends)
        return self._turn.items(zones.border_rulings(link)) if link else []

    def zone(self, zone: Zone) -> list[Item]:
        turn, state = self._turn, self._turn.state
        held = [
            *turn.items([*zones.compels_in(state, zone), *zones.aspects_of_the_zone(state, zone)]),
            *(prop_item(turn, p) for p in state.props if p.zone == zone.id and not p.carrier),
        ]
        return [
            *turn.items(zones.zone_rulings(state, zone)),
            self._new_aspect(zone),
            new_prop(turn.session, zone.id),
            Item(
                "foes", _("Bring foes in here"), icon="sword-cross", menu=partial(self._foes, zone)
            ),
            Item("later", _("With a clock"), icon="timer-outline", menu=partial(self._later, zone)),
            *([SEPARATOR, *held] if held else []),
        ]

    def _new_aspect(self, zone: Zone) -> Item:
        def add(name: str) -> None:
            self._turn.session.do(AddAspect(aspect=Placed(name=name, zone=zone.id)))

        ask = partial(ask_for_words, _("Name the aspect"), add)
        return Item("new_aspect", _("Give it an aspect…"), ask, "tag-outline")

    def _later(self, zone: Zone) -> list[Item]:
        turn = self._turn
        return [new_clock(turn.session), SEPARATOR, *turn.items(zones.countdowns(turn.state, zone))]

    def _foes(self, zone: Zone) -> list[Item]:
        def add(line: str) -> None:
            self._add_typed(line, zone.id)

        example = _("Orc x3: Melee 3, Alertness 1")
        typed = Item(
            "type", _("Type them…"), partial(ask_for_words, example, add, "", LONGEST_LINE)
        )
        ready = [
            Item(
                f"library.{entry.name}",
                entry.name,
                partial(self._library.use, entry, zone.id, None),
            )
            for entry in self._library.entries()
            if isinstance(entry.thing, Sheet) and not entry.thing.player
        ]
        waiting = self._turn.items(zones.reserves_entering(self._turn.state, zone))
        return [*waiting, typed, SEPARATOR, *ready[:MOST_FOES_LISTED]]
